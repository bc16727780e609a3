"""What the reader is told, and what it gives back."""

from dataclasses import dataclass

from core.data.dataset import Dataset
from core.errors import InputError

ENCODINGS = ("utf_8", "utf_16", "gb18030", "big5", "cp1252")
SPACES = " "  # as a delimiter: any run of spaces and tabs
DELIMITERS = ("\t", ";", "|", SPACES, ",", "，")  # the earlier wins a tie


@dataclass(frozen=True)
class ReadOptions:
    """None asks for detection; in a Reading it marks an option that the format does not have."""

    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None  # "." or ","
    header: bool | None = None
    skip: int | None = None  # lines above the table


@dataclass(frozen=True, eq=False)
class Reading:
    dataset: Dataset
    options: ReadOptions  # as detected or given
    sheets: tuple[str, ...] = ()
    notes: tuple[InputError, ...] = ()  # not raised, but worth telling the user
