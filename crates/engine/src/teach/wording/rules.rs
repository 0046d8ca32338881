//! Words for a digit that needs no technique to rule it out.

use super::phrase::a;
use super::sight::Sight;
use crate::puzzle::{Candidate, CellSet};
use crate::teach::Explanation;
use crate::teach::house::House;
use crate::teach::position::Position;

/// Why the rules and the digits on the board keep this digit out of this cell, if they do.
pub fn barred(position: &Position, candidate: Candidate) -> Option<Explanation> {
    let Candidate { cell, digit } = candidate;
    let (puzzle, grid) = (position.puzzle(), position.grid());
    let symbol = puzzle.symbol(digit);
    let mut out = Explanation {
        technique: "rules".to_owned(),
        title: "The rules".to_owned(),
        about: "A cell holds one digit, which must differ from those of the cells that it sees."
            .to_owned(),
        single: true,
        look: format!("Look at {cell:#}."),
        look_cells: CellSet::only(cell),
        cells: CellSet::only(cell),
        eliminations: vec![candidate],
        ..Explanation::default()
    };
    let holders = (grid.cells_with(digit) & puzzle.peers(cell)).iter();
    let nearest = holders.map(|holder| (Sight::between(puzzle, cell, holder), holder)).min();
    let why = match (grid.get(cell), nearest) {
        (Some(own), _) => format!("it is {} already", puzzle.symbol(own)),
        (None, Some((sight, holder))) => {
            out.cells.insert(holder);
            match House::around(puzzle, out.cells).find(|it| sight.place().ends_with(it.noun())) {
                Some(House::Unit(unit)) => out.units.push(unit),
                Some(House::Cage(cage)) => out.cages.push(cage.cells),
                None => {}
            }
            format!("there is {} in {holder}, {}", a(symbol), sight.place())
        }
        (None, None) if puzzle.allowed(cell).contains(digit) => return None,
        (None, None) => "the puzzle does not allow it there".to_owned(),
    };
    out.sentence = format!("{cell} can't be {symbol}: {why}.");
    Some(out)
}
