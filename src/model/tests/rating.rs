//! The deep rating, and its hardest step.

use std::sync::LazyLock;

use ninefold_engine::link::Path;
use ninefold_worker::{Answer, Request};

use super::*;
use crate::model::deep::Deep;
use crate::model::teaching::Command;
use crate::model::{explain, export, play};

/// Arto Inkala's of 2012.
const FAMOUS: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Its plain and its deep rating, which are worked out once for all tests.
static ANSWERS: LazyLock<[Answer; 2]> = LazyLock::new(|| {
    let run = |request| ninefold_worker::run(request, &mut |_| {}).unwrap();
    [Request::Rate(puzzle(FAMOUS)), Request::RateDeeply(puzzle(FAMOUS))].map(run)
});

fn is_deep(request: &Request) -> bool {
    matches!(request, Request::RateDeeply(_))
}

impl Page {
    fn get_bound(&mut self) {
        self.answer_job(|job| matches!(job, Request::Rate(_)), ANSWERS[0].clone());
    }

    fn get_exact(&mut self) {
        self.answer_job(is_deep, ANSWERS[1].clone());
    }

    fn get_both(&mut self) {
        self.get_bound();
        self.get_exact();
    }

    fn rating(&self) -> String {
        self.model.open.findings.rating.as_ref().unwrap().to_string()
    }

    fn ask_why(&mut self) {
        self.act(Action::Explain(explain::Command::OtherPath));
    }

    fn command(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| self.act(Action::Teach(command)));
    }

    /// The unfolded links, and the link that is being followed.
    fn place(&self) -> (Vec<usize>, Option<usize>) {
        let place = self.model.place_in_hardest().unwrap();
        (place.outer.iter().map(|&(_, link)| link).collect(), place.link)
    }
}

fn bound(rest: &str) -> Page {
    let mut page = Page::open(&link_to(FAMOUS, rest));
    page.get_bound();
    page
}

/// In the first inner chain, with the link that it belongs to.
fn in_inner_chain() -> (Page, usize) {
    let mut page = bound("&view=explain&path=short&step=3");
    page.get_exact();
    page.ask_why();
    page.command(&[Command::NextInner]);
    let link = page.place().1.unwrap();
    page.command(&[Command::Unfold]);
    assert_eq!(page.place(), (vec![link], None));
    (page, link)
}

#[test]
fn the_bound_comes_first_and_then_the_exact_rating() {
    let mut page = bound("");
    assert!(page.rating().starts_with("Extreme 9.5+") && page.model.awaits_exact_rating());
    page.work();
    assert_eq!(page.rating(), "Extreme 10.7 · Nested chains");
    assert!(!page.model.awaits_exact_rating());
}

#[test]
fn an_easier_puzzle_is_rated_only_once() {
    let mut page = Page::open(&link_to(EXTREME, ""));
    page.work();
    assert_eq!(page.started, [Request::Rate(puzzle(EXTREME))]);
}

#[test]
fn it_runs_on_beside_steps_hints_and_moves_until_the_clues_change() {
    let mut page = bound("");
    page.act(Action::Tab(Tab::Explain));
    page.act(Action::Tab(Tab::Play));
    page.enter(cell(1, 2), 1);
    page.act(Action::Play(play::Command::Hint));
    assert!(page.jobs.iter().any(|job| matches!(job, Request::Hint(_))));
    assert!(page.jobs.iter().any(is_deep));
    assert_eq!(page.started.iter().filter(|job| is_deep(job)).count(), 1);

    page.act(Action::Tab(Tab::Solve));
    page.enter(cell(1, 3), 2);
    assert!(!page.jobs.iter().any(is_deep) && !page.model.awaits_exact_rating());
}

#[test]
fn a_lost_worker_leaves_the_bound_in_silence_and_asking_why_tries_again() {
    let mut page = bound("");
    page.lose_workers();
    assert!(page.rating().starts_with("Extreme 9.5+") && !page.model.awaits_exact_rating());
    assert!(page.jobs.is_empty() && page.model.notice.is_none() && !page.model.is_stalled());
    page.act(Action::Tab(Tab::Explain));
    page.ask_why();
    page.get_exact();
    assert_eq!(page.place(), (vec![], None));
}

#[test]
fn asking_why_before_either_rating_leads_to_the_hardest_step() {
    let mut early = Page::open(&link_to(FAMOUS, "&view=explain"));
    early.ask_why();
    early.get_bound();
    let mut later = bound("&view=explain");
    later.ask_why();
    for mut page in [early, later] {
        assert!(page.model.is_at_hardest() && page.model.step_on_show().is_none());
        page.command(&[Command::NextInner, Command::Unfold, Command::Link(Some(0))]);
        page.get_exact();
        assert_eq!(page.model.step_on_show().unwrap().0.title, "Nested chains");
        assert_eq!(page.place(), (vec![], None));
        page.back();
        assert_eq!(page.query(), link_to(FAMOUS, "&view=explain"));
    }
}

#[test]
fn a_puzzle_beyond_the_scale_keeps_its_bound_and_is_not_rated_again() {
    let mut page = bound("&view=explain");
    let rating = page.model.open.findings.rating.clone().unwrap();
    page.answer_job(is_deep, Answer::RatedDeeply(rating, None));
    page.ask_why();
    assert!(matches!(page.model.open.findings.deep, Deep::Known(None)));
    assert!(page.rating().starts_with("Extreme 9.5+") && !page.jobs.iter().any(is_deep));
}

#[test]
fn back_closes_the_list_the_inner_chain_and_the_step_in_turn() {
    let (mut page, link) = in_inner_chain();
    page.act(Action::Unfold);
    page.back();
    assert_eq!((page.model.unfolded, page.place()), (false, (vec![link], None)));
    page.back();
    assert_eq!(page.place(), (vec![], Some(link)));
    page.back();
    assert_eq!(page.query(), link_to(FAMOUS, "&view=explain&path=short&step=3"));
    page.forward();
    page.forward();
    assert_eq!(page.place(), (vec![link], None));

    page.act(Action::Unfold);
    page.act(Action::Tab(Tab::Explain));
    assert_eq!((page.model.topic(), page.model.unfolded, page.browser.at), (None, false, 0));
}

#[test]
fn a_reload_returns_to_the_inner_chain_if_it_is_still_there() {
    let (mut page, link) = in_inner_chain();
    page.reload_slowly(|_| {});
    page.get_both();
    assert_eq!(page.place(), (vec![link], None));

    let state = &mut page.browser.entries[page.browser.at].state;
    *state = state.replace(&format!("inner_{link}"), "inner_9999");
    page.reload();
    page.get_both();
    assert_eq!(page.place(), (vec![], None));
}

#[test]
fn next_inner_visits_each_inner_chain_once() {
    let (mut page, first) = in_inner_chain();
    let mut visited = vec![first];
    while page.model.place_in_hardest().unwrap().next_inner().is_some() {
        page.command(&[Command::NextInner, Command::Unfold]);
        if let [link] = page.place().0[..] {
            visited.push(link);
        }
    }
    let nest = &page.model.hardest_on_show().unwrap().nest;
    let all: Vec<_> = (0..nest.inner.len()).filter(|&link| nest.behind(link).is_some()).collect();
    assert!(all.len() > 1);
    assert_eq!(visited, all);
}

#[test]
fn keys_follow_and_fold_and_stray_ones_change_nothing() {
    let (mut page, link) = in_inner_chain();
    page.type_keys("5 nm");
    page.act(Action::TapCell(cell(1, 2)));
    page.undo();
    assert_eq!((page.place(), page.givens()), ((vec![link], None), grid(FAMOUS)));
    page.act(Action::Sideways(1));
    page.act(Action::Sideways(1));
    assert_eq!(page.place(), (vec![link], Some(1)));
    page.act(Action::Key(Key::Escape));
    assert_eq!(page.place(), (vec![], Some(link)));
    page.act(Action::Key(Key::Escape));
    assert_eq!(page.model.topic(), None);
}

#[test]
fn a_shared_or_pasted_link_opens_the_hardest_step_without_the_senders_digits() {
    let mut page = bound("&view=play");
    page.enter(cell(1, 2), 1);
    page.act(Action::Tab(Tab::Explain));
    page.ask_why();
    page.act(Action::Export(export::Command::Share));
    let link = page.model.link_to_share();
    assert_eq!(link, format!("{SITE}{}", link_to(FAMOUS, "&view=explain&hardest=1")));

    let mut pasted = Page::open("");
    pasted.act(Action::Import(crate::model::import::Command::Read(link.clone().into())));
    pasted.work_on(|job| matches!(job, Request::Read(_)));
    for mut friend in [Page::open(link.strip_prefix(SITE).unwrap()), pasted] {
        friend.get_both();
        assert_eq!(friend.place(), (vec![], None));
        let hardest = friend.model.hardest_on_show().unwrap();
        assert_eq!(friend.model.position_at_step().as_ref(), Some(&hardest.progress));
        friend.back();
        assert_eq!(friend.query(), link_to(FAMOUS, "&view=explain"));
    }
}

#[test]
fn such_a_link_shows_an_easier_puzzles_hardest_step_and_nothing_for_one_with_no_rating() {
    let mut page = Page::open(&link_to(HARD, "&view=explain&hardest=1"));
    page.work();
    assert_eq!(page.model.step_on_show().unwrap().0.title, "XY-wing");

    let several = link_to(&FAMOUS.replacen('8', ".", 1), "&view=explain");
    for query in [several, samples::query(&samples::small_killer().puzzle, Tab::Explain)] {
        let page = Page::open(&format!("{query}&hardest=1"));
        assert_eq!((page.model.topic(), page.query()), (None, query.as_str()));
    }
}

#[test]
fn a_released_link_still_counts_the_steps_of_the_plain_rating() {
    let mut page = bound("&view=explain&step=4");
    page.get_exact();
    let explain = page.explanation();
    assert_eq!((explain.path, explain.index(), page.model.topic()), (Path::Rating, 3, None));
    page.ask_why();
    assert!(matches!(page.explanation().path, Path::Short(_)) && page.model.topic().is_none());
}
