"""From FILE and the options to a spec."""

import sys
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from core.clustering.algorithms.registry import SETTINGS, unused_settings
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.omissions import columns_set_aside, costliest_column
from core.data.preparation.scaling import Scale
from core.data.reading import Reading, ReadOptions, read_bytes, read_file
from core.limits import MAX_BYTES
from core.project import Project, load_project
from core.project import is_project as is_project_file
from kmeans_gui.commands.arguments import CLASS_MEANS, STANDARD_STREAM, UsageError, option_for
from kmeans_gui.commands.columns import with_chosen_roles
from kmeans_gui.commands.preparation import with_preparation
from kmeans_gui.commands.printing import counted, printable, some_of

SCALE_WORDS = {
    Scale.NONE: "not scaled",
    Scale.ROBUST: "scaled by median and IQR",
    Scale.ZSCORE: "z-scored",
    Scale.RANGE: "scaled to the range 0 to 1",
}


@dataclass(frozen=True, eq=False)
class Request:
    source: Reading | Project
    spec: ClusteringSpec
    matrix: FeatureMatrix

    @property
    def project(self) -> Project | None:
        return self.source if isinstance(self.source, Project) else None

    @property
    def original(self) -> Dataset:
        """With its columns in the file's order, which --columns changes in the spec."""
        return self.source.spec.dataset if isinstance(self.source, Project) else self.source.dataset

    @property
    def left_out(self) -> int:
        return len(self.spec.dataset) - len(self.matrix) - len(self.matrix.excluded_rows)

    def summary(self) -> str:
        parts = [f"{counted(len(self.spec.dataset), 'row')}, {counted(len(self.matrix.features), 'feature')}"]
        if excluded := len(self.matrix.excluded_rows):
            parts.append(f"{counted(excluded, 'row')} excluded")
        if self.left_out and self.matrix.features:
            parts.append(f"{counted(self.left_out, 'row')} with gaps left out")
        if self.spec.preparation.fill_gaps:
            parts.append("gaps filled with medians")
        formulas = Counter(transform.formula for transform in self.matrix.pipeline.transforms.values())
        parts += (f"{formula} of {counted(count, 'feature')}" for formula, count in formulas.items())
        about, details = self.about_table(), []
        if about["sheet"] is not None:
            details.append(f"sheet '{about['sheet']}'")
        if about["most_gaps"] is not None:
            details.append(f"most gaps in '{about['most_gaps']}'")
        if about["set_aside"]:
            details.append(f"set aside: {some_of(about['set_aside'])}")
        lines = ([*parts, SCALE_WORDS[self.matrix.scale]], details)
        return "\n".join(printable("; ".join(line)) for line in lines if line)

    def about_table(self) -> dict[str, Any]:
        dataset = self.spec.dataset
        costliest = costliest_column(dataset, self.matrix.rows_with_gaps(dataset))
        return {
            "sheet": self.source.options.sheet if isinstance(self.source, Reading) else None,
            "set_aside": [column.name for column in columns_set_aside(dataset)],
            "most_gaps": None if costliest is None else costliest.name,
        }


def is_project(file: str) -> bool:
    return file != STANDARD_STREAM and is_project_file(Path(file))


def open_job(arguments: Namespace, notes: list[str]) -> Request:
    source: Reading | Project
    if is_project(arguments.file):
        if read_options(arguments) != ReadOptions() and getattr(arguments, "assign", None) is None:
            raise UsageError("A project holds its table already read, so reading options do not apply to it.")
        source = load_project(Path(arguments.file))
        spec = source.spec
    else:
        source = read_table(arguments.file, arguments)
        notes += map(str, source.notes)
        spec = ClusteringSpec.of(source.dataset)
    spec = _with_options(spec, arguments)
    request = Request(source, spec, spec.matrix())
    if request.left_out and request.matrix.features:
        rows = request.matrix.rows_with_gaps(spec.dataset) + 1
        notes.append(f"Left out for gaps: {'rows' if len(rows) > 1 else 'row'} {some_of(rows.tolist())}.")
    return request


def read_options(arguments: Namespace) -> ReadOptions:
    return ReadOptions(**{field.name: getattr(arguments, field.name) for field in fields(ReadOptions)})


def read_table(file: str, arguments: Namespace) -> Reading:
    if file == STANDARD_STREAM:
        return read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), options=read_options(arguments))
    return read_file(Path(file), read_options(arguments))


def _with_options(spec: ClusteringSpec, arguments: Namespace) -> ClusteringSpec:
    original = spec.dataset
    dataset = with_chosen_roles(original, arguments.columns, arguments.class_column)
    if [column.name for column in dataset.features] != [column.name for column in spec.dataset.features]:
        spec = spec.with_features_of(dataset)
        if spec.start is not None and spec.start.centroids is not None:
            spec = replace(spec, start=None)
    spec = with_preparation(replace(spec, dataset=dataset), original, arguments)
    given = {
        name: value
        for name in SETTINGS
        if (value := getattr(arguments, name, None)) not in (None, CLASS_MEANS)
    }
    return replace(spec, dataset=dataset, settings=spec.settings.with_values(**given))


def note_unused_options(spec: ClusteringSpec, arguments: Namespace, notes: list[str]) -> None:
    for name, reason in unused_settings(spec.settings, spec.start is not None).items():
        if getattr(arguments, name) not in (None, CLASS_MEANS):
            notes.append(f"{option_for(name)} has no effect, because {reason}.")
