//! What to do next, where a puzzle has nothing to diagnose.

use ninefold_engine::grid::Grid;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, group};
use super::words;
use crate::model::{Action, Dialog, Tab};

pub fn ways_in(ui: Ui) -> Html {
    let open = |dialog| Action::Dialog(Some(dialog));
    let ways = [
        last_puzzle(ui),
        ui.entry(
            Icon::Clipboard,
            "Paste or open a puzzle",
            "Text, a link or a file",
            open(Dialog::Open),
        ),
        ui.entry(
            Icon::Spark,
            "Make a puzzle",
            "Six levels, and one for today",
            open(Dialog::Generate),
        ),
    ];
    group("", ways)
}

pub fn ways_on(ui: Ui) -> Html {
    let ways = [
        ui.entry(
            Icon::Bulb,
            "Stuck?",
            "See each step that a person would take",
            Action::Tab(Tab::Explain),
        ),
        ui.entry(
            Icon::Eye,
            "Curious?",
            "See the computer search for the answer",
            Action::Tab(Tab::Watch),
        ),
    ];
    group("", ways)
}

/// Offered on an empty board, in case the last visit ended before its puzzle did.
pub fn last_puzzle(ui: Ui) -> Html {
    let last = ui.model.storage.last().filter(|_| *ui.model.givens() == Grid::EMPTY);
    last.map_or_else(Html::default, |givens| {
        let clues = words::counted(givens.filled().len() as u64, "clue");
        ui.entry(Icon::Undo, "Your last puzzle", &clues, Action::Load(givens, Tab::Solve))
    })
}
