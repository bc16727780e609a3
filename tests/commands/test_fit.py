import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from core.clustering.result import solve
from core.clustering.settings import Algorithm, Init, MergeRule, Settings, SplitRule


def test_json_counts_from_one_and_gives_the_files_units(report):
    found = report("fit shops.csv --init-rows 1,4,6")
    assert (found["k"], found["algorithm"], found["scale"]) == (3, "lloyd", "zscore")
    assert found["features"] == ["收入", "spend"]
    assert found["labels"] == [1, 1, None, 2, 2, 3, 3]
    np.testing.assert_allclose(found["centroids"], [[11, 1100], [51, 5200], [91, 1200]])
    assert (found["iterations"], found["converged"]) == (2, True)
    assert found["history"] == pytest.approx([found["sse"]] * 2)
    assert (found["agreement"]["purity"], found["agreement"]["labelled"]) == (1, 5)


def test_the_textbook_example_comes_out_as_in_the_book(report, reference):
    found = report("fit --init-rows 6,12,24 -k 3", reference / "textbook" / "watermelon4.csv")
    assert (found["iterations"], found["sse"]) == (5, pytest.approx(0.41256725))


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("", {}),
        (
            "--algorithm lloyd --init box --seed 4",
            {"algorithm": Algorithm.LLOYD, "init": Init.BOX, "seed": 4},
        ),
        (
            "--algorithm lloyd --restarts 5 --max-iter 2",
            {"algorithm": Algorithm.LLOYD, "restarts": 5, "max_iter": 2},
        ),
        ("--algorithm lloyd --tol 0.2", {"algorithm": Algorithm.LLOYD, "tol": 0.2}),
        (
            "--merge-rule nearest --distance minkowski:1",
            {"merge_rule": MergeRule.NEAREST, "distance": "manhattan"},
        ),
        (
            "--algorithm bisecting --split-rule largest-sse --final-pass",
            {"algorithm": Algorithm.BISECTING, "split_rule": SplitRule.LARGEST_SSE, "final_pass": True},
        ),
    ],
)
def test_options_give_the_engines_own_result(report, options, settings):
    points = np.random.default_rng(1).random((90, 2))
    np.savetxt("a.txt", points)
    expected = solve(points, Settings(k=6, **settings))
    found = report(f"fit a.txt -k 6 {options}")
    assert found["labels"] == (expected.labels + 1).tolist()
    assert (found["history"], found["converged"]) == (list(expected.history), expected.converged)
    assert found["cost"] == pytest.approx(expected.cost)


def test_centroids_follow_the_order_of_the_columns_given_and_exports_do_not(report):
    found = report("fit shops.csv --columns 3,收入 --scale none --init-centroids -5,0;5000,50 -o out.tsv")
    assert found["features"] == ["spend", "收入"]
    np.testing.assert_allclose(found["centroids"], [[1150, 51], [5200, 51]])
    assert list(pd.read_csv("out.tsv", sep="\t"))[:5] == ["name", "收入", "spend", "class", "cluster"]


def test_names_win_over_numbers_and_may_hold_commas(report):
    Path("a.csv").write_text('u,"a,b",1,v\n0.5,1.5,2.5,3.5\n1,2,3,4\n2,3,4,5\n')
    for columns, features in [("a,b", ["a,b"]), ('1, "a,b"', ["1", "a,b"]), ("2..4", ["a,b", "1", "v"])]:
        assert report("fit a.csv --header -k 1 --columns", columns)["features"] == features


def test_class_means_imply_k_and_filling_keeps_every_row(report):
    found = report("fit shops.csv --init class-means --fill-gaps")
    assert found["labels"] == [2, 2, 2, 1, 1, 3, 3]
    assert report("fit shops.csv --init class-means --class name")["k"] == 6


def test_undefined_scores_are_null(report):
    found = report("fit shops.csv -k 1")
    assert found["silhouette"] is found["calinski_harabasz"] is None


def test_text_says_when_a_run_did_not_converge(run):
    Path("a.txt").write_text("0\n2\n3\n10\n")
    done = run("fit a.txt --init-rows 1,2 --max-iter 1 --final-pass")
    assert "NOT converged" in done.out
    assert ["SSE", "33"] in [line.split() for line in done.out.splitlines()]
    assert done.err == "note: --final-pass has no effect, because only bisecting has one.\n"


def test_tables_go_to_files_or_alone_to_standard_output(run):
    done = run("fit shops.csv --init-rows 1,4,6 -o - --centroids centres.xlsx")
    assert pd.read_csv(io.StringIO(done.out), sep="\t")["cluster"].fillna(0).tolist() == [1, 1, 0, 2, 2, 3, 3]
    assert pd.read_excel("centres.xlsx", engine="openpyxl")["收入"].tolist() == pytest.approx([11, 51, 91])
    assert done.err == "note: Left out for gaps: row 3.\n"


def test_a_second_table_is_assigned(run, report):
    Path("new.tsv").write_text("spend\t收入\n5100\t49\n\t3\n900\t88\n", encoding="utf-8")
    line = "fit shops.csv --init-rows 1,4,6 --assign new.tsv"
    assert report(line)["assigned"] == [2, None, 3]
    assert run(line, "-o", "out.tsv").status == 0
    assert run(line).out == Path("out.tsv").read_text(encoding="utf-8-sig")
    assert pd.read_csv("out.tsv", sep="\t")["cluster"].fillna(0).tolist() == [2, 0, 3]


@pytest.mark.parametrize(
    "line",
    [
        "fit shops.csv -k 2 -o ./shops.csv",
        "fit shops.csv -k 2 --centroids shops.csv",
        "fit copy.csv -k 2 --assign shops.csv -o shops.csv",
        "sweep shops.csv -k 1..2 -o shops.csv",
    ],
)
def test_an_input_is_replaced_only_by_force(run, shops, line):
    before = shops.read_bytes()
    Path("copy.csv").write_bytes(before)
    assert "--force" in run(line).err
    assert shops.read_bytes() == before
    assert run(line, "--force").status == 0
    assert shops.read_bytes() != before


def test_an_input_is_recognised_behind_standard_input(run, shops, monkeypatch):
    with shops.open() as file:
        monkeypatch.setattr("sys.stdin", file)
        assert "--force" in run("fit - -k 2 -o shops.csv").err
