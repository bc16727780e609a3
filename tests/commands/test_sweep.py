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
    assert "The elbow is at k = 3.\nSuggested k: 3." in run("sweep a.txt -k 1-5").out


def test_noise_gets_no_answer(report):
    np.savetxt("a.txt", np.random.default_rng(0).random((150, 2)))
    found = report("sweep a.txt -k 1..4")
    assert found["elbow"] is found["suggested_k"] is None


def test_impossible_values_of_k_are_skipped_with_a_note(run):
    done = run("sweep shops.csv -k 2,6..8 -o -")
    assert [line.split("\t")[0] for line in done.out.splitlines()] == ["k", "2", "6"]
    assert "too few distinct points for k = 7, 8." in done.err
