"""Presenting from the keyboard, and the animated GIF."""

import threading

import numpy as np
from PIL import Image, ImageSequence

from core.clustering.settings import Algorithm, Settings
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from kmeans_gui.export import animation
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.timeline import whole_run


def test_a_class_can_be_given_with_a_clicker_and_a_few_keys(user, melons, steps, page):
    melons()
    before = user.workspace
    user.keys("F11")
    user.wait(lambda: user.workspace is not before)
    steps("PgDown", "PgDown", "PgDown", "PgUp")
    assert user.narration.startswith("Iteration 1: every point joined")
    assert user.workspace.transport.scrubber.width() > 100
    steps("End")
    assert user.narration.startswith("Converged in iteration 5")
    assert steps("J", "Backspace").k == 2
    steps("Shift+A", "End")
    assert user.notice == "Algorithm: Bisecting"
    assert len(page("steps").bisection.tree.entries) == 3


def test_the_gif_holds_each_step_and_ends_on_the_result(user, melons, export, monkeypatch):
    captions, describe = {}, animation.describe
    monkeypatch.setattr(animation, "describe", lambda *of: captions.setdefault(of[2], describe(*of)))
    melons()
    result = user.run()
    with Image.open(export("export-animation", "run.gif")) as gif:
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        last = np.asarray(gif.convert("RGB")).astype(int)
    steps = len(user.bench.playback.timeline)
    assert [time for time in times if time > animation.GLIDE_TIME] == [1500] * (steps - 1) + [4000]
    assert len(times) > steps
    assert captions[steps - 1] == user.narration
    for colour in user.canvas.picture.colours[: result.k]:
        assert (np.abs(last - colour.getRgb()[:3]).max(axis=2) < 16).sum() > 100


def test_a_long_run_is_thinned_but_keeps_its_opening_and_its_end():
    points = np.random.default_rng(0).random((1500, 2))
    spec = ClusteringSpec(
        Dataset.from_points(points), Settings(k=30, algorithm=Algorithm.SPLIT_MERGE, restarts=1)
    )
    steps = whole_run(spec, State.of(spec)).steps
    chosen = animation.chosen_steps(steps)
    assert len(chosen) <= animation.MAX_STEPS < len(steps)
    assert chosen == sorted(set(chosen))
    assert {0, 29, 30, 31, len(steps) - 1} <= set(chosen)


def test_the_gif_is_painted_in_a_worker_and_cancelling_keeps_the_old_file(user, blobs, tmp_path, monkeypatch):
    path, painting, resume = tmp_path / "run.gif", threading.Event(), threading.Event()
    path.write_bytes(b"old")

    def held_caption(*_):
        if threading.current_thread() is not threading.main_thread():
            painting.set()
            resume.wait(60)
        return ""

    monkeypatch.setattr(animation, "describe", held_caption)
    user.load(blobs)
    user.run()
    user.answer(path, "&Yes")
    user.command("export-animation")
    user.wait(lambda: painting.is_set() and user.workspace.status.cancel.isVisible())
    user.push(user.workspace.status.cancel)
    resume.set()
    user.bench.storage.after_writes(bool)
    user.settle()
    assert path.read_bytes() == b"old"
    assert "Saved" not in user.notice
