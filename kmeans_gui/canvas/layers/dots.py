"""Draws many coloured dots quickly: antialiased sprites for a crowd, a raster for a multitude."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen, QPixmap

from core.arrays import Floats, Ints
from kmeans_gui.canvas.layers.markers import paint_marker
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport

SPRITE_POINTS = 25_000
ATLAS_COLUMNS = 32
PDF_SHAPES = 1_500  # more dots go into a PDF as an image; as shapes they are slow to write and to show
PRINT_RATIO = 3
BAND_ROWS = 96
PREMULTIPLIED = QImage.Format.Format_ARGB32_Premultiplied


def device_ratio(painter: QPainter) -> float:
    """Device pixels per layout pixel. Vector files have none, so their bitmaps get two."""
    return painter.deviceTransform().m11() if is_raster(painter) else 2.0


def is_raster(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


class Dots:
    """Keeps what depends only on where the dots are, so that recolouring them is cheap."""

    def __init__(self) -> None:
        self._placed: tuple[Floats, Viewport] | None = None
        self._pixels: Floats = np.empty((0, 2))
        self._raster: _Raster | None = None
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def pixels(self, xy: Floats, viewport: Viewport) -> Floats:
        if self._placed is None or self._placed[0] is not xy or self._placed[1] != viewport:
            self._placed, self._pixels, self._raster = (xy, viewport), viewport.to_pixels(xy), None
        return self._pixels

    def paint(
        self,
        painter: QPainter,
        viewport: Viewport,
        xy: Floats,
        inks: Ints,
        palette: Sequence[QColor],
        radius: float,
        hollow: bool = False,
        shapes: Sequence[int] = (),
    ) -> None:
        """`inks` index `palette` and `shapes`, where -1 is the last. Shapes matter in black and white."""
        pixels, ratio = self.pixels(xy, viewport), device_ratio(painter)
        if len(xy) > SPRITE_POINTS:
            if self._raster is None or self._raster.ratio != ratio:
                self._raster = _Raster(pixels, viewport, ratio)
            self._raster.paint(painter, inks, palette)
            return
        if len(xy) > PDF_SHAPES and painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            canvas = np.zeros(
                (ceil(viewport.height * PRINT_RATIO), ceil(viewport.width * PRINT_RATIO)), np.uint32
            )
            image = QImage(canvas.data, canvas.shape[1], canvas.shape[0], PREMULTIPLIED)
            with QPainter(image) as sprites:
                sprites.scale(PRINT_RATIO, PRINT_RATIO)
                for start in range(0, len(xy), PDF_SHAPES):  # in one call, other threads would wait
                    part = slice(start, start + PDF_SHAPES)
                    Dots().paint(sprites, viewport, xy[part], inks[part], palette, radius, hollow, shapes)
            _draw_image(painter, canvas, PRINT_RATIO)
            return
        x, y = pixels.T
        seen = (x > -radius) & (x < viewport.width + radius) & (y > -radius) & (y < viewport.height + radius)
        x, y, inks = x[seen], y[seen], inks[seen].astype(int) % len(palette)
        shapes = tuple(shapes if theme.current.monochrome else ()) or (-1,) * len(palette)
        if not is_raster(painter):
            for across, down, ink in zip(x.tolist(), y.tolist(), inks.tolist(), strict=True):
                _draw_dot(painter, QPointF(across, down), radius, palette[ink], hollow, shapes[ink])
        elif len(x):
            side, atlas = _atlas(tuple(c.rgba() for c in palette), shapes, round(radius, 1), hollow, ratio)
            self._fragments.resize(len(x))
            fragments = self._fragments.ndarray()  # x, y, source rectangle, scales, rotation, opacity
            fragments[:, 0], fragments[:, 1] = x, y
            fragments[:, 2], fragments[:, 3] = inks % ATLAS_COLUMNS * side, inks // ATLAS_COLUMNS * side
            fragments[:, 4:] = side, side, 1 / ratio, 1 / ratio, 0, 1
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawPixmapFragments(*self._fragments.drawargs(), atlas)  # type: ignore[call-arg]
            painter.restore()


def _draw_dot(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor, hollow: bool, shape: int
) -> None:
    if hollow:
        painter.setPen(QPen(colour, 1.3 * theme.current.scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, radius, radius)
    else:
        paint_marker(painter, centre, radius, shape, colour)


@lru_cache(maxsize=16)
def _atlas(
    palette: tuple[int, ...], shapes: tuple[int, ...], radius: float, hollow: bool, ratio: float
) -> tuple[int, QPixmap]:
    side = 2 * ceil((radius * (1.6 if max(shapes) > 0 else 1) + 1) * ratio)
    atlas = QPixmap(side * ATLAS_COLUMNS, side * ceil(len(palette) / ATLAS_COLUMNS))
    atlas.fill(Qt.GlobalColor.transparent)
    with QPainter(atlas) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        for ink, rgba in enumerate(palette):
            centre = QPointF(ink % ATLAS_COLUMNS + 0.5, ink // ATLAS_COLUMNS + 0.5) * side / ratio
            _draw_dot(painter, centre, radius, QColor.fromRgba(rgba), hollow, shapes[ink])
    return side, atlas


class _Raster:
    """Which point shows in each pixel."""

    def __init__(self, pixels: Floats, viewport: Viewport, ratio: float) -> None:
        self.ratio = ratio
        width, height = ceil(viewport.width * ratio), ceil(viewport.height * ratio)
        dot = round(2 * ratio)
        # Points out of sight land on a border that is cut off.
        x = (pixels[:, 0] * ratio + dot).clip(0, width + 2 * dot).astype(np.int32)
        y = (pixels[:, 1] * ratio + dot).clip(0, height + 2 * dot).astype(np.int32)
        owners: Ints = np.full((height + 2 * dot + 1, width + 2 * dot + 1), -1, dtype=np.int32)
        owners.ravel()[y * owners.shape[1] + x] = np.arange(len(x), dtype=np.int32)
        for _ in range(dot - 1):
            owners = np.maximum(owners[1:], owners[:-1])
            owners = np.maximum(owners[:, 1:], owners[:, :-1])
        edge = (dot + 1) // 2
        owners = owners[edge : edge + height, edge : edge + width].ravel()
        self._places = np.flatnonzero(owners >= 0)
        self._points = owners[self._places].astype(np.intp)
        self._image = np.zeros((height, width), dtype=np.uint32)

    def paint(self, painter: QPainter, inks: Ints, palette: Sequence[QColor]) -> None:
        opaque = np.array([colour.rgb() for colour in palette], dtype=np.uint32)
        self._image.ravel()[self._places] = opaque.take(inks.take(self._points))
        _draw_image(painter, self._image, self.ratio)


def _draw_image(painter: QPainter, pixels: NDArray[np.uint32], ratio: float) -> None:
    """A file compresses each image in one call, during which no other thread runs; so it gets bands."""
    height, width = pixels.shape
    band = height if is_raster(painter) else BAND_ROWS
    for top in range(0, height, band):
        rows = pixels[top : top + band]
        image = QImage(rows.data, width, len(rows), PREMULTIPLIED)
        painter.drawImage(QRectF(0, top / ratio, width / ratio, len(rows) / ratio), image)
