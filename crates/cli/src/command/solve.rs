//! `ninefold solve`.

use ninefold_engine::grid;
use ninefold_engine::puzzle::{CellSet, Puzzle};
use ninefold_engine::solver::{self, any::Outcome};
use ninefold_report::solve;

use crate::board;
use crate::item::Item;
use crate::patience::Patience;
use crate::printout::{Printout, Style};

#[inline]
pub fn report(item: &Item, patience: Patience, out: &mut Printout) {
    if let (Item::Classic(givens), Style::Pipe) = (item, out.style) {
        classic_line(givens, out);
    } else if let Some(entry) = out.readable(item)
        && let Some(outcome) = patience.verdict(&entry, out)
    {
        report_any(&entry.puzzle, outcome, out);
    }
}

/// What [`report_any`] gives a pipe. Making a [`Puzzle`] would add much to so quick a solve.
#[inline]
fn classic_line(givens: &grid::Grid, out: &mut Printout) {
    match &solver::solve(givens) {
        solver::Outcome::Unique(solution) => {
            out.grid(solution);
            out.text(" unique\n");
        }
        solver::Outcome::Multiple(solution, _) => {
            out.multiple();
            out.grid(solution);
            out.text(" multiple\n");
        }
        solver::Outcome::None => {
            out.unsolvable();
            out.text("- none\n");
        }
    }
}

fn report_any(puzzle: &Puzzle, outcome: Outcome, out: &mut Printout) {
    match outcome {
        Outcome::Unique(_) => {}
        Outcome::Multiple(..) => out.multiple(),
        Outcome::None => out.unsolvable(),
    }
    let solution = solve::solution(&outcome);
    match out.style {
        Style::Pipe => {
            let line = solution.map_or_else(|| "-".to_owned(), |it| it.line(puzzle.size()));
            out.line(format_args!("{line} {}", solve::verdict(&outcome)));
        }
        Style::Json => out.line(solve::record(puzzle, &outcome)),
        Style::Terminal => {
            out.separate();
            out.text(&board::draw(puzzle, solution.unwrap_or(puzzle.givens()), CellSet::EMPTY));
            out.line(sentence(puzzle, &outcome));
        }
    }
}

fn sentence(puzzle: &Puzzle, outcome: &Outcome) -> String {
    match (outcome, puzzle.clashes(puzzle.givens()).first()) {
        (Outcome::Unique(_), _) => "One solution.".to_owned(),
        (Outcome::Multiple(..), _) => {
            "Several solutions; this is one. `ninefold check` looks for a typo.".to_owned()
        }
        (_, Some(clash)) => format!("No solution. {}.", clash.words(puzzle)),
        _ => "No solution. `ninefold check` looks for a typo.".to_owned(),
    }
}
