import contextlib
import csv
import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import limits
from core.data.dataset import Role
from core.data.reading import DELIMITERS, ReadOptions, read_bytes, read_file, read_text
from core.errors import InputError
from core.progress import Cancelled, watched

PIECES = [
    *"01239.,,;\t\t \n\n\n\r\"'#%-e$()[]|，元a\0²٣",
    *["1.5", "2020", "2021", "1e308", "NA", "Total", "mean", "id", "x", "class", "c\tc\n", "1,2\n", "3\t4\n"],
    *["@relation r\n@attribute a real\n", "@data\n", "cluster name"],
    *["{", "}", '{"a":', "[[", "]]", "(1,2)", "[3,4]", "9999", "-99", "C#a", "全国", "V01", "null", "1e-320"],
]
OPTIONS = st.builds(
    ReadOptions,
    delimiter=st.none() | st.sampled_from(DELIMITERS),
    decimal=st.sampled_from([None, ".", ","]),
    header=st.none() | st.booleans(),
    missing=st.sampled_from([None, (), (1.0, 2.0)]),
    transpose=st.none() | st.booleans(),
    skip=st.none() | st.integers(0, 3),
)


def assert_sound(reading):
    columns = reading.dataset.columns
    assert len(reading.dataset) > 0
    assert len({column.name for column in columns if column.name}) == len(columns)
    assert all(len(column.cells) == len(column) == len(reading.dataset) for column in columns)
    assert sum(column.role is Role.CLASS for column in columns) <= 1
    assert all(np.isfinite(column.numbers).any() for column in reading.dataset.features)
    assert not any(np.isinf(column.numbers).any() for column in reading.dataset.features)


@settings(max_examples=200)
@given(st.binary(max_size=200))
def test_any_bytes_give_a_table_or_a_problem(data):
    with contextlib.suppress(InputError):
        assert_sound(read_bytes(data))


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), min_size=4, max_size=60), st.just(ReadOptions()) | OPTIONS)
def test_any_table_like_text_gives_a_table_or_a_problem(pieces, options):
    with contextlib.suppress(InputError):
        assert_sound(read_text("".join(pieces), options))


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(
            st.text('ab,;"\t\n 1中', max_size=6).map("n".__add__),
            *[st.floats(allow_nan=False, allow_infinity=False)] * 2,
        ),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from(",;\t"),
)
def test_what_the_csv_module_writes_reads_back_exactly(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("name", "p", "q"), *rows])
    name, p, q = read_text(file.getvalue()).dataset.columns
    assert list(zip(name.text(), p.numbers.tolist(), q.numbers.tolist(), strict=True)) == rows


def code_of(read, *arguments):
    with pytest.raises(InputError) as caught:
        read(*arguments)
    return caught.value.code


def test_files_that_cannot_be_read(tmp_path, monkeypatch):
    assert code_of(read_file, tmp_path) == "folder"
    assert code_of(read_file, tmp_path / "gone.csv") == "no-file"
    assert code_of(read_file, tmp_path / "nul\0.csv") == "unreadable"
    (tmp_path / "a.png").write_bytes(bytes(range(256)) + bytes(50) + b"x")
    assert code_of(read_file, tmp_path / "a.png") == "not-text"

    def locked(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "open", locked)
    assert code_of(read_file, tmp_path / "a.png") == "no-permission"


def test_a_file_past_the_size_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 10)
    (tmp_path / "big.csv").write_text("1,2\n" * 3)
    assert code_of(read_file, tmp_path / "big.csv") == "too-many-bytes"


@pytest.mark.parametrize(
    ("limit", "value", "code"),
    [
        ("MAX_ROWS", 300, "too-many-rows"),
        ("MAX_COLUMNS", 2, "too-many-columns"),
        ("MAX_CELLS", 600, "too-many-cells"),
    ],
)
def test_limits_are_exact(monkeypatch, limit, value, code):
    text = "a,b\n" + "1,2\n" * 300 + "Source: me\n"
    monkeypatch.setattr(limits, limit, value)
    assert len(read_text(text).dataset) == 300
    monkeypatch.setattr(limits, limit, value - 1)
    assert code_of(read_text, text) == code


def test_line_breaks_in_quoted_cells_do_not_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 9_000)
    assert len(read_text("x,y,note\n" + '1,2,"a\nb\nc ""d"" e"\n' * 9_000).dataset) == 9_000


@pytest.mark.parametrize("line", ["1,2\n", '1,"2"\n'])
def test_too_many_lines_are_refused_before_they_are_split(line):
    fractions = []
    with watched(fractions.append):
        assert code_of(read_text, line * (limits.MAX_ROWS + 10_000)) == "too-many-rows"
    assert not any(fractions)


def test_progress_rises_and_reading_can_be_cancelled():
    text, fractions = "1.25,2.5\n" * 30_000, []
    with watched(fractions.append):
        read_text(text)
    known = [fraction for fraction in fractions if fraction is not None]
    assert len(known) > 5 and known == sorted(known) and known[-1] <= 1

    def cancel(fraction):
        if fraction:
            raise Cancelled

    with watched(cancel), pytest.raises(Cancelled):
        read_text(text)
