"""The Draw menu."""

from typing import TYPE_CHECKING

from kmeans_gui.actions.spec import Command, Menu
from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.canvas.tools.tool import Tool
from kmeans_gui.i18n import later, tr

if TYPE_CHECKING:
    from kmeans_gui.workspace import Workspace


def _tool(tool: type[Tool]) -> Command:
    def usable(w: "Workspace") -> bool:
        return not tool.draws or len(w.bench.document.state.space.features) == 2

    def tip(w: "Workspace") -> str:
        why_not = tr("Drawing needs exactly two features; the others would have to be invented.")
        return tr("{tool}: {hint}", tool=tr(tool.title), hint=tr(tool.hint) if usable(w) else why_not)

    return Command(
        f"tool-{tool.name}",
        tool.title,
        tip,
        lambda w: w.bench.display.choose_tool(tool.name),
        (tool.key,),
        tool.name,
        usable,
        lambda w: w.bench.display.tool == tool.name,
    )


MENU = Menu("draw-menu", later("&Draw"), tuple(map(_tool, TOOLS.values())))
