"""A lesson's formula, with _ and ^ as in TeX."""

import re
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from kmeans_gui.ui import theme

SCRIPT = r"(?:\{([^{}]*)\}|(\w))"
SUM = re.compile(rf"Σ(?:_{SCRIPT})?(?:\^{SCRIPT})?")


def formula_label(formula: str) -> QLabel:
    """A sum's limits stand below and above it, so each part has a column of its own."""
    parts, cells = SUM.split(formula), []
    for at in range(0, len(parts), 5):
        cells.append(_inline(parts[at].strip()))
        if limits := parts[at + 1 : at + 5]:
            below, above = (_inline(one or other or " ") for one, other in (limits[:2], limits[2:]))
            cells.append(f"<small>{above}</small><br><big><big>∑</big></big><br><small>{below}</small>")
    columns = "".join(f"<td align=center valign=middle>{cell}</td>" for cell in cells if cell)
    widget = QLabel(f"<table align=center cellspacing=4><tr>{columns}</tr></table>")
    widget.setTextFormat(Qt.TextFormat.RichText)
    widget.setWordWrap(True)
    widget.setFont(theme.font(1.1))
    widget.setAccessibleName(formula)
    return widget


def _inline(text: str) -> str:
    """Everything but the scripts stays text."""
    pieces = re.split(rf"([_^]){SCRIPT}", text)
    html = escape(pieces[0])
    for mark, long, short, after in zip(*(pieces[at::4] for at in range(1, 5)), strict=True):
        tag = "sub" if mark == "_" else "sup"
        html += f"<{tag}>{escape(long or short or '')}</{tag}>{escape(after)}"
    return html if html.strip() else html.replace(" ", "&nbsp;")
