//! Entering a puzzle, its verdict, and links.

use ninefold_engine::generate::Target;
use ninefold_engine::rating::{self, Level};
use ninefold_engine::solver::Outcome;

use super::*;
use crate::model::document::Verdict;
use crate::model::keys::Key;
use crate::model::{Dialog, Tab, examples, explain, export, generate, solve};

#[test]
fn a_puzzle_is_typed_straight_through_and_lands_in_the_address() {
    let mut page = Page::open("");
    page.type_keys(&PUZZLE.replacen('.', "0", 3).replacen('.', " ", 3));
    assert_eq!(*page.model.givens(), grid(PUZZLE));
    assert_eq!(page.entries, [link_to(PUZZLE, "")]);
    assert!(page.model.document.solution().is_some());
    assert!(!page.model.solve.shown);
}

#[test]
fn backspace_takes_back_the_digit_just_typed() {
    let mut page = Page::open("");
    page.type_keys("12");
    page.act(Action::Key(Key::Backspace));
    page.type_keys("3");
    assert!(page.model.givens().to_string().starts_with("13."));
}

#[test]
fn undo_and_back_both_bring_a_cleared_puzzle_back() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    assert!(!page.model.document.history.can_undo());
    page.act(Action::Load(Grid::EMPTY, Tab::Solve));
    assert_eq!(page.query(), "");
    page.back();
    assert_eq!(*page.model.givens(), grid(PUZZLE));
    page.act(Action::Key(Key::Undo));
    assert_eq!(*page.model.givens(), Grid::EMPTY);
    page.act(Action::Key(Key::Redo));
    assert_eq!(*page.model.givens(), grid(PUZZLE));
}

#[test]
fn an_edit_hides_the_solution_and_drops_what_was_known() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=solution&utm=x"));
    page.work();
    assert!(page.model.solve.shown && page.model.document.rating.is_some());
    page.type_keys("4");
    assert!(matches!(page.model.document.verdict, Verdict::Clash(_)));
    assert!(!page.model.solve.shown && page.model.document.rating.is_none());
}

#[test]
fn past_its_budget_the_check_moves_to_the_worker_and_can_be_cancelled() {
    let mut page = Page::open(
        "?p=800000000003600000070090200050007000000045700000100030001000068008500010090000400",
    );
    let mut effects = Vec::new();
    page.model.document.examine(1, &mut effects);
    page.perform(effects);
    assert_eq!(page.model.document.verdict, Verdict::Pending);
    page.act(Action::Solve(solve::Command::CheckOrCancel));
    assert_eq!((&page.model.document.verdict, page.jobs.len()), (&Verdict::Unknown, 0));
    page.act(Action::Solve(solve::Command::CheckOrCancel));
    page.work();
    assert!(matches!(page.model.document.verdict, Verdict::Solved(Outcome::Unique(_))));
}

#[test]
fn a_typo_is_mended_with_one_undoable_action() {
    let mistyped = PUZZLE.replacen("4.2", "4.3", 1);
    let mut page = Page::open(&link_to(&mistyped, ""));
    page.work();
    let fix = page.model.document.diagnosis.as_ref().unwrap().repairs[0].puzzle;
    page.act(Action::Edit(fix));
    assert_eq!(*page.model.givens(), grid(PUZZLE));
    page.act(Action::Pad(Key::Undo));
    assert_eq!(*page.model.givens(), grid(&mistyped));
}

#[test]
fn several_solutions_are_paged_counted_and_narrowed_to_the_one_on_show() {
    let mut page = Page::open(&link_to(&PUZZLE.replacen("67.9", "67..", 1), ""));
    page.act(Action::Solve(solve::Command::CountOrCancel));
    page.act(Action::Solve(solve::Command::Page(-1)));
    page.work();
    assert_eq!(
        page.model.solve.count.as_ref().map(|count| (count.found, count.running)),
        Some((2, false))
    );
    let [_, second] = page.model.solutions()[..] else { panic!("not two solutions") };
    page.act(Action::Solve(solve::Command::Pin));
    page.work();
    assert_eq!(page.model.document.solution(), Some(&second));
}

#[test]
fn a_shared_link_has_the_solution_only_on_request() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=solution"));
    page.act(Action::Export(export::Command::Share));
    assert_eq!(page.shared, Some(format!("{SITE}{}", link_to(PUZZLE, ""))));
    page.act(Action::Export(export::Command::ToggleMoment));
    assert!(page.model.export.link.ends_with("&view=solution"));
}

#[test]
fn explain_opens_at_a_linked_step_and_ends_on_the_solution() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=explain&step=9"));
    page.work();
    assert_eq!(page.model.explain.position(&grid(PUZZLE)).0.filled().len(), 25 + 8);
    page.act(Action::Explain(explain::Command::PlayOrPause));
    page.wait(100_000, 0);
    assert_eq!(Some(&page.model.explain.position(&grid(PUZZLE)).0), page.model.document.solution());
    assert_eq!((page.tick, page.model.explain.rows().len()), (None, 1));
}

#[test]
fn each_example_has_the_level_that_it_is_named_for() {
    for (name, givens) in examples::all() {
        assert_eq!(rating::rate(&givens).unwrap().level.name(), name);
    }
}

#[test]
fn a_generated_puzzle_opens_in_play_and_a_sheet_leaves_the_board_alone() {
    let mut page = Page::open("");
    page.act(Action::Generate(generate::Command::Practise(Target::Level(Level::Hard))));
    page.work();
    assert_eq!((page.model.tab, page.model.dialog), (Tab::Play, None));
    assert_eq!(page.model.document.rating.unwrap().level, Level::Hard);

    let on_board = *page.model.givens();
    page.act(Action::Dialog(Some(Dialog::Print)));
    page.act(Action::Generate(generate::Command::PrintSheet));
    page.work();
    assert_eq!(page.model.generate.sheet.as_ref().map(Vec::len), Some(4));
    assert!(page.printed && *page.model.givens() == on_board);
}

#[test]
fn typing_in_a_tab_that_has_no_puzzle_yet_loses_no_clue() {
    for tab in Tab::ALL {
        let mut page = Page::open("");
        page.act(Action::Tab(tab));
        page.type_keys(PUZZLE);
        assert_eq!(*page.model.givens(), grid(PUZZLE), "{tab:?}");
    }
}

#[test]
fn a_stray_key_changes_no_clue() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.type_keys("     ");
    page.act(Action::Tab(Tab::Explain));
    page.type_keys("90");
    assert_eq!((*page.model.givens(), page.model.tab), (grid(PUZZLE), Tab::Explain));

    let mut page = Page::open(&link_to(PUZZLE, "&view=watch"));
    page.act(Action::Key(Key::Backspace));
    assert_eq!(*page.model.givens(), grid(PUZZLE));
}

#[test]
fn undoing_a_change_of_clues_shows_the_tab_that_can_redo_it() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.act(Action::Load(examples::first(), Tab::Explain));
    page.act(Action::Key(Key::Undo));
    assert_eq!((*page.model.givens(), page.model.tab), (grid(PUZZLE), Tab::Solve));
}

#[test]
fn an_impossible_request_ends_with_a_message() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    let gap = "1.3".parse().unwrap();
    page.act(Action::Generate(generate::Command::Practise(Target::Range(gap, gap))));
    page.work();
    assert!(page.model.generate.problem.as_ref().unwrap().contains("1.3"));
    assert_eq!((*page.model.givens(), page.model.dialog), (grid(PUZZLE), Some(Dialog::Generate)));
}

#[test]
fn jobs_that_died_for_good_can_be_tried_again() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=explain"));
    for (job, _) in std::mem::take(&mut page.jobs) {
        page.act(Action::WorkerDied { job, retrying: false });
    }
    assert!(page.model.stalled && page.model.notice.is_some());
    page.act(Action::Retry);
    page.work();
    assert!(page.model.explain.is_complete() && page.model.document.rating.is_some());
}
