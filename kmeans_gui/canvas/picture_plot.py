"""A picture of the clusters between labelled axes, with no interaction: as a widget, or as a figure."""

from contextlib import AbstractContextManager
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kmeans_gui.canvas.layers import Layers
from kmeans_gui.canvas.layers.dots import SPRITE_POINTS
from kmeans_gui.canvas.layers.legend import Legend
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.model.view.display import Box
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.axes import AxisSpec, left_axis_width, within_axes
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.plot import Plot
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import Viewport

LEFT_WIDTH = 58


class PicturePlot(Plot):
    def __init__(self, picture: Picture) -> None:
        super().__init__(tr("Canvas"), LEFT_WIDTH)
        self.layers = Layers()
        self.show_picture(picture)

    def show_picture(self, picture: Picture) -> None:
        self.picture = picture
        across, up = axes_of(picture.plane)
        self.bottom_axis.set_spec(across)
        self.left_axis.set_spec(up)
        self.sheet.update()

    def look_at(self, box: Box) -> None:
        """Show all of the box, and more of the plane where equal scales call for it."""
        # Only here, and not on a zoom or an edit, do long numbers such as latitudes widen the axis.
        marks = self.left_axis.spec.marks(*box[2:], self.port.height, upright=True)
        self.left_axis.setWidth(max(theme.px(LEFT_WIDTH), ceil(left_axis_width(marks))))
        port, units = self.port, self.picture.plane.units if self.picture.view.equal_scale else None
        self.show_box(Viewport.fitting(box, port.width, port.height, units).box)

    def paint_plot(self, painter: QPainter) -> None:
        self.layers.paint(painter, self.port, self.picture)


def axes_of(plane: Plane) -> tuple[AxisSpec, AxisSpec]:
    (across, up), (along_x, along_y) = plane.titles, plane.transforms
    short_across, short_up = plane.short_titles
    return (
        AxisSpec(across, transform=along_x, short_title=short_across),
        AxisSpec(up, numbered=not plane.strip, transform=along_y, short_title=short_up),
    )


def picture_axes(
    painter: QPainter, rect: QRectF, picture: Picture, box: Box | None
) -> AbstractContextManager[Viewport]:
    plane, (across, up) = picture.plane, axes_of(picture.plane)
    units = plane.units if picture.view.equal_scale else None
    return within_axes(painter, rect, across, up, box or plane.bounds, units)


def picture_figure(picture: Picture, box: Box | None = None) -> Figure:
    """All of `box`, or else all the points."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        view = picture.view
        if theme.current.monochrome:  # a multitude has no shapes, and a trail's marks would pass for points
            view = replace(
                view, legend=True, trails=False, hulls=view.hulls or len(picture.plane.xy) > SPRITE_POINTS
            )
        still = replace(picture, view=view, gliding=None, selected=None, legend_inside=False)
        named = still.frame is not None and any(still.frame.names)
        footer = Legend(still, view.legend or named).paint_footer(painter, rect)
        with picture_axes(painter, rect.adjusted(0, 0, 0, -footer), still, box) as port:
            Layers().paint(painter, port, still)

    return Figure(tr("Canvas"), paint, snapshot=True)
