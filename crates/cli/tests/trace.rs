//! The limit that ends a plain search.

#[allow(dead_code)]
mod common;

use common::{P, changed, ninefold};
use serde_json::{Value, json};

/// The last cell can only be 9, which its column has. In reading order it is looked at last.
fn endless() -> String {
    format!("........9{}12345678.", ".".repeat(63))
}

fn last_record(stdout: &str) -> Value {
    stdout.lines().last().unwrap().parse().unwrap()
}

#[test]
fn a_search_ends_at_the_limit_and_the_next_puzzle_goes_on() {
    let arguments = ["trace", "--method", "reading", "--stats", "--limit", "100000"];
    let run = ninefold(&arguments, format!("{}\n{}\n", endless(), changed(1, '4')));
    let lines = run.lines();
    assert!(lines[0].starts_with("placements=100000 ") && lines[0].ends_with(" limit"));
    assert!(lines[1].ends_with(" none"));
    let message = "ninefold: puzzle 1: the search reached the limit of 100000 placements; \
                   raise --limit to search on\n";
    assert_eq!((run.status, &*run.stderr), (2, message));
}

#[test]
fn every_way_to_show_a_search_keeps_the_limit() {
    let whole = ninefold(&["trace", P], "");
    for more in [&[][..], &["--live", "--speed", "1000000"]] {
        let run = ninefold(&[&["trace", P, "--limit", "3"], more].concat(), "");
        assert_eq!((run.status, &run.lines()[..]), (2, &whole.lines()[..3]));
        assert!(run.stderr.contains("limit of 3 placements"));
    }
}

#[test]
fn json_says_how_a_search_ended() {
    let run = ninefold(&["trace", P, "--json", "--limit", "3"], "");
    assert_eq!(run.lines().len(), 4);
    assert_eq!(last_record(&run.stdout), json!({ "entry": 1, "ending": "limit", "placements": 3 }));

    let clash = changed(1, '4');
    for (puzzle, limit, ending) in [(P, "3", "limit"), (P, "9999", "solved"), (&clash, "3", "none")]
    {
        let run = ninefold(&["trace", puzzle, "--json", "--stats", "--limit", limit], "");
        assert_eq!(last_record(&run.stdout)["ending"], ending);
    }
}

#[test]
fn a_limit_that_just_suffices_changes_nothing() {
    for (puzzle, status) in [(P, 0), (&changed(2, '3'), 1)] {
        let free = ninefold(&["trace", "--stats", "--json", puzzle], "");
        let placements = last_record(&free.stdout)["placements"].as_u64().unwrap();
        let within = |limit: u64| {
            ninefold(&["trace", "--stats", "--json", puzzle, "--limit", &limit.to_string()], "")
        };
        let enough = within(placements);
        assert_eq!((enough.status, enough.stdout), (status, free.stdout));
        assert_eq!(within(placements - 1).status, 2);
    }
}
