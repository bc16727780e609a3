"""A printout as PDF pages. It needs a running QGuiApplication for the fonts, and may run in a worker.

QTextDocument cannot keep a heading with what follows it, nor fold a table that is wider than the page.
"""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QBuffer, QLineF, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImageReader,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from core.export.printout.blocks import (
    Block,
    Illustration,
    PageBreak,
    Paragraph,
    PrintedCell,
    PrintedTable,
    Printout,
    SectionHeading,
)
from core.export.printout.pagination import Strip, column_parts, paginate
from core.progress import checkpoint

# Lengths are in units of 1/720 inch, fine enough for glyphs to be placed without rounding.
RESOLUTION, POINT, PIXEL = 720, 10, 7.5
MARGIN = 50 * POINT
CELL_PADDING, ROW_PADDING = 5 * POINT, 1.5 * POINT
NARROWEST_TEXT, WIDEST_WORD = 90 * POINT, 160 * POINT
MOST_AIR = 70 * POINT  # added to each column, so that tables share the page's width
SMALLEST_SCALE = 0.78  # of a table that would otherwise be folded
LINE_SPACING = 1.42
ROWS_KEPT_TOGETHER = 21  # a table up to this long is not split between pages
INK, MUTED, FAINT = "#1d232b", "#626c7a", "#d9dde3"


@dataclass(frozen=True)
class TextStyle:
    points: float
    bold: bool = False
    colour: str = INK
    fixed: bool = False

    @property
    def line_height(self) -> float:
        return self.points * POINT * LINE_SPACING


TITLE, BODY, CODE = TextStyle(18, bold=True), TextStyle(9.5), TextStyle(8.5, fixed=True)
HEADINGS = {1: TextStyle(13, bold=True), 2: TextStyle(10.5, bold=True)}
LEAD, CAPTION, NOTE = TextStyle(9.5, bold=True), TextStyle(9, bold=True), TextStyle(8, colour=MUTED)
CELL, BOLD_CELL = TextStyle(8.5), TextStyle(8.5, bold=True)


def pdf_bytes(printout: Printout) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    paper = QPdfWriter(buffer)
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    paper.setPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    paper.setPageMargins(QMarginsF())
    paper.setResolution(RESOLUTION)
    paper.setTitle(printout.title)
    paper.setCreator("kmeans-gui")
    paint_pages(printout, paper)
    return bytes(buffer.data().data())


def paint_pages(printout: Printout, paper: QPagedPaintDevice) -> None:
    """On a PDF writer, or on a printer at whatever resolution it has."""
    scale = paper.logicalDpiX() / RESOLUTION
    height = paper.height() / scale - 2 * MARGIN
    with QPainter(paper) as painter:
        setter = Typesetter(painter, paper.width() / scale - 2 * MARGIN)
        pages = paginate(list(setter.strips(printout)), height)
        for number, page in enumerate(pages, 1):
            checkpoint(number / len(pages))
            if number > 1:
                paper.newPage()
            for top, strip in page:
                painter.setTransform(QTransform.fromScale(scale, scale).translate(MARGIN, MARGIN + top))
                strip.paint()
            if printout.title_shown:
                painter.setTransform(
                    QTransform.fromScale(scale, scale).translate(MARGIN, MARGIN + height + 12 * POINT)
                )
                setter.write(f"{number} / {len(pages)}", NOTE, setter.width, right=True)


class Typesetter:
    """Cuts blocks into strips: the lines, table rows and figures between which a page may end."""

    def __init__(self, painter: QPainter, width: float) -> None:
        self._painter, self.width = painter, width
        self._fonts: dict[TextStyle, tuple[QFont, QFontMetricsF]] = {}

    def strips(self, printout: Printout) -> Iterator[Strip]:
        yield from self._lines(printout.title * printout.title_shown, TITLE)
        yield from self._lines(printout.subtitle, NOTE)
        for block in printout.blocks:
            checkpoint()
            yield from self._block(block)

    def write(self, text: str, style: TextStyle, x: float = 0, top: float = 0, right: bool = False) -> None:
        self._painter.setFont(self._font(style)[0])
        self._painter.setPen(QColor(style.colour))
        left = x - self._measure(text, style) if right else x
        self._painter.drawText(QPointF(left, top + 0.75 * style.line_height), text)

    def _block(self, block: Block) -> Iterator[Strip]:
        match block:
            case SectionHeading(text, level):
                yield from self._lines(text, HEADINGS[level], 22 - 6 * level, keep=True)
                if level == 1:
                    yield Strip(2 * POINT, partial(self._rule, 2 * POINT, self.width, FAINT), keep=True)
            case Paragraph(text, lead, code):
                yield from self._lines(lead, LEAD, 6, keep=True)
                if code:  # Qt would break an option after its hyphens
                    text = textwrap.fill(
                        text, int(self.width / self._measure("m", CODE)), break_on_hyphens=False
                    )
                yield from self._lines(text, CODE if code else BODY, 0 if lead else 5)
            case PrintedTable():
                yield from self._table(block)
            case Illustration(_, width, height, caption):
                scale = min(PIXEL, self.width / width)
                box = QRectF((self.width - width * scale) / 2, 0, width * scale, height * scale)
                yield Strip(box.height(), partial(self._picture, block, box), 8 * POINT, bool(caption))
                yield from self._lines(caption, NOTE, 2)
            case PageBreak():
                yield Strip(0, lambda: None, new_page=True)

    def _lines(self, text: str, style: TextStyle, gap: float = 0, keep: bool = False) -> Iterator[Strip]:
        """Neither the first line nor the last is left alone on a page. `gap` is in points."""
        lines = self._wrapped(text, style, self.width) if text else []
        for at, line in enumerate(lines):
            held = keep or (len(lines) > 1 and at in (0, len(lines) - 2))
            yield Strip(style.line_height, partial(self.write, line, style), 0 if at else gap * POINT, held)

    def _table(self, table: PrintedTable) -> Iterator[Strip]:
        numeric = table.numeric_columns()
        rows = [[PrintedCell(text, bold=True) for text in table.headings], *map(table.cells, table.rows)]
        least, most = zip(*map(self._extent, zip(*rows, strict=True), numeric, strict=True), strict=True)
        yield from self._lines(table.caption, CAPTION, 10, keep=True)
        scale = self.width / (sum(least) + 1)
        scale = scale if SMALLEST_SCALE <= scale < 1 else 1
        for part, widths in enumerate(column_parts(least, most, self.width / scale, table.key_columns)):
            air = min(max(self.width - sum(widths.values()), 0) / len(widths), MOST_AIR)
            heading: list[Strip] = []
            for number, cells in enumerate(rows):
                checkpoint()
                last = number == len(rows) - 1
                held = number < 3 or number >= len(rows) - 3 or len(rows) <= ROWS_KEPT_TOGETHER
                shown = [(cells[at], width + air, numeric[at]) for at, width in widths.items()]
                wrapped = [
                    self._wrapped(c.text, _style(c), width - 2 * CELL_PADDING) for c, width, _ in shown
                ]
                strip = Strip(
                    (max(map(len, wrapped)) * CELL.line_height + 2 * ROW_PADDING) * scale,
                    partial(self._row, shown, wrapped, not number, last, scale),
                    0 if number else (3 if table.caption and not part else 8) * POINT,
                    bool(table.note) if last else held,
                    repeated=tuple(heading),
                )
                heading = heading or [strip]
                yield strip
        yield from self._lines(table.note, NOTE, 3)

    def _extent(self, cells: Sequence[PrintedCell], numeric: bool) -> tuple[float, float]:
        """A column's least width, with its text wrapped, and the width at which nothing is."""
        checkpoint()
        heading, *widths = (
            max(self._measure(line, _style(cell)) for line in cell.text.split("\n")) for cell in cells
        )
        body = max(widths, default=0)
        word = max((self._measure(word, BOLD_CELL) for word in cells[0].text.split()), default=0)
        if not numeric and body > NARROWEST_TEXT:
            longest = max((word for cell in cells for word in cell.text.split()), key=len, default="")
            unbroken = min(self._measure(longest, CELL), WIDEST_WORD) if longest.isascii() else 0
            least_body = max(NARROWEST_TEXT, unbroken)
        else:
            least_body = body
        least = max(min(word, NARROWEST_TEXT), least_body)
        return least + 2 * CELL_PADDING + 1, max(heading, body) + 2 * CELL_PADDING + 1

    def _row(
        self,
        shown: list[tuple[PrintedCell, float, bool]],
        wrapped: list[list[str]],
        first: bool,
        last: bool,
        scale: float,
    ) -> None:
        self._painter.scale(scale, scale)
        depth = max(map(len, wrapped))
        x, height = 0.0, depth * CELL.line_height + 2 * ROW_PADDING
        for (cell, width, right), lines in zip(shown, wrapped, strict=True):
            if cell.background:
                self._painter.fillRect(QRectF(x, 0, width, height), QColor(cell.background))
            edge = x + width - CELL_PADDING if right else x + CELL_PADDING
            for at, line in enumerate(lines, depth - len(lines) if first else 0):
                self.write(line, _style(cell), edge, ROW_PADDING + at * CELL.line_height, right)
            x += width
        if first:
            self._rule(0, x, INK, 0.9)
        self._rule(height, x, INK if first or last else FAINT, 0.9 if last else 0.5 if first else 0.25)

    def _rule(self, y: float, length: float, colour: str, points: float = 0.6) -> None:
        self._painter.setPen(QPen(QColor(colour), points * POINT, c=Qt.PenCapStyle.FlatCap))
        self._painter.drawLine(QLineF(0, y - points * POINT / 2, length, y - points * POINT / 2))

    def _picture(self, illustration: Illustration, box: QRectF) -> None:
        if not illustration.is_png:
            QSvgRenderer(illustration.image).render(self._painter, box)
            return
        buffer = QBuffer()
        buffer.setData(illustration.image)
        self._painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self._painter.drawImage(box, QImageReader(buffer).read())  # unlike QImage, it lets other threads run

    def _wrapped(self, text: str, style: TextStyle, width: float) -> list[str]:
        if "\n" in text:
            return [line for part in text.split("\n") for line in self._wrapped(part, style, width)]
        if self._measure(text, style) <= width:
            return [text]
        layout, option = QTextLayout(text, self._font(style)[0], self._painter.device()), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        lines, units = [], text.encode("utf-16-le", "replace")  # Qt counts in UTF-16
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
        layout.endLayout()
        return lines

    def _measure(self, text: str, style: TextStyle) -> float:
        return self._font(style)[1].horizontalAdvance(text)

    def _font(self, style: TextStyle) -> tuple[QFont, QFontMetricsF]:
        if style not in self._fonts:
            font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if style.fixed else QFont()
            font.setPixelSize(round(style.points * POINT))
            font.setBold(style.bold)
            font.setFeature(QFont.Tag("liga"), 0)  # a search for "first" must find it
            font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            self._fonts[style] = font, QFontMetricsF(font, self._painter.device())
        return self._fonts[style]


def _style(cell: PrintedCell) -> TextStyle:
    return BOLD_CELL if cell.bold or cell.marked else CELL
