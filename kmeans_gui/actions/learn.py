"""The Learn menu. Lessons and samples are read only when their menus open."""

from functools import partial

from PySide6.QtWidgets import QMenu

from kmeans_gui.actions.spec import Command, Menu
from kmeans_gui.i18n import later, tr
from kmeans_gui.model.guide import Guide, Place
lazy from kmeans_gui.dialogs.about import AboutDialog
lazy from kmeans_gui.dialogs.keys import KeysDialog
lazy from kmeans_gui.model.lessons import lessons
lazy from kmeans_gui.model.samples import Sample, samples
lazy from kmeans_gui.workspace import Workspace

PREDICTIONS = (later("First answer"), later("Second answer"), later("Third answer"))


def go_to(w: Workspace, place: Place | None) -> None:
    """None leaves the lesson."""
    guide = w.bench.part(Guide)
    w.page("lesson")
    if place is None:
        guide.leave()
    else:
        guide.go(place, w.filing.when_safe)


def _place(w: Workspace) -> Place | None:
    return w.bench.part(Guide).place


def _turn(w: Workspace, by: int) -> None:
    go_to(w, w.bench.part(Guide).neighbour(by))


def _choose(w: Workspace, chosen: int | None) -> None:
    if place := _place(w):
        go_to(w, place.choosing(chosen))


def _can_choose(w: Workspace, chosen: int) -> bool:
    question = place.open_question if (place := _place(w)) else None
    return question is not None and chosen < len(question.choices)


def _fill_lessons(w: Workspace, menu: QMenu) -> None:
    for lesson in lessons():
        menu.addAction(lesson.shown_title, partial(go_to, w, Place(lesson))).setToolTip(tr(lesson.about))


def _open_sample(w: Workspace, sample: Sample) -> None:
    w.filing.replace_work(sample.opening(), partial(w.bench.notify, sample.origin))


def _fill_samples(w: Workspace, menu: QMenu) -> None:
    for real in (True, False):
        menu.addSeparator()
        for sample in samples().values():
            if bool(sample.credit) == real:
                action = menu.addAction(sample.shown_title, partial(_open_sample, w, sample))
                action.setToolTip(tr(sample.about))


def _show_keys(w: Workspace) -> None:
    KeysDialog(w).present()


def _show_about(w: Workspace) -> None:
    AboutDialog(w.main_window).present()


# The File menu shows these.
SAMPLES: tuple[Menu, ...] = (Menu("samples", later("Samples"), fill=_fill_samples, icon="table"),)

MENU = Menu(
    "learn-menu",
    later("&Learn"),
    (
        Menu("lessons", later("Lessons"), fill=_fill_lessons, icon="lesson"),
        None,
        Command(
            "lesson-next",
            later("Next page"),
            later("Reveal the answer, or go to the lesson's next page"),
            partial(_turn, by=1),
            ("Alt+Right", "PgDown"),
            enabled=_place,
        ),
        Command(
            "lesson-back",
            later("Previous page"),
            later("Go to the lesson's previous page"),
            partial(_turn, by=-1),
            ("Alt+Left", "PgUp"),
            enabled=lambda w: (place := _place(w)) and place.index,
        ),
        Menu(
            "predict",
            later("Answer the question"),
            tuple(
                Command(
                    f"lesson-answer-{chosen + 1}",
                    text,
                    later("Make this prediction and see what happens"),
                    partial(_choose, chosen=chosen),
                    (f"Alt+{chosen + 1}",),
                    enabled=partial(_can_choose, chosen=chosen),
                )
                for chosen, text in enumerate(PREDICTIONS)
            ),
        ),
        Command(
            "lesson-again",
            later("Start this page again"),
            later("Set the page's scene up afresh, and ask its question again"),
            partial(_choose, chosen=None),
            ("Alt+Home",),
            "undo",
            _place,
        ),
        Command(
            "lesson-leave",
            later("Leave the lesson"),
            later("Go back to the list of lessons and keep the data open"),
            partial(go_to, place=None),
            icon="close",
            enabled=_place,
        ),
        None,
        Command(
            "keys", later("Keyboard and mouse"), later("List every key and gesture"), _show_keys, ("F1",)
        ),
        Command("about", later("About kmeans-gui"), later("The version and the credits"), _show_about),
    ),
)
