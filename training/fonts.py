"""The digits of the fonts in fonts.txt, as masks."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from sample import Pixels

SIZE = 72


@dataclass
class Font:
    # For 0 to 9, each cropped to its ink.
    masks: list[Pixels]
    slanted: bool


class Fonts:
    """The fonts of one kind: `print` or `hand`."""

    def __init__(self, kind: str) -> None:
        self.fonts: list[Font] = []
        self.weights: list[float] = []
        lines = (Path(__file__).parent / "fonts.txt").read_text().splitlines()
        for package, stands_for, share in (line.split() for line in lines[1:]):
            if stands_for == kind:
                fonts = [font for path in files_of(package) if (font := load(path))]
                # Few puzzles are set in italics.
                weights = [0.03 if font.slanted else 1.0 for font in fonts]
                self.fonts += fonts
                self.weights += [int(share) * weight / sum(weights) for weight in weights]

    def pick(self, random: Random) -> Font:
        return random.choices(self.fonts, self.weights)[0]


def files_of(package: str) -> list[str]:
    listing = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=True)
    paths = (path for path in listing.stdout.splitlines() if path.endswith((".ttf", ".otf")))
    # These have no digits, or ornaments in their place.
    unfit = ("Initials", "Tamil", "Hairline")
    return sorted(path for path in paths if not any(word in path for word in unfit))


def load(path: str) -> Font | None:
    font = ImageFont.truetype(path, SIZE, layout_engine=ImageFont.Layout.BASIC)
    masks = []
    for digit in range(10):
        image = Image.new("L", (2 * SIZE, 2 * SIZE))
        ImageDraw.Draw(image).text((SIZE // 2, SIZE // 4), str(digit), fill=255, font=font)
        box = image.getbbox()
        if box is None:
            return None
        masks.append(np.asarray(image.crop(box), dtype=np.float32) / 255)
    return Font(masks, slanted="Italic" in path or "Oblique" in path)
