"""The form for k, the algorithm, its start and the rarer settings."""

import re
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QToolButton,
    QWidget,
)

from core.clustering.settings import Algorithm, Init, MergeRule, SplitRule
from core.clustering.spec import ClusteringSpec, Start
from core.data.preparation.scaling import Scale
from core.limits import MAX_K
from kmeans_gui.model.document import settings_changes
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import ALGORITHMS, DISTANCES, INITS, MERGE_RULES, SCALE_CHOICES, SCALES, SPLIT_RULES
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import choice, choose, named

GIVEN_ROWS, BY_HAND, CLASS_MEANS = "given-rows", "by-hand", "class-means"
GIVEN_STARTS = {
    GIVEN_ROWS: tr_noop("Given rows"),
    BY_HAND: tr_noop("Placed by hand"),
    CLASS_MEANS: tr_noop("Class means"),
}


class SetupPanel(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._shown: tuple[object, ...] = ()
        self._form = QFormLayout(self, verticalSpacing=5, horizontalSpacing=10)
        self._form.setContentsMargins(10, 8, 10, 4)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._add_main_rows()
        self.more = QToolButton()
        self.more.setText(tr("More"))
        self.more.setCheckable(True)
        self.more.setProperty("kind", "fold")
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._form.addRow(self.more)
        self._add_rarer_rows()
        self.more.toggled.connect(self._show_rows)
        bench.document.changed.connect(self._refresh_if_changed)
        bench.document.jobs.changed.connect(self._refresh_when_prepared)
        self._refresh()

    def _add_main_rows(self) -> None:
        self.k = self._number(tr("Clusters k"), tr("How many clusters to look for"), "k", 1, MAX_K)
        self.algorithm = self._choice(
            tr("Algorithm"), tr("Split and merge runs Lloyd, then repairs its local minimum"), ALGORITHMS
        )
        self.algorithm.activated.connect(self._algorithm_chosen)
        self.final_pass = QCheckBox(tr("Finish with Lloyd"))
        self.final_pass.setToolTip(tr("Afterwards, let every point join its nearest centroid"))
        self._form.addRow(self.final_pass)
        self.final_pass.clicked.connect(lambda on: self._set(final_pass=on))
        self.start = self._choice(tr("Start"), tr("Where the centroids begin"), INITS | GIVEN_STARTS)
        self.start.activated.connect(self._start_chosen)
        self.rows = QLineEdit(placeholderText="6, 12, 24")
        self._add(tr("Rows"), tr("The rows that are the first centroids, counted from 1"), self.rows)
        self.rows.editingFinished.connect(self._rows_typed)
        self.scale = self._choice(
            tr("Scaling"),
            tr("Makes features with different units comparable"),
            {Scale.AUTO: "", **SCALE_CHOICES},
        )
        self.scale.activated.connect(self._scale_chosen)

    def _add_rarer_rows(self) -> None:
        self.distance = self._choice(
            tr("Distance"), tr("How the gap between two points is measured"), DISTANCES
        )
        self.distance.activated.connect(self._distance_chosen)
        self.power = QDoubleSpinBox(minimum=1, maximum=1000, singleStep=0.5, value=3)
        self._add(tr("Power p"), tr("1 is Manhattan and 2 is Euclidean"), self.power)
        self.power.valueChanged.connect(self._distance_chosen)
        self.seed = self._number(tr("Seed"), tr("The same seed gives the same run"), "seed", 0, 2**31 - 1)
        self.restarts = self._number(
            tr("Restarts"), tr("How many starts to try; the best is kept"), "restarts", 0, 1000
        )
        self.restarts.setSpecialValueText(tr("Auto"))
        self.max_iter = self._number(
            tr("Iterations"), tr("The most iterations to make"), "max_iter", 1, 100_000
        )
        self.tolerance = QLineEdit(placeholderText=tr("until stable"))
        self._add(tr("Tolerance"), tr("Stop when no centroid moves farther than this"), self.tolerance)
        self.tolerance.editingFinished.connect(self._tolerance_typed)
        self.split_rule = self._choice(tr("Split"), tr("Which cluster is split next"), SPLIT_RULES)
        self.split_rule.activated.connect(
            lambda: self._set(split_rule=SplitRule(self.split_rule.currentData()))
        )
        self.merge_rule = self._choice(tr("Merge"), tr("Which two clusters are merged"), MERGE_RULES)
        self.merge_rule.activated.connect(
            lambda: self._set(merge_rule=MergeRule(self.merge_rule.currentData()))
        )

    def _add(self, name: str, tip: str, field: QWidget) -> None:
        if isinstance(field, QAbstractSpinBox):
            field.setKeyboardTracking(False)  # typing 12 must not run k = 1 first
        self._form.addRow(name, named(field, name, tip))

    def _choice(self, name: str, tip: str, options: dict[Any, str]) -> QComboBox:
        box = choice(name, ((str(value), tr(text)) for value, text in options.items()))
        self._add(name, tip, box)
        return box

    def _number(self, name: str, tip: str, setting: str, low: int, high: int) -> QSpinBox:
        box = QSpinBox(minimum=low, maximum=high)
        self._add(name, tip, box)
        box.valueChanged.connect(
            lambda value: self._set(**{setting: value or (None if setting == "restarts" else 0)})
        )
        return box

    def _set(self, **settings: Any) -> None:
        settings_changes.change_settings(self._bench.document, **settings)

    def _algorithm_chosen(self) -> None:
        self._set(algorithm=Algorithm(self.algorithm.currentData()))

    def _scale_chosen(self) -> None:
        scale = Scale(self.scale.currentData())
        if scale is not self._bench.document.spec.preparation.scale:
            self._bench.document.change(tr("Change scaling"), lambda spec: spec.prepared(scale=scale))

    def _distance_chosen(self) -> None:
        name = self.distance.currentData()
        self._set(distance=f"minkowski:{self.power.value():g}" if name == "minkowski" else name)

    def _start_chosen(self) -> None:
        bench, kind = self._bench, self.start.currentData()
        if kind == GIVEN_ROWS:
            self._show_rows()
            self.rows.setFocus()
        elif kind == CLASS_MEANS:
            settings_changes.start_from_classes(bench.document)
            self._refresh()
        elif kind == BY_HAND:
            if _start_kind(bench.document.spec) != BY_HAND:
                bench.runner.stop()
            bench.display.choose_tool("centroid")
        else:
            self._set(init=Init(kind))

    def _rows_typed(self) -> None:
        if not self.rows.isModified():
            return
        self.rows.setModified(False)
        words = re.findall(r"[^\s,;，；、]+", self.rows.text())
        size = len(self._bench.document.dataset)
        if not 0 < len(words) <= MAX_K or not all(w.isdecimal() and 1 <= float(w) <= size for w in words):
            self._bench.complain(tr("Type row numbers from 1 to {rows}, separated by commas.", rows=size))
            return
        settings_changes.start_from(
            self._bench.document, Start(rows=tuple(int(w) - 1 for w in words)), len(words)
        )

    def _tolerance_typed(self) -> None:
        text = self.tolerance.text().strip().replace(",", ".")
        if not self.tolerance.isModified():
            return
        self.tolerance.setModified(False)
        try:
            tolerance = float(text) if text else None
        except ValueError:
            tolerance = -1
        if tolerance is None or 0 <= tolerance < float("inf"):
            self._set(tol=tolerance)
        else:
            self._bench.complain(tr("The tolerance must be a distance such as 0.001, or empty."))
            self._refresh()

    def _refresh_when_prepared(self) -> None:
        """A change to a large table may have been cancelled, leaving its value in the form."""
        if not self._bench.document.jobs.busy:
            self._refresh()

    def _refresh_if_changed(self) -> None:
        spec = self._bench.document.spec
        if self._shown != (spec.settings, spec.start, spec.preparation):
            self._refresh()

    def _refresh(self) -> None:
        spec, distance = self._bench.document.spec, self._bench.document.state.distance
        settings = spec.settings
        self._shown = settings, spec.start, spec.preparation
        for box, value in (
            (self.k, settings.k),
            (self.seed, settings.seed),
            (self.restarts, settings.restarts or 0),
            (self.max_iter, settings.max_iter),
        ):
            with QSignalBlocker(box):
                box.setValue(min(value, box.maximum()))
        if distance.name == "minkowski":
            with QSignalBlocker(self.power):
                self.power.setValue(distance.p)
        automatic = tr(SCALES[spec.prepared(scale=Scale.AUTO).applied_preparation.scale])
        self.scale.setItemText(0, tr("Auto: {scaling}", scaling=automatic))
        for chooser, chosen in (
            (self.algorithm, spec.algorithm),
            (self.start, _start_kind(spec)),
            (self.scale, spec.preparation.scale),
            (self.distance, distance.name),
            (self.split_rule, settings.split_rule),
            (self.merge_rule, settings.merge_rule),
        ):
            choose(chooser, str(chosen))
        self.rows.setText(", ".join(str(row + 1) for row in (spec.start and spec.start.rows) or ()))
        self.tolerance.setText("" if settings.tol is None else f"{settings.tol:g}")
        self.final_pass.setChecked(settings.final_pass)
        self._show_rows()

    def _show_rows(self) -> None:
        more, algorithm = self.more.isChecked(), self._bench.document.spec.algorithm
        self.more.setIcon(theme.icon("down" if more else "forward", theme.current.muted))
        rows: dict[QWidget, bool] = {
            self.start: algorithm is not Algorithm.BISECTING,
            self.rows: algorithm is not Algorithm.BISECTING and self.start.currentData() == GIVEN_ROWS,
            # A distance other than the usual changes every figure, so it stays in sight.
            self.distance: more or self.distance.currentData() != "euclidean",
            self.power: self.distance.currentData() == "minkowski",
            self.split_rule: more and algorithm is not Algorithm.LLOYD,
            self.final_pass: algorithm is Algorithm.BISECTING,
            self.merge_rule: more and algorithm is Algorithm.SPLIT_MERGE,
        }
        rows |= dict.fromkeys((self.seed, self.restarts, self.max_iter, self.tolerance), more)
        for field, visible in rows.items():
            self._form.setRowVisible(field, visible)


def _start_kind(spec: ClusteringSpec) -> str:
    if spec.start is None:
        return spec.settings.init
    return CLASS_MEANS if spec.start.class_means else GIVEN_ROWS if spec.start.rows else BY_HAND
