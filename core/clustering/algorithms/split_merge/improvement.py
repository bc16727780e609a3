"""Split and merge: leaves a local minimum by moving spare centroids to where they are short."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from core.clustering.algorithms.lloyd import done, lloyd
from core.clustering.algorithms.split_merge.batched_search import batch_size_for, batched_search
from core.clustering.algorithms.split_merge.moves import SplitEstimates, pairs_to_merge
from core.clustering.algorithms.split_merge.trial import Trial
from core.clustering.engine.hartigan import hartigan_moves
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import Event, Settle, Stage, Step, Stop, Transfer, Verdict
from core.clustering.step_recorder import StepRecorder
from core.numeric import tuning
from core.numeric.norms import best_first, improves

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
        recorder.stage = Stage.IMPROVING
        yield from Improvement(state, settings, recorder, rng).steps(stop)


class Improvement:
    """Each trial that is shown counts as one iteration, and so does each change between trials."""

    def __init__(
        self, state: LloydState, settings: Settings, recorder: StepRecorder, rng: np.random.Generator
    ) -> None:
        self._state, self._settings, self._recorder, self._rng = state, settings, recorder, rng
        self._small = len(state.labels) <= tuning.SMALL_ROWS
        work = state.points.size * settings.k
        self._thorough = self._small and state.distance.euclidean and work <= tuning.THOROUGH_CELLS
        self._summarisable = not self._small and settings.searches_in_batches and batch_size_for(state) > 0
        self._odds = 1.0
        self._failures_shown = 0

    def steps(self, stop: Stop | None) -> Iterator[Step]:
        if stop is Stop.TOLERANCE or not self._state.stats.full:
            yield from self._settle(tuning.LOOSE_GAIN)
        yield from self._search()
        if self._wants_summary():
            yield from self._search_in_batches()
        yield from self._finish()
        if self._thorough and self._doubtful and self._settings.searches_in_batches:
            yield from self._search_in_batches()
            yield from self._finish()
        yield done(self._state, Stop.STABLE if self._state.stable else Stop.ITERATION_LIMIT, self._recorder)

    @property
    def _doubtful(self) -> bool:
        return self._odds > tuning.DOUBTFUL_ODDS

    def _wants_summary(self) -> bool:
        return self._summarisable and self._odds > tuning.CROWDED_ODDS

    def _search_in_batches(self) -> Iterator[Step]:
        if not self._can_go_on():
            return
        for proposal in batched_search(self._state, self._settings.merge_rule, self._rng):
            if self._can_go_on():
                trial = Trial.from_proposal(self._state, proposal)
                if not self._small:  # a summary's centroids are only near the data's
                    trial.settle(SETTLE_LIMIT, tuning.CLOSE_GAIN, self._state.cost)
                yield from self._judge(trial, show_failure=False)

    def _can_go_on(self) -> bool:
        state = self._state
        # Unit vectors along one line differ by rounding, which is no cost to improve on.
        noise = len(state.labels) * 1e-28 if state.distance.spherical else 0
        return self._recorder.iteration < self._settings.max_iter - 1 and state.cost > noise

    def _search(self) -> Iterator[Step]:
        """Make the promising repairs, several at once; then try single clusters until too many fail."""
        failures, repairing, estimates = 0, True, None
        while self._can_go_on():
            estimates = estimates or SplitEstimates(self._state, self._rng)
            self._odds = float(estimates.odds[0])
            promising = 0 if failures else int(np.count_nonzero(estimates.odds > tuning.PROMISING_ODDS))
            if repairing and not promising:
                repairing = False
                if not self._state.stable:
                    yield from self._settle(tuning.CLOSE_GAIN if self._doubtful else 0)
                    estimates = None if self._doubtful else estimates
                    continue
            if not promising and failures >= self._allowed_failures():
                return
            before = self._state.cost
            min_gain = tuning.LOOSE_GAIN if repairing else tuning.CLOSE_GAIN
            trial = self._trial(estimates, promising, failures, min_gain)
            yield from self._judge(trial, self._failures_shown < SHOWN_FAILURES)
            estimates = None if self._state is trial.state else estimates
            failures = failures + 1 if self._state.cost > before * (1 - tuning.WORTHWHILE_GAIN) else 0

    def _allowed_failures(self) -> float:
        if self._wants_summary():
            return tuning.FAILURES_BEFORE_SUMMARY
        allowed = min(tuning.FAILURES_PER_ODDS * self._odds, tuning.MOST_FAILURES)
        if not self._small:
            return allowed if self._odds >= tuning.HOPELESS_ODDS else 0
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
        kept = improves(tried, before)
        if not (kept or show_failure):
            return
        recorder.iteration += 1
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
        if not self._state.stable:
            before = self._state.cost
            iterations = self._state.settle(SETTLE_LIMIT, min_gain)
            yield from self._show_change(partial(Settle, iterations), before)

    def _show_change(self, event: Callable[[int], Event], cost_before: float) -> Iterator[Step]:
        recorder, state = self._recorder, self._state
        rows = recorder.differing(state.labels)
        if len(rows) or improves(state.cost, cost_before):
            recorder.iteration = min(recorder.iteration + 1, self._settings.max_iter)
            yield recorder.step(event(len(rows)), state.centroids, state.cost, state.labels, rows)
