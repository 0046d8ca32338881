//! Where a grid lies in a picture, however the page is bent.

use crate::colour::Colour;
use crate::quad::Quad;
use crate::{Picture, Point};

/// The points where a grid's lines cross, by row and column.
#[derive(Clone, Debug)]
pub struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    pub fn from_fn(mut node: impl FnMut(usize, usize) -> Point) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| node(row, column))))
    }

    /// The point so many cells from the grid's left and top. It may be outside the grid.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as usize).min(8), (y as usize).min(8));
        let along =
            |row: usize| self.0[row][column].towards(self.0[row][column + 1], x - column as f32);
        along(row).towards(along(row + 1), y - row as f32)
    }

    pub fn quad(&self) -> Quad {
        Quad([self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]])
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.quad().area().abs().sqrt() / 9.0
    }

    /// How far a node typically is from halfway between its neighbours, in cells.
    pub fn roughness(&self) -> f32 {
        let kinks = |mesh: &Self| -> f32 {
            let triples = mesh.0.iter().flat_map(|row| row.windows(3));
            triples.map(|nodes| (nodes[0].towards(nodes[2], 0.5) - nodes[1]).length().powi(2)).sum()
        };
        ((kinks(self) + kinks(&self.turned())) / 160.0).sqrt() / self.pitch()
    }

    /// The mesh that shows upright what this one shows a quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[9 - column][row])
    }

    pub fn straighten(&self, picture: &Picture, side: usize) -> Vec<u8> {
        let step = 9.0 / side as f32;
        let layer = picture.layer_for(self.pitch() * step);
        let cells = |pixel: usize| (pixel as f32 + 0.5) * step;
        let colour = |index: usize| {
            layer
                .colours(self.at(cells(index % side), cells(index / side)), Point::default())
                .next()
        };
        let pixel =
            |Colour([red, green, blue])| [red, green, blue, 255.0].map(|value| (value + 0.5) as u8);
        (0..side * side).filter_map(colour).map(pixel).collect::<Vec<_>>().into_flattened()
    }
}
