"""Reading a lesson file, trusting nothing in it: its values are data, and none is ever evaluated."""

import os
import re
import tomllib
from dataclasses import fields
from pathlib import Path, PureWindowsPath
from typing import Any, get_type_hints

from core.clustering.algorithms.registry import SETTINGS
from core.clustering.settings import Settings
from core.data.reading import ReadOptions, read_file, read_text
from core.errors import InputError
from core.numeric.distances import Distance
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.figures import check_quotes
from kmeans_gui.model.lessons.lesson import Lesson, LessonPage, LessonTable, Passage, Question, Scene, Setup
from kmeans_gui.model.lessons.mistakes import LessonMistake, at_key, in_file, on_page
from kmeans_gui.model.lessons.values import Keys, check_choice, checked_keys
from kmeans_gui.model.view.display import View

MAX_BYTES = 5_000_000
MAX_PAGES = 200
MAX_TEXT = 20_000  # characters of one text
MAX_CHOICES = 3

LESSON_KEYS = frozendict(title=str, about=str, scene=dict, page=tuple[dict, ...])
PASSAGE_KEYS = frozendict(text=str, formula=str, scene=dict, expect=tuple[str, ...])
PAGE_KEYS = PASSAGE_KEYS | {"title": str, "question": dict}
QUESTION_KEYS = PASSAGE_KEYS | {"ask": str, "choices": tuple[str, ...], "answer": int}
# A scene's keys are flat: each belongs to the class that has a field of its name.
SCENE_KEYS = frozendict(
    {
        name: kind
        for owner in (Setup, View, Scene)
        for name, kind in get_type_hints(owner).items()
        if name not in ("settings", "setup", "view")
    }
    | {name: setting.kind for name, setting in SETTINGS.items()},
    table=str | int,
    reading=dict,
    inherit=bool,
)


def lesson_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            "lesson-unreadable",
            "{name} could not be opened: {reason}.",
            name=path.name,
            reason=error.strerror,
        ) from error
    if len(data) > MAX_BYTES:
        raise InputError(
            "lesson-too-large",
            "{name} is over {limit} MB. Put its table in a file beside it.",
            name=path.name,
            limit=MAX_BYTES // 1_000_000,
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(
            "lesson-encoding", "Save {name} as UTF-8, which TOML needs.", name=path.name
        ) from error


def parse_lesson(text: str, path: Path) -> Lesson:
    with in_file(path.name):
        keys = checked_keys(_parsed(text, path.name), LESSON_KEYS, required=("title", "page"))
        with at_key("scene"):
            inherited = _scene_keys(keys.get("scene", {}))
        if not 1 <= len(keys["page"]) <= MAX_PAGES:
            raise LessonMistake(
                InputError("lesson-pages", "A lesson has 1 to {most} pages.", most=MAX_PAGES), "page"
            )
        reader = PageReader(path.parent)
        for number, page in enumerate(keys["page"], 1):
            with on_page(number):
                reader.add(page, inherited)
        return Lesson(keys["title"][:200], keys.get("about", ""), tuple(reader.pages), path=path)


def _parsed(text: str, name: str) -> Keys:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # The text up to the slip is whole, so its last key and page are those at fault.
        before = "\n".join(text.split("\n")[: error.lineno])
        keys = re.findall(r"(?m)^[ \t]*([\w.-]+)[ \t]*[=＝]", before)
        page = len(re.findall(r"(?m)^[ \t]*\[\[[ \t]*page[ \t]*\]\]", before))
        cause = InputError(
            "lesson-syntax",
            "Line {line} is not valid TOML at character {column} ({detail}).",
            line=error.lineno,
            column=error.colno,
            detail=error.msg,
        )
        raise LessonMistake(cause, keys[-1] if keys else "title", page or None) from error
    except (RecursionError, ValueError) as error:  # nested too deeply, or an endless number
        raise InputError("not-a-lesson", "{name} is not a lesson file.", name=name) from error


def _scene_keys(given: Keys) -> Keys:
    keys = checked_keys(given, SCENE_KEYS)
    for key, value in keys.items():
        with at_key(key):
            _check_scene_key(key, value)
    if "reading" in keys:
        with at_key("reading"):
            keys["reading"] = ReadOptions(**checked_keys(keys["reading"], get_type_hints(ReadOptions)))
    if "table" in keys and "sample" in keys:
        raise LessonMistake(_one_table(), "table")
    return keys


def _check_scene_key(key: str, value: Any) -> None:
    if key == "distance":
        Distance.parse(value)
    elif key in SETTINGS:
        Settings().with_values(**{key: value})
    elif key == "sample":
        check_choice(value, samples())
    elif key == "start" and isinstance(value, str):
        check_choice(value, ("classes",))
    elif key in ("box", "fixed_box") and View.from_json({"box": list(value)}).box is None:
        raise InputError("lesson-box", "Give the left, right, bottom and top edges, each pair rising.")


def _one_table() -> InputError:
    return InputError("lesson-data", "Give either a table or a sample.")


def _changed(inherited: Keys, own: Keys) -> Keys:
    """Other data sheds what only described the inherited data."""
    if not own.get("inherit", True):
        return own
    of_data = ("table", "sample", "reading") if own.keys() & {"table", "sample"} else ()
    return {key: value for key, value in inherited.items() if key not in of_data} | own


class PageReader:
    def __init__(self, folder: Path) -> None:
        self.pages: list[LessonPage] = []
        self._folder = folder
        self._tables: dict[tuple[str, ReadOptions], LessonTable] = {}

    def add(self, given: Keys, inherited: Keys) -> None:
        keys, question = checked_keys(given, PAGE_KEYS, required=("title",)), None
        lead, scene = self._passage(keys, inherited, is_answer=False)
        if "question" in keys:
            with at_key("question"):
                question = self._question(keys["question"], scene | {"cover": ""})
        self.pages.append(LessonPage(keys["title"][:200], lead, question))

    def _question(self, given: Keys, inherited: Keys) -> Question:
        keys = checked_keys(given, QUESTION_KEYS, required=("ask", "choices", "answer"))
        choices = keys["choices"]
        if not 2 <= len(choices) <= MAX_CHOICES:
            raise LessonMistake(InputError("lesson-choices", "Give two or three choices."), "choices")
        if not 1 <= keys["answer"] <= len(choices):
            cause = InputError(
                "lesson-answer", "Give a choice’s number, from 1 to {most}.", most=len(choices)
            )
            raise LessonMistake(cause, "answer")
        reveal, _ = self._passage(keys, inherited, is_answer=True)
        return Question(keys["ask"], choices, keys["answer"] - 1, reveal)

    def _passage(self, keys: Keys, inherited: Keys, is_answer: bool) -> tuple[Passage, Keys]:
        for key, value in keys.items():
            if key in ("text", "formula", "ask", "choices") and len("".join(value)) > MAX_TEXT:
                raise LessonMistake(
                    InputError("lesson-text", "It is over {most} characters.", most=MAX_TEXT), key
                )
        with at_key("scene"):
            scene_keys = _changed(inherited, _scene_keys(keys.get("scene", {})))
            scene = self._scene(scene_keys)
        parts = re.split(r"\n[ \t]*\n", keys.get("text", ""))
        paragraphs = tuple(" ".join(part.split()) for part in parts if part.strip())
        with at_key("text"):
            check_quotes(paragraphs, is_answer)
        return Passage(paragraphs, scene, keys.get("formula", ""), keys.get("expect", ())), scene_keys

    def _scene(self, keys: Keys) -> Scene:
        def own(kind: type) -> Keys:
            return {field.name: keys[field.name] for field in fields(kind) if field.name in keys}

        if "table" in keys:
            with at_key("table"):
                keys = keys | {"table": self._table(keys["table"], keys.get("reading", ReadOptions()))}
        elif "sample" not in keys:
            raise LessonMistake(_one_table(), "table")
        if isinstance(start := keys.get("start"), tuple) and start:
            keys = {"k": len(start)} | keys
        settings = Settings().with_values(**{name: keys[name] for name in SETTINGS if name in keys})
        return Scene(Setup(settings, **own(Setup)), View(**own(View)), **own(Scene))

    def _table(self, given: str | int, options: ReadOptions) -> LessonTable:
        """A file's name, the lines of the table itself, or the number of a page that has it."""
        if isinstance(given, int):
            table = self.pages[given - 1].lead.scene.setup.table if 1 <= given <= len(self.pages) else None
            if table is None:
                raise InputError("lesson-table", "Give the number of an earlier page that has a table.")
            return table
        if (given, options) not in self._tables:
            path = None if "\n" in given else file_within(self._folder, given)
            reading = read_text(given, options) if path is None else read_file(path, options)
            self._tables[given, options] = LessonTable(reading.dataset, path)
        return self._tables[given, options]


def file_within(folder: Path, name: str) -> Path:
    """Links are followed first, since one inside the folder may lead out of it."""
    outside = InputError("lesson-outside", "“{name}” is outside the lesson’s folder.", name=name[:80])
    spelled = PureWindowsPath(name)  # it knows both slashes, drives and network shares
    if spelled.anchor or ".." in spelled.parts or "\0" in name:
        raise outside
    root = Path(os.path.realpath(folder))
    path = Path(os.path.realpath(root.joinpath(*spelled.parts)))
    if not path.is_relative_to(root):
        raise outside
    if not path.is_file():
        raise InputError("lesson-no-file", "There is no file “{name}” beside the lesson.", name=name[:80])
    return path
