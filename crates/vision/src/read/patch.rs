//! A cell and a little of its surroundings, cut out square.

use std::ops::Range;

use ninefold_engine::grid::Cell;

use crate::Picture;
use crate::colour::Colour;
use crate::mesh::Mesh;
use crate::statistics::median;

pub struct Patch {
    side: usize,
    /// How many cells wide it is.
    cells: f32,
    pixels: Vec<Colour>,
}

impl Patch {
    pub fn cut(picture: &Picture, mesh: &Mesh, cell: Cell, side: usize, cells: f32) -> Self {
        let start = |line: usize| line as f32 + 0.5 - cells / 2.0;
        let pixels = mesh.sample(picture, start(cell.column()), start(cell.row()), cells, side);
        Self { side, cells, pixels }
    }

    pub fn pixels_a_cell(&self) -> f32 {
        self.side as f32 / self.cells
    }

    /// The columns of a row that are within this distance of the middle, in cells.
    fn chord(&self, row: usize, radius: f32) -> Range<usize> {
        let middle = self.side as f32 / 2.0;
        let half = ((radius * self.pixels_a_cell()).powi(2) - (row as f32 + 0.5 - middle).powi(2))
            .max(0.0)
            .sqrt();
        (middle - half + 0.5) as usize..self.side.min((middle + half + 0.5) as usize)
    }

    /// The pixels whose distance from the middle, in cells, is in this range.
    pub fn ring(&self, inner: f32, outer: f32) -> Vec<Colour> {
        let mut ring = Vec::new();
        for (row, pixels) in self.pixels.chunks_exact(self.side).enumerate() {
            let (whole, hole) = (self.chord(row, outer), self.chord(row, inner));
            ring.extend_from_slice(&pixels[whole.start..hole.start]);
            ring.extend_from_slice(&pixels[hole.end..whole.end]);
        }
        ring
    }

    /// Each pixel within this distance of the middle, with those to its right and below it.
    pub fn with_neighbours(&self, radius: f32) -> impl Iterator<Item = [Colour; 3]> {
        let indices = (0..self.side).flat_map(move |row| {
            self.chord(row, radius).map(move |column| row * self.side + column)
        });
        indices.map(|index| {
            [self.pixels[index], self.pixels[index + 1], self.pixels[index + self.side]]
        })
    }

    /// The height of the tallest mark in the middle of the patch, in cells.
    pub fn height_of(&self, is_inked: impl Fn(Colour) -> bool) -> f32 {
        let middle = self.chord(self.side / 2, 0.28);
        let has_ink = |row: &[Colour]| row[middle.clone()].iter().any(|&pixel| is_inked(pixel));
        let rows: Vec<bool> = self.pixels.chunks_exact(self.side).map(has_ink).collect();
        // A thin stroke may fade for a row or two. The lines of the grid are further off.
        let joined: Vec<bool> = rows.windows(3).map(|rows| rows.contains(&true)).collect();
        let tallest = joined.split(|inked| !inked).map(<[bool]>::len).max().unwrap_or(0);
        tallest.saturating_sub(2) as f32 / self.pixels_a_cell()
    }

    /// Greys that keep the digit apart from its ground, even if it is red on green.
    fn greys(&self) -> Vec<f32> {
        let middle = self.ring(0.0, 0.36);
        let mean = Colour::mean(middle.iter().copied());
        let covariance = [0, 1, 2].map(|channel| {
            Colour::mean(middle.iter().map(|&it| (it - mean) * (it - mean).0[channel]))
        });
        let spread = |axis: Colour| Colour(covariance.map(|row| row.dot(axis)));
        // The direction in which the colours vary most, by the power method.
        let widest = (0..3).fold(Colour::GREY, |axis, _| {
            let next = spread(axis);
            next * (1.0 / (next.length() * 3_f32.sqrt() + f32::EPSILON))
        });
        let variance = |axis: Colour| spread(axis).dot(axis);
        let axis = if variance(widest) > 2.0 * variance(Colour::GREY) + 20.0 {
            widest
        } else {
            Colour::GREY
        };
        let level = mean.grey() - mean.dot(axis);
        self.pixels.iter().map(|pixel| pixel.dot(axis) + level).collect()
    }

    /// How much the colours in the cell differ, from this distance from its middle outwards.
    pub fn spread(&self, inner: f32) -> f32 {
        let middle = self.ring(inner, 0.4);
        let mean = Colour::mean(middle.iter().copied());
        (middle.iter().map(|&it| (it - mean).dot(it - mean)).sum::<f32>() / middle.len() as f32)
            .sqrt()
    }

    /// Positive if the digit is lighter than its ground.
    fn lightness(&self) -> f32 {
        let middle = self.ring(0.0, 0.36).into_iter().map(Colour::grey);
        let ground = median(middle.clone());
        middle.map(|grey| grey - ground).sum()
    }
}

/// The patches in grey, with most of the digits dark on light.
pub fn greys(patches: &[Patch]) -> Vec<Vec<f32>> {
    let is_negative = patches.iter().map(Patch::lightness).sum::<f32>() > 0.0;
    let positive = |grey: f32| if is_negative { 255.0 - grey } else { grey };
    patches.iter().map(|patch| patch.greys().into_iter().map(positive).collect()).collect()
}
