"""The Run menu."""

from PySide6.QtCore import Qt

from core.clustering.algorithms.registry import ALGORITHMS
from core.limits import MAX_K
from kmeans_gui.actions.spec import Command, Context, Menu, has_result, has_run
from kmeans_gui.canvas.tools.selecting.centroid import CentroidTool
from kmeans_gui.dialogs.sweep_range import ask_sweep_range
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.panels.plots.elbow import ElbowPanel
from kmeans_gui.panels.plots.elbow_plot import use_k
from kmeans_gui.ui.appearance import appearance
from kmeans_gui.ui.terms import choice_title
from kmeans_gui.ui.translation import tr, tr_noop

# Keys that work wherever the focused control has no use for them. Presenters' clickers send the page keys.
SPARE_KEYS = {
    Qt.Key.Key_Space: "run",
    Qt.Key.Key_Right: "step",
    Qt.Key.Key_PageDown: "step",
    Qt.Key.Key_Left: "back",
    Qt.Key.Key_PageUp: "back",
    Qt.Key.Key_Home: "first",
    Qt.Key.Key_End: "last",
}


def _change_k(w: Context, by: int) -> None:
    change_settings(w.bench.document, k=min(max(w.bench.document.spec.settings.k + by, 1), MAX_K))


def _new_seed(w: Context) -> None:
    settings = w.bench.document.spec.settings
    change_settings(w.bench.document, seed=(settings.seed + 1) % 2**31, init=settings.init)


def _next_algorithm(w: Context) -> None:
    order = list(ALGORITHMS)
    algorithm = order[(order.index(w.bench.document.spec.algorithm) + 1) % len(order)]
    change_settings(w.bench.document, algorithm=algorithm)
    if appearance().presenting:
        w.bench.notify(tr("Algorithm: {name}", name=choice_title("algorithm", algorithm)))


def _next_centroid(w: Context) -> None:
    pointer = w.canvas.pointer
    pointer.finish()
    w.bench.playback.pause()
    if not isinstance(pointer.tool, CentroidTool):
        w.bench.display.choose_tool(CentroidTool.name)
    assert isinstance(pointer.tool, CentroidTool)
    w.canvas.setFocus()
    if w.bench.frame is not None:
        pointer.move(pointer.tool.visit_next(w.bench.frame), by_keyboard=True)


def _explain_verdict(w: Context) -> None:
    panel = w.plots["elbow"]
    assert isinstance(panel, ElbowPanel)
    panel.explain_verdict()


def _change_speed(w: Context, by: int) -> None:
    w.bench.playback.set_speed(w.bench.playback.speed + by)


def _pin_run(w: Context) -> None:
    w.bench.pins.pin_run()
    w.page("compare")


MENU = Menu(
    "run-menu",
    tr_noop("&Run"),
    (
        Command(
            "run",
            lambda w: tr("Pause") if w.bench.playback.playing else tr("Run"),
            tr_noop("Play the run step by step, or pause it"),
            lambda w: w.bench.runner.play_or_pause(),
            ("F5", "Ctrl+R"),
            lambda w: "pause" if w.bench.playback.playing else "play",
        ),
        Command(
            "step",
            tr_noop("Step forward"),
            tr_noop("Go one step forward"),
            lambda w: w.bench.runner.step(),
            (".",),
            "forward",
        ),
        Command(
            "back",
            tr_noop("Step back"),
            tr_noop("Go one step back"),
            lambda w: w.bench.runner.step_back(),
            (",",),
            "back",
            has_run,
        ),
        Command(
            "first",
            tr_noop("Go to the start"),
            tr_noop("Go to the first step"),
            lambda w: w.bench.runner.go_to(0),
            ("Ctrl+,",),
            "first",
            has_run,
        ),
        Command(
            "last",
            tr_noop("Go to the result"),
            tr_noop("Skip to the result"),
            lambda w: w.bench.runner.run_to_end(),
            ("Ctrl+.", "Ctrl+Return"),
            "last",
        ),
        Command(
            "stop",
            tr_noop("Stop"),
            tr_noop("Stop and clear the run"),
            lambda w: w.bench.runner.stop(),
            ("Shift+F5",),
            "stop",
            has_run,
        ),
        None,
        Command(
            "live",
            tr_noop("Live"),
            tr_noop("Cluster as you draw and edit"),
            lambda w: w.bench.runner.set_live(not w.bench.runner.live),
            ("Ctrl+L",),
            "live",
            checked=lambda w: w.bench.runner.live,
        ),
        Command(
            "faster",
            tr_noop("Faster"),
            tr_noop("Play the steps faster"),
            lambda w: _change_speed(w, 1),
            (">",),
        ),
        Command(
            "slower",
            tr_noop("Slower"),
            tr_noop("Play the steps more slowly"),
            lambda w: _change_speed(w, -1),
            ("<",),
        ),
        None,
        Command(
            "more-k",
            tr_noop("One more cluster"),
            tr_noop("Raise k by one"),
            lambda w: _change_k(w, 1),
            ("]",),
        ),
        Command(
            "fewer-k",
            tr_noop("One cluster fewer"),
            tr_noop("Lower k by one"),
            lambda w: _change_k(w, -1),
            ("[",),
        ),
        Command(
            "best-k",
            tr_noop("Use the best k"),
            tr_noop("Run with the best k"),
            lambda w: use_k(w.bench, w.bench.sweeping.best_k),
            ("K",),
            enabled=lambda w: w.bench.sweeping.best_k,
        ),
        Command(
            "why-k",
            tr_noop("Why this k?"),
            tr_noop("Show the reasons for the verdict and each score's vote"),
            _explain_verdict,
            ("Shift+K",),
            enabled=lambda w: w.bench.sweeping.best_k,
        ),
        Command(
            "new-seed", tr_noop("Another random start"), tr_noop("Go on to the next seed"), _new_seed, ("N",)
        ),
        Command(
            "next-algorithm",
            tr_noop("Next algorithm"),
            tr_noop("Change between split and merge, Lloyd and bisecting"),
            _next_algorithm,
            ("Shift+A",),
        ),
        Command(
            "sweep-range",
            tr_noop("Range of k to try…"),
            tr_noop("Choose which k the elbow panel covers"),
            lambda w: ask_sweep_range(w.bench.sweeping, w.window()),
        ),
        None,
        Command(
            "next-centroid",
            tr_noop("Go to the next centroid"),
            tr_noop("Then Shift+Enter picks it up, Shift with the arrow keys moves it, and Enter drops it"),
            _next_centroid,
            ("J",),
            enabled=lambda w: has_run(w) or w.bench.frame is not None,
        ),
        Command(
            "pin-run",
            tr_noop("Pin this run"),
            tr_noop("Keep the finished run to compare it with others"),
            _pin_run,
            ("Shift+P",),
            enabled=has_result,
        ),
    ),
)
