"""What can be done with the selection, in the strip above the canvas and in the Edit menu."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from kmeans_gui.canvas.tools.handles import pair, pixel_lengths
from kmeans_gui.dialogs.selection import ask_class, ask_motion
from kmeans_gui.i18n import later, tr
from kmeans_gui.model.editing import Editing, drawable
from kmeans_gui.widgets import link, row
lazy from kmeans_gui.canvas.view import Canvas

DUPLICATE_OFFSET, JITTER = 16, 4  # pixels

DUPLICATE_TEXTS = later("Duplicate"), later("Add a copy of the selected points beside them")
JITTER_TEXTS = later("Jitter"), later("Shake each selected point a little")
CLASS_TEXTS = later("Set class…"), later("Give the selected points a class")
DELETE_TEXTS = later("Delete"), later("Remove the selected rows")


def duplicate(canvas: Canvas) -> None:
    across, up = pixel_lengths(canvas.port, DUPLICATE_OFFSET)
    canvas.bench.part(Editing).duplicate((across, -up))


def jitter(canvas: Canvas) -> None:
    canvas.bench.part(Editing).jitter(pixel_lengths(canvas.port, JITTER))


def transform(canvas: Canvas) -> None:
    ask_motion(canvas.bench, pair(np.abs(canvas.port.pixel_size)), canvas.window())


def set_class(canvas: Canvas) -> None:
    ask_class(canvas.bench, canvas.window())


def delete(canvas: Canvas) -> None:
    canvas.bench.part(Editing).delete()


class SelectionOptions(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._bench = canvas.bench
        self.links = {
            act: link(tr(text), partial(act, canvas), tr(tip))
            for act, (text, tip) in (
                (duplicate, DUPLICATE_TEXTS),
                (jitter, JITTER_TEXTS),
                (set_class, CLASS_TEXTS),
                (delete, DELETE_TEXTS),
            )
        }
        self.setLayout(row(*self.links.values(), spacing=2))
        self._bench.selection.changed.connect(self._refresh)
        canvas.plane_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for act, button in self.links.items():
            button.setEnabled(len(self._bench.selection) > 0)
            button.setVisible(act in (set_class, delete) or drawable(self._bench))
