"""The View menu."""

from kmeans_gui.actions.spec import Command, Menu, Test
from kmeans_gui.appearance import LANGUAGES, SYSTEM, appearance
from kmeans_gui.canvas.layers.captions import NUMBERED_POINTS
from kmeans_gui.i18n import later
from kmeans_gui.panels.pages import Page
from kmeans_gui.panels.registry import DRAWER_PAGES, SIDE_PAGES
lazy from kmeans_gui.workspace import Workspace


def _switch(field: str, text: str, tip: str, key: str = "", enabled: Test | None = None) -> Command:
    def is_on(w: Workspace) -> bool:
        return bool(getattr(w.bench.display.view, field))

    def toggle(w: Workspace) -> None:
        refit = {"box": None} if field == "equal_scale" else {}
        w.bench.display.set(**{field: not is_on(w)}, **refit)

    return Command(field, text, tip, toggle, (key,) if key else (), enabled=enabled, checked=is_on)


def _page(page: Page, number: int) -> Command:
    return Command(
        f"page-{page.name}",
        page.title,
        page.tip,
        lambda w: w.toggle_page(page.name),
        (f"Ctrl+{number}",),
        page.icon,
        checked=lambda w: w.shows_page(page.name),
    )


def _option(what: str, choice: str, text: str) -> Command:
    return Command(
        f"{what}-{choice}",
        text,
        text,
        lambda _: appearance().choose(what, choice),
        checked=lambda _: appearance().choice(what) == choice,
    )


THEMES = {SYSTEM: later("Follow the system"), "light": later("Light"), "dark": later("Dark")}

MENU = Menu(
    "view-menu",
    later("&View"),
    (
        Command(
            "fit",
            later("Fit to data"),
            later("Bring all points into view"),
            lambda w: w.bench.display.set(box=None),
            ("F", "Ctrl+0"),
            "fit",
        ),
        Command(
            "zoom-in",
            later("Zoom in"),
            later("Look closer"),
            lambda w: w.canvas.zoom(0.8),
            ("Ctrl++", "Ctrl+="),
        ),
        Command("zoom-out", later("Zoom out"), later("See more"), lambda w: w.canvas.zoom(1.25), ("Ctrl+-",)),
        _switch("equal_scale", later("Equal scale on both axes"), later("Makes distances look true")),
        None,
        _switch("regions", later("Regions"), later("Tint the area nearest to each centroid"), "Shift+R"),
        _switch("trails", later("Centroid trails"), later("Show where the centroids have been"), "Shift+T"),
        _switch("links", later("Lines to centroids"), later("Join each point to its centroid"), "Shift+L"),
        _switch(
            "row_numbers",
            later("Row numbers"),
            later("Number the points of a small dataset"),
            "Shift+N",
            lambda w: len(w.bench.document.state.space) <= NUMBERED_POINTS,
        ),
        _switch(
            "colour_by_class",
            later("Colour by class"),
            later("Colour the points by their known class"),
            "Shift+C",
            lambda w: w.bench.document.dataset.class_column is not None,
        ),
        None,
        *(_page(page, number) for number, page in enumerate((*SIDE_PAGES, *DRAWER_PAGES), 1)),
        Command(
            "focus-canvas",
            later("Go to the canvas"),
            later("Give the canvas the keyboard"),
            lambda w: w.canvas.setFocus(),
            ("F6",),
        ),
        None,
        Command(
            "present",
            later("Presentation"),
            later("Full screen, with large text and marks"),
            lambda _: appearance().present(not appearance().presenting),
            ("F11",),
            checked=lambda _: appearance().presenting,
        ),
        Menu("theme", later("Theme"), tuple(_option("theme", *option) for option in THEMES.items())),
        Menu(
            "language",
            later("Language / 语言"),
            tuple(_option("language", *option) for option in ({SYSTEM: THEMES[SYSTEM]} | LANGUAGES).items()),
        ),
        Command(
            "reset-layout",
            later("Reset layout"),
            later("Put the panels back as they were at first"),
            lambda w: w.reset_layout(),
        ),
    ),
)
