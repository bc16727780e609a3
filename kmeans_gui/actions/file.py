"""The File menu."""

from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from kmeans_gui.actions import exports, learn
from kmeans_gui.actions.spec import Command, Context, Menu, has_rows
from kmeans_gui.ui import preferences
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import menu_text, plain_tip


def _fill_recent(w: Context, menu: QMenu) -> None:
    for path in preferences.recent_files():
        action = menu.addAction(menu_text(path.name), partial(w.bench.storage.open_path, path))
        action.setToolTip(plain_tip(str(path)))
    if menu.isEmpty():
        menu.addAction(tr("No files yet")).setEnabled(False)


MENU = Menu(
    "file-menu",
    tr_noop("&File"),
    (
        Command(
            "new", tr_noop("New"), tr_noop("Start with a blank canvas"), lambda w: w.files.new(), ("Ctrl+N",)
        ),
        Command(
            "new-window",
            tr_noop("New window"),
            tr_noop("Open a second window"),
            lambda w: w.open_window(),
            ("Ctrl+Shift+N",),
        ),
        Command(
            "open",
            tr_noop("Open…"),
            tr_noop("Open a table, a project or a lesson"),
            lambda w: w.files.open(),
            ("Ctrl+O",),
            "open",
        ),
        Menu("recent", tr_noop("Open recent"), fill=_fill_recent),
        *learn.SAMPLES,
        Command(
            "paste-table",
            tr_noop("New from clipboard"),
            tr_noop("Open cells copied from a spreadsheet"),
            lambda w: w.files.open_text(QApplication.clipboard().text()),
            ("Ctrl+Shift+V",),
        ),
        Command(
            "preview",
            tr_noop("Columns and reading…"),
            tr_noop("See and change how the table is read"),
            lambda w: w.files.preview(),
            ("Ctrl+I",),
        ),
        None,
        Command(
            "save",
            tr_noop("Save project"),
            tr_noop("Save the data, settings, result and names"),
            lambda w: w.files.save(),
            ("Ctrl+S",),
            "save",
        ),
        Command(
            "save-as",
            tr_noop("Save project as…"),
            tr_noop("Save the project under another name"),
            lambda w: w.files.save(ask_name=True),
            ("Ctrl+Shift+S",),
        ),
        Command(
            "save-points",
            tr_noop("Save points as…"),
            tr_noop("Save just the data, as TSV, CSV or Excel"),
            exports.save_points,
            ("Ctrl+Shift+E",),
            enabled=has_rows,
        ),
        exports.MENU,
        None,
        Command(
            "close",
            tr_noop("Close window"),
            tr_noop("Close this window"),
            lambda w: w.window().close(),
            ("Ctrl+W",),
        ),
        Command(
            "quit",
            tr_noop("Quit"),
            tr_noop("Close every window"),
            lambda _: QApplication.closeAllWindows(),
            ("Ctrl+Q",),
        ),
    ),
    commits=True,
)
