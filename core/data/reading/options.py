"""What the reader is told, and what it gives back."""

from dataclasses import dataclass

from core.data.dataset import Dataset
from core.errors import InputError

ENCODINGS = (
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp950", "cp932", "cp949"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("koi8_r", "cp866"),
)
SPACES = " "  # as a delimiter: any run of spaces and tabs
DELIMITERS = ("\t", ";", "|", SPACES, ",", "，")  # the earlier wins a tie


@dataclass(frozen=True)
class ReadOptions:
    """None asks for detection; in a Reading it marks an option that played no part."""

    sheet: str | None = None  # or a MATLAB variable
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None  # "." or ","
    header: bool | None = None
    skip: int | None = None  # lines above the table
    missing: tuple[float, ...] | None = None  # numbers that stand for a gap
    transpose: bool | None = None  # the points are in the file's columns
    keep_totals: bool | None = None


@dataclass(frozen=True, eq=False)
class Reading:
    dataset: Dataset
    options: ReadOptions  # as detected or given
    sheets: tuple[str, ...] = ()
    notes: tuple[InputError, ...] = ()  # not raised, but worth telling the user
    adjustable: frozenset[str] = frozenset()  # the options that this format has
    positions: tuple[int, ...] = ()  # of the columns in the sheet, from 0; empty if it was rearranged
