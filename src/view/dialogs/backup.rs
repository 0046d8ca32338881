//! The dialog that saves all work in one file, and adds such a file to what is here.

use yew::prelude::*;

use super::import::file_picker;
use crate::model::Action;
use crate::model::games::Command;
use crate::model::storage::{Damage, Restored};
use crate::view::tag::tag;
use crate::view::widgets::{Ui, group, list, problem, text};
use crate::view::words;

const ABOUT: &str = "One file holds your games with their undo, your best times, your streak and \
    your settings. Restoring adds them to what is here, and replaces no newer work.";

pub fn view(ui: Ui) -> Html {
    let outcome = match ui.model.games.restored {
        None => Html::default(),
        Some(Err(damage)) => problem([refusal(damage), " Nothing was changed."].concat()),
        Some(Ok(_)) if ui.model.storage.left_out() > 0 => {
            let games = words::counted(ui.model.storage.left_out(), "game");
            problem(format!(
                "This browser had no room for {games}. Delete some, and restore the file again."
            ))
        }
        Some(Ok(_)) if ui.model.storage.is_refused() => problem(
            "This browser has no room for all of it, or keeps nothing. Keep the file.".into(),
        ),
        Some(Ok(restored)) => tag("p")
            .with("class", "success")
            .with("role", "alert")
            .child(report(restored).into())
            .html(),
    };
    let save = ui.button("Save a backup", Action::Games(Command::BackUp)).primary();
    list(vec![
        outcome,
        text("p", "", ABOUT),
        group("row even", [file_picker(ui, "Restore a file"), save.html()]),
    ])
}

fn refusal(damage: Damage) -> &'static str {
    match damage {
        Damage::NoBackup => "That file is not a backup of Ninefold.",
        Damage::Later => "That backup is from a later Ninefold. Reload this page to update it.",
        Damage::CutShort => "That backup is damaged: its end is missing.",
        Damage::Altered => "That backup is damaged: it has changed since it was saved.",
    }
}

fn report(Restored { taken, kept, forked, passed_over }: Restored) -> String {
    let mut report = match taken {
        0 => "No game was added.".into(),
        _ => format!("Restored {}.", words::counted(taken, "game")),
    };
    let others = [
        ("Up to date here", kept),
        ("Played another way here, with the backup's position one Undo away", forked),
        ("Could not be read", passed_over),
    ];
    for (what, count) in others.into_iter().filter(|&(_, count)| count > 0) {
        report += &format!(" {what}: {}.", words::number(count));
    }
    report
}
