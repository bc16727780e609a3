"""What can be done with the selection, in the strip above the canvas and in the Edit menu."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from kmeans_gui.canvas.tools.handles import pair, pixel_lengths
from kmeans_gui.dialogs.selection import ask_class, ask_motion
from kmeans_gui.model.document.editing import drawable
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import link, row
lazy from kmeans_gui.canvas.view import Canvas

DUPLICATE_OFFSET, JITTER = 16, 4  # pixels

DUPLICATE_TEXTS = tr_noop("Duplicate"), tr_noop("Add a copy of the selected points beside them")
JITTER_TEXTS = tr_noop("Jitter"), tr_noop("Shake each selected point a little")
CLASS_TEXTS = tr_noop("Set class…"), tr_noop("Give the selected points a class")
DELETE_TEXTS = tr_noop("Delete"), tr_noop("Remove the selected rows")


def duplicate(canvas: Canvas) -> None:
    across, up = pixel_lengths(canvas.port, DUPLICATE_OFFSET)
    canvas.bench.editing.duplicate((across, -up))


def jitter(canvas: Canvas) -> None:
    canvas.bench.editing.jitter(pixel_lengths(canvas.port, JITTER))


def transform(canvas: Canvas) -> None:
    ask_motion(canvas.bench, pair(np.abs(canvas.port.pixel_size)), canvas.window())


def set_class(canvas: Canvas) -> None:
    ask_class(canvas.bench, canvas.window())


def delete(canvas: Canvas) -> None:
    canvas.bench.editing.delete()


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
