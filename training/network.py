"""The network, and the file that crates/vision reads it from."""

import struct

import numpy as np
import torch
from torch import Tensor, nn

# What it sees: the cell and a little more. crates/vision/src/patch.rs cuts the same.
SIDE = 32
CELLS = 8 / 7
# Added to a patch's spread of greys, out of 255, so that a flat patch's noise stays small.
LEAST_SPREAD = 4.0

# Its outputs, in the order that crates/vision/src/glyph.rs reads them.
DIGIT, TURN = slice(0, 10), slice(10, 14)
HAND, CAGED, CROSSED, HEIGHT = 14, 15, 16, 17
# A multiple of eight, as every layer's channels are, for vector instructions.
OUTPUTS = 24

# Channels, kernel, stride and padding.
LAYERS = [
    (16, 5, 2, 2),
    (24, 3, 1, 1),
    (48, 3, 2, 1),
    (48, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 1, 1),
    (112, 4, 1, 0),
]


def build() -> nn.Sequential:
    modules: list[nn.Module] = []
    inputs = 1
    for channels, kernel, stride, padding in LAYERS:
        convolution = nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        inputs = channels
    network = nn.Sequential(*modules, nn.Conv2d(inputs, OUTPUTS, 1), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


def normalise(patches: Tensor) -> Tensor:
    spread, mean = torch.std_mean(patches, dim=(2, 3), keepdim=True, correction=0)
    return (patches - mean) / (spread + LEAST_SPREAD)


def export(network: nn.Sequential) -> bytes:
    """The layers in the form that crates/vision/src/network.rs describes."""
    modules = list(network.eval())
    layers = [
        nn.utils.fuse_conv_bn_eval(modules[index], modules[index + 1])
        for index in range(0, 3 * len(LAYERS), 3)
    ]
    parts = []
    for layer in [*layers, modules[-2]]:
        weights = layer.weight.detach().numpy()
        scales = np.maximum(np.abs(weights).max(axis=(1, 2, 3)), 1e-8) / 127
        rounded = np.round(weights / scales[:, None, None, None]).astype(np.int8)
        shape = layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0]
        parts += [
            struct.pack("4B", *shape),
            scales.astype("<f4").tobytes(),
            layer.bias.detach().numpy().astype("<f4").tobytes(),
            rounded.transpose(0, 2, 3, 1).tobytes(),
        ]
    return b"".join(parts)
