//! `ninefold convert`.

use ninefold_engine::format::{Format, write};
use ninefold_engine::grid::Grid;
use ninefold_engine::link_nine::{Link, View};
use ninefold_engine::puzzle::nine::Progress;
use serde_json::{Value, json};

use crate::args::FormatName;
use crate::board;
use crate::item::{Item, Puzzle};
use crate::printout::{Printout, Style};

pub fn report(item: &Item, to: Option<FormatName>, out: &mut Printout) {
    if to.is_none() && out.style == Style::Json {
        if let Some(puzzle) = out.readable_without_warning(item) {
            out.line(as_json(&puzzle));
        }
    } else if let Some(puzzle) = out.readable(item) {
        write_as(&puzzle, to, out);
    }
}

fn write_as(puzzle: &Puzzle, to: Option<FormatName>, out: &mut Printout) {
    let givens = &puzzle.givens;
    let format = match to {
        None if out.style == Style::Terminal => {
            out.separate();
            out.text(&board::plain(givens));
            return out.line(givens);
        }
        None | Some(FormatName::Line) => {
            out.grid(givens);
            return out.text("\n");
        }
        Some(FormatName::Json) => return out.text(&write(givens, Format::Json)),
        Some(FormatName::Link) => return out.line(query(puzzle)),
        Some(FormatName::Svg) if out.index() > 0 => {
            return out.give_up("a picture holds one puzzle, and the input has more");
        }
        Some(FormatName::Svg) => Format::Svg,
        Some(FormatName::Grid) => Format::Grid,
        Some(FormatName::Sdk) => Format::Sdk,
        Some(FormatName::Csv) => Format::Csv,
    };
    out.separate();
    out.text(&write(givens, format));
}

fn as_json(puzzle: &Puzzle) -> Value {
    let mut object = json!({ "puzzle": puzzle.givens.to_string() });
    let placed = puzzle.progress().map_or(Grid::EMPTY, Progress::digits);
    if placed != Grid::EMPTY {
        object["placed"] = placed.to_string().into();
    }
    let doubtful = puzzle.doubtful();
    if !doubtful.is_empty() {
        object["doubtful"] = doubtful.into();
    }
    object
}

fn query(puzzle: &Puzzle) -> String {
    let givens = puzzle.givens;
    match puzzle.progress().cloned() {
        Some(progress) => {
            Link { givens, progress: Some(Ok(progress)), view: View::Play }.to_string()
        }
        // Its link has no query, and an address without one resumes the reader's last game.
        None if givens == Grid::EMPTY => format!("?p={}", givens.code()),
        None => Link::new(givens, View::default()).to_string(),
    }
}
