"""A grey drawing of one cell and the edges of its neighbours."""

import cv2
import numpy as np

from sample import PATCH_CELLS, Pixels

CELL = 64
SIDE = int(CELL * PATCH_CELLS)
MIDDLE = SIDE / 2
NEAR, FAR = (SIDE - CELL) // 2, (SIDE + CELL) // 2


def new_mask() -> Pixels:
    return np.zeros((SIDE, SIDE), np.uint8)


def stamp(mask: Pixels, glyph: Pixels, x: float, y: float, height: float, stretch: float) -> None:
    """Adds a font's glyph to a mask, centred on a point."""
    rows, columns = glyph.shape
    size = max(1, round(columns * height / rows * stretch)), max(1, round(height))
    small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
    shift = np.array([[1, 0, x - size[0] / 2], [0, 1, y - size[1] / 2]], np.float32)
    placed = cv2.warpAffine((small * 255).astype(np.uint8), shift, (SIDE, SIDE))
    np.maximum(mask, placed, out=mask)


class Canvas:
    def __init__(self, ground: float) -> None:
        self.pixels: Pixels = np.full((SIDE, SIDE), ground, np.float32)

    def paint(self, mask: Pixels, grey: float, strength: float | Pixels = 1.0) -> None:
        self.pixels += (grey - self.pixels) * (mask.astype(np.float32) * (strength / 255))

    def fill(self, row: int, column: int, grey: float) -> None:
        """Shades one of the nine cells. The middle one is 1, 1."""
        edges = (0, NEAR, FAR, SIDE)
        self.pixels[edges[row] : edges[row + 1], edges[column] : edges[column + 1]] = grey

    def side(self, index: int) -> Pixels:
        """The pixels, turned so that this side of the cell is at the top."""
        return np.rot90(self.pixels, index)
