import numpy as np
from PIL import Image

from core.data.editing.motion import outside

GRADIENT = np.stack([*np.mgrid[0:240:12, 0:240:8], np.full((20, 30), 60)], axis=-1).astype(np.uint8)


def shown_colours(user):
    page = user.workspace.page("picture")
    user.wait(lambda: page.current and page.comparison.repainted.frame is user.bench.frame)
    image = page.comparison.repainted.image
    return {image.pixelColor(x, y).getRgb()[:3] for x in range(image.width()) for y in range(image.height())}


def test_a_picture_is_repainted_at_each_step_and_exported(user, tmp_path):
    Image.fromarray(GRADIENT).save(tmp_path / "photo.png")
    user.open(tmp_path / "photo.png")
    assert user.workspace.panes.shows("picture") and user.workspace.panes.shows("canvas")
    assert not outside(user.canvas.plane.xy, user.canvas.port.box).any()
    user.run(k=4)
    user.wait(lambda: user.workspace.page("picture").comparison.repainted is not None)
    last = shown_colours(user)
    assert last == set(map(tuple, user.bench.frame.centroid_values.round().astype(int).tolist()))
    assert "24 → 2" in user.workspace.page("picture").saving.text()
    user.settle(sweep=True)
    user.wait(lambda: user.workspace.elbow.verdict.text().startswith("k is the number of colours"))
    assert not user.workspace.elbow.use.isVisible()
    user.answer(tmp_path / "fewer.png")
    user.command("export-picture")
    user.settle()
    with Image.open(tmp_path / "fewer.png") as written:
        assert {colour for _, colour in written.convert("RGB").getcolors()} == last
    user.command("first")
    assert len(shown_colours(user)) == 1


def test_pixels_are_drawn_in_their_own_colours(user, tmp_path):
    Image.fromarray(np.uint8([[[255, 0, 0], [0, 0, 255], [0, 200, 0]]])).save(tmp_path / "three.png")
    user.open(tmp_path / "three.png")
    user.wait(lambda: user.canvas.width() > 100)
    image = user.canvas.grab().toImage()
    drawn = [image.pixelColor(user.spot(place)).getRgb()[:3] for place in user.canvas.plane.xy]
    assert np.argmax(drawn, axis=1).tolist() == [0, 2, 1]


def test_a_table_has_no_picture_to_export(user):
    user.load(np.arange(12.0).reshape(6, 2))
    user.run(k=2)
    assert not user.workspace.commands["export-picture"].isEnabled()
