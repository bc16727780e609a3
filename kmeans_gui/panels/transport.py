"""Run, step and scrub, and the line that says what just happened."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSlider, QWidget

from kmeans_gui.model.run.narration import narrate
from kmeans_gui.model.run.playback import FULL_SPEED
from kmeans_gui.model.updates import on_change
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import WrappedLabel, button, column, holding, label, named, row

ROOMY = 580  # any narrower, and the speed slider gives way to the timeline


class Transport(QWidget):
    def __init__(self, bench: Workbench, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._bench = bench
        self.run = button(actions["run"], "primary", show_text=True)
        self.run.setFixedWidth(theme.px(88))
        self.scrubber = _slider(tr("Timeline"), tr("Drag to move through the run"))
        self.scrubber.setMinimumWidth(theme.px(64))
        self.scrubber.valueChanged.connect(bench.runner.go_to)
        self.speed = _slider(tr("Speed"), tr("At the far right, the picture follows the computation"))
        self.speed.setMaximum(FULL_SPEED)
        self.speed.setFixedWidth(theme.px(64))
        self.speed.valueChanged.connect(bench.playback.set_speed)
        self.narration = WrappedLabel(lines=2, relative_size=1.05)
        self.narration.setAccessibleName(tr("What just happened"))
        controls = row(
            self.run,
            *(button(actions[name]) for name in ("first", "back", "step", "last", "stop")),
            spacing=1,
        )
        self._pace = holding(row(label(tr("Speed"), "muted"), self.speed, spacing=8))
        sliders = row(self.scrubber, self._pace, spacing=8)
        sliders.setStretchFactor(self.scrubber, 1)
        top = row(controls, sliders, button(actions["live"], show_text=True), spacing=10)
        top.setStretchFactor(sliders, 1)
        self.setLayout(column(top, self.narration, margins=(10, 6, 8, 4), spacing=4))
        signals = bench.playback.frame_changed, bench.playback.transport_changed, bench.document.changed
        on_change(self, self._refresh, *signals, bench.runner.changed, bench.runner.jobs.changed)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pace.setVisible(self.width() >= theme.px(ROOMY))

    def _refresh(self) -> None:
        playback = self._bench.playback
        steps = len(playback.timeline or ())
        with QSignalBlocker(self.scrubber), QSignalBlocker(self.speed):
            # A saved result has one step so far; it sits at the right end until it is replayed.
            self.scrubber.setRange(-1 if steps == 1 else 0, max(steps - 1, 0))
            self.scrubber.setValue(playback.cursor)
            self.speed.setValue(playback.speed)
        self.scrubber.setEnabled(steps > 0)
        self.narration.setText(narrate(self._bench.document.state, self._bench.playback, self._bench.runner))


def _slider(name: str, tip: str) -> QSlider:
    slider = named(QSlider(Qt.Orientation.Horizontal), name, tip)
    slider.setPageStep(1)
    return slider
