//! A cell and a little of its surroundings, cut out square.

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
    pub fn cut_all(picture: &Picture, mesh: &Mesh, side: usize, cells: f32) -> Vec<Self> {
        let step = cells / side as f32;
        let layer = picture.layer_for(mesh.pitch() * step);
        let cut = |cell: Cell| {
            let start = |line: usize| line as f32 + 0.5 + (step - cells) / 2.0;
            let (left, top) = (start(cell.column()), start(cell.row()));
            let mut pixels = Vec::with_capacity(side * side);
            for y in (0..side).map(|row| top + step * row as f32) {
                let (first, last) = (mesh.at(left, y), mesh.at(left + cells, y));
                let across = (last - first) * (1.0 / side as f32);
                pixels.extend(layer.colours(first, across).take(side));
            }
            Self { side, cells, pixels }
        };
        Cell::all().map(cut).collect()
    }

    pub fn halved(&self) -> Self {
        let side = self.side / 2;
        let mean = |index: usize| {
            let first = 2 * (index / side * self.side + index % side);
            Colour::mean(
                [0, 1, self.side, self.side + 1].into_iter().map(|it| self.pixels[first + it]),
            )
        };
        Self { side, cells: self.cells, pixels: (0..side * side).map(mean).collect() }
    }

    pub fn pixels_a_cell(&self) -> f32 {
        self.side as f32 / self.cells
    }

    /// The indices of the pixels whose distance from the middle, in cells, is in this range.
    pub fn ring(&self, inner: f32, outer: f32) -> impl Iterator<Item = usize> + Clone + use<> {
        let (side, middle) = (self.side, (self.side - 1) as f32 / 2.0);
        let [least, most] = [inner, outer].map(|cells| (cells * self.pixels_a_cell()).powi(2));
        (0..side).flat_map(move |row| {
            let distance = move |column: usize| {
                (row as f32 - middle).powi(2) + (column as f32 - middle).powi(2)
            };
            (0..side)
                .filter(move |&column| (least..most).contains(&distance(column)))
                .map(move |column| row * side + column)
        })
    }

    pub fn pixel(&self, index: usize) -> Colour {
        self.pixels[index]
    }

    /// The pixels to the right of one and below it.
    pub fn next_to(&self, index: usize) -> [Colour; 2] {
        [self.pixels[index + 1], self.pixels[index + self.side]]
    }

    /// Greys that keep the digit apart from its ground, even if it is red on green.
    fn greys(&self) -> Vec<f32> {
        let middle = self.ring(0.0, 0.36).map(|index| self.pixels[index]);
        let mean = Colour::mean(middle.clone());
        let spread = |axis: Colour| {
            Colour::mean(middle.clone().map(|it| (it - mean) * (it - mean).dot(axis)))
        };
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

    /// How much the colours in the cell differ.
    pub fn spread(&self) -> f32 {
        let middle: Vec<Colour> = self.ring(0.0, 0.4).map(|index| self.pixels[index]).collect();
        let mean = Colour::mean(middle.iter().copied());
        (middle.iter().map(|&it| (it - mean).dot(it - mean)).sum::<f32>() / middle.len() as f32)
            .sqrt()
    }

    /// Positive if the digit is lighter than its ground.
    fn lightness(&self) -> f32 {
        let middle = self.ring(0.0, 0.36).map(|index| self.pixels[index].grey());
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
