//! What a step lays over the board: cages, sets, groups, and a chain's links as arrows.

use ninefold_engine::drawing;
use ninefold_engine::puzzle::{Candidate, Cell, DigitSet, Puzzle};
use ninefold_engine::teach::{Explanation, Link, Node, Set};
use yew::prelude::*;

use super::marks::drawn_links;
use crate::view::board::Scene;
use crate::view::tag::tag;
use crate::view::{lines, square};

/// Arrows need finer steps than the drawing's whole units, so they are drawn this much larger.
const SCALE: f32 = 1.8;

/// An arrow this long has room for its branch's number, clear of the marks at its ends.
const NUMBERED_LENGTH: f32 = 200.0;

/// With more links than this, numbers on all the long ones would hide the board.
const MOST_NUMBERED_LINKS: usize = 24;

/// Arrows and bands keep this far from the middle of a note.
const CLEARANCE: f32 = 17.0;

/// Sets, and branches, take these in turn. Letters and numbers tell them apart without colour.
const TINTS: [&str; 4] = ["tint-a", "tint-b", "tint-c", "tint-d"];

pub type Point = [f32; 2];

pub fn draw(puzzle: &Puzzle, step: &Explanation, followed: Option<usize>, scene: &Scene) -> Html {
    let board = Board { puzzle, scene };
    let links = drawn_links(step, followed);
    let mut groups: Vec<Node> = Vec::new();
    for end in links.iter().flat_map(|(link, _)| [link.from, link.to]) {
        let is_same = |other: &Node| (other.cells, other.digit) == (end.cells, end.digit);
        if end.cells.len() > 1 && !groups.iter().any(is_same) {
            groups.push(end);
        }
    }
    let mut fine: Vec<_> = groups.iter().map(|&group| band(&board.centres(group))).collect();
    let is_branching = step.branches.len() > 1;
    let mut curves = Vec::new();
    for &(link, faint) in &links {
        let Some(curve) = board.curve(link, is_branching) else { continue };
        let branch = is_branching.then_some(usize::from(link.branch));
        fine.push(arrow(curve, board.zoom(), link.strong, branch, faint));
        curves.extend(branch.filter(|_| followed.is_none()).map(|branch| (branch, curve)));
    }
    fine.extend(numbers(&curves, board.zoom()));
    fine.extend(board.letters(step));

    let cages = step.cages.iter().map(|&cells| drawing::outline(cells, 1)).collect();
    let outline = |(index, set): (usize, &Set)| {
        // Sets may share a cell, so each keeps its own distance from the cell's edge.
        let shared = step.sets[..index].iter().filter(|other| other.cells.meets(set.cells)).count();
        tinted(index, lines::path("set", drawing::outline(set.cells, 2 + 3 * shared.min(3))).html())
    };
    lines::sheet("links", puzzle.size(), 0)
        .child(lines::path("cage", cages).html())
        .children(step.sets.iter().enumerate().map(outline).collect())
        .child(tag("g").with("transform", "scale(.5556)").children(fine).html())
        .html()
}

/// Numbers the longest arrow of each branch, and any other that has room.
fn numbers(curves: &[(usize, [Point; 3])], zoom: f32) -> Vec<Html> {
    let length = |curve: [Point; 3]| distance(curve[0], curve[2]);
    let is_numbered = |&&(branch, curve): &&(usize, [Point; 3])| {
        let is_longest = curves.iter().all(|&(of, it)| of != branch || length(it) <= length(curve));
        is_longest || curves.len() <= MOST_NUMBERED_LINKS && length(curve) >= NUMBERED_LENGTH
    };
    let numbered = curves.iter().filter(is_numbered);
    numbered.map(|&(branch, curve)| number(middle(curve), zoom, branch)).collect()
}

struct Board<'a> {
    puzzle: &'a Puzzle,
    scene: &'a Scene,
}

impl Board<'_> {
    /// Heads and numbers have the same size on the screen, however small the cells are.
    fn zoom(&self) -> f32 {
        self.puzzle.size().side() as f32 / 9.0
    }

    fn centre(&self, candidate: Candidate) -> Point {
        let grid = square::note_grid(self.puzzle, candidate.cell, self.scene[candidate.cell].notes);
        let (x, y) = grid.middle(candidate);
        [x as f32 * SCALE, y as f32 * SCALE]
    }

    fn centres(&self, node: Node) -> Vec<Point> {
        node.candidates().map(|candidate| self.centre(candidate)).collect()
    }

    /// The start, the control point and the tip, between the nearest members of two nodes. Bowed,
    /// so that links along one line do not hide each other or the notes between.
    fn curve(&self, link: &Link, is_branching: bool) -> Option<[Point; 3]> {
        let (from, to) = nearest(&self.centres(link.from), &self.centres(link.to))?;
        let length = distance(from, to);
        let mut aside = if length < 90.0 && link.from.digit != link.to.digit {
            44.0
        } else {
            24.0 + length / 16.0
        };
        // Branches that meet come in from different sides, or their heads would lie in a heap.
        if is_branching {
            aside *= [1.0, -1.0, 1.7, -1.7][usize::from(link.branch) % 4];
        }
        let bow = towards(from, to, length / 2.0, aside);
        Some([towards(from, bow, CLEARANCE, 0.0), bow, towards(to, bow, CLEARANCE, 0.0)])
    }

    /// Each cell of a set has its letter, where a candidate is missing.
    fn letters(&self, step: &Explanation) -> Vec<Html> {
        let mut taken = [DigitSet::EMPTY; Cell::COUNT];
        let mut letters = Vec::new();
        for (index, set) in step.sets.iter().enumerate() {
            for cell in set.cells.iter() {
                let (notes, taken) = (self.scene[cell].notes, &mut taken[cell.index()]);
                let places = square::note_grid(self.puzzle, cell, notes).digits;
                let free = (places - notes - *taken).iter().next();
                let (x, y) = drawing::corner(cell);
                let corner = [x as f32 * SCALE + 8.0, y as f32 * SCALE + 8.0];
                let point = free.map_or(corner, |digit| self.centre(Candidate { cell, digit }));
                free.into_iter().for_each(|digit| taken.insert(digit));
                letters.push(letter(point, index));
            }
        }
        letters
    }
}

fn tinted(index: usize, content: Html) -> Html {
    tag("g").with("class", TINTS[index % TINTS.len()]).child(content).html()
}

fn distance(from: Point, to: Point) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

fn nearest(starts: &[Point], ends: &[Point]) -> Option<(Point, Point)> {
    let pairs = starts.iter().flat_map(|&from| ends.iter().map(move |&to| (from, to)));
    pairs.min_by_key(|&(from, to)| distance(from, to) as u32)
}

/// The point `length` from `from` towards `to`, and `aside` to the left of that.
fn towards(from: Point, to: Point, length: f32, aside: f32) -> Point {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    let scale = 1.0 / distance(from, to).max(1.0);
    [from[0] + (x * length + y * aside) * scale, from[1] + (y * length - x * aside) * scale]
}

fn middle([start, bow, tip]: [Point; 3]) -> Point {
    [0, 1].map(|axis| (start[axis] + 2.0 * bow[axis] + tip[axis]) / 4.0)
}

fn written([x, y]: Point) -> String {
    format!("{} {}", x as i32, y as i32)
}

pub fn arrow(
    curve: [Point; 3],
    zoom: f32,
    strong: bool,
    branch: Option<usize>,
    faint: bool,
) -> Html {
    let head = if branch.is_some() { zoom * 0.8 } else { zoom };
    let [left, right] =
        [8.0, -8.0].map(|aside| written(towards(curve[2], curve[1], 13.0 * head, aside * head)));
    let [start, bow, tip] = curve.map(written);
    let class = [
        if strong { "strong " } else { "weak " },
        if faint { "faint " } else { "" },
        branch.map_or("", |branch| TINTS[branch % TINTS.len()]),
    ];
    let shaft = lines::path("shaft", format!("M{start}Q{bow} {tip}"));
    let head = lines::path("", format!("M{left}L{tip}L{right}"));
    tag("g").with_text("class", class.concat()).child(shaft.html()).child(head.html()).html()
}

/// Joins the members of a group, each to the nearest of those before it.
pub fn band(members: &[Point]) -> Html {
    let joins = (1..members.len()).filter_map(|at| nearest(&members[..at], &members[at..=at]));
    let end = |from, to| written(towards(from, to, CLEARANCE, 0.0));
    let data = joins.map(|(from, to)| format!("M{}L{}", end(from, to), end(to, from))).collect();
    lines::path("group", data).html()
}

pub fn number(point: Point, zoom: f32, branch: usize) -> Html {
    tinted(branch, label("number", point, 31.0 * zoom, &numeral(branch)))
}

/// A branch's number. It is Roman, since a figure on the board would pass for a candidate.
pub fn numeral(branch: usize) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    "X".repeat((branch + 1) / 10) + ONES[(branch + 1) % 10]
}

pub fn letter(point: Point, set: usize) -> Html {
    let letter = char::from(b'A' + (set % 26) as u8);
    tinted(set, label("letter", point, 33.0, &letter.to_string()))
}

fn label(class: &'static str, [x, y]: Point, size: f32, words: &str) -> Html {
    let text = lines::writing(class, (x as usize, y as usize), words).with("dy", ".36em");
    text.with_text("font-size", (size as u32).to_string()).html()
}
