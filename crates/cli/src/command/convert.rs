//! `ninefold convert`.

use ninefold_engine::format::{Format, write};
use ninefold_engine::grid::Grid;
use serde_json::json;

use crate::args::Form;
use crate::board;
use crate::report::{Report, Style};

pub fn report(puzzle: &Grid, to: Option<Form>, out: &mut Report) {
    let format = match (to, out.style) {
        (None, Style::Json) => return out.line(json!({ "puzzle": puzzle.to_string() })),
        (None, Style::Terminal) => {
            out.separate();
            out.text(&board::plain(puzzle));
            return out.line(puzzle);
        }
        (None | Some(Form::Line), _) => {
            out.grid(puzzle);
            return out.text("\n");
        }
        (Some(Form::Json), _) => return out.text(&write(puzzle, Format::Json)),
        (Some(Form::Svg), _) if out.index() > 0 => {
            return out.give_up("a picture holds one puzzle, and the input has more");
        }
        (Some(Form::Svg), _) => Format::Svg,
        (Some(Form::Grid), _) => Format::Grid,
        (Some(Form::Sdk), _) => Format::Sdk,
        (Some(Form::Csv), _) => Format::Csv,
    };
    out.separate();
    out.text(&write(puzzle, format));
}
