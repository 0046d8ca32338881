//! Play with all its tools: many cells, digit first, marks, aids, the checkpoint and the pause.

use ninefold_engine::link::Link;
use ninefold_engine::puzzle::{CellSet, Colour, Progress};

use super::*;
use crate::model::editor::BOARD;
use crate::model::keys::Selecting;
use crate::model::play::{Aid, Command, Gesture, Mode};

fn with_tools(line: &str) -> Page {
    let mut page = game(line);
    page.set(|it| it.all_tools = true);
    page
}

fn cells(places: &[(usize, usize)]) -> CellSet {
    places.iter().map(|&(row, column)| cell(row, column)).collect()
}

fn colour(number: u8) -> Key {
    Key::Colour(Colour::new(number).unwrap())
}

impl Page {
    /// Presses on the first cell, goes through the others, and ends with this gesture.
    fn stroke(&mut self, places: &[(usize, usize)], adds: bool, end: Gesture) {
        let point =
            |(row, column)| [column, row].map(|line: usize| (2 * line as i32 - 1) * BOARD / 18);
        self.play(Command::Gesture(Gesture::Press { point: point(places[0]), adds }));
        places.iter().for_each(|&place| self.play(Command::Gesture(Gesture::Move(point(place)))));
        self.play(Command::Gesture(end));
    }

    /// What is written, without the digits.
    fn marks(&self) -> String {
        self.progress().text(Size::NINE)[81..].into()
    }
}

#[test]
fn a_drag_selects_and_a_click_with_shift_adds_or_takes_away() {
    let mut page = with_tools(PUZZLE);
    page.stroke(&[(2, 1), (2, 3), (3, 3)], false, Gesture::Release);
    assert_eq!(page.model.selected(), cells(&[(2, 1), (2, 2), (2, 3), (3, 3)]));
    page.stroke(&[(9, 9)], true, Gesture::Release);
    page.stroke(&[(2, 2)], true, Gesture::Release);
    assert_eq!(page.model.selected(), cells(&[(2, 1), (2, 3), (3, 3), (9, 9)]));
    page.act(Action::Key(Key::Select(Selecting::TheRest)));
    assert_eq!(page.model.selected().len(), 77);
    page.act(Action::TapCell(cell(5, 3)));
    assert_eq!(page.model.selected(), cells(&[(5, 3)]));
}

#[test]
fn a_note_goes_into_the_selected_cells_that_may_hold_it_as_one_move() {
    let mut page = with_tools(PUZZLE);
    page.act(Action::TapCell(cell(2, 3)));
    page.act(Action::Key(Key::Centre(digit(9))));
    // A clue, and a cell whose column has a 9.
    page.stroke(&[(1, 1), (2, 1), (2, 3)], false, Gesture::Release);
    page.act(Action::Key(Key::Centre(digit(9))));
    assert_eq!(page.marks(), "-22n9x-23n9x");
    page.act(Action::Key(Key::Centre(digit(9))));
    assert_eq!(page.marks(), "");
    page.undo();
    page.undo();
    assert_eq!(page.marks(), "-23n9x");
}

#[test]
fn digit_first_writes_at_each_tap_and_notes_at_a_long_press() {
    let mut page = with_tools(PUZZLE);
    page.set(|it| it.digit_first = true);
    page.act(Action::Pad(Key::Digit(digit(5))));
    assert_eq!(page.own(), Grid::EMPTY);
    page.act(Action::TapCell(cell(1, 2)));
    page.stroke(&[(9, 4)], false, Gesture::Hold);
    assert_eq!((page.own(), page.marks()), (starting("05"), "-94n5x".into()));
    page.act(Action::TapCell(cell(1, 2)));
    assert_eq!(page.own(), Grid::EMPTY);
}

#[test]
fn every_mark_is_undone_saved_and_shared() {
    let mut page = with_tools(PUZZLE);
    let mut states = vec![Progress::default()];
    page.act(Action::TapCell(cell(1, 2)));
    for keys in ["x3", "9", "c5", "v2", "b3", "3"] {
        page.type_keys(keys);
        states.push(page.progress().clone());
    }
    page.play(Command::Aid(Aid::SetCheckpoint));
    states.push(page.progress().clone());
    page.type_keys("z5");
    assert_eq!(page.marks(), "-12n5xc39p2q32-k-12n5xc39p2q32");

    let last = page.progress().clone();
    let link =
        Link { progress: Some(Ok(last.clone())), ..Link::new(puzzle(PUZZLE), Tab::Play.view()) };
    assert_eq!(Page::open(&link.to_string()).progress(), &last);
    for earlier in states.iter().rev() {
        page.reload();
        page.undo();
        assert_eq!(page.progress(), earlier);
    }
    states.iter().for_each(|_| page.redo());
    assert_eq!(page.progress(), &last);
}

#[test]
fn a_note_goes_through_four_colours_and_then_has_none() {
    let mut page = with_tools(PUZZLE);
    page.type_keys("b5");
    assert_eq!(page.model.notice.as_deref(), Some("There is no note 5 here to colour"));
    page.type_keys("c5b");
    for marks in ["q51", "q52", "q53", "q54", ""] {
        page.type_keys("5");
        assert_eq!(page.marks(), format!("-12n5x{marks}"));
    }
}

#[test]
fn erasing_the_colours_or_the_centre_notes_of_the_whole_board_leaves_all_else() {
    let mut page = with_tools(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.note(cell(2, 2), &[9]);
    page.act(Action::Key(Key::Select(Selecting::All)));
    page.act(Action::Key(colour(3)));
    assert_eq!(page.marks().matches("p3").count(), 81);
    page.play(Command::Mode(Mode::CellColour));
    (0..2).for_each(|_| page.act(Action::Pad(Key::Delete)));
    assert_eq!((page.own(), page.marks()), (starting("05"), "-22nxc9".into()));

    page.type_keys("c3");
    (0..2).for_each(|_| page.act(Action::Pad(Key::Delete)));
    assert_eq!((page.own(), page.marks()), (starting("05"), "-22nxc9".into()));
}

#[test]
fn corner_notes_and_colours_are_no_mistakes_and_change_no_hint() {
    let first_step = |page: &mut Page| {
        page.play(Command::Hint);
        page.model.open.play.hint.clone()
    };
    let mut page = with_tools(PUZZLE);
    page.type_keys("x39v4");
    assert_eq!(first_step(&mut page), first_step(&mut game(PUZZLE)));
    assert_eq!(page.model.game().unwrap().omissions(), []);
}

#[test]
fn filling_in_notes_keeps_those_that_the_player_has_narrowed() {
    let mut page = with_tools(PUZZLE);
    page.type_keys("c5");
    page.play(Command::Aid(Aid::FillNotes));
    assert_eq!([page.notes(cell(1, 2)), page.notes(cell(2, 2))], ["5", "389"]);
    page.undo();
    assert_eq!(page.marks(), "-12n5x");
}

#[test]
fn singles_are_filled_in_until_there_is_none_and_undone_at_once() {
    let mut page = with_tools(HARD);
    page.play(Command::Aid(Aid::FillSingles));
    assert_eq!((page.own().filled().len(), page.model.open.wrong_digits()), (23, vec![]));
    assert_eq!(page.model.notice.as_deref(), Some("Filled in 23 singles."));
    page.play(Command::Aid(Aid::FillSingles));
    assert_eq!(page.model.notice.as_deref(), Some("There is no single here."));
    page.undo();
    assert_eq!(page.own(), Grid::EMPTY);
}

#[test]
fn a_wrong_guess_runs_into_a_dead_end_and_the_checkpoint_takes_it_back() {
    let mut page = with_tools(HARD);
    page.play(Command::Aid(Aid::FillSingles));
    let before = page.progress().clone();
    page.play(Command::Aid(Aid::SetCheckpoint));
    page.enter(cell(1, 3), 5);
    page.play(Command::Aid(Aid::FillSingles));
    assert!(page.model.notice.as_ref().unwrap().contains("Dead end"), "{:?}", page.model.notice);
    let tried = page.progress().clone();
    page.reload();
    page.play(Command::Aid(Aid::ReturnToCheckpoint));
    assert_eq!(page.progress(), &before);
    page.undo();
    page.play(Command::Aid(Aid::DropCheckpoint));
    assert_eq!((page.own(), page.progress().checkpoint()), (tried.digits(), None));
}

#[test]
fn a_pause_stops_the_time_and_every_move_until_back_ends_it() {
    let mut page = with_tools(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.wait(2_000, 0);
    page.type_keys("p");
    page.reload();
    page.wait(60_000, 0);
    page.enter(cell(1, 5), 7);
    page.type_keys("7h");
    page.undo();
    assert!(page.model.open.play.paused && page.model.open.play.hint.is_none());
    page.back();
    page.wait(1_000, 0);
    assert_eq!((page.own(), page.seconds()), (starting("05"), 3));
}

#[test]
fn without_the_tools_their_keys_change_nothing() {
    let mut page = game(PUZZLE);
    page.type_keys("xvb5");
    assert_eq!((page.own(), page.marks()), (starting("05"), String::new()));
}
