"""Exercises from the command line."""

from pathlib import Path

import numpy as np
import pytest

# Or a command would start Qt without a display, for the window's tests too.
pytestmark = pytest.mark.usefixtures("qapp")

BOOK = "point,x,y\nA1,2,10\nA2,2,5\nA3,8,4\nB1,5,8\nB2,7,5\nB3,6,4\nC1,1,2\nC2,4,9\n"


@pytest.fixture(autouse=True)
def book(shops):
    Path("book.csv").write_text(BOOK)


def test_a_start_by_name_with_manhattan_distance_and_means(report):
    found = report("fit book.csv --init-rows A1,B1,C1 --distance manhattan --centre mean")
    assert np.array(found["centroids"]) == pytest.approx(np.array([[11 / 3, 9], [7, 13 / 3], [1.5, 3.5]]))
    assert found["centre"] == "mean" and found["medoid_rows"] is None


def test_under_cosine_the_mean_is_that_of_the_points_as_they_are(report):
    Path("two.csv").write_text("x,y\n100,0\n0,1\n")
    assert report("fit two.csv -k 1 --distance cosine --centre mean")["centroids"] == [[50, 0.5]]


def test_pam_names_its_medoids(run, report):
    found = report("fit book.csv --algorithm pam --init-rows A1,A2,A3 --distance manhattan")
    assert (found["medoid_rows"], found["cost"]) == ([8, 2, 3], 13)
    assert "C2, A2" in run("fit book.csv --algorithm pam --init-rows A1,A2,A3 --distance manhattan").out


@pytest.mark.parametrize(
    ("options", "unused"),
    [
        ("-k 2 --algorithm bisecting --init farthest --tol 5", ["--init", "--tol"]),
        ("-k 2 --algorithm bisecting --final-pass --tol 5 --merge-rule nearest", ["--merge-rule"]),
        (
            "--init-rows 1,2 --seed 3 --restarts 2 --split-rule reduction",
            ["--seed", "--restarts", "--split-rule"],
        ),
        ("--init-rows 1,2 --algorithm split-merge --seed 3", []),
        ("-k 2 --algorithm pam --init box --seed 1 --centre mean", ["--init", "--seed", "--centre"]),
    ],
)
def test_every_unused_option_gets_a_note(run, options, unused):
    notes = run(f"fit book.csv {options}").err.splitlines()
    assert [note.split()[1] for note in notes if "has no effect" in note] == unused


def test_a_worked_solution_keeps_names_as_text(run):
    Path("tags.csv").write_text(BOOK.replace("A2", "<b>"))
    assert run("fit tags.csv --init-rows A1,B1,C1 --worked w.html --decimals 1 --squared").err == ""
    page = Path("w.html").read_text("utf-8")
    assert "d²(&lt;b&gt;, μ₁)" in page and "(3.7, 9)" in page


def test_sheets_have_a_page_for_each_student(run):
    assert run("exercise -k 2 --points 7 --count 3 --seed 4 -o q.html --answers a.html").status == 0
    questions, answers = (Path(name).read_text("utf-8") for name in ("q.html", "a.html"))
    assert questions.count("<hr>") == 2 and questions.count("<img") == 3 and "Iteration" not in questions
    assert answers.count("<h3>Result</h3>") == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("exercise", "Name a file"),
        ("exercise -o q.txt", "must end in .pdf or .html"),
        ("exercise -o q.pdf --answers q.pdf", "same name"),
        ("exercise -k 7 -o q.pdf", "2 to 6 clusters"),
        ("fit book.csv --init-rows A1,Z9", "“Z9” is neither"),
        ("fit book.csv -k 2 --worked w.docx", "must end in"),
    ],
)
def test_bad_requests_are_refused(run, line, message):
    done = run(line)
    assert done.status == 2 and message in done.err and not Path("q.pdf").exists()
