"""The Edit menu."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtWidgets import QTextEdit

from kmeans_gui.actions import prepare
from kmeans_gui.actions.draw import can_draw, drawing_tip
from kmeans_gui.actions.spec import Command, Context, Menu, has_rows
from kmeans_gui.canvas.tools.selecting.handles import pair, pixel_lengths
from kmeans_gui.dialogs.selection import ask_class, ask_motion, ask_thin
from kmeans_gui.ui.table_copy import copier_of
from kmeans_gui.ui.translation import tr, tr_noop

DUPLICATE_OFFSET, JITTER = 16, 4  # pixels


def _of_selection(
    name: str, text: str, tip: str, run: Callable[[Context], object], *keys: str, draws: bool = False
) -> Command:
    def enabled(w: Context) -> bool:
        return len(w.bench.selection) > 0 and (can_draw(w) or not draws)

    return Command(name, text, partial(drawing_tip, tip) if draws else tip, run, keys, enabled=enabled)


def _copy(w: Context) -> None:
    focus = w.window().focusWidget()
    if isinstance(focus, QTextEdit) and focus.textCursor().hasSelection():
        focus.copy()  # read-only text leaves the key to the window
    else:
        (copier_of(focus) or w.bench.editing).copy()


def _duplicate(w: Context) -> None:
    across, up = pixel_lengths(w.canvas.port, DUPLICATE_OFFSET)
    w.bench.editing.duplicate((across, -up))


def _select_all(w: Context) -> None:
    w.bench.selection.select_rows(np.arange(len(w.bench.document.dataset)))


def _invert(w: Context) -> None:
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
            tr_noop("Cut"),
            tr_noop("Copy the selected rows and remove them"),
            lambda w: w.bench.editing.copy(cut=True),
            "Ctrl+X",
        ),
        Command(
            "copy",
            tr_noop("Copy"),
            tr_noop("Copy the table that has the focus, or the selected rows, as cells"),
            _copy,
            ("Ctrl+C",),
            enabled=lambda w: len(w.bench.selection) or copier_of(w.window().focusWidget()),
        ),
        Command(
            "paste",
            tr_noop("Paste"),
            tr_noop("Add copied points, or cells from a spreadsheet"),
            lambda w: w.bench.editing.paste(w.files.open_text),
            ("Ctrl+V",),
        ),
        _of_selection(
            "duplicate",
            tr_noop("Duplicate"),
            tr_noop("Add a copy of the selected points beside them"),
            _duplicate,
            "Ctrl+D",
            draws=True,
        ),
        _of_selection(
            "delete",
            tr_noop("Delete"),
            tr_noop("Remove the selected rows"),
            lambda w: w.bench.editing.delete(),
            "Del",
            "Backspace",  # which is what a Mac's delete key sends
        ),
        None,
        *prepare.COMMANDS,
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
            tr_noop("Move, scale or rotate…"),
            tr_noop("Change the selected points by exact amounts"),
            lambda w: ask_motion(w.bench, pair(np.abs(w.canvas.port.pixel_size)), w.window()),
            "T",
            draws=True,
        ),
        _of_selection(
            "jitter",
            tr_noop("Jitter"),
            tr_noop("Shake each selected point a little"),
            lambda w: w.bench.editing.jitter(pixel_lengths(w.canvas.port, JITTER)),
            "Shift+J",
            draws=True,
        ),
        _of_selection(
            "thin",
            tr_noop("Thin out…"),
            tr_noop("Keep only so many of the selected points"),
            lambda w: ask_thin(w.bench, w.window()),
            "Shift+D",
        ),
        _of_selection(
            "set-class",
            tr_noop("Set class…"),
            tr_noop("Give the selected points a class"),
            lambda w: ask_class(w.bench, w.window()),
            "Shift+X",
        ),
    ),
)
