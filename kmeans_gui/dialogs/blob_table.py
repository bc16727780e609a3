"""One row for each blob to generate, in the data's units."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from core.data.editing.generators import Blob
from core.errors import InputError
from kmeans_gui.dialogs.checked_form import number_text, typed_number
from kmeans_gui.ui import theme
from kmeans_gui.ui.table_copy import copyable
from kmeans_gui.ui.translation import tr

SIZES, SPREADS = (0,), (3, 4)  # columns


class BlobTable(QTableWidget):
    """Cells follow the dialog's other fields until they are typed in."""

    edited = Signal()

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__(0, len(Blob._fields))
        self._typed: dict[tuple[int, int], str] = {}
        self.setAccessibleName(tr("Blobs"))
        self.setToolTip(tr("Type in any cell. A spread is a standard deviation."))
        self.setFixedHeight(theme.px(128))
        self.setTabKeyNavigation(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().setDefaultSectionSize(theme.px(24))
        self.name_axes(names)
        copyable(self)
        self.itemChanged.connect(self._note)

    def name_axes(self, names: tuple[str, ...]) -> None:
        centres = (tr("Centre {axis}", axis=name) for name in names)
        spreads = (tr("Spread {axis}", axis=name) for name in names)
        self.setHorizontalHeaderLabels([tr("Points"), *centres, *spreads])

    def fill(self, defaults: tuple[Blob, ...]) -> None:
        self.blockSignals(True)
        self.setRowCount(len(defaults))
        for row, blob in enumerate(defaults):
            for column, value in enumerate(blob):
                if (item := self.item(row, column)) is None:
                    self.setItem(row, column, item := QTableWidgetItem())
                    item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                item.setText(self._typed.get((row, column), number_text(value)))
        self.blockSignals(False)

    def keep(self, blobs: tuple[Blob, ...], defaults: tuple[Blob, ...]) -> None:
        """Count as typed whatever of these differs from the defaults."""
        for row, pair in enumerate(zip(blobs, defaults, strict=False)):
            for column, (value, default) in enumerate(zip(*pair, strict=True)):
                if value != default:
                    self._typed[row, column] = number_text(value)

    def forget(self, columns: tuple[int, ...]) -> None:
        self._typed = {cell: text for cell, text in self._typed.items() if cell[1] not in columns}

    def blobs(self, most_points: int) -> tuple[Blob, ...]:
        blobs = []
        for row in range(self.rowCount()):
            size, x, y, *spreads = (typed_number(self._text(row, at)) for at in range(self.columnCount()))
            if size < 0 or size % 1 or min(spreads) < 0:
                raise InputError(
                    "bad_blob",
                    "Blob {number} needs a whole number of points, and spreads of 0 or more.",
                    number=row + 1,
                )
            blobs.append(Blob(int(size), x, y, *spreads))
        if not 0 < sum(blob.size for blob in blobs) <= most_points:
            raise InputError(
                "bad_blobs", "The blobs must hold 1 to {most:,} points in all.", most=most_points
            )
        return tuple(blobs)

    def _text(self, row: int, column: int) -> str:
        item = self.item(row, column)
        return item.text() if item else ""

    def _note(self, item: QTableWidgetItem) -> None:
        # One typed count fixes the others, or they would share out the new total.
        for row in range(self.rowCount()) if item.column() in SIZES else [item.row()]:
            self._typed[row, item.column()] = self._text(row, item.column())
        self.edited.emit()
