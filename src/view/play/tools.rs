//! What "All tools" adds to Play: the pad's modes, and the aids.

use ninefold_engine::puzzle::{Candidate, Colour, Digit};
use yew::prelude::*;

use super::{Controls, hint_button};
use crate::model::Action;
use crate::model::keys::Key;
use crate::model::play::{Aid, Command, Game, Mode};
use crate::view::board::{Scene, Shape};
use crate::view::icons::Icon;
use crate::view::tag::tag;
use crate::view::widgets::{Ui, element, group, scrolling, text};
use crate::view::{own_marks, pad, words};

/// The label, the name and the icon of each of [`Mode::ALL`].
const MODES: [(&str, &str, Icon); 5] = [
    ("Digit", "Digits", Icon::Digit),
    ("Corner", "Corner notes", Icon::Corner),
    ("Centre", "Centre notes", Icon::Centre),
    ("Colour", "Colour cells", Icon::Paint),
    ("Mark", "Mark notes in colour", Icon::Mark),
];

pub fn controls(ui: Ui, game: Game, scene: &Scene) -> Controls {
    let chosen = ui.model.open.play.mode;
    let button = |mode: Mode| {
        let (label, name, icon) = MODES[mode as usize];
        let button = ui.button(label, Action::Play(Command::Mode(mode)));
        button.name(name.into()).icon(icon).pressed(mode == chosen).html()
    };
    let modes = ui.segments("What the pad writes", Mode::ALL.map(button).into());
    let row = [pad::undo_and_redo(ui), modes, hint_button(ui, "primary main-action")];
    let upper = match chosen {
        Mode::CellColour => colours(ui),
        Mode::NoteColour => shapes(ui, game),
        _ => pad::for_moves(ui, scene, &game.board()),
    };
    // Keys change both with no word from the control that has the focus.
    let mut spoken = String::from(MODES[chosen as usize].1);
    if let several @ 2.. = ui.model.selected().len() {
        spoken += &format!(". {several} cells selected");
    }
    Controls { upper, row: group("row with-tools modes", row), spoken }
}

fn colours(ui: Ui) -> Html {
    let key = |colour: Colour| {
        let swatch = tag("span").with_text("data-colour", colour.number().to_string()).html();
        let button = ui.button("", Action::Pad(Key::Colour(colour))).content([swatch]);
        let name = words::capital(own_marks::colour_name(colour));
        pad::if_held(ui, Key::Colour(colour), button.name(name.into()))
    };
    let keys = (1..=Colour::COUNT).filter_map(Colour::new).map(key);
    pad::with_erase(ui, "pad folds colours", keys.collect())
}

/// Each key shows the mark that it would give to the selected note.
fn shapes(ui: Ui, game: Game) -> Html {
    let key = |digit: Digit| {
        let notes = game.cells_with_note(ui.model.selected(), digit);
        let next = notes.first().and_then(|cell| game.next_note_colour(Candidate { cell, digit }));
        let shape = next.map_or("", |colour| Shape::of(colour).class());
        let note = element("span", "notes", vec![text("span", shape, game.puzzle.symbol(digit))]);
        let button = ui.button("", Action::Pad(Key::Digit(digit))).content([note]);
        pad::if_held(
            ui,
            Key::Digit(digit),
            button.class(if notes.is_empty() { "used" } else { "" }),
        )
    };
    pad::with_erase(ui, "pad folds shapes", game.puzzle.size().digits().iter().map(key).collect())
}

pub fn aids(ui: Ui, game: Game) -> Html {
    let aid = |label, icon, aid| ui.button(label, Action::Play(Command::Aid(aid))).icon(icon);
    let toggle = |label, icon, (on, action)| ui.button(label, action).icon(icon).pressed(on);
    let pairs = toggle("Pairs", Icon::Pair, ui.flip(|it| &mut it.show_pairs));
    let mut buttons = vec![
        aid("Fill notes", Icon::Pencil, Aid::FillNotes),
        aid("Fill singles", Icon::Bolt, Aid::FillSingles),
        pairs.name("Pairs: show cells with two candidates".into()),
        toggle("Digit first", Icon::Digit, ui.flip(|it| &mut it.digit_first)),
    ];
    if game.progress.checkpoint().is_none() {
        buttons.push(aid("Checkpoint", Icon::Flag, Aid::SetCheckpoint));
    } else {
        buttons.extend([
            aid("Go back", Icon::Flag, Aid::ReturnToCheckpoint)
                .name("Go back to the checkpoint".into()),
            aid("Keep", Icon::Check, Aid::DropCheckpoint).name("Keep what was tried".into()),
        ]);
    }
    // A narrow row has no room for it beside the modes.
    let redo = ui.button("Redo", Action::Pad(Key::Redo)).icon(Icon::Redo).repeats();
    buttons.push(redo.class("spare").enabled(ui.model.can_redo()));
    let buttons: Vec<_> = buttons.into_iter().map(|button| button.html()).collect();
    let class = if game.progress.checkpoint().is_some() { "aids trying" } else { "aids" };
    scrolling("details game", "Tools", [progress(game), group(class, buttons)])
}

/// What a screen with room shows in their place.
pub fn standing(game: Game) -> Html {
    group("details game", [progress(game)])
}

fn progress(game: Game) -> Html {
    let left = (game.puzzle.cells() - game.board().filled()).len();
    let empty = (game.puzzle.cells() - game.puzzle.givens().filled()).len();
    let bar =
        tag("progress").with("aria-hidden", "true").with_text("max", empty.max(1).to_string());
    let words = match left {
        0 => "The board is full, but a digit is wrong".into(),
        _ => words::counted(left as u64, "cell") + " to go",
    };
    group(
        "standing",
        [bar.with_text("value", (empty - left).to_string()).html(), text("p", "", words)],
    )
}
