import json
import shlex

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from core.export import write_table
from kmeans_gui import cli


@pytest.fixture
def cloud(user, tmp_path):
    """One cloud has many local minima, so a run from another start ends elsewhere."""
    path = tmp_path / "cloud.tsv"
    np.savetxt(
        path, np.random.default_rng(0).random((60, 2)) * 10, delimiter="\t", header="x\ty", comments=""
    )
    user.open(path)
    user.pick(user.workspace.setup.algorithm, "lloyd")
    user.run(6)
    return path


def copied_labels(user, capsys):
    """None if the window refuses."""
    QApplication.clipboard().setText("")
    user.command("copy-command")
    user.settle()
    if not (command := QApplication.clipboard().text()):
        return None
    assert cli.main([*shlex.split(command)[1:], "--json"]) == 0
    return json.loads(capsys.readouterr().out)["labels"]


def delete_rows(user, count):
    user.bench.selection.select_rows(np.arange(count))
    user.command("delete")
    user.settle()


def test_a_result_that_followed_live_deletions_is_reproduced_once_they_are_saved(user, cloud, capsys):
    user.bench.runner.set_live(True)
    delete_rows(user, 9)
    assert copied_labels(user, capsys) is None
    assert "lacks your latest changes" in user.notice
    write_table(cloud, user.bench.document.dataset)
    assert copied_labels(user, capsys) == (user.bench.frame.labels + 1).tolist()
    user.command("run")
    assert copied_labels(user, capsys) == (user.run().labels + 1).tolist()


def test_points_saved_over_the_source_and_then_undone_are_refused(user, cloud, capsys):
    delete_rows(user, 9)
    write_table(cloud, user.bench.document.dataset)
    user.command("undo")
    user.run()
    assert copied_labels(user, capsys) is None
    assert "cloud.tsv" in user.notice


def test_a_project_must_hold_the_result_that_is_shown(user, cloud, capsys, tmp_path):
    user.bench.runner.set_live(True)
    delete_rows(user, 9)
    user.answer(tmp_path / "work.kmeans")
    user.command("save")
    user.settle()
    saved = (user.bench.frame.labels + 1).tolist()
    assert copied_labels(user, capsys) == saved
    user.command("run")
    assert (user.run().labels + 1).tolist() != saved
    assert copied_labels(user, capsys) is None
    assert "Save the project" in user.notice
