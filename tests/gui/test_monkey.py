"""Random use of the real window. MONKEY_ACTIONS and MONKEY_SEED set a longer or different run."""

import gc
import os
import random
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QSlider,
    QSpinBox,
    QTabBar,
    QWidget,
)

from kmeans_gui.dialogs.exercise import ExerciseDialog
from kmeans_gui.dialogs.lesson_page import LessonPageDialog
from kmeans_gui.main_window import MainWindow
from kmeans_gui.ui.appearance import appearance

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "400"))
SEED = int(os.environ.get("MONKEY_SEED", "0"))
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("Space", "Left", "Right", "Up", "Down", "Home", "End", "Escape", "Return")
]
TYPED = ["2", "5", "1.5", "1, 2", "1 2 3", "-1e300", "1e-300", "west", "<b>&", "=1+1", " "]
MOST_GROWTH = 300_000_000  # bytes of resident memory, after the first hundred actions
NOT_FOR_MONKEYS = {"close", "quit", "new-window"}


class Monkey:
    def __init__(self, user, folder):
        self.user, self.folder, self.random = user, folder, random.Random(SEED)
        rng = np.random.default_rng(SEED)
        groups = rng.normal(size=(120, 4)) + rng.integers(3, size=(120, 1)) * 6
        rows = [
            f"{at},{a:.3f},{b * 99:.1f},{'' if at % 17 == 3 else c},{'uvw'[at % 3]}"
            for at, (a, b, c, _) in enumerate(groups)
        ]
        (folder / "wide.csv").write_text("\n".join(["id,a,<b>,c,class", *rows]))
        np.savetxt(folder / "flat.tsv", groups[:, :2], delimiter="\t")
        np.savetxt(folder / "one.tsv", groups[:20, 0])
        np.savetxt(folder / "many.tsv", rng.uniform(size=(3500, 2)), delimiter="\t", fmt="%.4f")
        (folder / "same.tsv").write_text("x\ty\n0\t0\n0\t0\n1.5\t1\n")
        (folder / "bad.csv").write_bytes(b"\0\1\2")
        Image.fromarray(rng.integers(0, 256, (12, 16, 4), np.uint8)).save(folder / "photo.png")
        self.files = [
            *sorted(folder.glob("*.?sv")),
            folder / "photo.png",
            folder / "saved.kmeans",
            folder / "saved.toml",
        ]
        self.answering = QTimer(interval=10)
        self.answering.timeout.connect(self.answer)
        self.answering.start()

    def answer(self):
        if (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            self.random.choice(dialog.buttons()).click()
        elif isinstance(dialog, QPrintDialog):  # never on a real printer
            QTimer.singleShot(0, dialog, dialog.reject)
        elif dialog is not None:
            if isinstance(dialog, ExerciseDialog):
                dialog.count.setValue(2)
            if isinstance(dialog, LessonPageDialog):
                dialog.path = self.folder / "saved.toml"
                dialog.title.setText("A page")
                dialog.text.setPlainText(self.random.choice(["", "{rows}", "{sse}", "{centroid_2} {s}"]))
            if isinstance(dialog, QFileDialog):
                loaded = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen
                path = self.random.choice(self.files) if loaded else self.folder / "saved"
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            QTimer.singleShot(0, dialog, dialog.accept if self.random.random() < 0.7 else dialog.reject)

    def act(self):
        weights = {
            self.gesture: 25, self.command: 25, self.practise: 3,
            self.choose_tool: 6, self.poke: 18, self.key: 8,
            self.undo: 6, self.run: 6, self.pause: 4, self.open: 1.5, self.close_mid_run: 0.25,
            self.prepare: 4, self.type_into_editor: 6,
        }  # fmt: skip
        self.random.choices(list(weights), list(weights.values()))[0]()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def somewhere(self, widget):
        return QPoint(
            self.random.randint(1, max(widget.width(), 1)), self.random.randint(1, max(widget.height(), 1))
        )

    def gesture(self):
        canvas = self.user.canvas
        viewport, spot = canvas.viewport(), self.somewhere(canvas)
        if len(canvas.picture.centroids) and self.random.random() < 0.3:
            spot = self.user.spot(self.random.choice(canvas.picture.centroids))
        button = self.random.choice([LEFT, LEFT, LEFT, RIGHT])
        QTest.mousePress(viewport, button, pos=spot)
        for _ in range(self.random.choice([0, 0, 1, 4])):
            spot += QPoint(self.random.randint(-60, 60), self.random.randint(-60, 60))
            QTest.mouseMove(viewport, spot)
            QApplication.processEvents()
            if self.random.random() < 0.06:
                self.random.choice([self.command, self.undo, self.key])()
                QApplication.processEvents()
                viewport = self.user.canvas.viewport()
            self.check()
        QTest.mouseRelease(viewport, button, pos=spot)

    def practise(self):
        practising = self.user.bench.practising
        if practising.practice is None:
            return self.user.workspace.commands[self.random.choice(["practise", "exercise"])].trigger()
        page = self.user.workspace.page("practice")
        for _ in range(self.random.randrange(8)):
            spot = QPoint(self.random.randrange(300), self.random.randrange(200))
            if not page.plot.isHidden():
                QTest.mouseClick(page.plot.viewport(), Qt.MouseButton.LeftButton, pos=spot)
            self.random.choice([page.check, page.reveal]).click()

    def command(self, prefix=""):
        workspace = self.user.workspace
        workspace.board.refresh()
        usable = [
            action
            for name, action in workspace.commands.items()
            if name.startswith(prefix)
            and action.isEnabled()
            and not action.menu()
            and name not in NOT_FOR_MONKEYS
        ]
        self.random.choice(usable).trigger()

    def choose_tool(self):
        self.command("tool-")

    def poke(self):
        kinds = (QAbstractButton, QAbstractScrollArea, QComboBox, QSpinBox, QSlider, QTabBar)
        widgets = self.user.workspace.findChildren(QWidget)
        widget = self.random.choice(
            [w for w in widgets if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]
        )
        if isinstance(widget, QComboBox):
            widget.setCurrentIndex(index := self.random.randrange(max(widget.count(), 1)))
            widget.activated.emit(index)
        elif isinstance(widget, QSpinBox):
            widget.setValue(self.random.randint(0, 9))
        else:
            target = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
            twice = isinstance(widget, QTabBar) and self.random.random() < 0.3  # moves a page to the centre
            (QTest.mouseDClick if twice else QTest.mouseClick)(target, LEFT, pos=self.somewhere(target))
            if isinstance(widget, QAbstractItemView):
                QTest.keyClick(widget, self.random.choice(KEYS))
                QTest.keyClick(widget, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)

    def prepare(self):
        page = self.user.workspace.page("columns")
        page.refresh()
        if page.list.isVisible():
            spot = QPoint(self.random.choice([15, 90]), self.random.randrange(150))
            QTest.mouseClick(page.list.viewport(), LEFT, pos=spot)
        actions = [*page.transforms.values(), page.only, self.random.choice([*page.roles.values()])]
        self.random.choice(actions).trigger()

    def type_into_editor(self):
        """Then enter it, leave it open, or go straight to a command that must commit it."""
        workspace = self.user.workspace
        if self.random.random() < 0.3:
            workspace.commands["rename-cluster"].trigger()
        elif self.random.random() < 0.4:
            view = workspace.page("table").view
            QApplication.processEvents()
            QTest.mouseDClick(view.viewport(), LEFT, pos=self.somewhere(view.viewport()))
            QTest.keyClick(view, Qt.Key.Key_F2)
        QApplication.processEvents()
        editors = [e for e in self.user.workspace.findChildren(QLineEdit) if e.isVisible() and e.isEnabled()]
        if not editors:
            return
        focused = self.user.window.focusWidget()
        editor = focused if focused in editors else self.random.choice(editors)
        editor.setFocus()
        editor.selectAll()
        QTest.keyClicks(editor, self.random.choice(TYPED))
        ending = self.random.random()
        if ending < 0.3:
            QTest.keyClick(editor, Qt.Key.Key_Return)
        elif ending < 0.7:
            self.user.workspace.commands[self.random.choice(["save", "save", "open", "new"])].trigger()
            views = self.user.workspace.findChildren(QAbstractItemView)
            # An editor that was waiting for its figures may open meanwhile, but with nothing typed in it.
            for view in (each for each in views if each.state() == QAbstractItemView.State.EditingState):
                assert not view.indexWidget(view.currentIndex()).isModified()

    def key(self):
        QTest.keyClick(self.user.canvas, self.random.choice(KEYS))

    def undo(self):
        document = self.user.bench.document
        self.random.choice([document.undo, document.undo, document.redo])()

    def run(self):
        self.user.workspace.commands[self.random.choice(["run", "last", "last", "step"])].trigger()

    def pause(self):
        self.user.qtbot.wait(self.random.choice([5, 30, 150]))

    def open(self):
        self.user.bench.storage.open_path(self.random.choice(self.files))

    def close_mid_run(self):
        self.run()
        old, window = self.user.window, MainWindow()
        old.close_without_asking()
        assert not any(jobs.worker.isRunning() for jobs in old.bench.job_runners)
        window.show()
        self.user.window, self.user.bench = window, window.bench

    def check(self):
        bench, workspace = self.user.bench, self.user.workspace
        state, frame = bench.document.state, bench.frame
        assert workspace.canvas.plane.state is state
        assert workspace.canvas.picture.frame is frame is bench.playback.frame
        assert workspace.setup.k.value() == state.spec.settings.k or bench.document.jobs.busy
        assert len(workspace.canvas.plane.xy) == len(state.matrix)
        assert len(state.matrix.excluded_rows) == len(state.spec.preparation.excluded)
        if frame is not None and frame.assigned:
            points = state.distance.prepare(state.matrix.points)
            cost = state.distance.costs(points, frame.centroids[frame.labels]).sum()
            assert frame.cost == pytest.approx(cost, rel=1e-6, abs=1e-9)
            if bench.scoring.current:
                assert bench.scoring.scores.cost == pytest.approx(cost, rel=1e-6, abs=1e-9)
            else:
                assert bench.scoring.jobs.busy or bench.scoring.cancelled or len(points) > 3000
            if frame.final and not bench.runner.jobs.busy:
                assert frame.k == state.spec.settings.k
        elif not bench.document.drafting:  # under the pen the panels follow at their own pace
            assert workspace.silhouette.plot.message
        sweep = bench.sweeping.sweep
        if sweep and bench.sweeping.current and sweep.rows and sweep.rows[0].k == 1:
            points = bench.sweeping.distance.prepare(state.matrix.points)
            whole = bench.sweeping.distance.costs(points, bench.sweeping.distance.centre(points)).sum()
            assert sweep.rows[0].cost == pytest.approx(whole, rel=1e-6, abs=1e-9)
        assert bench.sweeping.current or bench.sweeping.working or bench.document.drafting


def resident_bytes():
    """Zero where the system does not tell."""
    pages = Path("/proc/self/statm")
    return int(pages.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") if pages.exists() else 0


def test_rough_use_breaks_nothing_and_leaks_nothing(user, tmp_path):
    threads = threading.active_count()
    monkey, resident = Monkey(user, tmp_path), []
    for count in range(1, ACTIONS + 1):
        monkey.act()
        monkey.check()
        if count % 100 == 0:
            gc.collect()
            resident.append(resident_bytes())
            assert resident[-1] - resident[0] < MOST_GROWTH
        if count % 500 == 0:  # for a long run, with -s
            widgets, blocks = len(QApplication.allWidgets()), sys.getallocatedblocks()
            print(f"{count} actions: {resident[-1] / 1e6:.0f} MB, {blocks} blocks, {widgets} widgets")
    user.bench.storage.reading.cancel()
    user.window.close_without_asking()
    monkey.answering.stop()
    appearance().choose("language", "en")
    assert sum(not isinstance(each, threading._DummyThread) for each in threading.enumerate()) <= threads
