import numpy as np
import pytest

from core import fit
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset, Role
from core.data.reading import read_file, read_text, with_role
from core.evaluation.describe.descriptions import descriptions
from core.numeric.arithmetic import cluster_means
from core.table_clustering import Clustering


def described(dataset, labels):
    if isinstance(dataset, np.ndarray):
        dataset = Dataset.from_points(dataset, tuple("abcdefgh"[: dataset.shape[1]]))
    spec, labels = ClusteringSpec.of(dataset), np.asarray(labels)
    matrix = spec.matrix()
    centroids = cluster_means(matrix.points, labels, labels.max() + 1)
    return descriptions(Clustering(spec, matrix, centroids, labels))


def around(*centres):
    values = np.repeat(np.array(centres, float), 30, axis=0)
    return described(
        values + np.random.default_rng(0).normal(0, 0.1, values.shape), np.arange(len(values)) // 30
    )


def test_the_many_small_rows_of_a_long_tail_are_low_though_near_the_mean():
    values = np.sort(np.random.default_rng(0).lognormal(0, 2, (400, 1)), axis=0)
    assert (values.mean() - values[:240].mean()) / values.std() < 0.5
    assert described(values, [0] * 240 + [1] * 160) == ("low a", "high a")


def test_a_cluster_between_others_is_close_to_average():
    assert around([0, 9], [5, 5], [9, 0]) == ("low a, high b", "close to average", "high a, low b")


def test_a_cluster_on_one_side_throughout_is_called_so():
    assert around([0] * 5, [1] * 5) == ("low on everything", "high on everything")
    assert around([0, 0, 0, 0, 1], [1, 1, 1, 1, 0]) == ("low on all but e", "high on all but e")


def test_clusters_with_the_same_traits_are_told_apart():
    words = around([0, 100], [0, 100], [1, 100], [2, 100], [200, 0], [900, 0])
    assert words[4:] == ("high a, low b", "very high a, low b")
    assert len(set(words)) == 6
    words = around([0], [0], [0], [0], [0], [0], [600], [700], [900])
    assert words[6:] == ("a about 600", "a about 700", "a about 900")


def test_the_bulk_of_a_table_is_not_low_because_a_few_rows_are_high():
    values = np.append(np.random.default_rng(0).normal(size=98), [50, 60])[:, None]
    assert described(values, [0] * 98 + [2, 2]) == ("close to average", "", "high a")


def test_a_text_column_speaks_once_by_the_level_that_a_cluster_has():
    dataset = read_text("x,shop\n" + "1.5,web\n" * 3 + "1.5,store\n" * 5).dataset
    assert described(with_role(dataset, 1, Role.FEATURE), [0] * 4 + [1] * 4) == (
        "shop = web (75%)",
        "shop = store",
    )


@pytest.mark.parametrize("k", [5, 7])
def test_wholesale_customers(reference, k):
    dataset = read_file(reference / "real/wholesale.csv").dataset
    labels = fit(ClusteringSpec.of(dataset).matrix().points, k).labels
    words = described(dataset, labels)
    assert words[np.bincount(labels).argmax()].startswith("low on")
    assert len(set(words)) == k
