"""From FILE and the options to a spec."""

import sys
from argparse import Namespace
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from core.clustering.checks import check_settings
from core.clustering.settings import Algorithm, Init, MergeRule, Settings, SplitRule
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.scaling import Scale
from core.data.reading import Reading, ReadOptions, read_bytes, read_file
from core.limits import MAX_BYTES
from core.project import SUFFIX, Project, load_project
from kmeans_gui.commands.arguments import CLASS_MEANS, STANDARD_STREAM, UsageError
from kmeans_gui.commands.columns import with_chosen_roles
from kmeans_gui.commands.printing import counted, some_of

CHOICES = {"algorithm": Algorithm, "init": Init, "split_rule": SplitRule, "merge_rule": MergeRule}
SCALE_WORDS = {Scale.NONE: "not scaled", Scale.ZSCORE: "z-scored", Scale.RANGE: "scaled to the range 0 to 1"}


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
        return len(self.spec.dataset) - len(self.matrix)

    def summary(self) -> str:
        parts = [f"{counted(len(self.spec.dataset), 'row')}, {counted(len(self.matrix.features), 'feature')}"]
        if self.left_out and self.matrix.features:
            parts.append(f"{counted(self.left_out, 'row')} with gaps left out")
        if self.spec.preparation.fill_gaps:
            parts.append("gaps filled with medians")
        return "; ".join([*parts, SCALE_WORDS[self.matrix.scale]])


def is_project(file: str) -> bool:
    return Path(file).suffix.lower() == SUFFIX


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
        rows = np.setdiff1d(np.arange(len(spec.dataset)), request.matrix.rows, assume_unique=True) + 1
        notes.append(f"Left out for gaps: {'rows' if len(rows) > 1 else 'row'} {some_of(rows.tolist())}.")
    return request


def read_options(arguments: Namespace) -> ReadOptions:
    return ReadOptions(**{field.name: getattr(arguments, field.name) for field in fields(ReadOptions)})


def read_table(file: str, arguments: Namespace) -> Reading:
    if file == STANDARD_STREAM:
        return read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), options=read_options(arguments))
    return read_file(Path(file), read_options(arguments))


def _with_options(spec: ClusteringSpec, arguments: Namespace) -> ClusteringSpec:
    dataset = with_chosen_roles(spec.dataset, arguments.columns, arguments.class_column)
    if [column.name for column in dataset.features] != [column.name for column in spec.dataset.features]:
        spec = spec.with_features_of(dataset)
        if spec.start is not None and spec.start.centroids is not None:
            spec = replace(spec, start=None)
    given = {"scale": arguments.scale and Scale(arguments.scale), "fill_gaps": arguments.fill_gaps}
    spec = spec.prepared(**{name: value for name, value in given.items() if value is not None})
    return replace(spec, dataset=dataset, settings=_settings(spec.settings, arguments))


def _settings(settings: Settings, arguments: Namespace) -> Settings:
    given: dict[str, Any] = {}
    for field in fields(Settings):
        value = getattr(arguments, field.name, None)
        if value is not None and value != CLASS_MEANS:
            given[field.name] = CHOICES[field.name](value) if field.name in CHOICES else value
    settings = replace(settings, **given)
    check_settings(settings)
    return settings


def idle_settings(spec: ClusteringSpec) -> dict[str, str]:
    """The settings that this spec's run never looks at, each with the reason."""
    idle = {}
    if spec.algorithm is not Algorithm.BISECTING:
        idle["final_pass"] = "only bisecting has one"
    if spec.algorithm is not Algorithm.SPLIT_MERGE:
        idle["merge_rule"] = "only split-merge merges"
    if spec.algorithm is Algorithm.LLOYD:
        idle["split_rule"] = "lloyd does not split"
    if spec.start is not None:
        idle["restarts"] = "the start is given"
    return idle


def note_idle_options(spec: ClusteringSpec, arguments: Namespace, notes: list[str]) -> None:
    for name, reason in idle_settings(spec).items():
        if getattr(arguments, name) is not None:
            notes.append(f"{option_for(name)} has no effect, because {reason}.")


def option_for(field: str) -> str:
    return "--" + field.replace("_", "-")
