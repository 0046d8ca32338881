//! A player's progress: its notes, its mistakes and its text.

use ninefold_engine::grid::{Candidate, Cell, Digit, DigitSet, Grid};
use ninefold_engine::logic::{Path, Position};
use ninefold_engine::puzzle::nine::{Mistake, Notes, Progress};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GIVENS: &str =
    "402100080000000205010000000000806709960040050005027000076000500040000020000010060";
const SOLUTION: &str =
    "452179683798463215613582974124856739967341852385927146876234591541698327239715468";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// Progress with these first digits, and these notes in the form of a link.
fn progress(digits: &str, notes: &str) -> Progress {
    Progress::parse(&format!("{digits:0<81}{notes}"), &grid(GIVENS)).unwrap()
}

fn cell(code: &str) -> Cell {
    Cell::from_code(code).unwrap()
}

fn notes_in(progress: &Progress, code: &str, kind: Notes) -> String {
    let notes = progress.notes(&grid(GIVENS), kind)[cell(code).index()];
    notes.iter().map(|digit| digit.to_string()).collect()
}

#[test]
fn a_digit_hides_its_peers_notes_until_it_is_taken_out() {
    let mut progress = progress("05", "-15n579x-84n59x");
    assert_eq!(notes_in(&progress, "15", Notes::ByHand), "79");
    assert_eq!(notes_in(&progress, "84", Notes::ByHand), "59", "r8c4 is no peer");
    progress[cell("12")].digit = None;
    assert_eq!(notes_in(&progress, "15", Notes::ByHand), "579");
    assert_eq!(notes_in(&progress, "15", Notes::Automatic), "35679");
}

#[test]
fn mistakes_are_those_in_what_shows_with_wrong_digits_first() {
    let progress = progress("000000001", "-12n39x-15n36x7-16nx9");
    let mistakes = |kind| progress.mistakes(&grid(GIVENS), &grid(SOLUTION), kind);
    let wrong = Mistake::WrongDigit(Candidate { cell: cell("19"), digit: Digit::new(1).unwrap() });
    let struck = |code| Mistake::Struck(cell(code));
    assert_eq!(mistakes(Notes::ByHand), [wrong, struck("15"), Mistake::LeftOut(cell("12"))]);
    assert_eq!(mistakes(Notes::Automatic), [wrong, struck("15"), struck("16")]);
}

#[test]
fn the_sound_part_keeps_right_digits_and_what_true_notes_rule_out() {
    let written = progress("030009", "-15n37x-17n3x");
    let sound = written.sound_part(&grid(GIVENS), &grid(SOLUTION), Notes::ByHand);
    assert_eq!(sound, progress("000009", "-15nx56"));
}

#[test]
fn damaged_text_is_not_progress() {
    let blank = "0".repeat(81);
    let damaged = [
        blank[1..].to_owned(),
        format!("1{}", &blank[1..]),
        format!("{blank}-12n3"),
        format!("{blank}-10n3x"),
        format!("{blank}-12n0x"),
        format!("{blank}-én3x"),
    ];
    for text in damaged {
        assert_eq!(Progress::parse(&text, &grid(GIVENS)), None, "{text}");
    }
}

fn any_progress() -> impl Strategy<Value = Progress> {
    let set =
        |bits: u16| Digit::all().filter(|it| bits >> it.index() & 1 == 1).collect::<DigitSet>();
    let jotting = (0..81usize, 0..20u8, 0..512u16, 0..512u16);
    prop::collection::vec(jotting, 0..60).prop_map(move |jottings| {
        let mut progress = Progress::default();
        for (index, digit, notes, struck) in jottings {
            let cell = Cell::new(index).unwrap();
            if grid(GIVENS).get(cell).is_none() {
                progress[cell].digit = Digit::new(digit);
                progress[cell].notes = set(notes);
                progress[cell].struck = set(struck & struck >> 1);
            }
        }
        progress
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn progress_reads_back(progress in any_progress()) {
        prop_assert_eq!(Progress::parse(&progress.to_string(), &grid(GIVENS)), Some(progress));
    }

    #[test]
    fn a_path_leads_on_from_the_sound_part_of_any_progress(progress in any_progress()) {
        let givens = grid(GIVENS);
        for kind in [Notes::ByHand, Notes::Automatic] {
            let sound = progress.sound_part(&givens, &grid(SOLUTION), kind);
            let position = Position::with_notes(&sound.board(&givens), &sound.candidates(&givens));
            prop_assert!(Path::resume(&givens, position).is_ok());
        }
    }
}
