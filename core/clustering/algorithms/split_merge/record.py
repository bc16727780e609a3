"""Split and merge as the rest of the program sees it."""

from collections.abc import Iterator

from core.clustering.algorithms.bisecting import SPLIT_LINES
from core.clustering.algorithms.lloyd import lloyd_lines
from core.clustering.algorithms.record import HEADING, AlgorithmRecord, CodeLine, RunContext
from core.clustering.algorithms.split_merge.improvement import split_merge
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import Algorithm, MergeRule, Settings
from core.clustering.step import (
    Assurance,
    Done,
    Merge,
    Optimum,
    Search,
    Settle,
    Split,
    Stage,
    Step,
    Stop,
    Transfer,
    Verdict,
)
from core.clustering.step_recorder import StepRecorder
from core.errors import Phrase, sentence


def _steps(run: RunContext) -> Iterator[Step]:
    recorder = StepRecorder(len(run.search.points), Stage.LLOYD)
    state = LloydState(run.search, run.distance, (yield from run.seeded(recorder)))
    yield from split_merge(state, run.settings, recorder, run.rng)


def _pseudocode(settings: Settings, start: CodeLine) -> list[CodeLine]:
    nearest = settings.merge_rule == MergeRule.NEAREST
    return [
        CodeLine("Stage 1: Lloyd", HEADING),
        start,
        *lloyd_lines(settings)[:-1],
        CodeLine("Until little or nothing changes", 0, "stable"),
        CodeLine("Stage 2: improving", HEADING),
        CodeLine("Repeat:"),
        SPLIT_LINES[settings.split_rule],
        CodeLine("let Lloyd settle the clusters", 1, "settle"),
        CodeLine("merge the nearest centroids" if nearest else "merge where {name} rises least", 1, "merge"),
        CodeLine("(or take the best of many such trials)", 1, "search"),
        CodeLine("let Lloyd settle them again", 1, "resettle"),
        CodeLine("keep if {name} fell, or else undo", 1, "verdict"),
        CodeLine("between trials, fine-tune", 1, "polish"),
        CodeLine("Until trials no longer help", 0, "end"),
    ]


def _narrate(step: Step, settings: Settings) -> Phrase | None:
    match step.event:
        case Split(pairs):
            return Phrase(
                "trying a split of cluster {clusters}."
                if len(pairs) == 1
                else "trying a split of clusters {clusters}.",
                clusters=[cluster + 1 for cluster, _ in pairs],
            )
        case Settle(iterations, switched):
            settled = Phrase(
                "{n} iteration of Lloyd let the clusters settle."
                if iterations == 1
                else "{n} iterations of Lloyd let the clusters settle.",
                n=iterations,
            )
            moved = Phrase("{n} point switched." if switched == 1 else "{n} points switched.", n=switched)
            return Phrase(
                "{first} {second}", first=settled, second=moved if switched else Phrase("No point switched.")
            )
        case Merge(pairs):
            return Phrase(
                "merged {pairs}, whose centroids were nearest."
                if settings.merge_rule == MergeRule.NEAREST
                else "merged {pairs}, where merging costs least.",
                pairs=[f"{first + 1}+{second + 1}" for first, second in pairs],
            )
        case Search(trials):
            return Phrase(
                "trying the best centroids that {count} more trials of split and merge led to.", count=trials
            )
        case Optimum():
            return Phrase(
                "with one feature the best clusters can be worked out exactly, so the centroids jump there."
            )
        case Transfer(count):
            return Phrase(
                "{n} point moved on its own, because that helps once the centroids follow it."
                if count == 1
                else "{n} points moved one at a time, because that helps once the centroids follow them.",
                n=count,
            )
        case Verdict(kept, before, tried):
            return Phrase(
                "the trial is kept, as {name} fell from {before} to {tried}."
                if kept
                else "the trial is undone, as its {name} of {tried} does not beat {before}.",
                before=before,
                tried=tried,
            )
        case Done(Stop.STABLE, Assurance.OPTIMAL):
            return Phrase("Converged at the exact optimum: no other clusters have a lower SSE.")
        case Done(Stop.STABLE, Assurance.SEARCHED) if step.stage is Stage.LLOYD:
            return Phrase(
                "Converged in iteration {number}: no point switched cluster, "
                "and split and merge found nothing better.",
                number=step.iteration,
            )
        case Done(Stop.STABLE) if step.stage is Stage.IMPROVING:
            return Phrase("Converged: no point switches cluster, and no further split and merge helped.")
    return None


SPLIT_MERGE = AlgorithmRecord(
    Algorithm.SPLIT_MERGE,
    sentence("Split and merge"),
    _steps,
    ("init", "centre", "max_iter", "tol", "split_rule", "merge_rule"),
    _pseudocode,
    _narrate,
    Stage.IMPROVING,
    random=True,
)
