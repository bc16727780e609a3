"""A picture of the clusters between labelled axes, with no interaction."""

from PySide6.QtGui import QPainter

from kmeans_gui.canvas.layers import Layers
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.model.view.display import Box
from kmeans_gui.ui.plot import Plot
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import Viewport


class PicturePlot(Plot):
    def __init__(self, picture: Picture) -> None:
        super().__init__(tr("Canvas"), left_width=58)
        self.layers = Layers()
        self.show_picture(picture)

    def show_picture(self, picture: Picture) -> None:
        self.picture = picture
        across, up = picture.plane.titles
        self.bottom_axis.set_title(across)
        self.left_axis.set_title(up)
        for axis, transform in zip((self.bottom_axis, self.left_axis), picture.plane.transforms, strict=True):
            axis.set_transform(transform)
        self.left_axis.setVisible(not picture.plane.strip)
        self.sheet.update()

    def look_at(self, box: Box) -> None:
        """Show all of the box, and more of the plane where equal scales call for it."""
        view, port = self.picture.view, self.port
        units = self.picture.plane.units if view.equal_scale else None
        self.show_box(Viewport.fitting(box, port.width, port.height, units).box)

    def paint_plot(self, painter: QPainter) -> None:
        self.layers.paint(painter, self.port, self.picture)
