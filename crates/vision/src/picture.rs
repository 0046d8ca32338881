//! A picture at several sizes, to be sampled between its pixels.

use crate::colour::Colour;
use crate::pixel::Pixel;
use crate::{Point, USEFUL_SIDE};

/// No layer is made smaller than this.
const LEAST_SIDE: usize = 200;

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
    pub pixels: Vec<Pixel>,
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
        let mut layers = vec![Layer::shrunk(pixels, width, factor)];
        while let Some(last) = layers.last().filter(|it| it.width.min(it.height) >= LEAST_SIDE) {
            layers.push(last.halved());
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
fn backdrop(pixels: &[[u8; 4]]) -> Pixel {
    let mut drawn = pixels.iter().step_by(7).filter(|pixel| pixel[3] > 127);
    let has_dark = drawn.any(|pixel| pixel[..3].iter().all(|&value| value < 128));
    Pixel::new([if has_dark { 255 } else { 0 }; 4])
}

impl Layer {
    /// Averages squares of `factor` pixels a side.
    fn shrunk(source: &[[u8; 4]], source_width: usize, factor: usize) -> Self {
        let (width, height) = (source_width / factor, source.len() / source_width / factor);
        let backdrop = backdrop(source);
        let flatten = |rgba: [u8; 4]| {
            backdrop.towards(Pixel::new(rgba), (u32::from(rgba[3]) * 257 + 128) >> 8)
        };
        let mut pixels = Vec::with_capacity(width * height);
        if factor == 1 {
            pixels.extend(source.iter().map(|&rgba| flatten(rgba)));
        } else {
            for band in source.chunks_exact(source_width * factor) {
                let square = |column: usize| {
                    band.chunks_exact(source_width)
                        .flat_map(move |row| &row[column * factor..][..factor])
                };
                pixels.extend(
                    (0..width).map(|column| Pixel::mean(square(column).map(|&rgba| flatten(rgba)))),
                );
            }
        }
        Self { width, height, scale: factor as f32, pixels }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(squares.map(|(&[a, b], &[c, d])| Pixel::between([a, b, c, d], 128, 128)));
        }
        Self { width, height, scale: 2.0 * self.scale, pixels }
    }

    /// Fills `greys` with those at points a step apart. They are not rounded: a line may be fainter
    /// than one grey.
    pub fn greys(&self, first: Point, step: Point, greys: &mut [f32]) {
        self.walk(first, step, greys, |pixels, across, down| {
            let [a, b, c, d] = pixels;
            let row =
                |left: Pixel, right: Pixel| left.grey() * (256 - across) + right.grey() * across;
            (row(a, b) * (256 - down) + row(c, d) * down).cast_signed() as f32 / 65_536.0
        });
    }

    /// Fills `colours` with those at points a step apart.
    pub fn colours(&self, first: Point, step: Point, colours: &mut [Colour]) {
        self.walk(first, step, colours, |pixels, across, down| {
            Pixel::between(pixels, across, down).colour()
        });
    }

    /// Gives `blend` the four pixels round each point, and how far across and down between them it
    /// is, in 256ths. The picture's edge goes on for ever.
    #[inline]
    fn walk<T>(
        &self,
        first: Point,
        step: Point,
        samples: &mut [T],
        blend: impl Fn([Pixel; 4], u32, u32) -> T,
    ) {
        // In 4,096ths of a pixel: much of a reading's time goes here, and integers are quicker.
        let fixed = |length: f32| (length / self.scale * 4_096.0) as i32;
        let (mut x, mut y) = (fixed(first.x - self.scale / 2.0), fixed(first.y - self.scale / 2.0));
        let step = (fixed(step.x), fixed(step.y));
        let axis = |at: i32, length: usize| {
            let at = at.max(0).cast_unsigned();
            let before = (at >> 12) as usize;
            (before.min(length - 1), (before + 1).min(length - 1), at >> 4 & 255)
        };
        for sample in samples {
            let ((left, right, across), (top, bottom, down)) =
                (axis(x, self.width), axis(y, self.height));
            let pixel = |row: usize, column: usize| self.pixels[row * self.width + column];
            let pixels =
                [pixel(top, left), pixel(top, right), pixel(bottom, left), pixel(bottom, right)];
            *sample = blend(pixels, across, down);
            (x, y) = (x.wrapping_add(step.0), y.wrapping_add(step.1));
        }
    }
}
