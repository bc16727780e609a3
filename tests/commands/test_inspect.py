import io
import json
from pathlib import Path

import openpyxl
import pytest


def test_json_gives_rows_roles_and_sums(report):
    found = report("inspect shops.csv --fill-gaps")
    assert (found["rows"], found["complete_rows"], found["scale"]) == (7, 6, "zscore")
    assert [(column["name"], column["role"], column["sum"]) for column in found["columns"]] == [
        ("name", "id", None),
        ("收入", "feature", 317),
        ("spend", "feature", 15000),
        ("class", "class", None),
    ]


def test_text_is_aligned_around_wide_characters(run):
    lines = run("inspect shops.csv").out.splitlines()
    assert lines[0] == "7 rows, 2 features; 1 row with gaps left out; z-scored"
    assert lines[1].startswith("most gaps in '") and "; set aside: name" in lines[1]
    assert lines[6].startswith("2  收入   feature")
    assert lines[7].startswith("3  spend  feature")


def test_control_codes_in_a_file_do_not_reach_the_terminal(run):
    Path("a.csv").write_text('x,"y\x1b[2J\nz",t\n1,2,\x1b]0;a\n3,4,b\n')
    for line in ("inspect a.csv", "fit a.csv -k 1", "fit a.csv -k 1 --columns w"):
        done = run(line, "--encoding", "utf-8")
        assert "y [2J z" in done.out + done.err
        assert "\x1b" not in done.out + done.err


def test_notes_go_to_stderr_and_leave_the_json_alone(run):
    Path("a.csv").write_text("x,y\n1,2\n3,oops\n5,6\n7,8\n")
    done = run("inspect a.csv --json")
    assert json.loads(done.out)["complete_rows"] == 3
    assert "Row 2, column “y”" in done.err


def test_a_sum_that_overflows_is_null(report):
    Path("a.csv").write_text("x\n1.7e308\n1.6e308\n")
    assert report("inspect a.csv --scale none")["columns"][0]["sum"] is None


@pytest.mark.parametrize(
    ("options", "names", "sums"),
    [
        ("--skip 1 --header --delimiter semicolon --decimal comma", ["é", "b"], [3.5, 7]),
        ("--skip 1 --header --delimiter ; --decimal .", ["é", "b"], [3500, 7]),
        ("--skip 2 --no-header --decimal ,", ["x", "y"], [3.5, 7]),
    ],
)
def test_reading_options_reach_the_reader(report, options, names, sums):
    Path("a.txt").write_bytes("9;9\né;b\n1,250;3\n2,250;4\n".encode("mac_roman"))
    columns = report(f"inspect a.txt --encoding mac_roman {options}")["columns"]
    assert [column["name"] for column in columns] == names
    assert [column["sum"] for column in columns] == sums


def test_a_sheet_can_be_chosen_also_from_standard_input(report, monkeypatch):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for sheet, name in ((book.active, "first"), (book.create_sheet("二"), "second")):
        for row in ([name], [1.5], [2.5]):
            sheet.append(row)
    book.save(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data.getvalue())))
    assert report("inspect - --sheet 二")["columns"][0]["name"] == "second"
