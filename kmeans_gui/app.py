"""Starts the window."""

import gc
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QDateTime, QEvent, QLocale, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from kmeans_gui.dialogs import questions
from kmeans_gui.dialogs.error import ErrorDialog
from kmeans_gui.main_window import MainWindow
from kmeans_gui.model.files.recovery import abandoned_copies
from kmeans_gui.ui.appearance import appearance
from kmeans_gui.ui.translation import tr

COLLECT_INTERVAL = 1000


class Application(QApplication):
    def event(self, event: QEvent) -> bool:
        """macOS hands over a file in an event, not on the command line."""
        if isinstance(event, QFileOpenEvent) and event.file() and (window := _front_window()) is not None:
            window.bench.storage.open_path(Path(event.file()))
            return True
        return super().event(event)


def _front_window() -> MainWindow | None:
    windows = [QApplication.activeWindow(), *QApplication.topLevelWidgets()]
    return next((window for window in windows if isinstance(window, MainWindow) and window.isVisible()), None)


def switch_interval() -> float:
    """How long the window waits for each turn while a worker runs Python; the default is 5 ms."""
    # Windows waits in whole milliseconds, and a thread that waits for none spins.
    return 0.001 if sys.platform == "win32" else 0.0002


def start(path: Path | None) -> QApplication:
    application = create_application()
    sys.excepthook = show_error
    # Ctrl+C ends the program like a kill, so unsaved work is offered at the next start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    window.show()
    if path is not None:
        window.bench.storage.open_path(path)
    QTimer.singleShot(0, window, lambda: offer_recovery(window, window_is_free=path is None))
    return application


def create_application() -> QApplication:
    application = QApplication.instance() or Application(sys.argv[:1])
    assert isinstance(application, QApplication)
    application.setApplicationName("kmeans-gui")
    sys.setswitchinterval(switch_interval())
    # A collection that happens to run in a worker would destroy Qt objects on the wrong thread.
    gc.disable()
    gc.freeze()  # imported modules never become garbage, and going through them stalls the window
    collector = QTimer(application, interval=COLLECT_INTERVAL)
    collector.timeout.connect(_collect)
    collector.start()
    appearance()
    return application


def _collect() -> None:
    _, young, middle = gc.get_count()
    gc.collect(2 if middle >= 5 else 1 if young >= 3 else 0)


def show_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, trace)
    if not any(isinstance(widget, ErrorDialog) for widget in QApplication.topLevelWidgets()):
        ErrorDialog(error, _front_window()).show()


def offer_recovery(window: MainWindow, window_is_free: bool) -> None:
    for copy in abandoned_copies():
        when = QDateTime.fromSecsSinceEpoch(int(copy.path.stat().st_mtime))
        answer = questions.ask(
            window,
            tr("kmeans-gui ended with unsaved work. Recover it?"),
            tr("It was last changed on {when}.", when=QLocale().toString(when, "yyyy-MM-dd HH:mm")),
            tr("Recover"),
            tr("Discard"),
            tr("Ask next time"),
        )
        if answer:
            (window if window_is_free else window.open_another()).files.recover(copy)
            window_is_free = False
        elif answer is None:
            copy.release()
        else:
            copy.discard()
