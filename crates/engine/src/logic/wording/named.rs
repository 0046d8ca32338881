//! The common names of some forcing chains.

use super::phrase::{list, units};
use crate::grid::{Candidate, Cell, CellSet, Digit, Unit, UnitKind};
use crate::logic::Position;
use crate::logic::chain::{Chain, Shape};
use crate::logic::scan::shared_units;

/// A common name, and the argument that goes with it.
pub struct Name {
    pub title: &'static str,
    pub about: &'static str,
    /// The argument, up to its result.
    pub opening: String,
    pub units: Vec<Unit>,
}

const SKYSCRAPER: &str = "A digit has two places in each of two parallel lines, and one place of each is in the same crossing line. Only one of those can hold it, so one of the other two does. A cell that shares a row, column or box with both of them cannot.";
const KITE: &str = "A digit has two places in a row and two in a column, and one place of each is in the same box. Only one of those can hold it, so one of the two far ends does. A cell that shares a row, column or box with both ends cannot.";
const TURBOT: &str = "A digit has two places in a box and two in another box or line, and one place of each rules out the other. So one of the two far ends holds the digit, and a cell that shares a row, column or box with both ends cannot.";
const W_WING: &str = "Two cells have the same two candidates. If both took the same one, some row, column or box would have no place left for it. So one of them takes the other, and a cell that shares a row, column or box with both cannot.";
const XY_CHAIN: &str = "A chain of cells with two candidates each, where each cell's digit decides the next. If the first is not a certain digit, the last one is. So a cell that shares a row, column or box with both ends cannot be that digit.";
const REMOTE_PAIR: &str = "Along a chain of cells with the same two candidates, the two digits alternate. If the number of cells is even, the ends differ. So a cell that shares a row, column or box with both ends can be neither digit.";

/// The name of a chain that refutes a candidate because one of its two ends must be true.
pub fn recognise(position: &Position, chain: &Chain) -> Option<Name> {
    let branch =
        chain.branches.first().filter(|it| chain.shape == Shape::Reversal && it.assumption.on)?;
    let digit = branch.assumption.candidate.digit;
    // Each strong link, as its false and its true candidate.
    let strong: Vec<[Candidate; 2]> = (branch.inferences.iter())
        .filter(|inference| inference.to.on)
        .map(|inference| [inference.from.candidate, inference.to.candidate])
        .collect();
    let ([first, _], [_, last]) = (*strong.first()?, *strong.last()?);
    if first.digit != digit || last.digit != digit {
        return None;
    }
    let (first, last) = (first.cell, last.cell);
    let mut cells: Vec<Cell> = strong.iter().flatten().map(|candidate| candidate.cell).collect();
    cells.dedup();
    let pair = position.candidates(first);
    let has_pair = |cell: &Cell| pair.len() == 2 && position.candidates(*cell) == pair;
    let one_digit = strong.iter().flatten().all(|candidate| candidate.digit == digit);
    let in_cell = |[off, on]: &[Candidate; 2]| off.cell == on.cell;
    let name = |title, about, opening| Some(Name { title, about, opening, units: Vec::new() });

    if cells.len() >= 4 && cells.iter().all(has_pair) && (one_digit || strong.iter().all(in_cell)) {
        let (cells, digits) = (list(&cells, "and"), list(pair.iter(), "and"));
        let opening = format!(
            "{cells} hold {digits} by turns, so one of {first} and {last} is {digit}. Either way"
        );
        return name("Remote pair", REMOTE_PAIR, opening);
    }
    if strong.iter().all(in_cell) {
        let opening = format!(
            "If {first} is not {digit}, a chain of {} cells with two candidates each forces {last} to be {digit}. One of the two is {digit}, so",
            cells.len()
        );
        return name("XY-chain", XY_CHAIN, opening);
    }
    match strong[..] {
        [one, other] if one_digit => {
            two_links(position, digit, [one, other].map(|link| link.map(|it| it.cell)))
        }
        [one, [from, to], other]
            if in_cell(&one) && in_cell(&other) && has_pair(&last) && from.digit == to.digit =>
        {
            let bridge = from.digit;
            let unit = strong_unit(position, bridge, [from.cell, to.cell])?;
            let opening = format!(
                "{first} and {last} are each {}. If both were {bridge}, {unit} would have no place for its {bridge}. So one of them is {digit}, and",
                list(pair.iter(), "or")
            );
            Some(Name { title: "W-wing", about: W_WING, opening, units: vec![unit] })
        }
        _ => None,
    }
}

/// Two strong links on one digit, whose inner ends see each other.
fn two_links(
    position: &Position,
    digit: Digit,
    links @ [[first, b], [c, last]]: [[Cell; 2]; 2],
) -> Option<Name> {
    let mut homes =
        [strong_unit(position, digit, links[0])?, strong_unit(position, digit, links[1])?];
    homes.sort_unstable();
    let shared = |wanted: fn(UnitKind) -> bool| {
        shared_units([b, c].into_iter().collect()).find(|unit| wanted(unit.kind()))
    };
    let (in_box, in_line) =
        (shared(|kind| kind == UnitKind::Box), shared(|kind| kind != UnitKind::Box));
    let (title, about, joint) = match (homes.map(Unit::kind), in_box, in_line) {
        ([UnitKind::Row, UnitKind::Column], Some(joint), _) => ("Two-string kite", KITE, joint),
        ([one, other], _, Some(joint)) if one == other && one != UnitKind::Box => {
            ("Skyscraper", SKYSCRAPER, joint)
        }
        _ => ("Turbot fish", TURBOT, in_line.or(in_box)?),
    };
    let both = if title == "Skyscraper" { units(&homes) } else { list(homes, "and") };
    let opening = format!(
        "In {both}, the {digit} has two places each. {b} and {c} share {joint}, so they aren't both {digit}. Then {first} or {last} is {digit}, so"
    );
    Some(Name { title, about, opening, units: homes.to_vec() })
}

/// The unit, a line if possible, in which the digit has just these two places.
fn strong_unit(position: &Position, digit: Digit, cells: [Cell; 2]) -> Option<Unit> {
    let cells: CellSet = cells.into_iter().collect();
    shared_units(cells).filter(|unit| position.places(digit) & unit.cells() == cells).last()
}
