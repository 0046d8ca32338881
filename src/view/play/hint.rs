//! A hint's steps, which stand in place of the pad in Play.

use ninefold_engine::teach::Explanation;
use yew::prelude::*;

use crate::model::Action;
use crate::model::play::{Command, Game, Hint, Stage};
use crate::view::board::{Accent, OwnMarks, Scene};
use crate::view::step::{self, Lesson};
use crate::view::widgets::{Ui, announcement, group, list, text};
use crate::view::{pad, words};

/// Marks the hint on the scene. Returns what lies over the board, and the controls.
pub fn draw(ui: Ui, game: Game, hint: &Hint, scene: &mut Scene) -> Option<(Html, Html)> {
    let (Hint::Steps { steps, at, .. }, (step, stage)) = (hint, hint.step()?) else { return None };
    let mut overlay = Html::default();
    if let Stage::Drawn(link) = stage {
        // Its arrows need each note in its place, and its colours must be the only ones.
        game.puzzle.cells().iter().for_each(|cell| scene[cell].own = OwnMarks::default());
        // A drawn step speaks of candidates, also in cells where the player has no notes.
        if !step.single {
            scene.set_notes(&game.sound_part().candidates(game.puzzle));
        }
        overlay = step::draw(game.puzzle, step, link, scene);
    } else {
        scene.accent(step.look_cells, Accent::Involved);
    }

    let mut lesson = lesson(ui, step, stage, steps.len() - at);
    lesson.offer_other_moves(ui);
    if steps.len() > 1 {
        lesson.count = format!("{} of {}", at + 1, steps.len());
    }
    if at + 1 < steps.len() {
        let all = ui.button("Take all steps", Action::Play(Command::ApplyAll));
        lesson.asides[1] = Lesson::aside(all);
    }
    let spoken = announcement(lesson.spoken());
    // The same for all its steps, so that the buttons stay where they are.
    let is_long = steps.iter().any(|step| !step.single);
    let class = if is_long { "teaching as-pad long folds" } else { "teaching as-pad folds" };
    let row = step::link_transport(ui).unwrap_or_else(|| buttons(ui, step, stage));
    Some((overlay, group("controls", [lesson.html(class, "Message"), row, spoken])))
}

fn lesson(ui: Ui, step: &Explanation, stage: Stage, left: usize) -> Lesson {
    match stage {
        Stage::Where if left > 1 => {
            let sentence = format!("{}\nThe next digit is {left} steps away.", step.look);
            Lesson::new("Where to look", &sentence)
        }
        Stage::Where => Lesson::new("Where to look", &step.look),
        Stage::Technique => Lesson::new(&step.title, &step.about),
        Stage::Drawn(link) => {
            let mut lesson = Lesson::of(ui, step, link);
            if !step.single {
                let notation = text("p", "muted small", words::NOTATION);
                lesson.evidence = list(vec![lesson.evidence, notation]);
            }
            lesson
        }
    }
}

fn buttons(ui: Ui, step: &Explanation, stage: Stage) -> Html {
    let (next, first) = match stage {
        Stage::Where => ("Technique", pad::undo_and_redo(ui)),
        Stage::Technique => ("Show step", pad::undo_and_redo(ui)),
        Stage::Drawn(_) if step.links.is_empty() => ("Apply", pad::undo_and_redo(ui)),
        Stage::Drawn(_) => ("Apply", step::follow_button(ui, Some(step))),
    };
    let answers = vec![
        ui.button("Close", Action::Play(Command::CloseHint)).html(),
        ui.button(next, Action::Play(Command::Hint)).primary().html(),
    ];
    group("row", [first, list(answers)])
}
