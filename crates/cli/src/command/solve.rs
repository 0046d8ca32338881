//! `ninefold solve`.

use ninefold_engine::grid::{CellSet, Grid};
use ninefold_engine::solver::{Outcome, solve};
use serde_json::json;

use crate::board;
use crate::report::{Report, Style};

#[inline]
pub fn report(puzzle: &Grid, out: &mut Report) {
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
            match solution {
                Some(solution) => out.grid(solution),
                None => out.text("-"),
            }
            [" ", verdict, "\n"].into_iter().for_each(|text| out.text(text));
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
