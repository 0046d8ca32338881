//! What to do next: the ways to a puzzle, and on from one.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::puzzle::Puzzle;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, group, when};
use super::words;
use crate::model::findings::Verdict;
use crate::model::storage::Summary;
use crate::model::work::Effort;
use crate::model::{Action, Tab, solve};

pub fn ways_on(ui: Ui) -> Html {
    let steps = match ui.model.open.progress().is_empty() {
        true => "See each step that a person would take",
        false => "See the next steps from your position",
    };
    let ways = [
        ui.entry(Icon::Bulb, "Stuck?", steps, Action::Tab(Tab::Explain)),
        reveal(ui),
        mark_own(ui),
        ui.entry(
            Icon::Eye,
            "Curious?",
            "See the computer search for the answer",
            Action::Tab(Tab::Watch),
        ),
    ];
    group("", ways)
}

/// On a short screen, the tools have taken the place of its button.
fn reveal(ui: Ui) -> Html {
    let entry = ui.entry(
        Icon::Square,
        "Reveal one cell",
        "And no more of the solution",
        Action::Solve(solve::Command::Reveal),
    );
    when(ui.model.tools().len() > 1 && !ui.model.open.solve.view.shown, group("cramped", [entry]))
}

/// Offered once there are more digits than the least that a puzzle can have.
pub fn mark_own(ui: Ui) -> Html {
    let entry = ui.entry(
        Icon::Pencil,
        "Some digits are mine",
        "Tell yours from the printed clues",
        Action::Solve(solve::Command::MarkOwn(true)),
    );
    let least = if ui.model.puzzle().is_classic() { MIN_GIVENS } else { 1 };
    when(ui.model.open.board().filled().len() >= least, entry)
}

/// Offered on an empty board, in case the last visit ended before its puzzle did.
pub fn last_puzzle(ui: Ui) -> Html {
    let last = ui
        .model
        .storage
        .puzzles()
        .next()
        .filter(|_| ui.model.open.findings.verdict == Verdict::Empty);
    last.map_or_else(Html::default, |saved| {
        ui.entry(Icon::Undo, "Your last puzzle", &entered(&saved.puzzle), reopen(saved))
    })
}

/// `25 clues`, or `12 cages` for a killer.
pub fn entered(puzzle: &Puzzle) -> String {
    match puzzle.cages().len() {
        0 => words::counted(puzzle.givens().filled().len() as u64, "clue"),
        cages => words::counted(cages as u64, "cage"),
    }
}

/// Opens saved work in the tab where it was done.
pub fn reopen(saved: &Summary) -> Action {
    Action::Load(
        saved.puzzle.clone().into(),
        if saved.effort == Effort::Played { Tab::Play } else { Tab::Solve },
    )
}
