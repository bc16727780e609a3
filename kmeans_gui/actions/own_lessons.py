"""A teacher's own lessons: opening one, and adding the view as its next page."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.errors import InputError
from kmeans_gui.actions.spec import Context
from kmeans_gui.dialogs.lesson_page import LessonPageDialog
from kmeans_gui.model.lessons.controller import Place
from kmeans_gui.model.lessons.lesson import Lesson
from kmeans_gui.model.lessons.page_writer import ShownView, add_page
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.plots.elbow import CURVES
from kmeans_gui.ui import preferences
from kmeans_gui.ui.translation import explain, tr


def open_lesson(w: Context, path: Path, pages: Collection[str]) -> None:
    controller, files = w.bench.lesson_controller, w.files

    def start(lesson: Lesson) -> None:
        preferences.add_recent_file(path)
        files.when_entered(partial(controller.go, Place(lesson), files.when_safe))

    choices = {"drawer": pages, "cover": list(w.plots), "elbow_curve": list(CURVES)}
    controller.read(path, choices, start)


def add_view_as_page(w: Context) -> None:
    bench = w.bench
    bench.playback.pause()
    names = {cluster: known.name for cluster, known in bench.playback.named.items()}
    beside = w.panes.centre.current_name
    shown = ShownView(
        bench.document.state,
        bench.runner.spec_behind_run,
        bench.finished_timeline,
        bench.playback.cursor,
        names,
        tuple(bench.selection.rows.tolist()),
        bench.display.view,
        "" if beside == "canvas" or beside in w.plots else beside,
    )
    _ask_for_page(w.bench, w.window(), shown, "", "")


def _ask_for_page(bench: Workbench, window: QWidget, shown: ShownView, title: str, text: str) -> None:
    controller = bench.lesson_controller
    dialog = LessonPageDialog(controller.written_to, title, text, window)
    if (answer := dialog.ask_for(dialog.read)) is None:
        return
    path, title, text = answer
    controller.written_to = path
    numbers: list[int] = []

    def added() -> None:
        said = tr("Added page {page} to {name}.", page=numbers[0], name=path.name)
        bench.notices.notify(said, tr("Open the lesson"), partial(bench.storage.open_path, path))

    def refused(problem: InputError) -> None:
        again = partial(_ask_for_page, bench, window, shown, title, text)
        bench.notices.posted.emit(Notice(explain(problem), True, tr("Edit the page…"), again))

    bench.storage.write(path, lambda: numbers.append(add_page(path, shown, title, text)), added, refused)
