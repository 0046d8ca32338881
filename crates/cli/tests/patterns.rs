//! `generate --pattern`.

#[allow(dead_code, reason = "each file of tests uses a part")]
mod common;

use common::{Run, ninefold, solves};
use serde_json::Value;

const HEART: &str =
    ".xx...xx.x..x.x..xx...x...xx.......xx.......x.x.....x...x...x.....x.x.......x....";

fn generate(pattern: &str, more: &[&str]) -> Run {
    ninefold(&[&["generate", "--seed", "7", "--pattern", pattern], more].concat(), "")
}

#[test]
fn each_puzzle_has_the_pattern_and_the_level_on_any_number_of_threads() {
    let on = |threads| {
        generate(HEART, &["--level", "hard", "--count", "2", "--json", "--threads", threads])
    };
    let run = on("1");
    assert_eq!((run.status, run.lines().len(), &run.stdout), (0, 2, &on("4").stdout));
    for line in run.lines() {
        let json: Value = serde_json::from_str(line).unwrap();
        let puzzle = json["puzzle"].as_str().unwrap();
        assert_eq!(puzzle.replace(|symbol| symbol != '.', "x"), HEART);
        assert!(solves(json["solution"].as_str().unwrap(), puzzle));
        assert!(json["level"] == "hard" && json["ep"].is_number(), "{json}");
    }
}

#[test]
fn a_pattern_that_is_refused_or_gives_nothing_prints_only_why() {
    let cases: [(&str, &[&str], &str); 6] = [
        (&HEART[1..], &[], "80 cells"),
        (&format!("{:.<81}", "xxx"), &[], "at least 17 clues"),
        (HEART, &["--size", "6"], "the pattern is 9x9 and the puzzle 6x6"),
        (HEART, &["--kind", "killer"], "killer"),
        (HEART, &["--symmetry", "mirror"], "cannot be used with"),
        (&format!("{:x<81}", "."), &["--level", "hard"], "with that pattern turned up"),
    ];
    for (pattern, more, reason) in cases {
        let run = generate(pattern, more);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{reason}");
        assert!(run.stderr.contains(reason), "{}", run.stderr);
    }
}
