"""The tools' controls in the strip above the canvas."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QSpinBox, QWidget

from core.data.classes import class_sizes
from kmeans_gui.model.document.brush import Brush, Dial
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import choice, choose, label, named, row, with_count


def class_colour(index: int | None) -> QColor:
    return QColor(theme.current.dot) if index is None else theme.cluster_colour(index)


def brush_colour(brush: Brush) -> QColor:
    return class_colour(brush.classes[brush.class_name] if brush.class_name else None)


def class_icon(index: int | None) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(class_colour(index))
        painter.drawEllipse(9, 9, 30, 30)
    return QIcon(pixmap)


class BrushOptions(QWidget):
    def __init__(
        self, bench: Workbench, dials: tuple[Dial, ...] = (), classes: bool = True, scatter: bool = False
    ) -> None:
        super().__init__()
        self._brush, self._document = bench.brush, bench.document
        self._listed: dict[str, int] = {}
        self.classes = choice(tr("Class to paint with"), characters=7)
        self.classes.setToolTip(tr("The class that new points get"))
        self.scatter = choice(tr("Scatter"), ((True, tr("Gaussian")), (False, tr("Uniform"))), characters=6)
        self.scatter.setToolTip(tr("Denser in the middle, or even all over"))
        self.boxes = {dial: self._spin_box(dial) for dial in dials}
        fields = (row(label(tr(dial.title), "muted"), box, spacing=5) for dial, box in self.boxes.items())
        self.setLayout(row(self.classes, *fields, self.scatter, spacing=10))
        self.classes.setVisible(classes)
        self.scatter.setVisible(scatter)
        self.classes.activated.connect(self._class_chosen)
        self.scatter.activated.connect(self._scatter_chosen)
        self._brush.changed.connect(self._refresh)
        if classes:
            bench.document.changed.connect(self._refresh)
        self._refresh()

    def _spin_box(self, dial: Dial) -> QSpinBox:
        box = QSpinBox(minimum=dial.low, maximum=dial.high)
        box.setKeyboardTracking(False)
        box.setAccelerated(True)
        box.setSuffix(tr(" px") if dial.pixels else "")
        box.setValue(self._brush[dial])
        box.valueChanged.connect(self._turned)
        return named(box, tr(dial.title), tr(dial.tip))

    def _turned(self, value: int) -> None:
        self._brush.turn(next(dial for dial, box in self.boxes.items() if box is self.sender()), value)

    def _class_chosen(self) -> None:
        self._brush.choose_class(self.classes.currentData())

    def _scatter_chosen(self) -> None:
        self._brush.set_gaussian(self.scatter.currentData())

    def _refresh(self) -> None:
        brush = self._brush
        if (offered := brush.classes) != self._listed:
            self._listed = offered
            self.classes.clear()
            self.classes.addItem(class_icon(None), tr("No class"), "")
            for name, colour in offered.items():
                self.classes.addItem(class_icon(colour), name, name)
        known = self._document.state.classes
        sizes = dict(zip(known[0], class_sizes(*known), strict=True)) if known else {}
        for at, name in enumerate(offered, 1):
            self.classes.setItemText(at, with_count(name, sizes[name]) if name in sizes else name)
        self.classes.view().setMinimumWidth(min(self.classes.view().sizeHintForColumn(0) + 24, 400))
        choose(self.classes, brush.class_name)
        choose(self.scatter, brush.gaussian)
        for dial, box in self.boxes.items():
            if box.value() != brush[dial]:
                box.setValue(brush[dial])
