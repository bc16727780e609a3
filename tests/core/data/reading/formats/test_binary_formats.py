import gzip
import io
import pickle
import struct
import zipfile

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import scipy.io
import xlsxwriter

from core import limits
from core.data.reading import ReadOptions, read_bytes, read_file
from core.data.reading.formats import workbook
from core.errors import InputError

POINTS = np.random.default_rng(0).normal(size=(6, 3))


def written(write, *arguments, **options):
    file = io.BytesIO()
    write(file, *arguments, **options)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def values(data, **options):
    features = read_bytes(data, options=ReadOptions(**options)).dataset.features
    return np.column_stack([column.numbers for column in features]).tolist()


def refusal(data, **options):
    with pytest.raises(InputError) as caught:
        read_bytes(data, options=ReadOptions(**options))
    return caught.value


def test_numpy_arrays():
    assert values(written(np.save, POINTS)) == POINTS.tolist()
    assert values(written(np.save, POINTS.T), transpose=True) == POINTS.tolist()
    assert values(written(np.save, np.int16([4, 1, 7]))) == [[4], [1], [7]]
    records = np.array([(7, "a", 1.5), (3, "b", 2.5)], [("id", int), ("who", "U1"), ("m", float)])
    columns = read_bytes(written(np.save, records)).dataset.columns
    assert [(c.role, c.text()[0]) for c in columns] == [("id", "7"), ("text", "a"), ("feature", "1.5")]
    assert refusal(written(np.save, np.zeros((2, 2, 2)))).code == "many-dimensions"
    assert refusal(written(np.save, POINTS)[:150]).code == "damaged-file"


@pytest.mark.parametrize("compressed", [False, True])
def test_matlab_opens_its_largest_matrix_with_the_labels(compressed):
    variables = {
        "cube": np.zeros((9, 9, 9)),
        "centres": POINTS[:2],
        "measured": POINTS,
        "y": [1, 2] * 3,
        "k": 2,
    }
    data = written(scipy.io.savemat, variables, do_compression=compressed)
    reading = read_bytes(data)
    assert (values(data), reading.options.sheet) == (POINTS.tolist(), "measured")
    assert reading.dataset.class_column.text() == ["1", "2"] * 3
    assert values(data, sheet="centres") == POINTS[:2].tolist()
    assert refusal(data[:-9]).code == "damaged-file"


def test_matlab_vectors_of_one_length_are_columns():
    assert values(written(scipy.io.savemat, {"x": POINTS[:, 0], "y": POINTS[:, 1]})) == POINTS[:, :2].tolist()
    assert refusal(written(scipy.io.savemat, {"title": "words"})).code == "no-matrix"


def test_spss_follows_its_labels_and_missing_values(tmp_path, monkeypatch):
    items = {name: [1.0, 2, 1, 2] for name in ("q1", "q2", "q3")}
    frame = pd.DataFrame({"身高": [1.5, 2, 8, 3], **items, "home": [1.0, 1, 2, 2]})
    pyreadstat.write_sav(
        frame,
        tmp_path / "a.sav",
        variable_value_labels={name: {1: "no", 2: "yes"} for name in items}
        | {"home": {1: "town", 2: "farm"}},
        variable_measure=dict.fromkeys([*items, "home"], "nominal"),
        missing_ranges={"身高": [8]},
    )
    dataset = read_file(tmp_path / "a.sav").dataset
    assert [column.name for column in dataset.features] == ["身高", *items]
    np.testing.assert_array_equal(dataset.features[0].numbers, [1.5, 2, np.nan, 3])
    assert dataset.class_column.text() == ["town", "town", "farm", "farm"]
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    assert refusal((tmp_path / "a.sav").read_bytes()).code == "too-many-rows"


@pytest.mark.parametrize("data", [written(np.save, POINTS), written(scipy.io.savemat, {"X": POINTS})])
def test_arrays_share_the_limits(data, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", POINTS.size - 1)
    assert refusal(data).code == "too-many-cells"


def ods(*rows):
    def cell(value):
        if isinstance(value, str):
            return value
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="S">{body}</table:table>',
        }
    )


def test_opendocument_fills_merged_cells_and_is_measured_first():
    merged = '<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
    merged += "<text:p>{}</text:p></table:table-cell>"
    covered, padding = (
        "<table:covered-table-cell/>",
        '<table:table-cell table:number-columns-repeated="16000"/>',
    )
    data = ods(
        [1.5, 2, merged.format("u"), padding], [3, 9, covered], [5, 1, merged.format("v")], [8, 4, covered]
    )
    assert read_bytes(data).dataset.class_column.text() == ["u", "u", "v", "v"]
    assert refusal(ods([1, padding, 2])).code == "too-many-columns"


def xlsb(rows, last_row=None):
    def record(kind, content=b""):
        return (
            (bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7]))
            + bytes([len(content)])
            + content
        )

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf_16_le")

    cells = b"".join(
        record(0, struct.pack("<I13x", at))
        + b"".join(record(5, struct.pack("<I4xd", column, value)) for column, value in enumerate(row))
        for at, row in enumerate(rows)
    )
    extent = record(148, struct.pack("<4I", 0, last_row or len(rows) - 1, 0, len(rows[0]) - 1))
    sheets = record(156, struct.pack("<II", 0, 1) + text("rId1") + text("S")) + record(144)
    return zipped(
        {
            "_rels/.rels": '<Relationships><Relationship Target="xl/workbook.bin" Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
            "xl/workbook.bin": record(131) + sheets + record(157) + record(132),
            "xl/_rels/workbook.bin.rels": '<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.bin" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',  # noqa: E501
            "xl/worksheets/sheet1.bin": record(129)
            + extent
            + record(145)
            + cells
            + record(146)
            + record(130),
        }
    )


def test_binary_excel(monkeypatch):
    assert values(xlsb(POINTS.tolist())) == POINTS.tolist()
    monkeypatch.setattr(limits, "MAX_ROWS", 1000)
    assert refusal(xlsb(POINTS.tolist(), last_row=5000)).code == "too-many-rows"


def test_merged_headings_stay_and_merged_classes_fill_wherever_the_table_begins():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet("Legende").write_row("A1", [1, 2.5, "ja"])
        sheet = book.add_worksheet("Daten")
        for cells, value in {"C3:C4": "Klasse", "D3:E3": "Maß", "C5:C6": 1, "C7:C8": 2}.items():
            sheet.merge_range(cells, value)
        for at, row in enumerate([["lang", "breit"], *POINTS[:4, :2].tolist()]):
            sheet.write_row(3 + at, 3, row)
    dataset = read_bytes(file.getvalue()).dataset
    assert [column.name for column in dataset.columns] == ["Klasse", "Maß lang", "Maß breit"]
    assert dataset.class_column.text() == ["1", "1", "2", "2"]


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"%PDF-1.7\n1 0 obj\n2 0 obj", "PDF"),
        (b"PAR1\x15\x04" + bytes(40), "Parquet"),
        (b"<stata_dta><header>", "Stata"),
        (b"MATLAB 7.3 MAT-file" + bytes(500), "MATLAB 7.3"),
        (b"<?xml version='1.0'?><a>1,2</a>", "XML"),
        (gzip.compress(b"RDX3\nX\n"), "R (.rds, .RData)"),
        (gzip.compress(b"1,2\n"), "gzip"),
        (pickle.dumps([[1, 2]]), "Python pickle"),
        (written(np.save, np.array([{}])), "Python pickle"),
        (written(np.savez, POINTS), "NumPy (.npz)"),
        (zipped({"word/document.xml": ""}), "Word"),
        (zipped({"a.csv": "1,2"}), "ZIP"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_formats_are_refused_by_name(data, name):
    assert refusal(data).values == {"format": name}


def test_a_failing_library_is_named_and_the_file_is_not_called_damaged(monkeypatch):
    monkeypatch.setattr(workbook, "CalamineWorkbook", None)
    problem = refusal(ods([1, 2]))
    assert (problem.code, problem.values["library"]) == ("library-failed", "calamine")
