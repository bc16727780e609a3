"""JSON lists of points or records, as rows of cells."""

import json
import re
from collections.abc import Iterator
from typing import Any

from core import limits
from core.data.reading.layout import Row
from core.data.reading.size import check_shape
from core.errors import InputError
from core.progress import checkpoint

RECORDS = re.compile(r"""[\[\s]*+\{\s*+["']""")
LISTS = re.compile(r"\s*+\[\s*+\[")
BETWEEN_ROWS = re.compile(r"\],?\s*+\["), re.compile(r"\},?\s*+\{")
NEXT_LINE = re.compile(r"\}[ \t]*\n\s*\{")


def parse_json(text: str) -> tuple[Row | None, list[Row]] | None:
    """If the text is JSON: the header that its keys give, and the rows."""
    has_keys = RECORDS.match(text)
    if not has_keys and not LISTS.match(text):
        return None
    if text.count(",") + text.count("\n") > limits.MAX_ROWS:  # refused before it is parsed
        check_shape(max(len(between.findall(text)) for between in BETWEEN_ROWS), 0)
    if text.lstrip().startswith("{") and NEXT_LINE.search(text):  # JSON Lines
        text = "[" + NEXT_LINE.sub("},\n{", text) + "]"
    try:
        return _table(
            json.loads(text, parse_float=str, parse_int=str, parse_constant=str, object_hook=_record)
        )
    except (ValueError, RecursionError) as error:
        if not has_keys:
            return None  # perhaps a list as NumPy prints it
        raise InputError(
            "bad-json", "The JSON has a mistake in line {line}.", line=getattr(error, "lineno", 1)
        ) from None


def _record(record: dict[str, Any]) -> dict[str, Any]:
    checkpoint()
    return record


def _table(value: Any) -> tuple[Row | None, list[Row]]:
    if isinstance(value, dict):
        return _keyed_table(value)
    if all(isinstance(item, list) for item in value):
        check_shape(len(value) - 1, 0)
        return None, [
            item if set(map(type, item)) == {str} else [cell for _, cell in _cells(item)] for item in value
        ]
    check_shape(len(value), 0)
    records = [dict(_cells(item)) for item in value]
    names = list(dict.fromkeys(name for record in records for name in record))
    check_shape(len(records), len(names))
    return names, [[record.get(name, "") for name in names] for record in records]


def _keyed_table(value: dict[str, Any]) -> tuple[Row | None, list[Row]]:
    """A list of rows under some key, or else one key for each column or each record."""
    lists = {key: item for key, item in value.items() if isinstance(item, list) and item}
    nested = [item for item in lists.values() if isinstance(item[0], list | dict)]
    if nested:
        header, rows = _table(max(nested, key=len))
        named = (lists[key] for key in ("columns", "feature_names") if key in lists)
        return header or next(([str(name) for name in names] for names in named), None), rows
    if lists:
        longest = max(map(len, lists.values()))
        columns = {key: item for key, item in lists.items() if len(item) == longest}
        if longest <= 3 < len(columns):  # named points
            return None, _table([[key, *item] for key, item in columns.items()])[1]
        return list(columns), _table([list(row) for row in zip(*columns.values(), strict=True)])[1]
    records = {key: item for key, item in value.items() if isinstance(item, dict)}
    if len(records) == 1:
        return _keyed_table(*records.values())
    if not records:
        return _table([value])
    header, rows = _table([{"": key} | item for key, item in records.items()])
    assert header is not None
    if all(map(str.isdecimal, header[1:])):  # as pandas writes it: columns of numbered rows
        header, *rows = map(list, zip(header, *rows, strict=True))
    return header, rows


def _cells(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """What is nested gets a column for each of its parts."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _cells(item, f"{name} {key}".lstrip())
    else:
        yield name, value if isinstance(value, str) else "" if value is None else str(value).upper()
