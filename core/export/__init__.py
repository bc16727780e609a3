"""Results as tables, and tables as files or text."""

from core.export.delimited import table_text
from core.export.iterations import iteration_table
from core.export.tables import centroid_table, labelled_rows, sweep_table
from core.export.writing import check_table_name, write_table

__all__ = [
    "centroid_table",
    "check_table_name",
    "iteration_table",
    "labelled_rows",
    "sweep_table",
    "table_text",
    "write_table",
]
