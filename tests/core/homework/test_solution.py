"""Worked solutions and practice, which share their arithmetic."""

import re
from itertools import product

import numpy as np
import pytest

from core.clustering.algorithms.registry import ALGORITHMS
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset
from core.errors import InputError
from core.export.printout.blocks import Paragraph, PrintedTable
from core.homework.notation import Notation
from core.homework.practice import Practice
from core.homework.solution import blocks_of, solution_parts
from core.table_clustering import run_spec

POINTS = [[2, 10], [2, 5], [8, 4], [5, 8], [7, 5], [6, 4], [1, 2], [4, 9]]
DISTANCES = ("euclidean", "manhattan", "cosine", "minkowski:3")


def spec_of(points=POINTS, start=None, **settings):
    points = np.array(points, float).reshape(len(points), -1)
    dataset = Dataset.from_points(points, tuple("xyzw"[: points.shape[1]]))
    return ClusteringSpec(dataset, Settings().with_values(**settings), start)


def solved(spec, **notation):
    matrix = spec.matrix()
    return solution_parts(spec, matrix, run_spec(spec, matrix), Notation(**notation))


def text_of(parts):
    return "\n".join(
        f"{block.lead}\n{block.text}" for block in blocks_of(parts) if isinstance(block, Paragraph)
    )


def value_of(formula):
    python = formula.translate(str.maketrans({"−": "-", "×": "*", "²": "**2", "√": "sqrt", "^": "**"}))
    python = re.sub(r"\|([^|]+)\|", r"abs(\1)", python)
    return eval(python, {"sqrt": np.sqrt})


def test_an_iteration_has_its_distances_winners_members_means_and_sse():
    parts = solved(spec_of(start=Start(rows=(0, 3, 6))), squared=True)
    assert [part.title for part in parts] == ["Problem", *(f"Iteration {n}" for n in range(1, 5)), "Result"]
    table = parts[1].blocks[0]
    assert [(cell.text, cell.marked) for cell in table.rows[1][2:5]] == [
        ("25", False),
        ("18", False),
        ("10", True),
    ]
    assert (
        "Cluster 3 = {2, 7}\nμ₃ = ((2 + 1) / 2, (5 + 2) / 2) = (1.5, 3.5)\nSSE₃ = 2.5 + 2.5 = 5"
        in text_of(parts)
    )
    assert "SSE = 0 + 32 + 5 = 37" in text_of(parts)


@pytest.mark.parametrize(
    ("algorithm", "distance", "centre"),
    [
        *product(ALGORITHMS, DISTANCES, ["auto"]),
        *product(["lloyd", "bisecting"], DISTANCES[:3], ["mean", "median", "medoid"]),
    ],
)
def test_every_written_formula_is_true(algorithm, distance, centre):
    points = np.array(POINTS) - [3.5, 1]
    spec = spec_of(
        points, algorithm=algorithm, distance=distance, centre=centre, init="partition", final_pass=True
    )
    text = text_of(solved(spec, decimals=7)).replace(".\n", "\n")
    found = re.findall(r"[=:] ([-−(|√\d][-−+×/()|√²^\d., ]*) = ([-−(\d][−()\d., ]*)$", text, re.MULTILINE)
    assert len(found) >= (1 if algorithm == "pam" else 4)
    for formula, result in found:
        assert value_of(formula) == pytest.approx(value_of(result), abs=1e-4)
    last = list(run_spec(spec, spec.matrix()))[-1]
    assert float(text.rsplit(" = ", 1)[1]) == pytest.approx(last.cost, abs=1e-6)


def test_pam_lists_the_cost_of_every_swap():
    parts = solved(spec_of(start=Start(rows=(0, 3, 6)), algorithm="pam", distance="manhattan"))
    swaps = [block for block in parts[1].blocks if isinstance(block, PrintedTable)][1]
    table = np.abs(np.array(POINTS)[:, None] - POINTS).sum(axis=2)
    assert [row[0] for row in swaps.rows] == ["2", "3", "5", "6", "8"]
    for (name, *cells), at in product(swaps.rows, range(3)):
        medoids = [0, 3, 6]
        medoids[at] = int(name) - 1
        assert cells[at].value == table[medoids].min(axis=0).sum()


def test_ties_empty_clusters_and_tiny_values_are_worked_too():
    start = Start(centroids=np.array([[0.0], [5], [10]]))
    assert "It is empty" in text_of(solved(spec_of([2, 3, 7, 8], start)))
    assert "equally near" in text_of(solved(spec_of([0, 1, 2], Start(rows=(0, 2)), k=2)))
    assert "= (0.000006, 0.000006)" in text_of(solved(spec_of(np.array(POINTS) / 1e6, Start(rows=(0, 3, 6)))))
    with pytest.raises(InputError, match="limited to 500 points"):
        solved(spec_of(range(501)))


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("11/3, 9", True),
        ("(3.67，9.0)", True),
        ("3.66 9", True),
        ("3.7, 9", True),
        ("4, 9", False),
        ("3.65, 9", False),
        ("9, 3.67", False),
    ],
)
def test_a_typed_mean_may_be_rounded_but_not_guessed(text, right):
    spec = spec_of(start=Start(rows=(7, 4, 1)))
    practice = Practice(spec, spec.matrix())
    practice.advance()
    assert (not practice.check_centres([practice.typed(text), None, None])) is right


@pytest.mark.parametrize("text", ["", "3", "1, 2, 3", "x, 2", "1/0, 2", "nan, 1"])
def test_an_answer_that_is_no_point_is_not_judged(text):
    with pytest.raises(InputError, match="one number for each feature"):
        Practice(spec_of(), spec_of().matrix()).typed(text)


def test_either_of_two_tied_centroids_is_right():
    spec = spec_of([0, 1, 2], Start(rows=(0, 2)), k=2)
    practice = Practice(spec, spec.matrix())
    assert not practice.check_labels(np.array([0, 1, 1])) and not practice.check_labels(np.array([0, 0, 1]))
    assert [mistake.about for mistake in practice.check_labels(np.array([1, -1, 1]))] == [0]


def test_halves_round_up_and_a_close_winner_gets_more_decimals():
    assert "= 5.13" in text_of(solved(spec_of([5, 5.25], k=1, algorithm="lloyd"), decimals=2))
    table = solved(spec_of([0, 1.0001, 2], Start(rows=(0, 2)), k=2))[1].blocks[0]
    assert [cell.text for cell in table.rows[1][2:4]] == ["1.0001", "0.9999"]
