//! `ninefold check`.

use ninefold_engine::diagnose::any::repairs;
use ninefold_engine::puzzle::{CellSet, Puzzle};
use ninefold_report::check::Finding;

use crate::board;
use crate::printout::{Printout, Style};

/// The repairs that a person is shown.
const BEST: usize = 5;

pub fn report(puzzle: &Puzzle, out: &mut Printout) {
    let finding = Finding::of(puzzle);
    match finding {
        Finding::Clash(_) | Finding::Layout(_) | Finding::NoGrid | Finding::None(_) => {
            out.unsolvable()
        }
        Finding::Empty | Finding::Multiple { .. } => out.multiple(),
        Finding::Unique => {}
    }
    let repairs = repairs(puzzle);
    let best = repairs.iter().take(BEST).map(|repair| repair.words(puzzle));
    match out.style {
        Style::Json => out.line(finding.record(puzzle, &repairs)),
        Style::Pipe => {
            let mut parts = vec![finding.verdict().to_owned()];
            parts.extend(finding.sentences(puzzle).into_iter().skip(1));
            parts.extend((!repairs.is_empty()).then(|| "Check against your source:".to_owned()));
            parts.extend(best.map(|repair| format!("{repair}.")));
            out.line(parts.join(" "));
        }
        Style::Terminal => {
            out.separate();
            out.text(&marked_board(&finding, puzzle));
            finding.sentences(puzzle).iter().for_each(|sentence| out.line(sentence));
            match repairs.len() {
                0 => {}
                1..=BEST => out.line("Check against your source; each leaves one solution:"),
                all => out.line(format!("Check against your source ({BEST} likeliest of {all}):")),
            }
            best.for_each(|repair| out.line(format!("  {repair}")));
        }
    }
}

fn marked_board(finding: &Finding, puzzle: &Puzzle) -> String {
    let marked = match finding {
        Finding::Empty | Finding::Unique | Finding::NoGrid => CellSet::EMPTY,
        Finding::Clash(clashes) => clashes.iter().flat_map(|clash| clash.cells.iter()).collect(),
        Finding::Layout(fault) => fault.cells(),
        Finding::None(cells) => *cells,
        Finding::Multiple { certain, .. } => return board::draw(puzzle, certain, CellSet::EMPTY),
    };
    board::draw(puzzle, puzzle.givens(), marked)
}
