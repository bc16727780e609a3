from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from core.clustering.step import Assign, Stop, Update
from core.errors import InputError
from core.homework.exercises import ExercisePlan, exercises
from core.table_clustering import run_spec


@pytest.mark.parametrize(
    ("k", "points", "distance"),
    [
        (2, 7, "euclidean"),
        (2, 3, "euclidean"),
        (3, 9, "manhattan"),
        (6, 7, "euclidean"),
        (6, 30, "manhattan"),
    ],
)
def test_exercises_have_whole_points_no_ties_and_two_to_four_iterations(k, points, distance):
    specs = exercises(ExercisePlan(k, points, 4, 1, distance))
    assert len({spec.matrix().values.tobytes() for spec in specs}) == 4
    for spec in specs:
        values, steps = spec.matrix().points, list(run_spec(spec, spec.matrix()))
        assert (values == values.round()).all() and values.min() >= 1 and values.max() <= 15
        assert len(np.unique(values, axis=0)) == points
        assert steps[-1].event.stop is Stop.STABLE and 2 <= steps[-1].iteration <= 4
        assert not any(step.event.refilled for step in steps if isinstance(step.event, Update))
        for step in (step for step in steps if isinstance(step.event, Assign)):
            table = cdist(values, step.centroids, "cityblock" if distance == "manhattan" else distance)
            nearest, second = np.sort(table.round(2))[:, :2].T
            assert (nearest < second).all()


def test_a_seed_gives_the_same_exercises_however_many_are_asked_for():
    few, many, other = (
        exercises(ExercisePlan(count=count, seed=seed))[1] for count, seed in ((2, 3), (9, 3), (2, 4))
    )
    same = [np.array_equal(a.matrix().values, b.matrix().values) for a, b in pairwise((few, many, other))]
    assert same == [True, False]


@pytest.mark.parametrize(
    "changes", [{"k": 1}, {"k": 7, "points": 9}, {"points": 2}, {"points": 31}, {"count": 0}, {"seed": -1}]
)
def test_an_impossible_plan_is_refused(changes):
    with pytest.raises(InputError):
        exercises(ExercisePlan(**changes))
