//! The Solve tab, and what the other tabs show until the puzzle has one solution.

use ninefold_engine::grid::{Cell, Digit, Grid};
use ninefold_engine::solver::Outcome;
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::widgets::{Ui, group, list, text, when};
use super::{Parts, diagnosis};
use crate::model::document::Verdict;
use crate::model::keys::Key;
use crate::model::solve::Command;
use crate::model::{Action, Tab, examples};

pub fn parts(ui: Ui) -> Parts {
    let Ui { model, .. } = ui;
    let (unfold, details) = diagnosis::view(ui);
    let aside = match model.document.verdict {
        Verdict::Pending => {
            ui.button("Cancel", Action::Solve(Command::CheckOrCancel)).class("link").html()
        }
        Verdict::Unknown => {
            ui.button("Check", Action::Solve(Command::CheckOrCancel)).class("link").html()
        }
        _ => Html::default(),
    };
    let has_repairs = diagnosis::likeliest(ui).is_some();
    let controls = group("controls", [pad(ui, None, false), actions(ui)]);
    Parts {
        stage: list(vec![
            board::view(ui, &scene(ui), "editable"),
            when(has_repairs, board::axes()),
        ]),
        aside,
        unfold,
        details,
        controls,
    }
}

/// For a tab that needs one solution and has not got it: the diagnosis, and the way to mend it.
pub fn not_ready(ui: Ui, why: &'static str) -> Parts {
    let Parts { stage, aside, unfold, details, .. } = parts(ui);
    let way_on = match ui.model.document.verdict {
        Verdict::Empty => example(ui),
        _ => ui.button("Edit the clues", Action::Tab(Tab::Solve)).primary().html(),
    };
    let controls = group("controls", [text("p", "caption folds", why), group("row", [way_on])]);
    Parts { stage, aside, unfold, details, controls }
}

fn example(ui: Ui) -> Html {
    ui.button("Try an example", Action::Load(examples::first(), ui.model.tab)).primary().html()
}

fn scene(ui: Ui) -> Scene {
    let (model, solve) = (ui.model, &ui.model.solve);
    let (givens, solutions) = (model.givens(), model.solutions());
    let mut board = *givens;
    if let Some(solution) = solutions.get(solve.page) {
        let shown = Cell::all().filter(|&cell| solve.shown || solve.revealed.contains(cell));
        shown.for_each(|cell| board.set(cell, solution.get(cell)));
    }
    let mut scene = Scene::new(givens, &board, Kind::Found);
    if !solve.shown {
        scene.accent(model.cursor.peers(), Accent::Near);
    }
    if let Some(diagnosis) = &model.document.diagnosis {
        scene.accent(diagnosis.contradiction, Accent::Contradicts);
        let several = matches!(model.document.verdict, Verdict::Solved(Outcome::Multiple(..)));
        if several && (solve.shown || diagnosis.complete && !diagnosis.still_entering) {
            scene.accent(!givens.filled() - diagnosis.certain, Accent::Differs);
            scene.accent(diagnosis.certain & board.filled(), Accent::Certain);
        }
    }
    if let Some(likeliest) = diagnosis::likeliest(ui) {
        let changed = Cell::all().filter(|&cell| likeliest.puzzle.get(cell) != givens.get(cell));
        scene.accent(changed.collect(), Accent::Suspect);
    }
    scene.mark_clashes(givens);
    scene
}

/// The digits and Erase. With a board, each digit shows how many are left to place.
pub fn pad(ui: Ui, board: Option<&Grid>, noting: bool) -> Html {
    let key = |digit: Digit| {
        let left = board.map(|board| 9usize.saturating_sub(board.cells_with(digit).len()));
        let count = left.filter(|&left| left > 0).map(|left| left.to_string());
        let count = html! { <small aria-hidden="true" data-left={count} /> };
        let key = ui
            .button("", Action::Pad(Key::Digit(digit)))
            .content([digit.to_string().into(), count]);
        match left {
            Some(0) => key.class("used").name(format!("{digit}, all placed").into()).html(),
            _ => key.html(),
        }
    };
    let erase = ui.square("Erase", Icon::Erase, Action::Pad(Key::Delete)).html();
    group(
        if noting { "pad folds noting" } else { "pad folds" },
        [list(Digit::all().map(key).collect()), erase],
    )
}

pub fn undo_and_redo(ui: Ui, can_undo: bool, can_redo: bool) -> Html {
    list(vec![
        ui.square("Undo", Icon::Undo, Action::Pad(Key::Undo)).enabled(can_undo).html(),
        ui.square("Redo", Icon::Redo, Action::Pad(Key::Redo)).enabled(can_redo).html(),
    ])
}

fn actions(ui: Ui) -> Html {
    let (document, solve) = (&ui.model.document, &ui.model.solve);
    let empty = document.verdict == Verdict::Empty;
    let solvable = !ui.model.solutions().is_empty();
    let second = if solve.shown && document.solution().is_none() {
        ui.button("Next one", Action::Solve(Command::Page(1)))
            .name("Next one of the solutions".into())
    } else {
        let label =
            if solve.revealed.contains(ui.model.cursor) { "Hide cell" } else { "Reveal cell" };
        ui.button(label, Action::Solve(Command::Reveal)).enabled(solvable && !solve.shown)
    };
    let show =
        ui.button(if solve.shown { "Hide" } else { "Solve" }, Action::Solve(Command::ShowOrHide));
    group(
        "row folds",
        [
            undo_and_redo(ui, document.history.can_undo(), document.history.can_redo()),
            ui.square("Clear", Icon::Trash, Action::Load(Grid::EMPTY, Tab::Solve))
                .enabled(!empty)
                .html(),
            when(!empty, second.html()),
            if empty {
                example(ui)
            } else {
                show.class("primary main-action").enabled(solvable).html()
            },
        ],
    )
}
