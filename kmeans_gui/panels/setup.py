"""The form for k, the algorithm, its start and the rarer settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QToolButton,
    QWidget,
)

from core.clustering.algorithms.registry import ALGORITHMS, SETTINGS, unused_settings
from core.clustering.settings import INIT_TITLES
from core.clustering.spec import ClusteringSpec, Start
from core.clustering.wording import DISTANCES
from core.data.preparation.scaling import Scale
from core.data.row_names import find_rows, has_names, row_names, row_references
from core.errors import InputError
from core.limits import MAX_K
from kmeans_gui.model.document import settings_changes
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.setting_fields import SettingField, field_for
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import SCALE_CHOICES, SCALES
from kmeans_gui.ui.translation import explain, tr, tr_noop
from kmeans_gui.ui.widgets import choice, choose, named

OWN_START = "own"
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
        self.fields: dict[str, SettingField] = {}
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
        self._add_settings(rare=False)
        self.k, self.algorithm = self.fields["k"], self.fields["algorithm"]
        self.start = self._choice(tr("Start"), tr("Where the centroids begin"), {})
        self.start.activated.connect(self._start_chosen)
        self.rows = QLineEdit(placeholderText="6, 12, 24")
        self._add(
            tr("Start at"), tr("The first centroids: names such as A1, or rows counted from 1"), self.rows
        )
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
        self._add_setting("centre")
        self._add_settings(rare=True)

    def _add_settings(self, rare: bool) -> None:
        for name, setting in SETTINGS.items():
            if setting.rare is rare and name not in ("init", "distance", *self.fields):  # placed by hand
                self._add_setting(name)

    def _add_setting(self, name: str) -> None:
        setting = SETTINGS[name]
        self.fields[name] = field = field_for(setting, partial(self._entered, name))
        if setting.kind is bool:
            self._form.addRow(named(field, tr(setting.label), tr(setting.tip)))
        else:
            self._add(tr(setting.label), tr(setting.tip), field)

    def _add(self, name: str, tip: str, field: QWidget) -> None:
        if isinstance(field, QAbstractSpinBox):
            field.setKeyboardTracking(False)  # typing 12 must not run k = 1 first
        self._form.addRow(name, named(field, name, tip))

    def _choice(self, name: str, tip: str, options: Mapping[Any, str]) -> QComboBox:
        box = choice(name, ((str(value), tr(text)) for value, text in options.items()))
        self._add(name, tip, box)
        return box

    def _set(self, **settings: Any) -> None:
        settings_changes.change_settings(self._bench.document, **settings)

    def _entered(self, name: str, value: object) -> None:
        try:
            self._set(**{name: value})
        except InputError as error:
            self._bench.complain(explain(error))
            self._refresh()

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
            dataset = bench.document.dataset
            named = has_names(dataset)
            self.rows.setPlaceholderText(
                ", ".join(row_names(dataset, range(len(dataset))[:2])) if named else "6, 12, 24"
            )
            self.rows.setFocus()
        elif kind == CLASS_MEANS:
            settings_changes.start_from_classes(bench.document)
            self._refresh()
        elif kind == BY_HAND:
            if _start_kind(bench.document.spec) != BY_HAND:
                bench.runner.stop()
            bench.display.choose_tool("centroid")
        else:
            self._set(init=self._bench.document.spec.settings.init if kind == OWN_START else kind)

    def _rows_typed(self) -> None:
        if not self.rows.isModified():
            return
        self.rows.setModified(False)
        document = self._bench.document
        try:
            rows, size = find_rows(document.dataset, self.rows.text()), len(document.dataset)
        except InputError as error:
            self._bench.complain(explain(error))
            return
        if 0 < len(rows) <= MAX_K and all(0 <= row < size for row in rows):
            settings_changes.start_from(document, Start(rows=rows), len(rows))
        else:
            self._bench.complain(tr("Type row numbers from 1 to {rows}, separated by commas.", rows=size))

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
        for name, field in self.fields.items():
            with QSignalBlocker(field):
                field.show_value(spec.algorithm if name == "algorithm" else settings.value(name))
        if distance.name == "minkowski":
            with QSignalBlocker(self.power):
                self.power.setValue(distance.p)
        automatic = tr(SCALES[spec.prepared(scale=Scale.AUTO).applied_preparation.scale])
        self.scale.setItemText(0, tr("Auto: {scaling}", scaling=automatic))
        self._list_starts(ALGORITHMS[spec.algorithm].own_start)
        for chooser, chosen in (
            (self.start, _start_kind(spec)),
            (self.scale, spec.preparation.scale),
            (self.distance, distance.name),
        ):
            choose(chooser, str(chosen))
        self.rows.setText(row_references(spec.dataset, (spec.start and spec.start.rows) or ()))
        self._show_rows()

    def _list_starts(self, own_start: str) -> None:
        starts = {OWN_START: own_start} if own_start else INIT_TITLES
        if self.start.itemData(0) != next(iter(starts)):
            self.start.clear()
            for value, text in {**starts, **GIVEN_STARTS}.items():
                self.start.addItem(tr(text), str(value))

    def _show_rows(self) -> None:
        more, spec = self.more.isChecked(), self._bench.document.spec
        unused = unused_settings(spec.settings, spec.start is not None)
        takes_start = ALGORITHMS[spec.algorithm].takes_start
        self.more.setIcon(theme.icon("down" if more else "forward", theme.current.muted))
        rows: dict[QWidget, bool] = {
            self.start: takes_start,
            self.rows: takes_start and self.start.currentData() == GIVEN_ROWS,
            # A distance other than the usual changes every figure, so it stays in sight.
            self.distance: more or self.distance.currentData() != "euclidean",
            self.power: self.distance.currentData() == "minkowski",
        }
        for name, field in self.fields.items():
            rows[field] = name not in unused and (more or not SETTINGS[name].rare)
        # Exercises under another distance often still take the mean, so that choice is then in sight too.
        usual = self.distance.currentData() == "euclidean" and spec.settings.centre == "auto"
        rows[self.fields["centre"]] = "centre" not in unused and (more or not usual)
        for widget, visible in rows.items():
            self._form.setRowVisible(widget, visible)


def _start_kind(spec: ClusteringSpec) -> str:
    if spec.start is None:
        return OWN_START if ALGORITHMS[spec.algorithm].own_start else spec.settings.init
    return CLASS_MEANS if spec.start.class_means else GIVEN_ROWS if spec.start.rows else BY_HAND
