"""A run as an animated GIF, with gliding centroids and the narration as its caption."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from core.clustering.step import Seed, Step
from core.progress import checkpoint
from kmeans_gui.canvas.glide import departures
from kmeans_gui.canvas.layers import Layers
from kmeans_gui.canvas.picture import Picture, trail_of
from kmeans_gui.canvas.picture_plot import picture_axes
from kmeans_gui.export.figure import write_bytes
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.narration import describe
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr

WIDTH, PLOT_HEIGHT, CAPTION_HEIGHT = 800, 480, 72
MAX_STEPS = 40
MAX_FRAMES = 160
GLIDE_FRAMES = 7
GLIDE_TIME, HOLD_TIME, FINAL_TIME = 60, 1500, 4000  # milliseconds a frame


def chosen_steps(steps: list[Step]) -> list[int]:
    """A long run first loses most of its seeding, then the insides of its trials, then evenly."""
    chosen = list(range(len(steps)))
    if len(chosen) > MAX_STEPS:
        seeds = sum(isinstance(step.event, Seed) for step in steps)
        chosen = [at for at in chosen if not 2 < at < seeds - 1]
    if len(chosen) > MAX_STEPS:
        chosen = [at for at in chosen if not steps[at].trial]
    if len(chosen) > MAX_STEPS:
        opening = MAX_STEPS // 3  # most happens early
        later = np.linspace(opening, len(chosen) - 1, MAX_STEPS - opening).round().astype(int)
        chosen = chosen[:opening] + [chosen[at] for at in later]
    return chosen


class Animation:
    """It needs no widget, so `write` may run in a worker."""

    def __init__(self, plane: Plane, view: View) -> None:
        self._plane, self._view = plane, view
        self._theme, self._font = theme.current, theme.font()
        self._layers = Layers()

    def write(self, path: Path, timeline: Timeline) -> None:
        chosen = chosen_steps(timeline.steps)
        palette = self._palette(timeline, chosen)
        frames = []
        for image, duration in self._images(timeline, chosen):
            frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
            frame.info = {"duration": duration}
            frames.append(frame)
        file = _WatchedFile()
        frames[0].save(file, "GIF", save_all=True, append_images=_watched(frames[1:]), loop=0, disposal=1)
        write_bytes(path, file.getvalue())

    def _palette(self, timeline: Timeline, chosen: list[int]) -> Image.Image:
        """One for all frames, so that colours do not flicker and unchanged pixels need not be stored."""
        fullest = max(chosen, key=lambda at: len(timeline.steps[at].centroids))
        examples = [
            np.asarray(self._paint(self._picture(timeline, at), timeline, at))
            for at in (chosen[0], fullest, chosen[-1])
        ]
        return Image.fromarray(np.vstack(examples)).quantize(255, Image.Quantize.FASTOCTREE)

    def _images(self, timeline: Timeline, chosen: list[int]) -> Iterator[tuple[Image.Image, int]]:
        between = min(GLIDE_FRAMES, MAX_FRAMES // len(chosen) - 1)
        shares = (1 - np.cos(np.linspace(0, np.pi, between + 2)[1:-1])) / 2
        shown = np.empty((0, 2))
        for number, index in enumerate(chosen):
            checkpoint(number / len(chosen))
            picture, step = self._picture(timeline, index), timeline.steps[index]
            start = departures(shown, len(step.centroids), step, index - 1 in chosen)
            shown = picture.centroids
            if (
                start is not None
                and np.abs(self._port.to_pixels(start) - self._port.to_pixels(shown)).max() > 2
            ):
                for share in shares:
                    gliding = replace(picture, gliding=start + (shown - start) * share)
                    yield self._paint(gliding, timeline, index), GLIDE_TIME
            yield self._paint(picture, timeline, index), FINAL_TIME if index == chosen[-1] else HOLD_TIME

    def _picture(self, timeline: Timeline, index: int) -> Picture:
        step, labels = timeline.steps[index], timeline.labels_at(index)
        state, switched = self._plane.state, timeline.switched_at(index, labels)
        frame = Frame(
            state, step.centroids, labels, step.cost, timeline.colours, (), step, switched
        ).with_names()
        return Picture(self._plane, frame, self._view, trail_of(self._plane, frame, timeline, index))

    def _paint(self, picture: Picture, timeline: Timeline, index: int) -> Image.Image:
        checkpoint()
        assert picture.frame is not None
        scale = self._theme.scale
        width, top = round(WIDTH * scale), round(PLOT_HEIGHT * scale)
        image = QImage(width, top + round(CAPTION_HEIGHT * scale), QImage.Format.Format_RGB32)
        image.fill(QColor(self._theme.surface))
        with theme.using(self._theme), QPainter(image) as painter:
            caption = QRectF(0, top, width, image.height() - top).adjusted(16, 4, -16, -4)
            self._font.setPixelSize(round(12 * scale))
            painter.setFont(self._font)
            painter.setPen(QColor(self._theme.muted))
            counter = tr("Step {number} of {steps}", number=index + 1, steps=len(timeline))
            painter.drawText(caption, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, counter)
            self._font.setPixelSize(round(17 * scale))
            painter.setFont(self._font)
            painter.setPen(QColor(self._theme.text))
            painter.drawText(caption, Qt.TextFlag.TextWordWrap, describe(picture.frame, timeline, index))
            with picture_axes(painter, QRectF(0, 0, width, top), picture, self._view.box) as self._port:
                self._layers.paint(painter, self._port, picture)
        image.convertTo(QImage.Format.Format_RGB888)
        size = image.width(), image.height()
        return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def _watched(frames: list[Image.Image]) -> Iterator[Image.Image]:
    """Pillow compares all frames and then encodes them in one call. These two let it be cancelled."""
    for frame in frames:
        checkpoint()
        yield frame


class _WatchedFile(BytesIO):
    def write(self, data: Any) -> int:
        checkpoint()
        return super().write(data)
