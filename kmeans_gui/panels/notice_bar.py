"""Notices, shown over the window's bottom line, where they neither move nor hide the picture."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from kmeans_gui.model.notices import Notice
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import icon_button, label, link, menu_text, row

SHOWN_FOR, SHOWN_WITH_ACTION = 6_000, 15_000  # milliseconds; an error stays
LONGEST = 600  # characters; a message may quote a huge cell


class NoticeBar(QFrame):
    def __init__(self, bench: Workbench, over: QWidget, gap: QWidget) -> None:
        """It keeps to the width of `gap`, a part of the bottom line, if that is wide enough."""
        super().__init__(over)
        self._over, self._gap = over, gap
        self._notice = Notice("")
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.action = link("", self._act)
        close = icon_button("close", tr("Dismiss"))
        close.clicked.connect(self.hide)
        layout = row(self.text, self.action, close, margins=(10, 1, 2, 1))
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.action.hide()
        self.hide()
        over.installEventFilter(self)
        gap.installEventFilter(self)
        bench.notices.posted.connect(self.show_notice)
        bench.document.opened.connect(self.hide)
        bench.document.history.indexChanged.connect(self._moved_on)

    def show_notice(self, notice: Notice) -> None:
        self._notice = notice
        self.text.setText(notice.text if len(notice.text) <= LONGEST else notice.text[:LONGEST] + "…")
        self.action.setText(menu_text(notice.action_text))
        self.action.setVisible(notice.action is not None)
        self.setProperty("kind", "alert" if notice.error else "notice")
        self.style().polish(self)
        self._timer.stop()
        if not notice.error:
            self._timer.start(SHOWN_WITH_ACTION if notice.action else SHOWN_FOR)
        self._place()
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _moved_on(self) -> None:
        if self._notice.error:
            self.hide()

    def _place(self) -> None:
        left, width = self._gap.mapTo(self._over, QPoint()).x() - 6, self._gap.width() + 9
        if not self._gap.isVisible() or width < self._over.width() * 0.4:
            left, width = 3, self._over.width() - 6
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        # When presenting, the bottom line is the narration, and one line fits over the tabs instead.
        over_tabs = not self._gap.isVisible() and height < 2 * self.fontMetrics().height()
        self.setGeometry(left, 0 if over_tabs else self._over.height() - height - 1, width, height)

    def _act(self) -> None:
        self.hide()
        if self._notice.action is not None:
            self._notice.action()
