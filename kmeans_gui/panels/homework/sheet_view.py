"""A printout's text and tables in the window's theme. Qt knows too little CSS for the HTML file."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QFrame, QTextBrowser

from core.export.printout.blocks import Block, Paragraph, PrintedCell, PrintedTable
from kmeans_gui.ui import theme
from kmeans_gui.ui.widgets import named


class SheetView(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        named(self, name).setFrameShape(QFrame.Shape.NoFrame)
        self._html = ""
        self.document().setDocumentMargin(theme.px(10))
        self.document().setDefaultStyleSheet(
            f"""h3 {{ margin: 16px 0 4px 0; color: {theme.current.accent}; }}
            p {{ margin: 5px 0; white-space: pre-wrap; }}
            .muted {{ color: {theme.current.muted}; }}
            table {{ border-collapse: collapse; margin: 4px 0; }}
            th, td {{ padding: 2px 8px; border-bottom: 1px solid {theme.current.line}; }}"""
        )

    def show_hint(self, hint: str) -> None:
        self.show_text("", hint)

    def show_text(self, html: str, hint: str = "") -> None:
        html = _muted(hint) + html
        if html != self._html:
            self._html, scrolled = html, self.verticalScrollBar().value()
            self.setHtml(html)
            self.verticalScrollBar().setValue(scrolled)


def rich_text(blocks: Iterable[Block]) -> str:
    """Figures are left out, as the canvas is at hand."""
    parts = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines = [f"<b>{escape(block.lead)}</b>"] * bool(block.lead) + escape(block.text).splitlines()
            parts.append(f"<p>{'<br>'.join(lines)}</p>")
        elif isinstance(block, PrintedTable):
            parts += [
                rich_text([Paragraph("", block.caption)]) * bool(block.caption),
                _table(block),
                _muted(block.note),
            ]
    return "".join(parts)


def _muted(text: str) -> str:
    return f"<p class='muted'>{escape(text)}</p>" if text else ""


def _table(table: PrintedTable) -> str:
    sides = ["align='right' nowrap" if numeric else "align='left'" for numeric in table.numeric_columns()]
    head = "".join(
        f"<th {side}>{escape(text)}</th>" for text, side in zip(table.headings, sides, strict=True)
    )
    rows = (f"<tr>{''.join(map(_cell, table.cells(row), sides, strict=True))}</tr>" for row in table.rows)
    return f"<table><tr>{head}</tr>{''.join(rows)}</table>"


def _cell(cell: PrintedCell, side: str) -> str:
    if cell.marked:
        return f"<td {side} bgcolor='{theme.current.tint}'><b>{escape(cell.text)}</b></td>"
    return f"<td {side}>{escape(cell.text)}</td>"
