//! The Play tab: moves, time, and a link's progress.

use ninefold_engine::solver::any::{Outcome, solve};

use super::*;
use crate::model::play::Command;

impl Page {
    pub(super) fn finish(&mut self) {
        let Outcome::Unique(solution) = solve(self.model.puzzle()) else { panic!("not unique") };
        for cell in (solution.filled() - self.model.open.board().filled()).iter() {
            self.enter(cell, solution.get(cell).unwrap().value());
        }
    }
}

#[test]
fn a_players_digits_never_touch_the_givens() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 1), 9);
    page.enter(cell(1, 2), 5);
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("05")));
}

#[test]
fn undo_in_a_game_stops_at_the_clues() {
    let mut page = Page::open("");
    page.type_keys(PUZZLE);
    page.act(Action::Tab(Tab::Play));
    page.enter(cell(1, 2), 5);
    (0..3).for_each(|_| page.undo());
    assert_eq!((page.givens(), page.own(), page.model.tab), (grid(PUZZLE), Grid::EMPTY, Tab::Play));
}

#[test]
fn starting_again_clears_the_time_and_undo_brings_the_true_time_back() {
    let mut page = game(PUZZLE);
    page.wait(300_000, 0);
    page.finish();
    page.play(Command::Restart);
    page.wait(5_000, 0);
    assert_eq!((page.own(), page.seconds()), (Grid::EMPTY, 5));
    page.reload();
    page.undo();
    page.reload();
    assert_eq!((page.model.game().unwrap().is_finished(), page.seconds()), (true, 300));
    page.redo();
    assert_eq!(page.seconds(), 5);
}

#[test]
fn the_timer_stops_under_a_dialog_and_in_a_hidden_page() {
    let mut page = game(PUZZLE);
    page.wait(3_000, 0);
    let pauses = [
        (Action::Dialog(Some(Dialog::Menu)), Action::Dialog(None)),
        (Action::Visible(false), Action::Visible(true)),
    ];
    for (pause, resume) in pauses {
        page.act(pause);
        page.wait(60_000, 0);
        page.act(resume);
        page.wait(2_000, 0);
    }
    assert_eq!(page.seconds(), 7);
}

#[test]
fn a_link_with_progress_asks_before_it_replaces_ones_own() {
    let query = link_with(PUZZLE, "00007");
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.visit(&query);
    page.enter(cell(1, 6), 9);
    page.undo();
    assert_eq!((page.own(), page.query()), (starting("05"), query.as_str()));

    page.play(Command::TakeOffer(true));
    page.reload();
    assert_eq!((page.own(), page.query()), (starting("00007"), &*link_to(PUZZLE, "&view=play")));
    page.undo();
    assert_eq!(page.own(), starting("05"));
}

#[test]
fn a_links_progress_is_not_saved_as_ones_own_until_one_moves() {
    let mut solved = game(HARD);
    solved.finish();
    for digits in ["89".into(), solved.own().code(Size::NINE)] {
        let mut page = game(PUZZLE);
        page.enter(cell(1, 2), 5);
        page.visit(&link_with(HARD, &digits));
        page.wait(5_000, 0);
        page.reload();
        assert_eq!(page.own(), starting(&digits));
        assert_eq!(page.open_beside("").own(), starting("05"));
        assert_eq!(page.open_beside(&link_to(HARD, "")).own(), Grid::EMPTY);
    }

    let mut page = Page::open(&link_with(HARD, "89"));
    page.enter(cell(1, 3), 2);
    assert_eq!(page.open_beside("").own(), starting("892"));
}
