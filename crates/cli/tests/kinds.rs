//! Every subcommand on puzzles of every kind.

#[allow(dead_code)]
mod common;
#[path = "../../engine/tests/kinds/mod.rs"]
mod kinds;

use common::{P, Run, ninefold};
use kinds::{Sample, reference, samples};
use ninefold_engine::format::any::read;
use ninefold_engine::puzzle::{Grid, Puzzle};
use serde_json::{Value, json};

const LINES: &str = include_str!("../../engine/tests/data/kinds.jsonl");
const SMALL: &str = r#"{"size":4,"box":[2,2],"givens":"......1232......"}"#;
const SMALL_SOLVED: &str = "2134431232411423";

/// The samples that are wanted, and their lines.
fn chosen(wanted: impl Fn(&Sample) -> bool) -> (Vec<Sample>, String) {
    let lines = LINES.split_inclusive('\n');
    let found: (Vec<_>, String) =
        samples().into_iter().zip(lines).filter(|it| wanted(&it.0)).unzip();
    assert!(!found.0.is_empty());
    found
}

fn puzzle(text: impl ToString) -> Puzzle {
    read(text.to_string().as_bytes()).unwrap().remove(0).unwrap()
}

fn records(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| line.parse().unwrap()).collect()
}

/// Each sample with its line of the output.
fn paired<'a>(samples: &'a [Sample], run: &'a Run) -> impl Iterator<Item = (&'a Sample, &'a str)> {
    assert_eq!((run.lines().len(), run.stderr.as_str()), (samples.len(), ""));
    samples.iter().zip(run.stdout.lines())
}

fn solves(line: &str, puzzle: &Puzzle) -> bool {
    Grid::from_line(line, puzzle.size()).is_some_and(|grid| reference::solves(&grid, puzzle))
}

fn verdict(sample: &Sample) -> &'static str {
    ["none", "unique", "multiple"][sample.count as usize]
}

#[test]
fn solve_and_count_answer_every_sample() {
    let (samples, run) = (samples(), ninefold(&["solve"], LINES));
    assert_eq!(run.status, 1);
    let json = records(&ninefold(&["solve", "--json"], LINES));
    for ((sample, line), record) in paired(&samples, &run).zip(json) {
        let (solution, found) = line.split_once(' ').unwrap();
        assert_eq!([found, record["verdict"].as_str().unwrap()], [verdict(sample); 2]);
        assert_eq!(solves(solution, &sample.puzzle), sample.count > 0, "{}", sample.source);
        assert_eq!(record["solution"].as_str().unwrap_or("-"), solution);
        assert_eq!(puzzle(&record["puzzle"]), sample.puzzle);
    }
    for (sample, line) in paired(&samples, &ninefold(&["count", "--limit", "2"], LINES)) {
        assert_eq!(line, ["0", "1", "2+"][sample.count as usize]);
    }
}

#[test]
fn the_empty_4x4_has_288_solutions() {
    let empty = json!({ "size": 4, "givens": ".".repeat(16) }).to_string();
    assert_eq!(ninefold(&["count", &empty], "").stdout, "288\n");
    let record = &records(&ninefold(&["count", "--estimate", "--json", &empty], ""))[0];
    assert!((record["estimate"]["solutions"].as_f64().unwrap() - 288.0).abs() < 15.0, "{record}");
    assert_eq!(ninefold(&["check", &empty], "").stdout, "empty\n");
}

#[test]
fn convert_keeps_every_rule() {
    let (samples, lines) = chosen(|sample| !sample.puzzle.is_classic());
    let objects = ninefold(&["convert"], &lines);
    for (sample, line) in paired(&samples, &objects) {
        assert!(line.starts_with("{\"size\":") && !line.contains(' '), "{line}");
        assert_eq!(puzzle(line), sample.puzzle);
    }
    assert_eq!(ninefold(&["convert", "--to", "json"], &lines).stdout, objects.stdout);
    for form in [&["convert", "--to", "link"][..], &["convert", "--json"]] {
        assert_eq!(ninefold(&["convert"], ninefold(form, &lines).stdout).stdout, objects.stdout);
    }
    let picture = ninefold(&["convert", "--to", "svg", SMALL], "").stdout;
    assert_eq!(ninefold(&["convert"], picture).lines(), [SMALL]);
}

#[test]
fn a_form_that_would_drop_a_rule_is_refused_and_the_rest_go_on() {
    let diagonal = json!({ "givens": P, "rules": ["diagonal"] });
    let message = "ninefold: standard input, line 2: this form cannot hold the rules of this 9x9 \
                   diagonal puzzle; use --to json, link or svg\n";
    for form in ["line", "grid", "sdk", "csv"] {
        let run = ninefold(&["convert", "--to", form], format!("{P}\n{diagonal}\n{P}\n"));
        let classic = ninefold(&["convert", "--to", form, P], "").stdout;
        let gap = if form == "line" { "" } else { "\n" };
        assert_eq!(run.stdout, [&classic, "- error\n", &classic].join(gap));
        assert_eq!((run.status, run.stderr.as_str()), (2, message));
    }
}

#[test]
fn a_link_brings_its_progress() {
    let query = ninefold(&["convert", "--to", "link", SMALL], "").stdout;
    let game = format!("{}&view=play&pos={:0<16}", query.trim_end(), "21");
    assert_eq!(ninefold(&["convert", "--to", "link", &game], "").lines(), [&game]);
    let record = &records(&ninefold(&["convert", "--json", &game], ""))[0];
    assert_eq!(record["placed"], format!("{:.<16}", "21"));
}

#[test]
fn what_ninefold_lacks_is_refused_by_name_and_holds_its_place() {
    let large = json!({ "size": 25, "box": [5, 5], "givens": ".".repeat(625) });
    let thermo = json!({ "size": 9, "box": [3, 3], "givens": P, "rules": ["thermo"] });
    let run = ninefold(&["solve"], format!("{large}\n{SMALL}\n{thermo}\n"));
    assert_eq!(run.lines(), ["- error", &format!("{SMALL_SOLVED} unique"), "- error"]);
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("line 1: this is a 25x25 grid"), "{}", run.stderr);
    assert!(
        run.stderr.contains("line 3: the puzzle has a rule that Ninefold cannot solve (thermo)")
    );
}

#[test]
fn a_verdict_that_is_out_of_reach_is_given_up_and_the_rest_go_on() {
    let rules = ["diagonal", "windoku", "anti-knight", "anti-king"];
    let hopeless = json!({ "size": 16, "givens": ".".repeat(256), "rules": rules });
    let message =
        "ninefold: standard input, line 1: no verdict within --patience 1; raise it to search on\n";
    for command in ["solve", "rate", "explain"] {
        let run = ninefold(&[command, "--patience", "1"], format!("{hopeless}\n{SMALL}\n"));
        assert_eq!((run.status, run.stderr.as_str()), (2, message));
        let rest = run.stdout.strip_prefix("- error\n").unwrap();
        assert_eq!(rest.trim_start(), ninefold(&[command, SMALL], "").stdout);
    }
}

#[test]
fn rate_gives_a_level_and_no_number() {
    let (samples, lines) = chosen(|sample| !sample.puzzle.is_classic());
    let levels = ["easy", "medium", "hard", "expert", "master", "extreme"];
    for (sample, line) in paired(&samples, &ninefold(&["rate"], lines)) {
        let (object, level) = line.split_once(" - - - ").unwrap();
        assert_eq!(puzzle(object), sample.puzzle);
        assert!(if sample.count == 1 { levels.contains(&level) } else { level == verdict(sample) });
    }
    let record = &records(&ninefold(&["rate", "--json", SMALL], ""))[0];
    assert_eq!([&record["er"], &record["level"]], [&Value::Null, &json!("easy")]);
}

/// The line of a puzzle's givens after placements such as `r4c12=B`.
fn played<'a>(puzzle: &Puzzle, placements: impl Iterator<Item = &'a str>) -> String {
    let mut line = puzzle.givens().line(puzzle.size());
    for placement in placements {
        let [row, column, digit] = placement[1..].split(['c', '=']).collect::<Vec<_>>()[..] else {
            panic!("{placement} is no placement")
        };
        let [row, column] = [row, column].map(|number| number.parse::<usize>().unwrap() - 1);
        let at = row * puzzle.size().side() + column;
        line.replace_range(at..=at, digit);
    }
    line
}

#[test]
fn the_steps_of_explain_fill_in_the_solution() {
    let (samples, lines) = chosen(|sample| sample.count == 1 && !sample.puzzle.is_classic());
    let run = ninefold(&["explain"], lines);
    assert_eq!((run.status, run.stdout.split("\n\n").count()), (0, samples.len()));
    for (sample, steps) in samples.iter().zip(run.stdout.split("\n\n")) {
        let effects = steps.lines().flat_map(|step| step.strip_prefix("- ")?.split(' ').next());
        let placements = effects.flat_map(|it| it.split(',')).filter(|it| it.contains('='));
        assert!(solves(&played(&sample.puzzle, placements), &sample.puzzle), "{}", sample.source);
    }
    let steps = records(&ninefold(&["explain", "--json", SMALL], ""));
    assert_eq!(steps.len(), 12);
    assert!(steps.iter().all(|step| step["rating"].is_null() && step["puzzle"]["size"] == 4));
}

#[test]
fn the_placements_of_trace_end_in_the_solution() {
    // A plain search is long where there are few givens.
    let is_quick = |it: &Puzzle| it.givens().filled().len() * 4 >= it.cells().len();
    let (samples, lines) = chosen(|sample| sample.count == 1 && is_quick(&sample.puzzle));
    let run = ninefold(&["trace", "--method", "singles"], &lines);
    let stats = records(&ninefold(&["trace", "--method", "singles", "--stats", "--json"], &lines));
    assert_eq!((run.status, stats.len()), (0, samples.len()));
    for ((sample, trace), stats) in samples.iter().zip(run.stdout.split("\n\n")).zip(stats) {
        let end = played(&sample.puzzle, trace.lines());
        assert!(solves(&end, &sample.puzzle), "{}", sample.source);
        assert_eq!(
            [&stats["solution"], &stats["placements"]],
            [&json!(end), &json!(trace.lines().count())]
        );
    }
}

#[test]
fn check_names_the_rule_that_is_broken() {
    let broken = [
        (json!({ "rules": ["diagonal"] }), "clash Two 1s in the falling diagonal: r1c1 r3c3."),
        (
            json!({ "rules": ["anti-king"] }),
            "none No grid keeps these regions and rules, even with no clues.",
        ),
        (json!({ "even": [0] }), "clash 1 in an even cell: r1c1."),
        (
            json!({ "cages": [{ "sum": 9, "cells": [1, 2] }] }),
            "none The cage at r1c2 cannot make 9 with 2 cells.",
        ),
    ];
    for (mut object, expected) in broken {
        (object["size"], object["givens"]) = (4.into(), "1.........1.....".into());
        let run = ninefold(&["check"], object.to_string());
        assert!(run.stdout.starts_with(expected) && run.status == 1, "{}", run.stdout);
    }
}

#[test]
fn check_finds_a_wrong_cage_sum() {
    let (samples, lines) = chosen(|it| it.count == 1 && it.puzzle.cages().len() > 20);
    let mut object: Value = lines.lines().next().unwrap().parse().unwrap();
    object["cages"][3]["sum"] = (object["cages"][3]["sum"].as_u64().unwrap() + 1).into();
    let record = &records(&ninefold(&["check", "--json"], object.to_string()))[0];
    assert_eq!(record["verdict"], "none");
    assert!(record["message"].as_str().unwrap().ends_with("Cages add up to 406, not 405."));
    assert_eq!(record["repairs"][0]["slip"], "wrong-sum");
    assert_eq!(puzzle(&record["repairs"][0]["puzzle"]), samples[0].puzzle);
}

#[test]
fn generate_makes_the_size_and_kind_that_is_asked_for() {
    let orders = [
        ("--size 6 --tall", "box", json!([3, 2])),
        ("--size 12", "box", json!([3, 4])),
        ("--size 7 --kind jigsaw", "box", Value::Null),
        ("--kind diagonal", "rules", json!(["diagonal"])),
        ("--kind windoku", "rules", json!(["windoku"])),
        ("--kind anti-knight", "rules", json!(["anti-knight"])),
        ("--kind anti-king --kind diagonal", "rules", json!(["diagonal", "anti-king"])),
        ("--size 6 --kind killer", "size", json!(6)),
    ];
    for (order, key, value) in orders {
        let run = |more: &str| {
            let line = format!("generate --level easy --count 2 --seed 5 {order} {more}");
            ninefold(&line.split(' ').collect::<Vec<_>>(), "")
        };
        let (lines, json) = (run("--threads 1"), run("--threads 3 --json"));
        assert_eq!((lines.status, lines.lines().len()), (0, 2), "{order}: {}", lines.stderr);
        for (object, record) in records(&lines).into_iter().zip(records(&json)) {
            let made = puzzle(&object);
            assert_eq!((&object[key], &object), (&value, &record["puzzle"]), "{order}");
            assert_eq!(made.cages().is_empty(), !order.contains("killer"));
            assert!(solves(record["solution"].as_str().unwrap(), &made), "{order}");
        }
        assert!(ninefold(&["rate"], lines.stdout).lines().iter().all(|it| it.ends_with(" easy")));
    }
}

#[test]
fn an_order_that_cannot_be_met_says_why() {
    let orders = [
        ("--size 25", "only sizes 4 to 16"),
        ("--kind thermo", "thermo"),
        ("--size 7", "jigsaw"),
        ("--kind killer --rating 4.2", "classic"),
        ("--size 6 --level easy --daily", "--daily"),
    ];
    for (order, reason) in orders {
        let run = ninefold(&format!("generate {order}").split(' ').collect::<Vec<_>>(), "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{order}");
        assert!(run.stderr.contains(reason), "{order}: {}", run.stderr);
    }
}
