"""Tries a command before it is handed out. The file may have changed, or the run have gone its own way."""

import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from core.clustering.settings import Algorithm
from core.clustering.spec import ClusteringSpec, Start
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.reading import ReadOptions, read_file
from core.errors import InputError
from core.table_clustering import Clustering
from kmeans_gui.commands import reproduce
from kmeans_gui.commands.arguments import UsageError, parse
from kmeans_gui.commands.fit import fit_request
from kmeans_gui.commands.fitted import fitted


@dataclass(frozen=True, eq=False)
class ShownWork:
    spec: ClusteringSpec  # behind the run
    matrix: FeatureMatrix
    result: Clustering | None  # None until a run has finished
    path: Path | None  # of the table or the project; None if neither holds this work
    read_options: ReadOptions | None  # None for a project


def checked_command(work: ShownWork, name_only: bool = False) -> str:
    """Slow, as it reads the file and clusters it. An InputError says why no command gives this result."""
    if work.path is None or not work.path.is_file():
        raise InputError(
            "no-file-for-command", "A command needs this work in a file. Save the project first."
        )
    for command in _candidates(work, work.path):
        if _gives(command(work.path), work):
            return command(Path(work.path.name) if name_only else work.path)
    raise InputError(
        "not-reproduced",
        "A command on {name} would give another result than the one shown. "
        "Save the project, which keeps this one.",
        name=work.path.name,
    )


def _candidates(work: ShownWork, path: Path) -> Iterator[Callable[[Path], str]]:
    if work.read_options is None:
        yield reproduce.project_command
        return
    as_read = read_file(path, work.read_options).dataset
    command = partial(reproduce.command_for, read_options=work.read_options, as_read=as_read)
    yield partial(command, work.spec)
    if work.result is not None:  # a converged result is its own start
        lloyd = replace(work.spec.settings, algorithm=Algorithm.LLOYD)
        yield partial(
            command, replace(work.spec, settings=lloyd, start=Start(centroids=work.result.centroid_values))
        )


def _gives(command: str, work: ShownWork) -> bool:
    words = (
        [word.strip('"') for word in shlex.split(command, posix=False)]
        if reproduce.WINDOWS
        else shlex.split(command)
    )
    try:
        request = fit_request(parse(words[1:]), [])
    except UsageError:
        return False
    if not (
        np.array_equal(request.matrix.rows, work.matrix.rows)
        and np.array_equal(request.matrix.points, work.matrix.points)
    ):
        return False
    if work.result is None:
        return True
    again = fitted(request).clustering
    slack = 1e-9 * np.ptp(work.matrix.points, axis=0)
    return np.array_equal(again.labels, work.result.labels) and np.allclose(
        again.centroids, work.result.centroids, 1e-12, slack
    )
