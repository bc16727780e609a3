"""The settings of the drawing tools, which outlast a change of tool."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.data.class_letters import class_colour_indexes, classes_on_offer
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.updates import announce

MOST_CLASSES = 40  # in a list to choose from


@dataclass(frozen=True, eq=False)
class Dial:
    """A whole number that a tool lets the user set. The texts are marked with `tr_noop`."""

    title: str
    tip: str
    default: int
    low: int
    high: int
    pixels: bool = False


class Brush(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._values: dict[Dial, int] = {}
        self._random = np.random.default_rng()
        self.gaussian = True
        self.class_name = ""

    def __getitem__(self, dial: Dial) -> int:
        return self._values.get(dial, dial.default)

    def turn(self, dial: Dial, value: int) -> None:
        self._values[dial] = min(max(value, dial.low), dial.high)
        announce(self.changed)

    def resize(self, dial: Dial, larger: bool) -> None:
        step = max(self[dial] // (4 if larger else 5), 1)
        self.turn(dial, self[dial] + (step if larger else -step))

    def set_gaussian(self, gaussian: bool) -> None:
        self.gaussian = gaussian
        announce(self.changed)

    def choose_class(self, name: str) -> None:
        self.class_name = name
        announce(self.changed)

    def next_class(self) -> None:
        names = ["", *self.classes]
        self.choose_class(names[(names.index(self.class_name) + 1) % len(names)])

    def new_seed(self) -> int:
        return int(self._random.integers(2**32))

    @property
    def classes(self) -> dict[str, int]:
        """The classes to paint with, and the index of each one's colour."""
        known = self._document.state.classes
        present = list(known[0][:MOST_CLASSES]) if known else []
        if self.class_name and self.class_name not in present:
            present.append(self.class_name)
        names = classes_on_offer(present)
        return dict(zip(names, class_colour_indexes(names), strict=True))
