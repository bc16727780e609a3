from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec, Identity, Start
from core.clustering.step import Stop
from core.data.preparation.scaling import Scale
from core.data.reading import read_file
from core.project import Project, StoredResult, save_project

PATH = Path("work.kmeans")


@pytest.fixture
def project(shops):
    """Its stored result is one that its own start would not give."""
    spec = ClusteringSpec(read_file(shops).dataset, Settings(k=2), Start(rows=(0, 3))).prepared(
        scale=Scale.NONE
    )
    centroids = np.array([[91.0, 1200], [31, 3150]])
    result = StoredResult(
        centroids, np.array([1, 1, 1, 1, 0, 0]), 1.0, 9, Stop.STABLE, cluster_identities=(0, 1)
    )
    identities = (Identity(0, "富", np.array([5, 6])), Identity(1, "", np.array([0, 1, 3, 4])))
    saved = Project(spec, result, identities)
    save_project(PATH, saved)
    return saved


@pytest.mark.parametrize("options", ["", "-k 2 --scale none --algorithm lloyd", "--class name"])
def test_a_project_gives_its_stored_result_and_names(project, report, options):
    found = report(f"fit work.kmeans -o out.csv {options}")
    assert (found["stored"], found["iterations"], found["history"]) == (True, 9, [])
    assert found["labels"] == [2, 2, None, 2, 2, 1, 1]
    assert found["centroids"] == project.result.centroids.tolist()
    assert pd.read_csv("out.csv")["cluster name"].dropna().tolist() == ["富", "富"]


def test_an_option_runs_it_again_and_names_follow_their_rows(project, report):
    found = report("fit work.kmeans -k 3 --scale zscore")
    assert (found["stored"], found["algorithm"]) == (False, "split-merge")
    assert [found["names"][label - 1] for label in found["labels"] if label] == ["", "", "", "", "富", "富"]


def test_without_a_result_the_projects_settings_and_start_are_used(project, report):
    save_project(PATH, replace(project, result=None))
    assert report("fit work.kmeans")["labels"] == [1, 1, None, 2, 2, 1, 1]
    assert report("inspect work.kmeans")["scale"] == report("sweep work.kmeans -k 2")["scale"] == "none"


def test_the_history_of_a_stored_result_is_rebuilt_from_where_it_began(project, report):
    expected = report("fit shops.csv --scale none --init-rows 4,1")
    began = np.array([[50.0, 5000], [10, 1000]])
    result = StoredResult(
        np.array(expected["centroids"]),
        np.array([1, 1, 0, 0, 1, 1]),
        expected["cost"],
        2,
        Stop.STABLE,
        True,
        began,
    )
    save_project(PATH, replace(project, result=result))
    assert report("fit work.kmeans") == expected | {"stored": True}
