"""Refusing input that is past a limit."""

from core import limits
from core.errors import InputError


def check_bytes(count: int) -> None:
    if count > limits.MAX_BYTES:
        raise InputError(
            "too-many-bytes",
            "The file holds more than {limit:,} MB of data, which is the limit.",
            limit=limits.MAX_BYTES // 1_000_000,
        )


def check_shape(rows: int, columns: int) -> None:
    if columns > limits.MAX_COLUMNS:
        raise InputError(
            "too-many-columns",
            "The table has more than {limit:,} columns, which is the limit.",
            limit=limits.MAX_COLUMNS,
        )
    if rows > limits.MAX_ROWS:
        raise InputError(
            "too-many-rows",
            "The table has more than {limit:,} rows, which is the limit.",
            limit=limits.MAX_ROWS,
        )
    if rows * columns > limits.MAX_CELLS:
        raise InputError(
            "too-many-cells",
            "The table has more than {limit:,} cells, which is the limit.",
            limit=limits.MAX_CELLS,
        )
