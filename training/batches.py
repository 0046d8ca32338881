"""Samples as tensors, shifted and turned anew each time that they are used."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
from sample import PATCH_CELLS, UNKNOWN, Sample

# crates/vision/src/glyph.rs allows for this share when it weighs which way is up.
TURNED_SHARE = 0.12
UNMOVED = torch.eye(2, 3)


@dataclass
class Batch:
    patches: Tensor
    digit: Tensor
    # Quarter turns anticlockwise.
    turn: Tensor
    hand: Tensor
    caged: Tensor
    crossed: Tensor
    height: Tensor


class Pool:
    def __init__(self, samples: list[Sample]) -> None:
        self.patches = torch.from_numpy(np.stack([sample.patch for sample in samples]))
        self.labels = torch.tensor(
            [[s.digit, s.hand, s.caged, s.crossed, s.height] for s in samples]
        )
        self.ends = torch.tensor([sample.weight for sample in samples]).cumsum(0)

    def pick(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = torch.searchsorted(self.ends, torch.rand(count) * self.ends[-1])
        return self.patches[chosen], self.labels[chosen]

    def label_hands_in_pairs(self, model: nn.Module) -> None:
        """Where clues have half-turn symmetry, opposite digits are both printed or both written.
        Asked about two at once, even a half-trained network can tell which."""
        with torch.no_grad():
            model.eval()
            grids = [look(grid, UNMOVED.expand(81, 2, 3)) for grid in self.patches.split(81)]
            odds = torch.stack([model(network.normalise(it))[:, network.HAND] for it in grids])
            model.train()
        both = (odds + odds.flip(1)).flatten()
        digit, hand = self.labels[:, 0], self.labels[:, 1]
        # Neat writing is taken for print far more often than print is for writing.
        written, printed = both > -2, both < -8
        settled = (digit > 0) & (hand == UNKNOWN) & (written | printed)
        hand[settled] = written[settled].float()
        count = int((settled & written).sum())
        print(f"model-labelled: {int(settled.sum())} digits, {count} as written", flush=True)


def look(patches: Tensor, views: Tensor, warp: Tensor | float = 0.0) -> Tensor:
    """What the network sees of each patch, through an affine view of it."""
    size = [len(patches), 1, network.SIDE, network.SIDE]
    places = (functional.affine_grid(views, size, False) + warp) * network.CELLS / PATCH_CELLS
    greys = patches.float()[:, None]
    return functional.grid_sample(greys, places, padding_mode="border", align_corners=False)


def batch(shares: list[tuple[Pool, int]]) -> Batch:
    picked = [pool.pick(count) for pool, count in shares]
    patches = torch.cat([patches for patches, _ in picked])
    digit, hand, caged, crossed, height = torch.cat([labels for _, labels in picked]).T
    count = len(patches)

    scale = 1 + 0.04 * torch.randn(count)
    shape = torch.eye(2) * scale[:, None, None] + 0.03 * torch.randn(count, 2, 2)
    views = torch.cat([shape, 0.06 * torch.randn(count, 2, 1)], dim=2)
    # No two written digits are alike. Only the middle is bent, so that the lines stay straight.
    bends = functional.pad(0.05 * torch.randn(count, 2, 3, 3), [1] * 4) * (hand == 1).view(
        -1, 1, 1, 1
    )
    warp = functional.interpolate(bends, network.SIDE, mode="bilinear", align_corners=True)
    patches = look(patches, views, warp.permute(0, 2, 3, 1))

    turn = torch.randint(1, 4, (count,)) * (torch.rand(count) < TURNED_SHARE)
    for quarters in range(1, 4):
        patches[turn == quarters] = torch.rot90(patches[turn == quarters], quarters, (2, 3))
    patches = 255 * (patches / 255) ** torch.exp(0.25 * torch.randn(count, 1, 1, 1))
    patches += 2 * torch.rand(count, 1, 1, 1) ** 2 * torch.randn_like(patches)
    height = torch.where(height == UNKNOWN, height, height / scale)
    return Batch(network.normalise(patches), digit.long(), turn, hand, caged, crossed, height)
