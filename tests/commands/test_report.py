import re
import shlex
from html import unescape
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from scipy import stats


@pytest.fixture(autouse=True)
def few_samples(qapp, monkeypatch):
    monkeypatch.setattr("core.evaluation.describe.stability.MOST_SAMPLES", 20)


def sheets_of(path):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}


def text_of(path):
    body = Path(path).read_text("utf-8").partition("<body>")[2]
    return unescape(re.sub(r"<[^>]+>", " ", body))


def test_json_has_the_anova_and_on_request_the_stability(report):
    found = report("fit shops.csv -k 3")
    expected = stats.f_oneway([10, 12], [50, 52], [90, 92]).statistic
    assert found["anova"][0] == {
        "feature": "收入",
        "f": pytest.approx(expected),
        "eta_squared": pytest.approx(6400 / 6406),
    }
    assert "stability" not in found
    figures = report("fit shops.csv -k 3 --stability")["stability"]
    assert len(figures) == 3
    assert 0.75 < min(figures) <= max(figures) <= 1
    assert report("fit shops.csv -k 3 --report a.xlsx")["stability"] == figures
    assert report("fit shops.csv -k 1")["anova"][0]["f"] is None


def test_the_tables_of_quick_cluster_as_worked_by_hand(run):
    Path("a.csv").write_text("name,x\nA,0\nB,2\nC,3\nD,10\n")
    assert run("fit a.csv --init-rows 1,2 --report a.xlsx").status == 0
    sheets = sheets_of("a.xlsx")
    assert sheets["Initial cluster centres"][1] == ("x", 0, 2)
    history = [(1, 0, 3, 38), (2, 1, 1.5, 26.5), (3, 2 / 3, 3.5, 14 / 3)]
    np.testing.assert_allclose(sheets["Iteration history"][1:4], history)
    assert sheets["Final cluster centres"][1][1:] == pytest.approx((5 / 3, 10, 3.75))
    assert sheets["Cluster membership"][3] == (3, "C", 1, pytest.approx(4 / 3))
    assert sheets["Distances between the centres"][1][2] == pytest.approx(25 / 3)
    between = 56.75 - 14 / 3
    expected = between, 1, 7 / 3, 2, between / (7 / 3), between / 56.75
    assert sheets["Analysis of variance (ANOVA)"][1][1:] == pytest.approx(expected)
    assert [row[2] for row in sheets["The clusters and their sizes"][1:4]] == [3, 1, 4]
    assert sheets["Members"][1][2] == "B, C, A"


def test_a_report_says_what_was_done_and_its_command_does_it_again(run, report):
    labels = report("fit shops.csv -k 3 --log spend --scale zscore --exclude-rows 1 --report a.html")[
        "labels"
    ]
    text = text_of("a.html")
    assert Path("a.html").read_text("utf-8").count('src="data:image/png') == 3
    for words in (
        "5 of the 7 rows",
        "Row 1 was excluded",
        "divides by n, not",
        "Plain means",
        "Rows by class",
    ):
        assert words in text
    assert report("", *shlex.split(re.search(r"kmeans-gui (fit .*)", text)[1]))["labels"] == labels


def test_the_report_of_a_large_wide_table_stays_short(run):
    rng = np.random.default_rng(0)
    points = rng.normal(size=(1_500, 45)) + rng.integers(2, size=(1_500, 1)) * 3
    np.savetxt("wide.tsv", points, "%.2f", "\t")
    assert run("fit wide.tsv -k 2 --report a.html").status == 0
    assert Path("a.html").read_text("utf-8").count("<tr>") < 170
    assert "30 of 45 features" in text_of("a.html")


@pytest.mark.parametrize(
    "options",
    [
        "-k 1",
        "-k 6 --algorithm bisecting",
        "-k 2 --distance cosine",
        "-k 2 --columns spend,class --distance manhattan",
    ],
)
def test_any_run_has_a_report_without_a_bare_nan(run, options):
    assert run(f"fit shops.csv {options} --report a.html").status == 0
    assert not re.search(r"\b(nan|inf|None)\b|[{}]", text_of("a.html"))


def test_a_wrong_name_is_refused_before_the_work(run):
    done = run("fit missing.csv -k 2 --report a.docx")
    assert (done.status, done.err) == (2, "kmeans-gui: The name a.docx must end in .html, .pdf or .xlsx.\n")
