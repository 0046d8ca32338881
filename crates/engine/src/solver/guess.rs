//! The quick choice of a guess, made for all cells at once.

use super::board::{Board, DIGITS, only_box, without_lowest};
use super::vector::Vector;

/// One candidate, to be tried first as true and then as false.
#[derive(Clone, Copy)]
pub(super) struct Guess<V> {
    pub spot: usize,
    /// The digit, in the field of its box alone.
    pub digit: V,
}

/// Scores are counted in this unit, which leaves four bits below them for the spot.
const POINT: u16 = 16;

/// The lowest digit of the best cell, or `None` if every cell is filled.
///
/// Of the cells with the fewest candidates, the best has the most open peers that share just one
/// unit with it. On the hardest puzzles that takes less than half the guesses of the first such
/// cell. Counting all open peers is worse, and counting shared digits gains less than it costs.
#[inline(always)]
pub(super) fn choose<V: Vector>(board: &Board<V>) -> Option<Guess<V>> {
    let mut rest = board.0;
    let mut filled = board.0;
    let mut open = V::splat(0);
    for spot in 0..9 {
        rest[spot] = without_lowest(rest[spot]);
        filled[spot] = rest[spot].if_zero();
        open = open.or(rest[spot]);
    }
    if !open.any() {
        return None;
    }

    let scores = scores(&filled);
    // Each round admits the cells with one more candidate. The first nearly always finds one.
    loop {
        let mut keys = scores;
        for spot in 0..9 {
            rest[spot] = without_lowest(rest[spot]);
            keys[spot] = scores[spot].and(rest[spot].if_zero());
        }
        let peak = V::peak(keys) as usize;
        if peak >= 16 {
            // The spot is below 9, and saying so spares a bounds check.
            let (spot, box_) = (8.min(peak >> 4 & 15), peak & 15);
            let cells = board.0[spot];
            return Some(Guess {
                spot,
                digit: cells.xor(without_lowest(cells)).and(only_box(box_)),
            });
        }
    }
}

/// `(peers + 2) * POINT + spot` for each open cell, and zero for each that `filled` masks.
#[inline(always)]
fn scores<V: Vector>(filled: &[V; 9]) -> [V; 9] {
    let [mut rows, mut columns] = [[V::splat(0); 3]; 2];
    for spot in 0..9 {
        let open = V::splat(POINT).without(filled[spot]);
        rows[spot / 3] = rows[spot / 3].add(open);
        columns[spot % 3] = columns[spot % 3].add(open);
    }
    let [mut by_row, mut by_column] = [rows, columns];
    for line in 0..3 {
        // The box's other two rows count, and the cell's own column is taken out of them again.
        let [near, far] = rows[line].across();
        let in_box = rows[(line + 1) % 3].add(rows[(line + 2) % 3]);
        by_row[line] = near.add(far).add(in_box).add(V::splat(3 * line as u16));
        let [near, far] = columns[line].down();
        let not_open = columns[line].xor(V::splat(3 * POINT));
        by_column[line] = near.add(far).add(not_open).add(V::splat(line as u16));
    }
    let mut scores = *filled;
    for spot in 0..9 {
        let score = by_row[spot / 3].add(by_column[spot % 3]);
        scores[spot] = score.and(V::splat(DIGITS)).without(filled[spot]);
    }
    scores
}
