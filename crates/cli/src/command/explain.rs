//! `ninefold explain`, without `--short`.

use ninefold_engine::puzzle::CellSet;
use ninefold_report::step::Keys;
use ninefold_report::tutor;

use super::check;
use super::step::StepPrinter;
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
    let Ok(steps) = tutor::from_givens(puzzle) else { return check::report(puzzle, out) };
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
