"""Translation through Qt. scripts/translations.py collects the literals given to these functions."""

import re
import sys

from PySide6.QtCore import QCoreApplication

from core.errors import InputError

CONTEXT = "app"
MAC_KEYS = frozendict({"Ctrl": "⌘", "Shift": "⇧", "Alt": "⌥", "Backspace": "⌫"})  # as Qt maps them
KEY_NAME = re.compile(rf"\b({'|'.join(MAC_KEYS)})\b\+?", re.ASCII)


def tr(template: str, /, **values: object) -> str:
    text = QCoreApplication.translate(CONTEXT, template)
    if sys.platform == "darwin":
        text = KEY_NAME.sub(lambda key: MAC_KEYS[key[1]], text)
    return text.format(**values) if values else text


def trn(n: int, one: str, many: str, /, **values: object) -> str:
    """Pick the singular or the plural sentence; either may use {n}."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def tr_noop(template: str) -> str:
    """Mark a literal in a table, to be given to `tr` when it is shown."""
    return template


def explain(problem: InputError) -> str:
    return tr(problem.template, **problem.values)
