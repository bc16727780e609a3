from pathlib import Path

import numpy as np
import pandas as pd
import pytest


def test_three_groups_are_found_in_json_text_and_the_table(run, report):
    noise = np.random.default_rng(0).normal(size=(60, 2))
    np.savetxt("a.txt", np.repeat([[0, 0], [20, 0], [10, 17]], 20, axis=0) + noise)
    found = report("sweep a.txt -k 1..5 -o scores.csv")
    assert (found["elbow"], found["suggested_k"]) == (3, 3)
    assert [row["k"] for row in found["results"]] == [1, 2, 3, 4, 5]
    assert found["results"][0]["silhouette"] is None
    assert pd.read_csv("scores.csv")["SSE"].tolist() == pytest.approx(
        [row["sse"] for row in found["results"]]
    )
    fitted = report("fit a.txt -k 3")
    for figure in ("sse", "silhouette", "calinski_harabasz"):
        assert found["results"][2][figure] == pytest.approx(fitted[figure])
    assert (found["structure"], found["best_k"], set(found["votes"].values())) == ("clear", 3, {3})
    text = run("sweep a.txt -k 1-5").out
    assert (
        "The elbow is at k = 3.\nVotes: Elbow method 3, " in text and "Best k: 3\n3 clear clusters." in text
    )


def test_noise_gets_a_best_k_but_no_suggestion(report):
    np.savetxt("a.txt", np.random.default_rng(0).random((150, 2)))
    found = report("sweep a.txt -k 1..4")
    assert found["elbow"] is found["suggested_k"] is found["votes"]["elbow"] is None
    assert found["structure"] == "none" and found["best_k"] in (2, 3, 4)


def test_outliers_are_named_by_their_rows_in_the_file(report):
    points = np.random.default_rng(0).normal(size=(60, 2))
    points[3, 0], points[40] = np.nan, 50
    pd.DataFrame(points, columns=["x", "y"]).to_csv("a.csv", index=False)
    found = report("sweep a.csv -k 1..4")
    assert found["outliers"] == [41] and "Row 41 is an outlier." in found["reason"]
    assert (found["structure"], found["votes"]["silhouette"]) == ("none", 2)


def test_options_change_the_scores_but_not_the_verdict(report):
    centres = np.indices((3, 3)).reshape(2, -1).T * 12
    np.savetxt("a.txt", np.random.default_rng(0).normal(centres.repeat(12, axis=0)))
    best, stuck = report("sweep a.txt"), report("sweep a.txt --algorithm lloyd --init rows --seed 3")
    assert (
        max(one["sse"] / other["sse"] for one, other in zip(stuck["results"], best["results"], strict=True))
        > 1.2
    )
    assert (stuck["best_k"], stuck["reason"]) == (9, best["reason"])


def test_impossible_values_of_k_are_skipped_with_a_note(run):
    done = run("sweep shops.csv -k 2,6..8 -o -")
    assert [line.split("\t")[0] for line in done.out.splitlines()] == ["k", "2", "6"]
    assert "too few distinct points for k = 7, 8." in done.err


def test_every_csv_output_has_the_marks_of_the_source(run):
    Path("de.csv").write_text("a;b\n1,5;1\n2,25;2\n9;8\n9,5;9\n")
    assert run("sweep de.csv -k 1..2 -o scores.csv").status == 0
    assert run("fit de.csv -k 2 -o rows.csv --centroids centres.csv").status == 0
    for name in ("scores.csv", "rows.csv", "centres.csv"):
        text = Path(name).read_text()
        assert ";0," in text
        assert "." not in text
