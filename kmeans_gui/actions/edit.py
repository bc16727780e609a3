"""The Edit menu."""

from kmeans_gui.actions.spec import Command, Menu
from kmeans_gui.i18n import later, tr

MENU = Menu(
    "edit-menu",
    later("&Edit"),
    (
        Command(
            "undo",
            lambda w: (
                tr("Undo: {what}", what=text) if (text := w.bench.document.history.undoText()) else tr("Undo")
            ),
            later("Undo the last change"),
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
            later("Redo the change that was undone"),
            lambda w: w.bench.document.redo(),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            "redo",
            lambda w: w.bench.document.history.canRedo(),
        ),
    ),
)
