//! The dialog that lists every move of a position, by technique.

use ninefold_engine::teach::{Explanation, Technique};
use ninefold_worker::MOVES_A_PAGE;
use yew::prelude::*;

use crate::model::Action;
use crate::model::jobs::WORKER_LOST;
use crate::model::teaching::Command;
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, element, group, keyed, list, problem, text, when};
use crate::view::{step, words};

pub fn view(ui: Ui) -> Html {
    let (counts, complete) = ui.model.move_counts();
    let why_not = ui.entry(
        Icon::Bulb,
        "Why not…?",
        "See what rules a digit out of a cell",
        Action::Teach(Command::WhyNot),
    );
    let state = if ui.model.is_stalled() {
        list(vec![
            problem(WORKER_LOST.into()),
            group("row", [ui.button("Try again", Action::Retry).html()]),
        ])
    } else if !complete {
        text("p", "muted", "Looking for moves…")
    } else {
        when(
            counts.is_empty(),
            text("p", "muted", "None of the techniques in use has a move here."),
        )
    };
    let groups = counts.iter().map(|&(technique, count)| self::technique(ui, technique, count));
    let off = ui.model.settings.off.iter().count() as u64;
    let off = when(
        off > 0,
        text("p", "muted small", format!("{} switched off.", words::counted(off, "technique"))),
    );
    list(vec![group("menu", [why_not]), element("ul", "catalogue", groups.collect()), state, off])
}

fn technique(ui: Ui, technique: Technique, count: usize) -> Html {
    let unfolded = ui.model.open.teaching.moves.unfolded.filter(|&(it, _)| it == technique);
    let toggle = Command::List(unfolded.is_none().then_some((technique, 0)));
    let name = text("span", "", technique.title(ui.model.puzzle().size()));
    let heading = ui.button("", Action::Teach(toggle)).class("fold").expanded(unfolded.is_some());
    let heading =
        heading.content([name, text("span", "rating", words::counted(count as u64, "move"))]);
    let page = unfolded.map(|(_, index)| page(ui, technique, index - index % MOVES_A_PAGE, count));
    keyed(technique as usize, vec![heading.html(), page.unwrap_or_default()])
}

fn page(ui: Ui, technique: Technique, first: usize, count: usize) -> Html {
    let row = |(step, index): (&Explanation, usize)| {
        let outcome = words::capital(&step::outcome(ui.model.puzzle(), step));
        ui.item(
            Html::default(),
            outcome,
            detail(step, technique),
            Action::Teach(Command::Draw(technique, index)),
        )
    };
    let rows = match ui.model.steps_asked_for() {
        Some(steps) => list(steps.iter().zip(first..).map(row).collect()),
        None => text("p", "muted", "Looking for moves…"),
    };
    let end = count.min(first + MOVES_A_PAGE);
    let turn = |name, icon, to: Option<usize>| {
        let command = Command::List(to.map(|index| (technique, index)));
        ui.square(name, icon, Action::Teach(command)).repeats().enabled(to.is_some()).html()
    };
    // Above the rows, which come and go.
    let pager = [
        turn("Earlier moves", Icon::Left, first.checked_sub(MOVES_A_PAGE)),
        text("span", "muted centred", format!("{} to {end}", first + 1)),
        turn("Later moves", Icon::Right, (end < count).then_some(end)),
    ];
    group("moves", [when(count > MOVES_A_PAGE, group("row", pager)), rows])
}

/// What tells this move from others with the same outcome.
fn detail(step: &Explanation, technique: Technique) -> String {
    let name = (step.title != technique.name()).then(|| step.title.clone());
    let size = match step.links.first().and_then(|link| link.from.cells.first()) {
        Some(start) => format!("{} from {start}", words::counted(step.links.len() as u64, "link")),
        None if step.units.is_empty() || step.units.len() > 4 => {
            let cells: Vec<_> = step.cells.iter().map(|cell| cell.to_string()).collect();
            if cells.len() > 5 { format!("{} cells", cells.len()) } else { cells.join(", ") }
        }
        None => step.units.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
    };
    name.into_iter().chain([size]).collect::<Vec<_>>().join(" · ")
}
