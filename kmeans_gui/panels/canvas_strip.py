"""The strip above the canvas: the tool's options, and what the axes and colours show."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from kmeans_gui.canvas.view import Canvas
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, button, choice, holding, label, row

HEIGHT = 34
LEAST_HINT = 170  # pixels; the first word or two would say nothing


class CanvasStrip(QWidget):
    def __init__(self, canvas: Canvas, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._canvas, self._bench = canvas, canvas.bench
        self._edits = {
            name: button(commands[name], "link") for name in ("duplicate", "jitter", "set-class", "delete")
        }
        self.edits = holding(row(*self._edits.values(), spacing=2))
        self._features: tuple[str, ...] = ()
        self.options: QWidget | None = None
        self.hint = ElidedLabel("muted", least=theme.px(LEAST_HINT))
        self.across, self.up = choice(tr("Across"), characters=11), choice(tr("Up"), characters=11)
        self._axes = holding(
            row(label(tr("Across"), "muted"), self.across, label(tr("Up"), "muted"), self.up)
        )
        self.by_class = QCheckBox(tr("Colour by class"))
        self.by_class.setToolTip(tr("Colour the points by their known class"))
        self._layout = row(
            self.edits, self.hint, self._axes, self.by_class, margins=(10, 0, 8, 0), spacing=12
        )
        self._layout.setStretchFactor(self.hint, 1)
        self._layout.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(self._layout)
        self.grow_by(0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.across.activated.connect(self._axes_chosen)
        self.up.activated.connect(self._axes_chosen)
        self.by_class.clicked.connect(self._colouring_chosen)
        self._bench.display.tool_changed.connect(self._show_tool)
        self._bench.display.changed.connect(self._refresh)
        canvas.plane_changed.connect(self._refresh)
        self._show_tool()

    def grow_by(self, extra: int) -> None:
        self.setFixedHeight(theme.px(HEIGHT) + extra)  # fixed, or a change of tool would move the canvas

    def _show_tool(self) -> None:
        if self.options is not None:
            self.options.hide()
            self.options.deleteLater()
        tool = self._canvas.pointer.tool
        self.options = tool.options()
        if self.options is not None:
            self._layout.insertWidget(0, self.options)
        self.edits.setVisible(tool.selects)
        self.hint.setText(tr(tool.hint))
        self._refresh()

    def _refresh(self) -> None:
        plane = self._canvas.plane
        features = plane.state.matrix.features
        if features != self._features:
            self._features = features
            for number, box in enumerate((self.across, self.up), 1):
                box.clear()
                box.addItems([tr("Component {number}", number=number), *features])
                box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + 24, 500))
        across, up = plane.columns if len(plane.columns) == 2 else (-1, -1)
        self.across.setCurrentIndex(across + 1)
        self.up.setCurrentIndex(up + 1)
        self._axes.setVisible(len(features) > 2)
        for name in ("duplicate", "jitter"):
            self._edits[name].setVisible(plane.drawable)
        roomy = self.options is None and self.edits.isHidden()
        self.by_class.setVisible(roomy and plane.state.spec.dataset.class_column is not None)
        self.by_class.setChecked(self._bench.display.view.colour_by_class)

    def _axes_chosen(self) -> None:
        """Components come as a pair, and a feature is never plotted against itself."""
        changed, other = (self.across, self.up) if self.sender() is self.across else (self.up, self.across)
        if changed.currentIndex() == 0:
            self._bench.display.set(axes=None)
            return
        if other.currentIndex() in (0, changed.currentIndex()):
            other.setCurrentIndex(2 if changed.currentIndex() == 1 else 1)
        self._bench.display.set(axes=(self.across.currentText(), self.up.currentText()))

    def _colouring_chosen(self, by_class: bool) -> None:
        self._bench.display.set(colour_by_class=by_class)
