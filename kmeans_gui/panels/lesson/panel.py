"""The list of lessons, or one page of the open lesson."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFrame, QToolButton, QWidget

from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.controller import NO_GUESS, Place
from kmeans_gui.model.lessons.figures import filled_in
from kmeans_gui.model.lessons.lesson import Question
from kmeans_gui.model.lessons.library import lessons
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.lesson.formula import formula_label
from kmeans_gui.panels.lesson.parts import Cover, LessonCard, small_print
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    holding,
    label,
    link,
    row,
    rule,
    scrolling,
)


class LessonPanel(QWidget):
    def __init__(
        self,
        bench: Workbench,
        commands: Mapping[str, QAction],
        plots: Mapping[str, QWidget],
        go_to: Callable[[Place | None], object],
        show_page: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._commands, self._plots, self._go_to, self._show_page = commands, plots, go_to, show_page
        self._lesson_controller = bench.lesson_controller
        self.cards: list[LessonCard] = []  # the lessons, or the question's choices
        self.cover: Cover | None = None
        self.sheet = scrolling(QWidget())
        self.title, self.progress = ElidedLabel("muted"), label(kind="muted")
        self.back, self.next = (
            self._page_button("lesson-back", tr("Back"), "offer"),
            self._page_button("lesson-next", tr("Next"), "primary"),
        )
        self.restore = link(tr("Restore"), self._restore, tr("Bring back the data and settings of this page"))
        self._strayed = holding(
            row(
                small_print(tr("The window no longer matches this page.")),
                self.restore,
                margins=(10, 2, 6, 2),
            )
        )
        self._header = holding(row(self.title, *self._tools(), margins=(10, 2, 4, 0), spacing=0))
        buttons = row(self.back, STRETCH, self.progress, STRETCH, self.next, margins=(10, 5, 10, 6))
        self._footer = holding(column(self._strayed, rule(), buttons, spacing=0))
        layout = column(self._header, self.sheet, self._footer, spacing=0)
        layout.setStretchFactor(self.sheet, 1)
        self.setLayout(layout)
        self._lesson_controller.changed.connect(self._scene_changed)
        bench.document.changed.connect(self._show_strayed)
        self._refresh()

    def _page_button(self, command: str, text: str, kind: str) -> QToolButton:
        """Not the command's own button: its text is shorter and changes with the page."""
        widget, action = QToolButton(), self._commands[command]
        widget.setText(text)
        widget.setProperty("kind", kind)
        widget.setToolTip(action.toolTip())
        widget.clicked.connect(action.trigger)
        return widget

    def _tools(self) -> Iterator[QToolButton]:
        for command in ("lesson-again", "lesson-leave"):
            tool = button(self._commands[command])
            tool.setIconSize(QSize(theme.px(13), theme.px(13)))
            yield tool

    def _scene_changed(self) -> None:
        if (place := self._lesson_controller.place) is not None:
            self._show_page(place.passage.scene.drawer)
        self._refresh()

    def _refresh(self) -> None:
        place, focused = self._lesson_controller.place, QApplication.focusWidget()
        self.cards = []
        parts = [*(self._contents() if place is None else self._page(place))]
        sheet = column(*parts, STRETCH, margins=(10, 2, 10, 4), spacing=theme.px(6))
        if place is None:
            sheet.setContentsMargins(4, 4, 4, 4)
            sheet.setSpacing(0)
        had_focus = focused is not None and self.isAncestorOf(focused)
        self._set_sheet(holding(sheet))
        for bar in (self._header, self._footer):
            bar.setVisible(place is not None)
        if place is not None:
            self._label_buttons(place)
        order = [*self.cards, self.restore, self.next, self.back]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.setFocusProxy(self.cards[0] if self.cards else self.next)
        if had_focus and not (focused is not None and focused.isVisible() and focused.isEnabled()):
            self.setFocus()
        self._cover("" if place is None else place.passage.scene.cover)
        self._show_strayed()

    def _set_sheet(self, sheet: QWidget) -> None:
        """The old one may hold the very button whose click is being handled."""
        old = self.sheet.takeWidget()
        old.setParent(self)
        old.deleteLater()
        sheet.setSizePolicy(old.sizePolicy())
        self.sheet.setWidget(sheet)

    def _contents(self) -> Iterator[QWidget]:
        for lesson in lessons():
            about = tr(lesson.about)
            content = column(
                label(lesson.shown_title, "heading", wrap=True),
                small_print(about),
                margins=(6, 4, 6, 4),
                spacing=0,
            )
            start = partial(self._go_to, Place(lesson))
            self.cards.append(LessonCard(lesson.shown_title, about, content, start))
        yield from self.cards

    def _page(self, place: Place) -> Iterator[QWidget]:
        built, question = self._lesson_controller.built, place.page.question
        assert built is not None
        say = place.lesson.say
        heading = label(say(place.page.title), wrap=True)
        heading.setFont(theme.font(1.15, bold=True))
        yield heading
        if question is not None and place.chosen is not None:
            yield _verdict(question, place.chosen, say)
        for paragraph in place.passage.text:
            text = label(_unbroken(filled_in(say(paragraph), built.figures)), wrap=True)
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            yield text
        if place.passage.formula:
            yield formula_label(place.passage.formula)
        if place.open_question is not None:
            yield label(_unbroken(say(place.open_question.ask)), "heading", wrap=True)
            self.cards = [self._choice(*each) for each in enumerate(map(say, place.open_question.choices), 1)]
            yield from self.cards
        if place.brings_new_sample:
            yield small_print(samples()[place.page.lead.scene.setup.sample].origin)

    def _choice(self, number: int, choice: str) -> LessonCard:
        action = self._commands[f"lesson-answer-{number}"]
        content = row(label(choice, wrap=True), margins=(8, theme.px(4), 8, theme.px(4)))
        card = LessonCard(choice, action.toolTip(), content, action.trigger)
        card.setProperty("kind", "offer")
        return card

    def _label_buttons(self, place: Place) -> None:
        self.title.setText(place.lesson.shown_title)
        self.progress.setText(tr("{page} of {pages}", page=place.index + 1, pages=len(place.lesson.pages)))
        self.back.setEnabled(place.index > 0)
        if place.open_question is not None:
            self.next.setText(tr("Reveal"))
        elif place.last:
            self.next.setText(
                tr("Finish") if self._lesson_controller.neighbour(1) is None else tr("Next lesson")
            )
        else:
            self.next.setText(tr("Next"))
        self.next.setProperty("kind", "offer" if place.open_question else "primary")
        self.next.style().polish(self.next)

    def _cover(self, name: str) -> None:
        if self.cover is not None:
            self.cover.hide()
            self.cover.deleteLater()
        self.cover = Cover(self._plots[name]) if name else None
        if self.cover is not None:
            self.cover.show()

    def _show_strayed(self) -> None:
        self._strayed.setVisible(self._lesson_controller.strayed)

    def _restore(self) -> None:
        self._go_to(self._lesson_controller.place)


def _unbroken(text: str) -> str:
    """Keeps "k = 3" on one line."""
    return text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")


def _verdict(question: Question, chosen: int, say: Callable[[str], str]) -> QFrame:
    answer = say(question.choices[question.answer])
    kind = "notice"
    if chosen == NO_GUESS:
        text = answer
    elif chosen == question.answer:
        text = tr("Correct: “{answer}”", answer=answer)
    else:
        kind, text = "alert", tr("Not quite. The answer is “{answer}”", answer=answer)
    frame = QFrame()
    frame.setProperty("kind", kind)
    lines = small_print(say(question.ask)), label(text, "heading", wrap=True)
    frame.setLayout(column(*lines, margins=(7, 4, 7, 4), spacing=1))
    return frame
