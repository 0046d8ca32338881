//! `ninefold rate`.

use std::fmt;

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::{NotUnique, Score};
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::rating::any::Difficulty;
use ninefold_engine::rating::{self, Headway, Rating};
use serde_json::{Value, json};

use super::check;
use crate::meter::Meter;
use crate::printout::{Printout, Style};
use crate::{board, notation};

/// How hard a puzzle is. Sudoku Explainer's numbers are for classic puzzles only.
pub enum Rated {
    Classic(Rating),
    Other(Difficulty),
}

/// Rates on the whole scale, and tells the meter how far that has come.
pub fn deeply(givens: &Grid, meter: &Meter) -> Result<Rating, NotUnique> {
    let tell = |Headway { at_least, steps, candidates, .. }| {
        meter.detail(format_args!(
            "at least {at_least} at step {steps}, {candidates} candidates left"
        ));
    };
    rating::rate_deep(givens, tell).map(|deep| deep.rating)
}

pub fn report(
    puzzle: &Puzzle,
    rate_classic: impl FnOnce(&Grid) -> Result<Rating, NotUnique>,
    out: &mut Printout,
) {
    let rated = match puzzle.classic() {
        Some(givens) => rate_classic(&givens).map(Rated::Classic),
        None => rating::any::rate(puzzle).map(Rated::Other),
    };
    let line = || notation::line(puzzle);
    match (rated, out.style) {
        (Ok(Rated::Classic(Rating { er, ep, ed, level, .. })), Style::Pipe) => {
            out.line(format_args!("{} {er} {ep} {ed} {level}", line()));
        }
        (Ok(Rated::Other(Difficulty { level, .. })), Style::Pipe) => {
            out.line(format_args!("{} - - - {level}", line()));
        }
        (Ok(rated), Style::Json) => out.line(rated.as_json(puzzle)),
        (Ok(rated), Style::Terminal) => {
            out.separate();
            out.text(&board::plain(puzzle));
            match &rated {
                Rated::Classic(Rating { er, ep, ed, .. }) => {
                    out.line(format_args!("{rated} (ER {er}, EP {ep}, ED {ed})"));
                }
                Rated::Other(_) => out.line(rated),
            }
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
                out.line(json!({ "puzzle": notation::value(puzzle), "verdict": verdict }));
            } else {
                out.line(format_args!("{} - - - {verdict}", line()));
            }
        }
    }
}

impl Rated {
    pub fn as_json(&self, puzzle: &Puzzle) -> Value {
        let (rating, level, hardest) = match self {
            Self::Classic(rating) => (Some(rating), rating.level, rating.hardest.slug()),
            Self::Other(other) => (None, other.level, other.technique.clone()),
        };
        json!({
            "puzzle": notation::value(puzzle),
            "verdict": "unique",
            "er": rating.and_then(|rating| number(rating.er)),
            "ep": rating.and_then(|rating| number(rating.ep)),
            "ed": rating.and_then(|rating| number(rating.ed)),
            "lower_bound": rating.is_some_and(|rating| rating.er == Score::BEYOND),
            "level": level.slug(),
            "hardest": hardest,
        })
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(rating) => rating.fmt(f),
            Self::Other(difficulty) => difficulty.fmt(f),
        }
    }
}

/// A score as a JSON number: the lower bound `9.5+` is 9.5.
pub fn number(score: Score) -> Option<f64> {
    score.to_string().trim_end_matches('+').parse().ok()
}
