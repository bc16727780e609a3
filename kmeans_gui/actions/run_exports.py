"""Exports of a whole run, shown in the Export menu."""

from collections.abc import Callable

from core.errors import Problem
from kmeans_gui.actions.spec import Command, has_result
from kmeans_gui.i18n import later, tr
from kmeans_gui.model.timeline import Timeline
lazy from core.export.iterations import check_table_size, iteration_table
lazy from kmeans_gui.export.animation import Animation, whole_run
lazy from kmeans_gui.export.exporting import export, export_table
lazy from kmeans_gui.workspace import Workspace


def _steps_of_run(w: Workspace) -> Callable[[], Timeline]:
    """A reopened project holds only its result, so the worker runs it again."""
    timeline, study, state = (
        w.bench.finished_timeline,
        w.bench.runner.study_behind_run,
        w.bench.document.state,
    )
    assert timeline is not None
    return lambda: whole_run(study, state, timeline) if timeline.stored else timeline


def _export_iterations(w: Workspace) -> None:
    run, state = _steps_of_run(w), w.bench.document.state
    try:
        check_table_size(state.study, state.space, len(state.space))  # before asking for a name in vain
    except Problem as problem:
        w.bench.report(problem)
        return
    export_table(
        w,
        tr("Export the iterations"),
        "iterations",
        lambda: iteration_table(state.study, state.space, run().steps),
    )


def _export_animation(w: Workspace) -> None:
    run, animation = _steps_of_run(w), Animation(w.canvas.plane, w.bench.display.view)
    title, stem = tr("Export the run as an animation"), f"{w.filing.stem}-run"
    export(w, title, stem, {".gif": "GIF"}, lambda path: lambda: animation.write(path, run()))


COMMANDS: tuple[Command, ...] = (
    Command(
        "export-iterations",
        later("Iterations, number by number…"),
        later("A table of each iteration's distances, members and means"),
        _export_iterations,
        enabled=has_result,
    ),
    Command(
        "export-animation",
        later("The run as an animated GIF…"),
        later("The steps with their captions, for slides"),
        _export_animation,
        enabled=has_result,
    ),
)
