import os
import subprocess
import sys
from pathlib import Path

START_THEN_WORK = """
import os
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from kmeans_gui import cli

def work():
    (window,) = (widget for widget in QApplication.topLevelWidgets() if hasattr(widget, "bench"))
    bench = window.bench
    print("core.data.reading.reader" in sys.modules)
    bench.document.opened.connect(bench.runner.run_to_end)
    bench.scoring.changed.connect(lambda: bench.finished_timeline and done(window))
    bench.storage.open_path(Path(sys.argv[1]))

def done(window):
    print(window.bench.result().labels.tolist().count(0), flush=True)
    os._exit(0)

run = QApplication.exec
QApplication.exec = lambda _: QTimer.singleShot(0, work) or run()
cli.main([])
"""


def test_the_window_starts_without_the_rest_of_the_program_and_loads_it_when_needed(tmp_path):
    (path := tmp_path / "pairs.csv").write_text("a,b\n0,0\n0,1\n9,9\n9,8\n0,9\n1,9\n")
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", START_THEN_WORK, path],
        env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.stdout.split() == ["False", "2"], done.stderr
