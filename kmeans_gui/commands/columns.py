"""Choosing columns by name or number."""

from collections.abc import Sequence
from dataclasses import replace

from core.data.dataset import Dataset, Role
from core.data.reading import with_role
from kmeans_gui.commands import values
from kmeans_gui.commands.arguments import UsageError
from kmeans_gui.commands.printing import some_of


def find_columns(dataset: Dataset, text: str) -> list[int]:
    """The indexes that a list of names, numbers and ranges stands for. A name wins over a number."""
    places = {column.name: at for at, column in enumerate(dataset.columns)}
    found: list[int] = []
    for word in [text] if text in places else values.names(text) or [""]:
        name, numbers = word if word in places else word.strip(), values.span(word)
        if name in places:
            found.append(places[name])
        elif numbers and numbers[0] >= 1 and numbers[-1] <= len(places):
            found += [number - 1 for number in numbers]
        else:
            raise UsageError(
                f"There is no column '{name}'; the {len(places)} columns are {some_of(list(places))}."
            )
    return list(dict.fromkeys(found))


def with_chosen_roles(dataset: Dataset, features: str | None, class_column: str | None) -> Dataset:
    chosen = [] if features is None else find_columns(dataset, features)
    if class_column is not None:
        at, *others = find_columns(dataset, class_column)
        if others:
            raise UsageError("--class takes a single column.")
        if at in chosen:
            raise UsageError(f"Column '{dataset.columns[at].name}' cannot be both a feature and the class.")
        dataset = with_role(dataset, at, Role.CLASS)
    if features is None:
        return dataset
    for at, column in enumerate(dataset.columns):
        if at in chosen or column.role is Role.FEATURE:
            dataset = with_role(dataset, at, Role.FEATURE if at in chosen else Role.IGNORED)
    return _in_order(dataset, chosen)


def _in_order(dataset: Dataset, chosen: Sequence[int]) -> Dataset:
    """Coordinates, given and printed, follow the order in which the user listed the features."""
    sources = dict(zip(sorted(chosen), chosen, strict=True))
    columns = dataset.columns
    return replace(dataset, columns=tuple(columns[sources.get(at, at)] for at in range(len(columns))))
