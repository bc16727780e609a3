from datetime import date, datetime, time, timedelta

import numpy as np
import openpyxl
import pytest

from core.clustering.spec import ClusteringSpec
from core.data.reading import read_file, read_text
from core.data.result_columns import extended, number_column
from core.export import table_text, write_table
from core.export.workbook import holds_codes
from core.project import Project, load_project, save_project


def through_a_project(dataset, folder):
    save_project(folder / "a.kmeans", Project(ClusteringSpec.of(dataset)))
    return extended(
        load_project(folder / "a.kmeans").spec.dataset, [number_column("e", [1.125] * len(dataset))]
    )


@pytest.mark.parametrize(
    ("source", "csv", "tsv"),
    [
        ("a;b\n-1,5;1.234,5\n2;3\n", "-1,5;1.234,5;1,125", "-1.5\t1234.5\t1.125"),
        ("a;b\n1;5\n7;3\n", "1;5;1,125", "1\t5\t1.125"),
        ("a;b\n1.5;5\n7;3\n", "1.5;5;1.125", "1.5\t5\t1.125"),
        ("a\tb\n1,5\t5\n7\t3\n", "1,5;5;1,125", "1.5\t5\t1.125"),
        ("a\tb\n1.5\t5\n7\t3\n", "1.5,5,1.125", "1.5\t5\t1.125"),
        ("a|b\n1.5|5\n7|3\n", "1.5|5|1.125", "1.5\t5\t1.125"),
        ('a,b\n"1,5",5\n"7,25",3\n', '"1,5",5,"1,125"', "1.5\t5\t1.125"),
    ],
)
def test_csv_keeps_its_sources_marks_and_tsv_has_points(tmp_path, source, csv, tsv):
    table = through_a_project(read_text(source).dataset, tmp_path)
    for name, line in (("a.csv", csv), ("a.tsv", tsv)):
        write_table(tmp_path / name, table)
        assert (tmp_path / name).read_text().splitlines()[1] == line
        again = read_file(tmp_path / name).dataset
        np.testing.assert_array_equal([c.numbers for c in again.columns], [c.numbers for c in table.columns])


def test_the_clipboard_takes_either_decimal_mark_and_leaves_text_alone():
    table = read_text('v,a,b\nv1.5,"$1,234.50",-1.5e-3\nv2.5,$3,2\n').dataset
    assert table_text(table, ",").splitlines()[1] == "v1.5\t$1234,50\t-1,5e-3"


@pytest.mark.parametrize(
    ("cell", "spoiled"),
    [("007", True), ("1234567890123456", True), ("0.1234567890123456", False), ("0", False)],
)
def test_codes_that_csv_would_spoil_are_noticed(cell, spoiled):
    assert holds_codes(read_text(f"a,b\n1,2\n{cell},4\n").dataset) is spoiled


def test_a_workbooks_cells_keep_their_type_and_look(tmp_path):
    columns = {
        "day": (date(2024, 1, 31), "dd.mm.yyyy"),
        "built in": (date(2024, 1, 31), "mm-dd-yy"),
        "moment": (datetime(2024, 1, 31, 8, 30, 5), "yyyy-mm-dd h:mm"),
        "time": (time(8, 30), "h:mm"),
        "span": (timedelta(hours=30), "[h]:mm:ss"),
        "paid": (True, "General"),
        "share": (0.455, "0.0%"),
        "zip": (123, "00000"),
        "code": ("0123", "General"),
        "typed": ("2024-01-31", "General"),
        "word": ("TRUE", "General"),
    }
    book = openpyxl.Workbook()
    book.active.append(["A title"])
    book.active.append([None, "x", *columns])
    for x in (1.5, 2.5, 7.5):
        book.active.append([None, x, *(value for value, _ in columns.values())])
        for cell, (_, look) in zip(book.active[book.active.max_row][2:], columns.values(), strict=True):
            cell.number_format = look
    book.save(tmp_path / "in.xlsx")
    write_table(tmp_path / "out.xlsx", through_a_project(read_file(tmp_path / "in.xlsx").dataset, tmp_path))
    before = openpyxl.load_workbook(tmp_path / "in.xlsx").active[3][1:]
    after = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2][:-1]
    assert [(c.value, c.data_type, c.number_format) for c in after] == [
        (c.value, c.data_type, c.number_format) for c in before
    ]
