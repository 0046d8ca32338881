//! What printing gives. It is always in the page, so that the browser's own Print works too.

use ninefold_engine::drawing;
use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::rating::any::Difficulty;
use yew::prelude::*;

use super::tag::tag;
use super::widgets::{element, group, list, text, when_loaded};
use super::{miniature, words};
use crate::model::Model;
use crate::model::generate::Status;

/// Solutions are only for checking, so they are small.
const SOLUTIONS_A_PAGE: u8 = 6;

struct Figure<'a> {
    puzzle: &'a Puzzle,
    solution: Option<Grid>,
    rating: Option<&'a Difficulty>,
}

pub fn view(model: &Model) -> Html {
    let (findings, layout) = (&model.open.findings, model.generate.layout);
    let printing_sheet = matches!(model.generate.status, Status::PrintingSheet);
    let sheet = model.generate.sheet().filter(|_| printing_sheet);
    let (entries, per_page): (Vec<_>, _) = match sheet {
        Some(sheet) => {
            let entries = sheet.iter().map(|made| Figure {
                puzzle: &made.puzzle,
                solution: Some(made.solution),
                rating: made.difficulty.as_ref(),
            });
            (entries.collect(), layout.per_page)
        }
        None => (
            vec![Figure {
                puzzle: model.puzzle(),
                solution: findings.solution().copied(),
                rating: findings.rating.as_ref(),
            }],
            1,
        ),
    };
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        let name =
            if entries.len() == 1 { "Ninefold".into() } else { format!("Puzzle {}", index + 1) };
        let level = entry.rating.map(words::level).unwrap_or_default();
        let figure = |board: &Grid| {
            let caption = element(
                "figcaption",
                "",
                vec![text("b", "", name.clone()), text("span", "", level.clone())],
            );
            element("figure", "", vec![caption, miniature::view(entry.puzzle, board)])
        };
        puzzles.push(figure(entry.puzzle.givens()));
        solutions.extend(entry.solution.iter().filter(|_| layout.solutions).map(figure));
    }
    // The puzzles of a sheet are all of one kind.
    let other_kind = entries.first().map(|entry| entry.puzzle).filter(|it| !it.is_classic());
    let rules = other_kind
        .map_or_else(Html::default, |it| when_loaded(|| text("p", "", drawing::legend(it))));
    let title = text("h2", "", "Solutions");
    let puzzles = pages(&puzzles, per_page, Html::default(), rules);
    group("paper", [puzzles, pages(&solutions, SOLUTIONS_A_PAGE, title, Html::default())])
}

fn pages(figures: &[Html], per_page: u8, head: Html, foot: Html) -> Html {
    let page = |figures: &[Html]| {
        let page = tag("div").with("class", "page").with_text("data-puzzles", per_page.to_string());
        page.child(head.clone()).children(figures.to_vec()).child(foot.clone()).html()
    };
    list(figures.chunks(usize::from(per_page)).map(page).collect())
}
