"""Split and merge: leaves a local minimum by moving spare centroids to where they are short."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from core.clustering.algorithms.lloyd import done, lloyd
from core.clustering.algorithms.split_merge.batched_search import batch_size_for, batched_search
from core.clustering.algorithms.split_merge.moves import SplitEstimates, cheapest_pairs
from core.clustering.algorithms.split_merge.trial import Trial
from core.clustering.engine.hartigan import transfer_points
from core.clustering.engine.lloyd_state import SMALL, LloydState
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import Event, Settle, Stage, Step, Stop, Transfer, Verdict
from core.clustering.step_recorder import StepRecorder
from core.numeric.norms import best_first, improves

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
    state: LloydState, settings: Settings, recorder: StepRecorder, rng: np.random.Generator
) -> Iterator[Step]:
    thorough = len(state.labels) <= SMALL or settings.k == 1
    stop = yield from lloyd(state, settings, recorder, 0 if thorough else HAND_OVER)
    if stop and (stop is Stop.ITERATION_LIMIT or settings.k == 1):
        yield done(state, stop, recorder)
    else:
        recorder.stage = Stage.IMPROVING
        yield from Improvement(state, settings, recorder, rng).steps(stop)


class Improvement:
    """Each trial that is shown counts as one iteration, and so does each change between trials."""

    def __init__(
        self, state: LloydState, settings: Settings, recorder: StepRecorder, rng: np.random.Generator
    ) -> None:
        self._state, self._settings, self._recorder, self._rng = state, settings, recorder, rng
        self._small = len(state.labels) <= SMALL
        work = state.points.size * settings.k
        self._fussy = self._small and state.distance.euclidean and work <= FUSSY_WORK
        self._summarisable = not self._small and settings.restarts != 1 and batch_size_for(state) > 0
        self._odds = 1.0
        self._failures_shown = 0
        self._stable = False

    def steps(self, stop: Stop | None) -> Iterator[Step]:
        self._stable = stop is Stop.STABLE
        if stop is Stop.TOLERANCE or not self._state.stats.full:
            yield from self._settle(LOOSELY)
        yield from self._search()
        if self._wants_summary():
            yield from self._search_in_batches()
        yield from self._finish()
        if self._fussy and self._doubtful and self._settings.restarts != 1:
            yield from self._search_in_batches()
            yield from self._finish()
        yield done(self._state, Stop.STABLE if self._stable else Stop.ITERATION_LIMIT, self._recorder)

    @property
    def _doubtful(self) -> bool:
        return self._odds > DOUBTFUL

    def _wants_summary(self) -> bool:
        return self._summarisable and self._odds > CROWDED

    def _search_in_batches(self) -> Iterator[Step]:
        routes = batched_search(self._state, self._settings.merge_rule, self._rng) if self._has_room() else []
        for route in routes:
            if self._has_room():
                trial = Trial.following(self._state, route)
                if not self._small:  # a summary's centroids are only near the data's
                    trial.settle(SETTLE_LIMIT, CLOSELY, self._state.cost)
                yield from self._judge(trial, show_failure=False)

    def _has_room(self) -> bool:
        state = self._state
        # Unit vectors along one line differ by rounding, which is no cost to improve on.
        noise = len(state.labels) * 1e-28 if state.distance.spherical else 0
        return self._recorder.iteration < self._settings.max_iter - 1 and state.cost > noise

    def _search(self) -> Iterator[Step]:
        """Make the promising repairs, several at once; then try single clusters until too many fail."""
        failures, repairing, survey = 0, True, None
        while self._has_room():
            survey = survey or SplitEstimates(self._state, self._rng)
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
            before = self._state.cost
            trial = self._trial(survey, promising, failures, LOOSELY if repairing else CLOSELY)
            yield from self._judge(trial, self._failures_shown < SHOWN_FAILURES)
            survey = None if self._state is trial.state else survey
            failures = failures + 1 if self._state.cost > before * (1 - WORTHWHILE) else 0

    def _patience(self) -> float:
        """How many trials in a row may fail."""
        if self._wants_summary():
            return FAILURES_BEFORE_SUMMARY
        patience = 0 if self._odds < HOPELESS else min(FAILURES_PER_ODDS * self._odds, MOST_FAILURES)
        if not self._small:
            return patience
        plain = not self._state.distance.euclidean and self._settings.restarts != 1
        return max(patience, SMALL_DATA_FAILURES + (2 * self._settings.k if plain else 0))

    def _trial(self, survey: SplitEstimates, promising: int, failures: int, enough: float) -> Trial:
        settings, count = self._settings, max(promising, 1)
        merits = survey.gains if settings.split_rule == SplitRule.REDUCTION else survey.costs
        if failures:  # so that the next worst clusters get their turn
            merits = merits * np.exp(self._rng.normal(0, 0.5, len(merits)))
        clusters = best_first(merits)[:count].tolist()
        trial = Trial(self._state)
        trial.split(clusters, survey.halves[clusters])
        trial.settle(1 if promising else 4, LOOSELY)
        # Short of a clear gain, the cheapest merge would only undo the split.
        barred = () if promising else trial.siblings
        trial.merge(cheapest_pairs(trial.state, count, settings.merge_rule, barred)[0])
        trial.settle(SETTLE_LIMIT, enough, self._state.cost)
        return trial

    def _judge(self, trial: Trial, show_failure: bool) -> Iterator[Step]:
        recorder, before, tried = self._recorder, self._state.cost, trial.state.cost
        kept = improves(tried, before)
        if not (kept or show_failure):
            return
        recorder.iteration += 1
        yield from trial.steps(recorder)
        if kept:
            self._state, self._stable = trial.state, False
        else:
            self._failures_shown += 1
        state = self._state
        yield recorder.step(Verdict(kept, before, tried), state.centroids, state.cost, state.labels)

    def _finish(self) -> Iterator[Step]:
        yield from self._settle(0)
        if self._fussy:
            before = self._state.cost
            transfer_points(self._state)
            yield from self._show_change(Transfer, before)
            if self._state.cost != before:
                self._stable = False  # a point that now lies on a border belongs to the lower number
                yield from self._settle(0)

    def _settle(self, enough: float) -> Iterator[Step]:
        if not self._stable:
            before = self._state.cost
            iterations, self._stable = self._state.settle(SETTLE_LIMIT, enough)
            yield from self._show_change(partial(Settle, iterations), before)

    def _show_change(self, event: Callable[[int], Event], cost_before: float) -> Iterator[Step]:
        recorder, state = self._recorder, self._state
        rows = recorder.differing(state.labels)
        if len(rows) or improves(state.cost, cost_before):
            recorder.iteration = min(recorder.iteration + 1, self._settings.max_iter)
            yield recorder.step(event(len(rows)), state.centroids, state.cost, state.labels, rows)
