//! A player's progress: its notes, its mistakes and its text.

use ninefold_engine::puzzle::{
    Cage, Candidate, Cell, Digit, Grid, Layout, Mistake, Notes, Progress, Puzzle, Rule, Size,
};
use ninefold_engine::teach;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::kinds;

const GIVENS: &str =
    "402100080000000205010000000000806709960040050005027000076000500040000020000010060";
const SOLUTION: &str =
    "452179683798463215613582974124856739967341852385927146876234591541698327239715468";

fn grid(line: &str) -> Grid {
    Grid::from_line(line, Size::NINE).unwrap()
}

fn classic() -> Puzzle {
    Puzzle::default().with_givens(grid(GIVENS))
}

/// Progress with these first digits, and these notes in the form of a link.
fn progress(digits: &str, notes: &str) -> Progress {
    Progress::parse(&format!("{digits:0<81}{notes}"), &classic()).unwrap()
}

fn cell(code: &str) -> Cell {
    Cell::from_code(code).unwrap()
}

fn notes_in(progress: &Progress, code: &str, kind: Notes) -> String {
    let notes = progress.notes(&classic(), kind)[cell(code).index()];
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
fn a_digit_hides_notes_by_every_rule_of_the_puzzle() {
    let mut layout = Layout::default();
    layout.rules = vec![Rule::Diagonal, Rule::AntiKnight];
    layout.cages.push(Cage { sum: None, cells: [cell("33"), cell("68")].into_iter().collect() });
    let puzzle = Puzzle::new(layout).unwrap();
    let five = Digit::new(5).unwrap();
    let notes = Progress::from(Grid::EMPTY.with(cell("33"), Some(five))).candidates(&puzzle);
    let shown = ["99", "45", "68", "46"].map(|code| notes[cell(code).index()].contains(five));
    assert_eq!(shown, [false, false, false, true]);
}

#[test]
fn mistakes_are_those_in_what_shows_with_wrong_digits_first() {
    let progress = progress("000000001", "-12n39x-15n36x7-16nx9");
    let mistakes = |kind| progress.mistakes(&classic(), &grid(SOLUTION), kind);
    let wrong = Mistake::WrongDigit(Candidate { cell: cell("19"), digit: Digit::new(1).unwrap() });
    let struck = |code| Mistake::Struck(cell(code));
    assert_eq!(mistakes(Notes::ByHand), [wrong, struck("15"), Mistake::LeftOut(cell("12"))]);
    assert_eq!(mistakes(Notes::Automatic), [wrong, struck("15"), struck("16")]);
}

#[test]
fn the_sound_part_keeps_right_digits_and_what_true_notes_rule_out() {
    let written = progress("030009", "-15n37x-17n3x");
    let sound = written.sound_part(&classic(), &grid(SOLUTION), Notes::ByHand);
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
        assert_eq!(Progress::parse(&text, &classic()), None, "{text}");
    }
}

/// A puzzle of any kind, its solution, and progress that is right only by chance.
fn any_game() -> impl Strategy<Value = (Puzzle, Grid, Progress)> {
    let unique = kinds::samples().into_iter().filter_map(|it| Some((it.puzzle, it.solution?)));
    let puzzles =
        prop_oneof![Just((classic(), grid(SOLUTION))), select(unique.collect::<Vec<_>>())];
    let jottings = prop::collection::vec((0..256usize, 0..32u8, any::<[u16; 2]>()), 0..160);
    (puzzles, jottings).prop_map(|((puzzle, solution), jottings)| {
        let (size, mut progress) = (puzzle.size(), Progress::default());
        let set =
            |bits: u16| size.digits().iter().filter(|it| bits >> it.index() & 1 == 1).collect();
        for (position, digit, [notes, struck]) in jottings {
            if let Some(cell) = size.cell(position).filter(|&it| puzzle.givens().get(it).is_none())
            {
                progress[cell].digit = Digit::new(digit).filter(|&it| size.digits().contains(it));
                progress[cell].notes = set(notes);
                progress[cell].struck = set(struck & struck >> 1);
            }
        }
        (puzzle, solution, progress)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn progress_reads_back((puzzle, _, progress) in any_game()) {
        prop_assert_eq!(Progress::parse(&progress.text(puzzle.size()), &puzzle), Some(progress));
    }

    #[test]
    fn a_path_leads_on_from_the_sound_part_of_any_progress((puzzle, solution, progress) in any_game()) {
        for kind in [Notes::ByHand, Notes::Automatic] {
            let sound = progress.sound_part(&puzzle, &solution, kind);
            prop_assert!(teach::Tutor::new(&puzzle, &sound).is_ok());
        }
    }
}
