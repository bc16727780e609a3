"""A learner, and the facts that a lesson's `expect` lines can name."""

import builtins
from collections import Counter
from functools import cached_property
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtWidgets import QLabel

from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from kmeans_gui.canvas.layers.points import shows_chances
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.figures import BEFORE, Figures, worded


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


class Learner:
    def __init__(self, user):
        self.user, self.lesson_controller = user, user.bench.lesson_controller

    @property
    def panel(self):
        return self.user.workspace.panes.widget_of("lesson")

    @property
    def text(self):
        return plain("\n".join(label.text() for label in self.panel.sheet.widget().findChildren(QLabel)))

    @property
    def where(self):
        place = self.lesson_controller.place
        return place and (place.lesson.number, place.index + 1, place.chosen)

    def choose_from(self, menu_name, text):
        menu = self.user.workspace.commands[menu_name].menu()
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text().startswith(text)).trigger()
        self.user.settle()

    def start(self, number):
        self.choose_from("lessons", f"{number}.")

    def push(self, button):
        self.user.push(button)
        self.user.settle()

    def keys(self, *sequences):
        for sequence in sequences:
            self.user.keys(sequence)
            self.user.settle()

    def facts(self, earlier):
        return Facts(self.user, self.lesson_controller.built, earlier)


class Facts:
    """Read from the window, not from the lesson's own working. Figures of the text are facts too."""

    def __init__(self, user, built, earlier):
        bench, scene = user.bench, built.scene
        self._user, self._state, self._frame = user, bench.document.state, bench.frame
        self.earlier, self.before = tuple(earlier), earlier[-1] if earlier else None
        self.said = SimpleNamespace(
            **{name: plain(worded(name, value)) for name, value in built.figures.items()}
        )
        self.values, self.points = self._state.matrix.values, self._state.matrix.points
        self.selected = (bench.selection.rows + 1).tolist()
        column = samples()[scene.setup.sample].dataset().class_column
        self.classes = column and column.cells
        self._figures = Figures(self._state, self._frame, self.classes, scene.select)
        if self._frame is not None:
            frame, self.steps = self._frame, bench.playback.timeline.steps
            self.labels, self.centroids, self.event = frame.labels, frame.centroids, frame.step.event
            self.names, self.shaded = np.array(frame.names), shows_chances(frame)
            self.costs = [step.cost for step in self.steps if step.cost is not None]
        if (scores := bench.scoring.scores) is not None:
            self.sizes, self.cluster_silhouettes = scores.sizes.tolist(), scores.cluster_silhouettes
            self.widths = scores.silhouette and scores.silhouette.s

    def quote(self, name):
        if name.startswith(BEFORE):
            return self.before.quote(name.removeprefix(BEFORE))
        return plain(worded(name, getattr(self, name)))

    def holds(self, claim):
        return bool(eval(claim, Names(self, np=np, Counter=Counter)))

    def __getattr__(self, name):
        return self._figures[name]

    @property
    def labelled(self):
        return int((self.known_classes >= 0).sum())

    @property
    def known_classes(self):
        return self._state.classes[1]

    @property
    def default_scale(self):
        return ClusteringSpec.of(self._state.spec.dataset).applied_preparation.scale

    @property
    def start_rows(self):
        return list(self._state.spec.start.rows)

    @property
    def default_algorithm(self):
        return Settings().algorithm_for(given_start=False)

    @property
    def table(self):
        """Clusters by classes."""
        kinds = np.unique(self.classes)
        members = (self.classes[self.labels == cluster] for cluster in range(len(self.centroids)))
        return np.array([[(found == kind).sum() for kind in kinds] for found in members])

    @property
    def radii(self):
        return np.linalg.norm(self.values - self.values.mean(axis=0), axis=1)

    @property
    def minima_search(self):
        """How often each minimum of the Minima tab came up."""
        minima_search = self._user.bench.minima_search
        self._user.wait(lambda: minima_search.done == minima_search.starts)
        return [minimum.count for minimum in minima_search.minima]

    @property
    def curve(self):
        return {row.k: row for row in self._sweep.rows}

    @property
    def elbow(self):
        return self._sweep.elbow

    @property
    def best_k(self):
        return self._sweep.verdict.best_k

    @property
    def structure(self):
        return self._sweep.verdict.structure

    @cached_property
    def _sweep(self):
        sweeping = self._user.bench.sweeping
        if sweeping.sweep is None or not sweeping.current:
            sweeping.restart()
        self._user.wait(lambda: sweeping.verdict)
        return sweeping.sweep


class Names(dict):
    """Works a fact out only when a claim names it."""

    def __init__(self, facts, **given):
        super().__init__(given)
        self._facts = facts

    def __missing__(self, name):
        if hasattr(builtins, name):
            raise KeyError(name)
        return getattr(self._facts, name)


@pytest.fixture(autouse=True)
def sweep_only_on_request(monkeypatch):
    """A sweep for each of some eighty scenes would take most of the time."""
    monkeypatch.setattr("kmeans_gui.model.analysis.sweeping.SETTLE_TIME", 3_600_000)


@pytest.fixture
def learner(user):
    user.bench.playback.set_speed(99)
    return Learner(user)
