//! Whatever looks like cells is part of an entry or is reported, whatever stands around it and
//! however the text is cut.

use std::sync::LazyLock;

use ninefold_engine::format::any::{Position, Reader, Run, read_positions};
use ninefold_engine::format::{Cause, ReadError};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::layouts::*;

/// Lines that people put beside puzzles, and that mean something to some form.
#[rustfmt::skip]
const ASIDES: &[&str] = &[
    "", "Thanks!", "Hard puzzle from Sunday's paper", "Puzzle 12", "Grid 01", "easy", "Wednesday",
    "2024-12-25", "Time: 12:34:56", "level 3, 26 clues", "Rating: 7.2/1.2/1.2", "Call 555-123-4567",
    "It took me 25 min, and r4c7 is a 5", "Stuck here...", "Good luck :)", "(from page 12, 3 May)",
    "Sudoku X Wing practice", "Name,Date,Level", "phone model", "640x480:24 JPG", "==== 3 ====",
    "# a comment", "# if a<b", "# <svg> and <table>", "# {\"a\": [", "// note", "/* note */",
    "x < y > z", "a<b", "<b>New</b>", "<svg/>", "<br>", "{hard}", "[code]", "[Harder]", "A & B; C",
    "See https://blog.example/a/123456 for more.", "https://blog.example/?p=4711",
];

/// Of those, the ones that may never cause a message, even in a list.
fn is_comment(aside: &str) -> bool {
    aside.is_empty() || aside.starts_with("# ")
}

static PUZZLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    include_str!("data/rated.txt").lines().map(|line| line[..81].to_owned()).collect()
});

fn rows(puzzle: &str) -> Vec<String> {
    (0..9).map(|row| puzzle[9 * row..][..9].to_owned()).collect()
}

fn write(layout: &Layout, rows: &[String]) -> String {
    layout.write(&rows.iter().map(String::as_str).collect::<Vec<_>>()).trim_end_matches('\n').into()
}

type Entries = Vec<Result<Position, ReadError>>;

fn entries(text: &str) -> Entries {
    read_positions(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)])
}

fn in_chunks(text: &str, size: usize) -> Entries {
    let (mut reader, mut runs, mut entries) = (Reader::new(), Vec::new(), Vec::new());
    text.as_bytes().chunks(size).for_each(|bytes| reader.push(bytes, &mut runs));
    reader.finish(&mut runs);
    runs.into_iter().for_each(|run: Run| run.add_to(&mut entries, |position| position));
    entries
}

fn puzzles(entries: &Entries) -> Vec<String> {
    let givens = |position: &Position| position.puzzle.classic().map(|it| it.to_string());
    entries.iter().flatten().map(|position| givens(position).unwrap_or_default()).collect()
}

/// One to three different puzzles.
fn some_puzzles() -> impl Strategy<Value = Vec<String>> {
    subsequence(PUZZLES.clone(), 1..=3).prop_shuffle()
}

proptest! {
    #![proptest_config(Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn what_stands_around_puzzles_never_changes_them_in_silence(
        sent in some_puzzles(),
        layout: Index,
        asides in prop::array::uniform4(select(ASIDES)),
        joint in select(&["\n", "\n\n"][..]),
        chunk in 1..200usize,
    ) {
        let grids = sent.iter().map(|puzzle| write(layout.get(LAYOUTS), &rows(puzzle)));
        let parts = grids.zip(&asides[1..]).flat_map(|(grid, aside)| [grid, aside.to_string()]);
        let text = parts.fold(asides[0].to_owned(), |text, part| text + joint + &part);
        let found = entries(&text);
        if found.iter().all(Result::is_ok) {
            prop_assert_eq!(puzzles(&found), sent, "{}", text);
        }
        prop_assert_eq!(in_chunks(&text, chunk), in_chunks(&text, usize::MAX), "{}", text);
    }

    #[test]
    fn the_usual_layouts_lose_no_puzzle_to_a_line_between_them(
        sent in some_puzzles(),
        layouts in prop::array::uniform3(0..7usize),
        asides in prop::array::uniform4(select(ASIDES)),
    ) {
        let usual = [LINE, PLAIN, SPACED, BOXED, CSV, CODE, HTML];
        let grids = sent.iter().zip(layouts).map(|(puzzle, it)| write(&usual[it], &rows(puzzle)));
        let parts = grids.zip(&asides[1..]).flat_map(|(grid, aside)| [grid, aside.to_string()]);
        let text = parts.fold(asides[0].to_owned(), |text, part| text + "\n\n" + &part);
        let found = entries(&text);
        prop_assert_eq!(puzzles(&found), sent, "{}", text);
        if asides.into_iter().all(is_comment) {
            prop_assert!(found.iter().all(Result::is_ok), "{}", text);
        }
    }

    #[test]
    fn a_link_beside_a_puzzle_is_one_more(
        sent in subsequence(PUZZLES.clone(), 2),
        layout: Index,
        is_first: bool,
    ) {
        let grid = write(layout.get(LAYOUTS), &rows(&sent[0]));
        let link = format!("https://a.example/?p={}", sent[1].replace('.', "0"));
        let parts = if is_first { [link, grid] } else { [grid, link] };
        let text = parts.join("\n\n");
        let (together, apart) = (entries(&text), parts.map(|part| entries(&part)).concat());
        prop_assert_eq!(puzzles(&together), puzzles(&apart), "{}", text);
        prop_assert!(together.len() >= 2, "{}", text);
    }

    #[test]
    fn a_damaged_puzzle_among_others_is_reported(
        sent in some_puzzles(),
        layout in 0..7usize,
        victim: Index,
        (damage, row) in (0..4, 1..8usize),
    ) {
        let layout = &[LINE, PLAIN, SPACED, BOXED, CSV, CODE, HTML][layout];
        let victim = victim.index(sent.len());
        let mut grids: Vec<_> = sent.iter().map(|puzzle| rows(puzzle)).collect();
        match damage {
            0 => drop(grids[victim][row].pop()),
            1 => grids[victim][row].insert(4, '5'),
            2 => drop(grids[victim].remove(row)),
            _ => grids[victim].truncate(row.max(3)),
        }
        let texts: Vec<_> = grids.iter().map(|rows| write(layout, rows)).collect();
        let text = texts.join("\n\nNext:\n");
        let (found, mut intact) = (entries(&text), sent);
        intact.remove(victim);
        prop_assert_eq!(puzzles(&found), intact, "{}", text);
        let is_named = |entry: &Result<_, ReadError>| {
            entry.as_ref().is_err_and(|error| error.line.is_some() && error.cause != Cause::NoPuzzle)
        };
        prop_assert!(found.get(victim).is_some_and(is_named), "{}\n=> {:?}", text, found);
    }
}
