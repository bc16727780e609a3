"""Asks which clusters a command is for, when the selection does not say."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from kmeans_gui.dialogs.form import FormDialog
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.ui.widgets import choice


class WhichClusters(FormDialog):
    """One box per label, each starting on the cluster that `offered` has in its place."""

    def __init__(
        self, title: str, labels: Sequence[str], frame: Frame, offered: Sequence[int], parent: QWidget
    ) -> None:
        super().__init__(title, parent)
        titles = [f"{at + 1}  {name}" if name else frame.title(at) for at, name in enumerate(frame.names)]
        self.boxes = [
            choice(label, enumerate(titles), characters=min(max(map(len, titles)), 50)) for label in labels
        ]
        for label, box, cluster in zip(labels, self.boxes, offered, strict=False):
            box.setCurrentIndex(cluster)
            box.currentIndexChanged.connect(self._allow_only_different)
            self.add(label, box)

    @property
    def clusters(self) -> tuple[int, ...]:
        return tuple(box.currentIndex() for box in self.boxes)

    def _allow_only_different(self) -> None:
        ok = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        ok.setEnabled(len(set(self.clusters)) == len(self.boxes))
