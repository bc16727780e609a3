"""Writes what the window shows as a page at the end of a lesson file."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np

from core.clustering.algorithms.registry import SETTINGS
from core.clustering.spec import ClusteringSpec
from core.data.atomic import atomic_write
from core.data.dataset import Dataset, Role
from core.data.preparation.scaling import Scale
from core.errors import InputError
from core.export.delimited import text_blocks
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.lesson import Lesson
from kmeans_gui.model.lessons.lesson_file import lesson_text, parse_lesson
from kmeans_gui.model.lessons.mistakes import in_file, on_page
from kmeans_gui.model.lessons.scene_builder import BuiltScene, build_scene, left_to_right, step_names
from kmeans_gui.model.lessons.values import Keys, toml_value
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane

LONGEST_INSIDE = 100_000  # characters; a longer table goes into a file beside the lesson
# For a table that the reader's guesses would not give back as it is.
AS_WRITTEN = frozendict(
    delimiter="\t", decimal=".", header=True, skip=0, missing=(), transpose=False, keep_totals=True
)


@dataclass(frozen=True, eq=False)
class ShownView:
    state: State
    spec: ClusteringSpec  # behind the run, which live mode may have begun from earlier centroids
    timeline: Timeline | None
    cursor: int
    names: dict[int, str]  # by cluster
    selected: tuple[int, ...]  # rows
    view: View
    drawer: str = ""


def add_page(path: Path, shown: ShownView, title: str, text: str) -> int:
    """Give the new page's number. The file's own lines stay as they are, and a missing file is begun."""
    before = lesson_text(path) if path.exists() else ""
    lesson = parse_lesson(before, path) if before.strip() else None
    before = before.rstrip() if lesson else f"title = {toml_value(path.stem)}"
    for data in _data_keys(shown, lesson, path):
        scene = data | _spec_keys(shown.spec) | _run_keys(shown) | _view_keys(shown)
        if "sample" in scene:
            scene = _in_english(scene)
        after = f"{before}\n\n{_page_text(title, text, scene)}"
        longer = parse_lesson(after, path)
        with in_file(path.name), on_page(len(longer.pages)):
            built = build_scene(longer, longer.pages[-1], longer.pages[-1].lead, None)
        if _shows_the_same(built, shown):
            with atomic_write(path) as file:
                file.write(after.encode())
            return len(longer.pages)
    raise InputError("lesson-view", "A page cannot show this view, because its settings give another result.")


def _page_text(title: str, text: str, scene: Keys) -> str:
    table = {"table": scene.pop("table")} if "table" in scene else {}
    keys = {"inherit": False} | scene | table  # the long value last
    lines = ["[[page]]", f"title = {toml_value(title)}", f"text = {toml_value(text)}", "", "[page.scene]"]
    return "\n".join([*lines, *(f"{key} = {toml_value(value)}" for key, value in keys.items()), ""])


def _data_keys(shown: ShownView, lesson: Lesson | None, path: Path) -> Iterator[Keys]:
    """Ways to give the data, the shortest first."""
    dataset = shown.spec.dataset
    classes = dataset.class_column
    roles = {
        "features": [column.name for column in dataset.features],
        "classes": classes.name if classes else "",
    }
    for sample in samples().values():
        if len(dataset) == sample.rows and _same_table(dataset, sample.dataset()):
            yield {"sample": sample.name} | roles
    kept = replace(dataset, columns=tuple(c for c in dataset.columns if c.role is not Role.IGNORED))
    for number, page in enumerate(lesson.pages if lesson else (), 1):
        if (table := page.lead.scene.setup.table) and _same_table(kept, table.dataset):
            yield roles | {"table": number}
            break
    if dataset.bitmap is not None:
        suffix = ".png" if dataset.bitmap.file.startswith(b"\x89PNG") else ".jpg"
        yield roles | {"table": _written_beside(path, dataset.bitmap.file, suffix)}
    exact = tuple(
        replace(c, cells=None) if c.role is Role.FEATURE and c.numbers is not None else c
        for c in kept.columns
    )
    yield roles | {"table": _stored(replace(kept, columns=exact), path), "reading": dict(AS_WRITTEN)}


def _in_english(scene: Keys) -> Keys:
    """A sample's columns are shown translated, and the page must open in any language."""
    sample = samples()[scene["sample"]]
    english = dict(zip((column.name for column in sample.dataset().columns), sample.headings, strict=True))
    lists = scene.keys() & {"features", "log", "axes"}
    named = {key: [english.get(name, name) for name in scene[key]] for key in lists}
    return scene | named | {"classes": english.get(scene["classes"], "")}


def _stored(dataset: Dataset, lesson_path: Path) -> str:
    """The table itself, or the name of a file."""
    text = "".join(text_blocks(dataset))
    return text if len(text) <= LONGEST_INSIDE else _written_beside(lesson_path, text.encode(), ".tsv")


def _written_beside(lesson_path: Path, data: bytes, suffix: str) -> str:
    """The name follows the contents, so it replaces nothing."""
    beside = lesson_path.with_name(f"{lesson_path.stem}-{zlib.crc32(data):08x}{suffix}")
    with atomic_write(beside) as file:
        file.write(data)
    return beside.name


def _same_table(dataset: Dataset, other: Dataset) -> bool:
    """Whether `other` has each of these columns."""
    theirs = {column.name: column for column in other.columns}
    for column in dataset.columns:
        if (twin := theirs.get(column.name)) is None:
            return False
        if column.numbers is None or twin.numbers is None:
            if column.text() != twin.text():
                return False
        elif not np.array_equal(column.numbers, twin.numbers, equal_nan=True):
            return False
    return True


def _spec_keys(spec: ClusteringSpec) -> Keys:
    preparation, start = spec.applied_preparation, spec.start
    keys: Keys = {"k": spec.settings.k}
    keys |= {
        name: value for name, each in SETTINGS.items() if (value := spec.settings.value(name)) != each.default
    }
    if start is not None and start.rows is not None:
        keys["start"] = [row + 1 for row in start.rows]
    elif start is not None:
        keys["start"] = "classes" if start.centroids is None else start.centroids.tolist()
    chosen = {
        "scale": preparation.scale is not Scale.NONE and preparation.scale,
        "fill_gaps": preparation.fill_gaps,
        "log": list(preparation.transforms_in(spec.dataset)),
        "exclude_rows": (np.flatnonzero(preparation.excluded.mask(spec.dataset)) + 1).tolist(),
    }
    return keys | {key: value for key, value in chosen.items() if value}


def _run_keys(shown: ShownView) -> Keys:
    timeline = shown.timeline
    if timeline is None or shown.cursor < 0:
        return {}
    keys: Keys = {"step": step_names(timeline)[shown.cursor]}
    if shown.names:
        keys["names"] = [shown.names.get(cluster, "") for cluster in left_to_right(timeline)]
    return keys


def _view_keys(shown: ShownView) -> Keys:
    view, plain = shown.view, View()
    left, right, bottom, top = Plane.of(shown.state, view.axes).bounds
    # Unless the teacher has zoomed in, the page fits the data to the learner's window.
    if (
        view.box
        and view.box[0] <= left
        and view.box[1] >= right
        and view.box[2] <= bottom
        and view.box[3] >= top
    ):
        view = replace(view, box=None)
    if view.axes and not set(view.axes) <= set(shown.state.matrix.features):
        view = replace(view, axes=None)
    keys = {each.name: getattr(view, each.name) for each in fields(View)}
    chosen = {"select": [row + 1 for row in shown.selected], "drawer": shown.drawer}
    return {key: value for key, value in keys.items() if value != getattr(plain, key)} | {
        key: value for key, value in chosen.items() if value
    }


def _shows_the_same(built: BuiltScene, shown: ShownView) -> bool:
    if not np.array_equal(built.state.matrix.points, shown.state.matrix.points):
        return False
    if built.timeline is None or shown.timeline is None:
        return True
    at = step_names(built.timeline).index(built.scene.step)
    return np.array_equal(built.timeline.labels_at(at), shown.timeline.labels_at(shown.cursor))
