"""Trains the network on drawn and photographed cells, and writes its weights."""

import argparse
import time
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
import photographed
from batches import Batch, Pool, batch
from drawn import Artist
from sample import UNKNOWN


def loss(outputs: Tensor, truth: Batch) -> Tensor:
    def mean(losses: Tensor, counted: Tensor) -> Tensor:
        return (losses * counted).sum() / len(losses)

    def yes_or_no(index: int, labels: Tensor, counted: Tensor) -> Tensor:
        losses = functional.binary_cross_entropy_with_logits(
            outputs[:, index], labels.clamp(min=0), reduction="none"
        )
        return mean(losses, counted & (labels != UNKNOWN))

    upright, filled = truth.turn == 0, truth.digit > 0
    digits = outputs[:, network.DIGIT]
    which = functional.cross_entropy(digits, truth.digit, reduction="none", label_smoothing=0.002)
    # Of a turned digit it need only be seen that there is one.
    any_digit = digits.logsumexp(1) - digits[:, 1:].logsumexp(1)
    turn = functional.cross_entropy(outputs[:, network.TURN], truth.turn, reduction="none")
    height = (outputs[:, network.HEIGHT] - truth.height).abs()
    return (
        mean(which, upright | ~filled)
        + mean(any_digit, ~upright & filled)
        + 0.5 * mean(turn, filled)
        + 1.5 * yes_or_no(network.HAND, truth.hand, upright)
        + 0.5 * yes_or_no(network.CAGED, truth.caged, upright)
        + 0.5 * yes_or_no(network.CROSSED, truth.crossed, upright)
        + mean(height, upright & (truth.height != UNKNOWN))
    )


def train(drawn: Pool, book: Pool, sheets: Pool, steps: int) -> nn.Sequential:
    model, start, total = network.build(), time.monotonic(), 0.0
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.1)
    for step in range(1, steps + 1):
        if step == steps // 4:
            book.label_hands_in_pairs(model)
        truth = batch([(drawn, 98), (book, 14), (sheets, 16)])
        error = loss(model(truth.patches), truth)
        optimiser.zero_grad()
        error.backward()
        optimiser.step()
        schedule.step()
        total += error.item()
        if step % 500 == 0:
            seconds = time.monotonic() - start
            print(f"step {step} of {steps}: loss {total / 500:.4f}, {seconds:.0f} s", flush=True)
            total = 0.0
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", type=Path, help="the labels of the photographed grids")
    parser.add_argument("cut", type=Path, help="the folder of their cells")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--drawn", type=int, default=240_000, help="how many cells to draw")
    parser.add_argument("--steps", type=int, default=16_000)
    options = parser.parse_args()

    # With one thread, the result does not depend on how many cores there are.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    book = Pool(photographed.load(options.truth, options.cut, "kubiesa", symmetric=True))
    sheets = Pool(photographed.load(options.truth, options.cut, "rozet", symmetric=False))
    artist = Artist(options.seed)
    drawn = Pool([artist.draw() for _ in range(options.drawn)])
    model = train(drawn, book, sheets, options.steps)
    options.weights.write_bytes(network.export(model))


if __name__ == "__main__":
    main()
