"""The scatter canvas: draws the model's current frame and keeps track of what is in sight."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPen,
    QWheelEvent,
)

from core.arrays import Floats, Ints
from core.data.editing.motion import outside
from kmeans_gui.canvas.glide import Glide, departures
from kmeans_gui.canvas.layers.centroids import badge_radius
from kmeans_gui.canvas.layers.outlines import OutlinesLayer, paint_rings
from kmeans_gui.canvas.picture import Picture, trail_of
from kmeans_gui.canvas.picture_plot import PicturePlot, picture_figure
from kmeans_gui.canvas.pointer import Pointer
from kmeans_gui.canvas.tools.tool import REACH
from kmeans_gui.model.updates import on_change
from kmeans_gui.model.view.display import Box
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import FARTHEST, NARROWEST, as_array, as_points

WHEEL_ZOOM = 0.85


class Canvas(PicturePlot):
    plane_changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        view = bench.display.view
        super().__init__(Picture(Plane.of(bench.document.state, view.axes), view=view))
        self.bench = bench
        self.setAccessibleDescription(tr("Shift and the arrow keys move a pen; Enter clicks with it."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)  # the window takes dropped files
        self.viewport().setAcceptDrops(False)
        self.setMinimumSize(280, 160)
        self._cursor = -1
        self._outlines = OutlinesLayer()
        self._generation = bench.document.generation
        self._glide = Glide(self)
        self._glide.valueChanged.connect(self._glided)
        self.pointer = Pointer(self)
        self.plane_changed.connect(self.pointer.check_tool)
        bench.brush.changed.connect(self.redraw)
        bench.sweeping.explaining_changed.connect(self.redraw)
        shown = bench.document.changed, bench.playback.frame_changed, bench.selection.changed
        on_change(self, self._refresh, *shown, bench.display.tool_changed)
        bench.display.changed.connect(self._view_changed)
        bench.selection.hover_changed.connect(self.redraw)
        self.view_box.sigResized.connect(self._restore_box)
        self._view_changed()

    @property
    def plane(self) -> Plane:
        return self.picture.plane

    @property
    def pixels(self) -> Floats:
        """(points, 2)"""
        return self.layers.points.dots.pixels(self.plane.xy, self.port)

    def point_at(self, position: QPointF) -> int | None:
        return _nearest(self.pixels, position, theme.px(REACH))

    def centroid_at(self, position: QPointF) -> int | None:
        """Where it is shown, where it is gliding to, or where its badge is."""
        shown, port = self.picture, self.port
        places = port.to_pixels(shown.centroids)
        badges = places + self.layers.annotations(port, shown).badge_shifts
        spots = np.vstack([places, port.to_pixels(shown.resting_centroids), badges])
        found = _nearest(spots, position, badge_radius(shown) + 2)
        return None if found is None else found % len(shown.centroids)

    def drawn_at(self, pixels: Floats) -> Floats:
        """The points that a tool adds for these pixels: none outside the fixed ranges."""
        xy = self.port.drawn_at(pixels)
        return xy[~outside(xy, self.picture.view.fixed_box)]

    def pan(self, by: QPointF) -> None:
        across, up = (as_array(by)[0] * self.port.pixel_size).tolist()
        left, right, bottom, top = self.port.box
        self._move_to((left - across, right - across, bottom - up, top - up))

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        port = self.port
        centre = port.to_plane(as_array(port.rect.center() if around is None else around))[0].repeat(2)
        with np.errstate(over="ignore", invalid="ignore"):
            edges = centre + (port.box - centre) * factor
            spans = edges[1::2] - edges[::2]
        left, right, bottom, top = edges.tolist()
        # Beyond these, neighbouring pixels would be the same number, or no number at all.
        if factor < 1:
            possible = (spans >= np.abs(centre[::2]) * 1e-12 + NARROWEST).all()
        else:
            widest = np.ptp(np.reshape(self.plane.bounds, (2, 2)), axis=1).max()
            possible = spans.max() / 1e9 < widest and np.abs(edges).max() <= 2 * FARTHEST
        if possible:
            self._move_to((left, right, bottom, top))

    def figure(self) -> Figure | None:
        """With all the points in sight, it is fitted to them afresh, whatever the window's shape."""
        plane, box = self.plane, self.port.box
        whole = self.picture.view.fixed_box is None and not outside(plane.xy, box).any()
        return (
            picture_figure(self.picture, None if whole else self.bench.display.view.box)
            if len(plane.xy)
            else None
        )

    def paint_plot(self, painter: QPainter) -> None:
        super().paint_plot(painter)
        self._paint_verdict(painter)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if (fixed := self.picture.view.fixed_box) is not None and self.plane.drawable:
            left, right, bottom, top = fixed
            corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
            painter.setPen(QPen(QColor(theme.current.muted), 1, Qt.PenStyle.DashLine))
            painter.drawPolygon(as_points(self.port.to_pixels(corners)))
        hover = self.bench.selection.hover
        if hover is not None:
            radius = self.picture.dot_radius + theme.px(4)
            painter.setPen(QPen(QColor(theme.current.accent), 2))
            painter.drawEllipse(as_points(self.pixels[[hover]])[0], radius, radius)
        self.pointer.paint(painter)

    def _paint_verdict(self, painter: QPainter) -> None:
        sweeping = self.bench.sweeping
        if not sweeping.explaining or (verdict := sweeping.verdict) is None:
            return
        if verdict.groups is not None:
            self._outlines.paint(painter, self.port, self.plane.xy, verdict.groups)
        paint_rings(painter, self.pixels[list(verdict.outliers)], self.picture.dot_radius + theme.px(6))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointer.press(self.in_plot(event.position()), event.button(), event.modifiers())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # two quick clicks are two points

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(self.in_plot(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(self.in_plot(event.position()), event.button())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer.leave()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.finish()  # the release may never arrive

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.pointer.busy:
            self.zoom(WHEEL_ZOOM ** (event.angleDelta().y() / 120), self.in_plot(event.position()))

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            if not self.pointer.busy:
                self.zoom(1 / max(1 + event.value(), 0.1), self.in_plot(event.position()))
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.pointer.key(event))

    def _move_to(self, box: Box) -> None:
        self.show_box((*box[:2], *self.port.box[2:]) if self.plane.strip else box)
        self.bench.display.note_box(self.port.box)

    def _view_changed(self) -> None:
        self._refresh()
        self._restore_box()

    def _restore_box(self) -> None:
        if self.plane.state is not self.bench.document.state:  # resized by a page that opens with new work
            self._refresh()
        display, plane = self.bench.display, self.plane
        if display.view.box is None:
            fixed = display.view.fixed_box if plane.drawable else None
            display.note_box(plane.bounds if fixed is None else plane.box_around(np.reshape(fixed, (2, 2)).T))
        assert display.view.box is not None
        self.look_at(display.view.box)

    def _refresh(self) -> None:
        bench, old = self.bench, self.picture
        state, view, frame = bench.document.state, bench.display.view, bench.frame
        plane = old.plane
        if plane.state is not state or view.axes != old.view.axes:
            plane = Plane.of(state, view.axes, plane)
        if frame is None and self.pointer.tool.draws:  # a class must show while it is being painted
            view = replace(view, colour_by_class=True)
        timeline, cursor = bench.playback.timeline, bench.playback.cursor
        trail = trail_of(plane, frame, timeline, cursor) if frame and timeline and cursor >= 0 else None
        picture = Picture(plane, frame, view, trail, selected=bench.selection.points)
        if frame is not old.frame or plane.xy is not old.plane.xy:
            start = None
            if frame and frame.step and old.frame and old.frame.step and plane.xy is old.plane.xy:
                start = departures(old.centroids, frame.k, frame.step, cursor == self._cursor + 1)
            self._glide.begin(start, picture.centroids, bench.playback.glide_time)
        self._cursor = cursor
        self.show_picture(replace(picture, gliding=self._glide.places))
        if plane is not old.plane:
            self._plane_replaced(old.plane)

    def _plane_replaced(self, old: Plane) -> None:
        """An edit never moves the view; other axes, another scaling or wholly other rows do."""
        new, display = self.plane, self.bench.display
        edited = new.state.is_edit_of(old.state) and not _apart(new.state.keys, old.state.keys)
        steady = new.columns == old.columns and (new.xy is old.xy or edited)
        # Newly opened work brings its own view.
        if not steady and self._generation == self.bench.document.generation:
            same_axes = new.state.matrix.features == old.state.matrix.features
            display.view = replace(
                display.view, box=None, fixed_box=display.view.fixed_box if same_axes else None
            )
            self._view_changed()
        self._generation = self.bench.document.generation
        self.plane_changed.emit()

    def _glided(self) -> None:
        if self.picture.gliding is not None:
            self.show_picture(replace(self.picture, gliding=self._glide.places))


def _apart(keys: Ints, others: Ints) -> bool:
    return bool(len(keys) and len(others) and (keys[0] > others[-1] or others[0] > keys[-1]))


def _nearest(pixels: Floats, position: QPointF, reach: float) -> int | None:
    near = np.flatnonzero(np.abs(pixels[:, 0] - position.x()) <= reach)
    gaps = np.hypot(*(pixels[near] - as_array(position)).T)
    return int(near[gaps.argmin()]) if len(near) and gaps.min() <= reach else None
