//! `ninefold explain --short`, `hint` and `steps`: questions about a player's position.

use ninefold_engine::puzzle::{CellSet, Grid, Mistake, Notes, Progress, Puzzle};
use ninefold_engine::solver::any::Outcome;
use ninefold_engine::teach::{Explanation, Technique, Techniques, Tutor};

use super::check;
use super::step::{Keys, StepPrinter};
use crate::board;
use crate::item::{Entry, Item};
use crate::notation::names;
use crate::patience::Patience;
use crate::printout::{Printout, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Path,
    NextStep,
    NextDigit,
    /// The steps that are open, of one technique or of all.
    Open(Option<Technique>),
}

impl Question {
    fn answer(self, tutor: &Tutor) -> Box<dyn Iterator<Item = Explanation>> {
        match self {
            Self::Path => Box::new(tutor.path()),
            Self::NextStep => Box::new(tutor.hint().into_iter().take(1)),
            Self::NextDigit => Box::new(tutor.hint().into_iter()),
            Self::Open(None) => Box::new(tutor.steps()),
            Self::Open(Some(technique)) => Box::new(tutor.steps_of(technique).into_iter()),
        }
    }
}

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

/// The player's digits, and all that their notes and strikes rule out. An entry with a mistake is
/// refused, since any step would be built on it.
fn sound_progress(entry: &Entry, solution: &Grid, out: &mut Printout) -> Option<Progress> {
    let Some(written) = entry.progress.as_deref() else { return Some(Progress::default()) };
    let puzzle = &entry.puzzle;
    let mistakes = written.mistakes(puzzle, solution, Notes::Automatic);
    if !mistakes.is_empty() {
        let words: Vec<String> = mistakes.iter().map(|&it| describe(puzzle, it)).collect();
        out.refuse(&entry.place, format_args!("the position has a mistake: {}", words.join("; ")));
        return None;
    }
    // Notes may be a player's first jottings, so a digit that they lack is no mistake yet.
    let unfinished = written.mistakes(puzzle, solution, Notes::ByHand);
    if !unfinished.is_empty() {
        let (place, cells) = (&entry.place, names(unfinished.iter().map(|it| it.cell())).join(" "));
        out.note(format_args!("{place}: notes that lack the right digit are not used: {cells}"));
    }
    let mut sound = written.sound_part(puzzle, solution, Notes::ByHand);
    puzzle.cells().iter().for_each(|cell| sound[cell].struck |= written[cell].struck);
    Some(sound)
}

/// Names the cell, and keeps its digit a secret.
fn describe(puzzle: &Puzzle, mistake: Mistake) -> String {
    match mistake {
        Mistake::WrongDigit(wrong) => {
            format!("{} is not {}", wrong.cell, puzzle.symbol(wrong.digit))
        }
        _ => format!("the right digit has been ruled out of {}", mistake.cell()),
    }
}
