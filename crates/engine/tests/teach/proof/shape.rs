//! The shape that a chain's name promises.

use ninefold_engine::puzzle::{CellSet, UnitKind};
use ninefold_engine::teach::{Explanation, Link, Technique};

use super::chain::{is_line, is_loop};
use super::{Board, Verdict, need};

pub fn of_chain(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    use UnitKind::{Box, Column, Region, Row, Window};
    let links = &step.links[..];
    let by_turns = links.iter().enumerate().all(|(index, link)| link.strong == (index % 2 == 0));
    let ends_well = links.last().is_some_and(|last| last.strong || is_loop(step));
    need(is_line(step) && by_turns && ends_well, "one line of strong and weak links by turns")?;
    need(step.branches.len() == 1, "one supposition")?;

    let nodes = || links.iter().flat_map(|link| [link.from, link.to]);
    let span = |link: &Link| link.from.cells | link.to.cells;
    let lies_in = |link: &Link, kinds: &[UnitKind]| {
        let mut units = board.puzzle.units().iter().filter(|unit| kinds.contains(&unit.kind()));
        units.any(|unit| span(link).is_within(unit.cells()))
    };
    let is_plain = nodes().all(|node| node.cells.len() == 1) && step.sets.is_empty();
    let has_one_digit = nodes().all(|node| node.digit == links[0].from.digit);
    let is_turbot = has_one_digit && links.len() == 3;
    let turns_in_cells = links.iter().all(|link| link.strong == (span(link).len() == 1));
    let notes = |cells: CellSet| board.digits_in(cells);
    let has_shape = match (technique, links) {
        (Technique::Skyscraper, [one, joint, other]) => {
            let stands = |[along, across]: [UnitKind; 2]| {
                lies_in(one, &[along]) && lies_in(other, &[along]) && lies_in(joint, &[across])
            };
            is_turbot && is_plain && (stands([Row, Column]) || stands([Column, Row]))
        }
        (Technique::TwoStringKite, [one, joint, other]) => {
            let crosses = |a, b| lies_in(a, &[Row]) && lies_in(b, &[Column]);
            let is_tied = lies_in(joint, &[Box, Region]);
            is_turbot && is_plain && is_tied && (crosses(one, other) || crosses(other, one))
        }
        (Technique::TurbotFish, _) => is_turbot && is_plain,
        (Technique::EmptyRectangle, [one, _, other]) => {
            let is_corner = |a, b| lies_in(a, &[Box, Region, Window]) && lies_in(b, &[Row, Column]);
            is_turbot && (is_corner(one, other) || is_corner(other, one))
        }
        (Technique::WWing, [one, _, bridge, _, other]) => {
            let are_twins = span(one).len() == 1 && span(other).len() == 1;
            are_twins && notes(span(one)) == notes(span(other)) && span(bridge).len() > 1
        }
        (Technique::RemotePair, _) => {
            let cells: CellSet = nodes().flat_map(|node| node.cells.iter()).collect();
            is_plain && cells.len() >= 4 && notes(cells).len() == 2
        }
        (Technique::XChain, _) => is_plain && has_one_digit,
        (Technique::XyChain, _) => is_plain && turns_in_cells,
        (Technique::Aic, _) => is_plain,
        (Technique::GroupedAic, _) => !is_plain,
        _ => false,
    };
    need(has_shape, "the shape that its name says")
}

pub fn of_branches(step: &Explanation, technique: Technique) -> Verdict {
    match technique {
        Technique::DeadEnd => {
            need(step.branches.len() == 1 && !step.clash.is_empty(), "a dead end")
        }
        _ => need(step.branches.len() >= 2, "several branches"),
    }
}
