"""A real window, and a user who drives it with mouse and key events."""

import gc

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QSettings, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from kmeans_gui import app
from kmeans_gui.main_window import MainWindow
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files import recovery
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.ui.appearance import appearance

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE = 60_000


class User:
    """Places on the canvas are (x, y) in the plane's units."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.bench = qtbot, window, window.bench

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def canvas(self):
        return self.workspace.canvas

    @property
    def values(self):
        return self.bench.document.state.matrix.values

    @property
    def narration(self):
        return self.workspace.transport.narration.text()

    @property
    def notice(self):
        notices = self.workspace.notices
        return notices.text.text() if notices.isVisible() else ""

    def spot(self, place, plot=None):
        plot = plot or self.canvas
        x, y = plot.port.to_pixels(np.array([place], dtype=float))[0]
        return (QPointF(x, y) + plot.view_box.scenePos()).toPoint()

    def click(self, place, button=LEFT, keys=NO_KEYS, plot=None):
        QTest.mouseClick((plot or self.canvas).viewport(), button, keys, self.spot(place, plot))

    def press(self, place, keys=NO_KEYS):
        QTest.mousePress(self.canvas.viewport(), LEFT, keys, self.spot(place))

    def move(self, place):
        QTest.mouseMove(self.canvas.viewport(), self.spot(place))

    def release(self, place, keys=NO_KEYS):
        QTest.mouseRelease(self.canvas.viewport(), LEFT, keys, self.spot(place))

    def drag(self, *places, keys=NO_KEYS):
        spots, viewport = [self.spot(place) for place in places], self.canvas.viewport()
        QTest.mousePress(viewport, LEFT, keys, spots[0])
        for spot in spots[1:]:
            QTest.mouseMove(viewport, spot)
        QTest.mouseRelease(viewport, LEFT, keys, spots[-1])

    def push(self, button):
        QTest.mouseClick(button, LEFT, NO_KEYS, QPoint(8, button.height() // 2))

    def keys(self, *sequences):
        """Type on the canvas, as in keys("Ctrl+Z", "Space")."""
        self.activate()
        self.canvas.setFocus()
        for sequence in sequences:
            self.workspace.board.refresh()
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(self.canvas, combination.key(), combination.keyboardModifiers())

    def activate(self):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow)

    def type_into(self, field, text):
        field.setFocus()
        field.selectAll()
        for letter in text:  # QTest.keyClicks aborts on anything but ASCII
            QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEYS, letter))
        QTest.keyClick(field, Qt.Key.Key_Return)

    def pick(self, box, value):
        """Choose a combo box's entry by its data, with the arrow keys' signals."""
        index = box.findData(value)
        assert index >= 0
        box.setCurrentIndex(index)
        box.activated.emit(index)

    def command(self, name):
        self.workspace.board.refresh()
        assert self.workspace.commands[name].isEnabled(), name
        self.workspace.commands[name].trigger()

    def answer(self, *answers):
        """Deal with the modal dialogs to come: a path, a button's text, or a function of the dialog."""
        waiting = list(answers)
        timer = QTimer(self.window, interval=5)

        def respond():
            dialog = QApplication.activeModalWidget()
            if dialog is None:
                return
            answer = waiting.pop(0)
            if not waiting:
                timer.stop()
                timer.deleteLater()
            if callable(answer):
                answer(dialog)
            elif isinstance(dialog, QFileDialog):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
                QTimer.singleShot(0, dialog, dialog.accept)
            else:
                assert isinstance(dialog, QMessageBox)
                next(button for button in dialog.buttons() if button.text() == answer).click()

        timer.timeout.connect(respond)
        timer.start()
        return waiting

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self, sweep=False):
        """Wait for the work in hand. The sweep takes longest, so it is waited for only on request."""
        bench = self.bench

        def idle():
            job_runners = [jobs for jobs in bench.job_runners if jobs is not bench.sweeping.jobs]
            busy = bench.playback.playing or any(jobs.busy for jobs in job_runners)
            return not busy and not (sweep and bench.sweeping.working)

        self.wait(idle)

    def load(self, points):
        """Begin with these points, as if they had been drawn and saved."""
        points = np.asarray(points, dtype=float)
        names = ("x", "y") if points.shape[1] == 2 else tuple(f"x{at + 1}" for at in range(points.shape[1]))
        self.bench.open(LoadedDocument(State.of(ClusteringSpec.of(Dataset.from_points(points, names)))))

    def open(self, path):
        self.bench.storage.open_path(path)
        self.settle()

    def run(self, k=None):
        """Run to the result."""
        if k is not None:
            self.type_into(self.workspace.setup.k, str(k))
        self.command("last")
        self.settle()
        return self.bench.frame


@pytest.fixture(scope="session")
def application(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    qapp.setQuitOnLastWindowClosed(False)
    yield app.create_application()
    gc.enable()


@pytest.fixture(autouse=True)
def private_settings(tmp_path, monkeypatch, qapp):
    """Tests never touch the user's preferences or recovery files."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr(recovery, "folder", lambda: tmp_path / "recovery")
    monkeypatch.setattr("kmeans_gui.ui.appearance.language_of", lambda _: "en")


@pytest.fixture
def user(qtbot, application):
    """Fails the test if the window leaves a thread or a widget behind."""
    widgets_before = len(QApplication.allWidgets())
    appearance().present(False)
    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1280, 720)
    window.show()
    qtbot.waitExposed(window)
    yield User(qtbot, window)
    for each in QApplication.topLevelWidgets():
        if isinstance(each, MainWindow):
            each.close_without_asking()
            assert not any(jobs.worker.isRunning() for jobs in each.bench.job_runners)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(QApplication.allWidgets()) <= widgets_before


@pytest.fixture
def blobs():
    """Three groups of 30 points, in order, around (2, 2), (8, 3) and (5, 8)."""
    centres = np.repeat([[2, 2], [8, 3], [5, 8]], 30, axis=0)
    return centres + np.random.default_rng(0).normal(0, 0.45, centres.shape)
