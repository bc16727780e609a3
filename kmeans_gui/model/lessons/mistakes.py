"""Naming a mistake in a lesson file with its page and key."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from core.errors import InputError
from kmeans_gui.ui.translation import explain


@dataclass
class LessonMistake(Exception):
    cause: InputError
    key: str  # as TOML would spell it, such as question.scene.k
    page: int | None = None  # from 1


@contextmanager
def at_key(key: str) -> Iterator[None]:
    """Whatever is refused within belongs to this key, or to one below it."""
    try:
        yield
    except InputError as cause:
        raise LessonMistake(cause, key) from cause
    except LessonMistake as mistake:
        mistake.key = f"{key}.{mistake.key}"
        raise


@contextmanager
def on_page(page: int) -> Iterator[None]:
    try:
        yield
    except LessonMistake as mistake:
        mistake.page = page
        raise


@contextmanager
def in_file(name: str) -> Iterator[None]:
    """Turn a mistake into one sentence for the user."""
    try:
        yield
    except LessonMistake as mistake:
        found = {"name": name, "key": mistake.key[:80], "reason": explain(mistake.cause)}
        if mistake.page is None:
            raise InputError("lesson-mistake", "{name}, key “{key}”: {reason}", **found) from mistake
        raise InputError(
            "lesson-mistake", "{name}, page {page}, key “{key}”: {reason}", page=mistake.page, **found
        ) from mistake
