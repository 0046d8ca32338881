//! Other moves, "why not?", exercises, and techniques that are switched off.

use ninefold_engine::puzzle::Candidate;
use ninefold_engine::teach::{Explanation, Technique, Techniques};
use ninefold_worker::MOVES_A_PAGE;

use super::*;
use crate::model::teaching::{Command, Judgement, Practice, Topic};
use crate::model::{explain, export, play};

impl Page {
    pub(super) fn teach(&mut self, command: Command) {
        self.act(Action::Teach(command));
        self.work();
    }

    fn list_moves(&mut self) -> Vec<(Technique, usize)> {
        self.act(Action::Dialog(Some(Dialog::Moves)));
        self.work();
        let (counts, complete) = self.model.move_counts();
        assert!(complete);
        counts.to_vec()
    }

    fn drawn(&self) -> Explanation {
        self.model.step_on_show().unwrap().0.clone()
    }

    fn practice(&self) -> &Practice {
        self.model.open.teaching.detour.as_ref().unwrap().practice().unwrap()
    }

    fn give(&mut self, Candidate { cell, digit }: Candidate) -> Judgement {
        self.act(Action::TapCell(cell));
        self.teach(Command::Digit(digit));
        self.practice().judged.unwrap().1
    }
}

fn only(technique: Technique) -> Techniques {
    Techniques::from_iter([technique])
}

/// Explain at the first step of `puzzle` that is no single.
fn stuck(puzzle: &str) -> Page {
    let mut page = Page::open(&link_to(puzzle, "&view=explain"));
    page.work();
    let at = page.explanation().steps.iter().position(|step| !step.single).unwrap();
    page.act(Action::Explain(explain::Command::Go(at)));
    page
}

#[test]
fn other_moves_are_listed_simplest_first_and_one_is_drawn_until_back() {
    let mut page = stuck(HARD);
    let (own, query) = (page.drawn(), page.query().to_owned());
    let counts = page.list_moves();
    assert!(counts.len() > 1 && counts.is_sorted(), "{counts:?}");
    assert!(counts.iter().any(|(technique, _)| technique.slug() == own.technique));

    let (last, _) = counts[counts.len() - 1];
    page.teach(Command::Draw(last, 0));
    assert_eq!((page.drawn().technique, page.model.dialog), (last.slug(), None));
    page.back();
    assert_eq!((page.drawn(), page.query()), (own, query.as_str()));
}

#[test]
fn a_long_list_comes_a_page_at_a_time_and_stepping_goes_through_all_of_it() {
    let mut page = stuck(EXTREME);
    let long = page.list_moves().into_iter().filter(|&(_, count)| count > MOVES_A_PAGE);
    let (technique, count) = long.min_by_key(|&(_, count)| count).unwrap();
    page.teach(Command::List(Some((technique, MOVES_A_PAGE))));
    let second_page = page.model.steps_asked_for().unwrap().to_vec();
    assert_eq!(second_page.len(), MOVES_A_PAGE.min(count - MOVES_A_PAGE));

    page.teach(Command::Draw(technique, MOVES_A_PAGE - 1));
    page.teach(Command::Step(1));
    assert_eq!(page.drawn(), second_page[0]);
    page.teach(Command::Draw(technique, count - 1));
    let last = page.drawn();
    page.teach(Command::Step(1));
    assert_eq!(page.drawn(), last);
}

#[test]
fn another_move_from_a_hint_can_be_made_and_undone() {
    let mut page = game(HARD).take_singles();
    let before = page.progress().clone();
    let (technique, _) = *page.list_moves().last().unwrap();
    page.teach(Command::Draw(technique, 0));
    let step = page.drawn();
    page.type_keys("5h");
    assert_eq!(*page.progress(), before, "keys do not reach the game beneath");

    page.teach(Command::Apply);
    assert!(step.eliminations.iter().all(|it| page.progress()[it.cell].struck.contains(it.digit)));
    assert_eq!((page.model.topic(), page.hint()), (None, None));
    page.undo();
    assert_eq!(*page.progress(), before);
}

#[test]
fn a_tap_on_an_empty_cell_in_explain_asks_why_not() {
    let mut page = Page::open(&link_to(HARD, "&view=explain"));
    page.work();
    page.act(Action::TapCell(cell(1, 4)));
    assert_eq!(page.model.topic(), None, "it holds a clue");
    let mut ask = |digit| {
        page.act(Action::TapCell(cell(1, 1)));
        page.type_keys(digit);
        page.work();
        page.model.steps_asked_for().unwrap().to_vec()
    };
    assert_eq!(ask("8"), [], "it is the solution's");
    assert_eq!(ask("4").iter().map(|step| step.technique.as_str()).collect::<Vec<_>>(), ["rules"]);
    let last = ask("5").pop().unwrap();
    let five = Candidate { cell: cell(1, 1), digit: digit(5) };
    let is_rival = |it: Candidate| it.cell == five.cell || it.digit == five.digit;
    assert!(last.eliminations.contains(&five) || last.placement.is_some_and(is_rival));
    assert_eq!(page.givens(), grid(HARD));
    page.back();
    assert_eq!((page.model.topic(), page.model.tab), (None, Tab::Explain));
}

#[test]
fn a_technique_that_is_off_stays_off_and_is_in_no_path_hint_or_list() {
    let mut page = game(HARD).take_singles();
    let used: Technique = page.hinted_steps()[0].technique.parse().unwrap();
    page.teach(Command::Switch(only(used), false));
    assert!(page.browser.records["ninefold.2.settings"].contains(&format!("off={}", used.slug())));
    let lacks_it = |steps: &[Explanation]| steps.iter().all(|step| step.technique != used.slug());
    assert!(lacks_it(&page.hinted_steps()));

    page.reload();
    page.work();
    assert!(lacks_it(&page.hinted_steps()));
    assert!(page.list_moves().iter().all(|&(technique, _)| technique != used));
    page.ask_to_explain();
    assert!(lacks_it(&page.explanation().steps));
    page.teach(Command::Switch(only(used), true));
    assert!(page.explanation().complete && !lacks_it(&page.explanation().steps));
}

#[test]
fn singles_cannot_be_switched_off() {
    let mut page = game(HARD);
    page.teach(Command::Switch(only(Technique::HiddenSingle), false));
    assert!(page.model.settings.off.is_empty());
}

#[test]
fn a_shared_step_is_the_same_whatever_its_reader_has_switched_off() {
    let usual = stuck(HARD);
    let used: Technique = usual.drawn().technique.parse().unwrap();
    let mut fussy = stuck(HARD);
    fussy.teach(Command::Switch(only(used), false));
    assert_ne!(fussy.explanation().steps, usual.explanation().steps);

    let mut pages = [usual, fussy];
    for (author, reader) in [(0, 1), (1, 0)] {
        pages[author].act(Action::Export(export::Command::Share));
        let link = pages[author].model.link_to_share();
        let mut read = pages[reader].open_beside(link.strip_prefix(SITE).unwrap());
        read.reload();
        read.work();
        assert_eq!(read.explanation().steps, pages[author].explanation().steps, "{link}");
        assert_eq!(read.drawn(), pages[author].drawn());
    }
}

#[test]
fn an_answer_is_right_true_for_another_reason_or_wrong() {
    let mut page = Page::open("");
    page.teach(Command::Practise(Technique::XWing));
    let exercise = page.practice().exercise.clone();
    let candidates = exercise.progress.candidates(&exercise.puzzle);
    let struck: Vec<_> = exercise.steps.iter().flat_map(|step| step.eliminations.clone()).collect();
    let empty = exercise.puzzle.cells().iter().filter(|cell| !candidates[cell.index()].is_empty());
    let cell = empty.filter(|&cell| struck.iter().all(|it| it.cell != cell)).last().unwrap();
    let (own, right) = (candidates[cell.index()], exercise.solution.get(cell).unwrap());
    let other = own.iter().find(|&digit| digit != right).unwrap();
    let absent = (Size::NINE.digits() - own).iter().next().unwrap();

    assert_eq!(page.give(Candidate { cell, digit: right }), Judgement::Wrong);
    assert_eq!(page.give(Candidate { cell, digit: other }), Judgement::TrueOtherwise);
    assert_eq!(page.give(Candidate { cell, digit: absent }), Judgement::NoCandidate);
    page.teach(Command::Placing(true));
    assert_eq!(page.give(Candidate { cell, digit: right }), Judgement::TrueOtherwise);
    assert_eq!(page.give(struck[0]), Judgement::Wrong);
    assert!(page.model.step_on_show().is_none());

    page.teach(Command::Placing(false));
    let last = struck[struck.len() - 1];
    assert_eq!(page.give(last), Judgement::Right);
    assert!(page.drawn().eliminations.contains(&last));
    page.teach(Command::Practise(Technique::XWing));
    assert_ne!(page.practice().exercise, exercise);
}

#[test]
fn an_exercise_outlasts_a_reload_and_leaves_the_game_as_it_was() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.work();
    let (records, query) = (page.browser.records.clone(), page.query().to_owned());
    page.act(Action::Dialog(Some(Dialog::Index)));
    page.teach(Command::Example(Technique::CageCombinations));
    page.teach(Command::Practise(Technique::NakedPair));
    let exercise = page.practice().exercise.clone();
    page.undo();
    page.act(Action::Key(Key::Delete));
    page.wait(10_000, 0);
    assert_eq!((&page.browser.records, page.seconds()), (&records, 0));

    page.reload();
    page.work();
    assert_eq!(page.practice().exercise, exercise);
    page.teach(Command::ShowMe);
    assert_eq!(page.drawn().technique, "naked-pair");
    page.back();
    assert_eq!((page.model.topic(), page.query()), (None, query.as_str()));
    assert_eq!((page.model.shown_puzzle(), page.own()), (&puzzle(PUZZLE), starting("05")));
}

#[test]
fn a_failed_job_is_told_and_tried_again() {
    let mut page = stuck(HARD);
    page.act(Action::TapCell(cell(1, 1)));
    page.type_keys("5");
    page.lose_workers();
    assert!(page.model.is_stalled());
    page.act(Action::Retry);
    page.work();
    assert!(matches!(page.model.topic(), Some(Topic::WhyNot(Some(_)))));
    assert!(!page.model.steps_asked_for().unwrap().is_empty());
}

#[test]
fn a_hint_goes_step_by_step_to_the_next_digit_or_all_at_once() {
    let mut page = game(EXTREME).take_singles();
    let (before, steps) = (page.progress().clone(), page.hinted_steps());
    assert!(steps.len() > 1 && steps[steps.len() - 1].placement.is_some());
    for step in &steps {
        (0..2).for_each(|_| page.play(play::Command::Hint));
        assert_eq!(page.drawn(), *step);
        page.play(play::Command::Hint);
    }
    let after = page.progress().clone();
    assert_eq!(
        (page.hint(), page.own().filled().len()),
        (None, before.digits().filled().len() + 1)
    );

    steps.iter().for_each(|_| page.undo());
    page.play(play::Command::Hint);
    page.play(play::Command::ApplyAll);
    assert_eq!(*page.progress(), after);
    page.undo();
    assert_eq!(*page.progress(), before);
}

#[test]
fn the_digit_that_a_technique_leaves_is_a_right_answer() {
    let mut page = Page::open("");
    let left = (0..6).find_map(|_| {
        page.teach(Command::Practise(Technique::Bug));
        let exercise = &page.practice().exercise;
        let struck = &exercise.steps[0].eliminations;
        let cell = struck[0].cell;
        let is_in_one_cell = struck.len() == 2 && struck[1].cell == cell;
        is_in_one_cell.then(|| Candidate { cell, digit: exercise.solution.get(cell).unwrap() })
    });
    page.teach(Command::Placing(true));
    assert_eq!(page.give(left.unwrap()), Judgement::Right);
}

#[test]
fn a_switch_in_play_leaves_explain_to_start_from_the_players_position() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=explain"));
    page.work();
    let from_clues = page.explanation().steps.len();
    page.act(Action::Tab(Tab::Play));
    page.enter(cell(1, 2), 5);
    page.teach(Command::Switch(Techniques::uniqueness(), false));
    page.ask_to_explain();
    assert_eq!(page.explanation().steps.len(), from_clues - 1);
}

#[test]
fn a_switch_in_another_tab_holds_here_too() {
    let mut page = stuck(HARD);
    let used = page.drawn().technique;
    let mut other = page.open_beside(&link_to(HARD, ""));
    other.teach(Command::Switch(only(used.parse().unwrap()), false));
    page.hear_of(&other);
    page.work();
    assert!(page.explanation().complete);
    assert!(page.explanation().steps.iter().all(|step| step.technique != used));
}
