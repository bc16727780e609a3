"""Saving and copying plots, at the size and in the style last chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kmeans_gui.actions.pages import CENTRE_PAGES
from kmeans_gui.actions.spec import Command, Context, Menu, has_rows
from kmeans_gui.panels.layout.centre import CANVAS
from kmeans_gui.ui.figure import Figure, HasFigure
from kmeans_gui.ui.translation import tr, tr_noop
lazy from kmeans_gui.dialogs.figure import FigureDialog, remembered_style
lazy from kmeans_gui.export.figure import SUFFIXES, figure_bytes, figure_image, png_bytes, write_bytes

PLOTS = {
    CANVAS: (tr_noop("Save the canvas…"), tr_noop("Copy the canvas")),
    "history": (tr_noop("Save the history plot…"), tr_noop("Copy the history plot")),
    "elbow": (tr_noop("Save the elbow plot…"), tr_noop("Copy the elbow plot")),
    "silhouette": (tr_noop("Save the silhouette plot…"), tr_noop("Copy the silhouette plot")),
}
PAGES = {page.name: page for page in CENTRE_PAGES if page.has_figure}


def _figure(w: Context, name: str) -> Figure | None:
    view = w.canvas if name == CANVAS else w.plots[name] if name in w.plots else w.page(name)
    assert isinstance(view, HasFigure)
    if (figure := view.figure()) is None:
        w.bench.notify(tr("This page has no plot to save yet."))
    return figure


def _is_drawn(name: str, w: Context) -> object:
    if name in PAGES:
        return PAGES[name].applies(w)
    return has_rows(w) if name == CANVAS else w.plots[name].figure()


def _save(name: str, w: Context) -> None:
    w.bench.playback.pause()
    if (figure := _figure(w, name)) is None:
        return
    dialog = FigureDialog(figure, w.window())
    accepted, copied, style = dialog.exec(), dialog.copied, dialog.figure_style
    dialog.deleteLater()

    def writer(path: Path) -> Callable[[], None]:
        suffix = path.suffix.lower()
        if figure.snapshot:
            return lambda: write_bytes(path, figure_bytes(figure, suffix, style))
        if suffix == ".png":
            image = figure_image(figure, style)
            return lambda: write_bytes(path, png_bytes(image))
        return partial(write_bytes, path, figure_bytes(figure, suffix, style))

    if accepted and copied:
        _copy(name, w)
    elif accepted:
        kinds = {suffix: suffix[1:].upper() for suffix in SUFFIXES}
        w.files.export(tr("Save plot"), f"{w.files.stem}-{name}", kinds, writer)


def _copy(name: str, w: Context) -> None:
    if (figure := _figure(w, name)) is not None:
        QApplication.clipboard().setImage(figure_image(figure, remembered_style()))
        w.bench.notify(tr("Copied the plot."))


def _commands(
    verb: str, texts: dict[str, str], tip: str, run: Callable[[str, Context], None]
) -> tuple[Command | None, ...]:
    def command(name: str, text: str) -> Command:
        return Command(
            f"{verb}-{name}", text, tip, partial(run, name), icon="export", enabled=partial(_is_drawn, name)
        )

    return (
        *map(command, texts, texts.values(), strict=True),
        None,
        *(command(name, page.title) for name, page in PAGES.items()),
    )


MENUS = (
    Menu(
        "save-plot",
        tr_noop("Save a plot"),
        _commands(
            "save",
            {name: texts[0] for name, texts in PLOTS.items()},
            tr_noop("Save or copy this plot at a size of your choice"),
            _save,
        ),
    ),
    Menu(
        "copy-plot",
        tr_noop("Copy a plot"),
        _commands(
            "copy",
            {name: texts[1] for name, texts in PLOTS.items()},
            tr_noop("As a picture, to paste elsewhere"),
            _copy,
        ),
    ),
)
