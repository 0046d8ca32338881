//! An undo history as text. Each step lists only what differs from the one nearer the present.
//!
//! Steps are joined by `.`, and their parts by `-`. `12g4` is r1c2 with the given 4, `12d5n37x9`
//! has the digit 5, notes 3 and 7, and 9 struck, a bare `12` is empty, and `a1` is attempt 1.
//! `c` begins another checkpoint, written as progress with `_` for `-`; alone, it means none.
//!
//! Another layout is a splice in the code of the nearer one: `k14_92_3A1xZ` keeps its first 14
//! characters and the last 92 before its check, with `3A1` between them and `xZ` as the check.

use ninefold_engine::puzzle::{Cell, Digit, Grid, Jotting, Progress, Puzzle};

use crate::model::history::MOST_STEPS;
use crate::model::work::Snapshot;

/// The characters at the end of a code that check the rest, and so change with any of it.
const CHECK: usize = 2;

/// In `states`, the one nearest to the present is last.
pub fn write(present: &Snapshot, states: &[Snapshot]) -> String {
    let mut steps = Vec::new();
    let (mut nearer, mut nearer_code) = (present, layout_code(&present.puzzle));
    for state in states.iter().rev() {
        let differs = |&cell: &Cell| {
            state.puzzle.givens().get(cell) != nearer.puzzle.givens().get(cell)
                || state.progress[cell] != nearer.progress[cell]
        };
        let mut parts = Vec::new();
        if !state.puzzle.has_layout_of(&nearer.puzzle) {
            let code = layout_code(&state.puzzle);
            parts.push(splice(&nearer_code, &code));
            nearer_code = code;
        }
        parts.extend(state.puzzle.cells().iter().filter(differs).map(|cell| part(state, cell)));
        let checkpoint = state.progress.checkpoint();
        if checkpoint != nearer.progress.checkpoint() {
            let text = checkpoint.map(|it| it.text(state.puzzle.size())).unwrap_or_default();
            parts.push(["c", &text.replace('-', "_")].concat());
        }
        // A step is never empty, or one alone could not be told from none.
        if state.attempt != nearer.attempt || parts.is_empty() {
            parts.push(format!("a{}", state.attempt));
        }
        steps.push(parts.join("-"));
        nearer = state;
    }
    steps.join(".")
}

fn layout_code(puzzle: &Puzzle) -> String {
    puzzle.with_givens(Grid::EMPTY).code()
}

fn splice(from: &str, to: &str) -> String {
    let [from, body] = [from, to].map(|code| &code.as_bytes()[..code.len() - CHECK]);
    let shorter = from.len().min(body.len());
    let head = (0..shorter).take_while(|&at| from[at] == body[at]).count();
    let ends_agree = |&back: &usize| from[from.len() - back] == body[body.len() - back];
    let tail = (1..=shorter - head).take_while(ends_agree).count();
    let [middle, check] =
        [head..body.len() - tail, body.len()..to.len()].map(|at| to.get(at).unwrap_or_default());
    format!("k{head}_{tail}_{middle}{check}")
}

/// The same givens with the layout that a splice leads to.
fn spliced(puzzle: &Puzzle, splice: &str) -> Option<Puzzle> {
    let (head, rest) = splice.split_once('_')?;
    let (tail, rest) = rest.split_once('_')?;
    let (middle, check) = rest.split_at_checked(rest.len().checked_sub(CHECK)?)?;
    let from = layout_code(puzzle);
    let body = from.get(..from.len() - CHECK)?;
    let tail = body.get(body.len().checked_sub(tail.parse().ok()?)?..)?;
    let other =
        Puzzle::from_code(&[body.get(..head.parse().ok()?)?, middle, tail, check].concat())?;
    (other.size() == puzzle.size()).then(|| other.with_givens(*puzzle.givens()))
}

fn part(state: &Snapshot, cell: Cell) -> String {
    let mut part = cell.code();
    if let Some(given) = state.puzzle.givens().get(cell) {
        part.extend(['g', given.to_char()]);
    }
    // A link needs the letters of notes even where there are none. Here they are only bulk.
    part + state.progress[cell].code().trim_end_matches('x').trim_end_matches('n')
}

/// The inverse of [`write`]. Damage costs only the steps from there on.
pub fn read(present: &Snapshot, text: &str) -> Vec<Snapshot> {
    let mut states: Vec<Snapshot> = Vec::new();
    for step in text.split('.').take(MOST_STEPS) {
        let mut state = states.last().unwrap_or(present).clone();
        if step.split('-').try_for_each(|part| read_part(&mut state, part)).is_none() {
            break;
        }
        states.push(state);
    }
    states.reverse();
    states
}

fn read_part(state: &mut Snapshot, part: &str) -> Option<()> {
    if let Some(attempt) = part.strip_prefix('a') {
        state.attempt = attempt.parse::<u16>().ok()?.into();
        return Some(());
    }
    if let Some(splice) = part.strip_prefix('k') {
        state.puzzle = spliced(&state.puzzle, splice)?;
        return Some(());
    }
    if let Some(text) = part.strip_prefix('c') {
        // It may have a digit where a clue has since been put.
        let blank = state.puzzle.with_givens(Grid::EMPTY);
        let checkpoint = Progress::parse(&text.replace('_', "-"), &blank);
        state.progress.set_checkpoint(checkpoint.as_ref());
        return (checkpoint.is_some() || text.is_empty()).then_some(());
    }
    let size = state.puzzle.size();
    let (code, mut content) = part.split_at_checked(2)?;
    let cell = Cell::from_code(code).filter(|&cell| state.puzzle.cells().contains(cell))?;
    let mut given = None;
    if let Some(rest) = content.strip_prefix('g') {
        let mut symbols = rest.chars();
        given = Some(Digit::from_char(symbols.next()?).filter(|&it| size.digits().contains(it))?);
        content = symbols.as_str();
    }
    let jotting = Jotting::from_code(content, size)?;
    state.puzzle = state.puzzle.with_givens(state.puzzle.givens().with(cell, given));
    state.progress[cell] = jotting;
    given.and(jotting.digit).is_none().then_some(())
}
