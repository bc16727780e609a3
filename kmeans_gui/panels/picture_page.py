"""The opened picture beside itself in the colours of the step shown, with the palette and the size saved."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QAction, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.arrays import Floats
from core.data.bitmap import Bitmap, Pixels
from core.errors import InputError
from core.export.repainting import FULL_BITS, Repainting, bits_per_pixel, uncompressed_sizes
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.translation import explain, tr, trn
from kmeans_gui.ui.widgets import column, label, link, named, row

GAP = 8
PALETTE_HEIGHT = 20
CENTRED = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True, eq=False)
class Repainted:
    frame: Frame
    image: QImage
    palette: list[QColor]
    shares: Floats

    @classmethod
    def of(cls, frame: Frame) -> Self:
        repainting = Repainting(frame.clustering)
        pixels, shares = repainting.preview()
        return cls(frame, image_of(pixels), [QColor(*rgb) for rgb in repainting.palette.tolist()], shares)


def image_of(pixels: Pixels) -> QImage:
    height, width, _ = pixels.shape
    return QImage(np.ascontiguousarray(pixels).data, width, height, QImage.Format.Format_RGBA8888).copy()


def size_text(count: int) -> str:
    return (
        f"{count / 1e6:.1f} MB" if count >= 1e6 else f"{count / 1e3:.3g} kB" if count >= 1e3 else f"{count} B"
    )


def paint_comparison(painter: QPainter, rect: QRectF, original: QImage, repainted: Repainted | None) -> None:
    """Side by side or one above the other, whichever shows them larger."""
    gap, strip = theme.px(GAP), theme.px(PALETTE_HEIGHT)
    painter.setFont(theme.font())
    line = painter.fontMetrics().height() + gap / 2
    width, height = rect.width(), rect.height() - strip - gap
    across = min((width - gap) / 2 / original.width(), (height - line) / original.height())
    down = min(width / original.width(), (height - gap - 2 * line) / 2 / original.height())
    if (zoom := max(across, down)) <= 0:
        return
    size = QSizeF(original.size()) * zoom
    step = (size.width() + gap, 0.0) if across >= down else (0.0, size.height() + line + gap)
    left = rect.center().x() - (size.width() + step[0]) / 2
    top = rect.top() + (height - size.height() - step[1] + line) / 2
    first = QRectF(left, top, size.width(), size.height())
    second = first.translated(*step)
    painter.setRenderHint(
        QPainter.RenderHint.SmoothPixmapTransform, zoom < 3
    )  # a tiny picture shows its pixels
    title = trn(len(repainted.palette), "{n} colour", "{n} colours") if repainted else ""
    for place, caption in ((first, tr("Original")), (second, title)):
        painter.setPen(QColor(theme.current.muted))
        room = max(place.width(), painter.fontMetrics().horizontalAdvance(caption))
        painter.drawText(
            QRectF(place.center().x() - room / 2, place.top() - line, room, line), CENTRED, caption
        )
        painter.setPen(QColor(theme.current.line))
        painter.drawRect(place)
    painter.drawImage(first, original)
    if repainted is None:
        painter.setPen(QColor(theme.current.muted))
        painter.drawText(second, CENTRED | Qt.TextFlag.TextWordWrap, tr("Run to repaint it in k colours"))
        return
    painter.drawImage(second, repainted.image)
    span = max(size.width() + step[0], min(width, theme.px(320)))
    _paint_palette(
        painter, QRectF(rect.center().x() - span / 2, second.bottom() + gap, span, strip), repainted
    )


def _paint_palette(painter: QPainter, rect: QRectF, repainted: Repainted) -> None:
    """Each colour's width follows its share of the pixels, above a least width that keeps all in sight."""
    widths = rect.width() * (0.6 * repainted.shares + 0.4 / len(repainted.shares))
    left = rect.left()
    for number, (colour, width) in enumerate(zip(repainted.palette, widths.tolist(), strict=True), 1):
        swatch = QRectF(left, rect.top(), width, rect.height())
        painter.fillRect(swatch, colour)
        if painter.fontMetrics().horizontalAdvance(str(number)) + 4 < width:
            painter.setPen(theme.ink_on(colour))
            painter.drawText(swatch, CENTRED, str(number))
        left += width
    painter.setPen(QColor(theme.current.line))
    painter.drawRect(rect)


class PictureComparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.original: QImage | None = None
        self.repainted: Repainted | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.original is not None:
            with QPainter(self) as painter:
                paint_comparison(
                    painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self.original, self.repainted
                )


class PicturePage(LivePage):
    def __init__(self, bench: Workbench, export: QAction) -> None:
        super().__init__(bench)
        self._bitmap: Bitmap | None = None
        self._asked: Frame | None = None
        self._jobs = JobRunner(bench)  # which waits for it at the end
        self.destroyed.connect(self._jobs.cancel)
        self.comparison = named(PictureComparison(), tr("Picture"))
        self.saving = label(kind="muted", wrap=True)
        self.export = link(tr("Export…"), export.trigger, export.toolTip())
        self.export.setEnabled(export.isEnabled())
        export.enabledChanged.connect(self.export.setEnabled)
        below = row(self.saving, self.export, spacing=12)
        below.setStretchFactor(self.saving, 1)
        self.setLayout(column(self.comparison, below, margins=(12, 6, 12, 6)))

    @property
    def current(self) -> bool:
        return super().current and not self._jobs.busy

    def refresh(self) -> None:
        bitmap, frame = self.bench.document.dataset.bitmap, self.bench.frame
        if bitmap is not self._bitmap:
            self._bitmap = bitmap
            self.comparison.original = image_of(bitmap.preview) if bitmap else None
            self._show(None)
        if bitmap is None or frame is None or not frame.k:
            self._jobs.cancel()
            self._asked = None
            self._show(None)
        elif (
            frame is not self._asked and not self._jobs.busy
        ):  # a step in work is finished, and the rest skipped
            self._asked = frame
            self._jobs.call(lambda: Repainted.of(frame), self._arrive, self._refuse)

    def figure(self) -> Figure | None:
        original, repainted = self.comparison.original, self.comparison.repainted
        if original is None or repainted is None:
            return None
        return Figure(
            "picture", lambda painter, rect: paint_comparison(painter, rect, original, repainted), True
        )

    def _arrive(self, repainted: Repainted) -> None:
        if repainted.frame.state.spec.dataset.bitmap is self._bitmap:
            self._show(repainted)
        self._soon.start()

    def _refuse(self, problem: InputError) -> None:
        self._show(None)
        self.saving.setText(explain(problem))

    def _show(self, repainted: Repainted | None) -> None:
        self.comparison.repainted = repainted
        self.comparison.update()
        self.saving.setText("" if self._bitmap is None else _about(self._bitmap, repainted))


def _about(bitmap: Bitmap, repainted: Repainted | None) -> str:
    if repainted is None:
        return tr("{width} × {height} pixels", width=bitmap.width, height=bitmap.height)
    before, after = uncompressed_sizes(bitmap, len(repainted.palette))
    return tr(
        "Bits per pixel: {full} → {bits}. Uncompressed: {before} → {after}, {saved:.0%} saved.",
        full=FULL_BITS,
        bits=bits_per_pixel(len(repainted.palette)),
        before=size_text(before),
        after=size_text(after),
        saved=max(0, 1 - after / before),
    )
