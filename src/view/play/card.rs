//! What stands in place of the pad in Play: a mistake, a question, a pause or the finish.

use ninefold_engine::puzzle::{Mistake, Progress};
use yew::prelude::*;

use super::{Controls, finish};
use crate::late;
use crate::model::Action;
use crate::model::play::{Command, Game, Hint};
use crate::model::position::Contents;
use crate::view::widgets::{Ui, group, list, scrolling, text};
use crate::view::{pad, words};

/// A heading, a sentence, and the buttons that answer it.
struct Card {
    title: &'static str,
    sentence: String,
    buttons: [Html; 2],
}

/// The card and the row under it, if the pad is to make way.
pub fn controls(ui: Ui, game: Game) -> Option<Controls> {
    let open = &ui.model.open;
    let card = match (open.rival_offer(), &open.play.hint) {
        (Some(offer), _) => late::run(|| question(ui, offer, game)),
        _ if open.play.paused => Some(pause(ui)),
        (_, Some(Hint::Awaited(_) | Hint::Steps { .. })) => {
            let sentence = if late::is_here() { "" } else { words::IF_THIS_STAYS };
            Some(lesson(ui, "Looking for a step…", sentence.into(), "More", Command::Hint))
        }
        (_, Some(Hint::Sound)) => late::run(|| sound(ui)),
        (_, Some(Hint::Mistakes(found))) => late::run(|| mistakes(ui, game, found)),
        _ if game.is_finished() => return Some(finish::controls(ui)),
        _ => return None,
    };
    let Card { title, sentence, buttons } = card.unwrap_or_else(|| Card {
        title: "Loading…",
        sentence: words::IF_THIS_STAYS.into(),
        buttons: Default::default(),
    });
    let spoken = format!("{title}. {sentence}");
    let words = [text("h2", "", title), text("p", "", sentence)];
    let row = [late::run(|| undo(ui, game)).unwrap_or_default(), list(buttons.into())];
    let upper = scrolling("lesson as-pad folds", "Message", words);
    Some(Controls { upper, row: group("row", row), spoken })
}

fn undo(ui: Ui, game: Game) -> Html {
    match &ui.model.open.play.hint {
        _ if ui.model.open.play.paused => Html::default(),
        Some(Hint::Mistakes(_)) if way_back(ui, game).is_some() => {
            ui.button("Go back", Action::Play(Command::Rewind)).html()
        }
        _ => pad::undo_and_redo(ui),
    }
}

fn pause(ui: Ui) -> Card {
    let resume = ui.button("Resume", Action::Play(Command::Pause(false))).primary();
    Card {
        title: "Paused",
        sentence: "The board is hidden, and the time stands still.".into(),
        buttons: [Html::default(), resume.html()],
    }
}

fn sound(ui: Ui) -> Card {
    let sentence = "Your digits are right, and your notes rule out no right digit.";
    lesson(ui, "No mistakes", sentence.into(), "Hint", Command::Hint)
}

fn lesson(
    ui: Ui,
    title: &'static str,
    sentence: String,
    next: &'static str,
    command: Command,
) -> Card {
    Card {
        title,
        sentence,
        buttons: [
            ui.button("Close", Action::Play(Command::CloseHint)).html(),
            ui.button(next, Action::Play(command)).primary().html(),
        ],
    }
}

fn question(ui: Ui, offer: &Progress, game: Game) -> Card {
    let (sentence, theirs) = if ui.model.open.offer_is_from_text {
        let [read, own] =
            [offer, game.progress].map(|progress| Contents::of(game.puzzle, progress).words());
        let sentence = format!(
            "The new one has {read}. Yours has {own}, and Undo brings it back if you take the new one."
        );
        (sentence, "The new one")
    } else {
        let [offered, own] = [offer, game.progress]
            .map(|progress| words::counted(progress.digits().filled().len() as u64, "digit"));
        let sentence = format!(
            "This link has someone's progress, with {offered}. Taking it replaces your own, with \
             {own}, which Undo brings back. Which do you want?"
        );
        (sentence, "The link's")
    };
    let answer = |label, take| ui.button(label, Action::Play(Command::TakeOffer(take)));
    let buttons = [answer(theirs, true).html(), answer("Mine", false).primary().html()];
    Card { title: "Two positions", sentence, buttons }
}

/// How many moves ago the position was last sound, if it is not so now.
fn way_back(ui: Ui, game: Game) -> Option<u64> {
    let (_, moves) = ui.model.last_sound().filter(|_| !game.blunders().is_empty())?;
    Some(moves)
}

fn mistakes(ui: Ui, game: Game, found: &[Mistake]) -> Card {
    let several = found.len() > 1;
    let (title, mut sentence, mend) = match found.first() {
        Some(Mistake::WrongDigit(wrong)) => (
            "First, a mistake",
            format!(
                "Your {} in {:#} is wrong, so your position has no solution.",
                game.puzzle.symbol(wrong.digit),
                wrong.cell
            ),
            if several { "Take them out" } else { "Take it out" },
        ),
        Some(Mistake::Struck(cell)) => (
            "First, a mistake",
            format!("The right digit was struck from your notes in {cell:#}."),
            if several { "Put them back" } else { "Put it back" },
        ),
        other => (
            "Check your notes",
            format!(
                "Your digits are right, but your notes in {:#} leave out the right digit.",
                other.map(|mistake| mistake.cell()).unwrap_or_default()
            ),
            "Fill them in",
        ),
    };
    if several {
        sentence += &format!(" {} cells are marked.", found.len());
    }
    if let Some(moves) = way_back(ui, game) {
        let moves = words::counted(moves, "move");
        sentence += &format!(" Going back to your last sound position undoes {moves}.");
    }
    lesson(ui, title, sentence, mend, Command::Mend)
}
