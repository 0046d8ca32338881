//! The Solve tab, and what the other tabs show until the puzzle has one solution.

use ninefold_engine::puzzle::{Cell, CellSet, Grid};
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::button::Button;
use super::icons::Icon;
use super::widgets::{Ui, group, list, text, when, when_loaded};
use super::{Parts, diagnosis, door, editor, pad, review, several};
use crate::late;
use crate::model::editor::{Command as Editing, Tool};
use crate::model::findings::Verdict;
use crate::model::pen::Picked;
use crate::model::solve::Command;
use crate::model::{Action, Tab};

pub fn parts(ui: Ui) -> Parts {
    let (open, pen) = (&ui.model.open, ui.model.pen);
    let (unfold, details) = diagnosis::view(ui);
    let check =
        |label| ui.button(label, Action::Solve(Command::CheckOrCancel)).class("link").html();
    let aside = match open.findings.verdict {
        Verdict::Pending => check("Cancel"),
        Verdict::Unknown => check("Check"),
        _ if ui.model.is_at_the_door() => door::way_back(ui),
        _ => when(!open.progress().is_empty(), pad::unsaved(ui)),
    };
    let upper = if several::is_paging(ui) {
        when_loaded(|| several::pager(ui))
    } else if ui.model.tool() == Tool::Digits {
        pad::for_clues(ui)
    } else {
        when_loaded(|| editor::pad(ui))
    };
    let lower = if pen.marking { marking(ui) } else { actions(ui) };
    let has_typo = late::run(|| diagnosis::likeliest(ui).is_some()) == Some(true);
    let names_cells = has_typo || !open.wrong_digits().is_empty();
    let class = match ui.model.tool() {
        Tool::Digits if pen.picked == Picked::Cell => "editable",
        Tool::Digits => "",
        _ => "drawing",
    };
    let greets = ui.model.is_at_the_door() && pen.picked == Picked::Nothing;
    let mut parts = Parts {
        stage: list(vec![
            board::view(ui, &scene(ui), class),
            when(names_cells, board::axes(ui)),
            when(greets, door::greeting()),
        ]),
        aside,
        unfold,
        details,
        controls: group("controls", [upper, lower]),
    };
    if ui.model.shows_picture() && !pen.marking {
        late::run(|| review::add_controls(ui, &mut parts));
    }
    parts
}

/// For a tab that needs one solution and has not got it: the diagnosis, and the way to mend it.
pub fn not_ready(ui: Ui, why: &'static str) -> Parts {
    let Parts { stage, aside, unfold, details, .. } = parts(ui);
    let row = match ui.model.open.findings.verdict {
        _ if ui.model.is_at_the_door() => door::row(ui),
        // The clues may well be right, so nothing invites a change to them.
        Verdict::Pending => group("row", []),
        _ => group("row", [ui.button("Edit the clues", Action::Tab(Tab::Solve)).primary().html()]),
    };
    let controls = group("controls", [text("p", "caption folds", why), row]);
    Parts { stage, aside, unfold, details, controls }
}

fn scene(ui: Ui) -> Scene {
    let (open, pen) = (&ui.model.open, ui.model.pen);
    let (own, board) = (open.progress().digits(), open.solved_board());
    let mut scene = Scene::new(open.givens(), &board, Kind::Found);
    scene.mark_own(&own);
    match pen.picked {
        _ if ui.model.tool() != Tool::Digits => {}
        Picked::Cell if !open.solve.view.shown => {
            scene.accent(open.puzzle().peers(pen.cursor), Accent::Near)
        }
        Picked::Key(Some(digit)) => scene.accent(board.cells_with(digit), Accent::Same),
        _ => {}
    }
    scene.accent(open.solve.added, Accent::Added);
    ui.model.doubtful().iter().for_each(|cell| scene[cell].doubtful = true);
    // While digits are being sorted, what is wrong with the clues changes at each tap.
    if !pen.marking {
        late::run(|| mark_diagnosis(ui, &board, &mut scene));
    }
    scene.mark_clashes(open.puzzle(), &board);
    if !pen.marking {
        for wrong in open.wrong_digits() {
            let stands = board.get(wrong.cell) == Some(wrong.digit);
            let accent = if stands { Accent::Wrong } else { Accent::Corrected };
            scene.accent(CellSet::only(wrong.cell), accent);
        }
    }
    late::run(|| editor::mark(ui.model, &mut scene));
    scene
}

fn mark_diagnosis(ui: Ui, board: &Grid, scene: &mut Scene) {
    let open = &ui.model.open;
    let Some(diagnosis) = open.findings.diagnosis.as_ref().filter(|_| !ui.model.is_drawing())
    else {
        return;
    };
    let empty = open.puzzle().cells() - open.givens().filled();
    scene.accent(diagnosis.contradiction, Accent::Contradicts);
    let few = diagnosis.complete && !diagnosis::is_entering(ui);
    if open.findings.has_several() && (open.solve.view.shown || few) {
        scene.accent(empty - diagnosis.certain, Accent::Differs);
        let solution = open.paged_solution().unwrap_or_default();
        let is_solved = |&cell: &Cell| board.get(cell) == solution.get(cell);
        scene.accent(diagnosis.certain.iter().filter(is_solved).collect(), Accent::Certain);
    }
    if let Some(likeliest) = diagnosis::likeliest(ui) {
        scene.accent(likeliest.cells(), Accent::Suspect);
    }
}

fn actions(ui: Ui) -> Html {
    let open = &ui.model.open;
    let (view, setup) = (open.solve.view, ui.model.setup());
    let clear = ui.square("Clear", Icon::Trash, Action::Editor(Editing::Start(setup)));
    let clear = when(!open.is_bare(), clear.html());
    let solvable = open.paged_solution().is_some();
    let unfinished = open.findings.solution().is_none() && diagnosis::is_entering(ui);
    let second = if unfinished && !view.shown { digit_first(ui) } else { reveal(ui) };
    let show = ui
        .button(if view.shown { "Hide" } else { "Solve" }, Action::Solve(Command::ShowOrHide))
        .class("primary main-action")
        .enabled(solvable);
    if ui.model.tools().len() > 1 {
        let has_use = ui.model.tool() == Tool::Digits || !unfinished;
        let roomy = group("roomy", [clear, when(has_use, second.html())]);
        return group(
            "row with-tools folds",
            [pad::undo_and_redo(ui), when_loaded(|| editor::tools(ui)), roomy, show.html()],
        );
    }
    let buttons = [pad::undo_and_redo(ui), clear, list(vec![second.html(), show.html()])];
    let (class, ways) = match ui.model.is_at_the_door() {
        true => ("row unless-folded", door::row(ui)),
        false => ("row folds", Html::default()),
    };
    list(vec![group(class, buttons), ways])
}

/// Shows which way round taps go, and leads back from a stray tap on a cell.
fn digit_first(ui: Ui) -> Button {
    let on = ui.model.pen.picked != Picked::Cell;
    ui.button("Digit first", Action::Solve(Command::DigitFirst(!on))).pressed(on)
}

fn reveal(ui: Ui) -> Button {
    let (open, pen) = (&ui.model.open, ui.model.pen);
    let view = open.solve.view;
    let hides = pen.picked == Picked::Cell && view.revealed.contains(pen.cursor);
    let button = ui
        .button(if hides { "Hide cell" } else { "Reveal cell" }, Action::Solve(Command::Reveal))
        .enabled(open.paged_solution().is_some() && !view.shown);
    if pen.picked == Picked::Reveal { button.pressed(true) } else { button }
}

fn marking(ui: Ui) -> Html {
    let done = ui.button("Done marking", Action::Solve(Command::MarkOwn(false))).primary();
    group("row folds", [pad::undo_and_redo(ui), done.html()])
}
