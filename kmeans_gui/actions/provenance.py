"""Where the window's result came from, and the command that gives it again."""

from PySide6.QtWidgets import QApplication

from core.errors import InputError
from core.table_clustering import Clustering
from kmeans_gui.actions.spec import Context
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import tr
lazy from kmeans_gui.commands.replay import ShownWork, checked_command


def copy_command(w: Context) -> None:
    bench, work = w.bench, _shown_work(w.bench)

    def copy(command: str) -> None:
        QApplication.clipboard().setText(command)
        bench.notify(tr("Copied: {command}", command=command))

    cells = len(work.matrix) * (len(work.matrix.features) + work.spec.settings.k)
    try:
        bench.storage.checking.call_if_large(
            cells, lambda: checked_command(work), copy, tr("Trying the command")
        )
    except InputError as problem:
        bench.report(problem)


def _shown_work(bench: Workbench) -> ShownWork:
    document, timeline, spec = bench.document, bench.finished_timeline, bench.runner.spec_behind_run
    matrix, source, result = document.state.matrix, document.source, None
    if timeline is not None:
        result = Clustering(spec, matrix, timeline.steps[-1].centroids, timeline.latest_labels)
    if document.project_path is not None:
        return ShownWork(spec, matrix, result, None if document.modified else document.project_path, None)
    return ShownWork(spec, matrix, result, source and source.path, source and source.options)
