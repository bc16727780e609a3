"""The bottom line: how the data was read, the row under the pointer, and work in progress."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from core.data.dataset import Role
from kmeans_gui.dialogs.reading.summary import reading_details, reading_summary
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import coordinates
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import ElidedLabel, holding, label, link, named, row

PATIENCE = 400  # quicker work shows no progress


class StatusLine(QWidget):
    def __init__(self, bench: Workbench, open_preview: Callable[[], object]) -> None:
        super().__init__()
        self._bench = bench
        self.reading = link("", open_preview, tr("See and change how the table is read"))
        self.details = ElidedLabel("muted")
        self.pointed = ElidedLabel("muted")
        self._task = label(kind="muted")
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedWidth(theme.px(110))
        self.cancel = link(tr("Cancel"), self._cancel)
        self.progress = holding(row(self._task, self._bar, self.cancel))
        self.progress.hide()
        layout = row(
            self.reading, self.details, self.pointed, self.progress, margins=(6, 2, 6, 2), spacing=14
        )
        layout.setStretchFactor(self.details, 1)
        layout.setStretchFactor(self.pointed, 1)
        self.setLayout(layout)
        # In order of importance, with how to cancel each.
        self._work: dict[JobRunner, Callable[[], None]] = {
            bench.storage.reading: bench.storage.reading.cancel,
            bench.storage.writing: bench.storage.writing.cancel,
            bench.document.jobs: bench.document.cancel_changes,
            bench.runner.jobs: bench.runner.stop,
            bench.scoring.jobs: bench.scoring.cancel,
            bench.sweeping.jobs: bench.sweeping.cancel,
            bench.profiling.stability_jobs: bench.profiling.stability_jobs.cancel,
        }
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self._patience.timeout.connect(self.progress.show)
        for jobs in self._work:
            jobs.changed.connect(self._show_progress)
        bench.document.changed.connect(self._show_reading)
        bench.playback.frame_changed.connect(self._show_pointed)
        bench.selection.changed.connect(self._show_pointed)
        bench.selection.hover_changed.connect(self._show_pointed)
        self._show_reading()
        self._show_progress()

    def _busiest(self) -> JobRunner | None:
        return next((jobs for jobs in self._work if jobs.busy and jobs.title), None)

    def _cancel(self) -> None:
        if (jobs := self._busiest()) is not None:
            self._work[jobs]()

    def _show_progress(self) -> None:
        jobs = self._busiest()
        if jobs is None:
            self._patience.stop()
            self.progress.hide()
            return
        self._task.setText(jobs.title[:60])
        self._bar.setRange(0, 0 if jobs.fraction is None else 100)
        self._bar.setValue(round(100 * (jobs.fraction or 0)))
        if self.progress.isHidden() and not self._patience.isActive():
            self._patience.start()

    def _show_reading(self) -> None:
        document = self._bench.document
        self.reading.setText(reading_summary(document.state))
        self.details.setText(reading_details(document.state, document.source))

    def _show_pointed(self) -> None:
        """In place of the details, as the line has no room for both."""
        text = self._pointed_text()
        self.pointed.setText(text)
        self.pointed.setVisible(bool(text))
        self.details.setVisible(not text)

    def _pointed_text(self) -> str:
        selection, state, frame = self._bench.selection, self._bench.document.state, self._bench.frame
        point = selection.hover
        if point is None and len(selection) == len(selection.points) == 1:
            point = int(selection.points[0])
        if point is None:
            count = len(selection)
            return trn(count, "{n} row selected", "{n} rows selected") if count else ""
        at = int(state.matrix.rows[point])
        known_by = [c for c in state.spec.dataset.columns if c.role in (Role.ID, Role.CLASS)][:3]
        parts = [tr("Row {row}", row=at + 1), *(c.text(slice(at, at + 1))[0] for c in known_by)]
        if len(state.matrix.features) <= 6:
            parts.append(coordinates(state.matrix.values, point))
        if frame is not None and frame.assigned:
            parts.append(frame.title(int(frame.labels[point])))
        return "  ·  ".join(filter(None, parts))
