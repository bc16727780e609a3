"""The View menu."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from core.data.row_names import name_column
from kmeans_gui.actions.pages import CENTRE_PAGES, SIDE_PAGES, Page
from kmeans_gui.actions.spec import Command, Context, Menu, Test
from kmeans_gui.panels.layout.centre import CANVAS
from kmeans_gui.ui import preferences
from kmeans_gui.ui.appearance import LANGUAGES, SYSTEM, appearance
from kmeans_gui.ui.translation import tr_noop


def _switch(field: str, text: str, tip: str, key: str = "", enabled: Test | None = None) -> Command:
    def is_on(w: Context) -> bool:
        return bool(getattr(w.bench.display.view, field))

    def toggle(w: Context) -> None:
        refit = {"box": None} if field == "equal_scale" else {}
        w.bench.display.set(**{field: not is_on(w)}, **refit)

    return Command(field, text, tip, toggle, (key,) if key else (), enabled=enabled, checked=is_on)


def _shows_names(w: Context) -> bool:
    return w.bench.display.view.shows_names(w.bench.document.dataset)


def _page(page: Page) -> Command:
    return Command(
        f"page-{page.name}",
        page.title,
        page.tip,
        lambda w: w.panes.toggle_page(page.name),
        (page.key,) if page.key else (),
        page.icon,
        page.applies,
        lambda w: w.panes.shows(page.name),
    )


def _in_centre(name: str, text: str) -> Command:
    return Command(
        f"centre-{name}",
        text,
        tr_noop("Show it large in the centre, or put it back. A double click on its title does the same."),
        lambda w: w.panes.toggle_in_centre(name),
        checked=lambda w: w.panes.centre.current_name == name,
    )


def _column(name: str, text: str, tip: str, key: str, part: Callable[[Context], QWidget]) -> Command:
    def hidden(w: Context) -> bool:
        return part(w).isHidden()

    return Command(
        name,
        text,
        tip,
        lambda w: part(w).setVisible(hidden(w)),
        (key,),
        "sidebar",
        checked=lambda w: not hidden(w),
    )


def _reset_layout(w: Context) -> None:
    preferences.forget("layout")
    w.panes.restore()


def _option(what: str, choice: str, text: str) -> Command:
    return Command(
        f"{what}-{choice}",
        text,
        text,
        lambda _: appearance().choose(what, choice),
        checked=lambda _: appearance().choice(what) == choice,
    )


THEMES = {SYSTEM: tr_noop("Follow the system"), "light": tr_noop("Light"), "dark": tr_noop("Dark")}

MENU = Menu(
    "view-menu",
    tr_noop("&View"),
    (
        Command(
            "fit",
            tr_noop("Fit to data"),
            tr_noop("Bring all points into view"),
            lambda w: w.bench.display.set(box=None),
            ("F", "Ctrl+0"),
            "fit",
        ),
        Command(
            "zoom-in",
            tr_noop("Zoom in"),
            tr_noop("Look closer"),
            lambda w: w.canvas.zoom(0.8),
            ("Ctrl++", "Ctrl+="),
        ),
        Command(
            "zoom-out", tr_noop("Zoom out"), tr_noop("See more"), lambda w: w.canvas.zoom(1.25), ("Ctrl+-",)
        ),
        _switch("equal_scale", tr_noop("Equal scale on both axes"), tr_noop("Makes distances look true")),
        None,
        _switch("regions", tr_noop("Regions"), tr_noop("Tint the area nearest to each centroid"), "Shift+R"),
        _switch(
            "trails", tr_noop("Centroid trails"), tr_noop("Show where the centroids have been"), "Shift+T"
        ),
        _switch(
            "links", tr_noop("Lines to centroids"), tr_noop("Join each point to its centroid"), "Shift+L"
        ),
        Command(
            "point-names",
            tr_noop("Point names"),
            tr_noop("Label the points with their rows' names, as far as there is room"),
            lambda w: w.bench.display.set(point_names="off" if _shows_names(w) else "on"),
            ("Shift+M",),
            enabled=lambda w: name_column(w.bench.document.dataset) is not None,
            checked=_shows_names,
        ),
        _switch(
            "row_numbers",
            tr_noop("Row numbers"),
            tr_noop("Number the points, as far as there is room"),
            "Shift+N",
        ),
        _switch(
            "hulls", tr_noop("Cluster hulls"), tr_noop("Draw a convex outline around each cluster"), "Shift+H"
        ),
        _switch("legend", tr_noop("Legend"), tr_noop("List the clusters with their colours and sizes")),
        _switch(
            "loadings",
            tr_noop("Loading arrows"),
            tr_noop("Show which way each feature grows among the principal components"),
            "Shift+W",
            lambda w: not w.canvas.plane.columns,
        ),
        _switch(
            "colour_by_class",
            tr_noop("Colour by class"),
            tr_noop("Colour the points by their known class"),
            "Shift+C",
            lambda w: w.bench.document.dataset.class_column is not None,
        ),
        None,
        Menu(
            "pages",
            tr_noop("Pages"),
            (
                Command(
                    "focus-canvas",
                    tr_noop("Canvas"),
                    tr_noop("Give the canvas the keyboard"),
                    lambda w: w.page(CANVAS).setFocus(),
                    ("F6",),
                ),
                *map(_page, CENTRE_PAGES),
                None,
                *map(_page, SIDE_PAGES),
                None,
                Command(
                    "next-page",
                    tr_noop("Next tab"),
                    tr_noop("Go to the centre's next tab"),
                    lambda w: w.panes.centre.turn_by(1),
                    ("Ctrl+PgDown", "Ctrl+Tab"),
                ),
                Command(
                    "previous-page",
                    tr_noop("Previous tab"),
                    tr_noop("Go to the centre's previous tab"),
                    lambda w: w.panes.centre.turn_by(-1),
                    ("Ctrl+PgUp", "Ctrl+Shift+Tab"),
                ),
            ),
        ),
        Menu(
            "fill-centre",
            tr_noop("Fill the centre"),
            (
                _in_centre("history", tr_noop("Enlarge the history plot")),
                _in_centre("elbow", tr_noop("Enlarge the elbow plot")),
                _in_centre("silhouette", tr_noop("Enlarge the silhouette plot")),
                None,
                *(_in_centre(page.name, page.title) for page in SIDE_PAGES),
            ),
        ),
        Command(
            "share-centre",
            tr_noop("Canvas and page together"),
            tr_noop("Show the canvas with this page, or let the page fill the centre"),
            lambda w: w.panes.centre.toggle_sharing(),
            ("F7",),
            "share",
            lambda w: w.panes.centre.current_name != CANVAS,
            lambda w: w.panes.centre.sharing,
        ),
        _column(
            "side-tabs",
            tr_noop("Settings and side tabs"),
            tr_noop("Show or hide the left column"),
            "F8",
            lambda w: w.panes.left,
        ),
        _column(
            "side-plots",
            tr_noop("Side plots"),
            tr_noop("Show or hide the side plots"),
            "F9",
            lambda w: w.panes.side_plots,
        ),
        None,
        Command(
            "present",
            tr_noop("Presentation"),
            tr_noop("Full screen, with large text and marks"),
            lambda _: appearance().present(not appearance().presenting),
            ("F11", QKeySequence.StandardKey.FullScreen),
            checked=lambda _: appearance().presenting,
        ),
        Menu("theme", tr_noop("Theme"), tuple(_option("theme", *option) for option in THEMES.items())),
        Menu(
            "language",
            tr_noop("Language / 语言"),
            tuple(_option("language", *option) for option in ({SYSTEM: THEMES[SYSTEM]} | LANGUAGES).items()),
        ),
        Command(
            "reset-layout",
            tr_noop("Reset layout"),
            tr_noop("Put the panels back as they were at first"),
            _reset_layout,
        ),
    ),
)
