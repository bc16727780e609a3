"""From columns of cells to a dataset: names, numbers and roles, with notes on what was odd."""

from collections import Counter
from dataclasses import replace

import numpy as np

from core.data.dataset import Column, Dataset, Role, Texts
from core.data.reading.cells import excerpt
from core.data.reading.layout import Layout
from core.data.reading.numbers import (
    OTHER_MARK,
    Spelling,
    doubtful_cell,
    is_numeric,
    proven_mark,
    sample_of,
    strays,
)
from core.data.reading.options import Reading, ReadOptions
from core.data.reading.roles import with_default_roles
from core.errors import Problem
from core.progress import checkpoint

NAMED_STRAYS = 10


def build_table(columns: list[Texts], layout: Layout, options: ReadOptions) -> Reading:
    headings = [heading.strip().lstrip("\ufeff") for heading in layout.header or []]
    headings += [""] * (len(columns) - len(headings))
    used = [at for at, cells in enumerate(columns) if headings[at] or _has_content(cells)] or [0]
    kept = slice(used[0], used[-1] + 1)
    columns, headings = columns[kept], headings[kept]
    declared = {at - kept.start: role for at, role in layout.roles.items()}
    if layout.header is not None and not headings[0] and any(headings):
        declared.setdefault(0, Role.ID)  # the index of a data frame, or the corner of a cross table

    samples = [sample_of(cells) for cells in columns]
    proofs = {at: proven_mark(sample) for at, sample in enumerate(samples) if is_numeric(sample)}
    proven = Counter(filter(None, proofs.values()))
    usual = "," if options.delimiter == ";" and any(doubtful_cell(samples[at], ",") for at in proofs) else "."
    decimal = options.decimal or max(proven, key=proven.__getitem__, default=usual)

    table = []
    for at, (name, cells) in enumerate(zip(_names(headings), columns, strict=True)):
        checkpoint(0.85 + 0.15 * at / len(columns))
        if at in proofs:
            mark = proofs[at] or decimal
            spelling = Spelling.of(
                samples[at], options.decimal or mark + OTHER_MARK[mark], bool(options.sheet)
            )
            numbers = spelling.numbers(cells)
            if not np.isnan(numbers).all():
                table.append(Column(name, Role.FEATURE, numbers, cells))
                continue
        table.append(Column(name, Role.TEXT if samples[at] else Role.IGNORED, cells=cells))
    if all(column.numbers is None for column in table):
        raise Problem(
            "no-numbers",
            "No column holds numbers, so there is nothing to cluster. The first row reads “{text}”.",
            text=excerpt(" | ".join(cells[0] for cells in columns[:10])),
        )

    table, notes = _vetted(with_default_roles(table, headings, declared))
    if not options.decimal and not proven:
        features = [samples[at] for at in proofs if table[at].role is Role.FEATURE]
        notes = _decimal_doubt(features, decimal, options.delimiter) + notes
    return Reading(Dataset.of(tuple(table)), replace(options, decimal=decimal), notes=tuple(notes))


def _has_content(cells: Texts) -> bool:
    return bool(cells[0].strip()) or bool((np.strings.strip(cells) != "").any())


def _names(headings: list[str]) -> list[str]:
    neutral = ["x", "y"] if headings == ["", ""] else [f"x{at + 1}" for at in range(len(headings))]
    given, names = set(headings), dict[str, None]()
    for heading, stand_in in zip(headings, neutral, strict=True):
        name = base = heading or stand_in
        copy = 1
        while name in names or (name != heading and name in given):
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)


def _decimal_doubt(samples: list[list[str]], decimal: str, delimiter: str | None) -> list[Problem]:
    """Nothing in the file says whether 1,234 is over a thousand. Semicolons cast doubt on 1.234 too."""
    marks = ",." if delimiter == ";" else ","
    cell = next(filter(None, (doubtful_cell(sample, mark) for mark in marks for sample in samples)), None)
    if cell is None:
        return []
    return [
        Problem(
            "ambiguous-decimal",
            "“{cell}” was read as {number:.15g}. If that is wrong, change the decimal mark.",
            cell=excerpt(cell),
            number=Spelling.of([cell], decimal, typed=False).number(cell),
        )
    ]


def _vetted(columns: list[Column]) -> tuple[list[Column], list[Problem]]:
    """Set aside features that would cost most of the rows, and name the stray cells of the others."""
    notes, named, stray_count = [], list[Problem](), 0
    for at, column in enumerate(columns):
        if column.role is not Role.FEATURE:
            continue
        assert column.cells is not None and column.numbers is not None
        count, first, distinct = 0, list[tuple[int, str]](), set[int]()
        for row, cell in strays(column.cells, column.numbers):
            count += 1
            distinct.add(hash(cell))
            first += [(row, cell)] * (count <= NAMED_STRAYS)
        others = sum(other.role is Role.FEATURE for other in columns) - 1
        if others and len(distinct) > max(3, len(column) / 10):
            columns[at] = replace(column, role=Role.TEXT)
            template = Problem(
                "mixed-column",
                "Column “{column}” mixes numbers with text such as “{cell}”, so it is not a feature.",
                column=column.name,
                cell=excerpt(first[0][1]),
            )
            notes.append(template)
        elif others and 2 * np.isnan(column.numbers).sum() > len(column):
            columns[at] = replace(column, role=Role.IGNORED)
            notes.append(
                Problem(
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
            Problem(
                "many-strays", "In all, {count:,} cells are not numbers and count as gaps.", count=stray_count
            )
        )
    if not any(column.role is Role.FEATURE for column in columns):
        notes.append(Problem("no-measurements", "Every numeric column looks like an id, a date or a class."))
    return columns, notes


def _stray_note(row: int, column: str, cell: str) -> Problem:
    return Problem(
        "stray-cell",
        "Row {row}, column “{column}”: “{cell}” is not a number like the others and counts as a gap.",
        row=row + 1,
        column=column,
        cell=excerpt(cell),
    )
