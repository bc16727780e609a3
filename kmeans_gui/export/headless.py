"""Qt for the command line, which draws without a display."""

import os
import sys

from PySide6.QtWidgets import QApplication

from kmeans_gui.ui.appearance import install_language


def ensure_application() -> None:
    if QApplication.instance() is None:
        if sys.platform == "linux":  # elsewhere there is always a desktop, and only it knows the fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])


def use_language(language: str) -> None:
    ensure_application()
    install_language(language)
