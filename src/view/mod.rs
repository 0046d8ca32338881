//! Draws the model and sends actions. Nothing here holds state.
//!
//! Most parts are plain functions of a [`Ui`]. Those that must skip needless redraws go through
//! [`memo`]: a cell, an icon, a miniature and the depth plot.

mod board;
mod button;
mod detour;
mod diagnosis;
mod dialogs;
mod door;
mod editor;
mod embed;
mod explain;
mod games;
mod hardest;
mod icons;
mod lines;
mod memo;
mod miniature;
mod own_marks;
mod pad;
mod paper;
mod play;
mod race;
mod review;
mod several;
mod solve;
mod square;
mod step;
mod suggestions;
mod tag;
mod timeline;
mod verdict;
mod watch;
mod widgets;
mod words;

use yew::prelude::*;

use self::icons::Icon;
use self::tag::tag;
use self::widgets::{Ui, element, group, list, text, when, when_loaded};
use crate::late;
use crate::model::setup::Setup;
use crate::model::{Action, Dialog, Model, Tab, export};

/// So many letters of a kind fit beside the buttons of the header, on a small phone.
const LONGEST_SHORT_NAME: usize = 15;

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
    if model.embedded {
        return when_loaded(|| embed::page(ui));
    }
    let (verdict, parts) = late::run(|| detour::parts(ui)).flatten().unwrap_or_else(|| {
        let parts = match model.tab {
            Tab::Solve => solve::parts(ui),
            Tab::Watch => watch::parts(ui),
            Tab::Explain => explain::parts(ui),
            Tab::Play => play::parts(ui),
        };
        (verdict::view(ui), parts)
    });
    let unfolded = model.unfolded && parts.unfold.is_some();
    let unfold = parts.unfold.map_or_else(Html::default, |label| {
        ui.button(if unfolded { "Done" } else { label }, Action::Unfold).class("unfold link").html()
    });
    let retry =
        when(model.is_stalled(), ui.button("Try again", Action::Retry).class("link").html());
    let panel = tag("div")
        .with("id", "panel")
        .with("class", if unfolded { "panel unfolded" } else { "panel" })
        .with("role", "tabpanel")
        .with("tabindex", "-1")
        .with("aria-labelledby", model.tab.slug())
        .child(group("verdict-line", [verdict, parts.aside, retry, unfold, options(ui)]))
        .child(group("tab", [parts.details, parts.controls]));
    let notice = notice(model.notice.as_ref().filter(|_| model.dialog.is_none()));
    let stage = group("stage", [review::picture(model), parts.stage]);
    let main = vec![stage, tabs(ui), panel.html(), notice];
    let class = if model.settings.left_handed { "app left-handed" } else { "app" };
    let is_plain_game = model.tab == Tab::Play && !model.settings.all_tools;
    let app = tag("div")
        .with("class", class)
        .with("data-plain-game", if is_plain_game { "true" } else { "" });
    let app = lines::styled(app, model.shown_puzzle());
    let app = app.child(header(ui)).child(element("main", "main", main)).html();
    list(vec![app, dialogs::view(ui), paper::view(model)])
}

/// Settings stay out of the playing area, behind one button.
fn options(ui: Ui) -> Html {
    let button = ui.square("Options", Icon::Sliders, Action::Dialog(Some(Dialog::Options)));
    when(ui.model.has_options(), button.html())
}

fn header(ui: Ui) -> Html {
    let parts = vec![
        title(ui),
        ui.opener("New", Dialog::New).icon(Icon::Plus).html(),
        ui.button("Share", Action::Export(export::Command::Share)).icon(Icon::Share).html(),
        ui.square("Menu", Icon::More, Action::Dialog(Some(Dialog::Menu))).html(),
    ];
    element("header", "top", parts)
}

/// Under the name of the page stands the kind of any puzzle that is not classic.
fn title(ui: Ui) -> Html {
    let puzzle = ui.model.shown_puzzle();
    let is_own = std::ptr::eq(puzzle, ui.model.puzzle());
    let setup = if is_own { ui.model.setup() } else { Setup::of(puzzle) };
    let mark = tag("img").with("src", "./icons/icon.svg").with("role", "presentation");
    let title = element("h1", "", vec![mark.html(), "Ninefold".into()]);
    if setup.is_classic() {
        return title;
    }
    let name = setup.name_for(puzzle);
    let class = if name.len() > LONGEST_SHORT_NAME { "kind long" } else { "kind" };
    let rules = ui.opener("", Dialog::Rules).enabled(is_own);
    let rules = rules.name(format!("Rules: {name}").into()).content([text("span", "", name)]);
    group(class, [title, rules.html()])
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
    let words = notice.map_or_else(Html::default, |notice| text("p", "", notice.clone()));
    tag("div").with("class", "notice").with("aria-live", "polite").child(words).html()
}
