"""Makes a dataset from a shape, a count, a noise and a seed, with a preview."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QListWidget, QRadioButton, QSpinBox

from core.arrays import Floats
from core.clustering.spec import ClusteringSpec
from core.data.editing.generators import Recipe
from core.data.editing.motion import Ranges
from kmeans_gui.canvas.layers.dots import Dots
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.picture_plot import PicturePlot
from kmeans_gui.canvas.view import Canvas
from kmeans_gui.dialogs.file_controller import FileController
from kmeans_gui.model.document.state import State
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.viewport import Viewport
from kmeans_gui.ui.widgets import WrappedLabel, column, holding, named, row

MOST_POINTS, PREVIEW_POINTS = 100_000, 10_000
SHAPES = {
    "blobs": (tr_noop("Blobs"), tr_noop("Round groups of one size: what k-means does best.")),
    "unequal-sizes": (
        tr_noop("Unequal sizes"),
        tr_noop("K-means tends to cut the large group and join the small ones."),
    ),
    "unequal-spreads": (
        tr_noop("Unequal spreads"),
        tr_noop("The tight groups take points from the edge of the wide one."),
    ),
    "stretched": (tr_noop("Stretched blobs"), tr_noop("K-means cuts across long, thin groups.")),
    "moons": (tr_noop("Moons"), tr_noop("No straight border can separate these two.")),
    "rings": (
        tr_noop("Rings"),
        tr_noop("Both rings have the same centre, so centroids cannot tell them apart."),
    ),
    "grid": (tr_noop("Grid of blobs"), tr_noop("With k = 9, a poor start often ends in a local minimum.")),
    "uniform": (tr_noop("Uniform noise"), tr_noop("There are no groups, yet k-means will return some.")),
    "outliers": (tr_noop("Outliers"), tr_noop("A few far points, which have no class, pull at the means.")),
}


class Preview(PicturePlot):
    """The new points, over a faint copy of those that will stay."""

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self.setAccessibleName(tr("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(theme.px(440), theme.px(380))
        self.staying: Floats = np.empty((0, 2))
        self._faint = Dots()
        self.view_box.sigResized.connect(self.fit)

    def fit(self) -> None:
        self.look_at(self.picture.view.box or self.picture.plane.bounds)

    def paint_plot(self, painter: QPainter) -> None:
        inks, faint = np.zeros(len(self.staying), dtype=np.int8), [QColor(theme.current.line)]
        self._faint.paint(painter, self.port, self.staying, inks, faint, self.picture.dot_radius)
        super().paint_plot(painter)


class GenerateDialog(QDialog):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.window())
        self.setWindowTitle(tr("Generate points"))
        self._canvas, self._generating = canvas, canvas.bench.generating
        last = self._generating.recipe
        self.shapes = named(QListWidget(), tr("Shape"))
        self.shapes.addItems([tr(title) for title, _ in SHAPES.values()])
        self.shapes.setCurrentRow(list(SHAPES).index(last.kind))
        self.count = QSpinBox(minimum=1, maximum=MOST_POINTS, singleStep=50, value=last.count)
        self.noise = QSpinBox(maximum=500, singleStep=10, value=round(last.noise * 100), suffix="%")
        self.seed = QSpinBox(maximum=2**31 - 1, value=last.seed)
        self.replacing = QRadioButton(
            tr("Replace the points") if self._generating.on_drawing else tr("Start a new drawing")
        )
        self.replacing.setChecked(True)
        self.adding = QRadioButton(tr("Add to the points"))
        self.adding.setEnabled(canvas.plane.drawable and len(canvas.plane.xy) > 0)
        self.remark = WrappedLabel(2, "muted")
        self.preview = Preview(canvas.picture)
        self._arrange()
        for changed in (
            self.shapes.currentRowChanged,
            self.count.valueChanged,
            self.noise.valueChanged,
            self.seed.valueChanged,
            self.adding.toggled,
        ):
            changed.connect(self._refresh)
        self._refresh()

    @property
    def recipe(self) -> Recipe:
        kind = list(SHAPES)[self.shapes.currentRow()]
        return Recipe(kind, self.count.value(), self.noise.value() / 100, self.seed.value())

    def _arrange(self) -> None:
        form = QFormLayout()
        for name, tip, box in (
            (tr("Points"), tr("How many points the shape gets"), self.count),
            (tr("Noise"), tr("How far points scatter; 100% is the usual amount"), self.noise),
            (tr("Seed"), tr("The same seed gives the same points"), self.seed),
        ):
            form.addRow(name, named(box, name, tip))
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.shapes.setSpacing(2)
        settings = holding(column(self.shapes, form, self.replacing, self.adding, spacing=8))
        settings.setFixedWidth(theme.px(200))
        footer = row(self.remark, buttons, spacing=16)
        footer.setStretchFactor(self.remark, 1)
        self.setLayout(
            column(row(settings, self.preview, spacing=14), footer, margins=(16, 16, 16, 10), spacing=12)
        )
        self.resize(theme.px(720), theme.px(500))

    def _refresh(self) -> None:
        canvas, preview, adding = self._canvas, self.preview, self.adding.isChecked()
        recipe = replace(self.recipe, count=min(self.count.value(), PREVIEW_POINTS))
        if adding:
            made = self._generating.addition(recipe, square_in_sight(canvas.port))
        else:
            made = self._generating.replacement(recipe)
        view = View(box=canvas.port.box if adding else None, equal_scale=not adding)
        preview.staying = canvas.plane.xy if adding else np.empty((0, 2))
        preview.show_picture(
            Picture(Plane.of(State.of(ClusteringSpec.of(made)), None), view=view, mark_size=0.8)
        )
        preview.fit()
        self.noise.setEnabled(recipe.kind != "uniform")
        self.remark.setText(tr(SHAPES[recipe.kind][1]))


def square_in_sight(port: Viewport) -> Ranges:
    """A shape put there looks as it should, whatever the units."""
    centre, half = np.array([port.width, port.height]) / 2, min(port.width, port.height) * 0.45
    (left, bottom), (right, top) = port.to_plane(centre + np.array([[-half, half], [half, -half]])).tolist()
    return left, right, bottom, top


def ask_generate(canvas: Canvas, files: FileController) -> None:
    generating = canvas.bench.generating
    dialog = GenerateDialog(canvas)
    accepted, recipe, adding = dialog.exec(), dialog.recipe, dialog.adding.isChecked()
    dialog.deleteLater()
    if not accepted:
        return
    generating.recipe = recipe
    if adding:
        generating.add_points(recipe, square_in_sight(canvas.port))
    elif generating.on_drawing:
        generating.replace_points(recipe)
    else:
        files.replace_work(generating.loaded(recipe))
