"""A picture repainted in the colours of its clusters."""

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
lazy from PIL import Image

from core.arrays import Floats, Ints
from core.data.atomic import atomic_write
from core.data.bitmap import CHANNELS, Bitmap, Pixels, colour_codes
from core.data.dataset import Column, Dataset
from core.data.reading.formats.pictures import strips, upright_image
from core.errors import InputError
from core.progress import checkpoint
from core.table_clustering import Clustering

FULL_BITS = 24
COLOURS_AT_ONCE = 65_536


def channel_columns(dataset: Dataset) -> tuple[Column, ...]:
    """Red, green and blue. The window may rename them, and the command line reorder them."""
    named = {column.name: column for column in dataset.columns}
    return tuple(named[name] for name in CHANNELS) if named.keys() >= {*CHANNELS} else dataset.columns[:3]


def row_colours(dataset: Dataset, rows: Ints) -> Floats:
    """(rows, 3), from 0 to 255 whatever was typed into the table."""
    channels = [column.numbers[rows] for column in channel_columns(dataset) if column.numbers is not None]
    return np.nan_to_num(np.column_stack(channels)).clip(0, 255)


def bits_per_pixel(colours: int) -> int:
    return (colours - 1).bit_length()


def uncompressed_sizes(bitmap: Bitmap, colours: int) -> tuple[int, int]:
    """In bytes: in full colour, and as a palette with an index for each pixel."""
    pixels = bitmap.width * bitmap.height
    return pixels * FULL_BITS // 8, -(-pixels * bits_per_pixel(colours) // 8) + 3 * colours


def check_repaintable(dataset: Dataset) -> None:
    if dataset.bitmap is None:
        raise InputError("no-picture", "Only a picture can be repainted. Open a PNG or JPEG file.")
    if not {*dataset.features} <= {*channel_columns(dataset)}:
        raise InputError(
            "not-colours", "The picture can be repainted only while its colours are the features."
        )


@dataclass(frozen=True, eq=False)
class Repainting:
    clustering: Clustering  # its labels may still be unassigned

    def __post_init__(self) -> None:
        check_repaintable(self.clustering.spec.dataset)

    @property
    def bitmap(self) -> Bitmap:
        assert self.clustering.spec.dataset.bitmap is not None
        return self.clustering.spec.dataset.bitmap

    @cached_property
    def palette(self) -> NDArray[np.uint8]:
        """(k, 3). A channel that was not clustered gets its mean in the cluster."""
        clustering, matrix = self.clustering, self.clustering.matrix
        colours = row_colours(clustering.spec.dataset, matrix.rows)
        labels, k = self._nearest(colours), len(clustering.centroids)
        sums = np.column_stack([np.bincount(labels, channel, k) for channel in colours.T])
        palette = sums / np.bincount(labels, minlength=k).clip(1)[:, None]
        if not clustering.distance.spherical:  # a direction has no brightness
            palette[:, self._channels] = matrix.pipeline.restore(clustering.centroids)
        return palette.round().clip(0, 255).astype(np.uint8)

    def preview(self) -> tuple[Pixels, Floats]:
        """The bitmap's preview repainted, and each colour's share of it."""
        pixels = self.bitmap.preview.reshape(-1, 4)
        codes, which = self.bitmap.preview_colours
        labels = self._clusters_of(codes)[which]
        sizes = np.bincount(labels[pixels[:, 3] > 0], minlength=len(self.palette))
        return self._painted(labels, pixels[:, 3]).reshape(self.bitmap.preview.shape), sizes / max(
            int(sizes.sum()), 1
        )

    def png(self) -> bytes:
        """At full size, with a palette unless transparency needs more than one of its entries."""
        source, known = upright_image(self.bitmap.file), np.zeros(1 << FULL_BITS, np.int16)
        labels = np.concatenate([self._labels(pixels, known) for pixels in strips(source)])
        opacity = np.asarray(source.getchannel("A")).ravel() if source.mode == "RGBA" else np.uint8([255])
        size, k = source.size, len(self.palette)
        options = {"icc_profile": source.info.get("icc_profile")}
        del source
        is_opaque = opacity.min() == 255
        if is_opaque or (k < 256 and ((opacity == 0) | (opacity == 255)).all()):
            if not is_opaque:
                labels[opacity == 0] = options["transparency"] = k
            image = Image.frombytes("P", size, labels.tobytes())
            image.putpalette(self.palette.tobytes() + bytes(3 * (not is_opaque)))
        else:
            image = Image.fromarray(self._painted(labels, opacity).reshape(size[1], size[0], 4))
        file = io.BytesIO()
        image.save(file, "PNG", **options)
        return file.getvalue()

    @cached_property
    def _channels(self) -> list[int]:
        dataset = self.clustering.spec.dataset
        return [channel_columns(dataset).index(column) for column in dataset.features]

    def _nearest(self, colours: Floats) -> Ints:
        clustering = self.clustering
        with np.errstate(all="ignore"):  # a colour outside the sample may have no logarithm
            points = np.nan_to_num(clustering.matrix.pipeline.apply(colours[:, self._channels]), neginf=-1e6)
        if clustering.distance.spherical:
            points[~points.any(axis=1)] = 1  # black has no direction, so it goes with the greys
        return clustering.distance.nearest(clustering.distance.prepare(points), clustering.centroids)

    def _labels(self, pixels: Pixels, known: NDArray[np.int16]) -> NDArray[np.uint8]:
        """Each colour is looked up once; `known` keeps its cluster plus one."""
        codes = colour_codes(pixels)
        new = np.unique(codes[known[codes] == 0])
        known[new] = self._clusters_of(new).astype(np.int16) + 1
        return (known[codes] - 1).astype(np.uint8)

    def _clusters_of(self, codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
        clusters = np.empty(len(codes), np.uint8)
        for at in range(0, len(codes), COLOURS_AT_ONCE):
            colours = codes[at : at + COLOURS_AT_ONCE, None] >> np.array([0, 8, 16], np.uint32) & 255
            clusters[at : at + COLOURS_AT_ONCE] = self._nearest(colours.astype(float))
            checkpoint()
        return clusters

    def _painted(self, labels: NDArray[np.uint8], opacity: NDArray[np.uint8]) -> Pixels:
        painted = (
            np.pad(self.palette, ((0, 0), (0, 1))).view("<u4").ravel()[labels].view(np.uint8).reshape(-1, 4)
        )
        painted[:, 3] = opacity
        return painted


def write_repainted(path: Path, repainting: Repainting) -> None:
    data = repainting.png()
    with atomic_write(path) as file:
        file.write(data)
