"""Known answers that depend on scaling, gaps and saved settings as well as on the engine."""

import numpy as np
import pytest

from core import fit
from core.clustering.result import result_of
from core.clustering.settings import Algorithm, Settings
from core.clustering.spec import ClusteringSpec
from core.data.preparation.scaling import Scale
from core.data.reading import read_text
from core.errors import InputError
from core.export import labelled_rows, table_text
from core.numeric.distances import Distance
from core.project import Project, load_project, save_project
from core.table_clustering import Clustering, run_spec


def spec_of(text, scale=Scale.NONE, k=2, **options):
    return ClusteringSpec(read_text(text).dataset, Settings(k, **options)).prepared(scale=scale)


def clustering_of(spec):
    matrix = spec.matrix()
    result = result_of(run_spec(spec, matrix), matrix.points, Distance.parse(spec.settings.distance))
    return Clustering(spec, matrix, result.centroids, result.labels)


@pytest.mark.parametrize("scale", [Scale.ZSCORE, Scale.RANGE])
def test_a_constant_column_adds_nothing(algorithm, scale):
    texts = "x,y\n0,0.1\n1,0.1\n9,0.1\n", "x\n0\n1\n9\n"
    wide, narrow = (clustering_of(spec_of(text, scale, algorithm=algorithm)) for text in texts)
    assert not wide.matrix.points[:, 1:].any()
    assert wide.scores().sse == pytest.approx(narrow.scores().sse)
    assert sorted(wide.centroid_values[:, 0]) == pytest.approx([0.5, 9])


def test_a_row_with_a_gap_is_left_out_and_keeps_its_place(algorithm):
    clustering = clustering_of(spec_of("x,y\n0,0\n1,\n9,9\n10,9\n", algorithm=algorithm))
    lines = table_text(labelled_rows(clustering, clustering.scores())).splitlines()[1:]
    clusters = [line.split("\t")[2] for line in lines]
    assert clusters in (["1", "", "2", "2"], ["2", "", "1", "1"])


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "minkowski:3"])
def test_centroids_are_in_the_datas_units_and_scores_in_the_scaled_space(algorithm, distance):
    spec = spec_of("x\n100\n102\n200\n202\n", Scale.ZSCORE, algorithm=algorithm, distance=distance)
    clustering = clustering_of(spec)
    assert sorted(clustering.centroid_values.ravel()) == pytest.approx([101, 201])
    assert clustering.scores().sse == pytest.approx(4 / 2501)


def test_distinct_points_are_counted_after_scaling(algorithm):
    spec = spec_of("x\n1e-20\n2e-20\n1.5\n", Scale.ZSCORE, k=3, algorithm=algorithm)
    with pytest.raises(InputError, match="distinct points, which is 2"):
        clustering_of(spec)


@pytest.mark.parametrize("seed", range(4))
def test_a_reopened_project_breaks_ties_the_same_way(tmp_path, seed):
    options = {"algorithm": Algorithm.LLOYD, "seed": seed, "restarts": 10}
    save_project(tmp_path / "square.kmeans", Project(spec_of("x,y\n0,0\n0,1\n1,0\n1,1\n", **options)))
    reopened = clustering_of(load_project(tmp_path / "square.kmeans").spec)
    np.testing.assert_array_equal(reopened.labels, fit([[0, 0], [0, 1], [1, 0], [1, 1]], 2, **options).labels)
