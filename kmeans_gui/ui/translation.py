"""Translation through Qt. scripts/translations.py collects the literals given to these functions."""

from PySide6.QtCore import QCoreApplication

from core.errors import InputError

CONTEXT = "app"


def tr(template: str, /, **values: object) -> str:
    text = QCoreApplication.translate(CONTEXT, template)
    return text.format(**values) if values else text


def trn(n: int, one: str, many: str, /, **values: object) -> str:
    """Pick the singular or the plural sentence; either may use {n}."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def tr_noop(template: str) -> str:
    """Mark a literal in a table, to be given to `tr` when it is shown."""
    return template


def explain(problem: InputError) -> str:
    return tr(problem.template, **problem.values)
