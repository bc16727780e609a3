"""The window: it owns the model, and rebuilds its views when the theme or language changes."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from kmeans_gui.actions.pages import CENTRE_PAGES, SIDE_PAGES
from kmeans_gui.dialogs.file_controller import RETRY, FileController
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import preferences, theme
from kmeans_gui.ui.appearance import appearance
from kmeans_gui.ui.editors import commit_editor
from kmeans_gui.ui.translation import tr
from kmeans_gui.workspace import Workspace
lazy from kmeans_gui.actions.own_lessons import open_lesson

FIRST_SIZE = QSize(1280, 780)
FRAME = QSize(0, 32)  # about the title bar's size, which is not known before the window shows

_open_windows: set[MainWindow] = set()  # Python would otherwise collect them


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.setWindowIcon(theme.icon("app"))
        self.bench = Workbench(self)
        self.files = FileController(self.bench, self)
        self._may_close = self._presenting = False
        appearance().changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self.bench.document.changed.connect(self._show_title)
        self.bench.document.saved_changed.connect(self._show_title)
        self.bench.storage.lesson_wanted.connect(self._open_lesson)
        self.bench.lesson_controller.changed.connect(self._show_lesson)
        if not self.restoreGeometry(preferences.blob("window/geometry")):
            room = self.screen().availableSize()
            self.resize(FIRST_SIZE.boundedTo(room - FRAME))
            if self.size() != FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._build()
        _open_windows.add(self)

    def open_another(self) -> MainWindow:
        window = MainWindow()
        window.move(self.x() + 32, self.y() + 32)
        window.show()
        return window

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self.bench.storage.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.files.when_safe(self.close_without_asking)
        event.setAccepted(self._may_close)
        if self._may_close:
            self.workspace.panes.save()
            if not self._presenting:
                preferences.remember("window/geometry", self.saveGeometry())
            self.bench.close()
            _open_windows.discard(self)

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()  # ignored inside closeEvent; after a save it is the one that counts

    def _build(self) -> None:
        self.workspace = Workspace(self.bench, self.files, self.open_another)
        self.setCentralWidget(self.workspace)
        self.menuBar().clear()
        for menu in self.workspace.menus:
            self.menuBar().addMenu(menu)
        self.workspace.show()
        self.workspace.panes.take_focus()
        self._show_title()
        if self._presenting != appearance().presenting:
            self._presenting = not self._presenting
            self.menuBar().setVisible(not self._presenting)
            full, state = Qt.WindowState.WindowFullScreen, self.windowState()
            self.setWindowState(state | full if self._presenting else state & ~full)
            if self._presenting:
                self.bench.notify(tr("Space runs, the arrow keys step, [ and ] change k, and Esc leaves."))

    def _rebuild(self) -> None:
        if self.files.waiting:
            QTimer.singleShot(RETRY, self, self._rebuild)
        elif not self._may_close:
            commit_editor(self)
            self.bench.document.interrupted.emit()
            self.workspace.panes.save()
            self._build()

    def _open_lesson(self, path: Path) -> None:
        open_lesson(self.workspace, path, [page.name for page in (*SIDE_PAGES, *CENTRE_PAGES)])

    def _show_lesson(self) -> None:
        """A lesson that came from a file may find its tab shut."""
        place, panes = self.bench.lesson_controller.place, self.workspace.panes
        if place is not None and place.lesson.path and not place.index and not panes.shows("lesson"):
            panes.show_page("lesson")
            panes.show_beside_canvas(place.passage.scene.drawer)

    def _show_title(self) -> None:
        document = self.bench.document
        title = (document.title or tr("Untitled")).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title}[*] – kmeans-gui")
        self.setWindowModified(document.modified)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
