//! A grid with the candidates of its empty cells.

use super::Deduction;
use super::scan::{cells_of, homes};
use super::spots::Spots;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// The digits on the board and the candidates that are left.
///
/// ```
/// use ninefold_engine::{grid::Cell, logic::Position};
///
/// let position = Position::new(&format!("{:.<81}", ".1234567").parse()?);
/// assert_eq!(format!("{:?}", position.candidates(Cell::default())), "{8, 9}");
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    empty: CellSet,
    // The same candidates three ways: by cell, by digit, and by unit and digit.
    candidates: [DigitSet; 81],
    places: [CellSet; 9],
    spots: [[Spots; 9]; 27],
}

impl Position {
    /// The grid with every candidate that its digits allow.
    pub fn new(grid: &Grid) -> Self {
        Self::with_notes(grid, &[DigitSet::EMPTY; 81])
    }

    /// A player's position: `grid` holds the givens and their digits, `notes` their notes.
    ///
    /// Notes that a digit on the board rules out are dropped. A cell with no other notes has every
    /// candidate that the digits allow.
    pub fn with_notes(grid: &Grid, notes: &[DigitSet; 81]) -> Self {
        let mut used = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in grid.entries() {
            homes(cell).iter().for_each(|(unit, _)| used[unit.index()].insert(digit));
        }
        let mut position = Self {
            grid: *grid,
            empty: !grid.filled(),
            candidates: [DigitSet::EMPTY; 81],
            places: [CellSet::EMPTY; 9],
            spots: [[Spots::EMPTY; 9]; 27],
        };
        for cell in position.empty.iter() {
            let homes = homes(cell);
            let allowed =
                homes.iter().fold(DigitSet::ALL, |left, home| left - used[home.0.index()]);
            let noted = allowed & notes[cell.index()];
            position.candidates[cell.index()] = if noted.is_empty() { allowed } else { noted };
            for digit in position.candidates[cell.index()].iter() {
                position.places[digit.index()].insert(cell);
                for (unit, spot) in homes {
                    let spots = &mut position.spots[unit.index()][digit.index()];
                    *spots = *spots | spot;
                }
            }
        }
        position
    }

    /// The digits on the board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of a cell: none if it is filled.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Fills a cell and clears the digit from its peers.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        for digit in self.candidates(cell).iter() {
            self.eliminate(Candidate { cell, digit });
        }
        for cell in (self.places(digit) & cell.peers()).iter() {
            self.eliminate(Candidate { cell, digit });
        }
    }

    /// Strikes out a candidate, if it is there.
    #[inline]
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for (unit, spot) in homes(cell) {
            let spots = &mut self.spots[unit.index()][digit.index()];
            *spots = *spots - spot;
        }
    }

    /// Takes a step.
    pub fn apply(&mut self, deduction: &Deduction) {
        deduction.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        if let Some(candidate) = deduction.placement {
            self.place(candidate);
        }
    }

    /// The cells with no digit.
    pub(crate) fn empty(&self) -> CellSet {
        self.empty
    }

    /// The cells that a naked or hidden single would fill.
    pub(crate) fn singles(&self) -> CellSet {
        let naked = self.empty.iter().filter(|&cell| self.candidates(cell).single().is_some());
        let hidden = Unit::all().flat_map(|unit| {
            self.spots(unit).iter().filter_map(move |spots| Some(cells_of(unit)[spots.single()?]))
        });
        naked.chain(hidden).collect()
    }

    /// How many cells of a unit have no digit.
    pub(super) fn empty_in(&self, unit: Unit) -> usize {
        (self.empty & unit.cells()).len()
    }

    /// The cells that have this candidate.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// For each digit, its places in a unit.
    pub(super) fn spots(&self, unit: Unit) -> &[Spots; 9] {
        &self.spots[unit.index()]
    }

    /// For each cell of a unit, the indices of its candidates.
    pub(super) fn contents(&self, unit: Unit) -> [Spots; 9] {
        cells_of(unit).map(|cell| self.candidates(cell).into())
    }

    /// The cells with two candidates, and those with three.
    pub(super) fn pairs_and_triples(&self) -> (CellSet, CellSet) {
        // `over[n]` holds the cells with more than `n` candidates.
        let mut over = [CellSet::EMPTY; 4];
        for &places in &self.places {
            over = [
                over[0] | places,
                over[1] | over[0] & places,
                over[2] | over[1] & places,
                over[3] | over[2] & places,
            ];
        }
        (over[1] - over[2], over[2] - over[3])
    }

    /// The candidates of `cells` that are among `digits`, in reading order.
    pub(super) fn within(
        &self,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + Clone {
        let holders = digits.iter().fold(CellSet::EMPTY, |all, digit| all | self.places(digit));
        (cells & holders).iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// The cells with several candidates. A chain's scratch grid leaves a true one alone in its cell.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Cell> {
        self.empty.iter().filter(|&cell| self.candidates(cell).single().is_none())
    }

    /// The candidates of the [undecided](Self::undecided) cells, in reading order.
    pub(super) fn contested(&self) -> impl Iterator<Item = Candidate> {
        self.undecided().flat_map(|cell| {
            self.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// Every candidate, in reading order.
    pub(crate) fn all(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.within(CellSet::ALL, DigitSet::ALL)
    }
}
