import json
import shlex

import numpy as np
import pandas as pd
import pytest
from PySide6.QtWidgets import QApplication

from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from kmeans_gui import cli
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.loaded_document import LoadedDocument


@pytest.fixture
def table(tmp_path, blobs):
    path = tmp_path / "my table.csv"
    pd.DataFrame({"id": [f"{at:04}" for at in range(90)], "a": blobs[:, 0], "b": blobs[:, 1]}).to_csv(
        path, index=False
    )
    return path


def export(user, command, path):
    user.answer(path)
    user.command(command)
    user.settle()


def test_exports_carry_the_result_and_names_even_when_an_earlier_step_is_shown(user, table, tmp_path):
    user.open(table)
    result = user.run()
    user.settle(sweep=True)
    user.bench.naming.name_cluster(int(result.labels[0]), "西部")
    user.keys("Home")
    for name in ("rows", "centroids", "sweep"):
        export(user, f"export-{name}", tmp_path / f"{name}.csv")
    rows = pd.read_csv(tmp_path / "rows.csv", dtype={"id": str})
    assert rows["id"][7] == "0007"
    assert rows["cluster"].tolist() == (result.labels + 1).tolist()
    assert rows["cluster name"][0] == "西部"
    assert rows["silhouette"].mean() == pytest.approx(user.bench.scoring.scores.silhouette.mean)
    np.testing.assert_allclose(pd.read_csv(tmp_path / "centroids.csv")[["a", "b"]], result.centroid_values)
    assert pd.read_csv(tmp_path / "sweep.csv")["k"].tolist() == list(range(1, 11))


def test_an_export_does_not_replace_its_input_unasked(user, table):
    user.open(table)
    user.run()
    original = table.read_bytes()
    unanswered = user.answer(table, "&No", lambda dialog: dialog.reject())
    user.command("export-rows")
    user.settle()
    assert not unanswered
    assert table.read_bytes() == original


def test_drawn_points_save_as_tsv_and_then_count_as_saved(user, tmp_path):
    user.click((2, 3))
    user.click((7, 6))
    export(user, "save-points", tmp_path / "drawing v1.2")
    np.testing.assert_array_equal(np.loadtxt(tmp_path / "drawing v1.2.tsv", skiprows=1), user.values)
    assert not user.bench.document.modified


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_copied_command_reproduces_the_result(user, table, capsys, by_hand):
    user.open(table)
    user.pick(user.workspace.setup.algorithm, "lloyd")
    user.pick(user.workspace.setup.start, "box")
    frame = user.run(k=5)
    if by_hand:
        user.drag(frame.centroid_values[0], (5, 5), (4, 4))
        frame = user.run()
    user.command("copy-command")
    assert cli.main([*shlex.split(QApplication.clipboard().text())[1:], "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["labels"] == (frame.labels + 1).tolist()
    assert result["sse"] == pytest.approx(frame.cost, rel=1e-12)


def test_a_file_that_loads_behind_a_dialog_waits_for_it(user, blobs, tmp_path):
    user.load(blobs[:40])
    user.run()
    seen = []

    def load_and_look(_):
        user.bench.storage.ready.emit(arrival)
        seen.append(len(user.values))

    arrival = LoadedDocument(State.of(ClusteringSpec.of(Dataset.from_points(blobs))))
    user.answer(load_and_look, tmp_path / "run.gif")
    user.command("export-animation")
    user.wait(lambda: len(user.values) == 90)
    assert seen == [40]
    assert (tmp_path / "run.gif").read_bytes().startswith(b"GIF")


@pytest.mark.parametrize(("command", "proposed"), [("export-rows", ".xlsx"), ("export-centroids", ".csv")])
def test_a_workbook_is_proposed_for_rows_whose_codes_csv_would_spoil(user, table, command, proposed):
    user.open(table)
    user.run()
    names = []
    user.answer(lambda dialog: (names.extend(dialog.selectedFiles()), dialog.reject()))
    user.command(command)
    assert names[0].endswith(proposed)
