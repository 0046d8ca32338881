//! The colour and weight of a digit, and the colour of its cell.

use super::patch::Patch;
use crate::Point;
use crate::colour::Colour;
use crate::statistics::quantile;

/// A patch to measure ink in is this fine, so that a stroke has a middle.
pub const SIDE: usize = 48;
pub const CELLS: f32 = 0.86;

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub ground: Colour,
    pub colour: Colour,
    /// The width of a stroke, in cells.
    pub stroke: f32,
    /// From the digit's top to its foot, in cells.
    pub height: f32,
}

/// The usual ground of a grid's cells.
pub fn paper(inks: &[Ink]) -> Colour {
    Colour::median(&inks.iter().map(|ink| ink.ground).collect::<Vec<_>>())
}

impl Ink {
    /// `height` is that of the digit, in cells.
    pub fn measure(patch: &Patch, height: f32) -> Self {
        let radius = (0.5 * height + 0.03).clamp(0.16, 0.38);
        let ground = Colour::median(&patch.ring(radius - 0.04, radius + 0.02));
        let inner = patch.ring(0.0, radius);
        let pixels = || inner.iter().copied();
        // A file blurs colours more than greys. So the hue is taken from all of the digit, and the
        // strength from the middle of its strokes.
        let shift = Colour::mean(pixels()) - ground;
        let hue = shift * (1.0 / (shift.length() + f32::EPSILON));
        let axis = if hue.grey().abs() > 0.3 { Colour::GREY * (1.0 / hue.grey()) } else { hue };
        let colour =
            ground + hue * quantile(pixels().map(|it| (it - ground).dot(axis)).collect(), 0.97);

        let (mut area, mut outline) = (0.0, f32::EPSILON);
        for neighbours in patch.with_neighbours(radius) {
            let [here, right, below] = neighbours.map(|pixel| (pixel - ground).length());
            area += here;
            outline += Point::new(right - here, below - here).length();
        }
        let stroke = 2.0 * area / outline / patch.pixels_a_cell();
        let is_inked =
            |pixel: Colour| (pixel - ground).dot(axis) > 0.5 * (colour - ground).dot(axis);
        Self { ground, colour, stroke, height: patch.height_of(is_inked) }
    }

    /// The contrast, as if the light were the same everywhere.
    pub fn strength(&self) -> f32 {
        self.contrast() / (self.ground.length().max(self.colour.length()) + 20.0)
    }

    /// The tint, as if the light were white and the same everywhere.
    pub fn tint(&self) -> Colour {
        let scale = self.colour.grey() / (self.ground.grey() + 10.0);
        (self.colour - self.ground * scale).tint()
            * (100.0 / (self.ground.grey().max(self.colour.grey()) + 20.0))
    }

    pub fn contrast(&self) -> f32 {
        (self.colour - self.ground).length()
    }
}
