//! An undo history as text. Each step lists only what differs from the one nearer the present.
//!
//! Steps are joined by `.`, and their parts by `-`. `12g4` is r1c2 with the given 4, `12d5n37x9`
//! has the digit 5, notes 3 and 7, and 9 struck, a bare `12` is empty, and `a1` is attempt 1.
//!
//! Another layout is a splice in the code of the nearer one: `k14_92_3A1xZ` keeps its first 14
//! characters and the last 92 before its check, with `3A1` between them and `xZ` as the check.

use ninefold_engine::puzzle::{Cell, Digit, DigitSet, Grid, Jotting, Puzzle};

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
    format!("k{head}_{tail}_{}{}", &to[head..body.len() - tail], &to[body.len()..])
}

/// The same givens with the layout that a splice leads to.
fn spliced(puzzle: &Puzzle, splice: &str) -> Option<Puzzle> {
    let (head, rest) = splice.split_once('_')?;
    let (tail, rest) = rest.split_once('_')?;
    let (middle, check) = rest.split_at_checked(rest.len().checked_sub(CHECK)?)?;
    let from = layout_code(puzzle);
    let body = &from[..from.len() - CHECK];
    let tail = body.get(body.len().checked_sub(tail.parse().ok()?)?..)?;
    let other =
        Puzzle::from_code(&[body.get(..head.parse().ok()?)?, middle, tail, check].concat())?;
    (other.size() == puzzle.size()).then(|| other.with_givens(*puzzle.givens()))
}

fn part(state: &Snapshot, cell: Cell) -> String {
    let Jotting { digit, notes, struck, .. } = state.progress[cell];
    let one = |digit: Option<Digit>| digit.map_or(DigitSet::EMPTY, DigitSet::only);
    let mut part = cell.code();
    for (letter, digits) in [
        ('g', one(state.puzzle.givens().get(cell))),
        ('d', one(digit)),
        ('n', notes),
        ('x', struck),
    ] {
        if !digits.is_empty() {
            part.push(letter);
            part.extend(digits.iter().map(Digit::to_char));
        }
    }
    part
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
    let size = state.puzzle.size();
    let (code, content) = part.split_at_checked(2)?;
    let cell = Cell::from_code(code).filter(|&cell| state.puzzle.cells().contains(cell))?;
    let (mut given, mut jotting) = (None, Jotting::default());
    let mut letter = None;
    for byte in content.bytes() {
        match (Digit::from_char(byte.into()), letter) {
            (Some(digit), _) if !size.digits().contains(digit) => return None,
            (None, _) => letter = Some(byte),
            (digit, Some(b'g')) => given = digit,
            (digit, Some(b'd')) => jotting.digit = digit,
            (Some(digit), Some(b'n')) => jotting.notes.insert(digit),
            (Some(digit), Some(b'x')) => jotting.struck.insert(digit),
            _ => return None,
        }
    }
    state.puzzle = state.puzzle.with_givens(state.puzzle.givens().with(cell, given));
    state.progress[cell] = jotting;
    given.and(jotting.digit).is_none().then_some(())
}
