import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.clustering.spec import Start
from core.data.editing.generators import generate
from kmeans_gui.model.document.settings_changes import start_from


def judged(user, points):
    user.load(points)
    user.settle(sweep=True)
    return user.workspace.elbow


def test_k_applies_the_best_k_even_where_the_groups_are_not_round(user):
    panel = judged(user, generate("moons", 300, 1, 0)[0])
    assert panel.verdict.text() == "2 groups that are not round: k-means will cut across them."
    user.keys("K")
    user.settle()
    assert user.bench.frame.k == 2 and user.bench.frame.final
    user.keys("Ctrl+Z")
    assert user.workspace.setup.k.value() == 3


def test_why_shows_the_votes_and_outlines_the_groups_until_it_closes(user):
    panel = judged(user, generate("rings", 300, 1, 0)[0])
    plain = user.canvas.grab().toImage()
    user.push(panel.why)
    votes = user.bench.sweeping.verdict.votes
    assert panel.reasons.isVisible()
    assert panel.reasons.votes["silhouette"].text() == f"k = {votes['silhouette']}"
    assert panel.reasons.votes["elbow"].text() == "no choice"
    assert user.canvas.grab().toImage() != plain
    QTest.keyClick(panel.reasons, Qt.Key.Key_Escape)
    assert not panel.reasons.isVisible()
    assert user.canvas.grab().toImage() == plain


def test_outliers_are_named_and_can_be_excluded(user, blobs):
    panel = judged(user, np.vstack([blobs, [[90, 90]]]))
    assert panel.verdict.text() == "3 clear clusters. Outliers: 1."
    user.keys("Shift+K")
    assert "Row 91 is an outlier." in panel.reasons.reasons.text()
    user.push(panel.reasons.exclude)
    user.settle(sweep=True)
    assert len(user.values) == 90
    assert panel.verdict.text() == "3 clear clusters."


def test_the_curve_follows_the_distance_but_never_the_run(user, blobs):
    judged(user, blobs)
    sweeping, setup = user.bench.sweeping, user.workspace.setup
    sweep = sweeping.sweep
    user.keys("N", "Shift+A")
    user.pick(setup.start, "partition")
    assert sweeping.sweep is sweep and sweeping.current and not sweeping.working
    user.pick(setup.distance, "manhattan")
    user.settle(sweep=True)
    assert sweeping.sweep.rows[0].cost == pytest.approx(np.abs(blobs - np.median(blobs, axis=0)).sum())


def test_a_local_minimum_lies_above_the_curve_and_a_click_shows_the_better_fit(user, blobs):
    plot = judged(user, blobs).plot
    start_from(user.bench.document, Start(centroids=np.array([[1.5, 2], [2.5, 2], [6.5, 5.5]])), 3)
    stuck = user.run().cost
    best = dict(plot.curve.tolist())[3]
    assert plot.run == (3, stuck) and stuck > 5 * best
    user.click((3, best), plot=plot)
    user.settle()
    assert plot.run == (3, pytest.approx(best))
