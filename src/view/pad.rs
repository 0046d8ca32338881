//! The controls that Solve and Play share: the digits, Undo and Redo.

use ninefold_engine::puzzle::{Digit, Grid};
use yew::prelude::*;

use super::board::Scene;
use super::button::Button;
use super::icons::Icon;
use super::lines;
use super::tag::tag;
use super::widgets::{Ui, group, list, problem, when};
use crate::model::Action;
use crate::model::keys::Key;
use crate::model::pen::Picked;
use crate::model::play::Mode;

pub fn for_clues(ui: Ui) -> Html {
    group(if ui.model.pen.marking { "pad folds marking" } else { "pad folds" }, [clue_keys(ui)])
}

/// A key that has been picked shows as pressed.
pub fn clue_keys(ui: Ui) -> Html {
    let key = |digit: Option<Digit>| {
        let button = digit.map_or_else(|| erase(ui), |digit| number(ui, digit, None));
        let picked = ui.model.pen.picked == Picked::Key(digit);
        if picked { button.pressed(true) } else { button }.html()
    };
    list(ui.model.puzzle().size().digits().iter().map(Some).chain([None]).map(key).collect())
}

/// Each digit shows how many of it are left to place. Where notes are small on the board, the keys
/// of those in the cursor's cell stand out.
pub fn for_moves(ui: Ui, scene: &Scene, board: &Grid) -> Html {
    let (puzzle, size) = (ui.model.puzzle(), ui.model.puzzle().size());
    let notes = scene[ui.model.pen.cursor].notes;
    let is_noted = |digit| lines::is_large(puzzle) && notes.contains(digit);
    let key = |digit: Digit| {
        let button = match size.side().saturating_sub(board.cells_with(digit).len()) {
            0 => number(ui, digit, None)
                .class("used")
                .name(format!("{}, all placed", puzzle.symbol(digit)).into()),
            left => number(ui, digit, Some(left)).class(if is_noted(digit) { "noted" } else { "" }),
        };
        if_held(ui, Key::Digit(digit), button.notes(digit))
    };
    let class = match ui.model.open.play.mode {
        Mode::Corner => "pad folds noting in-corner",
        Mode::Centre => "pad folds noting",
        _ => "pad folds",
    };
    with_erase(ui, class, size.digits().iter().map(key).collect())
}

/// A pad of Play.
pub fn with_erase(ui: Ui, class: &'static str, mut keys: Vec<Html>) -> Html {
    keys.push(if_held(ui, Key::Delete, erase(ui)));
    group(class, keys)
}

/// The key that is held shows as pressed.
pub fn if_held(ui: Ui, key: Key, button: Button) -> Html {
    if ui.model.open.play.held == Some(key) { button.pressed(true) } else { button }.html()
}

fn number(ui: Ui, digit: Digit, left: Option<usize>) -> Button {
    let left = left.map(|left| left.to_string()).unwrap_or_default();
    let left = tag("small").with("aria-hidden", "true").with_text("data-left", left).html();
    ui.button("", Action::Pad(Key::Digit(digit)))
        .content([ui.model.puzzle().symbol(digit).into(), left])
}

fn erase(ui: Ui) -> Button {
    ui.square("Erase", Icon::Erase, Action::Pad(Key::Delete)).class("square erase")
}

pub fn undo_and_redo(ui: Ui) -> Html {
    let button = |name, icon, key| ui.square(name, icon, Action::Pad(key)).repeats();
    list(vec![
        button("Undo", Icon::Undo, Key::Undo).enabled(ui.model.can_undo()).html(),
        button("Redo", Icon::Redo, Key::Redo).enabled(ui.model.can_redo()).html(),
    ])
}

pub fn unsaved(ui: Ui) -> Html {
    when(!ui.model.storage.keeps(ui.model.puzzle()), problem("Progress is not being saved".into()))
}
