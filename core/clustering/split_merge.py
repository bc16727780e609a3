"""Split and merge: leaves a local minimum by moving spare centroids to where they are short."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from core.clustering.film import Film
from core.clustering.hartigan import transfer_points
from core.clustering.lloyd import done, lloyd
from core.clustering.norms import best_first, improves
from core.clustering.partition import SMALL, Partition
from core.clustering.reshaping import Survey, cheapest_pairs
from core.clustering.scouting import scout, scouts_for
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import Event, Settle, Stage, Step, Stop, Transfer, Verdict
from core.clustering.trial import Trial

# Gains are shares of the cost. On large data the first Lloyd stage hands over at this gain an iteration.
HAND_OVER = 2e-2
LOOSELY = 3e-3
CLOSELY = 2e-4
WORTHWHILE = 3e-4
# Odds are what a split saves over what a merge costs, before the neighbours adjust to either.
PROMISING = 0.6
HOPELESS = 0.06
DOUBTFUL = 0.03
CROWDED = 0.25  # clusters hold several groups each, so how those are shared out matters
FAILURES_PER_ODDS = 16
MOST_FAILURES = 6
FAILURES_BEFORE_SUMMARY = 2
SMALL_DATA_FAILURES = 3
SHOWN_FAILURES = 1
# On small data, single-point moves and scouting are for up to this many points × features × k.
FUSSY_WORK = 4_000_000
# Only a guard against rounding that makes labels go round in circles.
SETTLE_LIMIT = 5_000


def split_merge(
    partition: Partition, settings: Settings, film: Film, rng: np.random.Generator
) -> Iterator[Step]:
    thorough = len(partition.labels) <= SMALL or settings.k == 1
    stop = yield from lloyd(partition, settings, film, 0 if thorough else HAND_OVER)
    if stop and (stop is Stop.ITERATION_LIMIT or settings.k == 1):
        yield done(partition, stop, film)
    else:
        film.stage = Stage.IMPROVING
        yield from Improvement(partition, settings, film, rng).steps(stop)


class Improvement:
    """Each trial that is shown counts as one iteration, and so does each change between trials."""

    def __init__(
        self, partition: Partition, settings: Settings, film: Film, rng: np.random.Generator
    ) -> None:
        self._partition, self._settings, self._film, self._rng = partition, settings, film, rng
        self._small = len(partition.labels) <= SMALL
        work = partition.points.size * settings.k
        self._fussy = self._small and partition.distance.euclidean and work <= FUSSY_WORK
        self._summarisable = not self._small and settings.restarts != 1 and scouts_for(partition) > 0
        self._odds = 1.0
        self._failures_shown = 0
        self._stable = False

    def steps(self, stop: Stop | None) -> Iterator[Step]:
        self._stable = stop is Stop.STABLE
        if stop is Stop.TOLERANCE or not self._partition.ledger.full:
            yield from self._settle(LOOSELY)
        yield from self._search()
        if self._wants_summary():
            yield from self._scout()
        yield from self._finish()
        if self._fussy and self._doubtful and self._settings.restarts != 1:
            yield from self._scout()
            yield from self._finish()
        yield done(self._partition, Stop.STABLE if self._stable else Stop.ITERATION_LIMIT, self._film)

    @property
    def _doubtful(self) -> bool:
        return self._odds > DOUBTFUL

    def _wants_summary(self) -> bool:
        return self._summarisable and self._odds > CROWDED

    def _scout(self) -> Iterator[Step]:
        routes = scout(self._partition, self._settings.merge_rule, self._rng) if self._has_room() else []
        for route in routes:
            if self._has_room():
                trial = Trial.following(self._partition, route)
                if not self._small:  # a summary's centroids are only near the data's
                    trial.settle(SETTLE_LIMIT, CLOSELY, self._partition.cost)
                yield from self._judge(trial, show_failure=False)

    def _has_room(self) -> bool:
        partition = self._partition
        # Unit vectors along one line differ by rounding, which is no cost to improve on.
        noise = len(partition.labels) * 1e-28 if partition.distance.spherical else 0
        return self._film.iteration < self._settings.max_iter - 1 and partition.cost > noise

    def _search(self) -> Iterator[Step]:
        """Make the promising repairs, several at once; then try single clusters until too many fail."""
        failures, repairing, survey = 0, True, None
        while self._has_room():
            survey = survey or Survey(self._partition, self._rng)
            self._odds = float(survey.odds[0])
            promising = 0 if failures else int(np.count_nonzero(survey.odds > PROMISING))
            if repairing and not promising:
                repairing = False
                if not self._stable:
                    yield from self._settle(CLOSELY if self._doubtful else 0)
                    survey = None if self._doubtful else survey
                    continue
            if not promising and failures >= self._patience():
                return
            before = self._partition.cost
            trial = self._trial(survey, promising, failures, LOOSELY if repairing else CLOSELY)
            yield from self._judge(trial, self._failures_shown < SHOWN_FAILURES)
            survey = None if self._partition is trial.partition else survey
            failures = failures + 1 if self._partition.cost > before * (1 - WORTHWHILE) else 0

    def _patience(self) -> float:
        """How many trials in a row may fail."""
        if self._wants_summary():
            return FAILURES_BEFORE_SUMMARY
        patience = 0 if self._odds < HOPELESS else min(FAILURES_PER_ODDS * self._odds, MOST_FAILURES)
        if not self._small:
            return patience
        unscouted = not self._partition.distance.euclidean and self._settings.restarts != 1
        return max(patience, SMALL_DATA_FAILURES + (2 * self._settings.k if unscouted else 0))

    def _trial(self, survey: Survey, promising: int, failures: int, enough: float) -> Trial:
        settings, count = self._settings, max(promising, 1)
        merits = survey.gains if settings.split_rule == SplitRule.REDUCTION else survey.costs
        if failures:  # so that the next worst clusters get their turn
            merits = merits * np.exp(self._rng.normal(0, 0.5, len(merits)))
        clusters = best_first(merits)[:count].tolist()
        trial = Trial(self._partition)
        trial.split(clusters, survey.halves[clusters])
        trial.settle(1 if promising else 4, LOOSELY)
        # Short of a clear gain, the cheapest merge would only undo the split.
        barred = () if promising else trial.siblings
        trial.merge(cheapest_pairs(trial.partition, count, settings.merge_rule, barred)[0])
        trial.settle(SETTLE_LIMIT, enough, self._partition.cost)
        return trial

    def _judge(self, trial: Trial, show_failure: bool) -> Iterator[Step]:
        film, before, tried = self._film, self._partition.cost, trial.partition.cost
        kept = improves(tried, before)
        if not (kept or show_failure):
            return
        film.iteration += 1
        yield from trial.steps(film)
        if kept:
            self._partition, self._stable = trial.partition, False
        else:
            self._failures_shown += 1
        partition = self._partition
        yield film.step(Verdict(kept, before, tried), partition.centroids, partition.cost, partition.labels)

    def _finish(self) -> Iterator[Step]:
        yield from self._settle(0)
        if self._fussy:
            before = self._partition.cost
            transfer_points(self._partition)
            yield from self._show_change(Transfer, before)
            if self._partition.cost != before:
                self._stable = False  # a point that now lies on a border belongs to the lower number
                yield from self._settle(0)

    def _settle(self, enough: float) -> Iterator[Step]:
        if not self._stable:
            before = self._partition.cost
            iterations, self._stable = self._partition.settle(SETTLE_LIMIT, enough)
            yield from self._show_change(partial(Settle, iterations), before)

    def _show_change(self, event: Callable[[int], Event], cost_before: float) -> Iterator[Step]:
        film, partition = self._film, self._partition
        rows = film.differing(partition.labels)
        if len(rows) or improves(partition.cost, cost_before):
            film.iteration = min(film.iteration + 1, self._settings.max_iter)
            yield film.step(event(len(rows)), partition.centroids, partition.cost, partition.labels, rows)
