//! Entering a puzzle, telling one's own digits from its clues, and its verdict.

use ninefold_engine::puzzle::{Candidate, CellSet};
use ninefold_engine::rating;
use ninefold_engine::solver::any::{Outcome, solve};

use super::*;
use crate::model::examples;
use crate::model::findings::{Findings, Verdict};
use crate::model::solve::{Command, Tally};

/// `PUZZLE` with the rest of its first row, as a player would have it.
fn half_solved(first_row: &str) -> String {
    format!("{first_row}{}", &PUZZLE[9..])
}

impl Page {
    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.act(Action::Solve(Command::MarkOwn(true)));
        cells.into_iter().for_each(|cell| self.act(Action::TapCell(cell)));
        self.act(Action::Solve(Command::MarkOwn(false)));
        self.work();
    }

    /// Picks each digit and taps its cells. Returns how many taps that took.
    fn copy_digit_first(&mut self, digits: &Grid) -> usize {
        let mut taps = Vec::new();
        for digit in
            Size::NINE.digits().iter().filter(|&digit| !digits.cells_with(digit).is_empty())
        {
            taps.push(Action::Pad(Key::Digit(digit)));
            taps.extend(digits.cells_with(digit).iter().map(Action::TapCell));
        }
        taps.iter().for_each(|tap| self.act(tap.clone()));
        taps.len()
    }
}

#[test]
fn a_puzzle_is_typed_straight_through_and_lands_in_the_address() {
    let mut page = Page::open("");
    page.type_keys(&PUZZLE.replacen('.', "0", 3).replacen('.', " ", 3));
    assert_eq!(page.givens(), grid(PUZZLE));
    assert_eq!(page.queries(), [link_to(PUZZLE, "")]);
    assert!(page.model.open.findings.solution().is_some());
    assert!(!page.model.open.solve.view.shown);
}

#[test]
fn backspace_takes_back_the_digit_just_typed() {
    let mut page = Page::open("");
    page.type_keys("12");
    page.act(Action::Key(Key::Backspace));
    page.type_keys("3");
    assert_eq!(page.givens(), starting("13"));
}

#[test]
fn digit_first_takes_one_tap_a_clue_and_one_for_each_digit() {
    let mut page = Page::open("");
    assert_eq!(page.copy_digit_first(&grid(HARD)), 23 + 9);
    assert_eq!(page.givens(), grid(HARD));
}

#[test]
fn a_picked_digit_comes_out_again_with_a_second_tap_and_is_put_down_by_its_key() {
    let mut page = Page::open("");
    page.copy_digit_first(&starting("55"));
    page.act(Action::TapCell(cell(1, 2)));
    page.act(Action::Pad(Key::Digit(digit(5))));
    page.enter(cell(1, 3), 7);
    assert_eq!(page.givens(), starting("507"));
}

#[test]
fn a_key_that_would_change_nothing_is_picked_for_other_cells() {
    let mut page = Page::open("");
    page.enter(cell(1, 1), 4);
    page.act(Action::Pad(Key::Digit(digit(5))));
    page.act(Action::Pad(Key::Digit(digit(5))));
    page.act(Action::TapCell(cell(2, 4)));
    assert_eq!(page.givens(), starting("500000000").with(cell(2, 4), Some(digit(5))));
}

#[test]
fn the_switch_leads_from_a_picked_cell_to_digit_first_and_back() {
    let mut page = Page::open("");
    page.enter(cell(1, 1), 4);
    page.act(Action::Solve(Command::DigitFirst(true)));
    page.copy_digit_first(&starting("022"));
    page.act(Action::Solve(Command::DigitFirst(false)));
    page.enter(cell(1, 4), 7);
    assert_eq!(page.givens(), starting("4227"));
}

#[test]
fn a_picked_digit_is_put_down_for_reveal_the_solution_or_another_tab() {
    let leaving = [
        vec![Action::Solve(Command::Reveal)],
        vec![Action::Solve(Command::ShowOrHide)],
        vec![Action::Tab(Tab::Play), Action::Tab(Tab::Solve)],
    ];
    for actions in leaving {
        let mut page = Page::open("");
        page.copy_digit_first(&grid(PUZZLE));
        actions.iter().for_each(|action| page.act(action.clone()));
        page.act(Action::TapCell(cell(1, 2)));
        assert_eq!(page.givens(), grid(PUZZLE), "{actions:?}");
    }
}

#[test]
fn digits_typed_as_clues_become_ones_own_and_a_wrong_one_takes_the_blame() {
    let typed = half_solved("452139683");
    let mut page = Page::open(&link_to(&typed, ""));
    assert!(page.model.open.findings.solution().is_none());
    page.mark((grid(&typed).filled() - grid(PUZZLE).filled()).iter());
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("050039603")));
    assert_eq!(page.model.open.wrong_digits(), [Candidate { cell: cell(1, 5), digit: digit(3) }]);

    page.act(Action::Solve(Command::TakeOut(cell(1, 5))));
    page.reload();
    page.act(Action::Tab(Tab::Play));
    assert_eq!(page.own(), starting("050009603"));
}

#[test]
fn marking_is_undone_by_another_tap_or_by_undo_and_leaves_one_saved_puzzle() {
    let typed = half_solved("452179683");
    let mut page = Page::open(&link_to(&typed, ""));
    page.mark([cell(1, 2), cell(1, 5), cell(1, 6), cell(1, 5)]);
    assert_eq!(page.own(), starting("050009"));
    assert_eq!(page.model.storage.puzzles().count(), 1);
    (0..4).for_each(|_| page.undo());
    assert_eq!((page.givens(), page.own()), (grid(&typed), Grid::EMPTY));
}

#[test]
fn while_marking_the_pad_writes_ones_own_digits() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.act(Action::Solve(Command::MarkOwn(true)));
    page.copy_digit_first(&starting("050079603"));
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("050079603")));
}

#[test]
fn ones_own_digits_tell_which_repair_of_a_printed_clue_is_the_true_one() {
    let Outcome::Unique(solution) = solve(&puzzle(HARD)) else { panic!("not unique") };
    let mut own = solution;
    grid(HARD).filled().iter().for_each(|cell| own.set(cell, None));
    let first_repair_is_true = |query: String| {
        let mut page = Page::open(&query);
        page.work();
        let repair = page.model.open.findings.diagnosis.as_ref()?.repairs.first()?;
        Some(solve(&repair.puzzle) == Outcome::Unique(solution))
    };
    let mut improved = 0;
    for lost in grid(HARD).filled().iter() {
        let query = format!("?p={}", grid(HARD).with(lost, None).code(Size::NINE));
        let Some(without) = first_repair_is_true(query.clone()) else { continue };
        assert_eq!(
            first_repair_is_true(format!("{query}&pos={}", own.code(Size::NINE))),
            Some(true),
            "{lost}"
        );
        improved += usize::from(!without);
    }
    assert!(improved > 0);
}

#[test]
fn undo_and_back_both_bring_a_cleared_puzzle_back() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    assert!(!page.model.can_undo());
    page.act(load(Grid::EMPTY, Tab::Solve));
    assert_eq!(page.query(), "");
    page.back();
    assert_eq!(page.givens(), grid(PUZZLE));
    page.forward();
    page.undo();
    assert_eq!(page.givens(), grid(PUZZLE));
    page.redo();
    assert_eq!(page.givens(), Grid::EMPTY);
}

#[test]
fn an_edit_hides_the_solution_and_drops_what_was_known() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=solution&utm=x"));
    page.work();
    let open = &page.model.open;
    assert!(open.solve.view.shown && open.findings.rating.is_some());
    page.type_keys("4");
    let open = &page.model.open;
    assert!(matches!(open.findings.verdict, Verdict::Clash(_)));
    assert!(!open.solve.view.shown && open.findings.rating.is_none());
}

#[test]
fn past_its_budget_the_check_moves_to_the_worker_and_keeps_what_the_link_asked_for() {
    let mut page = Page::open(&link_to(HARD, "&view=explain&step=9"));
    page.model.open.findings = Findings::within(&puzzle(HARD), 1);
    assert_eq!(page.model.open.findings.verdict, Verdict::Pending);
    page.act(Action::Solve(Command::CheckOrCancel));
    assert_eq!((&page.model.open.findings.verdict, page.jobs.len()), (&Verdict::Unknown, 0));
    page.act(Action::Solve(Command::CheckOrCancel));
    page.work();
    assert!(page.model.open.findings.solution().is_some());
    assert!(page.model.open.explain.as_ref().is_some_and(|it| it.complete && it.index() == 8));
}

#[test]
fn a_typo_is_mended_with_one_undoable_action() {
    let mistyped = PUZZLE.replacen("4.2", "4.3", 1);
    let mut page = Page::open(&link_to(&mistyped, ""));
    page.work();
    let fix = page.model.open.findings.diagnosis.as_ref().unwrap().repairs[0].puzzle.clone();
    page.act(Action::Repair(fix.into()));
    assert_eq!(page.givens(), grid(PUZZLE));
    page.undo();
    assert_eq!(page.givens(), grid(&mistyped));
}

#[test]
fn several_solutions_are_paged_counted_and_narrowed_to_the_one_on_show() {
    let loose = PUZZLE.replacen("67.9", "67..", 1);
    let mut page = Page::open(&link_to(&loose, ""));
    page.act(Action::Solve(Command::CountOrCancel));
    page.act(Action::Solve(Command::Page(-1)));
    page.work();
    assert!(matches!(page.model.open.solve.count, Some(Tally::Ended(count)) if count.found == 2));
    let [_, second] = page.model.open.findings.solutions()[..] else { panic!("not two") };
    page.act(Action::Solve(Command::Pin));
    page.work();
    assert_eq!(page.model.open.findings.solution(), Some(&second));
    let added = page.givens().filled() - grid(&loose).filled();
    assert!(added != CellSet::EMPTY && page.model.open.solve.added == added);
}

#[test]
fn the_example_has_a_technique_to_explain() {
    assert_eq!(rating::any::rate(&examples::puzzle()).unwrap().hardest, "XY-wing");
}

#[test]
fn typing_in_a_tab_that_has_no_puzzle_yet_loses_no_clue() {
    for tab in Tab::ALL {
        let mut page = Page::open("");
        page.act(Action::Tab(tab));
        page.type_keys(PUZZLE);
        assert_eq!(page.givens(), grid(PUZZLE), "{tab:?}");
    }
}

#[test]
fn a_stray_key_changes_no_clue() {
    for tab in [Tab::Watch, Tab::Explain] {
        let mut page = Page::open(&link_to(PUZZLE, ""));
        page.type_keys("     ");
        page.act(Action::Tab(tab));
        page.type_keys("90m");
        page.act(Action::Key(Key::Backspace));
        assert_eq!((page.givens(), page.model.tab), (grid(PUZZLE), tab));
    }
}

#[test]
fn undoing_a_change_of_clues_shows_the_tab_that_can_redo_it() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.act(load(grid(HARD), Tab::Explain));
    page.act(Action::Key(Key::Undo));
    assert_eq!((page.givens(), page.model.tab), (grid(PUZZLE), Tab::Solve));
}

#[test]
fn jobs_that_died_for_good_can_be_tried_again() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=explain"));
    page.lose_workers();
    assert!(page.model.is_stalled() && page.model.notice.is_some() && page.jobs.is_empty());
    page.act(Action::Retry);
    page.work();
    let open = &page.model.open;
    assert!(open.explain.as_ref().unwrap().complete && open.findings.rating.is_some());
}
