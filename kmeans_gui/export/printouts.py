"""Saving a printout in the format that its file name asks for."""

from pathlib import Path

from core.data.atomic import atomic_write
from core.export.printout.blocks import Printout
from core.export.printout.html import html_page
from core.export.printout.sheets import write_sheets
lazy from kmeans_gui.export.headless import ensure_application
lazy from kmeans_gui.export.pdf import pdf_bytes


def write_printout(path: Path, printout: Printout) -> None:
    """As PDF, as a workbook, or else as HTML."""
    with atomic_write(path) as file:
        match path.suffix.lower():
            case ".pdf":
                ensure_application()
                file.write(pdf_bytes(printout))
            case ".xlsx":
                write_sheets(file, printout)
            case _:
                file.write(html_page(printout).encode(errors="replace"))
