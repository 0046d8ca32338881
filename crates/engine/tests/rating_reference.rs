//! Agreement with Sudoku Explainer 1.2.1, whose ratings and paths are the reference.

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::Score;
use ninefold_engine::logic::{Deduction, Path};
use ninefold_engine::rating::rate;

fn reference(name: &str) -> String {
    let folder = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
    std::fs::read_to_string(format!("{folder}/rating/{name}")).expect(name)
}

/// The lines `PUZZLE ER EP ED` that we rate differently, each with its reference ER.
fn disagreements(lines: &str) -> Vec<(Score, String)> {
    let differs = |line: &str| {
        let fields: Vec<_> = line.split(' ').collect();
        let rating = rate(&fields[0].parse().unwrap()).unwrap();
        let ours = format!("{} {} {}", rating.er, rating.ep, rating.ed);
        (ours != fields[1..].join(" "))
            .then(|| (fields[1].parse().unwrap(), format!("{line}, not {ours}")))
    };
    lines.lines().filter_map(differs).collect()
}

/// A step as the reference writes it: `1.2:r1c4=7` or `2.6:r2c1-5,r2c3-5`.
fn notation(step: &Deduction) -> String {
    let struck = step.eliminations.iter().map(|it| format!("{}-{}", it.cell, it.digit));
    let changes: Vec<_> = step.placement.iter().map(ToString::to_string).chain(struck).collect();
    format!("{}:{}", step.score, changes.join(","))
}

#[test]
fn a_sample_of_the_reference_agrees() {
    let sample = include_str!("data/rated.txt");
    assert!(sample.lines().count() > 60);
    assert_eq!(disagreements(sample), []);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn ratings_agree_on_995_in_1000_and_on_all_up_to_hard() {
    let lines = reference("rated.txt") + &reference("rated-bank.txt");
    let (total, wrong) = (lines.lines().count(), disagreements(&lines));
    println!("{} of {total} agree", total - wrong.len());
    assert!(total >= 3000 && wrong.len() * 200 <= total, "{wrong:#?}");
    assert!(wrong.iter().all(|(er, _)| er.tenths() > 44), "{wrong:#?}");
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_path_is_the_reference_path() {
    let lines = reference("steps.txt");
    let departure = |line: &str| {
        let (puzzle, steps) = line.split_once(' ').unwrap();
        let path = Path::new(&puzzle.parse::<Grid>().unwrap()).unwrap();
        let mut pairs = path.map(|step| notation(&step.deduction)).zip(steps.split(' ')).zip(1..);
        let ((ours, theirs), number) = pairs.find(|((ours, theirs), _)| ours != theirs)?;
        Some(format!("{puzzle} step {number}: {ours}, not {theirs}"))
    };
    let departures: Vec<_> = lines.lines().filter_map(departure).collect();
    assert!(lines.lines().count() >= 3000);
    assert!(departures.is_empty(), "{} paths differ: {departures:#?}", departures.len());
}
