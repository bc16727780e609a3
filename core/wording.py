"""For sentences that the core puts together, which the window and reports show in the user's language."""

from collections.abc import Callable, Sequence

Translate = Callable[..., str]  # (template, /, **values); call it `tr`, so that its templates are collected


def english(template: str, /, **values: object) -> str:
    return template.format(**values)


def listed(parts: Sequence[object], tr: Translate, most: int = 8) -> str:
    text = tr(", ").join(map(str, parts[:most]))
    return text if len(parts) <= most else tr("{first} and {more:,} more", first=text, more=len(parts) - most)
