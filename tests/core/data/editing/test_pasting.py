import numpy as np
import pytest

from core.data.dataset import Dataset
from core.data.editing.edits import append_rows
from core.data.editing.pasting import as_more_rows
from core.data.reading import read_text

DRAWING = Dataset.from_points(np.zeros((1, 2)))
FILE = read_text("name\theight\tweight\nann\t1.6\t50.5\nbob\t1.8\t80.5\n").dataset


@pytest.mark.parametrize(
    ("dataset", "text", "last_row"),
    [
        (DRAWING, "1.5\t2.5", ["1.5", "2.5"]),
        (DRAWING, "y\tx\n1.5\t2.5", ["2.5", "1.5"]),
        (DRAWING, "a\tb\tspecies\n1.5\t2.5\tcat", ["1.5", "2.5", "cat"]),
        (FILE, "1.7\t60.5", ["", "1.7", "60.5"]),
        (FILE, "weight\theight\tname\n60.5\t1.7\tcy", ["cy", "1.7", "60.5"]),
    ],
)
def test_cells_find_their_columns(dataset, text, last_row):
    longer = append_rows(dataset, as_more_rows(dataset, read_text(text)))
    assert [column.text()[-1] for column in longer.columns] == last_row


@pytest.mark.parametrize(
    ("dataset", "text"),
    [
        (DRAWING, "1.5\t2.5\t3.5"),
        (DRAWING, "1.5\n2.5"),
        (DRAWING, "x\ty\tz\n1.5\t2.5\t3.5"),
        (FILE, "price\tarea\n1.5\t2.5"),
    ],
)
def test_no_column_is_dropped_invented_or_mistaken(dataset, text):
    assert as_more_rows(dataset, read_text(text)) is None


def test_one_line_of_values_is_one_more_row_of_a_table_that_is_as_wide():
    added = as_more_rows(read_text("a,b,c\n1,2,3.5\n4,6,5").dataset, read_text("7\t8\t9"))
    assert {column.name: column.numbers.tolist() for column in added.features} == {
        "a": [7],
        "b": [8],
        "c": [9],
    }
