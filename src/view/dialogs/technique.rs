//! The dialog that says what the technique of the step on show is.

use ninefold_engine::generate;
use ninefold_engine::logic::Technique;
use yew::prelude::*;

use crate::model::Action;
use crate::model::generate::Command;
use crate::view::widgets::{Ui, group, list, text, when};
use crate::view::words::NOTATION;

const ARROWS: &str = "A solid arrow is a strong link: if not this, then that. \
                      A dashed arrow is a weak link: if this, then not that.";

pub fn view(ui: Ui) -> Html {
    let explain = ui.model.open.explain.as_ref();
    let Some(step) = explain.and_then(|explain| explain.step()) else { return Html::default() };
    // Only a classic puzzle's steps have a place on the scale, and puzzles made to order for it.
    let technique = step.rated.map(|(technique, _)| technique);
    let rated_as = technique.map(Technique::name).filter(|&name| name != step.title);
    let rated_as = rated_as.map(|name| text("p", "muted", format!("It is rated as: {name}.")));
    let practise = technique.filter(|&it| generate::can_practise(it)).map(|technique| {
        let practise = Action::Generate(Command::Practise(technique));
        group("row", [ui.button("Practise this technique", practise).primary().html()])
    });
    list(vec![
        text("b", "", step.title.clone()),
        text("p", "", step.about.clone()),
        rated_as.unwrap_or_default(),
        when(!step.links.is_empty(), text("p", "muted", ARROWS)),
        text("p", "muted", format!("{NOTATION} Boxes are numbered as one reads.")),
        practise.unwrap_or_default(),
    ])
}
