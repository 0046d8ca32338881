//! The candidates of all 81 cells in nine vectors, and what follows from them.
//!
//! A vector has a field for each box, and a field has a bit for each digit. Vector `n` holds the
//! cell at *spot* `n` of every box:
//!
//! ```text
//!   0 1 2 | 0 1 2 | 0 1 2      A *triad* is the three cells that a box shares with a line.
//!   3 4 5 | 3 4 5 | 3 4 5      Vectors 0 | 1 | 2 are the digits of nine row triads, and
//!   6 7 8 | 6 7 8 | 6 7 8      vectors 0 | 3 | 6 those of nine column triads.
//!   ------+-------+------
//!   0 1 2 | 0 1 2 | 0 1 2      So all that happens inside a box is plain logic between vectors,
//!   3 4 5 |  ...               and boxes meet only through six vectors of triads.
//! ```
//!
//! One *sweep* applies naked singles, hidden singles and locked candidates to every cell and digit
//! at once, with no branch but the two that end it. Reasoning on triads is an idea from Tom
//! Dillon's tdoku.

use super::vector::Vector;
use crate::grid::{Candidate, Grid};

/// The field with all nine digits.
pub(super) const DIGITS: u16 = 0x1ff;

/// The candidates of every cell, by spot. A filled cell is one with a single candidate.
#[derive(Clone, Copy)]
pub(super) struct Board<V>(pub [V; 9]);

/// Digits for the top, middle and bottom triads of every box, or the left, middle and right ones.
type Triads<V> = [V; 3];

impl<V: Vector> Board<V> {
    /// The givens of a grid, which may clash, and every digit they leave open to their boxes.
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        let mut cells = V::from_digits(grid.values());
        let mut given = V::splat(0);
        for cell in cells {
            given = given.or(cell);
        }
        let open = V::splat(DIGITS).without(given);
        for cell in &mut cells {
            *cell = cell.or(open.and(cell.if_zero()));
        }
        Self(cells)
    }

    /// Removes one candidate.
    #[inline(always)]
    pub fn ban(&mut self, Candidate { cell, digit }: Candidate) {
        let (row, column) = (cell.row(), cell.column());
        let bit = V::splat(1 << digit.index()).and(only_box(row / 3 * 3 + column / 3));
        let cells = &mut self.0[row % 3 * 3 + column % 3];
        *cells = cells.without(bit);
    }

    /// The board with these digits taken out of every cell of their boxes.
    #[inline(always)]
    pub fn without(mut self, digits: V) -> Self {
        for cell in &mut self.0 {
            *cell = cell.without(digits);
        }
        self
    }

    /// The digits of a board whose every cell is filled.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        Grid::of(V::digits(&self.0))
    }

    /// Sweeps until nothing more follows, adding each sweep to `work`. Returns false if a cell is
    /// left with no digit, or a digit with no place.
    ///
    /// After true, a board with one candidate in each cell is a solution.
    #[inline(always)]
    pub fn settle(&mut self, work: &mut u64) -> bool {
        let (mut rows, mut columns) = triads(&self.0);
        loop {
            *work += 1;
            rows = arrange(rows, [rows[0].across(), rows[1].across(), rows[2].across()]);
            columns = arrange(columns, [columns[0].down(), columns[1].down(), columns[2].down()]);
            if V::splat(DIGITS).without(union(rows).and(union(columns))).any() {
                return false;
            }

            let (row_only, column_only) = (exclusive(rows, rows), exclusive(columns, columns));
            let mut filled = self.0;
            let mut alive = V::splat(DIGITS + 1);
            for (spot, cell) in self.0.iter_mut().enumerate() {
                let (row, column) = (spot / 3, spot % 3);
                // A digit held to one row and one column of its box is a hidden single.
                let hidden = row_only[row].and(column_only[column]);
                *cell = cell.and(rows[row]).and(columns[column]).and(hidden.or(hidden.if_zero()));
                filled[spot] = singles(*cell);
                // The tenth bit of this sum is set unless the cell is empty.
                alive = alive.and(cell.add(V::splat(DIGITS)));
            }

            // A naked single leaves the other triads of its box, and so in turn their cells.
            let (open, taken) = (triads(&self.0), triads(&filled));
            let (next_rows, next_columns) =
                (exclusive(open.0, taken.0), exclusive(open.1, taken.1));
            if alive.xor(V::splat(DIGITS + 1)).any() {
                return false;
            }
            if !difference(rows, next_rows).or(difference(columns, next_columns)).any() {
                return true;
            }
            (rows, columns) = (next_rows, next_columns);
        }
    }

    /// Whether no cell has more than two candidates.
    ///
    /// On a settled board each open digit then has just two places in each unit. So every solution
    /// has a *twin*, which takes the other candidate in every open cell.
    #[inline(always)]
    pub fn has_only_pairs(&self) -> bool {
        let mut third = V::splat(0);
        for cell in self.0 {
            third = third.or(without_lowest(without_lowest(cell)));
        }
        !third.any()
    }

    /// Uses the fact that a triad holds just three digits, and returns whether that changed a
    /// settled board. A triad that is owed four is emptied, which the next sweep reports.
    ///
    /// On puzzles this saves less than it costs. But guessing is at its worst at the proofs by
    /// counting that many sparse grids need.
    #[inline(always)]
    pub fn count_triads(&mut self) -> bool {
        let (rows, columns) = triads(&self.0);
        let mut allowed = [rows, columns];
        for open in &mut allowed {
            let owed = exclusive(*open, *open);
            // A triad with only three digits takes them from the rest of its box.
            let mut taken = *open;
            for digits in &mut taken {
                *digits = digits.and(at_most::<3, V>(*digits));
            }
            *open = exclusive(*open, taken);
            // A triad that is owed three digits has room for no other.
            for (open, owed) in open.iter_mut().zip(owed) {
                *open = open.and(owed.or(at_most::<2, V>(owed))).and(at_most::<3, V>(owed));
            }
        }
        for (spot, cell) in self.0.iter_mut().enumerate() {
            *cell = cell.and(allowed[0][spot / 3]).and(allowed[1][spot % 3]);
        }
        difference(rows, allowed[0]).or(difference(columns, allowed[1])).any()
    }
}

/// Every digit in the field of one box, and none elsewhere.
#[inline(always)]
pub(super) fn only_box<V: Vector>(box_: usize) -> V {
    V::from_fields([0, 1, 2, 3, 4, 5, 6, 7, 8]).xor(V::splat(box_ as u16)).if_zero()
}

/// Each field less its lowest digit.
#[inline(always)]
pub(super) fn without_lowest<V: Vector>(cells: V) -> V {
    // Adding 511 subtracts 1 without borrowing from the next field.
    cells.and(cells.add(V::splat(DIGITS)))
}

/// Every digit in the fields that hold no more than `COUNT`, and none elsewhere.
#[inline(always)]
fn at_most<const COUNT: usize, V: Vector>(mut digits: V) -> V {
    for _ in 0..COUNT {
        digits = without_lowest(digits);
    }
    digits.if_zero()
}

/// The fields that hold one digit.
#[inline(always)]
pub(super) fn singles<V: Vector>(cells: V) -> V {
    cells.and(at_most::<1, V>(cells))
}

/// The digits in each row triad and in each column triad.
#[inline(always)]
fn triads<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> (Triads<V>, Triads<V>) {
    (
        [union([a, b, c]), union([d, e, f]), union([g, h, i])],
        [union([a, d, g]), union([b, e, h]), union([c, f, i])],
    )
}

/// Keeps a digit in a triad only if the other two lines can take it in the other two boxes, one
/// way round or the other. That is all of pointing and claiming.
#[inline(always)]
fn arrange<V: Vector>(own: Triads<V>, [a, b, c]: [[V; 2]; 3]) -> Triads<V> {
    #[inline(always)]
    fn fits<V: Vector>(one: [V; 2], other: [V; 2]) -> V {
        one[0].and(other[1]).or(one[1].and(other[0]))
    }
    [own[0].and(fits(b, c)), own[1].and(fits(a, c)), own[2].and(fits(a, b))]
}

/// The digits of each triad that are not `claimed` by another triad of its box.
#[inline(always)]
fn exclusive<V: Vector>(own: Triads<V>, claimed: Triads<V>) -> Triads<V> {
    let [a, b, c] = claimed;
    [own[0].without(b.or(c)), own[1].without(a.or(c)), own[2].without(a.or(b))]
}

#[inline(always)]
fn union<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.or(b).or(c)
}

#[inline(always)]
fn difference<V: Vector>(one: Triads<V>, other: Triads<V>) -> V {
    union([one[0].xor(other[0]), one[1].xor(other[1]), one[2].xor(other[2])])
}
