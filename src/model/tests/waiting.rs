//! A puzzle whose verdict comes late ends up as if it had come at once.

use ninefold_engine::solver::any::Outcome;

use super::samples::{self, query};
use super::*;
use crate::model::editor::{Command, Tool};
use crate::model::findings::Verdict;
use crate::model::play::{self, Hint};

fn half_drawn_killer() -> Puzzle {
    let killer = samples::small_killer().puzzle;
    let mut layout = killer.layout().clone();
    layout.cages.truncate(5);
    killer.with_layout(layout)
}

#[test]
fn a_finished_game_is_explained_from_its_clues() {
    let sample = samples::small_killer();
    let mut page = Page::open(&query(&sample.puzzle, Tab::Play));
    sample.solution.unwrap().entries().for_each(|it| page.enter(it.cell, it.digit.value()));
    page.act(Action::Tab(Tab::Explain));
    page.reload_slowly(|page| assert_eq!(page.model.open.findings.verdict, Verdict::Pending));
    page.work();
    assert!(page.model.open.explain.as_ref().unwrap().steps.len() >= 36);
}

#[test]
fn an_open_hint_comes_back_unless_the_person_has_gone_on() {
    let mut page = Page::open(&query(&samples::small_killer().puzzle, Tab::Play));
    page.play(play::Command::Hint);
    page.reload_slowly(|page| assert!(page.model.open.play.hint.is_none()));
    page.work();
    assert!(matches!(page.model.open.play.hint, Some(Hint::Steps { .. })));

    page.reload_slowly(|page| page.act(Action::Dialog(Some(Dialog::Menu))));
    assert!(page.model.open.play.hint.is_none());
    assert_eq!(page.model.dialog, Some(Dialog::Menu));
}

#[test]
fn someone_elses_half_drawn_killer_opens_with_the_tool_for_cages() {
    let mut page = Page::open(&query(&half_drawn_killer(), Tab::Solve));
    page.reload_slowly(|_| {});
    assert_eq!(page.model.tool(), Tool::Cages);

    page.act(Action::Editor(Command::Tool(Tool::Digits)));
    page.reload_slowly(|page| page.act(Action::TapCell(Cell::default())));
    assert_eq!(page.model.tool(), Tool::Digits);
}

#[test]
fn a_sum_that_is_typed_too_soon_does_not_become_clues() {
    let mut page = Page::open(&query(&half_drawn_killer(), Tab::Solve));
    page.act(Action::TapCell(Cell::new(5, 5).unwrap()));
    page.type_keys("2");
    let drawn = page.model.puzzle().clone();
    assert_eq!(drawn.cages().len(), 6);
    page.reload_slowly(|page| page.type_keys("14"));
    assert_eq!((page.model.puzzle(), page.model.tool()), (&drawn, Tool::Cages));
}

#[test]
fn a_link_to_a_solution_that_does_not_exist_shows_the_clues() {
    let broken = samples::all().find(|it| it.count == 0 && !it.puzzle.cages().is_empty()).unwrap();
    let mut page = Page::open("");
    page.browser.entries[page.browser.at].query =
        query(&broken.puzzle, Tab::Solve) + "&view=solution";
    page.reload_slowly(|page| assert!(page.model.open.solve.view.shown));
    assert_eq!(page.model.open.findings.verdict, Verdict::Solved(Outcome::None));
    assert!(!page.model.open.solve.view.shown);
}
