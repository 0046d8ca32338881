//! The engine's samples of every kind, with answers that other solvers have confirmed.

use ninefold_engine::format;
use ninefold_engine::link::Link;

use super::*;

const SAMPLES: &str = include_str!("../../../crates/engine/tests/data/kinds.jsonl");

pub struct Sample {
    pub json: &'static str,
    pub puzzle: Puzzle,
    /// 0, 1, or 2 for several.
    pub count: usize,
    pub solution: Option<Grid>,
}

pub fn all() -> impl Iterator<Item = Sample> {
    SAMPLES.lines().map(read)
}

/// The first whose line has these words.
pub fn with(words: &str) -> Sample {
    read(SAMPLES.lines().find(|json| json.contains(words)).unwrap())
}

/// A 9x9 of newspaper strength.
pub fn killer() -> Sample {
    with("3x3kd")
}

pub fn small_killer() -> Sample {
    with("2x3kd")
}

pub fn jigsaw() -> Sample {
    with("9jd")
}

pub fn query(puzzle: &Puzzle, tab: Tab) -> String {
    Link::new(puzzle.clone(), tab.view()).to_string()
}

fn read(json: &'static str) -> Sample {
    let puzzle = format::any::read(json.as_bytes()).unwrap().remove(0).unwrap();
    let field = |name: &str| {
        let (_, rest) = json.split_once(&format!("\"{name}\":"))?;
        Some(rest.split(',').next()?.trim_matches('"'))
    };
    let solution = field("solution").map(|line| Grid::from_line(line, puzzle.size()).unwrap());
    Sample { json, count: field("count").unwrap().parse().unwrap(), solution, puzzle }
}
