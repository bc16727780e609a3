"""The order in which a change reaches the model's parts and the views."""

import pytest

from core.data.editing.edits import delete_rows
from kmeans_gui.actions.board import ActionBoard
from kmeans_gui.model.updates import on_change


@pytest.fixture
def refreshes(monkeypatch):
    seen, refresh = [], ActionBoard.refresh

    def counted(self):
        seen.append(self)
        refresh(self)

    monkeypatch.setattr(ActionBoard, "refresh", counted)
    return seen


def test_views_hear_once_and_only_of_a_model_that_has_caught_up(refreshes, user, blobs):
    user.load(blobs)
    user.run()
    bench, heard = user.bench, []
    bench.selection.select_rows([0, 89])
    signals = bench.document.changed, bench.playback.frame_changed, bench.selection.changed
    for signal in signals:
        signal.connect(lambda: heard.append((len(user.values), bench.frame, bench.selection.rows.tolist())))
    on_change(user.window, lambda: heard.append("all"), *signals)
    refreshes.clear()
    bench.document.edit("Delete", lambda dataset: delete_rows(dataset, [0]))
    assert heard == [(89, None, [88])] * 3 + ["all"]
    assert len(refreshes) == 1
