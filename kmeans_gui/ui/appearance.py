"""The theme, language and presentation size, which all windows share."""

from dataclasses import replace
from functools import cache
from importlib.resources import as_file, files

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from kmeans_gui.ui import preferences, theme

SYSTEM = "system"
LANGUAGES = {"en": "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}
PRESENTATION_SCALE = 1.5


def language_of(locale: QLocale) -> str:
    for name in locale.uiLanguages():
        wanted = QLocale(name)
        if wanted.language() == QLocale.Language.English:
            break
        if wanted.language() == QLocale.Language.Chinese:
            return "zh_TW" if wanted.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
    return "en"


def install_language(language: str) -> None:
    ours, qts = translators = _translators()
    for translator in translators:
        QApplication.removeTranslator(translator)
    if language != "en":
        with as_file(files("resources") / "translations" / f"{language}.qm") as path:
            ours.load(str(path))
        qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for translator in translators:
            QApplication.installTranslator(translator)


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    return QTranslator(QApplication.instance()), QTranslator(QApplication.instance())


class Appearance(QObject):
    changed = Signal()  # windows rebuild their views

    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self.presenting = False
        QApplication.setStyle("Fusion")
        QApplication.styleHints().colorSchemeChanged.connect(self.apply)
        self.apply()

    def choice(self, what: str) -> str:
        """`what` is theme or language."""
        return preferences.text(f"appearance/{what}", SYSTEM)

    def choose(self, what: str, choice: str) -> None:
        preferences.remember(f"appearance/{what}", choice)
        self.apply()

    def present(self, presenting: bool) -> None:
        self.presenting = presenting
        self.apply()

    def apply(self) -> None:
        choice = self.choice("theme")
        dark_system = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = theme.DARK if choice == "dark" or (choice == SYSTEM and dark_system) else theme.LIGHT
        chosen = self.choice("language")
        language = chosen if chosen in LANGUAGES else language_of(QLocale.system())
        install_language(language)
        theme.apply(replace(colours, scale=PRESENTATION_SCALE if self.presenting else 1.0))
        self.changed.emit()


@cache
def appearance() -> Appearance:
    return Appearance()
