"""The command line that gives the window's result again."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np

from core.clustering.algorithms.registry import SETTINGS, unused_settings
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset, Role
from core.data.reading import ReadOptions
from core.data.reading.missing_codes import spelled_codes
from core.errors import InputError
from core.table_clustering import check_matrix
from kmeans_gui.commands.arguments import ALL, CLASS_MEANS, NONE, PROGRAM, UsageError, option_for
from kmeans_gui.commands.columns import find_columns, with_chosen_roles
from kmeans_gui.commands.values import DECIMAL_NAMES, DELIMITER_NAMES, name_of

Option = tuple[str, str | None]  # a flag has no value

WINDOWS = os.name == "nt"
LONGEST_NAME_LIST = 120
BARE_ON_WINDOWS = re.compile(r"[\w+:.\\/=-]+")
# Command Prompt or PowerShell acts on these even between double quotes, and no escape suits both.
# A dollar sign only counts before a name, so that a share such as \\server\home$\ passes.
ACTIVE_ON_WINDOWS = re.compile(r'["“”„`\x00-\x1f]|\$[\w{(?^$:]|%.*%|!.*!|\\$')


def command_for(spec: ClusteringSpec, path: Path, read_options: ReadOptions, as_read: Dataset) -> str:
    """`as_read` is the table that `path` and `read_options` give. Unsaved edits are an InputError."""
    if not _same_numbers(spec, as_read):
        raise InputError(
            "unsaved-for-command",
            "A command would read {name}, which lacks your latest changes. Save them first.",
            name=path.name,
        )
    if not spec.dataset.features:
        check_matrix(spec, spec.matrix())
    return _command(path, [*_run_options(spec), *_table_options(spec, as_read), *_read_options(read_options)])


def project_command(path: Path) -> str:
    """A project holds its own settings."""
    return _command(path, [])


def _command(path: Path, options: list[Option]) -> str:
    words = [PROGRAM, "fit", f".{os.sep}{path}" if str(path).startswith("-") else str(path)]
    for option, value in options:
        if value is None:
            words.append(option)
        else:
            words += [f"{option}={value}"] if value.startswith("-") else [option, value]
    return command_line(words)


def command_line(words: list[str]) -> str:
    return " ".join(map(_quoted, words))


def _same_numbers(spec: ClusteringSpec, as_read: Dataset) -> bool:
    """Whether the file holds what the run uses. Columns go by position, as axes can be renamed."""
    if len(spec.dataset) != len(as_read):
        return False
    by_class = spec.start is not None and spec.start.class_means
    used_as_text = (Role.FEATURE, Role.CLASS) if by_class else (Role.FEATURE,)
    for at, column in enumerate(spec.dataset.columns):
        read = as_read.columns[at] if at < len(as_read.columns) else None
        if column.numbers is not None and column.role is Role.FEATURE:
            if read is None or read.numbers is None:
                return False
            if not np.array_equal(column.numbers, read.numbers, equal_nan=True):
                return False
        elif column.role in used_as_text and (read is None or column.text() != read.text()):
            return False
    return True


def _run_options(spec: ClusteringSpec) -> Iterator[Option]:
    start, usual = spec.start, Settings()
    if start is None:
        yield "-k", str(spec.settings.k)
    elif start.rows is not None:
        yield "--init-rows", ",".join(str(row + 1) for row in start.rows)
    elif start.centroids is not None:
        yield "--init-centroids", ";".join(",".join(map(_exact, row)) for row in start.centroids.tolist())
    else:
        yield "--init", CLASS_MEANS
    if spec.algorithm != usual.algorithm_for(start is not None):
        yield "--algorithm", spec.algorithm
    said = {"k", "algorithm", *unused_settings(spec.settings, start is not None)}
    for name, setting in SETTINGS.items():
        if name not in said and (value := spec.settings.value(name)) != setting.default:
            yield _option(name, value)


def _option(name: str, value: object) -> Option:
    if isinstance(value, bool):
        return option_for(name if value else f"no_{name}"), None
    return option_for(name), str(value)


def _table_options(spec: ClusteringSpec, as_read: Dataset) -> Iterator[Option]:
    class_column, features = None, None
    classes = [at for at in _with_role(spec.dataset, Role.CLASS) if at < len(as_read.columns)]
    if classes and classes != _with_role(as_read, Role.CLASS):
        class_column = _column_list(as_read, classes)
        yield "--class", class_column
    chosen = _with_role(spec.dataset, Role.FEATURE)
    if chosen != _with_role(with_chosen_roles(as_read, None, class_column), Role.FEATURE):
        features = _column_list(as_read, chosen)
        yield "--columns", features
    transforms, as_chosen = (
        spec.applied_preparation.transforms,
        with_chosen_roles(as_read, features, class_column),
    )
    unasked = ClusteringSpec(as_chosen, spec.settings)
    numeric = [at for at in chosen if spec.dataset.columns[at].numbers is not None]
    for kind in dict.fromkeys(transforms.values()):
        places = [at for at in numeric if transforms.get(spec.dataset.columns[at].name) == kind]
        yield f"--{kind}", ALL if places == numeric else _column_list(as_read, places)
        names = [as_read.columns[at].name for at in places]
        unasked = replace(unasked, preparation=unasked.preparation.transforming(names, kind))
    unasked = unasked.with_features_of(as_chosen)
    if len(excluded := np.flatnonzero(spec.preparation.excluded.mask(spec.dataset))):
        yield "--exclude-rows", _spans(excluded.tolist())
    if unasked.applied_preparation.scale is not spec.applied_preparation.scale:
        yield "--scale", spec.applied_preparation.scale
    if spec.preparation.fill_gaps:
        yield "--fill-gaps", None


def _read_options(options: ReadOptions) -> Iterator[Option]:
    marks = {"delimiter": DELIMITER_NAMES, "decimal": DECIMAL_NAMES}
    for name, value in vars(options).items():
        if name == "missing" and value is not None:
            yield option_for(name), spelled_codes(value) or "none"
        elif value is not None:
            yield _option(name, name_of(value, marks[name]) if name in marks else value)


def _with_role(dataset: Dataset, role: Role) -> list[int]:
    return [at for at, column in enumerate(dataset.columns) if column.role is role]


def _column_list(dataset: Dataset, chosen: list[int]) -> str:
    """Names where they are short and plain, else numbers."""
    names = ",".join(dataset.columns[at].name for at in chosen)
    plain = names.isprintable() and not ACTIVE_ON_WINDOWS.search(names) and names not in (ALL, NONE)
    if plain and len(names) <= LONGEST_NAME_LIST:
        with suppress(UsageError):
            if find_columns(dataset, names) == chosen:
                return names
    # Leading zeros set a number apart from a column that is named like one.
    numbered = (_spans(chosen, "0" * zeros) for zeros in count())
    return next(numbers for numbers in numbered if find_columns(dataset, numbers) == chosen)


def _spans(indexes: list[int], prefix: str = "") -> str:
    runs = np.split(np.add(indexes, 1), np.flatnonzero(np.diff(indexes) > 1) + 1)
    return ",".join(f"{prefix}{run[0]}" + f"..{run[-1]}" * (len(run) > 1) for run in runs)


def _exact(number: float) -> str:
    return repr(number).removesuffix(".0")


def _quoted(word: str) -> str:
    if not WINDOWS:
        return shlex.quote(word)
    if ACTIVE_ON_WINDOWS.search(word):
        raise InputError(
            "unquotable",
            "“{text}” holds a character that a Windows command cannot quote. Rename it.",
            text=word,
        )
    return word if BARE_ON_WINDOWS.fullmatch(word) else f'"{word}"'
