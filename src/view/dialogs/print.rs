//! The dialog that prints the puzzle on the board, or a booklet.

use ninefold_engine::generate::any::Kind;
use ninefold_engine::puzzle::Size;
use ninefold_engine::rating::Level;
use ninefold_worker::booklet::{
    Booklet, Contents, Extra, MOST_PUZZLES, MOST_ROWS, PER_PAGE, Paper, Row,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::generate::progress;
use crate::model::Action;
use crate::model::print::{Command, Field, setup_of};
use crate::model::setup::Setup;
use crate::view::icons::Icon;
use crate::view::tag::tag;
use crate::view::widgets::{Ui, folded, group, list, problem, text, when};
use crate::view::{paper, words};

const DAMAGED: &str = "This booklet's link is damaged, or cut short. Ask for it again.";

const EXTRAS: [(Extra, &str); 4] = [
    (Extra::NameLine, "A line for a name"),
    (Extra::Rules, "The rules of each kind"),
    (Extra::Codes, "QR codes for hints"),
    (Extra::Solutions, "Solutions at the back"),
];

pub fn view(ui: Ui) -> Html {
    let (print, booklet) = (&ui.model.print, ui.model.booklet());
    let button = |label, command| ui.button(label, Action::Print(command));
    let solution =
        ui.switch("With its solution", print.with_solution, Action::Print(Command::ToggleSolution));
    let count = booklet.count();
    let buttons = vec![
        button("Copy link", Command::CopyLink).enabled(count > 0).html(),
        button("Print booklet", Command::Booklet).primary().enabled(count > 0).html(),
    ];
    let has_others =
        matches!(booklet.contents, Contents::Ordered(_, seed) if print.may_have_printed(seed));
    let others =
        button("Print other puzzles", Command::OtherPuzzles).class("link").enabled(count > 0);
    let own = vec![
        group("row", [button("Print this puzzle", Command::Puzzle).icon(Icon::Print).html()]),
        when(ui.model.open.findings.solution().is_some(), solution),
        text("h3", "", "Or a booklet"),
    ];
    let parts = [
        when(!ui.model.is_at_the_door(), list(own)),
        when(print.is_damaged(), problem(DAMAGED.into())),
        input(ui, Field::Title, "Title", booklet.title.clone()),
        contents(ui, &booklet),
        layout(ui, &booklet),
        progress(ui, count as u8, list(buttons)),
        when(has_others, others.html()),
    ];
    group("stack booklet", parts)
}

fn contents(ui: Ui, booklet: &Booklet) -> Html {
    let link = |label, command| ui.button(label, Action::Print(command)).class("link");
    let count = booklet.count();
    let (rows, button, note) = match &booklet.contents {
        Contents::Listed(_) => (Vec::new(), link("Make new ones", Command::Unlist), " from a list"),
        Contents::Ordered(rows, _) => {
            let has_room = rows.len() < MOST_ROWS && count < MOST_PUZZLES;
            let add = link("Add a row", Command::AddRow).icon(Icon::Plus).enabled(has_room);
            let drawn = rows.iter().enumerate().map(|(at, &it)| row(ui, at, it, rows.len() > 1));
            (drawn.collect(), add, if count < MOST_PUZZLES { "" } else { ", the most" })
        }
    };
    let total = text("p", "muted", words::counted(count as u64, "puzzle") + note);
    list(vec![list(rows), group("total", [button.html(), total])])
}

fn row(ui: Ui, at: usize, row: Row, can_go: bool) -> Html {
    let own = setup_of(row);
    let kind = |setup| {
        (
            paper::kind_name(Setup::name(setup)),
            setup == own,
            Action::Print(Command::Kind(at, setup)),
        )
    };
    let level = |level: Level| {
        (level.name().into(), level == row.level, Action::Print(Command::Level(at, level)))
    };
    let levels = Level::all().filter(|&level| Some(level) <= row.order().hardest_level());
    // So that it can be emptied on the way to another number.
    let count = if row.count == 0 { String::new() } else { row.count.to_string() };
    let remove = ui.square("Remove this row", Icon::Close, Action::Print(Command::RemoveRow(at)));
    let controls = vec![
        input(ui, Field::Count(at), "How many", count),
        ui.select("Level", levels.map(level).collect()),
        ui.select("Kind", kinds(own).into_iter().map(kind).collect()),
        when(can_go, remove.html()),
    ];
    let name = String::from("Row ") + &(at + 1).to_string();
    tag("div")
        .with("class", "order")
        .with("role", "group")
        .with_text("aria-label", name)
        .children(controls)
        .html()
}

/// The usual kinds, and the row's own. Any other comes by way of "Other kinds".
fn kinds(own: Setup) -> Vec<Setup> {
    let sized = |side| Setup::default().at_size(Size::new(side).unwrap_or(Size::NINE));
    let mut kinds = Vec::from([9, 4, 6, 8, 12, 16].map(sized));
    kinds.extend(Kind::ALL.iter().map(|&kind| sized(9).with(kind, true)));
    kinds.extend([Kind::Diagonal, Kind::Jigsaw, Kind::Killer].map(|it| sized(6).with(it, true)));
    if !kinds.contains(&own) {
        kinds.push(own);
    }
    kinds
}

fn layout(ui: Ui, booklet: &Booklet) -> Html {
    let choice = |label, on, command| ui.button(label, Action::Print(command)).pressed(on).html();
    let per_page = PER_PAGE.into_iter().zip(["1", "2", "4", "6"]);
    let per_page =
        per_page.map(|(it, name)| choice(name, it == booklet.per_page, Command::PerPage(it)));
    let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];
    let papers =
        papers.map(|(it, name)| choice(name, it == paper::of(booklet), Command::Paper(it)));
    let extras = EXTRAS.map(|(extra, label)| {
        ui.switch(label, booklet.has(extra), Action::Print(Command::Toggle(extra)))
    });
    let field =
        |name: &'static str, buttons| group("field", [name.into(), ui.segments(name, buttons)]);
    list(vec![
        field("Puzzles a page", per_page.collect()),
        field("Paper", papers.into()),
        folded("Name line, rules, codes, solutions", list(extras.into())),
    ])
}

fn input(ui: Ui, field: Field, name: &'static str, value: String) -> Html {
    let send = ui.send.clone();
    let oninput = Callback::from(move |event: InputEvent| {
        send.emit(Action::TypeForPrint(
            field,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ));
    });
    let (placeholder, mode) = if field == Field::Title { (name, "text") } else { ("0", "numeric") };
    html! { <input type="text" aria-label={name} inputmode={mode} {placeholder} {value} {oninput} /> }
}
