"""Values that lie close together, or far from zero, can be told apart wherever they are shown."""

import numpy as np
import pytest

from kmeans_gui import cli


@pytest.fixture(params=[(48.85, 1e-4), (1e9, 1.0)])
def places(request, blobs):
    offset, unit = request.param
    return offset + blobs * unit, unit


def test_the_window_shows_enough_digits(user, places, monkeypatch):
    values, unit = places
    written = []
    monkeypatch.setattr("kmeans_gui.panels.explore.cards._write", lambda *given: written.append(given[3]))
    user.load(values)
    centres = user.run().centroid_values
    cells = user.workspace.page("centroids").cells
    user.wait(lambda: cells.rowCount() == 4)
    texts = [cells.cell(row, cells.columnCount() - 1).text for row in range(3)]
    assert [float(text.replace(",", "")) for text in texts] == pytest.approx(
        centres[:, 1], abs=unit / 10, rel=0
    )
    user.wait(lambda: set(texts) <= set(written))
    user.bench.selection.select_rows(np.array([40]))
    shown = user.workspace.status.pointed.text().partition("(")[2].partition(")")[0]
    assert list(map(float, shown.split(","))) == pytest.approx(values[40], abs=unit / 100, rel=0)


def test_the_command_line_shows_enough_digits(places, tmp_path, capsys):
    values, unit = places
    np.savetxt(path := tmp_path / "places.tsv", values, "%.8f", "\t", header="lon\tlat", comments="")
    for command, wanted in (
        (["fit", "-k", "3"], values.reshape(3, 30, 2).mean(axis=1)),
        (["inspect"], values.max(axis=0)),
    ):
        assert cli.main([*command, str(path)]) == 0
        printed = [
            float(word) for word in capsys.readouterr().out.split() if word.replace(".", "", 1).isdecimal()
        ]
        assert np.abs(np.ravel(wanted)[:, None] - printed).min(axis=1).max() < unit / 10
