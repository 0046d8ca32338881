//! What is wrong with a puzzle, if anything.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::diagnose::any::{Repair, certain, contradiction, givens_to_add};
use ninefold_engine::puzzle::{Broken, Candidate, CellSet, Clash, Grid, Puzzle, Unfinished};
use ninefold_engine::solver::any::{FRAME_BUDGET, Outcome, solve, solve_within};
use serde_json::{Value, json};

use crate::notation::{self, names};

/// A verdict with its evidence.
pub enum Finding {
    /// There are no givens, cages or restricted cells.
    Empty,
    /// The givens break a rule.
    Clash(Vec<Clash>),
    /// The regions or the cages rule out a solution, whatever the givens.
    Layout(Unfinished),
    /// No grid keeps the regions and the rules, even with no clues.
    NoGrid,
    /// The cells of the clues that cannot all be right, if any were found.
    None(CellSet),
    /// There is one solution.
    Unique,
    /// There are several.
    Multiple {
        /// Two of them.
        solutions: Box<[Grid; 2]>,
        /// The digits that all of them share.
        certain: Box<Grid>,
        /// Givens that leave only the first.
        to_add: Vec<Candidate>,
    },
}

impl Finding {
    /// Solves the puzzle, and gathers the evidence for its verdict.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (givens, layout) = (puzzle.givens(), puzzle.layout());
        let is_empty =
            *givens == Grid::EMPTY && layout.cages.is_empty() && layout.restricted.is_empty();
        match solve(puzzle) {
            Outcome::None => Self::without_solution(puzzle),
            Outcome::Unique(_) => Self::Unique,
            Outcome::Multiple(..) if is_empty => Self::Empty,
            Outcome::Multiple(first, second) => Self::Multiple {
                solutions: Box::new([first, second]),
                certain: Box::new(certain(puzzle).unwrap_or(*givens)),
                to_add: givens_to_add(puzzle, &first),
            },
        }
    }

    fn without_solution(puzzle: &Puzzle) -> Self {
        let clashes = puzzle.clashes(puzzle.givens());
        match puzzle.unfinished().filter(Unfinished::is_fault) {
            _ if !clashes.is_empty() => Self::Clash(clashes),
            Some(fault) => Self::Layout(fault),
            None => match contradiction(puzzle) {
                None if has_no_grid(puzzle) => Self::NoGrid,
                cells => Self::None(cells.unwrap_or_default()),
            },
        }
    }

    /// The verdict as one word.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Clash(_) => "clash",
            Self::Layout(_) | Self::NoGrid | Self::None(_) => "none",
            Self::Unique => "unique",
            Self::Multiple { .. } => "multiple",
        }
    }

    /// The verdict in words, then the evidence.
    pub fn sentences(&self, puzzle: &Puzzle) -> Vec<String> {
        let list = |cells: CellSet| names(cells.iter()).join(" ");
        let (verdict, evidence) = match self {
            Self::Empty => ("The grid is empty.", Vec::new()),
            Self::Unique => ("One solution.", Vec::new()),
            Self::Clash(clashes) => {
                let each = |it: &Clash| format!("{}: {}.", it.words(puzzle), list(it.cells));
                ("No solution.", clashes.iter().map(each).collect())
            }
            Self::Layout(fault) => {
                let mut sentence = format!("{fault}.");
                sentence[..1].make_ascii_uppercase();
                ("No solution.", vec![sentence])
            }
            Self::NoGrid => (
                "No solution.",
                vec!["No grid keeps these regions and rules, even with no clues.".to_owned()],
            ),
            Self::None(CellSet::EMPTY) => ("No solution.", Vec::new()),
            Self::None(cells) => (
                "No solution.",
                vec![format!("These clues cannot all be right: {}.", list(*cells))],
            ),
            Self::Multiple { certain, to_add, .. } => {
                ("Several solutions.", how_open(puzzle, certain, to_add))
            }
        };
        [verdict.to_owned()].into_iter().chain(evidence).collect()
    }

    /// The record of `check`.
    pub fn record(&self, puzzle: &Puzzle, repairs: &[Repair]) -> Value {
        let line = |grid: &Grid| grid.line(puzzle.size());
        let mut json = json!({
            "puzzle": notation::value(puzzle),
            "verdict": self.verdict(),
            "givens": puzzle.givens().filled().len(),
            "message": self.sentences(puzzle).join(" "),
            "repairs": repairs.iter().map(|it| repair_record(it, puzzle)).collect::<Value>(),
        });
        match self {
            Self::Empty | Self::Unique => {}
            Self::Clash(clashes) => json["clashes"] = clashes.iter().map(clash_record).collect(),
            Self::Layout(fault) => json["contradiction"] = names(fault.cells().iter()).into(),
            Self::NoGrid => json["contradiction"] = json!([]),
            Self::None(cells) => json["contradiction"] = names(cells.iter()).into(),
            Self::Multiple { solutions, certain, to_add } => {
                json["solutions"] = solutions.iter().map(line).collect();
                json["certain"] = line(certain).into();
                json["add"] = names(to_add).into();
            }
        }
        json
    }
}

/// Whether a short search shows that the regions and rules alone have no solution.
fn has_no_grid(puzzle: &Puzzle) -> bool {
    let mut layout = puzzle.layout().clone();
    layout.cages.clear();
    layout.restricted.clear();
    Puzzle::new(layout)
        .is_ok_and(|bare| solve_within(&bare, 50 * FRAME_BUDGET) == Some(Outcome::None))
}

/// How far a puzzle with several solutions is from having one.
fn how_open(puzzle: &Puzzle, certain: &Grid, to_add: &[Candidate]) -> Vec<String> {
    let givens = puzzle.givens().filled();
    let [open, empty] = [certain.filled(), givens].map(|filled| (puzzle.cells() - filled).len());
    let to_add: Vec<_> = to_add.iter().map(|&given| notation::placement(puzzle, given)).collect();
    let mut sentences = Vec::new();
    if puzzle.is_classic() && givens.len() < MIN_GIVENS {
        sentences.push(format!("No puzzle with fewer than {MIN_GIVENS} clues can be unique."));
    }
    sentences.push(format!("The solutions differ in {open} of the {empty} empty cells."));
    sentences.push(format!("Adding {} leaves one.", to_add.join(" ")));
    sentences
}

fn clash_record(clash: &Clash) -> Value {
    let mut json = match clash.broken {
        Broken::Unit(unit, digit) => json!({ "unit": unit.to_string(), "digit": digit.value() }),
        Broken::Cage(_, digit) => json!({ "rule": "cage", "digit": digit.value() }),
        Broken::Move(rule, digit) => json!({ "rule": rule.name(), "digit": digit.value() }),
        Broken::Restriction(digit) => json!({ "rule": "restricted", "digit": digit.value() }),
        Broken::Sum(..) => json!({ "rule": "sum" }),
        _ => json!({}),
    };
    json["cells"] = names(clash.cells.iter()).into();
    json
}

fn repair_record(repair: &Repair, typed: &Puzzle) -> Value {
    json!({
        "slip": repair.slip.slug(),
        "cells": names(repair.cells().iter()),
        "message": repair.words(typed),
        "puzzle": notation::value(&repair.puzzle),
    })
}
