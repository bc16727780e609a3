"""What a table calls its rows: A1, Alabama, 北京."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from core.arrays import Ints
from core.data.dataset import Column, Dataset, Role
from core.errors import InputError

JUDGED_ROWS = 1_000
SEARCHED_ROWS = 20_000  # of more, making sure that a name is unique takes a noticeable time
SEPARATORS = r"[,;，；、]"


def name_column(dataset: Dataset) -> Column | None:
    """The first column of words that tells most rows apart; or else an id of numbers."""
    columns = [column for column in dataset.columns if column.role in (Role.ID, Role.TEXT)]
    columns.sort(key=lambda column: (column.numbers is not None, column.role is not Role.ID))
    return next((column for column in columns if column.role is Role.ID or _tells_apart(column)), None)


def has_names(dataset: Dataset) -> bool:
    """Whether the names are words. An id of numbers would be taken for a row number."""
    column = name_column(dataset)
    return column is not None and column.numbers is None


def row_names(dataset: Dataset, rows: Iterable[int] | Ints, ids: bool = True) -> list[str]:
    """Users' text, on one line; or else the row's number from 1. Without `ids`, only words count as names."""
    rows = np.fromiter(rows, np.intp)
    column = name_column(dataset) if ids or has_names(dataset) else None
    names = [""] * len(rows) if column is None else column.text(rows)
    return [" ".join(name.split()) or str(row + 1) for name, row in zip(names, rows.tolist(), strict=True)]


def find_rows(dataset: Dataset, text: str) -> tuple[int, ...]:
    """The rows, from 0, in a list of names and row numbers. Spaces part it only where they part no name."""
    column = name_column(dataset)
    cells = column.text() if column is not None and re.search(r"[^\d\s,;，；、]", text) else []
    named: dict[str, list[int]] = {}
    for row, cell in enumerate(cells):
        named.setdefault(_folded(cell), []).append(row)
    rows, parts = [], re.split(f"({SEPARATORS})", text)
    while parts:
        # A name may itself hold separators, as "Korea, South" does.
        spans = range(min(len(parts), 7), 0, -1)
        span = next((span for span in spans if span % 2 and _folded("".join(parts[:span])) in named), 1)
        part, parts = "".join(parts[:span]).strip(), parts[span + 1 :]
        words = [part] if part and _folded(part) in named else part.split()
        for word in words:
            rows.append(_row(word, part, named.get(_folded(word), []), cells))
    return tuple(rows)


def row_references(dataset: Dataset, rows: tuple[int, ...], separator: str = ", ") -> str:
    """A list that `find_rows` reads back: names where they lead to these very rows, or else numbers."""
    if len(dataset) <= SEARCHED_ROWS and has_names(dataset) and all(row < len(dataset) for row in rows):
        names = separator.join(row_names(dataset, rows))
        try:
            if find_rows(dataset, names) == rows:
                return names
        except InputError:
            pass
    return separator.join(str(row + 1) for row in rows)


def _row(word: str, part: str, matches: list[int], cells: list[str]) -> int:
    if re.fullmatch(r"-?\d{1,18}", word):
        return int(word) - 1
    matches = [row for row in matches if cells[row] == word] or matches
    if not matches:
        raise InputError("no-such-row", "“{name}” is neither a row's name nor its number.", name=part)
    if len(matches) > 1:
        raise InputError(
            "ambiguous-row",
            "Rows {first} and {second} are both called “{name}”. Give the row's number.",
            first=matches[0] + 1,
            second=matches[1] + 1,
            name=word,
        )
    return matches[0]


def _folded(name: str) -> str:
    """So that a₁, Ａ1 and A1 are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _tells_apart(column: Column) -> bool:
    names = column.text(slice(JUDGED_ROWS))
    return 4 * len(set(names) - {""}) > 3 * len(names)
