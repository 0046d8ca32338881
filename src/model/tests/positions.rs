//! A whole position comes in and goes out.

use ninefold_engine::format::{self, Format};
use ninefold_engine::link::Link;
use ninefold_engine::puzzle::Progress;
use ninefold_worker::{Answer, Found, Request};

use super::*;
use crate::model::{explain, export, import, play};

/// A player's 5 in r1c2, and 3 struck from r1c5, which could be 3, 5, 6, 7 or 9.
fn hodoku_line() -> String {
    format!(":0000:x:4+5{}:315::", &PUZZLE[2..])
}

/// These first digits, and these notes as in a link.
fn progress(digits: &str, notes: &str) -> Progress {
    Progress::parse(&format!("{digits:0<81}{notes}"), &puzzle(PUZZLE)).unwrap()
}

impl Page {
    /// Pastes a text that the reader finds this in.
    fn paste_position(&mut self, puzzle: Puzzle, progress: Progress) {
        self.act(Action::Import(import::Command::Read("a position".into())));
        let link = Link::new(puzzle, Tab::Solve.view()).into();
        let found = Found { link, progress: progress.into(), title: None };
        self.answer_reading(Answer::Read { found, text: None });
        self.work();
    }

    fn set_automatic_notes(&mut self, automatic_notes: bool) {
        self.set(|it| it.automatic_notes = automatic_notes);
    }

    fn notice(&self) -> &str {
        self.model.notice.as_deref().unwrap_or_default()
    }

    fn written_as(&mut self, format: Format) -> String {
        self.act(Action::Dialog(Some(Dialog::Export)));
        self.act(Action::Export(export::Command::Format(format)));
        self.work();
        self.model.text_to_export().unwrap().clone()
    }
}

#[test]
fn a_position_becomes_the_persons_own_and_undo_leads_to_the_puzzle_before() {
    let mut page = Page::open(&link_to(HARD, ""));
    page.paste_position(puzzle(PUZZLE), progress("05", "-15n67x359"));
    let told = "Read a position with 1 digit and 1 cell of notes.";
    assert_eq!((page.notice(), page.model.tab), (told, Tab::Play));
    assert_eq!(page.query(), link_to(PUZZLE, "&view=play"));
    page.reload();
    assert_eq!(page.progress(), &progress("05", "-15n67x359"));
    page.act(Action::Tab(Tab::Solve));
    page.undo();
    assert_eq!(page.givens(), grid(HARD));
}

#[test]
fn the_tab_stays_unless_it_would_hide_notes_that_play_can_show() {
    let cases = [
        ("", puzzle(PUZZLE), "", Tab::Solve),
        ("", classic(starting("4")), "-15n67x", Tab::Solve),
        ("&view=explain", puzzle(PUZZLE), "-15n67x", Tab::Explain),
        ("&view=watch", puzzle(PUZZLE), "-15n67x", Tab::Play),
    ];
    for (view, pasted, notes, tab) in cases {
        let mut page = Page::open(&link_to(HARD, view));
        page.paste_position(pasted, progress("05", notes));
        assert_eq!((page.model.tab, page.own()), (tab, starting("05")));
        page.back();
        assert_eq!((page.givens(), page.notice()), (grid(HARD), ""));
    }
}

#[test]
fn the_progress_in_a_pasted_link_is_told_of_and_stays_on_offer() {
    let mut page = Page::open("");
    page.paste(&format!("https://example.org/{}", link_with(PUZZLE, "05")));
    assert_eq!(page.notice(), "Read a position with 1 digit.");
    assert!(page.model.open.offer.is_some());
}

#[test]
fn on_the_open_puzzle_a_position_is_a_step_to_undo() {
    let mut page = game(PUZZLE);
    page.paste_position(puzzle(PUZZLE), progress("05", ""));
    page.undo();
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), Grid::EMPTY));
}

#[test]
fn with_work_of_their_own_the_person_is_asked_in_play() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 5), 7);
    page.act(Action::Tab(Tab::Solve));
    page.paste_position(puzzle(PUZZLE), progress("05", ""));
    assert_eq!((page.model.tab, page.own()), (Tab::Play, starting("00007")));

    page.play(play::Command::TakeOffer(true));
    assert_eq!((page.own(), page.notice()), (starting("05"), "Read a position with 1 digit."));
    page.undo();
    assert_eq!(page.own(), starting("00007"));
}

#[test]
fn where_play_cannot_ask_the_earlier_digits_are_one_undo_away() {
    let mut page = Page::open("");
    page.paste_position(classic(starting("4")), progress("05", ""));
    page.paste_position(classic(starting("4")), progress("06", ""));
    assert_eq!((page.own(), page.notice().contains("Undo")), (starting("06"), true));
    page.undo();
    assert_eq!(page.own(), starting("05"));
}

#[test]
fn struck_candidates_show_with_either_kind_of_notes_and_a_hint_starts_from_them() {
    for automatic in [false, true] {
        let mut page = game(HARD);
        page.set_automatic_notes(automatic);
        page.paste(&hodoku_line());
        assert_eq!([page.notes(cell(1, 5)), page.notes(cell(1, 6))], ["679", "39"]);
        assert_eq!(page.model.settings.automatic_notes, automatic);

        page.act(Action::Play(play::Command::Hint));
        let Some(Request::Hint(start)) = page.jobs.last() else { panic!("{:?}", page.jobs) };
        assert!(start.progress[cell(1, 5)].struck.contains(digit(3)));
    }
}

#[test]
fn automatic_notes_give_way_to_notes_that_they_would_hide() {
    let mut page = game(HARD);
    page.set_automatic_notes(true);
    page.paste_position(puzzle(PUZZLE), progress("", "-15n67x"));
    assert_eq!(page.notice(), "Read a position with 1 cell of notes. Automatic notes are now off.");
    page.reload();
    assert_eq!([page.notes(cell(1, 5)), page.notes(cell(1, 6))], ["67", ""]);
}

#[test]
fn another_kind_is_named() {
    let mut page = Page::open("");
    page.paste(samples::small_killer().json);
    assert_eq!(page.notice(), "Read as a 6x6 killer puzzle.");
}

#[test]
fn each_entry_of_a_list_keeps_its_progress_also_after_a_reload() {
    let mut page = Page::open("");
    page.paste(&format!("{HARD}\n{}\n", hodoku_line()));
    page.reload();
    page.work();
    page.act(Action::Import(import::Command::Choose(1)));
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("05")));
    assert!(page.progress()[cell(1, 5)].struck.contains(digit(3)));
}

#[test]
fn a_position_in_another_sites_query_is_on_offer_and_stays_in_the_address() {
    let mut page = Page::open(&link_with(PUZZLE, "05"));
    let link = page.written_as(Format::SudokuWiki);
    let mut page = Page::open(link[link.find('?').unwrap()..].trim());
    page.work();
    page.reload();
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("05")));
    assert!(page.model.open.offer.is_some());
}

#[test]
fn only_the_notes_that_show_go_out() {
    let mut page = game(PUZZLE);
    page.note(cell(1, 5), &[5, 6, 7]);
    page.enter(cell(1, 2), 5);
    let candidates_sent = |page: &mut Page| {
        let line = page.written_as(Format::Hodoku);
        let sent = format::any::read_positions(line.as_bytes()).unwrap().remove(0).unwrap();
        assert_eq!(sent.progress.digits(), starting("05"));
        sent.progress.candidates(&sent.puzzle)[cell(1, 5).index()].len()
    };
    assert_eq!(candidates_sent(&mut page), 2);
    page.set_automatic_notes(true);
    assert_eq!(candidates_sent(&mut page), 4);
}

#[test]
fn a_lone_note_rules_nothing_out_unless_others_were_struck() {
    let mut page = game(PUZZLE);
    page.note(cell(1, 2), &[5]);
    page.note(cell(1, 6), &[3, 9]);
    page.note(cell(1, 5), &[6, 7]);
    page.note(cell(1, 6), &[3]);
    assert!(page.written_as(Format::Hodoku).ends_with(":315 515 915 316 516::\n"));
}

#[test]
fn explain_sends_the_position_at_its_step_and_holds_still_for_that() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=explain&step=4"));
    page.work();
    page.act(Action::Explain(explain::Command::PlayOrPause));
    page.written_as(Format::Marks);
    page.wait(5_000, 0);
    assert_eq!(page.model.position_to_export().digits().filled().len(), 3);
}
