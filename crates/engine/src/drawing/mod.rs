//! A puzzle's lines and shapes as SVG path data, for the page and for pictures alike.
//!
//! ```
//! use ninefold_engine::{drawing::Drawing, puzzle::Puzzle};
//!
//! let classic = Drawing::new(&Puzzle::default());
//! assert_eq!(classic.frame, "M11 11h540v540H11z");
//! assert!(classic.cages.is_empty());
//! ```
//!
//! A cell is [`CELL`] units wide, and the board starts [`MARGIN`] units from the top and the left.
//! The page links this, so it is small and has only whole numbers.

mod cages;
mod legend;
mod notes;

use std::fmt::Write;

pub use cages::{Sum, outline, sum_size};
pub use legend::legend;
pub use notes::NoteGrid;

pub(crate) use legend::sentence;

use crate::puzzle::{Cell, DigitSet, Puzzle, Regions, Rule, UnitKind};

/// The width of a cell.
pub const CELL: usize = 60;
/// The room round the board.
pub const MARGIN: usize = 11;

/// All that is printed on an empty board. A path is empty where the puzzle has no such thing.
#[derive(Default)]
pub struct Drawing {
    /// To stroke thinly: the lines between all cells.
    pub lines: String,
    /// To stroke thickly, with square ends: the lines between boxes or regions.
    pub walls: String,
    /// To stroke thickly: the edge of the board.
    pub frame: String,
    /// To stroke: the two long diagonals.
    pub diagonals: String,
    /// To stroke with dashes: just inside each cage, with a gap for its sum.
    pub cages: String,
    /// What stands in those gaps.
    pub sums: Vec<Sum>,
    /// To shade: the windows of a windoku.
    pub windows: String,
    /// To shade: the cells of a half-drawn jigsaw that are in no region.
    pub gaps: String,
    /// To shade: a circle in each odd cell, and a square in each even one.
    pub parities: String,
}

impl Drawing {
    /// The drawing of a puzzle. Its givens play no part.
    pub fn new(puzzle: &Puzzle) -> Self {
        let side = puzzle.size().side();
        let (length, far) = (side * CELL, at(side));
        let mut drawing = Self {
            lines: partitions(side, &Cell::index),
            walls: partitions(side, &|cell| region_of(puzzle, cell)),
            frame: format!("M{MARGIN} {MARGIN}h{length}v{length}H{MARGIN}z"),
            ..Self::default()
        };
        if puzzle.has(Rule::Diagonal) {
            drawing.diagonals =
                format!("M{MARGIN} {MARGIN}L{far} {far}M{MARGIN} {far}L{far} {MARGIN}");
        }
        for window in puzzle.units().iter().filter(|unit| unit.kind() == UnitKind::Window) {
            drawing.windows += &outline(window.cells(), 0);
        }
        if let Regions::Jigsaw(_, regions) = &puzzle.layout().regions {
            drawing.gaps = outline(regions.iter().fold(puzzle.cells(), |rest, &it| rest - it), 0);
        }
        for cell in puzzle.cells().iter() {
            let (x, y) = corner(cell);
            let _ = match Restriction::of(puzzle, cell) {
                Some(Restriction::Odd) => {
                    write!(
                        drawing.parities,
                        "M{} {}a24 24 0 0 0 48 0a24 24 0 0 0-48 0z",
                        x + 6,
                        y + 30
                    )
                }
                Some(Restriction::Even) => {
                    write!(drawing.parities, "M{} {}h44v44h-44z", x + 8, y + 8)
                }
                _ => Ok(()),
            };
        }
        (drawing.cages, drawing.sums) = cages::draw(puzzle);
        drawing
    }
}

/// How a cell shows that it may hold only some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    /// By a circle.
    Odd,
    /// By a square.
    Even,
    /// By listing them.
    Only(DigitSet),
}

impl Restriction {
    /// The cell's, if it has one.
    pub fn of(puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        let (allowed, all) = (puzzle.allowed(cell), puzzle.size().digits());
        match allowed {
            _ if allowed == all => None,
            _ if allowed == all & DigitSet::ODD => Some(Self::Odd),
            _ if allowed == all & DigitSet::EVEN => Some(Self::Even),
            _ => Some(Self::Only(allowed)),
        }
    }
}

/// The digits that a cell is restricted to, if it shows them in small print. An odd or even cell
/// shows a shape instead.
pub fn listed(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    match Restriction::of(puzzle, cell) {
        Some(Restriction::Only(digits)) => digits,
        _ => DigitSet::EMPTY,
    }
}

/// The x and y of a cell's top left corner.
pub fn corner(cell: Cell) -> (usize, usize) {
    (at(cell.column()), at(cell.row()))
}

/// Where the line before this row or column lies.
fn at(line: usize) -> usize {
    MARGIN + line * CELL
}

/// The number of a cell's box or region. Cells that are in no region yet all share one more number.
fn region_of(puzzle: &Puzzle, cell: Cell) -> usize {
    match &puzzle.layout().regions {
        Regions::Boxes(boxes) => cell.row() / boxes.rows() * 16 + cell.column() / boxes.columns(),
        Regions::Jigsaw(_, regions) => {
            regions.iter().take_while(|cells| !cells.contains(cell)).count()
        }
    }
}

/// The lines between neighbours of different groups, each as long as it can be.
fn partitions(side: usize, group: &dyn Fn(Cell) -> usize) -> String {
    let mut path = String::new();
    for line in 1..side {
        for upright in [true, false] {
            let turned = |across, along| if upright { (across, along) } else { (along, across) };
            let group_at = |(column, row)| Cell::new(row, column).map(group);
            let divides =
                |along| group_at(turned(line - 1, along)) != group_at(turned(line, along));
            let mut start = 0;
            for end in (0..=side).filter(|&along| along == side || !divides(along)) {
                if start < end {
                    let (x, y) = turned(at(line), at(start));
                    let direction = if upright { "v" } else { "h" };
                    let _ = write!(path, "M{x} {y}{direction}{}", (end - start) * CELL);
                }
                start = end + 1;
            }
        }
    }
    path
}
