//! What each subcommand prints in a pipe and as JSON.

mod common;

use common::{P, changed, ninefold, solves};
use serde_json::{Value, json};

fn json_lines(arguments: &[&str]) -> Vec<Value> {
    let run = ninefold(&[arguments, &["--json"]].concat(), "");
    run.lines().iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_tells_one_solution_from_several_and_none() {
    let run = ninefold(&["solve", P, &changed(35, '.'), &changed(2, '3'), &changed(1, '4')], "");
    let lines = run.lines();
    assert!(solves(lines[0].strip_suffix(" unique").unwrap(), P));
    assert!(solves(lines[1].strip_suffix(" multiple").unwrap(), &changed(35, '.')));
    assert_eq!((&lines[2..], run.status), (&["- none", "- none"][..], 1));
    let expected = json!({ "puzzle": P, "solution": lines[0][..81], "verdict": "unique" });
    assert_eq!(json_lines(&["solve", P]), [expected]);
    assert_eq!(
        json_lines(&["solve", &P[1..]])[0]["error"],
        "argument 1, line 1: 80 cells, 81 needed"
    );
}

#[test]
fn a_trace_replays_to_the_solution_and_matches_its_counters() {
    for method in ["constrained", "reading", "singles"] {
        let run = ninefold(&["trace", "--method", method, P], "");
        let mut board = P.as_bytes().to_vec();
        for line in run.lines() {
            let &[b'r', row, b'c', column, b'=', digit] = line.as_bytes() else { panic!("{line}") };
            board[usize::from((row - b'1') * 9 + column - b'1')] = digit;
        }
        assert!(solves(str::from_utf8(&board).unwrap(), P), "{method}");
        let stats = ninefold(&["trace", "--stats", "--method", method, P], "").stdout;
        assert!(stats.starts_with(&format!("placements={} ", run.lines().len())), "{stats}");
    }
    let live = ninefold(&["trace", "--live", "--speed", "100000", P], "");
    assert_eq!(live.stdout, ninefold(&["trace", P], "").stdout);
    assert_eq!(ninefold(&["trace", &changed(2, '3')], "").status, 1);
}

#[test]
fn convert_reads_back_what_it_writes() {
    let other = changed(2, '3');
    for form in ["line", "grid", "sdk", "csv", "json"] {
        let written = ninefold(&["convert", "--to", form, P, &other], "").stdout;
        assert_eq!(ninefold(&["convert"], written).lines(), [P, &other], "{form}");
    }
    let picture = ninefold(&["convert", "--to", "svg", P], "").stdout;
    assert!(picture.starts_with("<svg ") && picture.matches("<text ").count() == 25);
    let two = ninefold(&["convert", "--to", "svg", P, &other], "");
    assert_eq!((two.status, two.stdout), (2, picture));
    assert!(two.stderr.contains("a picture holds one puzzle"));
}

#[test]
fn count_is_exact_up_to_its_limit() {
    let run = ninefold(&["count", P, &changed(35, '.'), &changed(2, '3')], "");
    assert_eq!((run.lines(), run.status), (vec!["1", "2", "0"], 1));
    assert_eq!(
        ninefold(&["count", "--limit", "500", &"0".repeat(81), P], "").lines(),
        ["500+", "1"]
    );
    assert_eq!(ninefold(&["count", "--estimate", &changed(35, '.')], "").stdout, "2 0%\n");
}

#[test]
fn a_hopeless_count_ends_in_an_estimate() {
    let found = &json_lines(&["count", &"0".repeat(81)])[0];
    assert_eq!((&found["count"], &found["exact"]), (&json!(1_000_000), &json!(false)));
    assert!((found["estimate"]["solutions"].as_f64().unwrap() / 6.6709e21 - 1.0).abs() < 0.02);
}

#[test]
fn check_gives_each_verdict_and_the_repairs() {
    let typed = [&"0".repeat(81), &changed(2, '4'), &changed(2, '3'), P, &changed(35, '.')];
    let found = json_lines(&[&["check"], &typed[..]].concat());
    for (found, verdict) in found.iter().zip(["empty", "clash", "none", "unique", "multiple"]) {
        assert_eq!(found["verdict"], verdict);
        let repairs = found["repairs"].as_array().unwrap();
        let mended = repairs.iter().any(|repair| repair["puzzle"] == P);
        assert_eq!(mended, !["empty", "unique"].contains(&verdict), "{verdict}");
    }
    assert_eq!(
        found[1]["clashes"][0],
        json!({ "unit": "row 1", "digit": 4, "cells": ["r1c1", "r1c3"] })
    );
    assert!(found[2]["contradiction"].as_array().unwrap().contains(&json!("r1c3")));
    let run = ninefold(&["check", typed[2]], "");
    assert!(run.stdout.starts_with("none ") && run.stdout.contains("Row 1, column 3: 2, not 3."));
    assert_eq!((run.lines().len(), run.status), (1, 1));
    assert!(ninefold(&["check", &format!("{:.<81}", "12")], "").stdout.contains("fewer than 17"));
}

#[test]
fn the_rating_is_that_of_the_hardest_step_explained() {
    let rated = ninefold(&["rate", P, &changed(35, '.')], "");
    let steps = ninefold(&["explain", P], "");
    let scores: Vec<&str> =
        steps.lines().iter().map(|line| line.split(' ').next().unwrap()).collect();
    let fields: Vec<&str> = rated.lines()[0].split(' ').collect();
    assert_eq!([fields[0], fields[1], fields[3]], [P, scores.iter().max().unwrap(), scores[0]]);
    assert_eq!(fields.len(), 5);
    assert_eq!(rated.lines()[1], format!("{} - - - multiple", changed(35, '.')));
    let placements =
        json_lines(&["explain", P]).into_iter().filter(|step| step["placement"].is_string());
    assert_eq!(placements.count(), 81 - 25);
    assert!(ninefold(&["explain", &changed(2, '3')], "").stdout.starts_with("none "));
}

#[test]
fn generated_puzzles_have_their_level_whatever_the_threads() {
    let generate = |count, threads| {
        let order =
            ["generate", "--level", "hard", "--seed", "7", "--count", count, "--threads", threads];
        ninefold(&order, "").stdout
    };
    let puzzles = generate("6", "1");
    assert_eq!(puzzles, generate("6", "3"));
    assert_eq!(puzzles[..82], generate("1", "4"));
    let rated = ninefold(&["rate"], &puzzles);
    assert_eq!(rated.lines().iter().filter(|line| line.ends_with(" hard")).count(), 6);
    assert_ne!(ninefold(&["generate"], "").stdout, ninefold(&["generate"], "").stdout);
    assert_eq!(
        json_lines(&["generate", "--technique", "x-wing", "--seed", "1"])[0]["hardest"],
        "x-wing"
    );
}

#[test]
fn the_puzzle_of_a_day_comes_from_its_date() {
    let generate = |more: &[&str]| ninefold(&[&["generate", "--level", "hard"], more].concat(), "");
    assert_eq!(
        generate(&["--daily", "2027-03-14"]).stdout,
        generate(&["--seed", "202703143"]).stdout
    );
    let seed = json_lines(&["generate", "--level", "hard", "--daily"])[0]["seed"].to_string();
    assert!(seed.len() == 9 && seed.starts_with("20") && seed.ends_with('3'), "{seed}");
    for wrong in [&["--daily", "2027-02-30"][..], &["--daily", "--minimal"]] {
        assert_eq!(generate(wrong).status, 2);
    }
    assert_eq!(ninefold(&["generate", "--technique", "x-wing", "--daily"], "").status, 2);
}

#[test]
fn a_script_can_tell_where_each_puzzles_steps_begin() {
    let run = ninefold(&["explain", P, &changed(35, '.'), &P[1..], P], "");
    let first_words = run.stdout.split("\n\n").map(|block| block.split(' ').next().unwrap());
    assert_eq!(first_words.collect::<Vec<_>>(), ["1.2", "multiple", "-", "1.2"]);
    let mut entries: Vec<_> =
        json_lines(&["trace", P, P]).iter().map(|line| line["entry"].clone()).collect();
    entries.dedup();
    assert_eq!(entries, [1, 2]);
}

#[test]
fn every_subcommand_has_examples_and_completions() {
    let script = ninefold(&["completions", "bash"], "").stdout;
    for name in [
        "solve", "trace", "convert", "count", "check", "rate", "explain", "hint", "steps",
        "generate",
    ] {
        let help = ninefold(&[name, "--help"], "").stdout;
        assert!(help.contains(&format!("Examples:\n  ninefold {name} ")), "{help}");
        assert!(script.contains(name));
    }
}

#[test]
fn a_link_opens_the_puzzle_with_the_progress_that_came_with_it() {
    let (code, blank) = (P.replace('.', "0"), "0".repeat(81));
    let played = format!("?p={code}&view=play&pos=05{}-15n37x", &blank[2..]);
    let address = format!("https://a.example/{played}");
    let run = ninefold(&["convert", "--to", "link", P, &blank, &address], "");
    assert_eq!(run.lines(), [format!("?p={code}"), format!("?p={blank}"), played.clone()]);
    assert_eq!(ninefold(&["convert"], run.stdout).lines(), [P, &".".repeat(81), P]);

    let placed = format!(".5{}", ".".repeat(79));
    let run = ninefold(&["convert", "--json", &played], "");
    let notes = r#""notes":{"r1c5":"37"}"#;
    assert_eq!(run.lines(), [format!(r#"{{{notes},"placed":"{placed}","puzzle":"{P}"}}"#)]);
}
