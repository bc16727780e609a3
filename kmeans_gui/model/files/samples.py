"""The tables that come with the program, and who made them."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files

import numpy as np

from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from core.data.bitmap import CHANNELS
from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.reading import read_bytes, read_text, with_role
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.ui.translation import tr

FOLDER = files("resources") / "samples"


@dataclass(frozen=True)
class Sample:
    name: str
    title: str
    about: str
    k: int
    classes: str = ""  # the class column; all others are features
    credit: str = ""  # empty for synthetic data
    licence: str = ""
    link: str = ""
    picture: bool = False  # NAME.png instead of NAME.tsv

    @property
    def table(self) -> str:
        """Empty for a picture."""
        return "" if self.picture else (FOLDER / f"{self.name}.tsv").read_text("utf-8")

    @cached_property
    def _as_read(self) -> Dataset:
        return (
            read_bytes((FOLDER / f"{self.name}.png").read_bytes()) if self.picture else read_text(self.table)
        ).dataset

    @property
    def rows(self) -> int:
        return len(self._as_read) if self.picture else self.table.count("\n") - 1

    @property
    def headings(self) -> list[str]:
        """In English."""
        return list(CHANNELS) if self.picture else self.table.partition("\n")[0].split("\t")

    @property
    def shown_title(self) -> str:
        return tr(self.title) if self.credit else tr("{title} (synthetic)", title=tr(self.title))

    @property
    def origin(self) -> str:
        if not self.credit:
            return tr("Synthetic data, made for kmeans-gui.")
        return tr("Data: {credit}. Licence: {licence}.", credit=tr(self.credit), licence=tr(self.licence))

    def dataset(self, features: tuple[str, ...] = ()) -> Dataset:
        """With translated names of columns and classes. `features` are English names; the default is all."""
        dataset = self._as_read
        for at, column in enumerate(dataset.columns):
            role = Role.FEATURE if not features or column.name in features else Role.IGNORED
            dataset = with_role(dataset, at, Role.CLASS if column.name == self.classes else role)
        return replace(dataset, columns=tuple(map(_translated, dataset.columns)))

    def loaded(self) -> LoadedDocument:
        spec = replace(ClusteringSpec.of(self.dataset()), settings=Settings(k=self.k))
        return LoadedDocument(State.of(spec), self.shown_title)

    def texts(self) -> Iterator[str]:
        headings, rows = self.headings, [line.split("\t") for line in self.table.splitlines()[1:]]
        classes = dict.fromkeys(row[headings.index(self.classes)] for row in rows if self.classes)
        yield from filter(None, (self.title, self.about, self.credit, self.licence))
        yield from filter(_is_word, (*headings, *classes))


def _is_word(name: str) -> bool:
    """Not x, y or a class letter."""
    return len(name) > 1


def _translated(column: Column) -> Column:
    def shown(name: str) -> str:
        return tr(name) if _is_word(name) else name

    if column.role is Role.CLASS and column.cells is not None:
        column = replace(column, cells=np.array([shown(cell) for cell in column.cells], dtype=TEXT))
    return replace(column, name=shown(column.name))


@cache
def samples() -> dict[str, Sample]:
    listed = tomllib.loads((FOLDER / "samples.toml").read_text("utf-8"))
    return {name: Sample(name, **entry) for name, entry in listed.items()}
