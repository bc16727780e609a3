"""Chooses a plot's size and style, with a preview."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QDoubleSpinBox, QLabel, QWidget

from kmeans_gui.export.figure import figure_image
from kmeans_gui.export.figure_style import LEAST_CM, MOST_CM, PIXELS_PER_CM, FigureStyle
from kmeans_gui.ui import preferences, theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import STRETCH, column, label, named, row

USUAL_CM = 16, 12  # as wide as the text on an A4 page


def remembered_style() -> FigureStyle:
    width, height = map(_remembered_cm, ("width", "height"), USUAL_CM, strict=True)
    return FigureStyle.in_cm(width, height, preferences.text("figure/style") == "monochrome")


def _remembered_cm(side: str, usual: float) -> float:
    millimetres = preferences.text(f"figure/{side}")
    return min(max(int(millimetres) / 10, LEAST_CM), MOST_CM) if millimetres.isdecimal() else usual


class FigureDialog(QDialog):
    def __init__(self, figure: Figure, parent: QWidget) -> None:
        super().__init__(parent)
        self._figure, style = figure, remembered_style()
        self.setWindowTitle(tr("Save plot"))
        self.preview = named(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), tr("Preview"))
        self.preview.setFixedSize(608, min(456, parent.window().height() - theme.px(170)))
        self._soon = QTimer(self, singleShot=True, interval=60)
        self._soon.timeout.connect(self._show_preview)
        self.wide, self.high = self._side(tr("Width"), style.width), self._side(tr("Height"), style.height)
        self.monochrome = QCheckBox(tr("Black and white"))
        self.monochrome.setChecked(style.monochrome)
        self.monochrome.setToolTip(tr("Tell the clusters apart by shapes and dashes, for print"))
        self.monochrome.toggled.connect(self._changed)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save = self.buttons.addButton(tr("Save…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.copy = self.buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.save.setDefault(True)
        self.copied = False
        self.buttons.clicked.connect(self._clicked)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        sizes = row(
            label(tr("Width")), self.wide, label(tr("Height")), self.high, STRETCH, self.monochrome, spacing=8
        )
        self.setLayout(column(self.preview, sizes, self.buttons, margins=(14, 14, 14, 12), spacing=10))
        self._changed()

    @property
    def figure_style(self) -> FigureStyle:
        return FigureStyle.in_cm(self.wide.value(), self.high.value(), self.monochrome.isChecked())

    def accept(self) -> None:
        for name, side in (("width", self.wide), ("height", self.high)):
            side.interpretText()
            preferences.remember(f"figure/{name}", str(round(side.value() * 10)))
        preferences.remember("figure/style", "monochrome" if self.monochrome.isChecked() else "colour")
        super().accept()

    def _side(self, name: str, pixels: int) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=1, minimum=LEAST_CM, maximum=MOST_CM, suffix=tr(" cm"))
        box.setValue(pixels / PIXELS_PER_CM)
        box.valueChanged.connect(self._changed)
        return named(box, name)

    def _clicked(self, button: QWidget) -> None:
        self.copied = button is self.copy

    def _changed(self) -> None:
        self._soon.start()

    def _show_preview(self) -> None:
        style, room, density = self.figure_style, self.preview.size(), self.devicePixelRatioF()
        shrunk = min(room.width() / style.width, room.height() / style.height, 1)
        pixmap = QPixmap.fromImage(figure_image(self._figure, style, shrunk * density))
        pixmap.setDevicePixelRatio(density)
        self.preview.setPixmap(pixmap)
