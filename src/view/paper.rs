//! What printing gives. It stays in the page, so that the browser's own Print works too.

use ninefold_engine::drawing;
use ninefold_engine::puzzle::{Grid, Size};
use ninefold_worker::QrCode;
use ninefold_worker::booklet::{Booklet, Contents, Extra, Figure, PER_PAGE, Paper};
use yew::prelude::*;

use super::tag::tag;
use super::widgets::{element, group, keyed, text, when, when_loaded};
use super::{lines, miniature, words};
use crate::browser;
use crate::model::Model;
use crate::model::setup::Setup;

/// How many solutions a page can hold. They are only for checking, so they may be small.
const SOLUTIONS_A_PAGE: [usize; 4] = [2, 4, 6, 12];
const LARGE_SOLUTIONS_A_PAGE: usize = 6;

/// A figure, and its number in the booklet.
type Numbered<'a> = (usize, &'a Figure);

pub fn view(model: &Model) -> Html {
    when_loaded(|| match model.figures_on_paper() {
        Some(figures) => pages(&model.booklet(), figures),
        None => open_puzzle(model),
    })
}

/// The paper that was chosen, or else the usual one where the person is.
pub fn of(booklet: &Booklet) -> Paper {
    booklet.paper.unwrap_or_else(|| {
        let language = browser::language();
        let is_american = ["-US", "-CA", "-MX", "-PH"].iter().any(|it| language.ends_with(it));
        if is_american { Paper::Letter } else { Paper::A4 }
    })
}

/// A setup's name, without the size that goes without saying.
pub fn kind_name(name: String) -> String {
    match name.strip_prefix("9x9") {
        Some("") => "Classic".into(),
        Some(kinds) => words::capital(kinds.trim_ascii()),
        None => name,
    }
}

/// A booklet of one, in the shape of Letter, which fits on A4 too.
fn open_puzzle(model: &Model) -> Html {
    let (puzzle, findings) = (model.puzzle(), &model.open.findings);
    let has_rules = !puzzle.is_classic();
    let figure = Figure {
        puzzle: puzzle.clone(),
        solution: findings.solution().copied(),
        level: findings.rating.as_ref().map(words::level).unwrap_or_default(),
        rules: if has_rules { drawing::legend(puzzle) } else { String::new() },
        code: None,
        most_a_page: 1,
    };
    let booklet = Booklet {
        contents: Contents::Listed(vec![String::new()]),
        title: "Ninefold".into(),
        per_page: 1,
        paper: Some(Paper::Letter),
        extras: [false, has_rules, false, model.print.with_solution],
    };
    pages(&booklet, &[figure])
}

fn pages(booklet: &Booklet, figures: &[Figure]) -> Html {
    let mut numbered: Vec<Numbered> = (1..).zip(figures).collect();
    let mut puzzles = Vec::new();
    for figures in fill(&numbered, |it| it.most_a_page.min(booklet.per_page).into()) {
        let room = least_room(PER_PAGE.map(usize::from), figures.len());
        puzzles.push(puzzle_page(booklet, puzzles.len(), room, figures));
    }

    numbered.retain(|(_, figure)| figure.solution.is_some() && booklet.has(Extra::Solutions));
    let [.., most] = SOLUTIONS_A_PAGE;
    let room =
        |it: &Figure| if it.puzzle.size() > Size::NINE { LARGE_SOLUTIONS_A_PAGE } else { most };
    let solutions = fill(&numbered, room).into_iter().enumerate().map(|(at, figures)| {
        solution_page(booklet, at, least_room(SOLUTIONS_A_PAGE, figures.len()), figures)
    });

    let parts = vec![element("ol", "", puzzles), element("ol", "solutions", solutions.collect())];
    tag("div").with("class", "paper").with("data-paper", of(booklet).slug()).children(parts).html()
}

/// A page with few figures draws them larger.
fn least_room(rooms: [usize; 4], figures: usize) -> usize {
    rooms.into_iter().find(|&room| room >= figures).unwrap_or(figures)
}

/// Deals figures out to pages, in order. A page has the room of its most demanding figure.
fn fill<'a>(
    mut rest: &'a [Numbered<'a>],
    room_with: impl Fn(&Figure) -> usize,
) -> Vec<&'a [Numbered<'a>]> {
    let mut pages = Vec::new();
    while !rest.is_empty() {
        let (mut room, mut taken) = (usize::MAX, 0);
        for (_, figure) in rest {
            let narrowed = room.min(room_with(figure).max(1));
            if taken >= narrowed {
                break;
            }
            (room, taken) = (narrowed, taken + 1);
        }
        pages.push(&rest[..taken]);
        rest = &rest[taken..];
    }
    pages
}

fn puzzle_page(booklet: &Booklet, at: usize, room: usize, figures: &[Numbered]) -> Html {
    let figure = |(place, &(number, figure)): (usize, &Numbered)| {
        // Pages are handed out one by one, so each has the rules of its kinds, once.
        let is_first = figures[..place].iter().all(|(_, other)| other.rules != figure.rules);
        let rules =
            when(is_first && booklet.has(Extra::Rules), text("p", "", figure.rules.clone()));
        let code = figure.code.as_ref().filter(|_| booklet.has(Extra::Codes));
        let words = group("", [name(booklet, number, figure), rules]);
        drawn(figure, figure.puzzle.givens(), vec![words, code.map(qr_code).unwrap_or_default()])
    };
    let name_line = when(booklet.has(Extra::NameLine), text("p", "", "Name"));
    let note =
        if booklet.has(Extra::Codes) { "Stuck? Scan the puzzle's code for a hint." } else { "" };
    let figures = figures.iter().enumerate().map(figure).collect();
    page(booklet, at, room, name_line, figures, note)
}

fn solution_page(booklet: &Booklet, at: usize, room: usize, figures: &[Numbered]) -> Html {
    let figure = |&(number, figure): &Numbered| {
        Some(drawn(figure, figure.solution.as_ref()?, vec![name(booklet, number, figure)]))
    };
    page(
        booklet,
        at,
        room,
        text("h2", "", "Solutions"),
        figures.iter().filter_map(figure).collect(),
        "",
    )
}

/// Keyed, so that the pages that are drawn stay as they are while more come.
fn page(
    booklet: &Booklet,
    at: usize,
    room: usize,
    aside: Html,
    figures: Vec<Html>,
    note: &'static str,
) -> Html {
    let figures = tag("div")
        .with("class", "figures")
        .with_text("data-room", room.to_string())
        .children(figures);
    let parts = [
        group("head", [text("h2", "", booklet.title.clone()), aside]),
        figures.html(),
        text("p", "foot", note),
    ];
    keyed(at, vec![group("leaf", parts)])
}

fn drawn(figure: &Figure, board: &Grid, caption: Vec<Html>) -> Html {
    let parts = vec![miniature::view(&figure.puzzle, board), element("figcaption", "", caption)];
    element("figure", "", parts)
}

/// `12 Killer · Hard`.
fn name(booklet: &Booklet, number: usize, Figure { puzzle, level, .. }: &Figure) -> Html {
    let mut about = Vec::new();
    if !puzzle.is_classic() {
        about.push(kind_name(Setup::of(puzzle).name_for(puzzle)));
    }
    about.extend((!level.is_empty()).then(|| level.clone()));
    let number = when(booklet.count() > 1, text("b", "", number.to_string()));
    element("h3", "", vec![number, about.join(" · ").into()])
}

fn qr_code(QrCode { size, path }: &QrCode) -> Html {
    let svg = tag("svg").with("class", "code").with_text("viewBox", format!("0 0 {size} {size}"));
    svg.child(lines::path("", path.clone()).html()).html()
}
