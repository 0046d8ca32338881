//! The dialog that says what the technique of the step on show is.

use ninefold_engine::generate;
use yew::prelude::*;

use crate::model::Action;
use crate::model::generate::Command;
use crate::view::widgets::{Ui, group, list, text, when};
use crate::view::words::NOTATION;

const ARROWS: &str = "A solid arrow is a strong link: if not this, then that. \
                      A dashed arrow is a weak link: if this, then not that.";

pub fn view(ui: Ui) -> Html {
    let explain = ui.model.puzzle.explain.as_ref();
    let Some(step) = explain.and_then(|explain| explain.step()) else { return Html::default() };
    let family = step.technique.name();
    let practise = Action::Generate(Command::Practise(step.technique));
    let practise = ui.button("Practise this technique", practise).primary().html();
    list(vec![
        text("b", "", step.title.clone()),
        text("p", "", step.about.clone()),
        when(step.title != family, text("p", "muted", format!("It is rated as: {family}."))),
        when(!step.links.is_empty(), text("p", "muted", ARROWS)),
        text("p", "muted", format!("{NOTATION} Boxes are numbered as one reads.")),
        when(generate::can_practise(step.technique), group("row", [practise])),
    ])
}
