//! The Explain tab: where its steps start, and its links.

use ninefold_engine::link::Origin;

use super::*;
use crate::model::explain::{Command, Explain};
use crate::model::export;

impl Page {
    fn explanation(&self) -> &Explain {
        self.model.open.explain.as_ref().unwrap()
    }

    fn explained_board(&self) -> Grid {
        let solution = self.model.open.findings.solution().unwrap();
        self.explanation().reached(self.model.puzzle(), solution).board(&self.givens())
    }

    fn ask_to_explain(&mut self) {
        self.act(Action::Tab(Tab::Explain));
        self.work();
    }
}

#[test]
fn it_opens_at_a_linked_step_and_ends_on_the_solution() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=explain&step=9"));
    page.work();
    assert_eq!(page.explained_board().filled().len(), 25 + 8);
    page.act(Action::Explain(Command::PlayOrPause));
    page.wait(100_000, 0);
    assert_eq!(Some(&page.explained_board()), page.model.open.findings.solution());
    assert_eq!((page.tick, page.explanation().rows().len()), (None, 1));
}

#[test]
fn it_starts_from_the_right_digits_of_the_position_or_on_request_from_the_clues() {
    let mut page = game(PUZZLE);
    [(2, 5), (5, 7), (6, 3)].iter().for_each(|&(at, value)| page.enter(cell(1, at), value));
    page.ask_to_explain();
    assert_eq!(page.explained_board(), grid(&format!("45217{}", &PUZZLE[5..])));
    assert_eq!(page.explanation().steps.len(), 56 - 2);

    page.act(Action::Explain(Command::StartFrom(Origin::Givens)));
    page.reload();
    page.work();
    assert_eq!((page.explained_board(), page.explanation().steps.len()), (grid(PUZZLE), 56));
    assert_eq!(page.own(), starting("050073"));
}

#[test]
fn it_keeps_its_step_until_the_person_has_moved_on() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.ask_to_explain();
    page.act(Action::Explain(Command::Go(7)));
    page.reload();
    page.act(Action::Tab(Tab::Play));
    page.ask_to_explain();
    assert_eq!((page.explanation().index(), page.explanation().steps.len()), (7, 55));

    page.act(Action::Tab(Tab::Play));
    page.enter(cell(1, 5), 7);
    page.ask_to_explain();
    assert_eq!((page.explanation().index(), page.explanation().steps.len()), (0, 54));
}

#[test]
fn a_shared_step_from_a_position_is_the_same_for_someone_with_their_own() {
    let mut page = game(HARD);
    page.enter(cell(1, 1), 8);
    page.note(cell(7, 3), &[1, 8]);
    page.ask_to_explain();
    page.act(Action::Explain(Command::Go(20)));
    page.act(Action::Export(export::Command::Share));

    let mut friend = game(HARD);
    friend.enter(cell(1, 2), 9);
    friend.visit(page.model.link_to_share().strip_prefix(SITE).unwrap());
    friend.work();
    assert_eq!(friend.explanation().steps, page.explanation().steps);
    assert_eq!((friend.explanation().index(), friend.own()), (20, starting("09")));
}
