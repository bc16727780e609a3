"""Known answers that depend on scaling, gaps and saved settings as well as on the engine."""

import numpy as np
import pytest

from core import fit
from core.clustering.distances import Distance
from core.clustering.result import result_of
from core.clustering.settings import Algorithm, Settings
from core.data.project import Project, load_project, save_project
from core.data.reading import read_text
from core.data.scaling import Scale
from core.data.study import Study
from core.errors import Problem
from core.export import labelled_rows, table_text
from core.outcome import Outcome, run_study


def study_of(text, scale=Scale.NONE, k=2, **options):
    return Study(read_text(text).dataset, Settings(k, **options), scale=scale)


def outcome_of(study):
    space = study.space()
    result = result_of(run_study(study, space), space.points, Distance.parse(study.settings.distance))
    return Outcome(study, space, result.centroids, result.labels)


@pytest.mark.parametrize("scale", [Scale.ZSCORE, Scale.RANGE])
def test_a_constant_column_adds_nothing(algorithm, scale):
    texts = "x,y\n0,0.1\n1,0.1\n9,0.1\n", "x\n0\n1\n9\n"
    wide, narrow = (outcome_of(study_of(text, scale, algorithm=algorithm)) for text in texts)
    assert not wide.space.points[:, 1:].any()
    assert wide.scores().sse == pytest.approx(narrow.scores().sse)
    assert sorted(wide.centroid_values[:, 0]) == pytest.approx([0.5, 9])


def test_a_row_with_a_gap_is_left_out_and_keeps_its_place(algorithm):
    outcome = outcome_of(study_of("x,y\n0,0\n1,\n9,9\n10,9\n", algorithm=algorithm))
    lines = table_text(labelled_rows(outcome, outcome.scores())).splitlines()[1:]
    clusters = [line.split("\t")[2] for line in lines]
    assert clusters in (["1", "", "2", "2"], ["2", "", "1", "1"])


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "minkowski:3"])
def test_centroids_are_in_the_datas_units_and_scores_in_the_scaled_space(algorithm, distance):
    study = study_of("x\n100\n102\n200\n202\n", Scale.ZSCORE, algorithm=algorithm, distance=distance)
    outcome = outcome_of(study)
    assert sorted(outcome.centroid_values.ravel()) == pytest.approx([101, 201])
    assert outcome.scores().sse == pytest.approx(4 / 2501)


def test_distinct_points_are_counted_after_scaling(algorithm):
    study = study_of("x\n1e-20\n2e-20\n1.5\n", Scale.ZSCORE, k=3, algorithm=algorithm)
    with pytest.raises(Problem, match="distinct points, which is 2"):
        outcome_of(study)


@pytest.mark.parametrize("seed", range(4))
def test_a_reopened_project_breaks_ties_the_same_way(tmp_path, seed):
    options = {"algorithm": Algorithm.LLOYD, "seed": seed, "restarts": 10}
    save_project(tmp_path / "square.kmeans", Project(study_of("x,y\n0,0\n0,1\n1,0\n1,1\n", **options)))
    reopened = outcome_of(load_project(tmp_path / "square.kmeans").study)
    np.testing.assert_array_equal(reopened.labels, fit([[0, 0], [0, 1], [1, 0], [1, 1]], 2, **options).labels)
