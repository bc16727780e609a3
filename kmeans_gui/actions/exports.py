"""The Export menu: ask where, then build and write in the background."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.errors import InputError
from core.export.writing import write_table
from kmeans_gui.actions import figures
from kmeans_gui.actions.provenance import copy_command, provenance
from kmeans_gui.actions.spec import Command, Context, Menu, has_result, has_rows
from kmeans_gui.dialogs import questions
from kmeans_gui.export.catalogue import EXPORTS, Export
from kmeans_gui.export.finished_run import FinishedRun
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.ui.translation import tr, tr_noop
lazy from kmeans_gui.export.animation import Animation


def _export(export: Export, w: Context) -> None:
    subject = w.bench.sweeping.sweep if export.command == "sweep" else _finished_run(w)
    try:
        export.check(subject)
    except InputError as problem:
        w.bench.report(problem)
        return
    source, dataset = w.bench.document.source, w.bench.document.dataset
    like, rows = (
        source.path.suffix if source and source.path else "",
        dataset if export.name == "rows" else None,
    )
    w.files.export(
        tr(export.menu_text).rstrip("…"),
        f"{w.files.stem}-{export.ending or export.name}",
        questions.table_kinds(like, rows) if export.is_table else questions.file_kinds(export.kinds),
        lambda path: lambda: export.save(path, export.build(subject), dataset),
    )


def _finished_run(w: Context) -> FinishedRun:
    clustering, timeline = w.bench.result(), _timeline(w)
    scores = w.bench.scoring.scores if w.bench.scoring.current else None
    frame = w.bench.frame
    assert frame is not None
    return FinishedRun(
        replace(clustering, spec=w.bench.runner.spec_behind_run),
        lambda: scores or clustering.scores(),
        lambda: timeline().steps,
        clustering.stability,
        provenance(w.bench),
        w.bench.sweeping.sweep if _has_sweep(w) and w.bench.sweeping.verdict else None,
        frame.colours,
        w.bench.display.view.axes,
        w.bench.worked.notation,
    )


def _timeline(w: Context) -> Callable[[], Timeline]:
    """A reopened project holds only its result, so the worker runs it again."""
    bench = w.bench
    timeline, spec, state = bench.finished_timeline, bench.runner.spec_behind_run, bench.document.state
    assert timeline is not None
    return lambda: timeline.replayed(spec, state.matrix)


def _export_animation(w: Context) -> None:
    timeline, animation = _timeline(w), Animation(w.canvas.plane, w.bench.display.view)
    title, stem = tr("Export the run as an animation"), f"{w.files.stem}-run"
    w.files.export(title, stem, {".gif": "GIF"}, lambda path: lambda: animation.write(path, timeline()))


def save_points(w: Context) -> None:
    bench = w.bench
    dataset, generation = bench.document.dataset, bench.document.generation
    path = w.files.ask_save_path(tr("Save points"), w.files.stem, questions.table_kinds(".tsv", dataset))
    if path is None:
        return

    def saved() -> None:
        if generation == bench.document.generation:
            bench.document.mark_points_saved(dataset)
        bench.notify(tr("Saved {name}.", name=path.name))

    bench.storage.write(path, lambda: write_table(path, dataset), saved)


def _has_sweep(w: Context) -> bool:
    sweeping = w.bench.sweeping
    return sweeping.sweep is not None and sweeping.current and not sweeping.working


def _command(export: Export) -> Command:
    name, is_ready = f"export-{export.name}", _has_sweep if export.command == "sweep" else has_result

    def enabled(w: Context) -> bool:
        return is_ready(w) and export.applies(w.bench.document.dataset)

    return Command(name, export.menu_text, export.tip, partial(_export, export), export.keys, enabled=enabled)


MENU = Menu(
    "export",
    tr_noop("Export"),
    (
        *(_command(export) for export in EXPORTS if export.menu_text),
        Command(
            "export-animation",
            tr_noop("The run as an animated GIF…"),
            tr_noop("The steps with their captions, for slides"),
            _export_animation,
            enabled=has_result,
        ),
        None,
        *figures.MENUS,
        None,
        Command(
            "copy-command",
            tr_noop("Copy as command"),
            tr_noop("The command line that reproduces this result"),
            copy_command,
            ("Ctrl+Shift+C",),
            enabled=has_rows,
        ),
    ),
    icon="export",
)
