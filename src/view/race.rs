//! The race: every method on the same puzzle, placement for placement.

use ninefold_engine::trace::Ending;
use ninefold_engine::trace::any::Search;
use yew::prelude::*;

use super::watch::{counter_line, figure};
use super::widgets::{Ui, element, group, text};
use super::{miniature, words};
use crate::model::watch::{Run, Watch};

fn name(search: &Search) -> String {
    words::capital(search.method().name())
}

/// Clues that clash, or fill the board, end every search before its first placement.
fn has_started(watch: &Watch) -> bool {
    watch.position() > 0
}

/// 1 for the first to finish; equal counts share a place.
fn place(watch: &Watch, search: &Search) -> Option<usize> {
    let finish = |search: &Search| search.ending().map(|_| search.counters().placements);
    if !has_started(watch) {
        return None;
    }
    let own = finish(search)?;
    Some(
        1 + watch
            .runs
            .iter()
            .filter(|run| finish(run.search()).is_some_and(|other| other < own))
            .count(),
    )
}

pub fn view(ui: Ui, watch: &Watch) -> Html {
    let searches = || watch.runs.iter().map(Run::search);
    let lane = |search: &Search| {
        let count = text("span", "", figure(watch, search.counters().placements));
        let caption = element("figcaption", "", vec![text("b", "", name(search)), count]);
        let class = if place(watch, search) == Some(1) { "won" } else { "" };
        element("figure", class, vec![caption, miniature::view(ui.model.puzzle(), search.grid())])
    };
    let standing = |search: &Search| {
        let rank =
            place(watch, search).map_or("", |place| ["1st ", "2nd ", "3rd "][place.min(3) - 1]);
        let state = match search.ending() {
            Some(Ending::Solved) => "Solved",
            Some(Ending::NoSolution) => "No solution",
            None => "Searching",
        };
        let detail = format!("{state}, {} undone", figure(watch, search.counters().backtracks));
        element(
            "li",
            "",
            vec![text("b", "", format!("{rank}{}", name(search))), text("span", "", detail)],
        )
    };
    let mut parts: Vec<_> = searches().map(lane).collect();
    let places = [Some(1), Some(2), Some(3), None].into_iter();
    let ranked =
        places.flat_map(|wanted| searches().filter(move |search| place(watch, search) == wanted));
    parts.push(element("ul", "standings", ranked.map(standing).collect()));
    group("race", parts)
}

pub fn caption(watch: &Watch) -> String {
    let winners: Vec<_> = watch
        .runs
        .iter()
        .map(Run::search)
        .filter(|search| place(watch, search) == Some(1))
        .collect();
    let names: Vec<_> = winners.iter().map(|search| name(search)).collect();
    let result = match &names[..] {
        [] if watch.has_ended() => return "There is nothing to search, and so no winner.".into(),
        [] => return "Three methods, one puzzle, the same pace. The fewest placements win.".into(),
        [one] => format!("{one} wins"),
        [one, other] => format!("{one} and {other} tie"),
        _ => "All three tie".into(),
    };
    let placements = winners.first().map_or(0, |search| search.counters().placements);
    format!("{result}, with {}.", words::counted(placements, "placement"))
}

pub fn counter(watch: &Watch) -> Html {
    let placements =
        watch.runs.iter().map(|run| run.search().counters().placements).fold(0, u64::max);
    counter_line(placements, vec![words::counted(placements, "placement").into()])
}
