//! Plain text that says more about a puzzle above or below its cells.

#[allow(dead_code)]
mod common;

use std::io::{BufRead, BufReader, Write};

use common::{P, Run, changed, command, ninefold};
use serde_json::Value;

/// `P` with 5 placed in r1c2, and only 3 and 7 left in r1c5.
const MARKS: &str = "\
+------------------+-------------------------+---------------------+
| 4     5     2    | 1        37      39     | 369    8      367   |
| 3678  389   3789 | 34679    36789   3489   | 2      13479  5     |
| 3678  1     3789 | 2345679  356789  234589 | 3469   3479   3467  |
+------------------+-------------------------+---------------------+
| 123   23    134  | 8        35      6      | 7      134    9     |
| 9     6     1378 | 3        4       13     | 138    5      1238  |
| 138   38    5    | 39       2       7      | 13468  134    13468 |
+------------------+-------------------------+---------------------+
| 1238  7     6    | 2349     389     23489  | 5      1349   1348  |
| 1358  4     1389 | 35679    356789  3589   | 1389   2      1378  |
| 2358  2389  389  | 234579   1       234589 | 3489   6      3478  |
+------------------+-------------------------+---------------------+
";

/// A jigsaw with one solution.
const GIVENS: &str =
    "72......6.51...9..3..5........4..28.9.......8.93..6........7..1..5...69.5......42";
const REGIONS: &str =
    "111122223441122233411152233444553333444555666777755666778859996778889966788889999";

fn rows(cells: &str) -> String {
    (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect()
}

fn only_record(run: &Run) -> Value {
    assert_eq!((run.status, run.lines().len(), &*run.stderr), (0, 1, ""), "{}", run.stdout);
    run.stdout.parse().unwrap()
}

/// Sends a line, waits for its answer, and only then sends the addition. Holds what came after.
fn added_late(arguments: &[&str], line: &str, addition: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(stdin, "{line}").unwrap();
    answers.next().unwrap().unwrap();
    write!(stdin, "{addition}").unwrap();
    drop(stdin);
    let stdout = answers.map(|line| line.unwrap() + "\n").collect();
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

#[test]
fn pencil_marks_under_a_line_are_its_progress() {
    let text = format!("{P}\n{MARKS}");
    let record = only_record(&ninefold(&["convert", "--json"], &text));
    assert_eq!(record["puzzle"], P);
    assert!(record["placed"].as_str().unwrap().starts_with(".5."));
    assert_eq!([&record["notes"]["r1c5"], &record["struck"]["r1c5"]], ["37", "69"]);
    for name in ["solve", "rate", "trace"] {
        assert_eq!(ninefold(&[name], &text).stdout, ninefold(&[name, P], "").stdout, "{name}");
    }
}

#[test]
fn a_map_of_regions_makes_the_puzzle_above_a_jigsaw() {
    let texts = [format!("{}\n{}", rows(GIVENS), rows(REGIONS)), format!("{GIVENS}\n{REGIONS}\n")];
    for text in texts {
        let record = only_record(&ninefold(&["solve", "--json"], &text));
        assert_eq!([&record["puzzle"]["givens"], &record["puzzle"]["regions"]], [GIVENS, REGIONS]);
        assert_eq!(record["verdict"], "unique");
    }
}

#[test]
fn an_addition_finds_its_puzzle_in_a_later_chunk_of_a_file() {
    let file = format!("{}/far-apart.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, format!("{GIVENS}{}{REGIONS}\n", "\n".repeat(200_000))).unwrap();
    let record = only_record(&ninefold(&["convert", "--json", &file], ""));
    assert_eq!(record["puzzle"]["regions"], REGIONS);
}

#[test]
fn an_addition_that_comes_after_the_answer_is_reported() {
    let regions = added_late(&["solve"], GIVENS, &rows(REGIONS));
    assert_eq!((regions.status, &*regions.stdout), (2, "- error\n"));
    assert!(regions.stderr.contains("line 2: this changes the rules"), "{}", regions.stderr);

    let marks = added_late(&["convert", "--json"], P, MARKS);
    assert_eq!((marks.status, &*marks.stdout), (0, ""));
    assert!(marks.stderr.contains("this adds progress"), "{}", marks.stderr);

    let unused = added_late(&["solve"], P, MARKS);
    assert_eq!((unused.status, &*unused.stdout, &*unused.stderr), (0, "", ""));
}

#[test]
fn a_title_that_names_a_missing_rule_is_refused_unless_titles_are_ignored() {
    let text = format!("Killer Sudoku\n{}", rows(P));
    let asked = ninefold(&["solve"], &text);
    assert_eq!((asked.status, &*asked.stdout), (2, "- error\n"));
    for words in ["line 1: the title says \"Killer", "--ignore-titles"] {
        assert!(asked.stderr.contains(words), "{}", asked.stderr);
    }
    for name in ["solve", "trace"] {
        let ignored = ninefold(&[name, "--ignore-titles"], &text);
        let plain = ninefold(&[name, P], "");
        assert_eq!((ignored.status, ignored.stdout, &*ignored.stderr), (0, plain.stdout, ""));
    }
}

#[test]
fn an_ignored_title_keeps_the_progress_and_the_order() {
    let next = changed(0, '.');
    let text = format!("Killer Sudoku\n{P}\n{MARKS}\n{next}\n");
    let run = ninefold(&["convert", "--json", "--ignore-titles"], text);
    let records: Vec<Value> = run.lines().iter().map(|line| line.parse().unwrap()).collect();
    let puzzles: Vec<_> = records.iter().map(|record| &record["puzzle"]).collect();
    assert_eq!(puzzles, [P, &next]);
    assert_eq!(records[0]["notes"]["r1c5"], "37");
}
