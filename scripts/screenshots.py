"""Make the README's pictures from the real window: python -m scripts.screenshots"""

from pathlib import Path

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
        QTest.qWait(GLIDE_TIME)
        window.grab().save(str(FOLDER / "window.png"))
        export(window, "export-animation", FOLDER / "run.gif")
        wait(lambda: idle(window))


if __name__ == "__main__":
    main()
