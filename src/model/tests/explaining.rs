//! The Explain tab: where its steps start, and its links.

use ninefold_engine::link::Origin;

use super::*;
use crate::model::explain::{Command, Explain};
use crate::model::export;

const SOLVED: &str =
    "452179683798463215613582974124856739967341852385927146876234591541698327239715468";

impl Page {
    pub(super) fn explanation(&self) -> &Explain {
        self.model.open.explain.as_ref().unwrap()
    }

    fn explained_board(&self) -> Grid {
        let solution = self.model.open.findings.solution().unwrap();
        self.explanation().reached(self.model.puzzle(), solution).board(&self.givens())
    }

    pub(super) fn ask_to_explain(&mut self) {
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

#[test]
fn an_old_link_opens_the_ratings_path_and_a_bare_one_the_short_path() {
    for (rest, is_rated) in [("&step=24", true), ("&path=position&step=2", true), ("", false)] {
        let mut page = Page::open(&link_to(HARD, &format!("&view=explain{rest}")));
        page.reload();
        page.work();
        assert!(page.explanation().steps.iter().all(|step| step.rated.is_some() == is_rated));
    }
}

#[test]
fn why_this_rating_opens_at_the_rated_step_and_the_way_back_keeps_the_place() {
    let mut page = Page::open(&link_to(EXTREME, "&view=explain&path=short&step=5"));
    page.work();
    let short = &page.explanation().steps[page.explanation().hardest()].title.clone();
    page.act(Action::Explain(Command::OtherPath));
    page.work();
    let rating = page.model.open.findings.rating.clone().unwrap();
    assert_eq!(page.explanation().step().unwrap().rated.map(|(_, score)| score), rating.er);
    assert_eq!(page.model.rival_names(), Some((short.as_str(), rating.hardest.as_str())));
    assert!(page.query().contains("&path=rating&step="));

    page.act(Action::Explain(Command::OtherPath));
    assert_eq!((page.explanation().index(), page.jobs.len()), (4, 0));
    assert!(page.query().ends_with("&path=short&step=5"));
}

#[test]
fn an_old_link_to_the_ratings_path_also_tells_where_the_two_differ() {
    let mut short = Page::open(&link_to(EXTREME, "&view=explain"));
    let mut old = Page::open(&link_to(EXTREME, "&view=explain&step=24"));
    short.work();
    old.work();
    assert!(old.model.rival_names().is_some());
    assert_eq!(old.model.rival_names(), short.model.rival_names());
}

#[test]
fn paths_that_agree_on_the_hardest_technique_say_nothing_of_it() {
    let mut page = Page::open(&link_to(&format!("0{}", &SOLVED[1..]), "&view=explain"));
    page.work();
    assert!(page.explanation().complete && page.model.open.findings.rating.is_some());
    assert_eq!(page.model.rival_names(), None);
}

#[test]
fn hardest_keeps_up_with_steps_that_are_still_arriving_until_the_person_moves() {
    let mut page = Page::open(&link_to(EXTREME, "&view=explain"));
    page.act(Action::Explain(Command::Hardest));
    page.work();
    let most = page.explanation().steps.iter().map(|step| step.effort).max();
    assert_eq!(page.explanation().step().map(|step| step.effort), most);
    assert!(page.explanation().index() > 0);

    let mut page = Page::open(&link_to(EXTREME, "&view=explain"));
    page.act(Action::Explain(Command::Hardest));
    page.act(Action::Explain(Command::Go(2)));
    page.work();
    assert_eq!(page.explanation().index(), 2);
}

#[test]
fn arrows_go_link_by_link_and_stay_in_the_chain() {
    let mut page = Page::open(&link_to(EXTREME, "&view=explain&step=15"));
    page.work();
    let links = page.explanation().step().unwrap().links.len();
    let mut place_after = |action: Action, times| {
        (0..times).for_each(|_| page.act(action.clone()));
        (page.explanation().index(), page.explanation().link)
    };
    let follow = Action::Key(Key::Symbol('f', false));
    assert_eq!(place_after(follow.clone(), 1), (14, Some(0)));
    assert_eq!(place_after(Action::Sideways(1), 2), (14, Some(2)));
    assert_eq!(place_after(Action::Sideways(1), 50), (14, Some(links - 1)));
    assert_eq!(place_after(Action::Sideways(-1), 50), (14, Some(0)));
    assert_eq!(place_after(follow, 1), (14, None));
    assert_eq!(place_after(Action::Sideways(1), 1), (15, None));
}
