//! The dialog that says what the technique of the step on show is, and what its marks mean.

use ninefold_engine::generate;
use ninefold_engine::logic::Technique;
use ninefold_engine::teach::{Explanation, Techniques};
use yew::prelude::*;

use super::index;
use crate::model::generate::Command;
use crate::model::{Action, Dialog};
use crate::view::step;
use crate::view::widgets::{Ui, group, list, text};
use crate::view::words::NOTATION;

pub fn view(ui: Ui) -> Html {
    let about = ui.model.step_on_show().map(|(step, _)| about(ui, step));
    let index = ui.opener("All techniques", Dialog::Index);
    list(vec![about.unwrap_or_default(), group("row", [index.html()])])
}

fn about(ui: Ui, step: &Explanation) -> Html {
    // Only a step of the rating's path has a place on the scale, and puzzles made to order for it.
    let is_inner = ui.model.place_in_hardest().is_some_and(|place| !place.outer.is_empty());
    let rated = step.rated.map(|(technique, _)| technique).filter(|_| !is_inner);
    let rated_as = rated.map(Technique::name).filter(|&name| name != step.title);
    let rated_as = rated_as.map(|name| text("p", "muted", format!("It is rated as: {name}.")));
    let order = rated.filter(|&it| generate::can_practise(it)).map(|technique| {
        let order = Action::Generate(Command::Practise(technique));
        group("row", [ui.button("Make a puzzle that needs it", order).html()])
    });
    let taught = Techniques::from_slugs(&step.technique).iter().next();
    list(vec![
        text("b", "", step.title.clone()),
        text("p", "", step.about.clone()),
        rated_as.unwrap_or_default(),
        step::key_in_full(step, is_inner),
        text("p", "muted small", format!("{NOTATION} Boxes are numbered as one reads.")),
        taught.map(|technique| index::exercises(ui, technique)).unwrap_or_default(),
        order.unwrap_or_default(),
    ])
}
