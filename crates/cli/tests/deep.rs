//! `rate --deep`. The engine's tests check the ratings themselves.

#[allow(dead_code)]
mod common;

use common::{P, changed, ninefold};
use serde_json::{Value, json};

/// Arto Inkala's of 2012, which needs nested chains.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// His AI Escargot.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

#[test]
fn a_list_gets_exact_ratings_in_its_order_and_a_pipe_gets_no_progress() {
    let run = ninefold(&["rate", "--deep", "--threads", "3"], [INKALA, P, ESCARGOT].join("\n"));
    let expected = [
        format!("{INKALA} 10.7 10.7 9.7 extreme"),
        format!("{P} 1.5 1.2 1.2 easy"),
        format!("{ESCARGOT} 10.5 1.2 1.2 extreme"),
    ];
    assert_eq!(run.lines(), expected);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn json_has_the_keys_of_the_plain_rating_and_no_bound() {
    let run = ninefold(&["rate", "--deep", "--json", INKALA], "");
    let expected = json!({
        "puzzle": INKALA, "verdict": "unique", "er": 10.7, "ep": 10.7, "ed": 9.7,
        "lower_bound": false, "level": "extreme", "hardest": "nested-chains",
    });
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap(), expected);
}

#[test]
fn all_else_is_rated_as_without_it() {
    let small = r#"{"size":4,"givens":"123.3...2..3.3.1"}"#;
    let (several, none) = (changed(35, '.'), changed(2, '3'));
    let list = [P, small, &several, &none, &P[..80]].join("\n");
    for plain in [&["rate"][..], &["rate", "--json"]] {
        let deep = ninefold(&[plain, &["--deep"]].concat(), &list);
        let plain = ninefold(plain, &list);
        assert!(plain.stdout.contains("multiple") && plain.stdout.contains("none"));
        assert_eq!((plain.status, plain.lines().len()), (2, 5));
        assert_eq!((deep.status, deep.stdout, deep.stderr), (2, plain.stdout, plain.stderr));
    }
}

#[test]
fn help_and_completions_offer_it() {
    for arguments in [["rate", "--help"], ["completions", "bash"]] {
        assert!(ninefold(&arguments, "").stdout.contains("--deep"), "{arguments:?}");
    }
}
