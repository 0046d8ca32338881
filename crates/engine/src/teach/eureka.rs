//! Eureka, the notation in which forums write chains: `(1=2)r1c1 - (2)r1c5 = (2)r4c5 => r4c1<>1`.

use super::{Explanation, Link, Node};
use crate::puzzle::{Candidate, CellSet, DigitSet, Puzzle};

/// The step's links, each of which must start where the last one ended, and then its result.
pub(super) fn write(puzzle: &Puzzle, step: &Explanation) -> String {
    let Some(first) = step.links.first() else { return String::new() };
    let is_loop = step.links.last().is_some_and(|last| last.to == first.from);
    let mut terms = vec![Term::of(first.from)];
    for link in &step.links[..step.links.len() - usize::from(is_loop)] {
        let sign = if link.strong { '=' } else { '-' };
        match (terms.last_mut(), enclosure(link, step)) {
            (Some(term), Some((cells, digits))) if term.after.is_none() => {
                (term.cells, term.after) = (cells, Some((sign, digits)));
            }
            _ => terms.push(Term { before: Some(sign), ..Term::of(link.to) }),
        }
    }
    let mut text: String = terms.iter().map(|term| term.text(puzzle)).collect();
    if is_loop {
        text += " - loop";
    }
    format!("{text} => {}", result(puzzle, step))
}

/// One node, or two that are linked within a cell or a set.
struct Term {
    /// The link from the term before.
    before: Option<char>,
    digits: DigitSet,
    /// The link within the cells, and the digits that it leads to.
    after: Option<(char, DigitSet)>,
    cells: CellSet,
}

impl Term {
    fn of(Node { cells, digit, .. }: Node) -> Self {
        Self { before: None, digits: DigitSet::only(digit), after: None, cells }
    }

    fn text(&self, puzzle: &Puzzle) -> String {
        let digits = |set: DigitSet| {
            let symbols: Vec<&str> = set.iter().map(|digit| puzzle.symbol(digit)).collect();
            symbols.join(if symbols.iter().any(|it| it.len() > 1) { "," } else { "" })
        };
        let before = self.before.map(|sign| format!(" {sign} ")).unwrap_or_default();
        let after =
            self.after.map(|(sign, to)| format!("{sign}{}", digits(to))).unwrap_or_default();
        format!("{before}({}{after}){}", digits(self.digits), cells(self.cells))
    }
}

/// The cell or the set within which a link leads from one digit to others, and those others.
fn enclosure(Link { from, to, set, .. }: &Link, step: &Explanation) -> Option<(CellSet, DigitSet)> {
    if let Some(set) = set.and_then(|index| step.sets.get(usize::from(index))) {
        return Some((set.cells, set.digits - DigitSet::only(from.digit)));
    }
    let is_in_a_cell = from.digit != to.digit && (from.cells | to.cells).len() == 1;
    is_in_a_cell.then(|| (to.cells, DigitSet::only(to.digit)))
}

/// `r1c23`, `r45c6`, or a list where the cells are not in one line.
fn cells(cells: CellSet) -> String {
    let Some(first) = cells.first() else { return String::new() };
    // Past 9, `c12` could be one column or two.
    let is_small = cells.iter().all(|cell| cell.row() < 9 && cell.column() < 9);
    let figures = |lines: &mut dyn Iterator<Item = usize>| -> String {
        lines.map(|line| (line + 1).to_string()).collect()
    };
    if is_small && cells.iter().all(|cell| cell.row() == first.row()) {
        format!("r{}c{}", first.row() + 1, figures(&mut cells.iter().map(|it| it.column())))
    } else if is_small && cells.iter().all(|cell| cell.column() == first.column()) {
        format!("r{}c{}", figures(&mut cells.iter().map(|it| it.row())), first.column() + 1)
    } else {
        cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(",")
    }
}

fn result(puzzle: &Puzzle, step: &Explanation) -> String {
    let say = |sign: &'static str| {
        move |&Candidate { cell, digit }: &Candidate| {
            format!("{cell}{sign}{}", puzzle.symbol(digit))
        }
    };
    let results =
        step.placement.iter().map(say("=")).chain(step.eliminations.iter().map(say("<>")));
    results.collect::<Vec<_>>().join(", ")
}
