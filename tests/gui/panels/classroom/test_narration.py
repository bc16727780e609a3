"""The sentence and the line of pseudocode for every phase of every algorithm."""

from itertools import product
from typing import get_args

import numpy as np
import pytest

from core.clustering.settings import Algorithm, Init, MergeRule, Settings, SplitRule
from core.clustering.spec import ClusteringSpec, Start
from core.clustering.step import Event, Seed
from core.data.dataset import Dataset
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.narration import describe
from kmeans_gui.model.run.timeline import whole_run
from kmeans_gui.panels.classroom.pseudocode import line_of, pseudocode
from kmeans_gui.ui.terms import COST_DIGITS, figure

TRAP, TRAP_START = [[0, 0], [0, 1], [10, 0], [10, 1]], [[5, 0], [5, 1]]


def narrated(points, start=None, **settings):
    """The spec, its steps and their sentences."""
    points = np.array(points, dtype=float).reshape(len(points), -1)
    dataset = Dataset.from_points(points, tuple("xyzw"[: points.shape[1]]))
    if start is not None:
        settings["k"], start = len(start), Start(centroids=np.array(start, float).reshape(len(start), -1))
    spec = ClusteringSpec(dataset, Settings(**settings), start)
    state = State.of(spec)
    timeline = whole_run(spec, state)
    frames = (
        Frame(state, step.centroids, timeline.labels_at(at), step.cost, step=step)
        for at, step in enumerate(timeline.steps)
    )
    return spec, timeline.steps, [describe(frame, timeline, at) for at, frame in enumerate(frames)]


def test_lloyd_is_told_with_its_numbers():
    assert narrated([0, 2, 3, 10], [0, 2])[2] == [
        "Start: the centroids are where they were placed.",
        "Iteration 1: every point joined its nearest centroid. SSE is 65.",
        "Iteration 1: each centroid moved to the mean of its points, by 3 at most. SSE fell 42% to 38.",
        "Iteration 2: 1 point switched to a nearer centroid. SSE fell 13% to 33.",
        "Iteration 2: each centroid moved to the mean of its points, by 1.5 at most. SSE fell 20% to 26.5.",
        "Iteration 3: 1 point switched to a nearer centroid. SSE fell 31% to 18.25.",
        "Iteration 3: each centroid moved to the mean of its points, by 3.5 at most. "
        "SSE fell 74% to 4.66667.",
        "Iteration 4: no point switched cluster. SSE is 4.66667.",
        "Converged in iteration 4: no point switched cluster. SSE is 4.66667.",
    ]


@pytest.mark.parametrize(
    ("points", "start", "settings", "phrase"),
    [
        ([2, 3, 7, 8], [0, 5, 100], {}, "cluster 3 was empty, so its centroid jumped"),
        ([2, 3, 7, 8], [0, 50, 100], {}, "clusters 2, 3 were empty, so their centroids jumped"),
        (
            [0, 2, 3, 10],
            [0, 2],
            {"max_iter": 1},
            "Not converged: stopped at the iteration limit of 1. SSE is 33.",
        ),
        ([0, 2, 3, 10], [0, 2], {"tol": 2}, "in iteration 2: no centroid moved more than the tolerance"),
        (
            [0, 0, 9],
            [1],
            {"distance": "manhattan"},
            "median of its points, by 1 at most. Manhattan cost fell 10% to 9.",
        ),
        ([[100, 0], [0, 1]], [[1, 0]], {"distance": "cosine"}, "mean direction of its points"),
        ([0, 0, 9], [1], {"distance": "minkowski:3"}, "centre of its points, by 2.73 at most. L3 cost fell"),
        (TRAP, TRAP_START, {}, "no centroid moved. SSE is 100."),
        (TRAP, None, {"k": 2, "restarts": 5}, "the best of 5: row"),
        (TRAP, None, {"k": 2, "init": Init.BOX}, "at random in the box"),
        (TRAP, None, {"k": 2, "init": Init.PARTITION}, "dealt into random groups"),
        (range(30), None, {"k": 13, "init": Init.ROWS}, "…, picked at random, become the centroids"),
    ],
)
def test_rarer_turns_are_told(points, start, settings, phrase):
    assert phrase in "\n".join(narrated(points, start, **settings)[2])


def test_seeding_names_the_row_and_its_true_chance():
    points = np.array([0.0, 1, 5, 9, 12])
    _, steps, told = narrated(points, k=2)
    first, second = (step.event.rows[0] for step in steps[:2])
    weights = (points - points[first]) ** 2
    assert told[0] == f"Start: row {first + 1}, picked at random, becomes centroid 1."
    assert f"row {second + 1} (chance {weights[second] / weights.sum():.0%}," in told[1]
    assert f"row {weights.argmax() + 1} is farthest" in narrated(points, k=2, init=Init.FARTHEST)[2][1]


@pytest.mark.parametrize(
    ("rule", "reason", "cost"),
    [(SplitRule.REDUCTION, "lowers SSE most", "45"), (SplitRule.LARGEST_SSE, "had the largest SSE", "51.25")],
)
def test_bisecting_says_why_a_cluster_was_split(rule, reason, cost):
    told = narrated([0, 3, 6, 9, 100, 100, 106.5, 106.5], algorithm=Algorithm.BISECTING, split_rule=rule)[2]
    assert told[0].startswith("Start: all points form one cluster.")
    assert told[1].startswith("Cluster 1 was split into 1 and 2 by 2-means.")
    assert reason in told[2]
    assert told[3] == f"Finished: the number of clusters has reached k = 3. SSE is {cost}."


@pytest.mark.parametrize(
    ("rule", "reason"), [(MergeRule.LEAST_SSE, "merging costs least"), (MergeRule.NEAREST, "were nearest")]
)
def test_split_and_merge_tells_its_trials(rule, reason):
    told = narrated(TRAP, TRAP_START, algorithm=Algorithm.SPLIT_MERGE, merge_rule=rule)[2]
    story = "\n".join(told)
    for phrase in ("trying a split of cluster", "let the clusters settle", reason):
        assert phrase in story
    assert "Improving: the trial is kept, as SSE fell from 100 to 1." in told
    assert "the trial is undone, as its SSE of" in story
    assert told[-1].endswith("no further split and merge helped. SSE is 1.")


def test_every_kind_of_step_has_its_cost_in_a_sentence_and_a_line_of_pseudocode():
    points, kinds = np.random.default_rng(3).uniform(1, 9, (60, 2)), set()
    distances = ("euclidean", "manhattan", "cosine")
    runs = [
        narrated(
            points, k=6, algorithm=algorithm, distance=distance, seed=seed, final_pass=seed > 0, restarts=1
        )
        for algorithm, distance, seed in product(Algorithm, distances, range(5))
    ]
    crowd = np.random.default_rng(3).uniform(
        1, 9, (300, 2)
    )  # where the batched search and the exact optimum help
    runs += [narrated(crowd[:, :width], k=14, seed=seed) for width, seed in product((1, 2), range(3))]
    for spec, steps, told in runs:
        keys = {line.key for line in pseudocode(spec)}
        for at, (step, sentence) in enumerate(zip(steps, told, strict=True)):
            kinds.add(type(step.event))
            assert line_of(steps, at) in keys
            assert sentence[0].isupper() and sentence.endswith(".") and "{" not in sentence
            assert isinstance(step.event, Seed) or figure(step.cost, COST_DIGITS) in sentence
    assert kinds == set(get_args(Event))


def test_a_cost_that_rises_is_explained_and_a_cycle_is_named():
    points = [[0, 0, 0, -1], [0, 0, 0, 1]] * 6 + [[4, 0, 0, 0], [0, 4, 0, 0], [0, 0, 4, 0]]
    told = narrated(points, points[:2], k=2, distance="manhattan", centre="mean")[2]
    assert "rose" in told[2] and told[2].endswith("the mean is not the best centre for this distance.")
    assert told[-1].startswith("Not converged: these centroids have come up before")
