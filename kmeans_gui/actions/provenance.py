"""Where the window's result came from, and the command that gives it again."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from core.errors import InputError
from core.table_clustering import Clustering
from kmeans_gui.actions.spec import Context
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import explain, tr
lazy from core.export.report.findings import Provenance
lazy from kmeans_gui.commands.arguments import PROGRAM, installed_version
lazy from kmeans_gui.commands.replay import ShownWork, checked_command
lazy from kmeans_gui.export.report import provenance_of

PASSES = 4  # reading and clustering a cell take about this many times an edit's work


def copy_command(w: Context) -> None:
    bench, work = w.bench, _shown_work(w.bench)

    def copy(command: str) -> None:
        QApplication.clipboard().setText(command)
        bench.notify(tr("Copied: {command}", command=command))

    cells = PASSES * len(work.spec.dataset) * (len(work.spec.dataset.columns) + work.spec.settings.k)
    try:
        bench.storage.checking.call_if_large(
            cells, lambda: checked_command(work), copy, tr("Trying the command")
        )
    except InputError as problem:
        bench.report(problem)


def provenance(bench: Workbench) -> Callable[[], Provenance]:
    """Takes what is needed now, and leaves trying the command to the worker."""
    work, source, name = _shown_work(bench), bench.document.source, bench.document.title or tr("Untitled")

    def tried() -> Provenance:
        known = provenance_of(
            name, f"{PROGRAM} {installed_version()}", source.reading if source else None, ""
        )
        try:
            return replace(known, command=checked_command(work, name_only=True))
        except InputError as problem:
            return replace(known, why_no_command=explain(problem))

    return tried


def _shown_work(bench: Workbench) -> ShownWork:
    document, timeline, spec = bench.document, bench.finished_timeline, bench.runner.spec_behind_run
    matrix, source, result = document.state.matrix, document.source, None
    if timeline is not None:
        result = Clustering(spec, matrix, timeline.steps[-1].centroids, timeline.latest_labels)
    if document.project_path is not None:
        return ShownWork(spec, matrix, result, None if document.modified else document.project_path, None)
    return ShownWork(
        spec, matrix, result, source.path if source else None, source.options if source else None
    )
