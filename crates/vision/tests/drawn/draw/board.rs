//! Grids and what stands in them, as a newspaper or an app shows them.

use super::canvas::{Canvas, Colour, Font, Place};

/// The colours and the type of a board.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ground: Colour,
    /// Of the clues and the thick lines.
    pub ink: Colour,
    pub thin_lines: Colour,
    /// Of a player's digits.
    pub pen: Colour,
    pub font: Font,
}

pub const PAPER: Look = Look {
    ground: [236, 232, 222, 255],
    ink: [32, 30, 30, 255],
    thin_lines: [70, 68, 66, 255],
    pen: [40, 60, 170, 255],
    font: Font::Sans,
};

pub const LIGHT_APP: Look = Look {
    ground: [255, 255, 255, 255],
    ink: [30, 34, 42, 255],
    thin_lines: [185, 192, 205, 255],
    pen: [30, 105, 225, 255],
    font: Font::Sans,
};

pub const DARK_APP: Look = Look {
    ground: [22, 24, 30, 255],
    ink: [222, 224, 230, 255],
    thin_lines: [78, 82, 96, 255],
    pen: [105, 170, 255, 255],
    font: Font::Sans,
};

/// A digit's height, as a share of its cell's.
const DIGIT_HEIGHT: f32 = 0.56;

/// Where a grid lies on a canvas. Cells are numbered in reading order, from 0.
#[derive(Clone, Copy)]
pub struct Board {
    pub top_left: Place,
    /// A cell's side, in pixels.
    pub cell: f32,
    /// A box's width and height, in cells.
    pub boxes: (usize, usize),
    pub look: Look,
}

impl Board {
    /// A 9x9 board of 450 pixels, in the middle of its [`canvas`](Self::canvas).
    pub fn new(look: Look) -> Self {
        Self { top_left: (75.0, 75.0), cell: 50.0, boxes: (3, 3), look }
    }

    /// The cells in a row.
    pub fn size(&self) -> usize {
        self.boxes.0 * self.boxes.1
    }

    /// The place that is this many cells right of the top left corner, and this many below it.
    pub fn at(&self, right: f32, down: f32) -> Place {
        (self.top_left.0 + right * self.cell, self.top_left.1 + down * self.cell)
    }

    /// A place in a cell, from (0, 0) at its top left to (1, 1).
    pub fn inside(&self, cell: usize, (right, down): Place) -> Place {
        self.at((cell % self.size()) as f32 + right, (cell / self.size()) as f32 + down)
    }

    pub fn centre(&self, cell: usize) -> Place {
        self.inside(cell, (0.5, 0.5))
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Place; 4] {
        let end = self.size() as f32;
        [self.at(0.0, 0.0), self.at(end, 0.0), self.at(end, end), self.at(0.0, end)]
    }

    /// An empty canvas with equal margins around the board.
    pub fn canvas(&self) -> Canvas {
        let side = |margin: f32| (2.0 * margin + self.cell * self.size() as f32) as u32;
        Canvas::new(side(self.top_left.0), side(self.top_left.1), self.look.ground)
    }

    /// A canvas with nothing but this puzzle. `.` is a blank.
    pub fn picture(&self, givens: &str) -> Canvas {
        let mut canvas = self.canvas();
        self.puzzle(&mut canvas, givens);
        canvas
    }

    pub fn puzzle(&self, canvas: &mut Canvas, givens: &str) {
        let (size, (width, height)) = (self.size(), self.boxes);
        self.lines(canvas, |cell| (cell % size / width, cell / size / height));
        self.givens(canvas, givens);
    }

    /// Thin lines between all cells, and thick ones between those whose regions differ.
    pub fn lines<R: PartialEq>(&self, canvas: &mut Canvas, region: impl Fn(usize) -> R) {
        let (size, end) = (self.size(), self.size() as f32);
        let (thin, thick) = ((self.cell / 40.0).max(1.0), self.cell / 15.0);
        for line in (1..size).map(|line| line as f32) {
            canvas.line(self.at(line, 0.0), self.at(line, end), thin, self.look.thin_lines);
            canvas.line(self.at(0.0, line), self.at(end, line), thin, self.look.thin_lines);
        }
        for cell in 0..size * size {
            let far_corner = self.inside(cell, (1.0, 1.0));
            if cell % size < size - 1 && region(cell) != region(cell + 1) {
                canvas.line(self.inside(cell, (1.0, 0.0)), far_corner, thick, self.look.ink);
            }
            if cell / size < size - 1 && region(cell) != region(cell + size) {
                canvas.line(self.inside(cell, (0.0, 1.0)), far_corner, thick, self.look.ink);
            }
        }
        self.border(canvas, 0.0, thick);
    }

    /// A frame whose middle lies `outside` pixels beyond the cells.
    pub fn border(&self, canvas: &mut Canvas, outside: f32, width: f32) {
        let top_left = (self.top_left.0 - outside, self.top_left.1 - outside);
        let cell = self.cell + 2.0 * outside / self.size() as f32;
        let corners = Self { top_left, cell, ..*self }.corners();
        for side in 0..4 {
            canvas.line(corners[side], corners[(side + 1) % 4], width, self.look.ink);
        }
    }

    pub fn givens(&self, canvas: &mut Canvas, cells: &str) {
        self.digits(canvas, cells, self.look.ink);
    }

    pub fn placed(&self, canvas: &mut Canvas, cells: &str) {
        self.digits(canvas, cells, self.look.pen);
    }

    fn digits(&self, canvas: &mut Canvas, cells: &str, colour: Colour) {
        let height = DIGIT_HEIGHT * self.cell;
        for (cell, digit) in cells.chars().enumerate().filter(|&(_, digit)| digit != '.') {
            canvas.text(&digit.to_string(), self.centre(cell), height, self.look.font, colour);
        }
    }

    /// A small digit, at its place on a phone's keypad.
    pub fn note(&self, canvas: &mut Canvas, cell: usize, digit: u8, colour: Colour) {
        let along = |third: u8| 0.21 + 0.29 * f32::from(third);
        let centre = self.inside(cell, (along((digit - 1) % 3), along((digit - 1) / 3)));
        canvas.text(&digit.to_string(), centre, 0.19 * self.cell, Font::Sans, colour);
    }

    /// Dashed outlines and sums. `cages` has a symbol for each cell, the same throughout a cage.
    pub fn cages(&self, canvas: &mut Canvas, cages: &str, solution: &str) {
        let (cages, size) = (cages.as_bytes(), self.size());
        for (cell, cage) in cages.iter().enumerate() {
            let (column, row) = (cell % size, cell / size);
            let left = column > 0 && cages[cell - 1] == *cage;
            let right = column < size - 1 && cages[cell + 1] == *cage;
            let up = row > 0 && cages[cell - size] == *cage;
            let down = row < size - 1 && cages[cell + size] == *cage;
            let inset = |goes_on: bool| if goes_on { 0.0 } else { 0.1 };
            let (x0, x1) = (inset(left), 1.0 - inset(right));
            let (y0, y1) = (inset(up), 1.0 - inset(down));
            let sides = [
                (up, (x0, y0), (x1, y0)),
                (down, (x0, y1), (x1, y1)),
                (left, (x0, y0), (x0, y1)),
                (right, (x1, y0), (x1, y1)),
            ];
            for (_, from, to) in sides.into_iter().filter(|&(goes_on, ..)| !goes_on) {
                self.dashes(canvas, self.inside(cell, from), self.inside(cell, to));
            }
            if !cages[..cell].contains(cage) {
                let digits = cages.iter().zip(solution.bytes()).filter(|(other, _)| *other == cage);
                let sum: u8 = digits.map(|(_, digit)| digit - b'0').sum();
                let centre = self.inside(cell, (0.22, 0.2));
                canvas.square(centre, 0.32 * self.cell, self.look.ground);
                canvas.text(&sum.to_string(), centre, 0.17 * self.cell, Font::Sans, self.look.ink);
            }
        }
    }

    fn dashes(&self, canvas: &mut Canvas, from: Place, to: Place) {
        let along = |t: f32| (from.0 + t * (to.0 - from.0), from.1 + t * (to.1 - from.1));
        for start in (0..6).map(|dash| dash as f32 / 6.0) {
            canvas.line(along(start + 0.04), along(start + 0.12), 1.1, self.look.ink);
        }
    }
}
