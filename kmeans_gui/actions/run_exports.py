"""Exports of a whole run, shown in the Export menu."""

from collections.abc import Callable

from core.errors import InputError
from kmeans_gui.actions.spec import Command, has_result
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.ui.translation import tr, tr_noop
lazy from core.export.iterations import check_table_size, iteration_table
lazy from kmeans_gui.export.animation import Animation, whole_run
lazy from kmeans_gui.export.exporting import export, export_table
lazy from kmeans_gui.workspace import Workspace


def _steps_of_run(w: Workspace) -> Callable[[], Timeline]:
    """A reopened project holds only its result, so the worker runs it again."""
    timeline, spec, state = (
        w.bench.finished_timeline,
        w.bench.runner.spec_behind_run,
        w.bench.document.state,
    )
    assert timeline is not None
    return lambda: whole_run(spec, state, timeline) if timeline.stored else timeline


def _export_iterations(w: Workspace) -> None:
    run, state = _steps_of_run(w), w.bench.document.state
    try:
        check_table_size(state.spec, state.matrix, len(state.matrix))  # before asking for a name in vain
    except InputError as problem:
        w.bench.report(problem)
        return
    export_table(
        w,
        tr("Export the iterations"),
        "iterations",
        lambda: iteration_table(state.spec, state.matrix, run().steps),
    )


def _export_animation(w: Workspace) -> None:
    run, animation = _steps_of_run(w), Animation(w.canvas.plane, w.bench.display.view)
    title, stem = tr("Export the run as an animation"), f"{w.files.stem}-run"
    export(w, title, stem, {".gif": "GIF"}, lambda path: lambda: animation.write(path, run()))


COMMANDS: tuple[Command, ...] = (
    Command(
        "export-iterations",
        tr_noop("Iterations, number by number…"),
        tr_noop("A table of each iteration's distances, members and means"),
        _export_iterations,
        enabled=has_result,
    ),
    Command(
        "export-animation",
        tr_noop("The run as an animated GIF…"),
        tr_noop("The steps with their captions, for slides"),
        _export_animation,
        enabled=has_result,
    ),
)
