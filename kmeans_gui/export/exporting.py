"""The export commands: ask where, then build and write in the background."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from core.data.dataset import Dataset
from core.errors import InputError
from core.evaluation.scores.summary import Scores
from core.export.tables import centroid_table, labelled_rows, sweep_table
from core.export.writing import write_table
from core.table_clustering import Clustering
from kmeans_gui.dialogs import questions
from kmeans_gui.export import figure
from kmeans_gui.ui.plot import Plot
from kmeans_gui.ui.translation import tr
lazy from kmeans_gui.commands.reproduce import command_for, project_command
lazy from kmeans_gui.workspace import Workspace


def export(
    w: Workspace,
    title: str,
    stem: str,
    kinds: dict[str, str],
    writer: Callable[[Path], Callable[[], object]],
) -> None:
    """`writer` runs here once the path is known, and what it returns runs in the worker."""
    bench = w.bench
    if path := questions.ask_save_path(w.window(), title, stem, kinds):
        bench.storage.write(path, writer(path), lambda: bench.notify(tr("Saved {name}.", name=path.name)))


def table_kinds(like: str) -> dict[str, str]:
    """The format of this suffix comes first, or else CSV."""
    kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("Comma-separated"), ".tsv": tr("Tab-separated")}
    first = like.lower() if like.lower() in kinds else ".csv"
    return {first: kinds[first]} | kinds


def export_table(w: Workspace, title: str, ending: str, build: Callable[[], Dataset]) -> None:
    source = w.bench.document.source
    kinds = table_kinds(source.path.suffix if source and source.path else "")
    export(w, title, f"{w.files.stem}-{ending}", kinds, lambda path: lambda: write_table(path, build()))


def save_points(w: Workspace) -> None:
    bench = w.bench
    dataset, generation = bench.document.dataset, bench.document.generation
    path = questions.ask_save_path(w.window(), tr("Save points"), w.files.stem, table_kinds(".tsv"))
    if path is None:
        return

    def saved() -> None:
        if generation == bench.document.generation:
            bench.document.mark_points_saved(dataset)
        bench.notify(tr("Saved {name}.", name=path.name))

    bench.storage.write(path, lambda: write_table(path, dataset), saved)


def _export_result(
    w: Workspace, title: str, ending: str, table: Callable[[Clustering, Scores], Dataset]
) -> None:
    clustering, scoring = w.bench.result(), w.bench.scoring
    scores = scoring.scores if scoring.current else None
    export_table(w, title, ending, lambda: table(clustering, scores or clustering.scores()))


def export_rows(w: Workspace) -> None:
    _export_result(w, tr("Export rows with their clusters"), "clusters", labelled_rows)


def export_centroids(w: Workspace) -> None:
    _export_result(w, tr("Export centroids"), "centroids", centroid_table)


def export_sweep(w: Workspace) -> None:
    sweep = w.bench.sweeping.sweep
    assert sweep is not None
    export_table(w, tr("Export the scores for each k"), "sweep", lambda: sweep_table(sweep))


def _with_plot[T](w: Workspace, name: str, use: Callable[[Plot], T]) -> T:
    if name != "canvas":
        return use(getattr(w, name).plot)
    canvas = w.canvas
    picture = replace(canvas.picture, gliding=None, selected=None)
    plot = figure.unseen_plot(picture, canvas.width(), canvas.height(), canvas.port.box)
    try:
        return use(plot)
    finally:
        plot.deleteLater()


def save_plot(w: Workspace, name: str) -> None:
    def writer(path: Path) -> Callable[[], None]:
        data = _with_plot(w, name, lambda plot: figure.plot_bytes(plot, path.suffix.lower()))
        return lambda: figure.write_bytes(path, data())

    kinds = {suffix: suffix[1:].upper() for suffix in figure.SUFFIXES}
    export(w, tr("Save plot"), f"{w.files.stem}-{name}", kinds, writer)


def copy_plot(w: Workspace, name: str) -> None:
    QApplication.clipboard().setImage(_with_plot(w, name, figure.plot_image))
    w.bench.notify(tr("Copied the plot."))


def copy_command(w: Workspace) -> None:
    bench, document = w.bench, w.bench.document
    source, spec = document.source, bench.runner.spec_behind_run
    try:
        if source and source.path and source.reading and not document.project_path:
            command = command_for(spec, source.path, source.options, source.reading.dataset)
        elif document.project_path is not None and not document.modified:
            command = project_command(document.project_path)
        else:
            bench.complain(tr("A command needs this work in a file. Save the project first."))
            return
    except InputError as problem:
        bench.report(problem)
    else:
        QApplication.clipboard().setText(command)
        bench.notify(tr("Copied: {command}", command=command))
