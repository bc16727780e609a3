import codecs
import errno
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.data.dataset import Dataset
from core.data.reading import ReadOptions, read_file, read_text
from core.data.result_columns import extended, number_column, text_column
from core.errors import InputError
from core.export import table_text, write_table
from core.export.workbook import write_workbook
from core.progress import Cancelled, watched

SUFFIXES = [".tsv", ".csv", ".xlsx"]
FORMULAS = [
    "=1+1",
    "+A1",
    "-2+3",
    "@SUM(A1)",
    "'=kept",
    " =1",
    "＝1",
    "<r>&</r>",
    'say "hi", ok',
    "two\nlines",
]


def pandas_read(path):
    if path.suffix == ".xlsx":
        return pd.read_excel(path, engine="openpyxl")
    return pd.read_csv(path, sep="," if path.suffix == ".csv" else "\t")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_numbers_and_chinese_read_back_exactly_here_and_in_pandas(tmp_path, suffix):
    points = np.random.default_rng(0).normal(size=(200, 2)) * np.logspace(-30, 30, 200)[:, None]
    points[3, 1] = np.nan
    kinds = ["好瓜", "壞瓜"] * 100
    path = tmp_path / f"points{suffix}"
    write_table(path, extended(Dataset.from_points(points, ("密度", "y")), [text_column("类别", kinds)]))
    frame, ours = pandas_read(path), read_file(path).dataset
    assert list(frame) == [column.name for column in ours.columns] == ["密度", "y", "类别"]
    np.testing.assert_array_equal(frame.iloc[:, :2].astype(float), points)
    np.testing.assert_array_equal(np.transpose([column.numbers for column in ours.features]), points)
    assert frame["类别"].tolist() == ours.class_column.text() == kinds


@pytest.mark.parametrize(
    ("header", "cell", "marked"), [("a", "b", False), ("a", "瓜", True), ("ID", "b", True)]
)
def test_a_byte_order_mark_is_written_only_where_excel_needs_it(tmp_path, header, cell, marked):
    write_table(tmp_path / "a.CSV", Dataset.of((text_column(header, ["first", cell]),)))
    assert (
        tmp_path / "a.CSV"
    ).read_bytes() == codecs.BOM_UTF8 * marked + f"{header}\nfirst\n{cell}\n".encode()


def test_formulas_get_an_apostrophe_and_negative_numbers_do_not():
    table = read_text("=head,n,m\n=1+1,-1.5,-5%\n-3,=2,-6%\n@a,+2e3,7%\nb,4,8%\n").dataset
    assert table_text(table) == "'=head\tn\tm\n'=1+1\t-1.5\t-5%\n-3\t'=2\t-6%\n'@a\t+2e3\t7%\nb\t4\t8%\n"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_text_that_looks_like_a_formula_reads_back_as_it_was(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    write_table(path, Dataset.of((number_column("x", np.arange(10) - 5.5), text_column("=note", FORMULAS))))
    note = read_file(path).dataset.columns[1]
    assert (note.name, note.text()) == ("=note", FORMULAS)


@given(st.lists(st.text("ab ,;\t\n\"'=-@1瓜"), min_size=1), st.sampled_from([".csv", ".tsv"]))
def test_any_text_keeps_its_row_and_column(tmp_path_factory, cells, suffix):
    path = tmp_path_factory.getbasetemp() / f"any{suffix}"
    numbers = np.arange(len(cells)) + 0.5
    write_table(
        path, Dataset.of((number_column("x", numbers), text_column("t", cells), number_column("y", -numbers)))
    )
    options = ReadOptions(encoding="utf_8", delimiter="," if suffix == ".csv" else "\t", header=True, skip=0)
    _, text, y = read_file(path, options).dataset.columns
    assert text.text() == cells
    assert y.numbers.tolist() == pandas_read(path)["y"].tolist() == (-numbers).tolist()


def test_a_workbook_holds_no_formula_and_keeps_codes_and_units(tmp_path):
    text = "zip,card,share,price,=note\n00123,1234567890123456789,45%,$1.5,=1+1\n"
    text += "04567,1234567890123456780,5%,$2,b\n"
    write_table(tmp_path / "a.xlsx", read_text(text).dataset)
    header, first, _ = openpyxl.load_workbook(tmp_path / "a.xlsx").active.iter_rows()
    assert [cell.value for cell in first] == ["00123", "1234567890123456789", 45, 1.5, "=1+1"]
    assert [cell.number_format for cell in first[2:4]] == ['General"%"', '"$"General']
    assert "f" not in {cell.data_type for cell in (*header, *first)}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_added_columns_never_mix_two_decimal_marks(tmp_path, suffix):
    source = read_text("a;b;c;d\n1,5;1.234;1,234;1.000,5 €\n2,25;12.000;2,500;3 €\n;7;3,125;-2,5 €\n").dataset
    table = extended(source, [number_column("error", [0.125, 1.5, 2.25])])
    path = tmp_path / f"a{suffix}"
    write_table(path, table)
    expected = [
        [1.5, 2.25, np.nan],
        [1234, 12000, 7],
        [1.234, 2.5, 3.125],
        [1000.5, 3, -2.5],
        [0.125, 1.5, 2.25],
    ]
    np.testing.assert_array_equal([column.numbers for column in read_file(path).dataset.columns], expected)
    frame = pd.read_csv(path, sep=";", decimal=",", thousands=".") if suffix == ".csv" else pandas_read(path)
    np.testing.assert_array_equal(frame.iloc[:, [0, 1, 2, 4]].T, [*expected[:3], expected[4]])


def test_cells_keep_their_spelling():
    text = "id\tprice\tx\n007\t$1,234.50\t1.50\n008\t$3\tNA\n009\t$4\t1E3\n"
    assert table_text(read_text(text).dataset) == text


def test_a_gap_in_a_single_column_keeps_its_line():
    assert table_text(Dataset.of((number_column("x", [1, None, 3]),))) == 'x\n1\n""\n3\n'


def test_every_wild_file_reads_back_the_same(reference, tmp_path):
    for source in sorted((reference / "wild").iterdir()):
        if source.suffix == ".json":
            continue
        table = read_file(source).dataset
        for suffix in SUFFIXES:
            write_table(tmp_path / f"a{suffix}", table)
            again = {column.name: column for column in read_file(tmp_path / f"a{suffix}").dataset.columns}
            for column in table.features:
                np.testing.assert_array_equal(again[column.name].numbers, column.numbers, source.name)


@pytest.mark.parametrize(
    ("name", "column", "words"),
    [
        ("a.xlsx", number_column("x", np.zeros(1_048_576)), "1,048,575 rows"),
        ("a.xlsx", text_column("long", ["a" * 32_768]), "column “long”"),
        ("a.xls", number_column("x", [1]), "must end in"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(tmp_path, name, column, words):
    with pytest.raises(InputError, match=words):
        write_table(tmp_path / name, Dataset.of((column,)))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_long_export_can_be_cancelled_part_way(tmp_path, suffix):
    def cancel(fraction):
        if fraction:
            raise Cancelled

    path = tmp_path / f"a{suffix}"
    path.write_text("old")
    with watched(cancel), pytest.raises(Cancelled):
        write_table(path, Dataset.from_points(np.ones((50_000, 2))))
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.filterwarnings("error")
def test_a_workbook_can_be_cancelled_while_it_is_packed(tmp_path):
    def cancel(fraction):
        if fraction is None:
            raise Cancelled

    with watched(cancel), pytest.raises(Cancelled):
        write_table(tmp_path / "a.xlsx", Dataset.from_points(np.ones((5, 2))))
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("error")
def test_a_full_disk_while_packing_a_workbook_is_an_os_error():
    class Full(io.BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "full")

    with pytest.raises(OSError, match="full"):
        write_workbook(Full(), Dataset.from_points(np.ones((5, 2))))
