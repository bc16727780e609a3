import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from kmeans_gui.cli import main

ROOT = Path(__file__).parents[2]
MAIN = [sys.executable, str(ROOT / "main.py")]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("fti shops.csv", "invalid choice: 'fti'"),
        ("fit", "required: FILE"),
        ("fit shops.csv", "with -k"),
        ("fit absent.csv -k 2", "no file “absent.csv”"),
        ("fit shops.csv -k two", "not a whole number"),
        ("fit shops.csv -k -1", "from 1 to 256, not -1"),
        ("fit shops.csv -k 7", "k = 7"),
        ("fit shops.csv -k 2 --seed -1", "seed"),
        ("fit shops.csv -k 2 --tol nan", "not a finite number"),
        ("fit shops.csv -k 2 --distance minkowski:0.5", "at least 1"),
        ("fit shops.csv -k 2 --columns 9", "no column '9'; the 4 columns are name, 收入, spend, class"),
        ("fit shops.csv -k 2 --columns=", "no column ''"),
        ("fit shops.csv -k 2 --columns name", "cannot be a feature"),
        ("fit shops.csv -k 2 --columns 2,3 --class 3", "both a feature and the class"),
        ("fit shops.csv -k 2 --init-rows 1,2,4", "3 centroids but -k is 2"),
        ("fit shops.csv --init-rows 1,3", "Row 3 has a gap"),
        ("fit shops.csv --init-rows 1,2 --init box", "not allowed with"),
        ("fit shops.csv --init-rows 1,2 --algorithm bisecting", "cannot take starting centroids"),
        ("fit shops.csv --init-centroids 1,2;3", "same number of coordinates"),
        ("fit shops.csv -k 2 --encoding klingon", "not a known encoding"),
        ("fit shops.csv -k 2 --skip -1", "cannot have -1 lines"),
        ("fit shops.csv -k 2 --delimiter ab", "one punctuation mark"),
        ("fit shops.csv -k 2 -o out.doc", "must end in"),
        ("fit shops.csv -k 2 -o nowhere/out.csv", "does not exist"),
        ("fit shops.csv -k 2 -o a.csv --centroids ./a.csv", "same name"),
        ("fit shops.csv -k 2 -o - --json", "standard output"),
        ("fit - -k 2 --assign -", "standard input"),
        ("fit work.kmeans --skip 1", "reading options"),
        ("sweep shops.csv -k 5..2", "rising range"),
        ("sweep shops.csv -k 1..999999999", "from 1 to 256"),
        ("sweep shops.csv -k 20..30", "too few distinct points"),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(run, shops, line, words):
    done = run(line)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert words in done.err
    assert list(Path().iterdir()) == [shops]


@pytest.mark.parametrize(
    ("line", "words"), [("--version", "kmeans-gui "), ("-h", "sweep"), ("fit -h", "--tol")]
)
def test_help_and_version_succeed(run, line, words):
    done = run(line)
    assert done.status == 0
    assert words in done.out


def test_without_a_command_the_window_opens(run, monkeypatch):
    opened = []
    monkeypatch.setattr("kmeans_gui.cli.launch", lambda path: opened.append(path) or 7)
    assert run("").status == run("shops.csv").status == 7
    assert opened == [None, Path("shops.csv")]


def test_the_entry_point_loads_no_numpy_and_the_commands_no_qt():
    script = (
        "import sys; from kmeans_gui.cli import main; assert 'numpy' not in sys.modules;"
        "assert main(['fit', 'shops.csv', '-k', '2', '-o', 'a.xlsx']) == 0;"
        "assert 'PySide6' not in sys.modules"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert rb"\u6536\u5165" in done.stdout  # a Western code page cannot spell the column's name


def test_files_are_written_without_any_standard_stream(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["fit", "shops.csv", "-k", "2", "-o", "out.csv"]) == 0
    assert len(Path("out.csv").read_bytes().splitlines()) == 8
    assert main(["inspect", "-"]) == 2


def test_a_reader_that_stops_early_causes_no_complaint():
    np.savetxt("a.txt", np.random.default_rng(0).random((3000, 2)))
    command = [*MAIN, "fit", "a.txt", "-k", "1", "-o", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"x\ty\tcluster")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")])
def test_a_plot_needs_no_display(name, start):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    command = [*MAIN, "fit", "shops.csv", "-k", "3", "--fill-gaps", "--plot", name]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert Path(name).read_bytes().startswith(start)
