//! Puzzles of every kind with their answers, and a plain solver to check others against.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod random;
pub mod reference;

use ninefold_engine::puzzle::{Boxes, Cage, CellSet, DigitSet, Grid, Layout, Puzzle, Rule, Size};
use serde_json::Value;

/// The full sets whose puzzles are all quick to solve.
pub const EVERYDAY_SETS: [&str; 10] = [
    "small",
    "twelve",
    "sixteen",
    "sixteen-variants",
    "diagonal",
    "windoku",
    "jigsaw",
    "odd-even",
    "chess",
    "killer",
];

pub struct Sample {
    pub puzzle: Puzzle,
    /// 0, 1, or 2 for several.
    pub count: u64,
    /// The solution, if it is the only one.
    pub solution: Option<Grid>,
    pub source: String,
}

/// A few puzzles of each kind, some of them broken.
pub const KEPT: &str = include_str!("../data/kinds.jsonl");

pub fn samples() -> Vec<Sample> {
    KEPT.lines().filter_map(sample).collect()
}

/// A set from the folder that `NINEFOLD_DATA` names, less any puzzle above 16x16.
pub fn full_set(name: &str) -> Vec<Sample> {
    let data = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the folder of the sets");
    let text = std::fs::read_to_string(format!("{data}/kinds/{name}.jsonl")).unwrap();
    text.lines().filter_map(sample).collect()
}

/// Apart from the engine's reader, so that it can check that too.
pub fn sample(line: &str) -> Option<Sample> {
    let json: Value = serde_json::from_str(line).unwrap();
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let size = Size::new(number(&json["size"]))?;
    let cells = |value: &Value| -> CellSet {
        list(value).iter().map(|position| size.cell(number(position)).unwrap()).collect()
    };
    let mut layout = match json["regions"].as_str().map(str::as_bytes) {
        None => Layout::new(Boxes::new(number(&json["box"][0]), number(&json["box"][1])).unwrap()),
        Some(names) => {
            let region = |name| {
                size.cells().iter().filter(|&cell| names[size.position(cell)] == name).collect()
            };
            Layout::jigsaw(size, (0..128).map(region).collect())
        }
    };
    for name in list(&json["rules"]) {
        layout.rules.push(*Rule::ALL.iter().find(|rule| name == rule.name()).unwrap());
    }
    for cage in list(&json["cages"]) {
        let sum = cage["sum"].as_u64().map(|sum| sum as u8);
        layout.cages.push(Cage { sum, cells: cells(&cage["cells"]) });
    }
    for (key, digits) in [("odd", DigitSet::ODD), ("even", DigitSet::EVEN)] {
        layout.restricted.extend(cells(&json[key]).iter().map(|cell| (cell, digits)));
    }
    let grid = |key: &str| json[key].as_str().map(|line| Grid::from_line(line, size).unwrap());
    Some(Sample {
        puzzle: Puzzle::new(layout).unwrap().with_givens(grid("givens").unwrap()),
        count: json["count"].as_u64().unwrap(),
        solution: grid("solution"),
        source: json["source"].as_str().unwrap().into(),
    })
}
