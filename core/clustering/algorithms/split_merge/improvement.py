"""Split and merge: leaves a local minimum by moving spare centroids to where they are short."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from core.clustering.algorithms.lloyd import done, lloyd
from core.clustering.algorithms.split_merge.batched_search import SearchPlan, batched_search, plan_search
from core.clustering.algorithms.split_merge.moves import SplitEstimates, pairs_to_merge
from core.clustering.algorithms.split_merge.trial import Trial
from core.clustering.engine.hartigan import hartigan_moves
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.engine.one_feature import optimal_centroids
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import Assurance, Event, Optimum, Settle, Stage, Step, Stop, Transfer, Verdict
from core.clustering.step_recorder import StepRecorder
from core.numeric import tuning
from core.numeric.norms import TIE, best_first, improves

SHOWN_FAILURES = 1
# Only a guard against rounding that makes labels go round in circles.
SETTLE_LIMIT = 5_000


def split_merge(
    state: LloydState, settings: Settings, recorder: StepRecorder, rng: np.random.Generator
) -> Iterator[Step]:
    thorough = len(state.labels) <= tuning.SMALL_ROWS or settings.k == 1
    stop = yield from lloyd(state, settings, recorder, 0 if thorough else tuning.HAND_OVER_GAIN)
    if stop and (stop is Stop.ITERATION_LIMIT or settings.k == 1):
        yield done(state, stop, recorder)
    else:
        yield from Improvement(state, settings, recorder, rng).steps(stop)


class Improvement:
    """The run stays plain Lloyd until something better is found.

    From then on each trial that is shown counts as one iteration, and so does each change between trials.
    """

    def __init__(
        self, state: LloydState, settings: Settings, recorder: StepRecorder, rng: np.random.Generator
    ) -> None:
        self._state, self._settings, self._recorder, self._rng = state, settings, recorder, rng
        self._small = len(state.labels) <= tuning.SMALL_ROWS
        work = state.points.size * settings.k
        self._thorough = self._small and state.distance.euclidean and work <= tuning.THOROUGH_CELLS
        self._exact = state.distance.euclidean and state.points.shape[1] == 1
        self._trusts_odds = state.distance.euclidean and not self._small
        self._estimates: SplitEstimates | None = None  # the latest
        self._failures_shown = 0

    def steps(self, stop: Stop | None) -> Iterator[Step]:
        assurance = Assurance.SEARCHED if self._can_go_on() else None
        if stop is Stop.TOLERANCE or not self._state.stats.full:
            yield from self._settle(tuning.LOOSE_GAIN)
        # Trials on one feature only show the way: its optimum is worked out below.
        if self._exact and not self._small:
            yield from self._settle(tuning.CLOSE_GAIN)
        else:
            yield from self._search()
        if self._small:
            yield from self._finish()
        if self._can_go_on() and (plan := self._search_plan()):
            yield from self._search_in_batches(plan)
        if self._exact and self._can_go_on():
            yield from self._solve_exactly()
            assurance = Assurance.OPTIMAL
        yield from self._settle(0)
        stop = Stop.STABLE if self._state.stable else Stop.ITERATION_LIMIT
        yield done(self._state, stop, self._recorder, assurance)

    @property
    def _odds(self) -> float:
        return 1.0 if self._estimates is None else float(self._estimates.odds[0])

    @property
    def _improved(self) -> bool:
        return self._recorder.stage is Stage.IMPROVING

    def _search_plan(self) -> SearchPlan | None:
        """None where a batched search does not apply, or would not pay."""
        if self._estimates is None or self._exact or not self._state.distance.euclidean:
            return None
        doubtful = self._odds > (tuning.DOUBTFUL_ODDS if self._small else tuning.CROWDED_ODDS)
        if not (doubtful and self._settings.searches_in_batches):
            return None
        return plan_search(self._state, self._estimates.share)

    def _search_in_batches(self, plan: SearchPlan) -> Iterator[Step]:
        if found := batched_search(self._state, self._settings.merge_rule, plan, self._rng):
            trial = Trial(self._state)
            trial.adopt(*found)
            trial.settle(SETTLE_LIMIT, 0, self._state.cost)
            yield from self._judge(trial, show_failure=False)
            if self._small and not self._failures_shown:
                yield from self._search()
            yield from self._finish()

    def _solve_exactly(self) -> Iterator[Step]:
        state, recorder = self._state, self._recorder
        centroids = optimal_centroids(state.points[:, 0], self._settings.k, state.cost)
        # Clusters keep their numbers from left to right.
        optimum = state.with_centroids(centroids[state.centroids[:, 0].argsort().argsort()])
        optimum.settle(SETTLE_LIMIT)
        if optimum.cost < state.cost * (1 - TIE) and (optimum.labels != state.labels).any():
            self._state, recorder.stage = optimum, Stage.IMPROVING
            yield from self._show_change(Optimum, state.cost)

    def _can_go_on(self) -> bool:
        state = self._state
        # Unit vectors along one line differ by rounding, which is no cost to improve on.
        noise = len(state.labels) * 1e-28 if state.distance.spherical else 0
        return self._recorder.iteration < self._settings.max_iter - 1 and state.cost > noise

    def _search(self) -> Iterator[Step]:
        """Make the promising repairs, several at once; then try single clusters until too many fail."""
        failures, repairing, stale = 0, True, True
        while self._can_go_on():
            if stale or self._estimates is None:
                self._estimates = SplitEstimates(self._state, self._rng)
            estimates = self._estimates
            if self._leaves_it_to_the_batch():
                return
            promising = 0 if failures else int(np.count_nonzero(estimates.odds > tuning.PROMISING_ODDS))
            if repairing and not promising:
                repairing = False
                if not self._state.stable:
                    stale, failures = (
                        self._odds > (tuning.UNSETTLED_ODDS if self._trusts_odds else tuning.DOUBTFUL_ODDS),
                        0,
                    )
                    yield from self._settle(tuning.CLOSE_GAIN if stale else 0)
                    continue
            if not promising and failures >= self._allowed_failures():
                return
            before = self._state.cost
            min_gain = tuning.LOOSE_GAIN if repairing else tuning.CLOSE_GAIN
            trial = self._trial(estimates, promising, failures, min_gain)
            yield from self._judge(trial, self._improved and self._failures_shown < SHOWN_FAILURES)
            stale = self._state is trial.state
            failures = failures + 1 if self._state.cost > before * (1 - tuning.WORTHWHILE_GAIN) else 0

    def _leaves_it_to_the_batch(self) -> bool:
        """In many directions a cluster's halves overlap, so short of a sure gain single trials seldom pay."""
        assert self._estimates is not None
        spread_out = self._estimates.share < tuning.SUMMARY_SPLIT_SHARE
        return not self._small and spread_out and self._odds < 1 and self._search_plan() is not None

    def _allowed_failures(self) -> float:
        if self._search_plan() or self._exact:
            return tuning.FAILURES_BEFORE_BATCH
        allowed = min(tuning.FAILURES_PER_ODDS * self._odds, tuning.MOST_FAILURES)
        if not self._small:
            hopeless = tuning.CROWDED_ODDS if self._trusts_odds else tuning.HOPELESS_ODDS
            return allowed if self._odds >= hopeless else 0
        plain = not self._state.distance.euclidean and self._settings.searches_in_batches
        return max(allowed, tuning.SMALL_DATA_FAILURES + (2 * self._settings.k if plain else 0))

    def _trial(self, estimates: SplitEstimates, promising: int, failures: int, min_gain: float) -> Trial:
        settings, count = self._settings, max(promising, 1)
        merits = estimates.gains if settings.split_rule == SplitRule.REDUCTION else estimates.costs
        if failures:  # so that the next worst clusters get their turn
            merits = merits * np.exp(self._rng.normal(0, 0.5, len(merits)))
        clusters = best_first(merits)[:count]
        trial = Trial(self._state)
        trial.split(clusters, estimates.halves[clusters])
        trial.settle(1 if promising else 4, tuning.LOOSE_GAIN)
        # Short of a clear gain, the cheapest merge would only undo the split.
        barred = None if promising else clusters[None]
        trial.merge(pairs_to_merge(trial.state, count, settings.merge_rule, barred)[0])
        trial.settle(SETTLE_LIMIT, min_gain, self._state.cost)
        return trial

    def _judge(self, trial: Trial, show_failure: bool) -> Iterator[Step]:
        recorder, before, tried = self._recorder, self._state.cost, trial.state.cost
        # Centroids that have not yet converged are beaten a little by any trial that comes back to them.
        kept = improves(tried, before if self._state.stable else before * (1 - 2 * tuning.CLOSE_GAIN))
        kept = kept and not trial.undid_its_splits
        if not (kept or (show_failure and not improves(tried, before))):
            return
        recorder.stage, recorder.iteration = Stage.IMPROVING, recorder.iteration + 1
        yield from trial.steps(recorder)
        if kept:
            self._state = trial.state
        else:
            self._failures_shown += 1
        state = self._state
        yield recorder.step(Verdict(kept, before, tried), state.centroids, state.cost, state.labels)

    def _finish(self) -> Iterator[Step]:
        yield from self._settle(0)
        if self._thorough:
            before = self._state.cost
            hartigan_moves(self._state)
            yield from self._show_change(Transfer, before)
            yield from self._settle(0)  # a point that now lies on a border belongs to the lower number

    def _settle(self, min_gain: float) -> Iterator[Step]:
        if not (self._state.stable or self._improved):
            settings = replace(self._settings, tol=None)
            yield from lloyd(self._state, settings, self._recorder, min_gain, resumed=True)
            if self._recorder.iteration < settings.max_iter - 1:
                return
        if not self._state.stable:
            before = self._state.cost
            iterations = self._state.settle(SETTLE_LIMIT, min_gain)
            yield from self._show_change(partial(Settle, iterations), before)

    def _show_change(self, event: Callable[[int], Event], cost_before: float) -> Iterator[Step]:
        recorder, state = self._recorder, self._state
        rows = recorder.differing(state.labels)
        if len(rows) or improves(state.cost, cost_before):
            recorder.stage = Stage.IMPROVING
            recorder.iteration = min(recorder.iteration + 1, self._settings.max_iter)
            yield recorder.step(event(len(rows)), state.centroids, state.cost, state.labels, rows)
