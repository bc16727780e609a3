"""Any figure as PNG, SVG or PDF, at a chosen size and always on white."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from core.data.atomic import atomic_write
from core.errors import InputError
from core.table_clustering import Clustering
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.picture_plot import picture_figure
from kmeans_gui.export.figure_style import PIXELS_PER_INCH, FigureStyle
from kmeans_gui.export.headless import ensure_application
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure

SUFFIXES = (".png", ".svg", ".pdf")
PNG_RATIO = 300 / PIXELS_PER_INCH


def figure_image(figure: Figure, style: FigureStyle, ratio: float = PNG_RATIO) -> QImage:
    """It knows its resolution, so a word processor gives it the size chosen."""
    ensure_application()
    image = QImage(QSize(style.width, style.height) * ratio, QImage.Format.Format_RGB32)
    _paint(figure, style, image, ratio)
    image.setDotsPerMeterX(round(PIXELS_PER_INCH * ratio / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def figure_bytes(figure: Figure, suffix: str, style: FigureStyle) -> bytes:
    """It needs no widget: a worker may call it for a figure that is a snapshot."""
    if suffix == ".png":
        return png_bytes(figure_image(figure, style))
    ensure_application()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if suffix == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setResolution(PIXELS_PER_INCH)
        drawing.setSize(QSize(style.width, style.height))
        drawing.setViewBox(QRectF(0, 0, style.width, style.height))
        drawing.setTitle(figure.name)
        drawing.setDescription("kmeans-gui")
        _paint(figure, style, drawing)
    else:
        page, exact = QPdfWriter(buffer), QPageSize.SizeMatchPolicy.ExactMatch
        page.setResolution(PIXELS_PER_INCH)
        page.setPageSize(
            QPageSize(
                QSizeF(QSize(style.width, style.height)) / PIXELS_PER_INCH,
                QPageSize.Unit.Inch,
                matchPolicy=exact,
            )
        )
        page.setPageMargins(QMarginsF())
        _paint(figure, style, page)
    return bytes(buffer.data().data())


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_bytes(path: Path, data: bytes) -> None:
    with atomic_write(path) as file:
        file.write(data)


def clustering_figure(
    clustering: Clustering, colours: tuple[int, ...] = (), view: View | None = None
) -> Figure:
    """The result on the canvas's plane, with the points' names if they are few."""
    state, view = State.of(clustering.spec), view or View()
    frame = Frame(state, clustering.centroids, clustering.labels, 0.0, colours, clustering.names)
    plane, distance = Plane.of(state, view.axes), state.distance
    if (
        plane.whole
        and (distance.nearest(distance.prepare(state.matrix.points), frame.centroids) != frame.labels).any()
    ):
        view = replace(view, regions=False)  # they would not be true
    return picture_figure(Picture(plane, frame, view))


def save_figure(clustering: Clustering, path: Path, style: FigureStyle, marks: Collection[str]) -> None:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(
            "figure_kind", "A plot's name must end in .png, .svg or .pdf, unlike “{name}”.", name=path.name
        )
    view = View(
        point_names="on" if "names" in marks else "auto",
        hulls="hulls" in marks,
        legend="legend" in marks,
        loadings="loadings" in marks,
    )
    write_bytes(path, figure_bytes(clustering_figure(clustering, view=view), suffix, style))


def _paint(figure: Figure, style: FigureStyle, device: QPaintDevice, ratio: float = 1) -> None:
    area = QRectF(0, 0, style.width, style.height)
    with (
        theme.using(theme.PRINT_MONOCHROME if style.monochrome else theme.PRINT),
        QPainter(device) as painter,
    ):
        painter.scale(ratio, ratio)
        painter.fillRect(area.adjusted(0, 0, 1, 1), theme.current.surface)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font())
        figure.paint(painter, area)
