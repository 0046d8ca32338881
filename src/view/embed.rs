//! The [embedded page](crate::model::embed): the board, Watch's controls, and a link out.

use yew::prelude::*;

use super::tag::tag;
use super::widgets::{Ui, element, group, loading, problem, text, when};
use super::{lines, verdict, watch};
use crate::model::embed::Lack;

pub fn page(ui: Ui) -> Html {
    let model = ui.model;
    let out = tag("a").with_text("href", model.link_out()).with("target", "_blank");
    let out = out.child("Open in Ninefold".into()).html();
    let mut parts = vec![text("h1", "unseen", "Ninefold")];
    parts.extend(match model.lack() {
        Some(lack) => [group("lack", [words(lack), out]), Html::default()],
        None => {
            let shown = watch::parts(ui);
            let footer = group("footer", [about(ui), out]);
            [group("stage", [shown.stage]), group("player", [shown.controls, footer])]
        }
    });
    let app = lines::styled(tag("div").with("class", "app"), model.puzzle());
    app.child(element("main", "main", parts)).html()
}

/// Some rules cannot be drawn, so the kind is named.
fn about(ui: Ui) -> Html {
    let (setup, puzzle) = (ui.model.setup(), ui.model.puzzle());
    let kind = when(!setup.is_classic(), text("b", "", setup.name_for(puzzle)));
    group("", [kind, when(!ui.model.open.is_bare(), verdict::view(ui))])
}

fn words(lack: Lack) -> Html {
    match lack {
        Lack::BeingRead => loading(),
        Lack::NoPuzzle => problem("This link has no puzzle.".into()),
        Lack::Unreadable => problem("The puzzle in this link cannot be read.".into()),
    }
}
