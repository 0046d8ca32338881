//! The colour and weight of a digit, and the colour of its cell.

use super::patch::Patch;
use crate::colour::Colour;
use crate::statistics::quantile;

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub ground: Colour,
    pub colour: Colour,
    /// The width of a stroke, in cells.
    pub stroke: f32,
}

impl Ink {
    /// `height` is that of the digit, in cells.
    pub fn measure(patch: &Patch, height: f32) -> Self {
        let radius = (0.5 * height + 0.03).clamp(0.2, 0.38);
        let round: Vec<Colour> =
            patch.ring(radius - 0.04, radius + 0.02).map(|index| patch.pixel(index)).collect();
        let ground = Colour::median(&round);
        let depth = |colour: Colour| (colour - ground).length();

        let inner: Vec<usize> = patch.ring(0.0, radius).collect();
        let pixels = || inner.iter().map(|&index| patch.pixel(index));
        // A file blurs colours more than greys. So the hue is taken from all of the digit, and the
        // strength from the middle of its strokes.
        let shift = Colour::mean(pixels()) - ground;
        let hue = shift * (1.0 / (shift.length() + f32::EPSILON));
        let axis = if hue.grey().abs() > 0.3 { Colour::GREY * (1.0 / hue.grey()) } else { hue };
        let colour =
            ground + hue * quantile(pixels().map(|it| (it - ground).dot(axis)).collect(), 0.97);

        let (mut area, mut outline) = (0.0, f32::EPSILON);
        for &index in &inner {
            let here = depth(patch.pixel(index));
            let [right, below] = patch.next_to(index).map(|pixel| depth(pixel) - here);
            area += here;
            outline += (right * right + below * below).sqrt();
        }
        Self { ground, colour, stroke: 2.0 * area / outline / patch.pixels_a_cell() }
    }

    pub fn contrast(&self) -> f32 {
        (self.colour - self.ground).length()
    }
}
