"""The preview's reading options, each saying what was detected."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from core.data.reading import ReadOptions
from core.data.reading.missing_codes import parsed_codes, spelled_codes
from kmeans_gui.model.document.source import Source
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import choice, label, named

# A field of ReadOptions: its label, and the name of each value.
CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "encoding": (
        tr_noop("Encoding"),
        {
            "utf_8": tr_noop("UTF-8"),
            "utf_16": tr_noop("UTF-16"),
            "utf_16_le": tr_noop("UTF-16 LE"),
            "utf_16_be": tr_noop("UTF-16 BE"),
            "gb18030": tr_noop("Simplified Chinese (GBK)"),
            "cp950": tr_noop("Traditional Chinese (Big5)"),
            "cp932": tr_noop("Japanese (Shift JIS)"),
            "cp949": tr_noop("Korean (EUC-KR)"),
            "cp1252": tr_noop("Western (1252)"),
            "cp1250": tr_noop("Central European (1250)"),
            "cp1251": tr_noop("Cyrillic (1251)"),
            "koi8_r": tr_noop("Cyrillic (KOI8-R)"),
            "cp866": tr_noop("Cyrillic (DOS 866)"),
            "cp1253": tr_noop("Greek (1253)"),
            "cp1254": tr_noop("Turkish (1254)"),
            "cp1255": tr_noop("Hebrew (1255)"),
            "cp1256": tr_noop("Arabic (1256)"),
            "cp874": tr_noop("Thai (874)"),
        },
    ),
    "delimiter": (
        tr_noop("Delimiter"),
        {
            ",": tr_noop("Comma"),
            "\t": tr_noop("Tab"),
            ";": tr_noop("Semicolon"),
            " ": tr_noop("Spaces"),
            "|": tr_noop("Vertical bar"),
            "，": tr_noop("Full-width comma"),
        },
    ),
    "decimal": (tr_noop("Decimal mark"), {".": tr_noop("Point (1.5)"), ",": tr_noop("Comma (1,5)")}),
    "transpose": (
        tr_noop("Points are in"),
        {False: tr_noop("The file's rows"), True: tr_noop("The file's columns")},
    ),
    "header": (tr_noop("First line"), {True: tr_noop("Column names"), False: tr_noop("Data")}),
}
DETECTED_CODES, NO_CODES = range(2)  # the items of their box


class OptionsForm(QFormLayout):
    changed = Signal(object)  # ReadOptions
    refused = Signal(str)

    def __init__(self, options: ReadOptions) -> None:
        super().__init__(verticalSpacing=8, horizontalSpacing=10)
        self._options = options
        self._heading = label(tr("Reading"), "heading")
        self.addRow(self._heading)
        self.sheet = self.add_choice(tr("Sheet"), {})
        self.sheet.activated.connect(self._sheet_chosen)
        self.choices = {
            option: self.add_choice(tr(name), {None: "", **values})
            for option, (name, values) in CHOICES.items()
        }
        self.skip = named(QSpinBox(minimum=-1, maximum=1_000_000), tr("Lines to skip"))
        self.skip.setKeyboardTracking(False)
        self.skip.setToolTip(tr("Titles and blank lines above the table"))
        self.addRow(tr("Lines to skip"), self.skip)
        self.totals = self.add_choice(
            tr("Totals"), {None: tr_noop("Leave them out"), True: tr_noop("Keep them")}
        )
        self.missing = self.add_choice(
            tr("Codes for gaps"), {DETECTED_CODES: "", NO_CODES: tr_noop("No codes")}
        )
        self.missing.setEditable(True)
        self.missing.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.missing.setToolTip(tr("Numbers that stand for a gap, such as 9999, -99"))
        self._show_options()
        for box in (*self.choices.values(), self.totals, self.missing):
            box.activated.connect(self._chosen)
        self.skip.valueChanged.connect(self._chosen)
        if (typed := self.missing.lineEdit()) is not None:
            typed.editingFinished.connect(self._chosen)

    def add_choice(self, name: str, values: dict[Any, str]) -> QComboBox:
        box = choice(name, ((value, tr(text)) for value, text in values.items()), characters=22)
        self.addRow(name, box)
        return box

    def list_sheets(self, sheets: tuple[str, ...], current: str | None) -> None:
        self.sheet.clear()
        self.sheet.addItems(sheets)
        self.sheet.setCurrentText(current or "")

    def show_source(self, source: Source | None) -> None:
        """Only the options that this kind of file has."""
        reading = source and source.reading
        if reading:
            self.list_sheets(reading.sheets, reading.options.sheet)
        self._show_detected(reading.options if reading else None)
        fields: dict[str, QWidget] = {**self.choices, "sheet": self.sheet, "skip": self.skip}
        fields |= {"keep_totals": self.totals, "missing": self.missing}
        if reading:
            offered = set(reading.adjustable)
        elif source is None:
            offered = set()
        else:
            offered = set(fields) - ({"encoding", "delimiter"} if self.sheet.count() else {"sheet"})
            offered -= set() if source.path else {"encoding"}
        if not (
            self._options.keep_totals or (reading and any(n.code == "totals-row" for n in reading.notes))
        ):
            offered.discard("keep_totals")
        self.setRowVisible(self._heading, bool(offered))
        for option, field in fields.items():
            self.setRowVisible(field, option in offered)

    def _show_detected(self, found: ReadOptions | None) -> None:
        def automatic(option: str, detected: object) -> str:
            is_known = found is not None and detected is not None and getattr(self._options, option) is None
            return tr("Auto: {detected}", detected=detected) if is_known else tr("Auto")

        values = replace(found, transpose=bool(found.transpose)) if found else ReadOptions()
        for option, box in self.choices.items():
            name = CHOICES[option][1].get(getattr(values, option))
            box.setItemText(0, automatic(option, name and tr(name)))
        self.skip.setSpecialValueText(automatic("skip", values.skip))
        self.missing.setItemText(
            DETECTED_CODES, automatic("missing", spelled_codes(values.missing or (), ", ") or tr("No codes"))
        )
        self._show_codes()

    def _show_options(self) -> None:
        for option, box in (*self.choices.items(), ("keep_totals", self.totals)):
            value = getattr(self._options, option)
            box.setCurrentIndex(0 if value is None else box.findData(value))
        with QSignalBlocker(self.skip):
            self.skip.setValue(-1 if self._options.skip is None else self._options.skip)
        self._show_codes()

    def _show_codes(self) -> None:
        codes = self._options.missing
        self.missing.setCurrentIndex(DETECTED_CODES if codes is None else NO_CODES)
        self.missing.setEditText(
            spelled_codes(codes, ", ") if codes else self.missing.itemText(self.missing.currentIndex())
        )

    def _sheet_chosen(self) -> None:
        """What was set for one sheet says nothing about the next."""
        self._options = ReadOptions(sheet=self.sheet.currentText())
        self._show_options()
        self.changed.emit(self._options)

    def _chosen(self) -> None:
        typed = self.missing.currentText().strip()
        item = self.missing.findText(typed) if typed else NO_CODES
        codes = None if item == DETECTED_CODES else () if item == NO_CODES else parsed_codes(typed)
        if item < 0 and codes is None:
            self._show_codes()
            self.refused.emit(tr("Give numbers with commas between them, such as 9999, -99."))
            return
        options = replace(
            self._options,
            skip=None if self.skip.value() < 0 else self.skip.value(),
            missing=codes,
            keep_totals=self.totals.currentData(),
            **{option: box.currentData() for option, box in self.choices.items()},
        )
        if options != self._options:
            self._options = options
            self.changed.emit(options)
