"""The Learn menu. Lessons and samples are read only when their menus open."""

from functools import partial

from PySide6.QtWidgets import QMenu

from kmeans_gui.actions import homework
from kmeans_gui.actions.run import SPARE_KEYS
from kmeans_gui.actions.spec import Command, Context, Menu, has_result, has_rows, has_run
from kmeans_gui.model.lessons.controller import Place
from kmeans_gui.ui.translation import tr, tr_noop
lazy from kmeans_gui.actions.own_lessons import add_view_as_page
lazy from kmeans_gui.dialogs.help.about import AboutDialog
lazy from kmeans_gui.dialogs.help.keys import KeysDialog
lazy from kmeans_gui.model.files.samples import Sample, samples
lazy from kmeans_gui.model.lessons.library import lessons

PREDICTIONS = (tr_noop("First answer"), tr_noop("Second answer"), tr_noop("Third answer"))


def go_to(w: Context, place: Place | None) -> None:
    """None leaves the lesson."""
    lesson_controller = w.bench.lesson_controller
    w.page("lesson")
    if place is None:
        lesson_controller.leave()
    else:
        w.files.when_entered(partial(lesson_controller.go, place, w.files.when_safe))


def _place(w: Context) -> Place | None:
    return w.bench.lesson_controller.place


def _turn(w: Context, by: int) -> None:
    go_to(w, w.bench.lesson_controller.neighbour(by))


def _choose(w: Context, chosen: int | None) -> None:
    if place := _place(w):
        go_to(w, place.choosing(chosen))


def _can_choose(w: Context, chosen: int) -> bool:
    question = place.open_question if (place := _place(w)) else None
    return question is not None and chosen < len(question.choices)


def _fill_lessons(w: Context, menu: QMenu) -> None:
    for lesson in lessons():
        menu.addAction(lesson.shown_title, partial(go_to, w, Place(lesson))).setToolTip(tr(lesson.about))


def _open_sample(w: Context, sample: Sample) -> None:
    w.files.replace_work(sample.loaded(), partial(w.bench.notify, sample.origin))


def _fill_samples(w: Context, menu: QMenu) -> None:
    for real in (True, False):
        menu.addSeparator()
        for sample in samples().values():
            if bool(sample.credit) == real:
                action = menu.addAction(sample.shown_title, partial(_open_sample, w, sample))
                action.setToolTip(tr(sample.about))


# The File menu shows these.
SAMPLES: tuple[Menu, ...] = (Menu("samples", tr_noop("Samples"), fill=_fill_samples, icon="table"),)

MENU = Menu(
    "learn-menu",
    tr_noop("&Learn"),
    (
        Menu("lessons", tr_noop("Lessons"), fill=_fill_lessons, icon="lesson"),
        None,
        Command(
            "lesson-next",
            tr_noop("Next page"),
            tr_noop("Reveal the answer, or go to the lesson's next page"),
            partial(_turn, by=1),
            ("Alt+Right", "PgDown"),
            enabled=_place,
        ),
        Command(
            "lesson-back",
            tr_noop("Previous page"),
            tr_noop("Go to the lesson's previous page"),
            partial(_turn, by=-1),
            ("Alt+Left", "PgUp"),
            enabled=lambda w: (place := _place(w)) and place.index,
        ),
        Menu(
            "predict",
            tr_noop("Answer the question"),
            tuple(
                Command(
                    f"lesson-answer-{chosen + 1}",
                    text,
                    tr_noop("Make this prediction and see what happens"),
                    partial(_choose, chosen=chosen),
                    (f"Alt+{chosen + 1}",),
                    enabled=partial(_can_choose, chosen=chosen),
                )
                for chosen, text in enumerate(PREDICTIONS)
            ),
        ),
        Command(
            "lesson-again",
            tr_noop("Start this page again"),
            tr_noop("Set the page's scene up afresh, and ask its question again"),
            partial(_choose, chosen=None),
            ("Alt+Home",),
            "undo",
            _place,
        ),
        Command(
            "lesson-leave",
            tr_noop("Leave the lesson"),
            tr_noop("Go back to the list of lessons and keep the data open"),
            partial(go_to, place=None),
            icon="close",
            enabled=_place,
        ),
        None,
        *homework.COMMANDS,
        None,
        Command(
            "lesson-add-page",
            tr_noop("Add this view as a page…"),
            tr_noop("Write the data, settings and step shown into a lesson of your own"),
            lambda w: w.files.when_entered(partial(add_view_as_page, w)),
            enabled=lambda w: has_rows(w) and (has_result(w) or not has_run(w)),
        ),
        None,
        Command(
            "keys",
            tr_noop("Keyboard and mouse"),
            tr_noop("List every key and gesture"),
            lambda w: KeysDialog(w.window(), w.menus, w.commands, SPARE_KEYS).present(),
            ("F1",),
        ),
        Command(
            "about",
            tr_noop("About kmeans-gui"),
            tr_noop("The version and the credits"),
            lambda w: AboutDialog(w.window()).present(),
        ),
    ),
)
