"""From columns of cells to a dataset: names, numbers and roles, with notes on what was odd."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.data.dataset import TEXT, Column, Dataset, Role, Texts
from core.data.reading.cells import excerpt
from core.data.reading.layout import Layout, Row, no_rows, trimmed
from core.data.reading.missing_codes import with_codes_as_gaps
from core.data.reading.numbers import (
    Spelling,
    doubtful_cell,
    is_numeric,
    proven_mark,
    sample_of,
    strays,
)
from core.data.reading.options import Reading, ReadOptions
from core.data.reading.roles import has_numbers, with_default_roles
from core.data.reading.totals import rows_between_totals
from core.errors import InputError
from core.progress import checkpoint

NAMED_STRAYS = 10
SERIAL_DAYS = (36_526, 49_310)  # how a spreadsheet stores the years 2000 to 2034


def build_table(columns: list[Texts], layout: Layout, options: ReadOptions) -> Reading:
    headings = [heading.strip().lstrip("\ufeff") for heading in layout.header or []]
    headings += [""] * (len(columns) - len(headings))
    used = [at for at, cells in enumerate(columns) if headings[at] or _has_content(cells)] or [0]
    kept = slice(used[0], used[-1] + 1)
    columns, headings = columns[kept], headings[kept]
    declared = {at - kept.start: role for at, role in layout.roles.items()}

    samples = [sample_of(cells) for cells in columns]
    proofs = {at: proven_mark(sample) for at, sample in enumerate(samples) if is_numeric(sample)}
    proven = Counter(filter(None, proofs.values()))
    usual = "," if options.delimiter == ";" and any(doubtful_cell(samples[at], ",") for at in proofs) else "."
    decimal = options.decimal or max(proven, key=proven.__getitem__, default=usual)

    table = []
    names = _names(headings, [at in proofs for at in range(len(columns))])
    for at, (name, cells) in enumerate(zip(names, columns, strict=True)):
        checkpoint(0.85 + 0.15 * at / len(columns))
        if at in proofs:
            spelling = Spelling.of(samples[at], options.decimal or proofs[at] or decimal, bool(options.sheet))
            numbers = spelling.numbers(cells)
            # Cells outside the sample may need the other mark, and so settle what it left open.
            late = (
                None
                if options.decimal
                else proven_mark([cell for _, cell in islice(strays(cells, numbers), 50)])
            )
            if late is not None and late != spelling.marks:
                marks = spelling.marks + late if proofs[at] else late + spelling.marks
                numbers, proofs[at] = (
                    Spelling.of(samples[at], marks, bool(options.sheet)).numbers(cells),
                    marks[0],
                )
            if not np.isnan(numbers).all():
                table.append(Column(name, Role.FEATURE, numbers, cells))
                continue
        table.append(Column(name, Role.TEXT if samples[at] else Role.IGNORED, cells=cells))

    notes: list[InputError] = []
    if not options.keep_totals:
        table, notes = _without_totals(table, options.delimiter)
    reading = _with_roles(table, headings, declared, replace(options, decimal=decimal))
    if not options.decimal and not proven:
        roles = [column.role for column in reading.dataset.columns]
        features = [samples[at] for at in proofs if roles[at] is Role.FEATURE and not proofs[at]]
        notes += _decimal_doubt(features, decimal, options.delimiter)
    return replace(reading, notes=(*notes, *reading.notes), positions=tuple(range(kept.start, kept.stop)))


def build_typed_table(
    arrays: list[NDArray[Any]], headings: list[str], declared: dict[int, Role], options: ReadOptions
) -> Reading:
    """From columns that a file stores as numbers or as text, so that nothing has to be parsed."""
    if not arrays or not len(arrays[0]):
        raise no_rows()
    table, numeric = [], [array.dtype.kind in "biuf" for array in arrays]
    for name, array, is_number in zip(_names(headings, numeric), arrays, numeric, strict=True):
        checkpoint()
        if not is_number:
            table.append(Column(name, Role.TEXT, cells=array.astype(TEXT)))
            continue
        numbers = np.where(np.isfinite(array), array, np.nan).astype(float)
        is_whole = bool((numbers == np.floor(numbers)).all() and np.abs(numbers).max() < 2**63)
        cells = array.astype(np.int64).astype(TEXT) if is_whole else None  # an id is 7, not 7.0
        table.append(Column(name, Role.FEATURE, numbers, cells))
    empty = {at: Role.IGNORED for at, column in enumerate(table) if numeric[at] and not has_numbers(column)}
    return _with_roles(table, headings, declared | empty, options)


def _with_roles(
    table: list[Column], headings: list[str], declared: dict[int, Role], options: ReadOptions
) -> Reading:
    if not any(map(has_numbers, table)):
        raise InputError(
            "no-numbers",
            "No column holds numbers, so there is nothing to cluster. The first row reads “{text}”.",
            text=excerpt(" | ".join(column.text(slice(1))[0] for column in table[:10])),
        )
    as_written = with_default_roles(table, headings, declared)
    table, codes, code_notes = with_codes_as_gaps(as_written, options.missing)
    table, notes = _vetted(table, as_written)
    notes += [_date_doubt(column) for column in table if _may_be_dates(column)][:1]
    found = replace(options, missing=codes or None) if options.missing is None else options
    return Reading(Dataset.of(tuple(table)), found, notes=(*code_notes, *notes))


def _without_totals(table: list[Column], delimiter: str | None) -> tuple[list[Column], list[InputError]]:
    count, kept = len(table[0]), rows_between_totals(table)

    def cells(row: int) -> Row:
        return trimmed([column.text(slice(row, row + 1))[0] for column in table])

    lines = filter(None, map(cells, (*range(kept.start), *range(kept.stop, count))))
    notes = [
        InputError(
            "totals-row",
            "A row that sums up the others was left out: “{text}”.",
            text=excerpt((delimiter or " ").join(line)),
        )
        for line in lines
    ]
    # Blank rows often part the totals from the data.
    while notes and len(kept) > 1 and not cells(kept[-1]):
        kept = kept[:-1]
    while notes and len(kept) > 1 and not cells(kept[0]):
        kept = kept[1:]
    rows, shortened = slice(kept.start, kept.stop), []
    for column in table:
        assert column.cells is not None
        numbers = None if column.numbers is None else column.numbers[rows]
        if numbers is not None and notes and np.isnan(numbers).all():
            column, numbers = replace(column, role=Role.IGNORED), None
        shortened.append(replace(column, numbers=numbers, cells=column.cells[rows]))  # type: ignore[index]
    return shortened, notes


def _has_content(cells: Texts) -> bool:
    return bool(cells[0].strip()) or bool((np.strings.strip(cells) != "").any())


def _names(headings: list[str], numeric: list[bool]) -> list[str]:
    neutral = [f"x{at + 1}" for at in range(len(headings))]
    if headings == ["", ""]:
        neutral = ["x", "y"]
    elif not any(headings) and numeric == [False, True, True]:
        neutral = ["name", "x", "y"]
    given, names = set(headings), dict[str, None]()
    for heading, stand_in in zip(headings, neutral, strict=True):
        name = base = heading or stand_in
        copy = 1
        while name in names or (name != heading and name in given):
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)


def _decimal_doubt(samples: list[list[str]], decimal: str, delimiter: str | None) -> list[InputError]:
    """Nothing in the file says whether 1,234 is over a thousand. Semicolons cast doubt on 1.234 too."""
    marks = ",." if delimiter == ";" else ","
    cell = next(filter(None, (doubtful_cell(sample, mark) for mark in marks for sample in samples)), None)
    if cell is None:
        return []
    return [
        InputError(
            "ambiguous-decimal",
            "“{cell}” was read as {number:.15g}. If that is wrong, change the decimal mark.",
            cell=excerpt(cell),
            number=Spelling.of([cell], decimal, typed=False).number(cell),
        )
    ]


def _may_be_dates(column: Column) -> bool:
    if column.role is not Role.FEATURE or column.numbers is None:
        return False
    days = column.numbers[:1000][~np.isnan(column.numbers[:1000])]
    in_range = (days >= SERIAL_DAYS[0]) & (days < SERIAL_DAYS[1]) & (days == np.round(days))
    return bool(in_range.all() and (days % 10).any())


def _date_doubt(column: Column) -> InputError:
    return InputError(
        "serial-dates",
        "Column “{column}” may hold a spreadsheet's day numbers. If it is a date, change its role.",
        column=column.name,
    )


def _vetted(columns: list[Column], as_written: list[Column]) -> tuple[list[Column], list[InputError]]:
    """Set aside features that would cost most of the rows, and name the stray cells of the others."""
    notes, named, stray_count = [], list[InputError](), 0
    present = {
        at: len(column) - np.count_nonzero(np.isnan(column.numbers))
        for at, column in enumerate(columns)
        if column.role is Role.FEATURE and column.numbers is not None
    }
    most = max(present.values(), default=0)
    for at in present:
        column, numbers = columns[at], as_written[at].numbers
        assert numbers is not None
        count, first, distinct = 0, list[tuple[int, str]](), set[int]()
        for row, cell in () if column.cells is None else strays(column.cells, numbers):
            count += 1
            distinct.add(hash(cell))
            first += [(row, cell)] * (count <= NAMED_STRAYS)
        if present[at] < most and len(distinct) > max(3, len(column) / 10):
            columns[at] = replace(column, role=Role.TEXT)
            note = InputError(
                "mixed-column",
                "Column “{column}” mixes numbers with text such as “{cell}”, so it is not a feature.",
                column=column.name,
                cell=excerpt(first[0][1]),
            )
            notes.append(note)
        elif 2 * present[at] < max(most, 1):
            columns[at] = replace(column, role=Role.IGNORED)
            notes.append(
                InputError(
                    "sparse-column",
                    "Column “{column}” is mostly gaps, so it is not a feature.",
                    column=column.name,
                )
            )
        else:
            stray_count += count
            named += [_stray_note(row, column.name, cell) for row, cell in first]
    notes = notes[:NAMED_STRAYS] + named[:NAMED_STRAYS]
    if stray_count > NAMED_STRAYS:
        notes.append(
            InputError(
                "many-strays", "In all, {count:,} cells are not numbers and count as gaps.", count=stray_count
            )
        )
    if not present:
        notes.append(
            InputError("no-measurements", "Every numeric column looks like an id, a date or a class.")
        )
    return columns, notes


def _stray_note(row: int, column: str, cell: str) -> InputError:
    return InputError(
        "stray-cell",
        "Row {row}, column “{column}”: “{cell}” is not a number like the others and counts as a gap.",
        row=row + 1,
        column=column,
        cell=excerpt(cell),
    )
