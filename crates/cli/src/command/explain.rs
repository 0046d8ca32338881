//! `ninefold explain`, without `--short`.

use ninefold_engine::logic::{self, NotUnique};
use ninefold_engine::puzzle::{CellSet, Progress, Puzzle};
use ninefold_engine::teach::{Explanation, Tutor};

use super::check;
use super::step::{Keys, StepPrinter};
use crate::board;
use crate::item::Item;
use crate::patience::Patience;
use crate::printout::{Printout, Style};

pub fn report(item: &Item, patience: Patience, out: &mut Printout) {
    // Every entry is set off, also one with no steps, so that a script can count them.
    if out.style == Style::Pipe {
        out.separate();
    }
    let Some(entry) = out.readable(item).filter(|entry| patience.suffices(entry, out)) else {
        return;
    };
    let puzzle = &entry.puzzle;
    let Ok(steps) = steps(puzzle) else { return check::report(puzzle, out) };
    if out.style == Style::Terminal {
        out.separate();
        out.text(&board::plain(puzzle));
    }
    let (mut position, mut printer) = (*puzzle.givens(), StepPrinter::new(puzzle, Keys::Words));
    for step in steps {
        if let Some(placed) = step.placement {
            position.set(placed.cell, Some(placed.digit));
        }
        printer.print(&step, out);
    }
    if out.style == Style::Terminal {
        out.text(&board::draw(puzzle, &position, CellSet::EMPTY));
    }
}

/// A classic puzzle gets the path of its rating in the released words, which scripts rely on.
fn steps(puzzle: &Puzzle) -> Result<Box<dyn Iterator<Item = Explanation>>, NotUnique> {
    Ok(match puzzle.classic() {
        Some(givens) => Box::new(logic::Path::new(&givens)?.map(|step| step.explain().into())),
        None => Box::new(Tutor::new(puzzle, &Progress::default())?.path()),
    })
}
