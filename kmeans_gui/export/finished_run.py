"""What the exports of a result are built from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from core.clustering.step import Step
from core.evaluation.describe.stability import Stability
from core.evaluation.scores.summary import Scores
from core.homework.notation import Notation
from core.table_clustering import Clustering
from kmeans_gui.export.figure_style import FigureStyle
lazy from core.evaluation.choose_k.sweep import Sweep
lazy from core.export.report.findings import Provenance


@dataclass(frozen=True, eq=False)
class FinishedRun:
    """The functions may be slow, so only a worker calls them."""

    clustering: Clustering
    scores: Callable[[], Scores]
    steps: Callable[[], Iterable[Step]]
    stability: Callable[[], Stability]
    provenance: Callable[[], Provenance]
    sweep: Sweep | None = None  # if the window has one already
    colours: tuple[int, ...] = ()  # each cluster's in the window
    axes: tuple[str, str] | None = None  # the features that the window shows, if they were chosen
    notation: Notation = field(default_factory=Notation)  # of a worked solution
    plot_style: FigureStyle = field(default_factory=FigureStyle)
    plot_marks: tuple[str, ...] = ()
