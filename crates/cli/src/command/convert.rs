//! `ninefold convert`.

use ninefold_engine::format::Format;
use ninefold_engine::format::any::{kind, write};
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{Grid, Progress, Puzzle};
use serde_json::{Value, json};

use crate::args::FormatName;
use crate::item::{Entry, Item};
use crate::printout::{Printout, Style};
use crate::{board, notation};

#[inline]
pub fn report(item: &Item, to: Option<FormatName>, out: &mut Printout) {
    match (item, to, out.style) {
        (Item::Classic(givens), None, Style::Pipe)
        | (Item::Classic(givens), Some(FormatName::Line), _) => {
            out.grid(givens);
            out.text("\n");
        }
        (_, None, Style::Json) => {
            if let Some(entry) = out.readable_without_warning(item) {
                out.line(as_json(&entry));
            }
        }
        _ => {
            if let Some(entry) = out.readable(item) {
                write_as(&entry, to, out);
            }
        }
    }
}

fn write_as(entry: &Entry, to: Option<FormatName>, out: &mut Printout) {
    let puzzle = &entry.puzzle;
    let format = match to {
        None => {
            if out.style == Style::Terminal {
                out.separate();
                out.text(&board::plain(puzzle));
            }
            return out.line(notation::line(puzzle));
        }
        Some(FormatName::Link) => return out.line(query(entry)),
        Some(FormatName::Svg) if out.index() > 0 => {
            return out.give_up("a picture holds one puzzle, and the input has more");
        }
        Some(FormatName::Line) => Format::Line,
        Some(FormatName::Json) => Format::Json,
        Some(FormatName::Svg) => Format::Svg,
        Some(FormatName::Grid) => Format::Grid,
        Some(FormatName::Sdk) => Format::Sdk,
        Some(FormatName::Csv) => Format::Csv,
    };
    if !matches!(format, Format::Line | Format::Json) {
        out.separate();
    }
    match write(puzzle, format) {
        Some(text) => out.text(&text),
        None => out.refuse(
            &entry.place,
            format_args!(
                "this form cannot hold the rules of this {} puzzle; use --to json, link or svg",
                kind(puzzle)
            ),
        ),
    }
}

fn as_json(Entry { puzzle, progress, doubtful, .. }: &Entry) -> Value {
    let mut object = json!({ "puzzle": notation::value(puzzle) });
    let placed = progress.as_deref().map_or(Grid::EMPTY, Progress::digits);
    if placed != Grid::EMPTY {
        object["placed"] = placed.line(puzzle.size()).into();
    }
    if !doubtful.is_empty() {
        object["doubtful"] = notation::names(doubtful.iter()).into();
    }
    object
}

fn query(Entry { puzzle, progress, .. }: &Entry) -> String {
    match progress.as_deref().cloned() {
        Some(progress) => {
            let progress = Some(Ok(progress));
            Link { puzzle: puzzle.clone(), progress, view: View::Play }.to_string()
        }
        // Its link has no query, and an address without one resumes the reader's last game.
        None if *puzzle == Puzzle::default() => format!("?p={}", puzzle.code()),
        None => Link::new(puzzle.clone(), View::default()).to_string(),
    }
}
