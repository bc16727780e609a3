"""The lessons, read from their data files. docs/lessons.md describes the format."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache
from importlib.resources import files
from typing import Any

from core.clustering.settings import Algorithm, Init, Settings
from core.data.preparation.scaling import Scale
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.view.display import View
from kmeans_gui.ui.translation import tr

Table = dict[str, Any]
CHOICES = {"algorithm": Algorithm, "init": Init, "scale": Scale}


@dataclass(frozen=True)
class Setup:
    """The part of a scene that is the document. Rows count from 1."""

    settings: Settings
    sample: str
    features: tuple[str, ...] = ()
    labelled: tuple[int, ...] = ()  # the only rows that keep their class
    scale: Scale = Scale.NONE
    start: tuple[int, ...] | str = ()  # rows, or "classes"
    names: tuple[str, ...] = ()  # for the clusters, from left to right


@dataclass(frozen=True)
class Scene:
    setup: Setup
    view: View
    step: str = ""  # such as "assign 2" or "done"; empty: no run yet
    play_from: str = ""
    select: tuple[int, ...] = ()  # rows
    drawer: str = ""
    cover: str = ""  # the side panel that would give the answer away


@dataclass(frozen=True)
class Passage:
    """Paragraphs, the scene that they describe, and the claims that the tests hold them to."""

    text: tuple[str, ...]
    scene: Scene
    expect: tuple[str, ...]


@dataclass(frozen=True)
class Question:
    ask: str
    choices: tuple[str, ...]
    answer: int  # from 0
    reveal: Passage


@dataclass(frozen=True)
class LessonPage:
    title: str
    lead: Passage
    question: Question | None

    @property
    def passages(self) -> tuple[Passage, ...]:
        return (self.lead, self.question.reveal) if self.question else (self.lead,)


@dataclass(frozen=True, eq=False)
class Lesson:
    number: int  # from 1
    title: str
    about: str
    pages: tuple[LessonPage, ...]

    @property
    def shown_title(self) -> str:
        return f"{self.number}. {tr(self.title)}"


@cache
def lessons() -> tuple[Lesson, ...]:
    paths = sorted((files("resources") / "lessons").iterdir(), key=lambda path: path.name)
    tables = (tomllib.loads(path.read_text("utf-8")) for path in paths if path.name.endswith(".toml"))
    return tuple(_lesson(number, table) for number, table in enumerate(tables, 1))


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


def _lesson(number: int, table: Table) -> Lesson:
    pages = tuple(_page(page, table["scene"]) for page in table["page"])
    return Lesson(number, table["title"], table["about"], pages)


def _page(table: Table, inherited: Table) -> LessonPage:
    scene, question = inherited | table.get("scene", {}), None
    if asked := table.get("question"):
        reveal = _passage(asked, scene | {"cover": ""} | asked.get("scene", {}))
        question = Question(asked["ask"], tuple(asked["choices"]), asked["answer"] - 1, reveal)
    return LessonPage(table["title"], _passage(table, scene), question)


def _passage(table: Table, scene: Table) -> Passage:
    paragraphs = tuple(" ".join(paragraph.split()) for paragraph in table["text"].split("\n\n"))
    return Passage(paragraphs, _scene(scene), tuple(table.get("expect", ())))


def _scene(table: Table) -> Scene:
    """The file's keys are flat; each goes to the class that has a field of its name."""
    left: Table = {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}
    left |= {key: kind(left[key]) for key, kind in CHOICES.items() if key in left}

    def take(kind: type) -> Table:
        return {field.name: left.pop(field.name) for field in fields(kind) if field.name in left}

    setup, view = Setup(Settings(**take(Settings)), **take(Setup)), View(**take(View))
    return Scene(setup, view, **left)
