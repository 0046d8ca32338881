"""A patch of a picture round one cell, and what the network should say of it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]

# A patch is cut wider and finer than the network sees it, so that it can be shifted and turned.
PATCH_SIDE = 60
PATCH_CELLS = 1.5

# A label that is not known, and so not trained on.
UNKNOWN = -1.0


@dataclass
class Sample:
    patch: NDArray[np.uint8]
    # 0 for a cell that is blank or has only notes.
    digit: int
    hand: float = UNKNOWN
    caged: float = 0.0
    crossed: float = 0.0
    # The digit's height, in cells.
    height: float = UNKNOWN
    # How often it is shown, against the others of its pool.
    weight: float = 1.0
