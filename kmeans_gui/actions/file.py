"""The File menu."""

from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from kmeans_gui import preferences
from kmeans_gui.actions import learn, run_exports
from kmeans_gui.actions.spec import Command, Menu, has_result, has_rows
from kmeans_gui.export import exporting
from kmeans_gui.i18n import later, tr
from kmeans_gui.widgets import menu_text, plain_tip
lazy from kmeans_gui.workspace import Workspace

PLOTS = {
    "canvas": (later("Save the canvas…"), later("Copy the canvas")),
    "history": (later("Save the history plot…"), later("Copy the history plot")),
    "elbow": (later("Save the elbow plot…"), later("Copy the elbow plot")),
    "silhouette": (later("Save the silhouette plot…"), later("Copy the silhouette plot")),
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
    later("Export"),
    (
        Command(
            "export-rows",
            later("Rows with their clusters…"),
            later("The original rows, plus cluster, name, squared error and silhouette"),
            exporting.export_rows,
            ("Ctrl+E",),
            enabled=has_result,
        ),
        Command(
            "export-centroids",
            later("Centroids…"),
            later("One row per cluster, in the data's own units"),
            exporting.export_centroids,
            enabled=has_result,
        ),
        Command(
            "export-sweep",
            later("Scores for each k…"),
            later("The elbow panel's figures as a table"),
            exporting.export_sweep,
            enabled=_has_sweep,
        ),
        *run_exports.COMMANDS,
        None,
        *(
            Command(
                f"save-{name}",
                texts[0],
                later("As PNG, SVG or PDF"),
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
                later("As a picture, to paste elsewhere"),
                partial(exporting.copy_plot, name=name),
                enabled=partial(_is_drawn, name),
            )
            for name, texts in PLOTS.items()
        ),
        None,
        Command(
            "copy-command",
            later("Copy as command"),
            later("The command line that reproduces this result"),
            exporting.copy_command,
            ("Ctrl+Shift+C",),
            enabled=has_rows,
        ),
    ),
    icon="export",
)

MENU = Menu(
    "file-menu",
    later("&File"),
    (
        Command(
            "new", later("New"), later("Start with a blank canvas"), lambda w: w.filing.new(), ("Ctrl+N",)
        ),
        Command(
            "new-window",
            later("New window"),
            later("Open a second window"),
            lambda w: w.main_window.open_another(),
            ("Ctrl+Shift+N",),
        ),
        Command(
            "open",
            later("Open…"),
            later("Open a table or a project"),
            lambda w: w.filing.open(),
            ("Ctrl+O",),
            "open",
        ),
        Menu("recent", later("Open recent"), fill=_fill_recent),
        *learn.SAMPLES,
        Command(
            "paste-table",
            later("New from clipboard"),
            later("Open cells copied from a spreadsheet"),
            lambda w: w.filing.open_text(QApplication.clipboard().text()),
            ("Ctrl+Shift+V",),
        ),
        Command(
            "preview",
            later("Columns and reading…"),
            later("See and change how the table is read"),
            lambda w: w.filing.preview(),
            ("Ctrl+I",),
        ),
        None,
        Command(
            "save",
            later("Save project"),
            later("Save the data, settings, result and names"),
            lambda w: w.filing.save(),
            ("Ctrl+S",),
            "save",
        ),
        Command(
            "save-as",
            later("Save project as…"),
            later("Save the project under another name"),
            lambda w: w.filing.save(ask_name=True),
            ("Ctrl+Shift+S",),
        ),
        Command(
            "save-points",
            later("Save points as…"),
            later("Save just the data, as TSV, CSV or Excel"),
            exporting.save_points,
            ("Ctrl+Shift+E",),
            enabled=has_rows,
        ),
        EXPORT,
        None,
        Command(
            "close",
            later("Close window"),
            later("Close this window"),
            lambda w: w.main_window.close(),
            ("Ctrl+W",),
        ),
        Command(
            "quit",
            later("Quit"),
            later("Close every window"),
            lambda _: QApplication.closeAllWindows(),
            ("Ctrl+Q",),
        ),
    ),
)
