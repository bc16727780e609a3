"""Makes a dataset from a shape, a count, a noise and a seed, with a preview."""

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QListWidget, QRadioButton, QSpinBox

from core.arrays import Floats
from core.clustering.spec import ClusteringSpec
from core.data.editing.generators import Blob, Recipe, default_blobs
from core.data.editing.motion import Ranges, outside
from core.errors import InputError
from kmeans_gui.canvas.layers.dots import Dots
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.picture_plot import PicturePlot
from kmeans_gui.canvas.view import Canvas
from kmeans_gui.dialogs.blob_table import SIZES, SPREADS, BlobTable
from kmeans_gui.dialogs.file_controller import FileController
from kmeans_gui.model.document.state import State
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import explain, tr, tr_noop
from kmeans_gui.ui.viewport import Viewport
from kmeans_gui.ui.widgets import WrappedLabel, column, holding, named, row

MOST_POINTS, PREVIEW_POINTS = 100_000, 10_000
MOST_GROUPS = {"blobs": 100, "spirals": 6}
SHAPES = {
    "blobs": (
        tr_noop("Blobs"),
        tr_noop("Round groups: what k-means does best. Type in the table to place and size each one."),
    ),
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
    "spirals": (tr_noop("Spirals"), tr_noop("Each arm is one group, but k-means cuts across them all.")),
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
        self.setMinimumSize(theme.px(440), theme.px(260))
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
        self.groups = QSpinBox(minimum=1, maximum=MOST_GROUPS["blobs"], value=last.groups)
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
        self.blobs = BlobTable(("x", "y"))
        self.blobs.keep(last.blobs, self._default_blobs())
        self.recipe: Recipe | None = last  # None while the fields will not do
        self._arrange()
        self.count.valueChanged.connect(self._share_out_points)
        self.noise.valueChanged.connect(self._reset_spreads)
        for changed in (
            self.shapes.currentRowChanged,
            self.blobs.edited,
            self.groups.valueChanged,
            self.count.valueChanged,
            self.noise.valueChanged,
            self.seed.valueChanged,
            self.adding.toggled,
        ):
            changed.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        self.shapes.setFocus()  # ends the typing in a cell
        if self.recipe is not None:
            super().accept()

    def _arrange(self) -> None:
        form = QFormLayout()
        for name, tip, box in (
            (tr("Points"), tr("How many points the shape gets"), self.count),
            (tr("Groups"), tr("How many blobs, or arms of the spiral"), self.groups),
            (tr("Noise"), tr("How far points scatter; 100% is the usual amount"), self.noise),
            (tr("Seed"), tr("The same seed gives the same points"), self.seed),
        ):
            form.addRow(name, named(box, name, tip))
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self._ok = buttons.button(kinds.Ok)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.shapes.setSpacing(2)
        settings = holding(column(self.shapes, form, self.replacing, self.adding, spacing=8))
        settings.setFixedWidth(theme.px(200))
        footer = row(self.remark, buttons, spacing=16)
        footer.setStretchFactor(self.remark, 1)
        shown = column(self.preview, self.blobs, spacing=8)
        self.setLayout(column(row(settings, shown, spacing=14), footer, margins=(16, 16, 16, 10), spacing=12))
        self.resize(theme.px(760), theme.px(540))

    def _share_out_points(self) -> None:
        self.blobs.forget(SIZES)

    def _reset_spreads(self) -> None:
        self.blobs.forget(SPREADS)

    @property
    def _in_place(self) -> bool:
        """Whether the new points take the open table's axes."""
        return self.adding.isChecked() or self._generating.on_drawing

    def _default_blobs(self) -> tuple[Blob, ...]:
        fixed = self._canvas.picture.view.fixed_box if self._in_place else None
        ranges = fixed or (square_in_sight(self._canvas.port) if self.adding.isChecked() else None)
        return default_blobs(self.count.value(), self.groups.value(), self.noise.value() / 100, ranges)

    def _read(self, kind: str) -> Recipe:
        blobs = self.blobs.blobs(MOST_POINTS) if kind == "blobs" else ()
        if blobs:
            with QSignalBlocker(self.count):
                self.count.setValue(sum(blob.size for blob in blobs))
        noise = self.noise.value() / 100
        return Recipe(kind, self.count.value(), noise, self.seed.value(), self.groups.value(), blobs)

    def _refresh(self) -> None:
        kind = list(SHAPES)[self.shapes.currentRow()]
        self.groups.setMaximum(MOST_GROUPS.get(kind, self.groups.maximum()))
        self.groups.setEnabled(kind in MOST_GROUPS)
        self.noise.setEnabled(kind != "uniform")
        self.blobs.setVisible(kind == "blobs")
        self.blobs.name_axes(self._canvas.plane.state.matrix.features if self._in_place else ("x", "y"))
        self.blobs.fill(self._default_blobs())
        try:
            self.recipe = self._read(kind)
            self._show_preview(self.recipe.at_most(PREVIEW_POINTS))
        except InputError as problem:
            self.recipe = None
            self.remark.setText(explain(problem))
        else:
            self.remark.setText(tr(SHAPES[kind][1]))
        self._ok.setEnabled(self.recipe is not None)

    def _show_preview(self, recipe: Recipe) -> None:
        canvas, preview, adding = self._canvas, self.preview, self.adding.isChecked()
        if adding:
            made = self._generating.addition(recipe, square_in_sight(canvas.port))
        else:
            made = self._generating.replacement(recipe)
        plane = Plane.of(State.of(ClusteringSpec.of(made)), None)
        in_sight = adding and not outside(plane.xy, canvas.port.box).all()
        view = View(
            box=canvas.port.box if in_sight else None,
            equal_scale=not adding and canvas.picture.view.equal_scale,
        )
        preview.staying = canvas.plane.xy if adding else np.empty((0, 2))
        preview.show_picture(Picture(plane, view=view, mark_size=0.8))
        preview.fit()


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
    if not accepted or recipe is None:
        return
    generating.recipe = recipe
    if adding:
        generating.add_points(recipe, square_in_sight(canvas.port))
    elif generating.on_drawing:
        generating.replace_points(recipe)
    else:
        files.replace_work(generating.loaded(recipe))
