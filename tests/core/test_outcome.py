from dataclasses import replace

import numpy as np
import pytest

from core.clustering.result import solve
from core.clustering.settings import Settings
from core.data.dataset import Role
from core.data.reading import read_text, with_role
from core.data.scaling import Scale
from core.data.study import Start, Study
from core.errors import Problem
from core.outcome import Outcome, assign_rows, check_space, run_study, start_points

GAPPY = "x,y\n0,0\n1,\n9,9\n10,9\n"


def study_of(text, k=2, distance="euclidean", **changes):
    return replace(Study.of(read_text(text).dataset), settings=Settings(k=k, distance=distance), **changes)


def outcome_of(study, names=()):
    space = study.space()
    result = solve(space.points, study.settings, start_points(study, space))
    return Outcome(study, space, result.centroids, result.labels, names)


def test_starting_rows_count_the_rows_that_were_left_out():
    study = study_of(GAPPY, start=Start(rows=(3, 0)))
    assert start_points(study, study.space()).tolist() == [[10, 9], [0, 0]]
    assert outcome_of(study).row_labels.tolist() == [1, -1, 0, 0]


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
    study = study_of(GAPPY, start=start)
    with pytest.raises(Problem, match=words):
        next(run_study(study, study.space()))


def test_centroids_go_in_and_come_out_in_the_datas_units():
    study = study_of(
        "x\n100\n102\n200\n202\n", scale=Scale.ZSCORE, start=Start(centroids=np.array([[151.0], [202]]))
    )
    assert start_points(study, study.space())[0, 0] == 0
    outcome = outcome_of(study)
    assert outcome.centroid_values.ravel() == pytest.approx([101, 201])
    assert outcome.scores().sse == pytest.approx(4 / 2501)


def test_class_means_use_only_the_labelled_rows_that_are_clustered():
    text = "x,y,class\n0,0,b\n2,4,b\n5,5,\n7,,c\n9,9,a\n50,50,?\n"
    study = study_of(text, start=Start(class_means=True))
    assert start_points(study, study.space()).tolist() == [[9, 9], [1, 2]]
    with pytest.raises(Problem, match="classes, 2, not 3"):
        start_points(replace(study, settings=Settings(k=3)), study.space())


def test_a_cosine_centroid_has_the_mean_length_of_its_members():
    outcome = outcome_of(study_of("x,y\n100,0\n0,2\n", k=1, distance="cosine"))
    assert outcome.centroid_values[0] == pytest.approx([51 / np.sqrt(2)] * 2)


def test_a_zero_vector_is_named_by_its_row_in_the_table():
    study = study_of("x,y\n1,\n1,0\n0,0\n0,1\n", distance="cosine")
    with pytest.raises(Problem, match="Row 3 is all zeros, so"):
        check_space(study, study.space())
    study = study_of("x,y\n5,5\n6,7\n7,6\n", distance="cosine", scale=Scale.RANGE)
    with pytest.raises(Problem, match="Row 1 is all zeros once scaled"):
        check_space(study, study.space())


def test_a_table_with_nothing_to_cluster_says_why():
    study = study_of("x,y\n1,\n2,\n,3\n")
    study = replace(study, dataset=with_role(study.dataset, 1, Role.FEATURE))
    with pytest.raises(Problem, match="most often in “y”"):
        check_space(study, study.space())
    bare = replace(study, dataset=with_role(with_role(study.dataset, 0, Role.ID), 1, Role.ID))
    with pytest.raises(Problem, match="No column is a feature"):
        check_space(bare, bare.space())


def test_new_rows_get_the_first_tables_scaling_with_columns_matched_by_name():
    study = study_of("x,y\n0,0\n0,100\n1,900\n1,1000\n", scale=Scale.RANGE, start=Start(rows=(0, 3)))
    other = with_role(read_text("y,note,x\n400,a,1\n600,b,0\n5,c,\n").dataset, 0, Role.ID)
    assigned = assign_rows(outcome_of(study, ("low", "high")), other)
    assert assigned.columns[:3] == other.columns
    cluster, name, error = assigned.columns[3:]
    assert cluster.numbers == pytest.approx([2, 1, np.nan], nan_ok=True)
    assert name.text() == ["high", "low", ""]
    assert error.numbers == pytest.approx([0.55**2, 0.55**2, np.nan], nan_ok=True)


def test_filling_gaps_does_not_invent_a_row_that_has_nothing():
    space = study_of("x,y\n0,0\n2,\nNA,NA\n9,8\n", fill_gaps=True).space()
    assert space.rows.tolist() == [0, 1, 3]
    assert space.values[1].tolist() == [2, 4]


def test_gaps_in_new_rows_get_the_first_tables_median():
    study = study_of("x,y\n0,0\n1,0\n2,0\n50,0\n51,0\n", fill_gaps=True, start=Start(rows=(0, 4)))
    assigned = assign_rows(outcome_of(study), read_text("x,y\n60,0\n,0\n70,0\n").dataset)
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
    with pytest.raises(Problem, match=words):
        assign_rows(outcome_of(study_of(GAPPY)), read_text(text).dataset)
