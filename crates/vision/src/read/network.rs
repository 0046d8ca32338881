//! Runs the convolutional network that `training/` makes.
//!
//! The file of weights is its layers, one after another. Each has four bytes (its channels, kernel,
//! stride and padding), a little-endian `f32` scale for each channel, as many biases, and then a
//! signed byte for each weight, by channel, row, column and input. All but the last end in a ReLU.

use std::sync::LazyLock;

/// The side of its input, in pixels.
pub const SIDE: usize = 32;
/// Channels are worked out this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| parse(include_bytes!("weights.bin")));

struct Layer {
    inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    biases: Vec<[f32; LANES]>,
    /// By group of channels, row, column and input.
    weights: Vec<[f32; LANES]>,
}

/// Values by row, column and channel.
struct Map {
    side: usize,
    values: Vec<f32>,
}

pub fn run(input: Vec<f32>) -> Vec<f32> {
    let mut map = Map { side: SIDE, values: input };
    for (index, layer) in LAYERS.iter().enumerate() {
        if index > 0 {
            map.values
                .iter_mut()
                .for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
        }
        map = layer.apply(&map);
    }
    map.values
}

fn parse(mut bytes: &[u8]) -> Vec<Layer> {
    let (mut layers, mut inputs) = (Vec::new(), 1);
    while let Some((shape, rest)) = bytes.split_first_chunk::<4>() {
        let [channels, kernel, stride, padding] = shape.map(usize::from);
        let (floats, rest) = rest.split_at(8 * channels);
        let floats: Vec<f32> =
            floats.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let (scales, biases) = floats.split_at(channels);
        let taps = kernel * kernel * inputs;
        let (rounded, rest) = rest.split_at(channels * taps);
        let lanes = |index: usize| {
            std::array::from_fn(|lane| {
                let channel = index / taps * LANES + lane;
                f32::from(rounded[channel * taps + index % taps].cast_signed()) * scales[channel]
            })
        };
        let weights = (0..channels / LANES * taps).map(lanes).collect();
        layers.push(Layer {
            inputs,
            kernel,
            stride,
            padding,
            biases: biases.as_chunks().0.to_vec(),
            weights,
        });
        (inputs, bytes) = (channels, rest);
    }
    layers
}

impl Layer {
    fn apply(&self, map: &Map) -> Map {
        let padded = self.pad(map);
        let side = (padded.side - self.kernel) / self.stride + 1;
        let values = if side.is_multiple_of(4) {
            self.convolve::<4>(&padded, side)
        } else {
            self.convolve::<1>(&padded, side)
        };
        Map { side, values: values.into_flattened() }
    }

    fn pad(&self, map: &Map) -> Map {
        let side = map.side + 2 * self.padding;
        let mut values = vec![0.0; side * side * self.inputs];
        for (index, row) in map.values.chunks_exact(map.side * self.inputs).enumerate() {
            let start = ((index + self.padding) * side + self.padding) * self.inputs;
            values[start..][..row.len()].copy_from_slice(row);
        }
        Map { side, values }
    }

    /// Works on `PIXELS` of a row at once, so that each weight is loaded once for all of them.
    fn convolve<const PIXELS: usize>(&self, map: &Map, side: usize) -> Vec<[f32; LANES]> {
        let (groups, run) = (self.biases.len(), self.kernel * self.inputs);
        let mut output = vec![[0.0; LANES]; side * side * groups];
        for (group, weights) in self.weights.chunks_exact(self.kernel * run).enumerate() {
            for first in (0..side * side).step_by(PIXELS) {
                let (top, left) = (first / side * self.stride, first % side * self.stride);
                let mut sums = [self.biases[group]; PIXELS];
                for (row, weights) in weights.chunks_exact(run).enumerate() {
                    let rows: [&[f32]; PIXELS] = std::array::from_fn(|pixel| {
                        let start = (top + row) * map.side + left + pixel * self.stride;
                        &map.values[start * self.inputs..][..run]
                    });
                    for (tap, weights) in weights.iter().enumerate() {
                        for (sums, row) in sums.iter_mut().zip(rows) {
                            *sums =
                                std::array::from_fn(|lane| sums[lane] + row[tap] * weights[lane]);
                        }
                    }
                }
                for (pixel, sums) in sums.into_iter().enumerate() {
                    output[(first + pixel) * groups + group] = sums;
                }
            }
        }
        output
    }
}
