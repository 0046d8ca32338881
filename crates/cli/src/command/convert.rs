//! `ninefold convert`.

use ninefold_engine::format::{Format, write};
use ninefold_engine::grid::Grid;
use serde_json::json;

use crate::args::FormatName;
use crate::board;
use crate::printout::{Printout, Style};

pub fn report(puzzle: &Grid, to: Option<FormatName>, out: &mut Printout) {
    let format = match (to, out.style) {
        (None, Style::Json) => return out.line(json!({ "puzzle": puzzle.to_string() })),
        (None, Style::Terminal) => {
            out.separate();
            out.text(&board::plain(puzzle));
            return out.line(puzzle);
        }
        (None | Some(FormatName::Line), _) => {
            out.grid(puzzle);
            return out.text("\n");
        }
        (Some(FormatName::Json), _) => return out.text(&write(puzzle, Format::Json)),
        (Some(FormatName::Svg), _) if out.index() > 0 => {
            return out.give_up("a picture holds one puzzle, and the input has more");
        }
        (Some(FormatName::Svg), _) => Format::Svg,
        (Some(FormatName::Grid), _) => Format::Grid,
        (Some(FormatName::Sdk), _) => Format::Sdk,
        (Some(FormatName::Csv), _) => Format::Csv,
    };
    out.separate();
    out.text(&write(puzzle, format));
}
