//! Draws a chain of the rating's path as its sentence tells it.

use crate::logic;
use crate::puzzle::{Candidate, CellSet, Puzzle};
use crate::teach::{Explanation, Family, Link, Mark, Node, State, eureka};

pub fn redraw(puzzle: &Puzzle, position: &logic::Position, step: &mut Explanation) {
    match step.family {
        Family::Chain => line(puzzle, position, step),
        // Aligned exclusion rules out each candidate of another cell in turn.
        Family::Set => {
            step.clash = step.links.iter().flat_map(|link| link.to.cells.iter()).collect()
        }
        Family::Branching if step.branches.len() == 1 => step.clash = both_ways(&step.links),
        Family::Branching => mark_suppositions(step),
        _ => {}
    }
}

fn line(puzzle: &Puzzle, position: &logic::Position, step: &mut Explanation) {
    let (Some(first), Some(last)) = (step.links.first(), step.links.last()) else { return };
    let (start, before_last, end) = (first.from, last.from, last.to);
    if start == end {
        // Eureka opens a loop with a strong link.
        let mut turned = step.clone();
        turned.links.rotate_left(usize::from(start.state == State::On));
        step.eureka = eureka::write(puzzle, &turned);
        return;
    }
    if step.rated.is_some_and(|(technique, _)| technique.name() != step.title) {
        from_end_to_end(position, step);
    } else if start.state == State::On {
        // The released sentence leaves out the last link, which closes the contradiction.
        let count = |links: usize| format!("a chain of {links} links");
        let links = step.links.len();
        step.sentence = step.sentence.replace(&count(links - 1), &count(links));
        step.clash = start.cells | before_last.cells;
    } else {
        step.clash = start.cells;
    }
    step.eureka = eureka::write(puzzle, step);
}

/// A chain with a common name is found by supposing the struck candidate, but its sentence says that
/// one of two ends is true. So the links to and from that candidate go.
fn from_end_to_end(position: &logic::Position, step: &mut Explanation) {
    let [_, inner @ .., _] = &step.links[..] else { return };
    step.links = inner.to_vec();
    let Some(start) = step.links.first().map(|link| link.from) else { return };
    let supposing = |it: Candidate| format!("Suppose {} is not {}.", it.cell, it.digit);
    step.branches = start.candidates().map(supposing).collect();
    step.cells = step.links.iter().flat_map(ends).flat_map(|node| node.cells.iter()).collect();
    if step.title == "Remote pair" {
        // Its sentence names both digits, though its links may use one.
        for cell in step.cells.iter().filter_map(|cell| cell.classic()) {
            for digit in position.candidates(cell).iter() {
                let candidate = Candidate { cell: cell.into(), digit: digit.into() };
                let is_drawn = step.eliminations.contains(&candidate)
                    || step.marks.iter().any(|mark| mark.candidate == candidate);
                step.marks.extend((!is_drawn).then_some(Mark { candidate, state: State::Plain }));
            }
        }
    }
}

/// The cell of the candidate that the links make both true and false.
fn both_ways(links: &[Link]) -> CellSet {
    let nodes = || links.iter().flat_map(ends);
    let is_denied = |on: &Node| nodes().any(|node| node == Node { state: State::Off, ..*on });
    nodes()
        .filter(|node| node.state == State::On)
        .filter(is_denied)
        .flat_map(|it| it.cells.iter())
        .collect()
}

/// The sentence lists what the branches suppose, which an earlier branch may have marked as false.
fn mark_suppositions(step: &mut Explanation) {
    let branches = step.links.chunk_by(|one, other| one.branch == other.branch);
    for supposed in branches.map(|links| links[0].from).filter(|node| node.state == State::On) {
        let is_supposed = |mark: &&mut Mark| supposed.candidates().any(|it| it == mark.candidate);
        step.marks.iter_mut().filter(is_supposed).for_each(|mark| mark.state = State::On);
    }
}

fn ends(link: &Link) -> [Node; 2] {
    [link.from, link.to]
}
