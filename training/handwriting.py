"""Digits as people write them: a few shapes for each, drawn by an unsteady pen."""

from functools import cache
from random import Random

import cv2
import numpy as np

from sample import Pixels

# Points are "xy", in ninths of the digit's box. A curve runs through them, "," is a sharp turn,
# and "/" lifts the pen.
SHAPES = {
    1: [
        "40 44 49",
        "50 45 49",
        "50 44 39",
        "22 41 50, 55 59",
        "05 33 60, 65 69",
        "06 33 50, 65 79",
        "13 32 60, 54 49",
        "22 31 50, 55 59 / 19 59 89",
        "21 40, 44 49 / 09 49 98",
        "50 54 59 / 19 59 99",
    ],
    2: [
        "12 30 60 72 55 19, 59 99",
        "11 40 71 64 27 09, 48 98",
        "12 40 71 65 38 09 07 37 69 99",
        "22 30 60 73 57 29 08 26 57 89",
        "10 40 70, 45 09, 49 99",
        "23 11 40 61 54 18 29 59 98",
        "21 50 61 45 19, 47 69 98",
    ],
    3: [
        "11 40 71 63 34, 65 87 59 18",
        "10 50 71 53 24, 64 86 68 29 08",
        "10 40 80, 62 34, 64 86 68 39 08",
        "21 50 71 53 44, 65 77 49 19",
        "12 30 60 62 34, 54 85 88 49 27",
        "20 60 61 33 44 75 77 39 09",
    ],
    4: [
        "60 33 06, 46 96 / 60 65 69",
        "20 13 05, 45 95 / 71 75 69",
        "40 23 06, 46 96 / 63 66 69",
        "10 13 25 55 74 / 70 75 79",
        "50 23 06 27 66 96 / 54 56 59",
        "69 65 60, 33 06, 46 96",
        "30 13 15 45 73, 72, 66 69",
        "40 14 06, 56 95 / 64 57 49",
    ],
    5: [
        "80 50 20, 22 14, 43 75 77 49 08",
        "20 22 24, 54 76 68 39 18 / 20 50 90",
        "90 50 21 23 54 76 58 19",
        "31 23 14, 44 66 58 29 08 / 31 60 90",
        "70 40 10, 12 14, 53 85 87 59 19",
        "20 13 24 64 76 59 19 / 31 61 90",
    ],
    6: [
        "70 41 14 17 49 78 75 45 17",
        "60 32 15 18 49 77 65 36 28",
        "81 50 22 06 29 69 86 54 16",
        "50 23 16 29 69 87 65 46 49",
        "40 22 16 38 68 86 65 36 07",
        "70 33 17 39 68 66 46 27",
    ],
    7: [
        "00 40 80, 54 39",
        "10 50 80, 64 49 / 25 55 85",
        "01 41 80, 65 59 / 25 54 94",
        "12 10, 40 80, 64 49",
        "11 40 70 72 55 49",
        "10 31 70, 54 29 / 15 45 85",
        "02 10, 41 80, 64 49 / 35 55 85",
        "01 40 80, 74 69",
    ],
    8: [
        "71 40 11 33 66 78 49 18 26 53 71",
        "44 22 30 60 72 44 / 44 16 29 69 87 44",
        "61 40 21 23 55 67 49 19 17 44 80",
        "70 30 12 44 76 69 29 17 44 72 60",
        "50 21 23 65 78 39 17 35 63 71 50",
        "81 50 21 44 57 39 18 26 63 91",
    ],
    9: [
        "71 40 11 13 44 72 70, 75 69",
        "71 40 11 13 44 72, 75 68 39 18",
        "70 40 12 14 44 71, 55 39",
        "61 30 02 24 53 71, 74 79",
        "73 44 13 21 50 72 75 58 29",
        "81 50 21 23 53 81, 75 68 39 07",
        "60 21 03 24 62, 65 68 79",
    ],
}


@cache
def spline(count: int) -> Pixels:
    """The matrix that turns so many points into a Catmull-Rom curve through them."""
    rows = []
    for start in range(count - 1):
        for t in np.linspace(0, 1, 6):
            row = np.zeros(count)
            weights = (
                -(t**3) + 2 * t**2 - t,
                3 * t**3 - 5 * t**2 + 2,
                -3 * t**3 + 4 * t**2 + t,
                t**3 - t**2,
            )
            for offset, weight in enumerate(weights):
                row[min(max(start + offset - 1, 0), count - 1)] += weight / 2
            rows.append(row)
    return np.array(rows)


def strokes(digit: int, random: Random) -> list[Pixels]:
    """One way to write the digit, as lines of points in a box of side 1 round the origin."""
    shake = random.uniform(0.005, 0.05)
    lines = []
    for stroke in random.choice(SHAPES[digit]).split("/"):
        shift = np.array([random.gauss(0, shake), random.gauss(0, shake)]) * 0.7
        curves: list[Pixels] = []
        for part in stroke.split(","):
            points = [[int(n) / 9 - 0.5 + random.gauss(0, shake) for n in p] for p in part.split()]
            through = np.array(points) + shift
            if curves:
                through = np.vstack([curves[-1][-1], through])
            curves.append(spline(len(through)) @ through)
        lines.append(np.vstack(curves))
    # One bowl larger than the other, a bent back, a wide foot.
    rise, bend, taper = (random.gauss(0, spread) for spread in (0.22, 0.22, 0.25))
    for line in lines:
        x, y = line[:, 0].copy(), line[:, 1].copy()
        line[:, 0] = x * (1 + taper * y) + bend * (y * y - 0.1)
        line[:, 1] = y + rise * (y * y - 0.25)
    return lines


def write(
    mask: Pixels, digit: int, centre: tuple[float, float], height: float, pen: int, random: Random
) -> None:
    """Draws on a mask of bytes."""
    width = height * random.uniform(0.45, 0.95)
    slant, tilt = random.gauss(-0.08, 0.15), random.gauss(-0.03, 0.1)
    shape = np.array([[width, tilt * width], [slant * height, height]])
    lines = strokes(digit, random)
    # Some go over a digit twice.
    for offset in [0.0] if random.random() < 0.9 else [0.0, random.uniform(1, 2.5)]:
        for line in lines:
            points = np.round((line @ shape + centre + offset) * 8).astype(np.int32)
            cv2.polylines(mask, [points], False, (random.randint(200, 255),), pen, cv2.LINE_AA, 3)
