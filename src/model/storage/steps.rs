//! An undo history as text. Each step lists only what differs from the one nearer the present.
//!
//! Steps are joined by `.`, and their parts by `-`. `12g4` is r1c2 with the given 4, `12d5n37x9`
//! has the digit 5, notes 3 and 7, and 9 struck, a bare `12` is empty, and `a1` is attempt 1.

use ninefold_engine::grid::{Cell, Digit, DigitSet};
use ninefold_engine::puzzle::nine::Jotting;

use crate::model::history::MOST_STEPS;
use crate::model::work::Snapshot;

/// In `states`, the one nearest to the present is last.
pub fn write(present: &Snapshot, states: &[Snapshot]) -> String {
    let mut steps = Vec::new();
    let mut nearer = present;
    for state in states.iter().rev() {
        let differs = |&cell: &Cell| {
            state.givens.get(cell) != nearer.givens.get(cell)
                || state.progress[cell] != nearer.progress[cell]
        };
        let mut parts: Vec<_> = Cell::all().filter(differs).map(|at| part(state, at)).collect();
        // A step is never empty, or one alone could not be told from none.
        if state.attempt != nearer.attempt || parts.is_empty() {
            parts.push(format!("a{}", state.attempt));
        }
        steps.push(parts.join("-"));
        nearer = state;
    }
    steps.join(".")
}

fn part(state: &Snapshot, cell: Cell) -> String {
    let Jotting { digit, notes, struck, .. } = state.progress[cell];
    let one = |digit: Option<Digit>| digit.map_or(DigitSet::EMPTY, DigitSet::only);
    let mut part = cell.code();
    for (letter, digits) in
        [('g', one(state.givens.get(cell))), ('d', one(digit)), ('n', notes), ('x', struck)]
    {
        if !digits.is_empty() {
            part.push(letter);
            part.extend(digits.iter().map(|digit| char::from(b'0' + digit.value())));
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
    let (code, content) = part.split_at_checked(2)?;
    let cell = Cell::from_code(code)?;
    let (mut given, mut jotting) = (None, Jotting::default());
    let mut letter = None;
    for byte in content.bytes() {
        match (Digit::new(byte.wrapping_sub(b'0')), letter) {
            (None, _) => letter = Some(byte),
            (digit, Some(b'g')) => given = digit,
            (digit, Some(b'd')) => jotting.digit = digit,
            (Some(digit), Some(b'n')) => jotting.notes.insert(digit),
            (Some(digit), Some(b'x')) => jotting.struck.insert(digit),
            _ => return None,
        }
    }
    state.givens.set(cell, given);
    state.progress[cell] = jotting;
    state.givens.get(cell).and(jotting.digit).is_none().then_some(())
}
