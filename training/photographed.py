"""Cells of real pictures, as crates/vision/examples/cut.rs has cut them, with their labels."""

import csv
from pathlib import Path

import numpy as np

from sample import PATCH_SIDE, UNKNOWN, Pixels, Sample

# How well a grid's ink must follow the labels for it to be the labelled one.
LEAST_LIKENESS = 0.6
# A grid with no more digits than this is a newspaper's clues alone.
MOST_CLUES = 32
# Blank cells are many, and teach little. Notes are few.
WEIGHTS = {".": 0.25, "n": 3.0}


def load(truth: Path, cut: Path, source: str, symmetric: bool) -> list[Sample]:
    """Whole grids, one after another. `symmetric` says that their clues have half-turn symmetry."""
    samples = []
    with truth.open(newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if source in row["file"]]
    for row in rows:
        grids = np.fromfile(cut / f"{row['file']}.cells", np.uint8)
        patches = labelled_grid(grids.reshape(-1, 81, PATCH_SIDE, PATCH_SIDE), row["cells"])
        if patches is not None:
            digits = [int(label) if label.isdigit() else 0 for label in row["cells"]]
            hands = hands_of(digits) if symmetric else [UNKNOWN] * 81
            samples += [
                Sample(patch, digit, hand, weight=WEIGHTS.get(label, 1.0))
                for patch, digit, hand, label in zip(
                    patches, digits, hands, row["cells"], strict=True
                )
            ]
    print(f"{source}: found the grid in {len(samples) // 81} of {len(rows)} pictures", flush=True)
    return samples


def labelled_grid(grids: Pixels, labels: str) -> Pixels | None:
    """A picture may hold other grids too. A full one has no pattern to be known by."""
    filled = np.array([label != "." for label in labels])
    if filled.mean() > 0.95:
        return grids[0] if len(grids) else None
    inner = slice(PATCH_SIDE // 3, 2 * PATCH_SIDE // 3)
    for grid in grids:
        ink = np.log1p(grid[:, inner, inner].std(axis=(1, 2)))
        if np.corrcoef(ink, filled)[0, 1] > LEAST_LIKENESS:
            return np.asarray(grid)
    return None


def hands_of(digits: list[int]) -> list[float]:
    """The labels do not say what is printed, but a digit with none opposite it is written."""
    paired = [bool(digit and digits[80 - cell]) for cell, digit in enumerate(digits)]
    untouched = sum(paired) == sum(map(bool, digits)) <= MOST_CLUES
    if_paired = 0.0 if untouched else UNKNOWN
    return [
        UNKNOWN if not digit else if_paired if paired[cell] else 1.0
        for cell, digit in enumerate(digits)
    ]
