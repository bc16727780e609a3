"""The lessons that come with the program."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path

from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.lesson import Lesson
from kmeans_gui.model.lessons.lesson_file import lesson_text, parse_lesson


@cache
def lessons() -> tuple[Lesson, ...]:
    paths = sorted(Path(str(files("resources") / "lessons")).glob("*.toml"))
    parsed = (parse_lesson(lesson_text(path), path) for path in paths)
    return tuple(replace(lesson, number=number, path=None) for number, lesson in enumerate(parsed, 1))


def texts() -> Iterator[str]:
    """Every string of the samples and lessons that is shown through `tr`."""
    for sample in samples().values():
        yield from sample.texts()
    for lesson in lessons():
        yield from (lesson.title, lesson.about)
        for page in lesson.pages:
            yield page.title
            for passage in page.passages:
                yield from (*passage.text, *passage.scene.setup.names)
            if page.question:
                yield from (page.question.ask, *page.question.choices)
