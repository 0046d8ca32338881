//! Other people's links and files. They are not in the repository, so these need `NINEFOLD_DATA`.

use std::fs;

use ninefold_engine::format::Cause;
use ninefold_engine::format::any::{Position, kind, read_positions};
use ninefold_engine::puzzle::{Puzzle, Symbols};
use serde_json::Value;

use crate::kinds;

fn path(name: &str) -> String {
    let data = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the folder of the sets");
    format!("{data}/{name}")
}

fn entries(name: &str) -> Vec<Result<Position, Cause>> {
    let entries = read_positions(&fs::read(path(name)).unwrap()).unwrap_or_else(|it| vec![Err(it)]);
    entries.into_iter().map(|entry| entry.map_err(|error| error.cause)).collect()
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_import_gives_its_puzzle() {
    let expected = fs::read_to_string(path("kinds/imports/expected.jsonl")).unwrap();
    assert_eq!(expected.lines().count(), 38);
    for line in expected.lines() {
        let file = serde_json::from_str::<Value>(line).unwrap()["file"].take();
        let file = file.as_str().unwrap();
        let found = entries(&format!("kinds/imports/{file}"));
        if file.starts_with("25x25") {
            assert_eq!(found, [Err(Cause::Size(25))]);
            continue;
        }
        let [Ok(Position { puzzle, progress, .. })] = &found[..] else {
            panic!("{file} gave {found:?}");
        };
        // The list does not say in which alphabet a puzzle was written.
        let mut layout = puzzle.layout().clone();
        layout.symbols = Symbols::Plain;
        let plain = Puzzle::new(layout).unwrap().with_givens(*puzzle.givens());
        assert_eq!(plain, kinds::sample(line).unwrap().puzzle, "{file}");
        assert_eq!(progress.is_empty(), file != "sudokuwiki-jigsaw.txt", "{file}");
    }
}

/// Each entry's kind and its number of givens, or its cause in short.
fn summary(file: &str) -> String {
    let show = |entry| match entry {
        Ok(Position { puzzle, progress, .. }) => {
            let play = if progress.is_empty() { "" } else { " in play" };
            format!("{} of {}{play}", kind(&puzzle), puzzle.givens().filled().len())
        }
        Err(Cause::Rule(name)) => name,
        Err(Cause::Question(_)) => "a question".into(),
        Err(cause) => format!("{cause:?}"),
    };
    entries(&format!("reader-faults/{file}")).into_iter().map(show).collect::<Vec<_>>().join(", ")
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_text_that_was_misread_gives_what_it_holds() {
    #[rustfmt::skip]
    let expected = [
        ("coach-no-boxes.txt", "no boxes"),
        ("coach-standard-regions.txt", "9x9 of 30"),
        ("coach-variant-no-givens.txt", "ratio"),
        ("comment-a-lt-b.txt", "9x9 of 36, 9x9 of 36, 9x9 of 36"),
        ("comment-svg.txt", "9x9 of 36, 9x9 of 36, 9x9 of 36, 9x9 of 36, 9x9 of 36"),
        ("csv-81col.txt", "9x9 of 30, 9x9 of 25"),
        ("csv-url-column.csv", "9x9 of 36, 9x9 of 36"),
        ("ctc-host-scf.txt", "9x9 of 26"),
        ("date-title8.txt", "9x9 of 30"),
        ("ellipsis.txt", "9x9 of 25"),
        ("excel-sci.txt", "Rounded"),
        ("fpuzzles-given-pencilmarks.txt", "9x9 pencil-mark of 30"),
        ("fpuzzles-region-null.txt", "no boxes"),
        ("fpuzzles-title-antiknight.txt", "a question"),
        ("gnome-sudoku-save.json", "9x9 of 32"),
        ("header-line-counted-as-row.dat", "9x9 of 26"),
        ("hodoku-pm-with-step.txt", "9x9 of 43 in play"),
        ("hodoku-saved-progress.ss", "9x9 of 25 in play"),
        ("html-nested.txt", "9x9 of 30"),
        ("iss-odd-even.txt", "9x9 odd/even of 16"),
        ("iss-pencilmark.txt", "9x9 pencil-mark of 0"),
        ("json-cut-entry.json", "9x9 of 36, Cells(35), 9x9 of 36"),
        ("ksudoku-save.xml", "9x9 of 32"),
        ("link-p-not-first.txt", "9x9 of 25 in play"),
        ("opensudoku-v2-notes.xml", "9x9 of 30 in play"),
        ("opensudoku-v5.xml", "9x9 of 30"),
        ("pencil-marks-minus-prefix.txt", "9x9 of 31 in play"),
        ("pencil-marks-unique-only-with-candidates.txt", "9x9 pencil-mark of 21"),
        ("plus-digits-with-eliminations.txt", "9x9 of 25 in play"),
        ("puzzle-beside-link.txt", "9x9 of 36, 9x9 of 36"),
        ("puzzle-beside-solution-link.txt", "9x9 of 36"),
        ("rows-full-stop.txt", "9x9 of 24"),
        ("selfclosed-svg.html", "9x9 of 36, 9x9 of 36"),
        ("side-by-side.txt", "9x9 of 30, 9x9 of 25"),
        ("solution-after-list.txt", "9x9 of 25, 9x9 of 25, 9x9 of 27"),
        ("sudokupad-old-classic.txt", "9x9 of 23"),
        ("sudokuwiki-162.txt", "9x9 of 26 in play"),
        ("sudokuwiki-link-with-progress.txt", "9x9 of 25 in play"),
        ("sudokuwiki-x-bare.txt", "9x9 diagonal of 18"),
        ("title-x-wing.txt", "9x9 of 23"),
    ];
    for (file, expected) in expected {
        assert_eq!(summary(file), expected, "{file}");
    }
}
