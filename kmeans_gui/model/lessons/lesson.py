"""What a lesson is made of. docs/lessons.md describes its file."""

from dataclasses import dataclass, field
from pathlib import Path

from core.clustering.settings import Settings
from core.data.dataset import Dataset
from core.data.preparation.scaling import Scale
from kmeans_gui.model.view.display import View
from kmeans_gui.ui.translation import tr


@dataclass(frozen=True, eq=False)
class LessonTable:
    """A lesson's own data."""

    dataset: Dataset
    path: Path | None = None  # None: it is inside the lesson file


@dataclass(frozen=True)
class Setup:
    """The part of a scene that is the document. Rows count from 1."""

    settings: Settings
    table: LessonTable | None = None
    sample: str = ""  # instead of a table
    features: tuple[str, ...] = ()
    classes: str | None = None  # the class column; None: as the table is read
    labelled: tuple[int, ...] = ()  # the only rows that keep their class
    exclude_rows: tuple[int, ...] = ()
    log: tuple[str, ...] = ()  # columns
    fill_gaps: bool = False
    scale: Scale = Scale.NONE
    start: tuple[int | str, ...] | tuple[tuple[float, ...], ...] | str = ()  # rows, centroids, or "classes"
    names: tuple[str, ...] = ()  # for the clusters, from left to right


@dataclass(frozen=True)
class Scene:
    setup: Setup
    view: View = field(default_factory=View)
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
    formula: str = ""
    expect: tuple[str, ...] = ()  # only ever text to the program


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
    title: str
    about: str
    pages: tuple[LessonPage, ...]
    number: int = 0  # from 1, if it comes with the program
    path: Path | None = None  # if it is a teacher's own

    def say(self, text: str) -> str:
        """A teacher's words stay as they were written."""
        return text if self.path else tr(text)

    @property
    def shown_title(self) -> str:
        return self.title if self.path else f"{self.number}. {tr(self.title)}"
