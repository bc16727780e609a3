"""Saving a table in the format that its file name asks for."""

from pathlib import Path

from core.data.atomic import atomic_write
from core.data.dataset import Dataset
from core.errors import InputError
from core.export.delimited import write_delimited
from core.export.workbook import write_workbook

DELIMITERS = {".tsv": "\t", ".txt": "\t", ".csv": ","}
WORKBOOK = ".xlsx"


def check_table_name(path: Path) -> None:
    if path.suffix.lower() not in (*DELIMITERS, WORKBOOK):
        raise InputError(
            "table-suffix", "The name {name} must end in .tsv, .txt, .csv or .xlsx.", name=path.name
        )


def write_table(path: Path, dataset: Dataset) -> None:
    check_table_name(path)
    suffix = path.suffix.lower()
    with atomic_write(path) as file:
        if suffix == WORKBOOK:
            write_workbook(file, dataset)
        else:
            write_delimited(file, dataset, DELIMITERS[suffix])
