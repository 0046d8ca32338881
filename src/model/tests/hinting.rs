//! Notes, and the hints and checks that start from them.

use ninefold_engine::puzzle::{Candidate, Mistake};
use ninefold_engine::teach::Explanation;

use super::*;
use crate::model::play::{Command, Hint};

impl Page {
    pub(super) fn hint(&self) -> Option<Hint> {
        self.model.open.play.hint.clone()
    }

    fn ask(&mut self) -> Explanation {
        self.play(Command::CloseHint);
        self.play(Command::Hint);
        self.hinted_steps().remove(0)
    }

    pub(super) fn hinted_steps(&self) -> Vec<Explanation> {
        let Some(Hint::Steps { steps, .. }) = self.hint() else { panic!("{:?}", self.hint()) };
        steps
    }

    fn apply_hint(&mut self) -> Explanation {
        let step = self.ask();
        (0..3).for_each(|_| self.play(Command::Hint));
        step
    }

    pub(super) fn take_singles(mut self) -> Self {
        while self.ask().single {
            self.apply_hint();
        }
        self
    }
}

#[test]
fn a_hint_names_a_wrong_digit_first_and_goes_back_to_before_it() {
    let mut page = game(PUZZLE);
    page.note(cell(1, 9), &[3]);
    let sound = page.progress().clone();
    page.enter(cell(1, 2), 3);
    page.note(cell(2, 2), &[9]);
    page.play(Command::Hint);
    let wrong = Mistake::WrongDigit(Candidate { cell: cell(1, 2), digit: digit(3) });
    assert_eq!(page.hint(), Some(Hint::Mistakes(vec![wrong])));
    page.play(Command::Rewind);
    assert_eq!(*page.progress(), sound);
}

#[test]
fn mending_a_links_mistake_keeps_the_rest_of_its_digits() {
    let mut page = Page::open(&link_with(PUZZLE, "03007"));
    page.play(Command::Hint);
    assert!(page.model.last_sound().is_none());
    page.play(Command::Mend);
    assert_eq!(page.own(), starting("00007"));
}

#[test]
fn a_step_that_the_notes_already_show_is_passed_over() {
    let mut page = game(HARD).take_singles();
    let step = page.ask();
    let candidates = page.progress().candidates(&puzzle(HARD));
    for Candidate { cell, .. } in step.eliminations.clone() {
        let is_left = |&digit: &Digit| !step.eliminations.contains(&Candidate { cell, digit });
        let left: Vec<_> =
            candidates[cell.index()].iter().filter(is_left).map(Digit::value).collect();
        page.note(cell, &left);
    }
    page.ask();
    let mut struck = page.hinted_steps().into_iter().flat_map(|step| step.eliminations);
    assert!(struck.all(|candidate| !step.eliminations.contains(&candidate)));
}

#[test]
fn hints_alone_finish_a_puzzle_of_each_level_and_every_one_changes_what_shows() {
    let easy_to_master = [
        ".63.2..49.7493...8.8.7.416362.1..3..8...6......14........28.4...9..175...1..49.87",
        "7.4.39.5.....4....6.27.5..85..9....24.6............87..37............59......83..",
        HARD,
        "4...27.9.1...9...4..8........643.5..2..95.13...5...6.....3.4.71...........98.....",
        "..3....9...1..4..76...31.5.....27..1.3.....4.9..46.....7.51...92..7..8...4....6..",
    ];
    for (name, automatic) in easy_to_master.into_iter().zip([false, true].into_iter().cycle()) {
        let mut page = game(name);
        if automatic {
            page.set(|it| it.automatic_notes = true);
        }
        let shows = |page: &Page| page.model.game().map(|it| (it.board(), it.shown_notes()));
        while !page.model.game().unwrap().is_finished() {
            let before = shows(&page);
            let step = page.apply_hint();
            assert_ne!(shows(&page), before, "{name}: {}", step.sentence);
            let game = page.model.game().unwrap();
            assert_eq!([game.blunders(), game.omissions()].concat(), [], "{name}");
        }
        assert_eq!(page.tick, None);
    }
}

#[test]
fn an_elimination_on_a_grid_with_no_notes_leaves_the_notes_that_it_was_drawn_on() {
    let mut page = game(HARD).take_singles();
    let mut expected = page.progress().candidates(&puzzle(HARD));
    for Candidate { cell, digit } in page.apply_hint().eliminations {
        expected[cell.index()].remove(digit);
    }
    assert_eq!(page.model.game().unwrap().shown_notes(), expected);
}

#[test]
fn a_struck_right_digit_is_a_mistake_and_mending_puts_it_back() {
    let mut page = game(HARD);
    page.note(cell(1, 1), &[5, 8, 9, 8]);
    page.play(Command::Hint);
    assert_eq!(page.hint(), Some(Hint::Mistakes(vec![Mistake::Struck(cell(1, 1))])));
    page.play(Command::Mend);
    page.play(Command::Check);
    assert_eq!((page.notes(cell(1, 1)).as_str(), page.hint()), ("589", Some(Hint::Sound)));
}

#[test]
fn striking_the_true_candidate_from_automatic_notes_is_a_mistake() {
    let mut page = game(PUZZLE);
    page.set(|it| it.automatic_notes = true);
    page.note(cell(1, 2), &[5]);
    page.play(Command::Hint);
    assert_eq!(page.hint(), Some(Hint::Mistakes(vec![Mistake::Struck(cell(1, 2))])));
}

#[test]
fn notes_without_the_right_digit_get_a_warning_from_check_and_stop_no_hint() {
    let mut page = game(HARD);
    page.note(cell(7, 3), &[1, 2]);
    page.play(Command::Check);
    assert_eq!(page.hint(), Some(Hint::Mistakes(vec![Mistake::LeftOut(cell(7, 3))])));
    assert!(page.ask().single);
    page.play(Command::Check);
    page.play(Command::Mend);
    assert_eq!(page.notes(cell(7, 3)), "12458");
}

#[test]
fn no_hint_leaves_a_lone_wrong_note() {
    for singles_first in [false, true] {
        let mut page = if singles_first { game(HARD).take_singles() } else { game(HARD) };
        page.note(cell(7, 3), &[1, 2]);
        while page.own().get(cell(7, 3)).is_none() {
            let notes = page.notes(cell(7, 3));
            assert!(notes == "12" || notes.contains('8'), "{notes}");
            page.apply_hint();
        }
    }
}

#[test]
fn a_note_tapped_on_and_straight_off_leaves_no_trace() {
    for first in [&[][..], &[3], &[3, 9]] {
        let mut page = game(PUZZLE);
        page.note(cell(1, 2), first);
        let before = page.progress().clone();
        page.note(cell(1, 2), &[5, 5]);
        assert_eq!(*page.progress(), before);
    }
}

#[test]
fn rubbing_out_every_note_of_a_cell_is_no_mistake() {
    let mut page = game(PUZZLE);
    page.note(cell(1, 2), &[5, 3, 5, 3]);
    assert!(page.progress().is_empty());
}

#[test]
fn a_digit_leaves_its_peers_notes_and_returns_when_it_is_taken_out() {
    let mut page = game(PUZZLE);
    page.note(cell(1, 5), &[5, 7]);
    page.enter(cell(1, 2), 5);
    assert_eq!(page.notes(cell(1, 5)), "7");
    page.act(Action::Pad(Key::Delete));
    assert_eq!(page.notes(cell(1, 5)), "57");
}

#[test]
fn a_note_that_a_peer_rules_out_is_refused_with_the_reason() {
    let mut page = game(PUZZLE);
    page.note(cell(1, 2), &[8]);
    assert!(page.progress().is_empty());
    assert_eq!(page.model.notice.as_deref(), Some("8 is already in row 1"));
}

#[test]
fn a_tap_on_a_cell_brings_the_pad_back_from_any_stage_of_an_elimination() {
    for stages in 0..3 {
        let mut page = game(HARD).take_singles();
        (0..stages).for_each(|_| page.play(Command::Hint));
        page.act(Action::TapCell(cell(1, 1)));
        assert_eq!(page.hint(), None);
    }
}

#[test]
fn a_single_that_the_digits_show_comes_before_one_that_leans_on_notes() {
    let mut page = game(HARD);
    let plain = page.ask();
    [(1, 8), (2, 9), (3, 2)].iter().for_each(|&(at, value)| page.note(cell(1, at), &[value]));
    assert_eq!(page.ask(), plain);
}
