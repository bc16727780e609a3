"""The Steps page, the trials in the history, and the canvas's teaching marks."""

import numpy as np
import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from core.clustering.step import Merge, Split, Verdict
from kmeans_gui.panels.classroom.trials import MERGED, RESULT, SPLIT


def lit(page):
    return [line.text() for line in page("steps").listing.lit]


def pixels_around(user, place, reach):
    spot = user.spot(place)
    user.wait(lambda: user.canvas.picture.gliding is None)
    return (
        user.canvas.viewport()
        .grab(QRect(spot.x() - reach, spot.y() - reach, 2 * reach + 1, 2 * reach + 1))
        .toImage()
    )


def test_the_line_of_pseudocode_follows_the_step(melons, steps, page):
    melons()
    assert lit(page) == []
    for key, line in (
        ("Right", "Take the given rows as centroids"),
        ("Right", "assign points to the nearest centroid"),
        ("Right", "move each centroid to the mean"),
        ("Left", "assign points to the nearest centroid"),
        ("End", "Until no point switches cluster"),
    ):
        steps(key)
        assert lit(page) == [line]


@pytest.fixture
def bisected(user):
    user.load([[x] for x in (0, 3, 6, 9, 100, 100, 106.5, 106.5)])
    user.pick(user.workspace.setup.algorithm, "bisecting")


def test_the_tree_grows_with_the_run_and_leads_back_to_each_split(user, bisected, steps, page, click_in):
    for sizes in (["8"], ["8", "4", "4"], ["8", "4", "4", "2", "2"]):
        steps("Right")
        tree = page("steps").bisection.tree
        assert [entry.text(0).split()[0] for entry in tree.entries] == sizes
    click_in(tree, tree.visualItemRect(tree.entries[1]))
    assert user.bench.frame.k == 2
    tree.setCurrentItem(tree.entries[-1])
    QTest.keyClick(tree, Qt.Key.Key_Return)
    assert user.bench.frame.k == 3


@pytest.mark.parametrize(
    ("rule", "reason", "winner"), [("reduction", "least total SSE", 0), ("largest-sse", "largest SSE", 1)]
)
def test_each_candidate_s_sse_is_shown_with_the_winner_first(user, bisected, page, rule, reason, winner):
    user.pick(user.workspace.setup.fields["split_rule"], rule)
    user.run()
    shown = page("steps").bisection
    rows = [[shown.candidates.topLevelItem(at).text(column) for column in range(1, 5)] for at in range(2)]
    assert rows[winner] == ["42.25", "0", "45", "45"]
    assert rows[1 - winner] == ["45", "9", "42.25", "51.25"]
    assert reason in shown.reason.text()


@pytest.fixture
def repaired(user, melons):
    melons("1, 2, 3")
    user.pick(user.workspace.setup.algorithm, "split-merge")
    user.run()
    return user.bench.playback.timeline.steps


def test_trials_are_listed_and_told_from_accepted_states(user, repaired, page, click_in):
    trials = page("steps").trials
    verdicts = [step.event.kept for step in repaired if isinstance(step.event, Verdict)]
    assert set(verdicts) == {True, False}
    assert [entry.text(RESULT) for entry in trials.entries] == [
        "kept" if kept else "undone" for kept in verdicts
    ]
    for column, kind in ((SPLIT, Split), (MERGED, Merge), (RESULT, Verdict)):
        click_in(trials, trials.visualRect(trials.indexFromItem(trials.entries[0], column)))
        assert isinstance(user.bench.frame.step.event, kind)
    history = user.workspace.history.plot
    accepted = [step.cost for step in repaired if step.cost is not None and not step.trial]
    assert history.curve[:, 1].tolist() == accepted
    assert (np.diff(history.curve[:, 1]) < 1e-12).all()
    assert history.curve[:3, 0].tolist() == [0.5, 1, 1.5] and history.curve[-1, 0] == repaired[-1].iteration


def test_a_cluster_that_a_merge_only_renumbers_is_not_marked_as_switched(user, repaired):
    for at in (at for at, step in enumerate(repaired) if isinstance(step.event, Merge)):
        user.bench.runner.go_to(at - 1)
        before = user.bench.frame
        user.bench.runner.go_to(at)
        after = user.bench.frame
        stayed = (before.centroids[before.labels] == after.centroids[after.labels]).all(axis=1)
        assert stayed.any() and len(after.switched)
        assert not stayed[after.switched].any()


def test_a_point_that_just_switched_is_ringed(user, melons, steps):
    melons()
    frame = steps("Right", "Right", "Right", "Right")
    place = user.values[frame.switched[0]]
    steps("Shift+R", "Shift+T")
    ringed = pixels_around(user, place, 9)
    assert steps("Right").switched is None
    plain, surface = pixels_around(user, place, 9), QColor("white")
    assert ringed.pixelColor(9, 2) != surface == plain.pixelColor(9, 2)


def test_lines_and_row_numbers_come_and_go(user, melons, steps):
    melons()
    frame = steps("End")
    halfway = (user.values[10] + frame.centroid_values[frame.labels[10]]) / 2
    for key, place, reach in (("Shift+L", halfway, 2), ("Shift+N", user.values[10], 16)):
        without = pixels_around(user, place, reach)
        steps(key)
        assert pixels_around(user, place, reach) != without
        steps(key)
        assert pixels_around(user, place, reach) == without


def test_seeding_shades_points_darker_the_likelier_they_are(user, steps):
    user.load([[x, 0] for x in range(12)])
    first = steps("Right").centroid_values[0, 0]
    others = sorted(set(range(12)) - {first}, key=lambda x: abs(x - first))
    lightness = [pixels_around(user, (x, 0), 0).pixelColor(0, 0).lightness() for x in others]
    assert lightness == sorted(lightness, reverse=True)
    assert lightness[0] > 180 > 90 > lightness[-1]
