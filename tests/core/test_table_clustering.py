from dataclasses import replace

import numpy as np
import pytest

from core.clustering.result import solve
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Role
from core.data.preparation.scaling import Scale
from core.data.reading import read_text, with_role
from core.errors import InputError
from core.table_clustering import Clustering, assign_rows, check_matrix, run_spec, start_points

GAPPY = "x,y\n0,0\n1,\n9,9\n10,9\n"


def spec_of(text, k=2, distance="euclidean", start=None, **changes):
    return replace(
        ClusteringSpec.of(read_text(text).dataset), settings=Settings(k=k, distance=distance), start=start
    ).prepared(**changes)


def clustering_of(spec, names=()):
    matrix = spec.matrix()
    result = solve(matrix.points, spec.settings, start_points(spec, matrix))
    return Clustering(spec, matrix, result.centroids, result.labels, names)


def test_starting_rows_count_the_rows_that_were_left_out():
    spec = spec_of(GAPPY, start=Start(rows=(3, 0)))
    assert start_points(spec, spec.matrix()).tolist() == [[10, 9], [0, 0]]
    assert clustering_of(spec).row_labels.tolist() == [1, -1, 0, 0]


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (Start(rows=(0, 1)), "Row 2 has a gap"),
        (Start(rows=(0, 4)), "no row 5"),
        (Start(rows=(-1, 0)), "no row 0"),
        (Start(centroids=np.zeros((2, 3))), "2, not 3"),
        (Start(class_means=True), "needs a class column"),
    ],
)
def test_an_impossible_start_names_its_cause(start, words):
    spec = spec_of(GAPPY, start=start)
    with pytest.raises(InputError, match=words):
        next(run_spec(spec, spec.matrix()))


def test_centroids_go_in_and_come_out_in_the_datas_units():
    spec = spec_of(
        "x\n100\n102\n200\n202\n", scale=Scale.ZSCORE, start=Start(centroids=np.array([[151.0], [202]]))
    )
    assert start_points(spec, spec.matrix())[0, 0] == 0
    clustering = clustering_of(spec)
    assert clustering.centroid_values.ravel() == pytest.approx([101, 201])
    assert clustering.scores().sse == pytest.approx(4 / 2501)


def test_class_means_use_only_the_labelled_rows_that_are_clustered():
    text = "x,y,class\n0,0,b\n2,4,b\n5,5,\n7,,c\n9,9,a\n50,50,?\n"
    spec = spec_of(text, start=Start(class_means=True))
    assert start_points(spec, spec.matrix()).tolist() == [[9, 9], [1, 2]]
    with pytest.raises(InputError, match="classes, 2, not 3"):
        start_points(replace(spec, settings=Settings(k=3)), spec.matrix())


def test_a_cosine_centroid_has_the_mean_length_of_its_members():
    clustering = clustering_of(spec_of("x,y\n100,0\n0,2\n", k=1, distance="cosine"))
    assert clustering.centroid_values[0] == pytest.approx([51 / np.sqrt(2)] * 2)


def test_a_zero_vector_is_named_by_its_row_in_the_table():
    spec = spec_of("x,y\n1,\n1,0\n0,0\n0,1\n", distance="cosine")
    with pytest.raises(InputError, match="Row 3 is all zeros, so"):
        check_matrix(spec, spec.matrix())
    spec = spec_of("x,y\n5,5\n6,7\n7,6\n", distance="cosine", scale=Scale.RANGE)
    with pytest.raises(InputError, match="Row 1 is all zeros once scaled"):
        check_matrix(spec, spec.matrix())


def test_a_table_with_nothing_to_cluster_says_why():
    spec = spec_of("x,y\n1,\n2,\n,3\n")
    spec = replace(spec, dataset=with_role(spec.dataset, 1, Role.FEATURE))
    with pytest.raises(InputError, match="most often in “y”"):
        check_matrix(spec, spec.matrix())
    bare = replace(spec, dataset=with_role(with_role(spec.dataset, 0, Role.ID), 1, Role.ID))
    with pytest.raises(InputError, match="No column is a feature"):
        check_matrix(bare, bare.matrix())


def test_new_rows_get_the_first_tables_scaling_with_columns_matched_by_name():
    spec = spec_of("x,y\n0,0\n0,100\n1,900\n1,1000\n", scale=Scale.RANGE, start=Start(rows=(0, 3)))
    other = with_role(read_text("y,note,x\n400,a,1\n600,b,0\n5,c,\n").dataset, 0, Role.ID)
    assigned = assign_rows(clustering_of(spec, ("low", "high")), other)
    assert assigned.columns[:3] == other.columns
    cluster, name, error = assigned.columns[3:]
    assert cluster.numbers == pytest.approx([2, 1, np.nan], nan_ok=True)
    assert name.text() == ["high", "low", ""]
    assert error.numbers == pytest.approx([0.55**2, 0.55**2, np.nan], nan_ok=True)


def test_filling_gaps_does_not_invent_a_row_that_has_nothing():
    matrix = spec_of("x,y\n0,0\n2,\nNA,NA\n9,8\n", fill_gaps=True).matrix()
    assert matrix.rows.tolist() == [0, 1, 3]
    assert matrix.values[1].tolist() == [2, 4]


def test_gaps_in_new_rows_get_the_first_tables_median():
    spec = spec_of("x,y\n0,0\n1,0\n2,0\n50,0\n51,0\n", fill_gaps=True, start=Start(rows=(0, 4)))
    assigned = assign_rows(clustering_of(spec), read_text("x,y\n60,0\n,0\n70,0\n").dataset)
    assert assigned.columns[2].numbers.tolist() == [2, 1, 2]
    assert assigned.columns[4].numbers[1] == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("z,w\n1,2\n", "lacks these columns: x, y"),
        ("x,y\n1,a\n2,b\n", "“y” of the table to assign holds no numbers"),
        ("x,y\n1,1\n1e200,2\n", "Row 2 of the table to assign"),
    ],
)
def test_a_table_that_cannot_be_assigned_says_why(text, words):
    with pytest.raises(InputError, match=words):
        assign_rows(clustering_of(spec_of(GAPPY)), read_text(text).dataset)
