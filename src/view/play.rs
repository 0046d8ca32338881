//! The Play tab.

use ninefold_engine::grid::{Cell, CellSet};
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::widgets::{Ui, announcement, group, list, problem, scrolling, text, when};
use super::{Parts, links, solve, words};
use crate::model::play::{Command, Game, Hint, Mistake, Position, Stage};
use crate::model::storage::Settings;
use crate::model::{Action, Dialog};

/// What stands in place of the pad: a heading, a sentence, and the buttons that answer it.
struct Card {
    class: &'static str,
    title: String,
    sentence: String,
    buttons: [Html; 2],
}

pub fn parts(ui: Ui) -> Parts {
    let play = &ui.model.play;
    let Some(game) = &play.game else {
        return solve::not_ready(ui, "A puzzle can be played once it has exactly one solution.");
    };
    let (scene, arrows) = scene(ui, game);
    let card = card(ui, game);
    let spoken =
        card.as_ref().map(|card| format!("{}. {}", card.title, card.sentence)).unwrap_or_default();
    let (upper, buttons) = match card {
        Some(Card { class, title, sentence, buttons }) => {
            (scrolling(class, "Message", [text("h2", "", title), text("p", "", sentence)]), buttons)
        }
        None => {
            let notes = ui.button("Notes", Action::Play(Command::ToggleNoting)).icon(Icon::Pencil);
            let hint = ui.button("Hint", Action::Play(Command::Hint)).icon(Icon::Bulb).primary();
            (
                solve::pad(ui, Some(&game.board()), play.noting),
                [notes.pressed(play.noting).html(), hint.html()],
            )
        }
    };
    let undo = match &play.hint {
        Some(Hint::Step(step, Stage::Step(link))) if !step.links.is_empty() => ui
            .button(
                if link.is_some() { "Next link" } else { "Follow" },
                Action::Play(Command::Follow),
            )
            .html(),
        Some(Hint::Mistakes(_)) => ui.button("Go back", Action::Play(Command::Rewind)).html(),
        _ => solve::undo_and_redo(ui, game.history.can_undo(), game.history.can_redo()),
    };
    let timer = text("span", "timer", words::clock(game.elapsed_ms / 1000));
    let unsaved = when(!ui.model.is_saving(), problem("Progress is not being saved".into()));
    let class = if game.is_finished() { "finished" } else { "editable" };
    Parts {
        stage: list(vec![
            board::view(ui, &scene, class),
            when(play.hint.is_some(), board::axes()),
            arrows,
        ]),
        aside: list(vec![unsaved, when(!play.settings.hide_timer, timer)]),
        unfold: Some("Options"),
        details: options(ui, game),
        controls: group(
            "controls",
            [upper, group("row", [undo, list(buttons.into())]), announcement(spoken)],
        ),
    }
}

fn scene(ui: Ui, game: &Game) -> (Scene, Html) {
    let (play, cursor) = (&ui.model.play, ui.model.cursor);
    let (board, position) = (game.board(), game.position());
    let mut scene = Scene::new(&game.givens, &board, Kind::Own);
    // A drawn step speaks of candidates, which the player may not have written down.
    let needed = matches!(&play.hint, Some(Hint::Step(step, Stage::Step(_))) if !step.single);
    for cell in Cell::all() {
        scene[cell].notes =
            position.notes_in(cell, &board, play.settings.automatic_notes || needed);
    }
    let mut arrows = Html::default();
    match &play.hint {
        Some(Hint::Step(step, Stage::Step(link))) => arrows = links::draw(step, *link, &mut scene),
        Some(Hint::Step(step, _)) => scene.accent(step.look_cells, Accent::Involved),
        _ if game.is_finished() => {}
        _ => {
            scene.accent(cursor.peers(), Accent::Near);
            if let Some(digit) = board.get(cursor) {
                scene.accent(board.cells_with(digit), Accent::Same);
                Cell::all().for_each(|cell| scene[cell].key.insert(digit));
            }
        }
    }
    scene.mark_clashes(&board);
    let asked = matches!(play.hint, Some(Hint::Mistakes(_)));
    for mistake in position.mistakes(&game.solution) {
        match mistake {
            Mistake::WrongDigit(wrong) if asked || play.settings.show_mistakes => {
                scene.accent(CellSet::only(wrong.cell), Accent::Wrong);
            }
            Mistake::Struck(lost) if asked => {
                scene.accent(CellSet::only(lost.cell), Accent::Suspect)
            }
            _ => {}
        }
    }
    (scene, arrows)
}

fn card(ui: Ui, game: &Game) -> Option<Card> {
    let play = &ui.model.play;
    let button = |label, command| ui.button(label, Action::Play(command));
    let lesson = |title: &str, sentence: String, next: &'static str, command| Card {
        class: "lesson as-pad folds",
        title: title.into(),
        sentence,
        buttons: [
            button("Close", Command::CloseHint).html(),
            button(next, command).primary().html(),
        ],
    };
    if let Some(offer) = &play.offer {
        let digits =
            |position: &Position| words::counted(position.digits.filled().len() as u64, "digit");
        let sentence = format!(
            "This link has someone's progress, with {}. Taking it replaces your own, with {}. Which do you want?",
            digits(offer),
            digits(game.position()),
        );
        let buttons = [
            button("The link's", Command::TakeOffer(true)).html(),
            button("Mine", Command::TakeOffer(false)).primary().html(),
        ];
        return Some(Card { buttons, ..lesson("Two positions", sentence, "", Command::CloseHint) });
    }
    if game.is_finished() && play.hint.is_none() {
        return Some(finish(ui, game));
    }
    Some(match play.hint.as_ref()? {
        Hint::Awaited => lesson("Looking for a step…", String::new(), "More", Command::Hint),
        Hint::Sound => lesson(
            "No mistakes",
            "Your digits are right, and you have struck no true candidate.".into(),
            "Hint",
            Command::Hint,
        ),
        Hint::Mistakes(mistakes) => {
            let mend = if mistakes.len() == 1 { "Take it out" } else { "Take them out" };
            lesson("First, a mistake", self::mistakes(mistakes, game), mend, Command::Mend)
        }
        Hint::Step(step, Stage::Where) => {
            lesson("Where to look", step.look.clone(), "Technique", Command::Hint)
        }
        Hint::Step(step, Stage::Technique) => {
            lesson(&step.title, step.about.clone(), "Show step", Command::Hint)
        }
        Hint::Step(step, Stage::Step(link)) => {
            let (title, mut sentence) = links::words(step, *link);
            if !step.single && link.is_none() {
                sentence = format!("{sentence}\n{}", words::NOTATION);
            }
            lesson(&title, sentence, "Apply", Command::Hint)
        }
        Hint::Restart => lesson(
            "Start again?",
            "This clears your digits and notes.".into(),
            "Clear them",
            Command::Restart,
        ),
    })
}

fn mistakes(mistakes: &[Mistake], game: &Game) -> String {
    let first = match mistakes.first() {
        Some(Mistake::WrongDigit(wrong)) => {
            format!(
                "Your {} in {:#} is wrong, so your position has no solution.",
                wrong.digit, wrong.cell
            )
        }
        Some(Mistake::Struck(lost)) => {
            format!("The right digit was struck from your notes in {:#}.", lost.cell)
        }
        None => String::new(),
    };
    let more = if mistakes.len() > 1 {
        format!(" {} cells are marked.", mistakes.len())
    } else {
        String::new()
    };
    let back = game.last_sound().map(|(_, moves)| words::counted(moves, "move"));
    let back = back.map(|moves| format!(" Going back to your last sound position undoes {moves}."));
    format!("{first}{more}{}", back.unwrap_or_default())
}

fn finish(ui: Ui, game: &Game) -> Card {
    let rating = ui
        .model
        .document
        .rating
        .map(|rating| format!("{} puzzle, rated {}", rating.level.name(), rating.er));
    let timed = !ui.model.play.settings.hide_timer;
    let time = if timed {
        format!(", in {}", words::clock(game.elapsed_ms / 1000))
    } else {
        String::new()
    };
    Card {
        class: "lesson as-pad finish folds",
        title: "Solved!".into(),
        sentence: format!("{}{time}.", rating.as_deref().unwrap_or("Every digit is right")),
        buttons: [
            Html::default(),
            ui.button("Another puzzle", Action::Dialog(Some(Dialog::Generate))).primary().html(),
        ],
    }
}

fn options(ui: Ui, game: &Game) -> Html {
    let settings = ui.model.play.settings;
    let Settings { automatic_notes, show_mistakes, hide_timer } = settings;
    let toggle = |label, on, settings| {
        ui.button(label, Action::Play(Command::Settings(settings))).pressed(on).html()
    };
    let toggles = [
        toggle(
            "Automatic notes",
            automatic_notes,
            Settings { automatic_notes: !automatic_notes, ..settings },
        ),
        toggle(
            "Show mistakes",
            show_mistakes,
            Settings { show_mistakes: !show_mistakes, ..settings },
        ),
        toggle("Timer", !hide_timer, Settings { hide_timer: !hide_timer, ..settings }),
    ];
    let buttons = [
        ui.button("Check my digits", Action::Play(Command::Check))
            .enabled(!game.is_finished())
            .html(),
        ui.button("Start again", Action::Play(Command::Restart)).html(),
    ];
    scrolling(
        "details stack options",
        "Options",
        [group("row", toggles), group("row even", buttons)],
    )
}
