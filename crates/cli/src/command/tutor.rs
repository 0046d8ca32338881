//! `ninefold explain --short`, `hint` and `steps`: questions about a player's position.

use ninefold_engine::puzzle::{CellSet, Grid, Progress};
use ninefold_engine::solver::any::Outcome;
use ninefold_engine::teach::{Techniques, Tutor};
use ninefold_report::notation::names;
use ninefold_report::step::Keys;
use ninefold_report::tutor::{Question, Sound};

use super::check;
use super::step::StepPrinter;
use crate::board;
use crate::item::{Entry, Item};
use crate::patience::Patience;
use crate::printout::{Printout, Style};

pub fn report(
    item: &Item,
    question: Question,
    off: Techniques,
    patience: Patience,
    out: &mut Printout,
) {
    // Every entry is set off, also one with no steps, so that a script can count them.
    if out.style == Style::Pipe {
        out.separate();
    }
    let Some(entry) = out.readable(item) else { return };
    let puzzle = &entry.puzzle;
    let solution = match patience.verdict(&entry, out) {
        Some(Outcome::Unique(solution)) => solution,
        Some(_) => return check::report(puzzle, out),
        None => return,
    };
    let Some(progress) = sound_progress(&entry, &solution, out) else { return };
    let tutor = match Tutor::new(puzzle, &progress) {
        Ok(tutor) => tutor.without(off),
        Err(fault) => return out.refuse(&entry.place, fault),
    };

    let position = progress.board(puzzle.givens());
    if out.style == Style::Terminal {
        out.separate();
        out.text(&board::draw(puzzle, &position, CellSet::EMPTY));
    }
    let mut printer = StepPrinter::new(puzzle, Keys::WordsAndEvidence);
    question.answer(&tutor).for_each(|step| printer.print(&step, out));
    if out.style == Style::Terminal {
        match printer.printed() {
            0 if position == solution => out.line("The puzzle is solved."),
            0 => out.line("No such step is open here."),
            _ if question == Question::Path => {
                out.text(&board::draw(puzzle, &solution, CellSet::EMPTY));
            }
            _ => {}
        }
    }
}

/// The progress that steps can be built on. An entry with a mistake is refused.
fn sound_progress(entry: &Entry, solution: &Grid, out: &mut Printout) -> Option<Progress> {
    let Some(written) = entry.progress.as_deref() else { return Some(Progress::default()) };
    let sound = Sound::of(&entry.puzzle, written, solution);
    let sound = sound.inspect_err(|mistakes| out.refuse(&entry.place, mistakes)).ok()?;
    if !sound.unfinished.is_empty() {
        let (place, cells) = (&entry.place, names(sound.unfinished).join(" "));
        out.note(format_args!("{place}: notes that lack the right digit are not used: {cells}"));
    }
    Some(sound.progress)
}
