//! A square as a camera sees it.

use crate::Point;

/// Four corners, clockwise from the one that is most to the top left.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// Takes the corners in any order. Nothing unless they make a convex shape.
    pub fn new(mut corners: [Point; 4]) -> Option<Self> {
        let centre = Self(corners).centre();
        let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
        corners.sort_unstable_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        let sides = Self(corners).sides();
        let rightwards = |side: usize| sides[side].x / sides[side].length();
        corners.rotate_left((0..4).max_by(|&a, &b| rightwards(a).total_cmp(&rightwards(b)))?);
        (0..4).all(|side| sides[side].cross(sides[(side + 1) % 4]) > 0.0).then_some(Self(corners))
    }

    pub fn sides(&self) -> [Point; 4] {
        std::array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    pub fn centre(&self) -> Point {
        (self.0[0] + self.0[1] + self.0[2] + self.0[3]) * 0.25
    }

    pub fn area(&self) -> f32 {
        (self.0[2] - self.0[0]).cross(self.0[3] - self.0[1]) / 2.0
    }

    pub fn contains(&self, point: Point) -> bool {
        self.sides().iter().zip(self.0).all(|(side, corner)| side.cross(point - corner) >= 0.0)
    }

    /// Where a point of the unit square is, in perspective.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let [a, b, c, d] = self.0;
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let g = skew.cross(bottom) / right.cross(bottom);
        let h = right.cross(skew) / right.cross(bottom);
        (a + (b - a + b * g) * x + (d - a + d * h) * y) * (1.0 / (g * x + h * y + 1.0))
    }
}
