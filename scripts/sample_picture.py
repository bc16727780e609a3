"""Paint resources/samples/harbour.png again: python scripts/sample_picture.py

Lesson 9 describes this very picture: smooth gradients, a few large things, and one small green light.
"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

PATH = Path(__file__).resolve().parent.parent / "resources" / "samples" / "harbour.png"
WIDTH, HEIGHT, HORIZON = 480, 320, 200
SUN = (330, 150)
SMOOTHING = 3  # shapes are drawn this many times larger, and then reduced
SKY = {0: (38, 72, 150), 70: (96, 140, 205), 130: (226, 170, 160), HORIZON: (255, 186, 96)}
SEA = {HORIZON: (70, 116, 150), HEIGHT: (12, 40, 84)}
DARK, WHITE, RED, GREEN = (34, 30, 44), (244, 238, 226), (204, 44, 40), (40, 220, 90)


def gradient(y: np.ndarray, stops: dict[int, tuple[int, int, int]]) -> np.ndarray:
    return np.stack([np.interp(y, list(stops), channel) for channel in zip(*stops.values(), strict=True)], -1)


def blended(under: np.ndarray, colour: tuple[int, int, int], opacity: np.ndarray) -> np.ndarray:
    return under + (np.array(colour) - under) * opacity.clip(0, 1)[..., None]


def sky_and_sea() -> np.ndarray:
    y, x = np.mgrid[: HEIGHT * SMOOTHING, : WIDTH * SMOOTHING] / SMOOTHING
    from_sun = np.hypot(x - SUN[0], y - SUN[1])
    sky = blended(gradient(y, SKY), (255, 214, 130), 0.8 * np.exp(-((from_sun / 75) ** 2)))
    sky = blended(sky, (255, 246, 200), 24 - from_sun)
    depth = (y - HORIZON).clip(0)
    waves = np.sin(9 * np.sqrt(depth) + 1.6 * np.sin(x / 23 + depth / 5))
    glitter = np.exp(-(((x - SUN[0]) / (24 + depth / 4)) ** 2)) * (0.5 + 0.4 * waves)
    sea = blended(gradient(y, SEA) + 6 * waves[..., None], (255, 196, 110), glitter)
    return np.where((y < HORIZON)[..., None], sky, sea)


def harbour() -> Image.Image:
    image = Image.fromarray(sky_and_sea().round().clip(0, 255).astype(np.uint8))
    pen = ImageDraw.Draw(image)

    def shape(colour: tuple[int, int, int], *corners: float) -> None:
        pen.polygon([SMOOTHING * value for value in corners], colour)

    shape((84, 78, 112), 0, 200, 0, 150, 45, 136, 100, 160, 150, 172, 225, 200)
    shape(DARK, 0, 232, 0, 186, 50, 180, 105, 192, 132, 214, 150, 232)
    for band in range(5):
        top, bottom = 100 + 17 * band, 117 + 17 * band
        shape((WHITE, RED)[band % 2], 53 - band, top, 71 + band, top, 72 + band, bottom, 52 - band, bottom)
    shape(DARK, 49, 101, 49, 97, 54, 97, 54, 84, 62, 76, 70, 84, 70, 97, 75, 97, 75, 101)
    shape(GREEN, 56, 86, 68, 86, 68, 96, 56, 96)
    shape(RED, 222, 262, 222, 150, 276, 262)
    shape(WHITE, 217, 262, 217, 166, 178, 262)
    shape(DARK, 218, 268, 218, 144, 221, 144, 221, 268)
    shape(DARK, 170, 267, 284, 267, 268, 284, 188, 284)
    return image.reduce(SMOOTHING)


if __name__ == "__main__":
    harbour().save(PATH, optimize=True)
