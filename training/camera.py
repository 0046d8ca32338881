"""What light, a lens and a file do to a drawn cell."""

import math
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from sample import PATCH_CELLS, PATCH_SIDE, Pixels


def clouds(side: int, coarseness: int, random: Random) -> Pixels:
    """Smooth noise between 0 and 1."""
    spots = np.frombuffer(random.randbytes(coarseness**2), np.uint8).astype(np.float32) / 255
    return cv2.resize(spots.reshape(coarseness, coarseness), (side, side))


def ramp(side: int, random: Random) -> Pixels:
    """The distance from a random line, in widths of the picture."""
    angle, steps = random.uniform(0, math.tau), np.linspace(-0.5, 0.5, side, dtype=np.float32)
    return steps[None] * math.cos(angle) + steps[:, None] * math.sin(angle) + random.gauss(0, 0.2)


def photograph(cell: Pixels, finest: float, random: Random) -> NDArray[np.uint8]:
    """`finest` is the height of the digit in cells: it is left large enough to be read."""
    side = len(cell)
    cell = cell * random.uniform(0.35, 1) * (1 + ramp(side, random) * random.uniform(0, 0.2))
    if random.random() < 0.15:
        shadow = np.clip(ramp(side, random) * random.uniform(2, 14), 0, 1)
        cell *= 1 - shadow * random.uniform(0.1, 0.55)
    if random.random() < 0.08:
        cell *= 1 + np.sin(ramp(side, random) * random.uniform(30, 160)) * random.uniform(0, 0.08)
    cell *= 1 + (clouds(side, random.randint(6, 40), random) - 0.5) * random.uniform(0, 0.1)
    softness = finest * side / PATCH_CELLS
    cell = cv2.GaussianBlur(cell, (0, 0), 0.3 + softness * 0.12 * random.random() ** 2)
    if random.random() < 0.12:
        length = 1 + int(softness * random.uniform(0.05, 0.24))
        cell = cv2.blur(cell, random.choice([(length, 1), (1, length)]))
    cell = shrink(cell, finest, random)
    cell += (clouds(len(cell), len(cell), random) - 0.5) * 0.07 * random.random() ** 2
    if random.random() < 0.3:
        cell += (cell - cv2.GaussianBlur(cell, (0, 0), 1.5)) * random.uniform(0.3, 1.5)
    return save(cell, random.randint(30, 95) if random.random() < 0.6 else None)


def capture(cell: Pixels, finest: float, random: Random) -> NDArray[np.uint8]:
    """A screenshot."""
    quality = random.randint(40, 95) if random.random() < 0.3 else None
    return save(shrink(cell, finest, random), quality)


def shrink(cell: Pixels, finest: float, random: Random) -> Pixels:
    least = PATCH_CELLS * max(13, 8 / finest)
    side = int(random.uniform(least, max(least, 1.4 * PATCH_SIDE)))
    return cv2.resize(cell, (side, side), interpolation=cv2.INTER_AREA)


def save(cell: Pixels, quality: int | None) -> NDArray[np.uint8]:
    pixels: Pixels = (np.clip(cell, 0, 1) * 255).astype(np.uint8)
    if quality is not None:
        _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])
        pixels = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    return np.asarray(cv2.resize(pixels, (PATCH_SIDE, PATCH_SIDE)), dtype=np.uint8)
