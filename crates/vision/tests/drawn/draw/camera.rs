//! What a camera does to a page.

use std::f32::consts::PI;

use image::{Rgba, RgbaImage, imageops};

use super::canvas::{Canvas, Colour, Place};

/// What lies around the page.
const TABLE: Colour = [120, 96, 72, 255];

impl Canvas {
    /// Turned clockwise, on a canvas that holds all of it.
    pub fn turned(&self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let growth = sin.abs() + cos.abs();
        self.warped(growth, |(x, y)| (x * cos + y * sin, y * cos - x * sin))
    }

    /// In perspective. With a `lean` of (0, 0.2), the top is about a third narrower than the bottom.
    pub fn tilted(&self, lean: Place) -> Self {
        self.warped(1.3, |(x, y)| {
            let nearness = 1.0 + lean.0 * x + lean.1 * y;
            (x / nearness, y / nearness)
        })
    }

    /// Like a page of an open book: rows arch by this share of the page's height, and columns
    /// crowd towards the spine.
    pub fn bent(&self, arch: f32) -> Self {
        self.warped(1.1, |(x, y)| {
            (x + 1.5 * arch * (1.0 - x * x), y + 2.0 * arch * (x * PI / 2.0).cos())
        })
    }

    /// With a soft-edged shadow over the lower right half, which keeps this share of its light.
    pub fn shadowed(mut self, light: f32) -> Self {
        let (width, height) = self.size();
        for (x, y, Rgba(pixel)) in self.0.enumerate_pixels_mut() {
            let past_edge = x as f32 / width + 0.6 * y as f32 / height - 0.8;
            let kept = 1.0 - (1.0 - light) * (0.5 + 12.0 * past_edge).clamp(0.0, 1.0);
            for value in &mut pixel[..3] {
                *value = (f32::from(*value) * kept) as u8;
            }
        }
        self
    }

    pub fn blurred(&self, sigma: f32) -> Self {
        Self(imageops::blur(&self.0, sigma))
    }

    /// With each pixel made lighter or darker by up to `most`.
    pub fn noisy(mut self, most: i8, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        for Rgba(pixel) in self.0.pixels_mut() {
            let change = random.i8(-most..=most);
            for value in &mut pixel[..3] {
                *value = value.saturating_add_signed(change);
            }
        }
        self
    }

    /// `source` gives the place on the page that a place in the picture shows. Both count from the
    /// middle, in halves of the page's width. The picture's sides are `growth` times the page's.
    fn warped(&self, growth: f32, source: impl Fn(Place) -> Place) -> Self {
        let (width, height) = self.size();
        let (new_width, new_height) = ((growth * width).round(), (growth * height).round());
        let unit = width / 2.0;
        Self(RgbaImage::from_fn(new_width as u32, new_height as u32, |x, y| {
            let from_middle = |at: u32, side: f32| (at as f32 + 0.5 - side / 2.0) / unit;
            let (x, y) = source((from_middle(x, new_width), from_middle(y, new_height)));
            let on_page = |at: f32, side: f32| at * unit + side / 2.0 - 0.5;
            imageops::interpolate_bilinear(&self.0, on_page(x, width), on_page(y, height))
                .unwrap_or(Rgba(TABLE))
        }))
    }
}
