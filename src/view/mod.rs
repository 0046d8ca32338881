//! Draws the model and sends actions. Nothing here holds state.
//!
//! Most parts are plain functions of a [`Ui`]: each Yew component costs kilobytes of wasm, so only
//! those that must skip needless redraws are components: a cell, a miniature and the depth plot.

mod board;
mod diagnosis;
mod dialogs;
mod explain;
mod icons;
mod links;
mod miniature;
mod paper;
mod play;
mod race;
mod solve;
mod suggestions;
mod timeline;
mod verdict;
mod watch;
mod widgets;
mod words;

use yew::prelude::*;

use self::icons::Icon;
use self::widgets::{Ui, group, text, when};
use crate::model::{Action, Dialog, Model, Tab, export};

/// What a tab puts on the page.
struct Parts {
    stage: Html,
    /// Stands at the end of the verdict's line.
    aside: Html,
    /// What the button that unfolds the details says, if there are any.
    unfold: Option<&'static str>,
    details: Html,
    controls: Html,
}

pub fn page(model: &Model, send: &Callback<Action>) -> Html {
    let ui = Ui { model, send };
    let parts = match model.tab {
        Tab::Solve => solve::parts(ui),
        Tab::Watch => watch::parts(ui),
        Tab::Explain => explain::parts(ui),
        Tab::Play => play::parts(ui),
    };
    let unfolded = model.unfolded && parts.unfold.is_some();
    let unfold = parts.unfold.map_or_else(Html::default, |label| {
        ui.button(if unfolded { "Done" } else { label }, Action::Unfold).class("unfold link").html()
    });
    let retry = when(model.stalled, ui.button("Try again", Action::Retry).class("link").html());
    html! {
        <>
            <div class="app">
                { header(ui) }
                <main class="main">
                    { group("stage", [parts.stage]) }
                    { tabs(ui) }
                    <div
                        id="panel"
                        class={if unfolded { "panel unfolded" } else { "panel" }}
                        role="tabpanel"
                        tabindex="-1"
                        aria-labelledby={model.tab.slug()}
                    >
                        { group("verdict-line", [verdict::view(ui), parts.aside, retry, unfold]) }
                        { group("tab", [parts.details, parts.controls]) }
                    </div>
                    { notice(model.notice.as_ref().filter(|_| model.dialog.is_none())) }
                </main>
            </div>
            { dialogs::view(ui) }
            { paper::view(model) }
        </>
    }
}

fn header(ui: Ui) -> Html {
    html! {
        <header class="top">
            <h1>{ "Ninefold" }</h1>
            { ui.button("New", Action::Dialog(Some(Dialog::New))).icon(Icon::Plus).html() }
            { ui.button("Share", Action::Export(export::Command::Share)).icon(Icon::Share).html() }
            { ui.square("Menu", Icon::More, Action::Dialog(Some(Dialog::Menu))).html() }
        </header>
    }
}

fn tabs(ui: Ui) -> Html {
    let looks = [
        ("Solve", Icon::Bolt),
        ("Watch", Icon::Eye),
        ("Explain", Icon::Bulb),
        ("Play", Icon::Pencil),
    ];
    html! {
        <div class="tabs" role="tablist" aria-label="What to do with the puzzle">
            for (tab, (name, icon)) in Tab::ALL.into_iter().zip(looks) {
                <button
                    id={tab.slug()}
                    role="tab"
                    aria-controls="panel"
                    aria-selected={if tab == ui.model.tab { "true" } else { "false" }}
                    onclick={ui.on(Action::Tab(tab))}
                >
                    { icon.html() }
                    { name }
                </button>
            }
        </div>
    }
}

/// The region is always there, as screen readers announce only changes within one.
fn notice(notice: Option<&String>) -> Html {
    html! {
        <div class="notice" aria-live="polite">
            { notice.map_or_else(Html::default, |notice| text("p", "", notice.clone())) }
        </div>
    }
}
