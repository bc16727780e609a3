import io
import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from core import limits
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Role
from core.data.reading import read_bytes, with_role
from core.data.reading.formats.pictures import SAMPLED_PIXELS
from core.errors import InputError
from core.export.repainting import Repainting, uncompressed_sizes
from core.project import Project, is_project, load_project, save_project
from core.table_clustering import Clustering, run_spec

# Two shades each of red and of blue, in a picture that is not symmetric.
PIXELS = np.uint8([[[250, 0, 0], [240, 0, 0], [0, 9, 100]], [[0, 9, 110], [0, 9, 100], [0, 9, 110]]])
TWO_COLOURS = np.where(PIXELS[..., :1] > 0, [245, 0, 0], [0, 9, 105])


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def repainting_of(dataset, k, **settings):
    spec = replace(ClusteringSpec.of(dataset), settings=Settings(k=k, **settings))
    matrix, labels = spec.matrix(), np.full(len(dataset), -1)
    for step in run_spec(spec, matrix):
        step.relabel(labels)
    return Repainting(Clustering(spec, matrix, step.centroids, labels, ("",) * k))


def repainted(data, k, **settings):
    return Image.open(io.BytesIO(repainting_of(read_bytes(data).dataset, k, **settings).png()))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_each_pixel_gets_its_clusters_mean_unscaled(mode):
    data = saved(Image.fromarray(PIXELS).convert(mode, palette=Image.Palette.ADAPTIVE))
    matrix = ClusteringSpec.of(read_bytes(data).dataset).matrix()
    assert (matrix.scale, matrix.values.tolist()) == ("none", PIXELS.reshape(-1, 3).tolist())
    result = repainted(data, 2)
    assert (result.mode, np.asarray(result.convert("RGB")).tolist()) == ("P", TWO_COLOURS.tolist())


def test_the_preview_shows_the_same_with_each_colours_share():
    pixels, shares = repainting_of(read_bytes(saved(Image.fromarray(PIXELS))).dataset, 2).preview()
    assert (pixels[..., :3].tolist(), sorted(shares)) == (TWO_COLOURS.tolist(), pytest.approx([1 / 3, 2 / 3]))


@pytest.mark.parametrize("distance", ["manhattan", "cosine"])
def test_other_distances_part_red_from_blue(distance):
    result = np.asarray(repainted(saved(Image.fromarray(PIXELS)), 2, distance=distance).convert("RGB"))
    assert np.abs(result - TWO_COLOURS).max() <= 5


def test_a_channel_that_is_set_aside_keeps_its_mean():
    dataset = with_role(read_bytes(saved(Image.fromarray(PIXELS))).dataset, 2, Role.IGNORED)
    assert repainting_of(dataset, 2).preview()[0][..., :3].tolist() == TWO_COLOURS.tolist()


@pytest.mark.parametrize("faint", [255, 90])
def test_transparent_pixels_are_no_rows_and_stay_transparent(faint):
    opacity = np.uint8([[255, faint, 0], [255, 255, 0]])
    pixels = np.dstack([PIXELS, opacity])
    pixels[:, 2, :3] = 255
    data = saved(Image.fromarray(pixels))
    assert len(read_bytes(data).dataset) == 4
    result = np.asarray(repainted(data, 2).convert("RGBA"))
    assert (result[..., 3].tolist(), result[:, :2, :3].tolist()) == (
        opacity.tolist(),
        TWO_COLOURS[:, :2].tolist(),
    )


@pytest.mark.parametrize("grey", [np.uint8([[10, 20, 200]]), np.uint16([[10, 20, 200]]) * 257])
def test_grey_pictures(grey):
    assert np.asarray(repainted(saved(Image.fromarray(grey)), 2).convert("L")).tolist() == [[15, 15, 200]]


def test_a_photograph_is_turned_upright():
    pixels, exif = np.zeros((16, 32, 3), np.uint8), Image.Exif()
    pixels[:, :16], exif[0x0112] = 255, 6  # the left half is the top
    result = repainted(saved(Image.fromarray(pixels), "JPEG", exif=exif), 2)
    assert (result.size, 0x0112 in result.getexif()) == ((16, 32), False)
    assert np.asarray(result.convert("L"))[[0, -1], 0].tolist() == [255, 0]


def test_a_large_picture_is_fitted_on_a_sample_that_stripes_do_not_fool():
    stripes = np.zeros((800, 1000, 3), np.uint8)
    stripes[:, ::2] = 200
    data = saved(Image.fromarray(stripes))
    reading = read_bytes(data)
    assert (len(reading.dataset), reading.notes[0].values["pixels"]) == (SAMPLED_PIXELS, 800_000)
    assert reading.dataset.columns[0].numbers.mean() == pytest.approx(100, rel=0.03)
    assert uncompressed_sizes(reading.dataset.bitmap, 16) == (2_400_000, 400_048)
    np.testing.assert_array_equal(repainted(data, 2).convert("RGB"), stripes)


def test_pictures_that_cannot_be_clustered(monkeypatch):
    def code_of(data):
        with pytest.raises(InputError) as caught:
            read_bytes(data)
        return caught.value.code

    assert code_of(saved(Image.new("RGBA", (2, 2)))) == "transparent"
    assert code_of(saved(Image.fromarray(PIXELS), "GIF")) == "other-picture"
    assert code_of(saved(Image.fromarray(PIXELS))[:50]) == "library-failed"
    monkeypatch.setattr(limits, "MAX_PIXELS", 5)
    assert code_of(saved(Image.fromarray(PIXELS))[:50]) == "too-many-pixels"


def test_a_project_keeps_the_picture_and_is_known_under_any_name(tmp_path):
    dataset = read_bytes(saved(Image.fromarray(PIXELS))).dataset
    save_project(tmp_path / "renamed.zip", Project(ClusteringSpec.of(dataset), None, (), {}))
    assert is_project(tmp_path / "renamed.zip")
    reopened = load_project(tmp_path / "renamed.zip").spec.dataset
    assert repainting_of(reopened, 2).png() == repainting_of(dataset, 2).png()


def test_the_script_paints_the_lessons_picture_again():
    script = runpy.run_path(Path(__file__).parents[3] / "scripts" / "sample_picture.py")
    with Image.open(script["PATH"]) as kept:
        assert np.abs(np.asarray(script["harbour"](), int) - np.asarray(kept)).max() <= 1
