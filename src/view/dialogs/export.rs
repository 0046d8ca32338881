//! The dialogs that take the puzzle out.

use ninefold_engine::format::Format;
use ninefold_worker::QrCode;
use yew::prelude::*;

use crate::model::export::Command;
use crate::model::{Action, Tab};
use crate::view::miniature;
use crate::view::widgets::{Ui, group, list, scrolling, text, when};

pub fn share(ui: Ui) -> Html {
    let export = &ui.model.export;
    let button = |label, command| ui.button(label, Action::Export(command));
    let (moment, possible) = match ui.model.tab {
        Tab::Solve => ("Show the solution", !ui.model.solutions().is_empty()),
        Tab::Watch => ("Open at this step", true),
        Tab::Explain => ("Open at this step", ui.model.document.solution().is_some()),
        Tab::Play => ("Include my progress", ui.model.play.game.is_some()),
    };
    let spoiler = match ui.model.tab {
        Tab::Watch => Some("The link opens the search, which ends in the solution."),
        Tab::Explain => Some("The link opens the steps, which lead to the solution."),
        Tab::Solve | Tab::Play => None,
    };
    let code = [
        qr_code(export.qr_code.as_ref()),
        text("p", "muted small centred", "Scan this to open it on another device"),
    ];
    let link = [
        html! { <input type="text" readonly=true aria-label="Link" value={export.link.clone()} /> },
        spoiler.map_or_else(Html::default, |spoiler| text("p", "muted small", spoiler)),
        when(
            possible,
            ui.switch(moment, export.with_moment, Action::Export(Command::ToggleMoment)),
        ),
        group(
            "row even",
            [
                button("Copy link", Command::CopyLink).html(),
                button("Send link", Command::SendLink).primary().html(),
            ],
        ),
    ];
    group("stack share", [group("stack", code), group("stack", link)])
}

/// Drawn blank until the code arrives, so that the dialog does not jump.
fn qr_code(code: Option<&QrCode>) -> Html {
    let size = code.map_or(1, |code| code.size);
    html! {
        <svg class={if size > 65 { "qr dense" } else { "qr" }} viewBox={format!("0 0 {size} {size}")} role="img" aria-label="QR code of the link">
            <path d={code.map(|code| code.path.clone())} />
        </svg>
    }
}

pub fn export(ui: Ui) -> Html {
    let export = &ui.model.export;
    let button = |label, command| ui.button(label, Action::Export(command));
    let forms = [
        ("Line", Format::Line),
        ("Grid", Format::Grid),
        (".sdk", Format::Sdk),
        ("CSV", Format::Csv),
        ("JSON", Format::Json),
        ("Picture", Format::Svg),
    ];
    let forms = forms.map(|(label, form)| {
        button(label, Command::Format(form)).pressed(form == export.format()).html()
    });
    let (picture, ready) = (export.format() == Format::Svg, export.text.is_some());
    let preview = match picture {
        true => miniature::view(ui.model.givens(), &ui.model.board_to_export()),
        false => text("pre", "", export.text.clone().unwrap_or_default()),
    };
    let buttons = [
        when(!picture, button("Copy", Command::Copy).enabled(ready).html()),
        button("Save", Command::Save).primary().enabled(ready).html(),
    ];
    list(vec![
        group("row thirds", forms),
        scrolling("preview", "Preview", [preview]),
        when(
            ui.model.board_on_show() != *ui.model.givens(),
            ui.switch(
                "With the digits on the board",
                export.with_digits,
                Action::Export(Command::ToggleDigits),
            ),
        ),
        group("row even", buttons),
    ])
}
