"""An immutable table whose columns have roles."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints, Mask
from core.data.bitmap import Bitmap
from core.data.dialect import Dialect

Texts = NDArray[Any]  # of StringDType
TEXT = np.dtypes.StringDType()
BLANKS = frozenset({"", "?", "NA", "N/A", "#N/A", "NaN", "nan"})  # gaps among text

type CellFormat = str | int  # an Excel number format, or the number of a built-in one
GENERAL_FORMAT, TEXT_FORMAT = "General", "@"
LAST_BUILT_IN_FORMAT = 163


class Role(StrEnum):
    FEATURE = "feature"
    ID = "id"
    CLASS = "class"
    TEXT = "text"
    IGNORED = "ignored"


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # unique in its dataset
    role: Role
    numbers: Floats | None = None  # NaN marks a gap; None when the column is not numeric
    cells: Texts | None = None  # as the file spelled them; None when the numbers are all there is
    cell_format: CellFormat = ""  # empty unless it was read from a workbook

    def __len__(self) -> int:
        return len(self.cells if self.numbers is None else self.numbers)  # type: ignore[arg-type]

    @property
    def gaps(self) -> Mask:
        if self.numbers is not None:
            return np.isnan(self.numbers)
        assert self.cells is not None
        return np.isin(np.strings.strip(self.cells), np.array([*BLANKS], TEXT))

    def text(self, rows: slice | Ints = slice(None)) -> list[str]:
        """The cells as written, or the numbers at full precision."""
        if self.cells is not None:
            return self.cells[rows].tolist()
        assert self.numbers is not None
        return ["" if number != number else repr(number) for number in self.numbers[rows].tolist()]


@dataclass(frozen=True, eq=False)
class Dataset:
    columns: tuple[Column, ...]
    keys: Ints  # one per row, ascending; a row keeps its key through edits, so that names can follow it
    drawn: bool = False  # began as a blank canvas or a generator, so its units are comparable
    dialect: Dialect | None = None  # of the text file that it was read from
    bitmap: Bitmap | None = None  # the picture whose pixels the rows are

    @classmethod
    def of(cls, columns: tuple[Column, ...], drawn: bool = False) -> Self:
        return cls(columns, np.arange(len(columns[0])), drawn)

    @classmethod
    def from_points(cls, points: Floats, names: tuple[str, ...] = ("x", "y")) -> Self:
        columns = (Column(name, Role.FEATURE, points[:, at].copy()) for at, name in enumerate(names))
        return cls.of(tuple(columns), drawn=True)

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def features(self) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.role is Role.FEATURE)

    @property
    def class_column(self) -> Column | None:
        """At most one column has the class role."""
        return next((column for column in self.columns if column.role is Role.CLASS), None)

    def with_column(self, index: int, column: Column) -> Self:
        return replace(self, columns=(*self.columns[:index], column, *self.columns[index + 1 :]))
