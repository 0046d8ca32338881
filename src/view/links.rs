//! One step drawn on the board: its cells, its candidates, and a chain's links as arrows.

use ninefold_engine::puzzle::{Candidate, CellSet};
use ninefold_engine::teach::{Explanation, Link, Mark, State};
use yew::prelude::*;

use super::board::{Accent, Kind, Scene};
use super::tag::tag;

/// A cell's side in the arrows' coordinates, and the distance between its notes.
const CELL: f32 = 108.0;
const NOTE: f32 = 33.5;

/// Marks the step on the scene and returns its arrows. With `followed`, a chain is drawn only as
/// far as that link.
pub fn draw(step: &Explanation, followed: Option<usize>, scene: &mut Scene) -> Html {
    step.units.iter().for_each(|unit| scene.accent(unit.cells(), Accent::Same));
    step.cages.iter().for_each(|&cells| scene.accent(cells, Accent::Same));
    let current = followed.and_then(|index| step.links.get(index));
    let mut arrows = Vec::new();
    if let Some(current) = current {
        let so_far = step.links.iter().take(followed.map_or(0, |index| index + 1));
        for link in so_far.filter(|link| link.branch == current.branch) {
            [link.from, link.to].into_iter().for_each(|end| mark(scene, end));
            arrows.push(arrow(link, !std::ptr::eq(link, current)));
        }
        current
            .also
            .iter()
            .for_each(|&candidate| mark(scene, Mark { candidate, state: State::Off }));
        scene.accent(
            [current.from, current.to].iter().map(|end| end.candidate.cell).collect(),
            Accent::Involved,
        );
    } else {
        scene.accent(step.cells, Accent::Involved);
        step.marks.iter().for_each(|&each| mark(scene, each));
        arrows.extend(step.links.iter().map(|link| arrow(link, false)));
        conclusion(step, scene);
    }
    let svg = tag("svg").with("class", "links").with("viewBox", "0 0 972 972");
    svg.with("aria-hidden", "true").children(arrows).html()
}

/// The title and the sentence of a step, or of the link of it that is being followed.
pub fn words(step: &Explanation, followed: Option<usize>) -> (String, String) {
    let Some((index, link)) = followed.and_then(|index| Some((index, step.links.get(index)?)))
    else {
        return (step.title.clone(), step.sentence.clone());
    };
    let sentence = if index + 1 == step.links.len() {
        format!("{}\n{}", link.sentence, step.sentence)
    } else {
        let supposing = step.branches.get(usize::from(link.branch)).map_or("", String::as_str);
        format!("{supposing}\n{}", link.sentence)
    };
    (format!("Link {} of {}", index + 1, step.links.len()), sentence)
}

fn conclusion(step: &Explanation, scene: &mut Scene) {
    for &Candidate { cell, digit } in &step.eliminations {
        scene[cell].notes.insert(digit);
        scene[cell].out.insert(digit);
    }
    if let Some(candidate @ Candidate { cell, digit }) = step.placement {
        scene.accent(CellSet::only(cell), Accent::Placed);
        // A chain's arrows point at the cell's notes, so those must stay.
        if step.links.is_empty() {
            (scene[cell].digit, scene[cell].kind) = (Some(digit), Kind::Found);
        } else {
            mark(scene, Mark { candidate, state: State::On });
        }
    }
}

fn mark(scene: &mut Scene, Mark { candidate: Candidate { cell, digit }, state }: Mark) {
    let look = &mut scene[cell];
    look.notes.insert(digit);
    look.on.remove(digit);
    match state {
        State::On => look.on.insert(digit),
        State::Off => look.off.insert(digit),
        State::Plain => look.key.insert(digit),
    }
}

fn centre(Candidate { cell, digit }: Candidate) -> [f32; 2] {
    let along = |line: usize, slot: usize| (line as f32 + 0.5) * CELL + (slot as f32 - 1.0) * NOTE;
    [along(cell.column(), digit.index() % 3), along(cell.row(), digit.index() / 3)]
}

/// The point `length` from `from` towards `to`, and `aside` to the left of that.
fn towards(from: [f32; 2], to: [f32; 2], length: f32, aside: f32) -> [f32; 2] {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    let scale = 1.0 / (x * x + y * y).sqrt().max(1.0);
    [from[0] + (x * length + y * aside) * scale, from[1] + (y * length - x * aside) * scale]
}

/// Bowed, so that links along one line do not hide each other or the notes between.
fn arrow(link: &Link, faint: bool) -> Html {
    let (from, to) = (centre(link.from.candidate), centre(link.to.candidate));
    let length = ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
    let bow = towards(
        from,
        to,
        length / 2.0,
        if link.from.candidate.cell == link.to.candidate.cell {
            44.0
        } else {
            24.0 + length / 16.0
        },
    );
    let (start, tip) = (towards(from, bow, 17.0, 0.0), towards(to, bow, 18.0, 0.0));
    let points = [start, bow, tip, towards(tip, bow, 13.0, 8.0), towards(tip, bow, 13.0, -8.0)];
    let [start, bow, tip, left, right] = points.map(|[x, y]| format!("{} {}", x as i32, y as i32));
    let class = [if link.strong { "strong" } else { "weak" }, if faint { " faint" } else { "" }];
    let shaft = tag("path").with("class", "shaft").with_text("d", format!("M{start}Q{bow} {tip}"));
    let head = tag("path").with_text("d", format!("M{left}L{tip}L{right}"));
    tag("g").with_text("class", class.concat()).child(shaft.html()).child(head.html()).html()
}
