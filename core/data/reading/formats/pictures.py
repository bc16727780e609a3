"""Reading a PNG or JPEG picture as a table of its pixels' colours."""

import io
from collections.abc import Iterator

import numpy as np
lazy from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from core import limits
from core.data.bitmap import CHANNELS, Bitmap, Pixels
from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.reading.formats.identify import library_errors
from core.data.reading.options import Reading, ReadOptions
from core.errors import InputError
from core.progress import checkpoint

SAMPLED_PIXELS = 20_000
PREVIEW_SIDE = 900
STRIP_PIXELS = 500_000


def read_picture(data: bytes) -> Reading:
    image = upright_image(data)
    colours, visible = _sample(image)
    columns = (
        Column(name, Role.FEATURE, channel.astype(float), channel.astype(TEXT))
        for name, channel in zip(CHANNELS, colours.T, strict=False)
    )
    notes = []
    if len(colours) < visible:
        notes.append(
            InputError(
                "sampled-pixels",
                "The rows are a sample of {rows:,} of the picture's {pixels:,} pixels. "
                "All of them are repainted.",
                rows=len(colours),
                pixels=visible,
            )
        )
    dataset = Dataset(tuple(columns), np.arange(len(colours)), bitmap=bitmap_of(data, image))
    return Reading(dataset, ReadOptions(), notes=tuple(notes))


def bitmap_of(data: bytes, image: Image.Image) -> Bitmap:
    shrink = min(1, PREVIEW_SIDE / max(image.size))
    size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
    return Bitmap(data, *image.size, np.asarray(image.resize(size, Image.Resampling.BOX).convert("RGBA")))


def upright_image(data: bytes) -> Image.Image:
    """In RGB or RGBA, turned as its EXIF data say."""
    is_png = data.startswith(b"\x89PNG")
    with library_errors("PNG" if is_png else "JPEG", "Pillow"):
        # Unlike Image.open, these leave the limit on pixels to us.
        opened = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
        image: Image.Image = opened(io.BytesIO(data))
        if image.width * image.height > limits.MAX_PIXELS:
            raise InputError(
                "too-many-pixels",
                "The picture has more than {limit:,} pixels, which is the limit.",
                limit=limits.MAX_PIXELS,
            )
        ImageOps.exif_transpose(image, in_place=True)
        checkpoint()
        if image.mode not in ("RGB", "RGBA", "P"):
            image.info.pop("icc_profile", None)  # it describes other channels
        if image.mode.startswith("I"):  # 16-bit grey, which converting would clip
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        mode = "RGBA" if image.has_transparency_data else "RGB"
        return image if image.mode == mode else image.convert(mode)


def strips(image: Image.Image) -> Iterator[Pixels]:
    """All pixels in reading order, a few lines at a time, each as (pixels, 4)."""
    lines = STRIP_PIXELS // image.width + 1
    for top in range(0, image.height, lines):
        checkpoint(top / image.height)
        strip = image.crop((0, top, image.width, min(top + lines, image.height)))
        yield np.asarray(strip.convert("RGBA")).reshape(-1, 4)


def _sample(image: Image.Image) -> tuple[Pixels, int]:
    """One from each of equal stretches of the pixels that are not transparent, and the number of those."""
    is_opaque = image.mode == "RGB"
    visible = image.width * image.height - (0 if is_opaque else image.getchannel("A").histogram()[0])
    if not visible:
        raise InputError("transparent", "The picture is wholly transparent.")
    count = min(visible, SAMPLED_PIXELS)
    edges = np.arange(count + 1) * visible // count
    # The golden ratio keeps the sample out of step with stripes, and needs no random stream.
    chosen = edges[:-1] + (np.arange(count) * 0.6180339887498949 % 1 * np.diff(edges)).astype(int)
    parts, passed = [], 0
    for pixels in strips(image):
        pixels = pixels if is_opaque else pixels[pixels[:, 3] > 0]
        parts.append(pixels[chosen[(chosen >= passed) & (chosen < passed + len(pixels))] - passed])
        passed += len(pixels)
    return np.concatenate(parts), visible
