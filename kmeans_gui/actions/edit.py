"""The Edit menu."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kmeans_gui.actions.draw import can_draw, drawing_tip
from kmeans_gui.actions.spec import Command, Menu, has_rows
from kmeans_gui.canvas.tools import selection_options as chosen
from kmeans_gui.canvas.view import Canvas
from kmeans_gui.ui.translation import tr, tr_noop
lazy from kmeans_gui.workspace import Workspace


def _of_selection(
    name: str, texts: tuple[str, str], act: Callable[[Canvas], None], key: str, draws: bool = False
) -> Command:
    text, tip = texts
    return Command(
        name,
        text,
        partial(drawing_tip, tip) if draws else tip,
        lambda w: act(w.canvas),
        (key,),
        enabled=lambda w: len(w.bench.selection) and (can_draw(w) or not draws),
    )


def _copy(canvas: Canvas, cut: bool = False) -> None:
    canvas.bench.editing.copy(cut)


def _select_all(w: Workspace) -> None:
    w.bench.selection.select_rows(np.arange(len(w.bench.document.dataset)))


def _invert(w: Workspace) -> None:
    selection = w.bench.selection
    selection.select_rows(np.delete(np.arange(len(w.bench.document.dataset)), selection.rows))


MENU = Menu(
    "edit-menu",
    tr_noop("&Edit"),
    (
        Command(
            "undo",
            lambda w: (
                tr("Undo: {what}", what=text) if (text := w.bench.document.history.undoText()) else tr("Undo")
            ),
            tr_noop("Undo the last change"),
            lambda w: w.bench.document.undo(),
            ("Ctrl+Z",),
            "undo",
            lambda w: w.bench.document.history.canUndo() or w.bench.document.drafting,
        ),
        Command(
            "redo",
            lambda w: (
                tr("Redo: {what}", what=text) if (text := w.bench.document.history.redoText()) else tr("Redo")
            ),
            tr_noop("Redo the change that was undone"),
            lambda w: w.bench.document.redo(),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            "redo",
            lambda w: w.bench.document.history.canRedo(),
        ),
        None,
        _of_selection(
            "cut",
            (tr_noop("Cut"), tr_noop("Copy the selected rows and remove them")),
            partial(_copy, cut=True),
            "Ctrl+X",
        ),
        _of_selection("copy", (tr_noop("Copy"), tr_noop("Copy the selected rows as cells")), _copy, "Ctrl+C"),
        Command(
            "paste",
            tr_noop("Paste"),
            tr_noop("Add copied points, or cells from a spreadsheet"),
            lambda w: w.bench.editing.paste(w.files.open_text),
            ("Ctrl+V",),
        ),
        _of_selection("duplicate", chosen.DUPLICATE_TEXTS, chosen.duplicate, "Ctrl+D", draws=True),
        _of_selection("delete", chosen.DELETE_TEXTS, chosen.delete, "Del"),
        None,
        Command(
            "select-all",
            tr_noop("Select all"),
            tr_noop("Select every row"),
            _select_all,
            ("Ctrl+A",),
            enabled=has_rows,
        ),
        Command(
            "invert-selection",
            tr_noop("Invert the selection"),
            tr_noop("Select the other rows instead"),
            _invert,
            ("Ctrl+Shift+A",),
            enabled=has_rows,
        ),
        None,
        _of_selection(
            "transform",
            (tr_noop("Move, scale or rotate…"), tr_noop("Change the selected points by exact amounts")),
            chosen.transform,
            "T",
            draws=True,
        ),
        _of_selection("jitter", chosen.JITTER_TEXTS, chosen.jitter, "Shift+J", draws=True),
        _of_selection("set-class", chosen.CLASS_TEXTS, chosen.set_class, "Shift+X"),
    ),
)
