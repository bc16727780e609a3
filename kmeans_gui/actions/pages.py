"""The pages at the side and in the centre, and what each is handed. Each is imported when first shown."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from kmeans_gui.actions import prepare
from kmeans_gui.actions.learn import go_to
from kmeans_gui.actions.spec import Context, Test, has_rows
from kmeans_gui.ui.translation import tr_noop
lazy from kmeans_gui.panels.classroom.point import PointPage
lazy from kmeans_gui.panels.classroom.steps import StepsPage
lazy from kmeans_gui.panels.columns.page import ColumnsPage
lazy from kmeans_gui.panels.explore.centroids import CentroidsPage
lazy from kmeans_gui.panels.explore.classes import ClassesPage
lazy from kmeans_gui.panels.explore.clusters import ClustersPage
lazy from kmeans_gui.panels.explore.table import TablePage
lazy from kmeans_gui.panels.homework.practice import PracticePage
lazy from kmeans_gui.panels.homework.worked import WorkedPage
lazy from kmeans_gui.panels.lesson.panel import LessonPanel
lazy from kmeans_gui.panels.picture_page import PicturePage
lazy from kmeans_gui.panels.profiles.page import ProfilesPage
lazy from kmeans_gui.panels.runs.compare import ComparePage
lazy from kmeans_gui.panels.runs.minima import MinimaPage


@dataclass(frozen=True)
class Page:
    name: str
    title: str  # this and the tip are marked with `tr_noop`
    tip: str
    build: Callable[[Context], QWidget]
    icon: str = ""
    key: str = ""
    applies: Test = lambda _: True  # whether it has a tab for the present data; asked after each change
    fills: bool = False  # a centre page hides the canvas, until the user asks for both
    has_figure: bool = False  # it can be saved as a plot; see HasFigure


def _go_to_classes(w: Context) -> None:
    table = w.page("table")
    assert isinstance(table, TablePage)
    table.go_to_classes()


SIDE_PAGES = (
    Page(
        "columns",
        tr_noop("Columns"),
        tr_noop("Choose and prepare the columns that are clustered"),
        lambda w: ColumnsPage(w.bench, [w.commands[command.name] for command in prepare.COMMANDS]),
        key="Ctrl+Shift+L",
        applies=has_rows,
    ),
    Page(
        "clusters",
        tr_noop("Clusters"),
        tr_noop("Each cluster's size, profile and name"),
        lambda w: ClustersPage(w.bench, w.commands["clusters-menu"]),
        key="Ctrl+1",
    ),
    Page(
        "steps",
        tr_noop("Steps"),
        tr_noop("The algorithm, with the line for this step lit"),
        lambda w: StepsPage(w.bench),
        key="Ctrl+2",
    ),
    Page(
        "point",
        tr_noop("Point"),
        tr_noop("One point's distances and silhouette, worked out"),
        lambda w: PointPage(w.bench),
        key="Ctrl+3",
    ),
    Page(
        "lesson",
        tr_noop("Lesson"),
        tr_noop("Short guided lessons that drive this window"),
        lambda w: LessonPanel(w.bench, w.commands, w.plots, partial(go_to, w), w.panes.show_beside_canvas),
        key="Ctrl+4",
    ),
)
CENTRE_PAGES = (
    Page(
        "picture",
        tr_noop("Picture"),
        tr_noop("The picture repainted in k colours, beside the original"),
        lambda w: PicturePage(w.bench, w.commands["export-picture"]),
        applies=lambda w: w.bench.document.dataset.bitmap is not None,
    ),
    Page(
        "profiles",
        tr_noop("Profiles"),
        tr_noop("All clusters across all columns, and how stable they are"),
        lambda w: ProfilesPage(w.bench),
        key="Ctrl+Shift+P",
        has_figure=True,
        applies=has_rows,
        fills=True,
    ),
    Page(
        "table",
        tr_noop("Table"),
        tr_noop("Every row, with its cluster and how well it fits"),
        lambda w: TablePage(w.bench),
        "table",
        key="Ctrl+5",
        fills=True,
    ),
    Page(
        "centroids",
        tr_noop("Centroids"),
        tr_noop("Each centroid in the data's own units"),
        lambda w: CentroidsPage(w.bench, w.commands["export-centroids"]),
        key="Ctrl+6",
        applies=has_rows,
    ),
    Page(
        "classes",
        tr_noop("Classes"),
        tr_noop("How well the clusters match the known classes"),
        lambda w: ClassesPage(w.bench, w.commands, partial(_go_to_classes, w)),
        key="Ctrl+7",
        applies=has_rows,
    ),
    Page(
        "minima",
        tr_noop("Minima"),
        tr_noop("Where many starts of plain Lloyd end up"),
        lambda w: MinimaPage(w.bench),
        key="Ctrl+8",
        has_figure=True,
        applies=has_rows,
    ),
    Page(
        "compare",
        tr_noop("Compare"),
        tr_noop("Pinned runs side by side"),
        lambda w: ComparePage(w.bench),
        key="Ctrl+9",
        has_figure=True,
        applies=has_rows,
    ),
    Page(
        "worked",
        tr_noop("Worked"),
        tr_noop("The run written out by hand, to check or to hand out"),
        lambda w: WorkedPage(w.bench, w.commands),
        applies=lambda w: w.bench.worked.possible,
        fills=True,
    ),
    Page(
        "practice",
        tr_noop("Practice"),
        tr_noop("Do Lloyd's algorithm yourself, and have each answer checked"),
        lambda w: PracticePage(w.bench.practising, w.commands),
        applies=lambda w: w.bench.practising.practice is not None,
        fills=True,
    ),
)
