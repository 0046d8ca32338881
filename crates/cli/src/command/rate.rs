//! `ninefold rate`.

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::NotUnique;
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::rating::any::Difficulty;
use ninefold_engine::rating::{self, Headway, Rating};
use ninefold_report::notation;
use ninefold_report::rate::{self, Rated};

use super::check;
use crate::board;
use crate::meter::Meter;
use crate::printout::{Printout, Style};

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
    let rated = Rated::of(puzzle, rate_classic);
    let line = || notation::line(puzzle);
    match (rated, out.style) {
        (Ok(Rated::Classic(Rating { er, ep, ed, level, .. })), Style::Pipe) => {
            out.line(format_args!("{} {er} {ep} {ed} {level}", line()));
        }
        (Ok(Rated::Other(Difficulty { level, .. })), Style::Pipe) => {
            out.line(format_args!("{} - - - {level}", line()));
        }
        (Ok(rated), Style::Json) => out.line(rated.record(puzzle)),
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
            if why == NotUnique::NoSolution {
                out.unsolvable();
            } else {
                out.multiple();
            }
            if style == Style::Json {
                out.line(rate::unfit_record(puzzle, why));
            } else {
                out.line(format_args!("{} - - - {}", line(), rate::verdict(why)));
            }
        }
    }
}
