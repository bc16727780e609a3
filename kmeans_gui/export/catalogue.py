"""The exports of the Export menu and the command line. The latter starts without Qt, hence `lazy`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from core.data.dataset import Dataset
from core.errors import sentence
from core.export import centroid_table, iteration_table, labelled_rows, sweep_table, write_table
from core.export.iterations import check_table_size
from core.export.writing import TABLE_SUFFIXES
from core.homework.sizes import WORKED
lazy from core.export.repainting import Repainting, check_repaintable, write_repainted
lazy from core.homework.solution import solution_parts, worked_solution
lazy from kmeans_gui.export.figure import save_figure
lazy from kmeans_gui.export.printouts import write_printout
lazy from kmeans_gui.export.report import report_source, write_report
lazy from kmeans_gui.ui.translation import tr


@dataclass(frozen=True)
class Export:
    name: str  # the window's action is "export-NAME"
    build: Callable[[Any], Any]  # takes a FinishedRun, or under the command "sweep" a Sweep
    write: Callable[[Path, Any], None] = write_table
    kinds: tuple[str, ...] = TABLE_SUFFIXES  # the usual one first
    command: str = "fit"
    check: Callable[[Any], None] = lambda _: None  # refuses before a file name is asked for in vain
    applies: Callable[[Dataset], bool] = lambda _: True  # else the menu has it greyed
    menu_text: str = ""  # without one it is not in the menu
    tip: str = ""  # in the menu and in --help
    keys: tuple[str, ...] = ()
    ending: str = ""  # of the proposed file name, if it is not `name`
    options: tuple[str, ...] = ()  # without any it is not on the command line

    @property
    def dest(self) -> str:
        return f"export_{self.name}"

    @property
    def is_table(self) -> bool:
        return self.write is write_table

    def save(self, path: Path, built: Any, source: Dataset) -> None:
        """A table gets the delimiter and decimal mark of its source, unless it has its own."""
        self.write(path, replace(built, dialect=built.dialect or source.dialect) if self.is_table else built)


EXPORTS = (
    Export(
        "report",
        lambda run: report_source(run),
        lambda path, source: write_report(path, source),
        (".html", ".pdf", ".xlsx"),
        menu_text=sentence("Report…"),
        tip=sentence("A report to hand in, as HTML, PDF or a workbook"),
        keys=("Ctrl+P",),
        options=("--report",),
    ),
    Export(
        "rows",
        lambda run: labelled_rows(run.clustering, run.scores()),
        menu_text=sentence("Rows with their clusters…"),
        tip=sentence("The original rows, plus cluster, name, squared error and silhouette"),
        keys=("Ctrl+E",),
        ending="clusters",
        options=("-o", "--output"),
    ),
    Export(
        "centroids",
        lambda run: centroid_table(run.clustering, run.scores()),
        menu_text=sentence("Centroids…"),
        tip=sentence("One row per cluster, in the data's own units"),
        options=("--centroids",),
    ),
    Export(
        "picture",
        lambda run: Repainting(run.clustering),
        lambda path, repainting: write_repainted(path, repainting),
        (".png",),
        check=lambda run: check_repaintable(run.clustering.spec.dataset),
        applies=lambda dataset: dataset.bitmap is not None,
        menu_text=sentence("The repainted picture…"),
        tip=sentence("The opened picture at full size, in k colours"),
        ending="repainted",
        options=("--picture",),
    ),
    Export(
        "sweep",
        sweep_table,
        command="sweep",
        menu_text=sentence("Scores for each k…"),
        tip=sentence("The elbow panel's figures as a table"),
        options=("-o", "--output"),
    ),
    Export(
        "iterations",
        lambda run: iteration_table(run.clustering.spec, run.clustering.matrix, run.steps()),
        check=lambda run: check_table_size(
            run.clustering.spec, run.clustering.matrix, len(run.clustering.labels)
        ),
        menu_text=sentence("Iterations, number by number…"),
        tip=sentence("A table of each iteration's distances, members and means"),
    ),
    Export(
        "worked",
        lambda run: worked_solution(
            solution_parts(run.clustering.spec, run.clustering.matrix, run.steps(), run.notation, tr), tr
        ),
        lambda path, printout: write_printout(path, printout),
        (".pdf", ".html"),
        check=lambda run: WORKED.check(run.clustering.spec, run.clustering.matrix),
        menu_text=sentence("Worked solution…"),
        tip=sentence("The run written out by hand, as PDF or HTML"),
        options=("--worked",),
    ),
    Export(
        "plot",
        lambda run: run,
        lambda path, run: save_figure(run.clustering, path, run.plot_style, run.plot_marks),
        (".png", ".svg", ".pdf"),
        options=("--plot",),
        tip="The clusters, drawn as .png, .svg or .pdf",
    ),
)
