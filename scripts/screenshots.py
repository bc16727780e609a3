"""Make the README's pictures from the real window: python -m scripts.screenshots"""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from PySide6.QtTest import QTest

from benchmarks.driver import export, idle, open_window, run_to_result, wait
from core.clustering.settings import Init
from kmeans_gui.model.files.samples import samples

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
GLIDE_TIME = 700  # milliseconds for the centroids to come to rest


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with open_window() as (window, _):
        window.bench.open(samples()["nine-groups"].loaded())
        # A start that strands Lloyd in a local minimum, which split and merge then repairs.
        run_to_result(window, init=Init.ROWS, seed=5, restarts=1)
        export(window, "export-animation", FOLDER / "run.gif")
        wait(lambda: idle(window))
    with open_window() as (window, scratch):
        bench = window.bench
        bench.open(samples()["wine"].loaded())
        run_to_result(window)
        wait(lambda: idle(window))
        QTest.qWait(GLIDE_TIME)
        window.grab().save(str(FOLDER / "window.png"))
        export(window, "export-report", scratch / "report.pdf")
        wait(lambda: idle(window))
        save_first_pages(scratch / "report.pdf", FOLDER / "report.png")


def save_first_pages(report: Path, picture: Path, count: int = 3) -> None:
    """Side by side. Needs poppler's pdftoppm."""
    subprocess.run(
        ["pdftoppm", "-png", "-r", "64", "-l", str(count), report, report.with_suffix("")], check=True
    )
    pages = [
        ImageOps.expand(Image.open(page), 4, "#d9dde3") for page in sorted(report.parent.glob("report-*.png"))
    ]
    Image.fromarray(np.hstack(pages)).save(picture, optimize=True)


if __name__ == "__main__":
    main()
