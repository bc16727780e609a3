"""Typing a centroid's coordinates, as homework gives them."""

import re
import unicodedata

import numpy as np
from PySide6.QtWidgets import QLineEdit, QWidget

from core.arrays import Floats
from core.clustering.checks import checked_start
from core.clustering.settings import Settings
from core.errors import InputError
from core.number_text import digits_among
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import first_few
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import choice, named, row

NAMED_FEATURES = 6
TYPED_FEATURES = 30  # more coordinates than this are copied, not read


def numbers_in(text: str) -> Floats | None:
    """Brackets and full-width characters are welcome. None if anything is not a finite number."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-")
    try:
        numbers = np.array([float(word) for word in re.findall(r"[^\s,;、()\[\]]+", plain)])
    except ValueError:
        return None
    return numbers if np.isfinite(numbers).all() else None


class CentroidEntry(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.which = choice(tr("Centroid to place"), [(None, tr("New centroid"))], characters=9)
        self.place = named(
            QLineEdit(), tr("Coordinates"), tr("Type the coordinates in the data's units and press Enter")
        )
        self.place.setFixedWidth(theme.px(150))
        self.setLayout(row(self.which, self.place))
        self.which.activated.connect(self._start_afresh)
        self.place.returnPressed.connect(self._typed)
        bench.playback.frame_changed.connect(self._refresh)
        bench.document.changed.connect(self._refresh)
        self._refresh()

    @property
    def _features(self) -> str:
        return first_few(self._bench.document.state.matrix.features, NAMED_FEATURES)

    def _refresh(self) -> None:
        frame, which = self._bench.frame, self.which
        k = 0 if frame is None else frame.k
        if which.currentIndex() > k:
            which.setCurrentIndex(0)
        while which.count() > k + 1:
            which.removeItem(k + 1)
        for cluster in range(which.count() - 1, k):
            which.addItem(tr("Centroid {number}", number=cluster + 1), cluster)
        self.place.setPlaceholderText(self._features)
        if not self.place.isModified():
            cluster = which.currentData()
            self.place.setText("" if frame is None or cluster is None else ", ".join(_shown(frame, cluster)))
            self.place.setCursorPosition(0)

    def _start_afresh(self) -> None:
        self.place.setModified(False)
        self._refresh()

    def _typed(self) -> None:
        bench = self._bench
        if not self.place.isModified():
            return
        values, wanted = numbers_in(self.place.text()), len(bench.document.state.matrix.features)
        if values is None or not 0 < len(values) == wanted:
            one_each = trn(
                wanted,
                "Type one number, for {features}.",
                "Type {n} numbers, separated by commas, for {features}.",
                features=self._features,
            )
            bench.complain(one_each)
            return
        try:
            self._place(values)
        except InputError as problem:
            bench.report(problem)
        else:
            self._start_afresh()

    def _place(self, values: Floats) -> None:
        bench, frame, cluster = self._bench, self._bench.frame, self.which.currentData()
        centroids = np.empty((0, len(values))) if frame is None else frame.centroid_values.copy()
        if frame is None or cluster is None:
            self._check(np.vstack([centroids, values]))
            bench.centroid_edits.add(values)
        else:
            # A coordinate that was left as shown keeps the digits that were not shown.
            changed = values != list(map(float, _shown(frame, cluster)))
            centroids[cluster, changed] = values[changed]
            self._check(centroids)
            bench.runner.place_centroids(tr("Move centroid"), centroids, frame.colours)

    def _check(self, centroids: Floats) -> None:
        state = self._bench.document.state
        points = state.matrix.points if len(state.matrix) else np.zeros_like(centroids)
        with np.errstate(over="ignore"):
            scaled = state.matrix.pipeline.apply(centroids)
        checked_start(scaled, points, Settings(k=len(centroids)), state.distance)


def _shown(frame: Frame, cluster: int) -> list[str]:
    columns = zip(frame.centroid_values.T, frame.state.matrix.values.T, strict=True)
    if frame.centroid_values.shape[1] > TYPED_FEATURES:
        return [f"{value:.15g}" for value in frame.centroid_values[cluster]]
    return [f"{centres[cluster]:.{digits_among(centres, column, 6)}g}" for centres, column in columns]
