//! A picture at several sizes, to be sampled between its pixels.

use crate::colour::Colour;
use crate::{Point, USEFUL_SIDE};

/// No layer is made smaller than this.
const LEAST_SIDE: usize = 200;
/// What the shares of four neighbouring pixels add up to.
const WHOLE: f32 = 65_536.0;

/// Pixels to read.
pub struct Picture {
    size: Point,
    /// Each is half the size of the one before.
    layers: Vec<Layer>,
}

pub struct Layer {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels one of these spans.
    pub scale: f32,
    /// Red, green, blue and grey.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Takes rows of red, green, blue and alpha bytes, of any size. Nothing if there are none, or
    /// if their number does not fit the width.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        let (pixels, []) = rgba.as_chunks() else { return None };
        if pixels.is_empty() || !pixels.len().is_multiple_of(width) {
            return None;
        }
        let height = pixels.len() / width;
        // By the shorter side too, or a long screenshot's grid would shrink to nothing.
        let factor = (width.max(height) / USEFUL_SIDE).min(width.min(height) / 500).max(1);
        let backdrop = backdrop(pixels);
        let flatten = |pixel| flatten(pixel, backdrop);
        let mut layers = vec![Layer::shrunk(pixels, width, factor, factor as f32, flatten)];
        while let Some(last) = layers.last().filter(|it| it.width.min(it.height) >= LEAST_SIDE) {
            layers.push(Layer::shrunk(&last.pixels, last.width, 2, last.scale * 2.0, |it| it));
        }
        Some(Self { size: Point::new(width as f32, height as f32), layers })
    }

    pub(crate) fn size(&self) -> Point {
        self.size
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.is_near(point, 0.0)
    }

    /// Whether a point is in the picture, or no further outside it than this.
    pub(crate) fn is_near(&self, point: Point, margin: f32) -> bool {
        (-margin..=self.size.x + margin).contains(&point.x)
            && (-margin..=self.size.y + margin).contains(&point.y)
    }

    pub(crate) fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layer in which samples this far apart miss no thin line.
    pub(crate) fn layer_for(&self, step: f32) -> &Layer {
        self.layers.iter().rfind(|layer| layer.scale <= step * 1.3).unwrap_or(&self.layers[0])
    }
}

/// What shows through a transparent picture: white, unless all that is drawn on it is light.
fn backdrop(pixels: &[[u8; 4]]) -> u32 {
    let mut drawn = pixels.iter().step_by(7).filter(|pixel| pixel[3] > 127);
    if drawn.any(|pixel| pixel[..3].iter().all(|&value| value < 128)) { 255 } else { 0 }
}

fn flatten([red, green, blue, alpha]: [u8; 4], backdrop: u32) -> [u8; 4] {
    let (mut colour, alpha) = ([red, green, blue].map(u32::from), u32::from(alpha));
    if alpha < 255 {
        colour = colour.map(|value| (value * alpha + backdrop * (255 - alpha)) / 255);
    }
    let [red, green, blue] = colour;
    [red, green, blue, (77 * red + 151 * green + 28 * blue) >> 8].map(|value| value as u8)
}

impl Layer {
    /// Averages squares of `factor` pixels a side.
    fn shrunk(
        source: &[[u8; 4]],
        source_width: usize,
        factor: usize,
        scale: f32,
        convert: impl Fn([u8; 4]) -> [u8; 4],
    ) -> Self {
        let (width, height) = (source_width / factor, source.len() / source_width / factor);
        if factor == 1 {
            let pixels = source.iter().map(|&pixel| convert(pixel)).collect();
            return Self { width, height, scale, pixels };
        }
        let mut pixels = Vec::with_capacity(width * height);
        let mut sums = vec![[0_u32; 4]; source_width];
        let share = 1.0 / (factor * factor) as f32;
        let add = |a: [u32; 4], b: [u32; 4]| std::array::from_fn(|channel| a[channel] + b[channel]);
        for band in source.chunks_exact(source_width * factor) {
            sums.fill([0; 4]);
            for row in band.chunks_exact(source_width) {
                for (sum, &pixel) in sums.iter_mut().zip(row) {
                    *sum = add(*sum, convert(pixel).map(u32::from));
                }
            }
            pixels.extend(sums.chunks_exact(factor).map(|columns| {
                columns
                    .iter()
                    .copied()
                    .fold([0; 4], add)
                    .map(|sum| (sum as f32 * share + 0.5) as u8)
            }));
        }
        Self { width, height, scale, pixels }
    }

    /// The greys at `N` points, a step apart.
    #[inline]
    pub fn greys<const N: usize>(&self, first: Point, step: Point) -> [f32; N] {
        let mut greys = [0.0; N];
        for (grey, (pixels, shares)) in greys.iter_mut().zip(self.walk(first, step)) {
            *grey =
                (0..4).map(|it| i32::from(pixels[it][3]) * shares[it]).sum::<i32>() as f32 / WHOLE;
        }
        greys
    }

    /// The colours at points a step apart, without end.
    #[inline]
    pub fn colours(&self, first: Point, step: Point) -> impl Iterator<Item = Colour> {
        self.walk(first, step).map(|(pixels, shares)| {
            let channel = |channel: usize| {
                (0..4).map(|it| i32::from(pixels[it][channel]) * shares[it]).sum::<i32>() as f32
                    / WHOLE
            };
            Colour([channel(0), channel(1), channel(2)])
        })
    }

    /// The four pixels round each point, and their shares of `WHOLE`. The edge goes on for ever.
    #[inline]
    fn walk(&self, first: Point, step: Point) -> impl Iterator<Item = ([[u8; 4]; 4], [i32; 4])> {
        // In 65,536ths of a pixel: most of a reading's time goes here, and integers are quicker.
        let fixed = |length: f32| (length / self.scale * 65_536.0) as i64;
        let (mut x, mut y) = (fixed(first.x - self.scale / 2.0), fixed(first.y - self.scale / 2.0));
        let step = (fixed(step.x), fixed(step.y));
        let axis = |at: i64, length: usize| {
            let at = at.clamp(0, (length as i64 - 1) << 16);
            let before = (at >> 16) as usize;
            (before, (before + 1).min(length - 1), (at >> 8 & 255) as i32)
        };
        std::iter::repeat_with(move || {
            let ((left, right, across), (top, bottom, down)) =
                (axis(x, self.width), axis(y, self.height));
            (x, y) = (x.wrapping_add(step.0), y.wrapping_add(step.1));
            let pixel = |row: usize, column: usize| self.pixels[row * self.width + column];
            (
                [pixel(top, left), pixel(top, right), pixel(bottom, left), pixel(bottom, right)],
                [
                    (256 - across) * (256 - down),
                    across * (256 - down),
                    (256 - across) * down,
                    across * down,
                ],
            )
        })
    }
}
