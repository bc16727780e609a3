import datetime
import io
import zipfile

import pytest
import xlsxwriter

from core import limits
from core.data.reading import ReadOptions, read_bytes
from core.errors import InputError

TABLE = [["a", "b"], [1, 2], [3, 4]]


def workbook(far_cell=None, **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
        if far_cell:
            sheet.write(far_cell, 1)
    return file.getvalue()


def refusal(data, name="", **options):
    with pytest.raises(InputError) as caught:
        read_bytes(data, name, ReadOptions(**options))
    return caught.value.code


def test_cells_are_spelled_so_that_numbers_and_text_stay_apart():
    day = datetime.date(2024, 3, 1)
    rows = [[], [None, "Title"], [None, "id", "size", "day", "ok"], [None, "001", 1 / 3, day, True]]
    reading = read_bytes(workbook(data=[*rows, [None, "002", 7, day, False]]))
    assert [column.text() for column in reading.dataset.columns] == [
        ["001", "002"],
        ["0.3333333333333333", "7"],
        ["2024-03-01"] * 2,
        ["TRUE", "FALSE"],
    ]
    assert reading.options == ReadOptions(sheet="data", decimal=".", header=True, skip=2)


def test_true_numbers_keep_their_point_among_text_with_commas():
    reading = read_bytes(workbook(data=[["a"], ["1,5"], [1.234], ["2,5"]]))
    assert reading.dataset.columns[0].numbers.tolist() == [1.5, 1.234, 2.5]


def test_the_first_sheet_with_numbers_opens_and_others_can_be_chosen():
    data = workbook(empty=[], cover=[["About"], ["Words"]], first=TABLE, second=[["c"], [9]])
    reading = read_bytes(data)
    assert (reading.options.sheet, reading.sheets) == ("first", ("empty", "cover", "first", "second"))
    assert read_bytes(data, options=ReadOptions(sheet="second")).dataset.columns[0].name == "c"
    assert [refusal(data, sheet=name) for name in ("empty", "cover", "gone")] == [
        "no-rows",
        "no-numbers",
        "no-sheet",
    ]


def test_a_damaged_workbook_is_named_as_such():
    assert refusal(workbook(data=TABLE)[:-40]) == "damaged-file"
    assert refusal(b"\xd0\xcf\x11\xe0" + bytes(600)) == "damaged-file"
    assert refusal(bytes(600) + b"x", "sales.xlsx") == "damaged-file"


@pytest.mark.parametrize(
    ("cell", "code"), [("XFD1048576", "too-many-columns"), ("ZZ1048576", "too-many-cells")]
)
def test_a_far_off_cell_is_refused_before_its_rectangle_is_allocated(cell, code):
    data = workbook(cell, sound=TABLE, sparse=TABLE)
    assert refusal(data, sheet="sparse") == code
    assert len(read_bytes(data).dataset) == 2


def test_the_unpacked_size_counts(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    file = io.BytesIO(workbook(data=TABLE))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 1_000_000)
    assert len(file.getvalue()) < 10_000
    assert refusal(file.getvalue()) == "too-many-bytes"


def test_shared_text_counts_for_each_cell_that_uses_it(monkeypatch):
    data = workbook(data=[["word" * 5_000, at] for at in range(100)])
    assert len(read_bytes(data).dataset) == 100
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    assert refusal(data) == "too-many-bytes"
