"""Puts a generated dataset in place of the drawing, or beside it."""

from dataclasses import replace

from PySide6.QtCore import QObject

from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from core.data.editing.edits import new_keys
from core.data.editing.generators import Recipe, generated_dataset
from core.data.editing.motion import Ranges
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.state import State
from kmeans_gui.model.editing.editing import Editing
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.model.view.display import Display
from kmeans_gui.ui.translation import tr


class Generating(QObject):
    def __init__(self, document: Document, display: Display, editing: Editing, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._display, self._editing = document, display, editing
        self.recipe = Recipe()  # the last one used

    @property
    def on_drawing(self) -> bool:
        """Whether the points can be replaced in place. A table from a file gives way to a new drawing."""
        state = self._document.state
        return state.spec.dataset.drawn and state.drawable

    def replacement(self, recipe: Recipe) -> Dataset:
        if not self.on_drawing:
            return generated_dataset(recipe)
        view = self._display.view
        return generated_dataset(recipe, self._document.state.matrix.features, view.fixed_box, grid=view.grid)

    def addition(self, recipe: Recipe, in_sight: Ranges) -> Dataset:
        """Its classes are new ones, or the ground truth would join groups that have nothing in common."""
        state, view = self._document.state, self._display.view
        taken = state.classes[0] if state.classes else ()
        return generated_dataset(recipe, state.matrix.features, view.fixed_box, taken, view.grid, in_sight)

    def loaded(self, recipe: Recipe) -> LoadedDocument:
        return LoadedDocument(State.of(ClusteringSpec.of(self.replacement(recipe))), unsaved=True)

    def replace_points(self, recipe: Recipe) -> None:
        document, made = self._document, self.replacement(recipe)
        # New keys, so that no name or selection passes to an unrelated row.
        made = replace(made, keys=new_keys(document.dataset, len(made)))
        document.change(tr("Generate points"), lambda spec: replace(spec, dataset=made, start=None))
        self._display.set(box=None)

    def add_points(self, recipe: Recipe, in_sight: Ranges) -> None:
        made = self.addition(recipe, in_sight)
        self._editing.add(tr("Generate points"), lambda _: made)
