//! The dialog that takes the puzzle or a position out, as text, a file, a picture or a link.

use ninefold_engine::format::Format;
use yew::prelude::*;

use crate::model::Action;
use crate::model::export::{Command, POSITION_FORMATS};
use crate::model::position::Contents;
use crate::view::button::Button;
use crate::view::miniature;
use crate::view::tag::tag;
use crate::view::widgets::{Ui, group, list, scrolling, text, when};

const FORMS: [(&str, Format); 10] = [
    ("Line", Format::Line),
    ("Grid", Format::Grid),
    (".sdk", Format::Sdk),
    ("CSV", Format::Csv),
    ("JSON", Format::Json),
    ("Picture", Format::Svg),
    ("Pencil-mark grid", Format::Marks),
    ("HoDoKu line", Format::Hodoku),
    ("SudokuWiki link", Format::SudokuWiki),
    ("f-puzzles link", Format::FPuzzles),
];

pub fn view(ui: Ui) -> Html {
    let is_position = ui.model.exports_position();
    let about = if is_position { about_position(ui) } else { with_digits(ui) };
    let preview = scrolling("preview", "Preview", [preview(ui)]);
    list(vec![
        subject(ui),
        group("stack export", [forms(ui), preview, about]),
        group("row even", ways_out(ui)),
    ])
}

fn button(ui: Ui, label: &'static str, command: Command) -> Button {
    ui.button(label, Action::Export(command))
}

/// The choice between the puzzle and the position, if any form holds a position of this kind.
fn subject(ui: Ui) -> Html {
    let Some(first) = POSITION_FORMATS.into_iter().find(|it| it.holds(ui.model.puzzle())) else {
        return Html::default();
    };
    let segment = |label, plainest, is_chosen| {
        let format = if is_chosen { ui.model.export_format() } else { plainest };
        button(ui, label, Command::Format(format)).pressed(is_chosen).html()
    };
    let is_position = ui.model.exports_position();
    let segments = vec![
        segment("Puzzle", Format::Line, !is_position),
        segment("Position", first, is_position),
    ];
    ui.segments("What to copy or save", segments)
}

fn forms(ui: Ui) -> Html {
    let is_position = ui.model.exports_position();
    let is_offered = |form: Format| {
        POSITION_FORMATS.contains(&form) == is_position && form.holds(ui.model.puzzle())
    };
    let forms = FORMS.map(|(label, form)| {
        let button = button(ui, label, Command::Format(form));
        when(is_offered(form), button.pressed(form == ui.model.export_format()).html())
    });
    let class = match FORMS.iter().filter(|(_, form)| is_offered(*form)).count() {
        ..=2 => "row even",
        4 => "row thirds halves",
        _ => "row thirds",
    };
    group(class, forms)
}

fn preview(ui: Ui) -> Html {
    let written = ui.model.text_to_export().cloned().unwrap_or_default();
    match ui.model.export_format() {
        Format::Svg => miniature::view(ui.model.puzzle(), &ui.model.board_to_export()),
        Format::Marks => text("pre", "wide", written),
        _ => text("pre", "", written),
    }
}

fn with_digits(ui: Ui) -> Html {
    let (on, toggle) = (ui.model.open.export.with_digits, Action::Export(Command::ToggleDigits));
    let switch = ui.switch("With the digits on the board", on, toggle);
    when(ui.model.board_on_show() != *ui.model.givens(), switch)
}

fn about_position(ui: Ui) -> Html {
    let words = if ui.model.position_at_step().is_some() {
        "The position just before this step.".into()
    } else {
        let contents = Contents::of(ui.model.puzzle(), &ui.model.position_to_export());
        format!("The clues, with {}.", contents.words())
    };
    text("p", "muted small centred", words)
}

fn ways_out(ui: Ui) -> [Html; 2] {
    let written = ui.model.text_to_export();
    let button = |label, command| button(ui, label, command).enabled(written.is_some());
    let (copy, save) = (button("Copy", Command::Copy), button("Save", Command::Save).primary());
    match ui.model.export_format() {
        Format::Svg => [button("As SVG", Command::SaveSvg).html(), save.html()],
        Format::SudokuWiki | Format::FPuzzles => [copy.html(), outside_link(written)],
        _ => [copy.html(), save.html()],
    }
}

/// The other site learns nothing until this is followed, and then only the position.
fn outside_link(address: Option<&String>) -> Html {
    tag("a")
        .with("class", "button primary")
        .with_text("href", address.map(|it| it.trim_end().into()).unwrap_or_default())
        .with("target", "_blank")
        .with("rel", "noopener noreferrer")
        .child("Open link".into())
        .html()
}
