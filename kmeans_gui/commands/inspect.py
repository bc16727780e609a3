"""`kmeans-gui inspect`: how a table is read."""

from argparse import Namespace
from dataclasses import asdict
from typing import Any

import numpy as np

from core.data.dataset import Column
from core.data.preparation.choices import Preparation
from core.data.reading import Reading
from core.data.reading.missing_codes import spelled_codes
from core.number_text import digits_apart
from kmeans_gui.commands.printing import (
    DIGITS,
    Cell,
    counted,
    figure,
    print_json,
    print_table,
    printable,
    some_of,
)
from kmeans_gui.commands.request import Request, open_job
from kmeans_gui.commands.values import DECIMAL_NAMES, DELIMITER_NAMES, name_of

EXAMPLES = 3
EXAMPLE_CHARACTERS = 20


def inspect(arguments: Namespace, notes: list[str]) -> None:
    request = open_job(arguments, notes)
    with_roles = {column.name: column for column in request.spec.dataset.columns}
    columns = [with_roles[column.name] for column in request.original.columns]
    if arguments.json:
        print_json(_report(request, columns) | {"notes": notes})
        return
    print(request.summary())
    if isinstance(request.source, Reading):
        print(printable(_how_read(request.source)))
    print()
    figures = [_figures(column) for column in columns]
    digits = [digits_apart([found["min"] or 0, found["max"] or 0], DIGITS) for found in figures]

    def written(key: str) -> list[Cell]:
        pairs = zip(figures, digits, strict=True)
        return ["" if found[key] is None else figure(found[key], most) for found, most in pairs]

    table: list[tuple[str, list[Cell]]] = [
        ("#", list(range(1, len(columns) + 1))),
        ("name", [column.name for column in columns]),
        ("role", [column.role for column in columns]),
        *((key, written(key)) for key in figures[0]),
        ("first cells", [_examples(column) for column in columns]),
    ]
    print_table(table, set_right=figures[0].keys())


def _report(request: Request, columns: list[Column]) -> dict[str, Any]:
    dataset = request.spec.dataset
    reading = request.source if isinstance(request.source, Reading) else None
    return {
        "rows": len(dataset),
        "complete_rows": int(Preparation().kept_rows(dataset).sum()),
        "columns": [{"name": column.name, "role": column.role, **_figures(column)} for column in columns],
        "scale": request.matrix.scale,
        "reading": asdict(reading.options) if reading else None,
        "sheets": reading.sheets if reading else [],
    }


def _figures(column: Column) -> dict[str, float | None]:
    if column.numbers is None:
        return dict.fromkeys(("gaps", "min", "max", "sum"))
    present = column.numbers[~np.isnan(column.numbers)]
    with np.errstate(over="ignore", invalid="ignore"):
        total = float(present.sum())
    low, high = (float(present.min()), float(present.max())) if len(present) else (None, None)
    return {"gaps": len(column) - len(present), "min": low, "max": high, "sum": total}


def _examples(column: Column) -> str:
    cells = column.text(slice(EXAMPLES))
    return " | ".join(
        c if len(c) <= EXAMPLE_CHARACTERS else c[: EXAMPLE_CHARACTERS - 3] + "..." for c in cells
    )


def _how_read(reading: Reading) -> str:
    options = reading.options
    parts = []
    if options.sheet is not None:
        parts.append(f"sheet '{options.sheet}' of {some_of(reading.sheets)}")
    if options.encoding is not None:
        parts.append(f"encoding {options.encoding}")
    if options.delimiter is not None:
        parts.append(f"delimiter {name_of(options.delimiter, DELIMITER_NAMES)}")
    if options.decimal is not None:
        parts.append(f"decimal {name_of(options.decimal, DECIMAL_NAMES)}")
    if options.skip:
        parts.append(f"{counted(options.skip, 'line')} skipped")
    if options.transpose:
        parts.append("rows and columns exchanged")
    if options.missing:
        parts.append(f"{spelled_codes(options.missing)} for gaps")
    parts.append("no header" if options.header is False else "a header")
    return "Read with " + "; ".join(parts)
