"""The File menu."""

from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from kmeans_gui.actions import learn, run_exports
from kmeans_gui.actions.spec import Command, Menu, has_result, has_rows
from kmeans_gui.export import exporting
from kmeans_gui.ui import preferences
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import menu_text, plain_tip
lazy from kmeans_gui.workspace import Workspace

PLOTS = {
    "canvas": (tr_noop("Save the canvas…"), tr_noop("Copy the canvas")),
    "history": (tr_noop("Save the history plot…"), tr_noop("Copy the history plot")),
    "elbow": (tr_noop("Save the elbow plot…"), tr_noop("Copy the elbow plot")),
    "silhouette": (tr_noop("Save the silhouette plot…"), tr_noop("Copy the silhouette plot")),
}


def _fill_recent(w: Workspace, menu: QMenu) -> None:
    for path in preferences.recent_files():
        action = menu.addAction(menu_text(path.name), partial(w.bench.storage.open_path, path))
        action.setToolTip(plain_tip(str(path)))
    if menu.isEmpty():
        menu.addAction(tr("No files yet")).setEnabled(False)


def _has_sweep(w: Workspace) -> bool:
    sweeping = w.bench.sweeping
    return sweeping.sweep is not None and sweeping.current and not sweeping.working


def _is_drawn(name: str, w: Workspace) -> bool:
    return (
        has_rows(w)
        if name == "canvas"
        else not (getattr(w, name).plot.message or getattr(w, name).plot.dimmed)
    )


EXPORT = Menu(
    "export",
    tr_noop("Export"),
    (
        Command(
            "export-rows",
            tr_noop("Rows with their clusters…"),
            tr_noop("The original rows, plus cluster, name, squared error and silhouette"),
            exporting.export_rows,
            ("Ctrl+E",),
            enabled=has_result,
        ),
        Command(
            "export-centroids",
            tr_noop("Centroids…"),
            tr_noop("One row per cluster, in the data's own units"),
            exporting.export_centroids,
            enabled=has_result,
        ),
        Command(
            "export-sweep",
            tr_noop("Scores for each k…"),
            tr_noop("The elbow panel's figures as a table"),
            exporting.export_sweep,
            enabled=_has_sweep,
        ),
        *run_exports.COMMANDS,
        None,
        *(
            Command(
                f"save-{name}",
                texts[0],
                tr_noop("As PNG, SVG or PDF"),
                partial(exporting.save_plot, name=name),
                enabled=partial(_is_drawn, name),
            )
            for name, texts in PLOTS.items()
        ),
        None,
        *(
            Command(
                f"copy-{name}",
                texts[1],
                tr_noop("As a picture, to paste elsewhere"),
                partial(exporting.copy_plot, name=name),
                enabled=partial(_is_drawn, name),
            )
            for name, texts in PLOTS.items()
        ),
        None,
        Command(
            "copy-command",
            tr_noop("Copy as command"),
            tr_noop("The command line that reproduces this result"),
            exporting.copy_command,
            ("Ctrl+Shift+C",),
            enabled=has_rows,
        ),
    ),
    icon="export",
)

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
            lambda w: w.main_window.open_another(),
            ("Ctrl+Shift+N",),
        ),
        Command(
            "open",
            tr_noop("Open…"),
            tr_noop("Open a table or a project"),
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
            exporting.save_points,
            ("Ctrl+Shift+E",),
            enabled=has_rows,
        ),
        EXPORT,
        None,
        Command(
            "close",
            tr_noop("Close window"),
            tr_noop("Close this window"),
            lambda w: w.main_window.close(),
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
)
