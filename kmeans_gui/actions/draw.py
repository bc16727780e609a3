"""The Draw menu."""

from functools import partial

from kmeans_gui.actions.spec import Command, Context, Menu
from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.canvas.tools.tool import Tool
from kmeans_gui.dialogs.axes import ask_axes
from kmeans_gui.panels.layout.centre import CANVAS
from kmeans_gui.ui.translation import tr, tr_noop
lazy from kmeans_gui.dialogs.generate import ask_generate


def can_draw(w: Context) -> bool:
    return w.bench.document.state.drawable


def drawing_tip(tip: str, w: Context) -> str:
    """For a command that is off where points cannot be drawn."""
    if can_draw(w):
        return tr(tip)
    if len(w.bench.document.state.matrix.features) == 2:
        return tr("This needs two numeric features with their plain values, not logarithms.")
    return tr("This needs exactly two features, so that no coordinate is hidden.")


def _tool(tool: type[Tool]) -> Command:
    def usable(w: Context) -> bool:
        return not tool.draws or can_draw(w)

    def choose(w: Context) -> None:
        w.page(CANVAS)
        w.bench.display.choose_tool(tool.name)

    def tip(w: Context) -> str:
        hint = drawing_tip(tool.hint, w) if tool.draws else tr(tool.hint)
        return tr("{tool}: {hint}", tool=tr(tool.title), hint=hint)

    return Command(
        f"tool-{tool.name}",
        tool.title,
        tip,
        choose,
        (tool.key,),
        tool.name,
        usable,
        lambda w: w.bench.display.tool == tool.name,
    )


def _resize(w: Context, larger: bool) -> None:
    if (dial := w.canvas.pointer.tool.size) is not None:
        w.bench.brush.resize(dial, larger)


def _has_size(w: Context) -> bool:
    return w.canvas.pointer.tool.size is not None


MENU = Menu(
    "draw-menu",
    tr_noop("&Draw"),
    (
        *map(_tool, TOOLS.values()),
        None,
        Command(
            "larger-brush",
            tr_noop("Larger brush"),
            tr_noop("Widen the tool’s reach"),
            partial(_resize, larger=True),
            ("=", "+"),
            enabled=_has_size,
        ),
        Command(
            "smaller-brush",
            tr_noop("Smaller brush"),
            tr_noop("Narrow the tool’s reach"),
            partial(_resize, larger=False),
            ("-",),
            enabled=_has_size,
        ),
        Command(
            "next-class",
            tr_noop("Next class"),
            tr_noop("Paint with the next class"),
            lambda w: w.bench.brush.next_class(),
            ("X",),
            enabled=lambda w: w.canvas.pointer.tool.draws,
        ),
        None,
        Command(
            "snap",
            tr_noop("Snap to the grid"),
            partial(drawing_tip, tr_noop("Put points on a grid, whose spacing is set under Axes")),
            lambda w: w.bench.display.toggle_snap(),
            ("Shift+G",),
            enabled=can_draw,
            checked=lambda w: w.bench.display.view.grid is not None,
        ),
        Command(
            "generate",
            tr_noop("Generate…"),
            tr_noop("Make blobs, moons, spirals and other shapes"),
            lambda w: ask_generate(w.canvas, w.files),
            ("Ctrl+G",),
            "generate",
        ),
        Command(
            "axes",
            tr_noop("Axes…"),
            partial(drawing_tip, tr_noop("Name the axes, fix their ranges or set a grid")),
            lambda w: ask_axes(w.bench, w.window()),
            ("Shift+F",),
            # A change that is still being prepared may be one of the columns.
            enabled=lambda w: can_draw(w) and not w.bench.document.jobs.busy,
        ),
    ),
)
