//! Solve while a reading is compared with its picture. static/scan draws the picture and the chips.

use yew::prelude::*;

use super::tag::tag;
use super::widgets::{Ui, group, list, scrolling, text};
use super::{Parts, pad};
use crate::model::pen::Picked;
use crate::model::review::Command;
use crate::model::{Action, Dialog, Model, solve};

const LEGEND: &str = "Each corner shows what was read: a clue in a square, a digit of yours in a \
                      circle. A ? is doubtful, and red is wrong. To change one, tap its cell.";

/// Where the picture goes. It is there for as long as the review lasts, in whichever tab.
pub fn picture(model: &Model) -> Html {
    model.review_query().map_or_else(Html::default, |query| {
        let class = if model.shows_picture() { "shown" } else { "" };
        tag("ninefold-picture").with("class", class).with_text("data-review", query).html()
    })
}

/// Puts the review's controls among Solve's own parts.
pub fn add_controls(ui: Ui, parts: &mut Parts) {
    let (model, open) = (ui.model, &ui.model.open);
    let (doubtful, cursor) = (model.doubtful(), model.pen.cursor);
    let button = |label, command| ui.button(label, Action::Review(command));

    let is_own = open.progress()[cursor].digit.is_some();
    let swap = button(if is_own { "Make clue" } else { "Make mine" }, Command::SwapKind)
        .class("swap")
        .enabled(model.pen.picked == Picked::Cell && open.board().get(cursor).is_some());
    let goes_on = !doubtful.is_empty() && !doubtful.contains(cursor);
    let confirm = button(if goes_on { "Check next" } else { "Looks right" }, Command::Confirm)
        .class("confirm")
        .enabled(!doubtful.is_empty());
    let keys = group("pad folds reviewing", [pad::clue_keys(ui), swap.html(), confirm.html()]);

    let unique = open.findings.solution().is_some();
    let solve = ui.button("Solve", Action::Solve(solve::Command::ShowOrHide));
    let ways_on = [
        pad::undo_and_redo(ui),
        button("Done", Command::Done).html(),
        button("Hint", Command::Hint).enabled(unique).html(),
        solve.class("primary main-action").enabled(open.paged_solution().is_some()).html(),
    ];
    parts.controls = group("controls", [keys, group("row folds", ways_on)]);

    let has_several = model.review.as_ref().is_some_and(|review| review.grids > 1);
    let label = if has_several { "Other grid" } else { "Picture" };
    let back = ui.opener(label, Dialog::Picture).class("link").html();
    parts.aside = list(vec![std::mem::take(&mut parts.aside), back]);

    // The picture settles a doubt better than a list of repairs does.
    if !doubtful.is_empty() || unique && open.wrong_digits().is_empty() {
        parts.unfold = None;
        parts.details = scrolling("details stack", "Details", [text("p", "muted", LEGEND)]);
    }
}
