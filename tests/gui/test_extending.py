"""An algorithm and a setting registered from this one module work everywhere."""

import json
import shlex

import numpy as np
import pytest

import core
from core.clustering.algorithms.record import AlgorithmRecord, CodeLine
from core.clustering.algorithms.registry import ALGORITHMS, SETTINGS, register
from core.clustering.settings import ALGORITHM_TITLES, Setting
from core.clustering.step import Done, Stage, Stop
from core.clustering.step_recorder import StepRecorder
from core.data.reading import ReadOptions
from core.errors import InputError, Phrase
from core.project import load_project
from kmeans_gui.cli import main
from kmeans_gui.commands.reproduce import command_for
from kmeans_gui.panels.classroom.pseudocode import pseudocode


def cut_in_two(run):
    points = run.search.points
    labels = (np.arange(len(points)) >= run.settings.value("first_rows")).astype(int)
    centroids = np.array([points[labels == side].mean(axis=0) for side in (0, 1)])
    cost = float(run.distance.labelled_costs(points, centroids, labels).sum())
    yield StepRecorder(len(points), Stage.LLOYD).step(Done(Stop.REACHED_K), centroids, cost, labels)


@pytest.fixture
def toy(tmp_path):
    record = AlgorithmRecord(
        "toy",
        "Toy",
        cut_in_two,
        ("first_rows",),
        lambda settings, start: [CodeLine("Cut the table in {k}")],
        lambda step, settings: Phrase("Cut after row {row}.", row=settings.value("first_rows")),
    )
    register(record, first_rows=Setting(1, "First rows", "How many come first", int, least=1, rare=False))
    path = tmp_path / "line.csv"
    path.write_text("x,y\n0,0.5\n1,0.5\n9,1.5\n10,1.5\n")
    yield path
    del ALGORITHMS["toy"], ALGORITHM_TITLES["toy"], SETTINGS["first_rows"]


def labels_from(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["labels"]


def test_they_work_in_the_window_in_its_command_and_through_a_project(toy, user, capsys):
    user.open(toy)
    setup, project = user.workspace.setup, toy.with_suffix(".kmeans")
    assert not setup.fields["first_rows"].isVisible()
    user.pick(setup.algorithm, "toy")
    assert setup.fields["first_rows"].isVisible() and not setup.start.isVisible()
    user.type_into(setup.fields["first_rows"], "3")
    assert user.run(k=2).labels.tolist() == [0, 0, 0, 1]
    assert user.narration.startswith("Cut after row 3. SSE is")
    spec = user.bench.document.spec
    assert [line.text for line in pseudocode(spec)] == ["Cut the table in 2"]
    words = shlex.split(command_for(spec, toy, ReadOptions(), spec.dataset))[1:]
    assert words[-4:] == ["--algorithm", "toy", "--first-rows", "3"]
    assert labels_from(capsys, *words) == [1, 1, 1, 2]

    user.answer(project)
    user.command("save-as")
    user.settle()
    assert load_project(project).spec.settings == spec.settings
    assert labels_from(capsys, "fit", project, "--first-rows", 2) == [1, 1, 2, 2]
    user.load([[0, 0], [1, 1]])
    user.open(project)
    assert user.workspace.setup.fields["first_rows"].value() == 3
    assert user.bench.frame.labels.tolist() == [0, 0, 0, 1]


def test_the_setting_is_checked_and_noted_when_unused(toy, capsys):
    assert core.fit([0, 1, 9, 10], 2, algorithm="toy").labels.tolist() == [0, 1, 1, 1]
    with pytest.raises(InputError) as refusal:
        core.fit([0, 1, 9, 10], 2, algorithm="toy", first_rows=0)
    assert refusal.value.code == "bad_first_rows"
    assert main(["fit", str(toy), "-k", "2", "--first-rows", "2"]) == 0
    assert "--first-rows has no effect, because only toy has one" in capsys.readouterr().err


def test_an_unknown_algorithm_is_an_error():
    with pytest.raises(InputError, match="“toy” is not one of"):
        core.fit([0, 1, 9, 10], 2, algorithm="toy")
