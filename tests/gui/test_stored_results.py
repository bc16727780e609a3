"""What a project keeps besides its data, and that its stored result wins over a replay."""

from dataclasses import replace

import numpy as np
import pytest

from core.project import load_project, save_project


@pytest.fixture
def saved(user, blobs, tmp_path):
    user.load(blobs)
    user.run(3)
    path = tmp_path / "work.kmeans"
    user.answer(path)
    user.command("save")
    user.settle()
    return path


@pytest.fixture
def from_another_release(saved):
    """Its result is one that these settings no longer give."""
    project = load_project(saved)
    labels = project.result.labels.copy()
    labels[0] = labels[-1]
    save_project(saved, replace(project, result=replace(project.result, labels=labels)))
    return saved, labels


@pytest.mark.parametrize("command", ["run", "step", "back", "first"])
def test_a_replay_that_ends_elsewhere_never_replaces_the_stored_result(user, from_another_release, command):
    path, labels = from_another_release
    user.open(path)
    user.command(command)
    user.settle()
    assert user.bench.frame.final
    np.testing.assert_array_equal(user.bench.frame.labels, labels)
    assert "saved result is kept" in user.notice
    user.push(user.workspace.notices.action)
    user.settle()
    assert user.bench.frame.labels[0] != labels[0]


def test_steps_that_end_elsewhere_are_not_exported(user, from_another_release, tmp_path):
    user.open(from_another_release[0])
    user.answer(tmp_path / "steps.csv")
    user.command("export-iterations")
    user.settle()
    assert "saved result is kept" in user.notice
    assert not (tmp_path / "steps.csv").exists()


def test_another_random_stream_is_replayed_from_the_stored_start(user, blobs, tmp_path):
    user.load(blobs)
    user.pick(user.workspace.setup.fields["algorithm"], "lloyd")
    before, path = user.run(7), tmp_path / "work.kmeans"
    user.bench.saving.save(path, bool)
    user.settle()
    project = load_project(path)
    spec = replace(project.spec, settings=replace(project.spec.settings, seed=99))
    save_project(path, replace(project, spec=spec))
    user.open(path)
    user.bench.playback.set_speed(99)
    for _ in range(2):
        user.command("run")
        user.settle()
        assert len(user.bench.playback.timeline) > 1
        np.testing.assert_array_equal(user.bench.frame.labels, before.labels)


def test_a_change_of_the_axis_ranges_alone_is_unsaved_work(user, saved):
    def fix_ranges(dialog):
        dialog.fixed.setChecked(True)
        dialog.accept()

    user.answer(fix_ranges)
    user.command("axes")
    assert user.window.isWindowModified()
    user.bench.recovery.update()
    user.command("save")
    user.settle()
    assert not user.window.isWindowModified()
    assert load_project(saved).view["fixed_box"] == list(user.bench.display.view.fixed_box)


def test_pinned_runs_are_saved_with_their_curves_even_if_the_data_has_changed(user, saved):
    def pins():
        return [
            (pin.letter, len(pin.state.matrix), pin.timeline.latest_labels.tolist(), pin.timeline.step_costs)
            for pin in user.bench.pins.pins
        ]

    user.bench.pins.pin_run()
    assert user.window.isWindowModified()
    user.bench.selection.select_rows([0])
    user.command("delete")
    for k in (2, 4):
        user.run(k)
        user.bench.pins.pin_run()
    before = pins()
    user.command("save")
    user.settle()
    user.command("new")
    user.open(saved)
    assert pins() == before
    assert [pin[:2] for pin in before] == [("A", 90), ("B", 89), ("C", 89)]
    assert not user.window.isWindowModified()
    user.workspace.page("compare").grab()
    user.bench.pins.return_to(user.bench.pins.pins[1])
    user.settle()
    assert user.bench.frame.labels.tolist() == before[1][2]
