//! What a step does to the look of cells and candidates.

use ninefold_engine::puzzle::{Candidate, CellSet};
use ninefold_engine::teach::{Explanation, Link, Node, State};

use crate::view::board::{Accent, Kind, Scene, Shape};

/// The links that are drawn, each with whether it is faint: all of them, or those of the followed
/// link's branch as far as that link.
pub fn drawn_links(step: &Explanation, followed: Option<usize>) -> Vec<(&Link, bool)> {
    let current = followed.and_then(|index| Some((index, step.links.get(index)?.branch)));
    let is_drawn =
        |index, link: &Link| current.is_none_or(|(at, of)| index <= at && link.branch == of);
    let links = step.links.iter().enumerate().filter(|&(index, link)| is_drawn(index, link));
    links.map(|(index, link)| (link, current.is_some_and(|(at, _)| index < at))).collect()
}

/// Whether the step's own sentence is on show, as it is again with the last link.
pub fn is_concluded(step: &Explanation, followed: Option<usize>) -> bool {
    followed.is_none_or(|index| index + 1 >= step.links.len())
}

pub fn mark(step: &Explanation, followed: Option<usize>, scene: &mut Scene) {
    step.units.iter().for_each(|unit| scene.accent(unit.cells(), Accent::Same));
    step.cages.iter().for_each(|&cells| scene.accent(cells, Accent::Same));
    let is_concluded = is_concluded(step, followed);
    if is_concluded {
        pattern(step, scene);
    } else {
        // The rest of the chain shows faintly, so that a reader sees where it is heading.
        scene.accent(step.cells, Accent::Waiting);
    }
    for (link, _) in drawn_links(step, followed) {
        [link.from, link.to].into_iter().for_each(|end| node(scene, end));
    }
    match followed.and_then(|index| step.links.get(index)) {
        Some(link) => {
            link.also.iter().for_each(|&ruled_out| candidate(scene, ruled_out, State::Off));
            scene.accent(link.cells(), Accent::Involved);
        }
        // They are what the sentence speaks of, so they outweigh the links.
        None => step.marks.iter().for_each(|mark| candidate(scene, mark.candidate, mark.state)),
    }
    if is_concluded {
        conclusion(step, scene);
    }
}

fn pattern(step: &Explanation, scene: &mut Scene) {
    scene.accent(step.cells, Accent::Involved);
    step.marks.iter().for_each(|mark| candidate(scene, mark.candidate, mark.state));
    let colours = Shape::COLOURS.into_iter().zip(&step.colours);
    for (shape, candidates) in colours.chain([(Shape::Fin, &step.fins)]) {
        for &Candidate { cell, digit } in candidates {
            scene[cell].notes.insert(digit);
            scene[cell].shapes[shape as usize].insert(digit);
        }
    }
}

fn conclusion(step: &Explanation, scene: &mut Scene) {
    for &Candidate { cell, digit } in &step.eliminations {
        scene[cell].notes.insert(digit);
        scene[cell].out.insert(digit);
    }
    scene.accent(step.clash, Accent::Impossible);
    if let Some(placed @ Candidate { cell, digit }) = step.placement {
        if !step.clash.contains(cell) {
            scene.accent(CellSet::only(cell), Accent::Placed);
        }
        // Arrows and colours are on the cell's notes, so those must stay.
        if step.links.is_empty() && step.colours.is_empty() {
            (scene[cell].digit, scene[cell].kind) = (Some(digit), Kind::Found);
        } else {
            candidate(scene, placed, State::On);
        }
    }
}

fn node(scene: &mut Scene, node: Node) {
    node.candidates().for_each(|each| candidate(scene, each, node.state));
}

fn candidate(scene: &mut Scene, Candidate { cell, digit }: Candidate, state: State) {
    let look = &mut scene[cell];
    look.notes.insert(digit);
    look.on.remove(digit);
    look.off.remove(digit);
    match state {
        State::On => look.on.insert(digit),
        State::Off => look.off.insert(digit),
        State::Plain => look.key.insert(digit),
    }
}
