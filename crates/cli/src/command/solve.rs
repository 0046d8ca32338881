//! `ninefold solve`.

use ninefold_engine::grid::{CellSet, Grid};
use ninefold_engine::solver::{Outcome, solve};
use serde_json::json;

use crate::board;
use crate::printout::{Printout, Style};

#[inline]
pub fn report(puzzle: &Grid, out: &mut Printout) {
    let outcome = solve(puzzle);
    let (solution, verdict) = match &outcome {
        Outcome::Unique(solution) => (Some(solution), "unique"),
        Outcome::Multiple(solution, _) => {
            out.multiple();
            (Some(solution), "multiple")
        }
        Outcome::None => {
            out.unsolvable();
            (None, "none")
        }
    };
    match out.style {
        Style::Pipe => {
            solution.inspect(|solution| out.grid(solution));
            match outcome {
                Outcome::Unique(_) => out.text(" unique\n"),
                Outcome::Multiple(..) => out.text(" multiple\n"),
                Outcome::None => out.text("- none\n"),
            }
        }
        Style::Json => out.line(json!({
            "puzzle": puzzle.to_string(),
            "solution": solution.map(Grid::to_string),
            "verdict": verdict,
        })),
        Style::Terminal => {
            out.separate();
            out.text(&board::draw(puzzle, solution.unwrap_or(puzzle), CellSet::EMPTY));
            out.line(match (outcome, puzzle.clashes().first()) {
                (Outcome::Unique(_), _) => "One solution.".to_owned(),
                (Outcome::Multiple(..), _) => {
                    "Several solutions; this is one. `ninefold check` looks for a typo.".to_owned()
                }
                (_, Some(clash)) => format!("No solution. {clash}."),
                _ => "No solution. `ninefold check` looks for a typo.".to_owned(),
            });
        }
    }
}
