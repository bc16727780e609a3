"""A message for the bar inside the window."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    text: str
    error: bool = False
    action_text: str = ""
    action: Callable[[], object] | None = None
