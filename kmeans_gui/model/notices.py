"""Messages for the bar inside the window."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from core.errors import InputError
from kmeans_gui.ui.translation import explain


@dataclass(frozen=True)
class Notice:
    text: str
    error: bool = False
    action_text: str = ""
    action: Callable[[], object] | None = None


class Notices(QObject):
    posted = Signal(object)  # a Notice
    complaints = 0  # how many errors have been posted

    def notify(self, text: str, action_text: str = "", action: Callable[[], object] | None = None) -> None:
        self.posted.emit(Notice(text, False, action_text, action))

    def complain(self, text: str) -> None:
        self.complaints += 1
        self.posted.emit(Notice(text, error=True))

    def report(self, problem: InputError) -> None:
        self.complain(explain(problem))
