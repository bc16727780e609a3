"""Any plot as PNG, SVG or PDF."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from core.data.atomic import atomic_write
from core.errors import InputError
from core.table_clustering import Clustering
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.picture_plot import PicturePlot
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.view.display import Box, View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.plot import Plot

SUFFIXES = (".png", ".svg", ".pdf")


def plot_image(plot: Plot, ratio: float = 2) -> QImage:
    image = QImage(plot.size() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    _render(plot, image)
    return image


def plot_bytes(plot: Plot, suffix: str) -> Callable[[], bytes]:
    """Paints now, on the GUI thread; the function returned may run in a worker."""
    if suffix == ".png":
        image = plot_image(plot)
        return lambda: _png(image)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    # Fonts are sized in points, so the page needs the screen's resolution to match the layout.
    if suffix == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setResolution(plot.logicalDpiX())
        drawing.setSize(plot.size())
        drawing.setViewBox(plot.rect())
        drawing.setTitle(plot.accessibleName())
        drawing.setDescription("kmeans-gui")
        _render(plot, drawing)
    else:
        page = QPdfWriter(buffer)
        page.setResolution(plot.logicalDpiX())
        inches = QSizeF(plot.size()) / plot.logicalDpiX()
        page.setPageSize(
            QPageSize(inches, QPageSize.Unit.Inch, matchPolicy=QPageSize.SizeMatchPolicy.ExactMatch)
        )
        page.setPageMargins(QMarginsF())
        _render(plot, page)
    data = bytes(buffer.data().data())
    return lambda: data


def write_bytes(path: Path, data: bytes) -> None:
    with atomic_write(path) as file:
        file.write(data)


def unseen_plot(picture: Picture, width: int, height: int, box: Box | None = None) -> PicturePlot:
    """The picture laid out with its axes, without a window or the pointer's marks. Delete it after use."""
    plot = PicturePlot(picture)
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.resize(width, height)
    plot.show()
    plot.centralWidget.layout.activate()
    plot.look_at(box or picture.plane.bounds)
    return plot


def save_figure(clustering: Clustering, path: Path) -> None:
    """For the command line, which needs no display."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(
            "figure_kind", "A plot's name must end in .png, .svg or .pdf, unlike “{name}”.", name=path.name
        )
    if QApplication.instance() is None:
        if sys.platform == "linux":  # elsewhere there is always a desktop, and only it knows the fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])
    state = State.of(clustering.spec)
    frame = Frame(state, clustering.centroids, clustering.labels, 0.0, known_names=clustering.names)
    true_regions = (
        state.distance.nearest(state.distance.prepare(state.matrix.points), frame.centroids) == frame.labels
    ).all()
    plot = unseen_plot(Picture(Plane.of(state, None), frame, View(regions=bool(true_regions))), 800, 600)
    data = plot_bytes(plot, suffix)()
    plot.close()
    write_bytes(path, data)


def _render(plot: Plot, device: QPaintDevice) -> None:
    area = QRectF(plot.rect())
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(area, theme.current.surface)
        plot.scene().render(painter, area, area)


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
