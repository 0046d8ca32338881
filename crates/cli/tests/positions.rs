//! A player's progress on its way through the command.

#[allow(dead_code)]
mod common;

use common::{P, changed, ninefold};
use serde_json::{Value, json};

/// A link to a game with 5 in r1c2, the notes 3 and 7 in r1c5, and 9 struck in r1c6.
fn game(puzzle: &str) -> String {
    format!("?p={}&view=play&pos={:0<81}-15n37x-16nx9", puzzle.replace('.', "0"), "05")
}

fn record(line: &str) -> Value {
    line.parse().unwrap()
}

#[test]
fn json_holds_digits_notes_and_struck_candidates() {
    let run = ninefold(&["convert", "--json", &game(P)], "");
    let whole = json!({
        "puzzle": P,
        "placed": format!("{:.<81}", ".5"),
        "notes": { "r1c5": "37" },
        "struck": { "r1c6": "9" },
    });
    assert_eq!((record(&run.stdout), &*run.stderr), (whole, ""));
}

#[test]
fn progress_changes_nothing_in_an_answer_about_the_clues() {
    for puzzle in [P, &changed(0, '.'), &changed(2, '3')] {
        for name in ["solve", "check", "count", "rate", "explain", "trace"] {
            for more in [&[][..], &["--json"]] {
                let [bare, played] = ["-", &game(puzzle)].map(|source| {
                    let run = ninefold(&[&[name, source], more].concat(), puzzle);
                    (run.status, run.stdout, run.stderr)
                });
                assert_eq!(played, bare, "{name} {more:?}");
            }
        }
    }
}

#[test]
fn a_form_that_drops_progress_says_so_once() {
    let game = game(P);
    for form in ["line", "grid", "sdk", "csv", "json"] {
        let bare = ninefold(&["convert", "--to", form, P, P], "");
        let played = ninefold(&["convert", "--to", form, &game, &game], "");
        assert_eq!((played.status, played.stdout, &*bare.stderr), (0, bare.stdout, ""));
        assert_eq!(played.stderr.matches("a player's digits and notes").count(), 1, "{form}");
    }
    let hodoku = ninefold(&["convert", "--to", "hodoku", &game], "");
    assert!(hodoku.stderr.contains("no place for a player's notes"));
}

#[test]
fn a_lone_note_is_not_left_out_in_silence() {
    let with_struck = game(P).replace("n37x", "n3x");
    let without_struck = with_struck.replace("-16nx9", "");
    for (form, game, is_lost) in [
        ("marks", &without_struck, true),
        ("sudokuwiki", &without_struck, true),
        ("fpuzzles", &without_struck, false),
        ("fpuzzles", &with_struck, true),
        ("link", &with_struck, false),
    ] {
        let written = ninefold(&["convert", "--to", form, game], "");
        assert_eq!(written.stderr.contains("notes of a single digit"), is_lost, "{form}");
        let read_back = record(&ninefold(&["convert", "--json"], written.stdout).stdout);
        assert_eq!(read_back["notes"]["r1c5"] != "3", is_lost, "{form}");
    }
}

#[test]
fn a_refused_puzzle_gets_no_warning_about_its_progress() {
    let diagonal = format!(r#"{{"size":9,"givens":"{P}","rules":["diagonal"]}}"#);
    let link = ninefold(&["convert", "--to", "link", &diagonal], "").stdout;
    let game = format!("{}&pos={:0<81}", link.trim_end(), "05");
    assert!(ninefold(&["convert", "--to", "json", &game], "").stderr.contains("a player's"));
    let run = ninefold(&["convert", "--to", "line", &game], "");
    assert_eq!((run.status, run.stderr.lines().count()), (2, 1), "{}", run.stderr);
}

#[test]
fn a_link_brings_its_progress_from_any_source_and_only_to_its_own_puzzle() {
    let list = format!("{}\n{}\n", game(P), changed(0, '.'));
    for source in ["-", &list] {
        let run = ninefold(&["convert", "--json", source], &list);
        let placed = run.lines().into_iter().map(|line| record(line)["placed"].is_string());
        assert_eq!(placed.collect::<Vec<_>>(), [true, false]);
    }
}

#[test]
fn the_forms_of_other_programs_hold_the_progress() {
    let game = game(P);
    let hodoku = ninefold(&["convert", "--to", "hodoku", &game], "");
    assert_eq!(hodoku.lines(), [format!(":0000:x:4+5{}:916::", &P[2..])]);
    let marks = ninefold(&["convert", "--to", "marks", &game], "");
    let first_row: Vec<_> = marks.lines()[1].split_whitespace().collect();
    assert_eq!(first_row[..7], ["|", "4", "5", "2", "|", "1", "37"]);
    for form in ["marks", "sudokuwiki", "fpuzzles"] {
        let [bare, played] = [P, &game].map(|text| ninefold(&["convert", "--to", form, text], ""));
        assert_eq!((played.status, &*played.stderr), (0, ""));
        assert_ne!(played.stdout, bare.stdout, "{form}");
    }
}
