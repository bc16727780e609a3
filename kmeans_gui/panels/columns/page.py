"""The side page for choosing and preparing the columns that are clustered."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QToolButton

from core.data.dataset import Column, Role
from core.data.preparation.transforms import TRANSFORMS
from kmeans_gui.model.document import preparing
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.columns.advice import AdviceCard
from kmeans_gui.panels.columns.column_list import ColumnList, ListedColumns
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.ui.terms import ROLES
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import STRETCH, button, column, holding, icon_button, label, named, row, rule


class TickAll(QCheckBox):
    def nextCheckState(self) -> None:
        """It only ever shows what the document holds."""


class ColumnsPage(LivePage):
    def __init__(self, bench: Workbench, row_commands: Sequence[QAction]) -> None:
        self.review = bench.column_review
        super().__init__(bench, self.review.changed, bench.runner.jobs.changed)
        self.setProperty("kind", "surface")
        self.advice = AdviceCard(bench.document)
        self.tick_all = named(TickAll(), tr("All listed columns"), tr("Tick or untick all listed columns"))
        self.search = named(QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True), tr("Search"))
        self.count = label(kind="muted")
        self.list = ColumnList(ListedColumns(bench.document, self.review))
        self.transforms = {kind: self._transform_action(kind) for kind in TRANSFORMS}
        self.only = QAction(tr("Only these"), self, toolTip=tr("Cluster by the selected columns alone"))
        self.roles = {role: QAction(tr(title), self, checkable=True) for role, title in ROLES.items()}
        self.menu = self._menu(row_commands)
        self._arrange()
        self.tick_all.clicked.connect(self._toggle_listed)
        self.search.textChanged.connect(self.refresh)
        self.list.toggled.connect(self._toggle)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._pop_up)
        self.only.triggered.connect(self._keep_only_selected)
        self.setFocusProxy(self.list)

    def refresh(self) -> None:
        self.review.update()
        dataset, wanted = self.bench.document.dataset, self.search.text().strip().casefold()
        listed = [column for column in dataset.columns if wanted in column.name.casefold()]
        self.list.show_columns(listed)
        self.count.setText(tr("{used:,} of {all:,}", used=len(dataset.features), all=len(dataset.columns)))
        states = Qt.CheckState
        ticked = any(column.role is Role.FEATURE for column in listed)
        whole = states.PartiallyChecked if self._spare_numbers(listed) else states.Checked
        self.tick_all.setCheckState(whole if ticked else states.Unchecked)
        self.advice.show_advice(self.review.distortions, self.review.advice_is_current)
        self._advice_holder.setVisible(not self.advice.isHidden())
        self._offer()

    def _transform_action(self, kind: str) -> QAction:
        transform = TRANSFORMS[kind]
        action = QAction(tr(transform.title), self, checkable=True, toolTip=tr(transform.tip))
        action.triggered.connect(partial(self._transform, kind))
        return action

    def _menu(self, row_commands: Sequence[QAction]) -> QMenu:
        menu = QMenu(self, toolTipsVisible=True)
        menu.addActions([*self.transforms.values(), self.only])
        roles = QActionGroup(self, exclusionPolicy=QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for role, action in self.roles.items():
            roles.addAction(action).triggered.connect(partial(self._give_role, role))
        menu.addMenu(tr("Role")).addActions(roles.actions())
        menu.addSeparator()
        menu.addActions(row_commands)
        return menu

    def _arrange(self) -> None:
        more = icon_button("more", tr("Roles, gaps and excluded rows"))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setMenu(self.menu)
        self.buttons = [button(action, "link") for action in (*self.transforms.values(), self.only)]
        self._advice_holder = holding(column(self.advice, margins=(6, 6, 6, 0)))
        layout = column(
            self._advice_holder,
            row(self.tick_all, self.search, self.count, margins=(9, 4, 8, 3), spacing=4),
            self.list,
            rule(),
            row(*self.buttons, STRETCH, more, margins=(4, 1, 4, 1), spacing=2),
            spacing=0,
        )
        layout.setStretchFactor(self.list, 1)
        self.setLayout(layout)

    def _offer(self) -> None:
        selected, chosen = self.list.selected, self.bench.document.spec.preparation.transforms
        numeric = self._to_transform()
        for kind, action in self.transforms.items():
            action.setEnabled(bool(numeric))
            action.setChecked(bool(numeric) and all(chosen.get(column.name) == kind for column in numeric))
        self.only.setEnabled(bool(selected))
        for role, action in self.roles.items():
            action.setEnabled(len(selected) == 1 if role is Role.CLASS else bool(selected))
            action.setChecked({column.role for column in selected} == {role})

    def _to_transform(self) -> list[Column]:
        """With nothing selected, all the features."""
        columns = self.list.selected or self.bench.document.dataset.features
        return [column for column in columns if column.numbers is not None]

    def _spare_numbers(self, columns: list[Column]) -> list[Column]:
        """Those that ticking all would add: text, ids and classes become features only when singled out."""
        spare = (column for column in columns if column.role is Role.IGNORED and column.numbers is not None)
        return [column for column in spare if (seen := self.review.overview(column)) is None or seen.span]

    def _toggle_listed(self) -> None:
        listed = self.list.listed.columns
        if features := [column for column in listed if column.role is Role.FEATURE]:
            self._toggle(features, False)
        elif spare := self._spare_numbers(listed):
            self._toggle(spare, True)

    def _toggle(self, columns: list[Column], wanted: bool) -> None:
        names = [column.name for column in columns]
        preparing.choose_features(self.bench.document, names if wanted else (), () if wanted else names)
        self.refresh()

    def _keep_only_selected(self) -> None:
        names, document = {column.name for column in self.list.selected}, self.bench.document
        preparing.choose_features(
            document, names, {column.name for column in document.dataset.columns} - names
        )

    def _transform(self, kind: str) -> None:
        names = [column.name for column in self._to_transform()]
        preparing.transform_columns(
            self.bench.document, names, kind if self.transforms[kind].isChecked() else None
        )

    def _give_role(self, role: Role) -> None:
        if names := [column.name for column in self.list.selected if column.role is not role]:
            preparing.give_role(self.bench.document, names, role)
        self._offer()

    def _pop_up(self, place: QPoint) -> None:
        self.menu.popup(self.list.viewport().mapToGlobal(place))
