//! The ways to a game, which Play and the dialogs share: a level, a day, or saved work.

use ninefold_engine::rating::Level;
use yew::prelude::*;

use super::button::Button;
use super::icons::Icon;
use super::tag::tag;
use super::widgets::{Ui, element, group, list, text};
use super::{dialogs, miniature, suggestions, words};
use crate::model::date::Date;
use crate::model::generate::{Command, Status};
use crate::model::setup::Setup;
use crate::model::storage::Summary;
use crate::model::work::Effort;
use crate::model::{Action, Dialog};

/// What each level takes, in a word or two.
const LEVELS: [&str; 6] =
    ["Scanning", "A closer look", "Notes", "Rare patterns", "Chains", "Long chains"];

/// The one set of buttons for the six levels.
pub fn levels(ui: Ui) -> Html {
    let button = |(level, takes): (Level, &'static str)| {
        let pips = tag("i").with_text("data-level", (level as u8 + 1).to_string()).html();
        let button = ui.button(level.name(), Action::Generate(Command::StartAt(level)));
        button.name(level.name().into()).content([pips, text("small", "", takes)]).html()
    };
    group("levels", Level::all().zip(LEVELS).map(button).collect::<Vec<_>>())
}

/// How far the making of a puzzle has come, or why it failed.
pub fn progress(ui: Ui) -> Option<Html> {
    let is_busy = matches!(ui.model.generate.status, Status::Making { .. } | Status::Failed(_));
    let dismiss = ui.button("OK", Action::Generate(Command::Cancel)).html();
    is_busy.then(|| group("making", [dialogs::progress(ui, 1, dismiss)]))
}

/// Today's puzzle, and beside it the calendar.
pub fn today(ui: Ui) -> Html {
    let (today, level) = (ui.model.today, ui.model.settings.daily_level());
    let is_solved = ui.model.storage.solved_days().contains(&today);
    let detail = today.words() + " · " + if is_solved { "Solved" } else { level.name() };
    let leaf = if is_solved { Icon::Check.html() } else { today.day.to_string().into() };
    let leaf = tag("b").with("class", "leaf").with("aria-hidden", "true").child(leaf).html();
    let calendar = ui.square("Past days", Icon::Calendar, Action::Dialog(Some(Dialog::Calendar)));
    let play =
        ui.item(leaf, "Today's puzzle".into(), detail, Action::Generate(Command::Daily(today)));
    group("today", [play, calendar.html()])
}

/// The last seven days, and the streak.
pub fn week(ui: Ui) -> Html {
    let solved = ui.model.storage.solved_days();
    let mut days = Vec::new();
    let mut date = ui.model.today;
    for _ in 0..7 {
        let name = text("small", "", WEEKDAYS[usize::from(date.weekday())]);
        days.insert(0, day(ui, date, &solved).content([name, date.day.to_string().into()]).html());
        date = date.day_before();
    }
    list(vec![group("days week", days), streak(ui)])
}

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// The button for a day's puzzle, with no content.
pub fn day(ui: Ui, date: Date, solved: &[Date]) -> Button {
    let (class, state) = match solved.binary_search(&date) {
        Ok(_) => ("solved", ", solved"),
        _ if date == ui.model.today => ("now", ", today"),
        _ => ("", ""),
    };
    let button = ui.button("", Action::Generate(Command::Daily(date))).class(class);
    let to_come = date > ui.model.today;
    button.name((date.words() + state).into()).enabled(!to_come).skipped(to_come)
}

pub fn streak(ui: Ui) -> Html {
    let words = match ui.model.streak() {
        0 => "Solve one each day for a streak.".into(),
        days => format!("Your streak: {}", words::counted(days, "day")),
    };
    text("p", "muted small streak", words)
}

/// Saved work, which a tap opens.
pub fn item(ui: Ui, saved: &Summary) -> Html {
    let picture = element("span", "thumb", vec![miniature::view(&saved.puzzle, &saved.board)]);
    ui.item(picture, title(saved), detail(ui, saved), suggestions::reopen(saved))
}

pub fn title(saved: &Summary) -> String {
    let left = (saved.puzzle.cells() - saved.board.filled()).len();
    match saved.effort {
        _ if saved.finished => "Solved".into(),
        Effort::Played => format!("Resume: {} left", words::counted(left as u64, "cell")),
        _ => format!("Continue: {}", suggestions::entered(&saved.puzzle)),
    }
}

pub fn detail(ui: Ui, Summary { puzzle, board, attempt, .. }: &Summary) -> String {
    let storage = &ui.model.storage;
    let own = (board.filled() - puzzle.givens().filled()).len() as u64;
    let work = match storage.times(puzzle).seconds(*attempt) {
        0 if own == 0 => "No digits of yours yet".into(),
        0 => format!("{} of yours", words::counted(own, "digit")),
        seconds => format!("{} played", words::clock(seconds)),
    };
    let parts = [
        storage.day_of(puzzle).map(Date::words),
        storage.level_of(puzzle).map(|level| level.name().into()),
        (!puzzle.is_classic()).then(|| Setup::of(puzzle).name_for(puzzle)),
        Some(work),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
