"""A document to hand out, as plain data. All its text is text: the writers escape it."""

from collections.abc import Sequence
from dataclasses import dataclass

MARKED_FILL = "#fdeeb8"


@dataclass(frozen=True)
class SectionHeading:
    text: str
    level: int = 1  # 1 or 2, below the title


@dataclass(frozen=True)
class Paragraph:
    text: str  # line breaks are kept
    lead: str = ""  # a bold line above the text
    code: bool = False  # set in a fixed width, for a command


@dataclass(frozen=True, slots=True)
class PrintedCell:
    text: str = ""
    value: float | None = None  # makes it a number: set to the right, and unrounded in a workbook
    marked: bool = False  # bold on a tint, so that it also shows in black and white
    bold: bool = False
    fill: str = ""  # #rrggbb

    @property
    def background(self) -> str:
        return self.fill or (MARKED_FILL if self.marked else "")


@dataclass(frozen=True)
class PrintedTable:
    caption: str  # also names its sheet in a workbook; may be empty
    headings: Sequence[str]
    rows: Sequence[Sequence[PrintedCell | str]]
    note: str = ""  # in small type below
    key_columns: int = 1  # repeated in each part of a table that is wider than the page

    def cells(self, row: Sequence[PrintedCell | str]) -> list[PrintedCell]:
        return [PrintedCell(cell) if isinstance(cell, str) else cell for cell in row]

    def numeric_columns(self) -> list[bool]:
        """The columns that hold a number, which are set to the right along with their heading."""
        return [
            any(isinstance(cell := row[at], PrintedCell) and cell.value is not None for row in self.rows)
            for at in range(len(self.headings))
        ]


@dataclass(frozen=True)
class Illustration:
    image: bytes  # PNG, or SVG, which a workbook cannot hold
    width: int  # as shown, in pixels of 1/96 inch; a page's text is about 660 wide
    height: int
    caption: str = ""

    @property
    def is_png(self) -> bool:
        return self.image.startswith(b"\x89PNG")


@dataclass(frozen=True)
class PageBreak:
    pass


type Block = SectionHeading | Paragraph | PrintedTable | Illustration | PageBreak


@dataclass(frozen=True)
class Printout:
    title: str
    blocks: Sequence[Block]
    subtitle: str = ""
    language: str = "en"  # a BCP 47 tag, by which a browser picks the forms of Chinese characters
    title_shown: bool = True  # or it only names the file, as when each page is handed out by itself
