"""A printout as one HTML file that needs nothing else."""

from base64 import b64encode
from html import escape

from core.export.printout.blocks import (
    Block,
    Illustration,
    PageBreak,
    Paragraph,
    PrintedCell,
    PrintedTable,
    Printout,
    SectionHeading,
)
from core.progress import checkpoint

SHORT_TEXT = 16  # characters, which are kept on one line
STYLE = """
body { font: 15px/1.55 system-ui, sans-serif; color: #1d232b; background: #fff; max-width: 820px;
  margin: 40px auto; padding: 0 20px; overflow-wrap: break-word; print-color-adjust: exact; }
h1 { font-size: 26px; line-height: 1.25; margin: 0 0 4px; }
h2 { font-size: 19px; margin: 34px 0 10px; padding-bottom: 4px; border-bottom: 1px solid #d9dde3; }
h3 { font-size: 16px; margin: 22px 0 6px; }
h2, h3, .caption { break-after: avoid; }
p { margin: 8px 0; white-space: pre-line; }
pre { background: #f4f5f7; padding: 10px 12px; font-size: 13px; white-space: pre-wrap; }
.caption { font-weight: 600; font-size: 14px; margin: 20px 0 4px; }
.note, figcaption { color: #626c7a; font-size: 13px; margin: 4px 0 16px; }
.wide { overflow-x: auto; margin-bottom: 6px; }
table { border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums;
  border-top: 1.5px solid; border-bottom: 1.5px solid; }
th { border-bottom: 1px solid; vertical-align: bottom; }
th, td { padding: 3px 10px; text-align: left; }
td { vertical-align: top; border-bottom: 1px solid #eceef1; white-space: pre-line; }
.n { text-align: right; }
td.n, td.s { white-space: nowrap; }
tr, figure { break-inside: avoid; }
figure { margin: 18px 0; }
img { max-width: 100%; height: auto; }
hr { border: 0; border-top: 1px dashed #d9dde3; margin: 36px 0; }
@media print { body { margin: 0; }
  hr { break-after: page; border: 0; margin: 0; } .wide { overflow: visible; } }
"""


def html_page(printout: Printout) -> str:
    title = escape(printout.title)
    head = (
        f'<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n<title>{title}</title>'
    )
    body = "\n".join(
        (
            f"<h1>{title}</h1>" * printout.title_shown,
            _text("note", printout.subtitle),
            *map(_block, printout.blocks),
        )
    )
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(printout.language)}">\n'
        f"<head>\n{head}\n<style>{STYLE}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    )


def _block(block: Block) -> str:
    checkpoint()
    match block:
        case SectionHeading(text, level):
            return f"<h{level + 1}>{escape(text)}</h{level + 1}>"
        case Paragraph(text, lead, code=True):
            return f"{_text('caption', lead)}<pre>{escape(text)}</pre>"
        case Paragraph(text, lead):
            return f"<p><b>{escape(lead)}</b><br>{escape(text)}</p>" if lead else f"<p>{escape(text)}</p>"
        case PrintedTable(caption=caption, note=note):
            return f'{_text("caption", caption)}<div class="wide">{_table(block)}</div>{_text("note", note)}'
        case Illustration(image, width, height, caption):
            source = f"data:image/{'png' if block.is_png else 'svg+xml'};base64,{b64encode(image).decode()}"
            return (
                f'<figure><img width="{width}" height="{height}" alt="{escape(caption)}" src="{source}">'
                f"<figcaption>{escape(caption)}</figcaption></figure>"
            )
        case PageBreak():
            return "<hr>"


def _text(style: str, text: str) -> str:
    return f'<p class="{style}">{escape(text)}</p>' if text else ""


def _table(table: PrintedTable) -> str:
    sides = [' class="n"' * numeric for numeric in table.numeric_columns()]
    head = "".join(f"<th{side}>{escape(text)}</th>" for text, side in zip(table.headings, sides, strict=True))
    rows = (f"<tr>{''.join(map(_cell, table.cells(row), sides, strict=True))}</tr>\n" for row in table.rows)
    return f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody></table>"


def _cell(cell: PrintedCell, side: str) -> str:
    text = f"<b>{escape(cell.text)}</b>" if cell.bold or cell.marked else escape(cell.text)
    style = f' style="background:{escape(cell.background)}"' if cell.background else ""
    if not side and len(cell.text) <= SHORT_TEXT and "\n" not in cell.text:
        side = ' class="s"'
    return f"<td{side}{style}>{text}</td>"
