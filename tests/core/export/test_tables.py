import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from core.clustering.settings import Algorithm, Settings
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset
from core.data.reading import read_text
from core.errors import InputError
from core.evaluation.choose_k.sweep import Sweep, SweepRow
from core.export import centroid_table, iteration_table, labelled_rows, sweep_table, table_text
from core.table_clustering import Clustering, run_spec


def frame(dataset):
    return pd.read_csv(io.StringIO(table_text(dataset)), sep="\t")


def two_clusters(header):
    spec = ClusteringSpec(read_text(f"{header}\na,0\nb,NA\nc,2\nd,10\n").dataset, Settings(k=2))
    return Clustering(spec, spec.matrix(), np.array([[1.0], [10]]), np.array([0, 0, 1]), ("=near", ""))


def test_rows_keep_their_place_and_gain_their_figures():
    clustering = two_clusters("name,x")
    assert table_text(labelled_rows(clustering, clustering.scores())).splitlines() == [
        "name\tx\tcluster\tcluster name\tsquared error\tsilhouette",
        "a\t0\t1\t'=near\t1\t0.8",
        "b\tNA\t\t\t\t",
        "c\t2\t1\t'=near\t1\t0.75",
        "d\t10\t2\t\t0\t0.0",
    ]


def test_the_users_own_columns_keep_their_names():
    clustering = two_clusters("cluster,size")
    rows, centroids = (
        frame(table(clustering, clustering.scores())) for table in (labelled_rows, centroid_table)
    )
    assert rows["cluster"].tolist() == list("abcd")
    assert rows["cluster (2)"].dropna().tolist() == [1, 1, 2]
    assert centroids.drop(columns="cluster name").to_dict("list") == {
        "cluster": [1, 2],
        "size (2)": [2, 1],
        "size": [1, 10],
        "SSE": [2, 0],
        "mean silhouette": [0.775, 0],
    }


def test_an_estimated_silhouette_says_so_and_an_undefined_one_is_blank():
    clustering = two_clusters("name,x")
    scores = clustering.scores()
    estimate = replace(scores, silhouette=replace(scores.silhouette, estimated=True))
    assert labelled_rows(clustering, estimate).columns[-1].name == "silhouette (estimated)"
    assert centroid_table(clustering, estimate).columns[-1].name == "mean silhouette (estimated)"
    assert frame(labelled_rows(clustering, replace(scores, silhouette=None)))["silhouette"].isna().all()
    table = frame(sweep_table(Sweep((SweepRow(1, 9.0, 9.0), SweepRow(2, 4.5, 4.5, 0.5, estimated=True)))))
    assert table[["k", "SSE", "silhouette (estimated)"]].fillna(-9).values.tolist() == [
        [1, 9, -9],
        [2, 4.5, 0.5],
    ]


def iterations(spec):
    return iteration_table(spec, spec.matrix(), run_spec(spec, spec.matrix()))


def test_iterations_list_distances_winners_members_and_means():
    dataset = read_text("name,x\na,0\nb,\nc,2\nd,3\ne,10\n").dataset
    table = frame(iterations(ClusteringSpec(dataset, Settings(k=2), Start(rows=(0, 2)))))
    assert table[table.step == "start"].x.tolist() == [0, 2]
    second = table[(table.iteration == 2) & (table.step == "assign")]
    assert second[["row", "distance to 1", "distance to 2", "cluster"]].values.tolist() == [
        [1, 0, 5, 1],
        [3, 2, 3, 1],
        [4, 3, 2, 2],
        [5, 10, 5, 2],
    ]
    updates = table[table.step == "update"]
    assert updates.members.tolist() == ["1", "3 4 5", "1 3", "4 5", "1 3 4", "5"]
    assert updates.x.tolist() == pytest.approx([0, 5, 1, 6.5, 5 / 3, 10])
    assert table.iteration.max() == 4


@pytest.mark.parametrize(
    ("rows", "algorithm", "words"),
    [(5001, Algorithm.LLOYD, "limited to 5,000 rows"), (9, Algorithm.BISECTING, "no Lloyd iterations")],
)
def test_iterations_that_cannot_be_listed_are_refused(rows, algorithm, words):
    dataset = Dataset.from_points(np.random.default_rng(0).random((rows, 2)))
    with pytest.raises(InputError, match=words):
        iterations(ClusteringSpec(dataset, Settings(algorithm=algorithm)))
