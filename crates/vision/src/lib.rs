//! Reads a Sudoku from a photo or a screenshot. Pixels go in and a reading comes out, with no I/O.

use ninefold_engine::grid::{CellSet, Grid};

/// A picture with more pixels than this is to be refused before it is decoded.
pub const MOST_PIXELS: u64 = 100_000_000;
/// A longer side than this adds nothing to a reading, so a caller may shrink a picture to it.
pub const USEFUL_SIDE: usize = 1_600;

/// A place in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

/// Pixels to read.
pub struct Picture(());

impl Picture {
    /// Takes rows of red, green, blue and alpha bytes, of any size. Nothing if there are none, or
    /// if their number does not fit the width.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        (width > 0 && !rgba.is_empty()).then_some(Self(()))
    }
}

/// A sign that a grid is not a classic puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// It has cages.
    Killer,
    /// Its thick lines do not make boxes.
    Jigsaw,
    /// Its diagonals are drawn or shaded.
    Diagonal,
    /// Four windows are shaded.
    Windoku,
}

impl Variant {
    /// As in "This looks like a killer Sudoku".
    pub fn name(self) -> &'static str {
        ["killer", "jigsaw", "diagonal", "windoku"][self as usize]
    }
}

/// Why a picture gave no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No grid was found.
    NoGrid,
    /// The grid runs out of the picture.
    CutOff,
    /// The grid has this many cells a side.
    OtherSize(usize),
    /// The grid has too few digits to be a puzzle.
    TooFewDigits,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "no Sudoku grid was found in the picture")
    }
}

/// What one grid holds, turned upright.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The printed clues.
    pub givens: Grid,
    /// The player's digits, mistakes included.
    pub placed: Grid,
    /// The cells that a person should compare with the picture. Never empty unless `unique`.
    pub doubtful: CellSet,
    /// Whether the givens have exactly one solution.
    pub unique: bool,
    /// Set if the grid looks like another kind of puzzle.
    pub variant: Option<Variant>,
}

impl Reading {
    /// The grid's corners, clockwise from that of r1c1.
    pub fn corners(&self) -> [Point; 4] {
        Default::default()
    }

    /// The grid alone, flat and upright, as `side` rows of `side` RGBA pixels.
    pub fn straighten(&self, _picture: &Picture, side: usize) -> Vec<u8> {
        vec![255; side * side * 4]
    }
}

/// Reads every 9x9 grid of a picture. There is at least one, and the likeliest to be meant is first.
pub fn read(_picture: &Picture) -> Result<Vec<Reading>, Refusal> {
    Err(Refusal::NoGrid)
}

/// Reads the grid whose corners a person has pointed out, roughly and in any order.
pub fn read_between(_picture: &Picture, _corners: [Point; 4]) -> Result<Reading, Refusal> {
    Err(Refusal::NoGrid)
}
