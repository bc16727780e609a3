import io
import re
import shutil
import subprocess

import openpyxl
import pytest
from PIL import Image

from core.export.printout.blocks import (
    Illustration,
    PageBreak,
    Paragraph,
    PrintedCell,
    PrintedTable,
    Printout,
    SectionHeading,
)
from core.export.printout.pagination import Strip, column_parts, paginate
from kmeans_gui.export.printouts import write_printout

MARKUP = '=<b onclick="x">&amp;'


@pytest.fixture
def printout():
    Image.new("RGB", (60, 40), "red").save(png := io.BytesIO(), "PNG")
    rows = [
        [f"row{row}", *(PrintedCell(f"{row}.{at:02}", row + at / 99) for at in range(24))]
        for row in range(70)
    ]
    blocks = [
        SectionHeading(MARKUP),
        Paragraph(MARKUP, lead=MARKUP),
        Paragraph(MARKUP, code=True),
        PrintedTable(MARKUP, [MARKUP, "b"], [[MARKUP, PrintedCell("45.0%", 0.45, marked=True)]], MARKUP),
        Illustration(png.getvalue(), 30, 20, MARKUP),
        PageBreak(),
        PrintedTable("a/b" * 20, ["name", *(f"column{at}" for at in range(24))], rows),
        PrintedTable("A/B" * 20, ["name"], []),
    ]
    return Printout(MARKUP, blocks, MARKUP)


def test_html_is_one_file_in_which_text_stays_text(printout, tmp_path):
    write_printout(tmp_path / "a.html", printout)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "<b on" not in page
    assert page.count("=&lt;b onclick=&quot;x&quot;&gt;&amp;amp;") == 13
    assert re.findall(r'(?:src|href)="(\w+):', page) == ["data"]


def test_a_workbook_has_a_sheet_per_table_with_unrounded_numbers(printout, tmp_path):
    write_printout(tmp_path / "a.xlsx", printout)
    text, small, wide, empty = openpyxl.load_workbook(tmp_path / "a.xlsx").worksheets
    assert (small["A2"].value, small["B2"].value, small["B2"].number_format) == (MARKUP, 0.45, "0.0%")
    assert small["B2"].font.bold
    assert (wide["C3"].value, wide["C3"].number_format) == (1 + 1 / 99, "0.00")
    assert (len(wide.title), empty.title[-2:]) == (31, " 2")
    assert "f" not in {cell.data_type for sheet in (text, small) for row in sheet for cell in row}


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_a_pdf_folds_wide_tables_and_repeats_their_headings(printout, tmp_path, qapp):
    write_printout(tmp_path / "a.pdf", printout)
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "a.pdf", "-"], text=True)
    first, *others = text.rstrip("\f").split("\f")
    assert first.count("&amp;") == 11
    assert "row0" not in first
    assert all("column" in page for page in others if "row" in page)
    assert len(set(re.findall(r"\b\d+\.\d\d\b", text))) == 70 * 24


def test_a_heading_moves_to_the_next_page_with_what_it_heads():
    text, heading, line = Strip(7, print), Strip(2, print, keep=True), Strip(2, print, gap=1)
    assert paginate([text, heading, line], 10) == [[(0, text)], [(0, heading), (3, line)]]


def test_columns_that_do_not_fit_go_into_a_further_part_behind_the_key():
    assert list(column_parts([2, 3, 3, 3], [2, 4, 9, 3], 10, 1)) == [{0: 2, 1: 4, 2: 4}, {0: 2, 3: 3}]
