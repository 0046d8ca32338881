//! One step drawn on the board: its cells, its candidates, and a chain's links as arrows.

use ninefold_engine::drawing;
use ninefold_engine::puzzle::{Candidate, CellSet, Puzzle};
use ninefold_engine::teach::{Explanation, Link, Mark, State};
use yew::prelude::*;

use super::board::{Accent, Kind, Scene};
use super::tag::tag;
use super::{lines, square};

/// Arrows need finer steps than the drawing's whole units, so they are drawn this much larger.
const SCALE: f32 = 1.8;

/// Marks the step on the scene and returns its arrows. With `followed`, a chain is drawn only as
/// far as that link.
pub fn draw(
    puzzle: &Puzzle,
    step: &Explanation,
    followed: Option<usize>,
    scene: &mut Scene,
) -> Html {
    step.units.iter().for_each(|unit| scene.accent(unit.cells(), Accent::Same));
    step.cages.iter().for_each(|&cells| scene.accent(cells, Accent::Same));
    let current = followed.and_then(|index| step.links.get(index));
    let mut links = Vec::new();
    if let Some(current) = current {
        let so_far = step.links.iter().take(followed.map_or(0, |index| index + 1));
        for link in so_far.filter(|link| link.branch == current.branch) {
            [link.from, link.to].into_iter().for_each(|end| mark(scene, end));
            links.push((link, !std::ptr::eq(link, current)));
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
        links.extend(step.links.iter().map(|link| (link, false)));
        conclusion(step, scene);
    }
    // Marks add notes, which may move the others, so the arrows come last.
    let arrows = links.iter().map(|&(link, faint)| arrow(puzzle, scene, link, faint));
    let arrows = tag("g").with("transform", "scale(.5556)").children(arrows.collect());
    let cages = step.cages.iter().map(|&cells| drawing::outline(cells, 1)).collect();
    let sheet = lines::sheet("links", puzzle.size(), 0);
    sheet.child(lines::path("cage", cages).html()).child(arrows.html()).html()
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

fn centre(puzzle: &Puzzle, scene: &Scene, candidate: Candidate) -> [f32; 2] {
    let grid = square::note_grid(puzzle, candidate.cell, scene[candidate.cell].notes);
    let (x, y) = grid.middle(candidate);
    [x as f32 * SCALE, y as f32 * SCALE]
}

/// The point `length` from `from` towards `to`, and `aside` to the left of that.
fn towards(from: [f32; 2], to: [f32; 2], length: f32, aside: f32) -> [f32; 2] {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    let scale = 1.0 / (x * x + y * y).sqrt().max(1.0);
    [from[0] + (x * length + y * aside) * scale, from[1] + (y * length - x * aside) * scale]
}

/// Bowed, so that links along one line do not hide each other or the notes between.
fn arrow(puzzle: &Puzzle, scene: &Scene, link: &Link, faint: bool) -> Html {
    let [from, to] = [link.from, link.to].map(|end| centre(puzzle, scene, end.candidate));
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
    // A head has the same size on the screen, however small the cells are.
    let head = puzzle.size().side() as f32 / 9.0;
    let barb = |aside| towards(tip, bow, 13.0 * head, aside * head);
    let points = [start, bow, tip, barb(8.0), barb(-8.0)];
    let [start, bow, tip, left, right] = points.map(|[x, y]| format!("{} {}", x as i32, y as i32));
    let class = [if link.strong { "strong" } else { "weak" }, if faint { " faint" } else { "" }];
    let shaft = lines::path("shaft", format!("M{start}Q{bow} {tip}"));
    let head = lines::path("", format!("M{left}L{tip}L{right}"));
    tag("g").with_text("class", class.concat()).child(shaft.html()).child(head.html()).html()
}
