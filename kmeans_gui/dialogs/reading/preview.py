"""Shows how a table is read, and lets the user change any of it."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QPlainTextEdit,
    QStackedWidget,
    QWidget,
)

from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset, Role
from core.data.preparation.choices import RowKeys
from core.data.preparation.encoding import can_be_feature
from core.data.preparation.scaling import Scale
from core.data.reading import ReadOptions, sheet_names, with_role
from core.errors import InputError
from kmeans_gui.dialogs.reading.options_form import OptionsForm
from kmeans_gui.dialogs.reading.preview_table import SHOWN_ROWS, PreviewTable
from kmeans_gui.dialogs.reading.summary import reading_summary
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import SCALE_CHOICES, SCALES
from kmeans_gui.ui.translation import explain, tr, tr_noop
from kmeans_gui.ui.widgets import STRETCH, ElidedLabel, choose, column, holding, label, named, row

NOTE_LINES = 4


@dataclass(frozen=True, eq=False)
class Draft:
    """What accepting the dialog would give."""

    state: State
    source: Source | None


def with_choices_of(edited: Dataset, as_read: Dataset, fresh: Dataset) -> Dataset:
    """Carry the user's names and roles over to another reading of the same columns."""
    names = [column.name for column in as_read.columns]
    if names != [column.name for column in fresh.columns] or len(edited.columns) != len(names):
        return fresh
    for at, (chosen, default) in enumerate(zip(edited.columns, as_read.columns, strict=True)):
        fresh = fresh.with_column(at, replace(fresh.columns[at], name=chosen.name))
        if chosen.role is not default.role and (
            chosen.role is not Role.FEATURE or can_be_feature(fresh.columns[at])
        ):
            fresh = with_role(fresh, at, chosen.role)
    return fresh


def revised(spec: ClusteringSpec, dataset: Dataset, scale: Scale, fill_gaps: bool) -> ClusteringSpec:
    """The same object if nothing differs. A start goes with the columns that it refers to."""
    before = spec.dataset
    described = [[(column.name, column.role) for column in each.columns] for each in (before, dataset)]
    if dataset.keys is before.keys and described[0] == described[1]:
        dataset = before
    if (dataset, scale, fill_gaps) == (before, spec.preparation.scale, spec.preparation.fill_gaps):
        return spec

    def moved(role: Role) -> bool:
        old, new = ([kind is role for _, kind in columns] for columns in described)
        return dataset.keys is not before.keys or old != new

    preparation = spec.preparation.following(before, dataset)
    if dataset.keys is not before.keys:  # read again, so rows and columns may be others
        preparation = replace(spec.preparation, excluded=RowKeys())
    spec = replace(spec, dataset=dataset, preparation=preparation).prepared(scale=scale, fill_gaps=fill_gaps)
    if moved(Role.FEATURE):
        return replace(spec.with_features_of(dataset), start=None)
    return replace(spec, start=None) if spec.start and spec.start.class_means and moved(Role.CLASS) else spec


class PreviewDialog(QDialog):
    """`spec` and `source` stay as given until the dialog is accepted."""

    def __init__(self, spec: ClusteringSpec, source: Source | None, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.spec, self.source = spec, source
        self._shown_source = source  # the last that could be read
        self._options = source.options if source else ReadOptions()
        self._draft: Draft | None = None
        self._accepting = False
        self._jobs = JobRunner(self)
        self._jobs.changed.connect(self._show_progress)
        path = source and source.path
        self.setWindowTitle(tr("How {name} is read", name=path.name) if path else tr("How the table is read"))

        self.table = PreviewTable(spec.dataset)
        self.table.edited.connect(self._edit)
        self.table.refused.connect(self._refuse)
        self.problem = label(kind="error", wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.problem.setMargin(theme.px(40))
        self.problem.setFrameShape(QFrame.Shape.StyledPanel)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.table)
        self._pages.addWidget(self.problem)
        self._hint = ElidedLabel("muted")
        self.notes = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Notes"))
        self.notes.hide()
        self.summary, self.complaint = ElidedLabel(), label(kind="error")
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(kinds.Ok)

        left = column(self._hint, self._pages, self.notes)
        left.setStretchFactor(self._pages, 1)
        middle = row(left, self._side(), spacing=16)
        middle.setStretchFactor(left, 1)
        bottom = row(self.summary, self.complaint, buttons, spacing=12)
        bottom.setStretchFactor(self.summary, 1)
        self.setLayout(column(middle, bottom, margins=(16, 12, 16, 12), spacing=12))
        room = self.screen().availableGeometry()
        self.resize(min(theme.px(1160), room.width() - 40), min(theme.px(580), room.height() - 80))
        self.table.head.setFocus()
        self._show_reading()
        if source is not None and source.reading is None and source.path is not None:
            self._jobs.call(partial(sheet_names, source.path), self._offer_sheets, self._fail)
        else:
            self._update()

    def accept(self) -> None:
        self.ok.setFocus()  # commits a name or number that is still being typed
        self._accepting = self._jobs.busy
        if not self._accepting and self._draft is not None:
            self.spec, self.source = self._draft.state.spec, self._draft.source
            super().accept()

    def done(self, result: int) -> None:
        self._jobs.close()
        super().done(result)

    def _side(self) -> QWidget:
        self.form = OptionsForm(self._options)
        self.form.changed.connect(self._options_chosen)
        self.form.refused.connect(self._refuse)
        heading = label(tr("Clustering"), "heading")
        heading.setContentsMargins(0, theme.px(14) if self.source else 0, 0, 0)
        self.form.addRow(heading)
        self.gaps = self.form.add_choice(
            tr("Gaps"), {False: tr_noop("Leave the row out"), True: tr_noop("Fill with the median")}
        )
        self.scale = self.form.add_choice(tr("Scaling"), {Scale.AUTO: tr_noop("Auto"), **SCALE_CHOICES})
        chosen = self.spec.preparation
        for box, value in ((self.gaps, chosen.fill_gaps), (self.scale, chosen.scale)):
            choose(box, value)
            box.activated.connect(self._update)
        return holding(column(self.form, STRETCH))

    def _show_reading(self) -> None:
        source = self._shown_source
        reading = source and source.reading
        self.form.show_source(source)
        notes = reading.notes if reading else ()
        self.notes.setPlainText("\n".join(map(explain, notes)))
        self.notes.setFixedHeight(self.fontMetrics().lineSpacing() * min(len(notes) + 1, NOTE_LINES) + 12)
        self.notes.setVisible(bool(notes))

    def _offer_sheets(self, sheets: tuple[str, ...]) -> None:
        self.form.list_sheets(sheets, self._options.sheet)
        self._show_reading()
        self._update()

    def _options_chosen(self, options: ReadOptions) -> None:
        self._options = options
        self._update()

    def _edit(self, dataset: Dataset) -> None:
        self.table.show_dataset(dataset)
        self._update()

    def _refuse(self, reason: str) -> None:
        self.complaint.setText(reason)

    def _update(self) -> None:
        spec, given, shown, options = self.spec, self.source, self._shown_source, self._options
        edited, scale, fill_gaps = (
            self.table.dataset,
            Scale(self.scale.currentData()),
            self.gaps.currentData(),
        )
        must_read = shown is not None and (shown.reading is None or shown.options != options)

        def draft() -> Draft:
            source, dataset = shown, edited
            if must_read:
                assert given is not None and shown is not None
                # Going back to the given options brings back the given rows, with any edits to them.
                is_given = given.reading is not None and given.options == options
                source = given if is_given else given.read(options)
                assert source.reading is not None
                dataset = spec.dataset if is_given else source.reading.dataset
                if shown.reading is not None:
                    dataset = with_choices_of(edited, shown.reading.dataset, dataset)
            return Draft(State.of(revised(spec, dataset, scale, fill_gaps)), source)

        self.table.setEnabled(not must_read)
        self.complaint.clear()
        self._jobs.call(draft, self._show_draft, self._fail, tr("Reading…") if must_read else "")

    def _show_draft(self, draft: Draft) -> None:
        spec = draft.state.spec
        self._draft = draft if spec.dataset.features else None
        self._shown_source = draft.source
        self._show_reading()
        self.table.show_dataset(spec.dataset)
        self.table.setEnabled(True)
        self._pages.setCurrentWidget(self.table)
        hint = tr("Only features are clustered. Click a name or a role to change it.")
        if len(spec.dataset) > SHOWN_ROWS:
            hint += " " + tr("The first {count:,} rows are shown.", count=SHOWN_ROWS)
        self._hint.setText(hint)
        automatic = tr(SCALES[spec.prepared(scale=Scale.AUTO).applied_preparation.scale])
        self.scale.setItemText(0, tr("Auto: {scaling}", scaling=automatic))
        self.summary.setText(reading_summary(draft.state))
        if self._draft is None:
            self.complaint.setText(tr("Make at least one column a feature."))
        self.ok.setEnabled(self._draft is not None)
        if self._accepting:
            self.accept()

    def _fail(self, problem: InputError) -> None:
        self._draft, self._accepting = None, False
        self.problem.setText(explain(problem))
        self._pages.setCurrentWidget(self.problem)
        self._hint.setText(tr("The table cannot be read this way. Try other options."))
        self.notes.hide()
        self.summary.setText("")
        self.ok.setEnabled(False)

    def _show_progress(self) -> None:
        if self._jobs.busy and self._jobs.title:
            fraction = self._jobs.fraction
            self.summary.setText(self._jobs.title + ("" if fraction is None else f" {fraction:.0%}"))
