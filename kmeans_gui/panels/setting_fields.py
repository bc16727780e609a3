"""The widget for each kind of setting. `entered` is given what the user enters, unchecked."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox

from core.clustering.settings import Setting
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import choose

type Entered = Callable[[Any], None]
type SettingField = ChoiceField | SwitchField | WholeField | NumberSettingField


class ChoiceField(QComboBox):
    def __init__(self, setting: Setting, entered: Entered) -> None:
        super().__init__(minimumContentsLength=8)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, title in (setting.choices or {}).items():
            self.addItem(tr(title), str(value))
        self.activated.connect(lambda: entered(self.currentData()))

    def show_value(self, value: Any) -> None:
        choose(self, str(value))


class SwitchField(QCheckBox):
    def __init__(self, setting: Setting, entered: Entered) -> None:
        super().__init__(tr(setting.label))
        self.clicked.connect(lambda on: entered(on))

    def show_value(self, value: Any) -> None:
        self.setChecked(value)


class WholeField(QSpinBox):
    def __init__(self, setting: Setting, entered: Entered) -> None:
        super().__init__(
            minimum=setting.least - bool(setting.unset), maximum=int(min(setting.most, 2**31 - 1))
        )
        self.setSpecialValueText(tr(setting.unset))
        self.valueChanged.connect(lambda value: entered(None if value < setting.least else value))

    def show_value(self, value: Any) -> None:
        self.setValue(self.minimum() if value is None else min(value, self.maximum()))


class NumberSettingField(QLineEdit):
    def __init__(self, setting: Setting, entered: Entered) -> None:
        super().__init__(placeholderText=tr(setting.unset))
        self.editingFinished.connect(lambda: entered(self._typed()) if self.isModified() else None)

    def _typed(self) -> float | str | None:
        self.setModified(False)
        with suppress(ValueError):
            return float(self.text().replace(",", "."))
        return self.text().strip() or None

    def show_value(self, value: Any) -> None:
        self.setText("" if value is None else f"{value:g}")


def field_for(setting: Setting, entered: Entered) -> SettingField:
    kinds: dict[type, type[SettingField]] = {
        str: ChoiceField,
        bool: SwitchField,
        int: WholeField,
        float: NumberSettingField,
    }
    return kinds[setting.kind](setting, entered)
