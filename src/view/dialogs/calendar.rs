//! The dialog with a month of daily puzzles.

use ninefold_engine::rating::Level;
use yew::prelude::*;

use crate::model::Action;
use crate::model::date::Date;
use crate::model::games::Command;
use crate::model::settings::Settings;
use crate::view::games::{self, WEEKDAYS};
use crate::view::icons::Icon;
use crate::view::tag::tag;
use crate::view::widgets::{Ui, group, list, text};

pub fn view(ui: Ui) -> Html {
    let (settings, months_on) = (ui.model.settings, ui.model.games.months_on);
    let first = ui.model.today.month_on(months_on);
    let turn = |name, icon, by| ui.square(name, icon, Action::Games(Command::Turn(by))).repeats();
    let month = tag("p").with("class", "month").with("aria-live", "polite");
    let heading = [
        turn("Previous month", Icon::Left, -1).html(),
        month.child(format!("{} {}", first.month_name(), first.year).into()).html(),
        turn("Next month", Icon::Right, 1).enabled(months_on < 0).html(),
    ];
    let level = |level: Level| {
        let action = Action::Settings(Settings { daily_level: Some(level), ..settings });
        (level.name().into(), level == settings.daily_level(), action)
    };
    let level = || ui.field("Level", Level::all().map(level).collect());
    list(vec![
        group("turner", heading),
        days(ui, first),
        games::streak(ui),
        games::progress(ui).unwrap_or_else(level),
    ])
}

fn days(ui: Ui, first: Date) -> Html {
    let solved = ui.model.storage.solved_days();
    let mut places = Vec::from(WEEKDAYS.map(|name| text("small", "", name)));
    places.extend((0..first.weekday()).map(|_| text("span", "", "")));
    for day in 1..=first.days_in_month() {
        let button = games::day(ui, Date { day, ..first }, &solved);
        places.push(button.content([day.to_string().into()]).html());
    }
    group("days", places)
}
