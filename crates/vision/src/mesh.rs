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

    /// The grid without a margin of so many cells.
    pub fn inset(&self, cells: f32) -> Quad {
        let (near, far) = (cells, 9.0 - cells);
        Quad([self.at(near, near), self.at(far, near), self.at(far, far), self.at(near, far)])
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

    /// The plainest mesh that is nearly this one: a flat page's lines are straight, and a bent
    /// one's are smooth, however their nodes were measured.
    pub fn smoothed(self) -> Self {
        let distance = |other: &Self| {
            let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
            (pairs.map(|(&a, &b)| (a - b).length().powi(2)).sum::<f32>() / 100.0).sqrt()
        };
        let fitted = |degree| {
            (0..4).fold(self.clone(), |mesh, _| {
                Self(mesh.0.map(|row| polynomial(row, degree))).turned()
            })
        };
        (1..=4).map(fitted).find(|mesh| distance(mesh) < 0.025 * self.pitch()).unwrap_or(self)
    }

    /// The mesh that shows upright what this one shows a quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[9 - column][row])
    }

    /// The square that starts so many cells from the grid's left and top and is `cells` wide,
    /// made flat, as `side` rows of `side` colours.
    pub fn sample(
        &self,
        picture: &Picture,
        left: f32,
        top: f32,
        cells: f32,
        side: usize,
    ) -> Vec<Colour> {
        let step = cells / side as f32;
        let layer = picture.layer_for(self.pitch() * step);
        let mut colours = vec![Colour::default(); side * side];
        for (row, colours) in colours.chunks_exact_mut(side.max(1)).enumerate() {
            let y = top + step * (row as f32 + 0.5);
            // Over so few pixels a row is as good as straight.
            for (piece, colours) in colours.chunks_mut(16).enumerate() {
                let x = left + step * (16.0 * piece as f32 + 0.5);
                let first = self.at(x, y);
                layer.colours(first, (self.at(x + 16.0 * step, y) - first) * (1.0 / 16.0), colours);
            }
        }
        colours
    }
}

/// The least-squares curve of this degree through points that are evenly spaced along it.
fn polynomial(points: [Point; 10], degree: i32) -> [Point; 10] {
    let dot = |a: &[f32; 10], b: &[f32; 10]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let (mut basis, mut curve) = (Vec::<[f32; 10]>::new(), [Point::default(); 10]);
    for power in 0..=degree {
        // Each term is made orthogonal to those before it, and can then be fitted alone.
        let mut term = std::array::from_fn(|index| (index as f32 / 4.5 - 1.0).powi(power));
        for earlier in &basis {
            let share = dot(&term, earlier) / dot(earlier, earlier);
            term = std::array::from_fn(|index| term[index] - share * earlier[index]);
        }
        let amount =
            Point::new(dot(&term, &points.map(|it| it.x)), dot(&term, &points.map(|it| it.y)))
                * (1.0 / dot(&term, &term));
        curve = std::array::from_fn(|index| curve[index] + amount * term[index]);
        basis.push(term);
    }
    curve
}
