"""Saving a table in the format that its file name asks for."""

from pathlib import Path

from core.data.atomic import atomic_write
from core.data.dataset import Dataset
from core.data.dialect import Dialect
from core.errors import InputError
from core.export.delimited import TAB_SEPARATED, write_delimited
from core.export.workbook import write_workbook

TABLE_SUFFIXES = (".tsv", ".txt", ".csv", ".xlsx")


def check_table_name(path: Path) -> None:
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise InputError(
            "table-suffix", "The name {name} must end in .tsv, .txt, .csv or .xlsx.", name=path.name
        )


def write_table(path: Path, dataset: Dataset) -> None:
    check_table_name(path)
    with atomic_write(path) as file:
        match path.suffix.lower():
            case ".xlsx":
                write_workbook(file, dataset)
            case ".csv":
                write_delimited(file, dataset, dataset.dialect or Dialect())
            case _:
                write_delimited(file, dataset, TAB_SEPARATED)
