//! Agreement with Sudoku Explainer 1.2.1, whose ratings and paths are the reference.

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::Score;
use ninefold_engine::logic::{Deduction, Path};
use ninefold_engine::rating::{Rating, rate, rate_deep};

use crate::checker;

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

/// Of the lines `PUZZLE STEP STEP…`, those whose path we leave, each with the place.
fn departures(lines: &str) -> Vec<String> {
    let departure = |line: &str| {
        let (puzzle, steps) = line.split_once(' ').unwrap();
        let path = Path::new(&puzzle.parse::<Grid>().unwrap()).unwrap();
        let mut pairs = path.map(|step| notation(&step.deduction)).zip(steps.split(' ')).zip(1..);
        let ((ours, theirs), number) = pairs.find(|((ours, theirs), _)| ours != theirs)?;
        Some(format!("{puzzle} step {number}: {ours}, not {theirs}"))
    };
    lines.lines().filter_map(departure).collect()
}

/// The ER, EP and ED of a path as the reference writes it.
fn figures_of(steps: &str) -> [Score; 3] {
    let steps: Vec<_> = steps.split(' ').map(|step| step.split_once(':').unwrap()).collect();
    let highest = |count| steps[..count].iter().map(|step| step.0.parse().unwrap()).max().unwrap();
    let first_placement = steps.iter().position(|step| step.1.contains('=')).unwrap();
    [steps.len(), first_placement + 1, 1].map(highest)
}

fn figures(rating: Rating) -> [Score; 3] {
    [rating.er, rating.ep, rating.ed]
}

#[test]
fn the_paths_of_a_sample_are_those_of_the_reference() {
    let sample = include_str!("data/steps.txt");
    assert!(sample.lines().count() > 110);
    assert_eq!(departures(sample), [""; 0]);
    for (puzzle, steps) in sample.lines().map(|line| line.split_once(' ').unwrap()) {
        let givens = puzzle.parse().unwrap();
        let rating = rate(&givens).unwrap();
        assert_eq!(figures(rating), figures_of(steps), "{puzzle}");
        assert_eq!(rate_deep(&givens, |_| {}).unwrap().rating, rating, "{puzzle}");
    }
}

#[test]
fn deep_ratings_are_those_of_the_reference_paths() {
    let sample = include_str!("data/deep.txt");
    assert!(sample.lines().count() >= 5);
    for (puzzle, steps) in sample.lines().map(|line| line.split_once(' ').unwrap()) {
        let deep = rate_deep(&puzzle.parse().unwrap(), |_| {}).unwrap();
        assert_eq!(figures(deep.rating), figures_of(steps), "{puzzle}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA; NINEFOLD_EVERY=1 takes all puzzles, not every sixth"]
fn deep_ratings_are_within_a_tenth_of_the_published_on_95_in_100() {
    let every = std::env::var("NINEFOLD_EVERY").map_or(6, |every| every.parse().unwrap());
    let gap = |line: &str| {
        let fields: Vec<_> = line.split(' ').collect();
        let deep = rate_deep(&fields[0].parse().unwrap(), |_| {}).unwrap();
        checker::assert_checkable(&deep.hardest.unwrap());
        deep.rating.er.tenths().abs_diff(fields[1].parse::<Score>().unwrap().tenths())
    };
    let gaps: Vec<_> = reference("deep.txt").lines().step_by(every).map(gap).collect();
    let [equal, close] = [0, 1].map(|most| gaps.iter().filter(|&&gap| gap <= most).count());
    println!("of {}, {equal} are equal and {close} within 0.1", gaps.len());
    assert!(gaps.len() * every >= 472 && close * 100 >= gaps.len() * 95, "{gaps:?}");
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
    let departures = departures(&lines);
    assert!(lines.lines().count() >= 3000);
    assert!(departures.is_empty(), "{} paths differ: {departures:#?}", departures.len());
}
