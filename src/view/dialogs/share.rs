//! The dialog that shares a link.

use ninefold_worker::QrCode;
use yew::prelude::*;

use crate::late;
use crate::model::export::{Command, Showing};
use crate::model::{Action, Tab};
use crate::view::tag::tag;
use crate::view::widgets::{Ui, folded, group, text, when, when_loaded};

pub fn view(ui: Ui) -> Html {
    let export = &ui.model.open.export;
    let button = |label, command| ui.button(label, Action::Export(command));
    let switch = |label, on, command| ui.switch(label, on, Action::Export(command));
    let moment = ui.model.showing().map_or_else(Html::default, |showing| {
        let label = match showing {
            Showing::Solution => "Show the solution",
            Showing::RevealedCells => "Show the revealed cells",
            Showing::Step => "Open at this step",
            Showing::StepFromPosition => "Open at this step, with my progress",
        };
        switch(label, export.with_moment, Command::ToggleMoment)
    });
    let progress = switch("Include my progress", export.with_progress, Command::ToggleProgress);
    let spoiler = match ui.model.tab {
        Tab::Watch => Some("The link opens the search, which ends in the solution."),
        Tab::Explain => Some("The link opens the steps, which lead to the solution."),
        Tab::Solve | Tab::Play => None,
    };
    let (code, caption) = match late::run(|| ui.model.qr_code()).flatten() {
        Some(None) => (Html::default(), "With so many notes, the link is too long for a QR code"),
        code => (qr_code(code.and_then(Option::as_ref)), "Scan this to open it on another device"),
    };
    let code = [code, text("p", "muted small centred", caption)];
    let link = [
        html! { <input type="text" readonly=true aria-label="Link" value={ui.model.link_to_share()} /> },
        spoiler.map_or_else(Html::default, |spoiler| text("p", "muted small", spoiler)),
        moment,
        when(ui.model.can_share_progress(), progress),
        group(
            "row even",
            [
                button("Copy link", Command::CopyLink).html(),
                button("Send link", Command::SendLink).primary().html(),
            ],
        ),
        when_loaded(|| embedding(ui)),
    ];
    group("stack share", [group("stack", code), group("stack", link)])
}

fn embedding(ui: Ui) -> Html {
    let code = html! {
        <input type="text" readonly=true aria-label="Code" value={ui.model.embed_code()} />
    };
    let copy = ui.button("Copy code", Action::Export(Command::CopyEmbedCode)).html();
    let about = text("p", "muted small", "Readers can watch it being solved, but not play it.");
    let content = group("stack", [group("row", [code, copy]), about]);
    group("embedding", [folded("Embed in a web page", content)])
}

/// Drawn blank until the code arrives, so that the dialog does not jump.
fn qr_code(code: Option<&QrCode>) -> Html {
    let size = code.map_or(1, |code| code.size);
    tag("svg")
        .with("class", if size > 65 { "qr dense" } else { "qr" })
        .with_text("viewBox", format!("0 0 {size} {size}"))
        .with("role", "img")
        .with("aria-label", "QR code of the link")
        .child(
            tag("path")
                .with_text("d", code.map(|code| code.path.clone()).unwrap_or_default())
                .html(),
        )
        .html()
}
