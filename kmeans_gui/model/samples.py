"""The tables that come with the program, and who made them."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from core.clustering.settings import Settings
from core.data.dataset import Dataset, Role
from core.data.reading import read_text, with_role
from core.data.study import Study
from kmeans_gui.i18n import tr
from kmeans_gui.model.opening import Opening
from kmeans_gui.model.state import State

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

    @property
    def table(self) -> str:
        return (FOLDER / f"{self.name}.tsv").read_text("utf-8")

    @property
    def shown_title(self) -> str:
        return tr(self.title) if self.credit else tr("{title} (synthetic)", title=tr(self.title))

    @property
    def origin(self) -> str:
        if not self.credit:
            return tr("Synthetic data, made for kmeans-gui and under its terms.")
        return tr("Data: {credit}. Licence: {licence}.", credit=tr(self.credit), licence=tr(self.licence))

    def dataset(self, features: tuple[str, ...] = ()) -> Dataset:
        """With translated column names. `features` are English names; the default is all."""
        dataset = read_text(self.table).dataset
        for at, column in enumerate(dataset.columns):
            role = Role.FEATURE if not features or column.name in features else Role.IGNORED
            dataset = with_role(dataset, at, Role.CLASS if column.name == self.classes else role)
        return replace(dataset, columns=tuple(replace(c, name=tr(c.name)) for c in dataset.columns))

    def opening(self) -> Opening:
        study = replace(Study.of(self.dataset()), settings=Settings(k=self.k))
        return Opening(State.of(study), self.shown_title)

    def texts(self) -> Iterator[str]:
        headings = self.table.partition("\n")[0].split("\t")
        yield from filter(None, (self.title, self.about, self.credit, self.licence))
        yield from (heading for heading in headings if heading not in ("x", "y"))


@cache
def samples() -> dict[str, Sample]:
    listed = tomllib.loads((FOLDER / "samples.toml").read_text("utf-8"))
    return {name: Sample(name, **entry) for name, entry in listed.items()}
