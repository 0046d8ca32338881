//! What stands in place of the pad in Play: a mistake, a question or the finish.

use ninefold_engine::puzzle::{Mistake, Progress};
use ninefold_engine::rating::any::Difficulty;
use yew::prelude::*;

use super::widgets::{Ui, scrolling, text};
use super::words;
use crate::late;
use crate::model::play::{Command, Game, Hint};
use crate::model::position::Contents;
use crate::model::{Action, Dialog};

/// A heading, a sentence, and the buttons that answer it.
pub struct Card {
    class: &'static str,
    title: String,
    sentence: String,
    buttons: [Html; 2],
}

impl Card {
    pub fn spoken(&self) -> String {
        format!("{}. {}", self.title, self.sentence)
    }

    /// The words, and the buttons.
    pub fn parts(self) -> (Html, [Html; 2]) {
        let words = [text("h2", "", self.title), text("p", "", self.sentence)];
        (scrolling(self.class, "Message", words), self.buttons)
    }
}

pub fn current(ui: Ui, game: Game) -> Option<Card> {
    if let Some(offer) = ui.model.open.rival_offer() {
        if ui.model.open.offer_is_from_text {
            return late::run(|| question_about_text(ui, offer, game));
        }
        return Some(question(ui, offer, game.progress));
    }
    let Some(hint) = &ui.model.open.play.hint else {
        return game.is_finished().then(|| finish(ui));
    };
    Some(match hint {
        Hint::Awaited(_) => {
            let sentence = if late::is_here() { "" } else { words::IF_THIS_STAYS };
            lesson(ui, "Looking for a step…", sentence.into(), "More", Command::Hint)
        }
        Hint::Sound => {
            let sentence = "Your digits are right, and your notes rule out no right digit.";
            lesson(ui, "No mistakes", sentence.into(), "Hint", Command::Hint)
        }
        Hint::Mistakes(found) => mistakes(ui, game, found),
        Hint::Steps { .. } => return None,
    })
}

fn lesson(ui: Ui, title: &str, sentence: String, next: &'static str, command: Command) -> Card {
    Card {
        class: "lesson as-pad folds",
        title: title.into(),
        sentence,
        buttons: [
            ui.button("Close", Action::Play(Command::CloseHint)).html(),
            ui.button(next, Action::Play(command)).primary().html(),
        ],
    }
}

fn question(ui: Ui, offer: &Progress, own: &Progress) -> Card {
    let digits =
        |progress: &Progress| words::counted(progress.digits().filled().len() as u64, "digit");
    let answer = |label, take| ui.button(label, Action::Play(Command::TakeOffer(take)));
    Card {
        class: "lesson as-pad folds",
        title: "Two positions".into(),
        sentence: format!(
            "This link has someone's progress, with {}. Taking it replaces your own, with {}, \
             which Undo brings back. Which do you want?",
            digits(offer),
            digits(own),
        ),
        buttons: [answer("The link's", true).html(), answer("Mine", false).primary().html()],
    }
}

fn question_about_text(ui: Ui, offer: &Progress, game: Game) -> Card {
    let [read, own] =
        [offer, game.progress].map(|progress| Contents::of(game.puzzle, progress).words());
    let answer = |label, take| ui.button(label, Action::Play(Command::TakeOffer(take)));
    Card {
        sentence: format!(
            "The new one has {read}. Yours has {own}, and Undo brings it back if you take the new one."
        ),
        buttons: [answer("The new one", true).html(), answer("Mine", false).primary().html()],
        ..question(ui, offer, game.progress)
    }
}

/// How many moves ago the position was last sound, if it is not so now.
pub fn way_back(ui: Ui, game: Game) -> Option<u64> {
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

fn finish(ui: Ui) -> Card {
    let open = &ui.model.open;
    let mut sentence = match open.findings.rating {
        Some(Difficulty { level, er: Some(er), .. }) => {
            format!("{} puzzle, rated {er}", level.name())
        }
        Some(Difficulty { level, .. }) => format!("{} puzzle", level.name()),
        None => "Every digit is right".into(),
    };
    // A game that came finished, from a link or from paper, was not timed here.
    let seconds = open.work.seconds();
    if seconds > 0 && open.offer.is_none() && !ui.model.settings.hide_timer {
        sentence += &format!(", in {}", words::clock(seconds));
    }
    let dialog = if open.puzzle().is_classic() { Dialog::Generate } else { Dialog::Kinds };
    let another = ui.button("Another puzzle", Action::Dialog(Some(dialog)));
    Card {
        class: "lesson as-pad finish folds",
        title: "Solved!".into(),
        sentence: sentence + ".",
        buttons: [Html::default(), another.primary().html()],
    }
}
