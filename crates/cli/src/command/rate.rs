//! `ninefold rate`.

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::{NotUnique, Score};
use ninefold_engine::rating::{Rating, rate};
use serde_json::{Value, json};

use super::check;
use crate::board;
use crate::printout::{Printout, Style};

pub fn report(puzzle: &Grid, out: &mut Printout) {
    match (rate(puzzle), out.style) {
        (Ok(Rating { er, ep, ed, level, .. }), Style::Pipe) => {
            out.line(format_args!("{puzzle} {er} {ep} {ed} {level}"));
        }
        (Ok(rating), Style::Json) => out.line(as_json(puzzle, &rating)),
        (Ok(rating), Style::Terminal) => {
            out.separate();
            out.text(&board::plain(puzzle));
            out.line(format!("{rating} (ER {}, EP {}, ED {})", rating.er, rating.ep, rating.ed));
        }
        (Err(_), Style::Terminal) => check::report(puzzle, out),
        (Err(why), style) => {
            let verdict = if why == NotUnique::NoSolution {
                out.unsolvable();
                "none"
            } else {
                out.multiple();
                "multiple"
            };
            if style == Style::Json {
                out.line(json!({ "puzzle": puzzle.to_string(), "verdict": verdict }));
            } else {
                out.line(format_args!("{puzzle} - - - {verdict}"));
            }
        }
    }
}

pub fn as_json(puzzle: &Grid, rating: &Rating) -> Value {
    json!({
        "puzzle": puzzle.to_string(),
        "verdict": "unique",
        "er": number(rating.er),
        "ep": number(rating.ep),
        "ed": number(rating.ed),
        "lower_bound": rating.er == Score::BEYOND,
        "level": rating.level.slug(),
        "hardest": rating.hardest.slug(),
    })
}

/// A score as a JSON number: the lower bound `9.5+` is 9.5.
pub fn number(score: Score) -> Option<f64> {
    score.to_string().trim_end_matches('+').parse().ok()
}
