//! `ninefold check`.

use ninefold_engine::diagnose::{
    MIN_GIVENS, Repair, certain, contradiction, givens_to_add, repairs,
};
use ninefold_engine::grid::{Candidate, CellSet, Clash, Grid};
use ninefold_engine::solver::{Outcome, solve};
use serde_json::{Value, json};

use crate::board;
use crate::printout::{Printout, Style};

/// The repairs that a person is shown.
const BEST: usize = 5;

enum Finding {
    Empty,
    Clash(Vec<Clash>),
    None(CellSet),
    Unique,
    Multiple { solutions: Box<[Grid; 2]>, certain: Grid, to_add: Vec<Candidate> },
}

pub fn report(puzzle: &Grid, out: &mut Printout) {
    let finding = Finding::of(puzzle);
    match finding {
        Finding::Clash(_) | Finding::None(_) => out.unsolvable(),
        Finding::Empty | Finding::Multiple { .. } => out.multiple(),
        Finding::Unique => {}
    }
    let repairs = repairs(puzzle);
    let best = repairs.iter().take(BEST);
    match out.style {
        Style::Json => out.line(finding.as_json(puzzle, &repairs)),
        Style::Pipe => {
            let mut parts = vec![finding.verdict().to_owned()];
            parts.extend(finding.sentences(puzzle).into_iter().skip(1));
            parts.extend((!repairs.is_empty()).then(|| "Check against your source:".to_owned()));
            parts.extend(best.map(|repair| format!("{repair}.")));
            out.line(parts.join(" "));
        }
        Style::Terminal => {
            out.separate();
            out.text(&finding.board(puzzle));
            finding.sentences(puzzle).iter().for_each(|sentence| out.line(sentence));
            match repairs.len() {
                0 => {}
                1..=BEST => out.line("Check against your source; each leaves one solution:"),
                all => out.line(format!("Check against your source ({BEST} likeliest of {all}):")),
            }
            best.for_each(|repair| out.line(format!("  {repair}")));
        }
    }
}

impl Finding {
    fn of(puzzle: &Grid) -> Self {
        let clashes = puzzle.clashes();
        match solve(puzzle) {
            _ if *puzzle == Grid::EMPTY => Self::Empty,
            Outcome::None if !clashes.is_empty() => Self::Clash(clashes),
            Outcome::None => Self::None(contradiction(puzzle).unwrap_or_default()),
            Outcome::Unique(_) => Self::Unique,
            Outcome::Multiple(first, second) => Self::Multiple {
                solutions: Box::new([first, second]),
                certain: certain(puzzle).unwrap_or(*puzzle),
                to_add: givens_to_add(puzzle, &first),
            },
        }
    }

    fn verdict(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Clash(_) => "clash",
            Self::None(_) => "none",
            Self::Unique => "unique",
            Self::Multiple { .. } => "multiple",
        }
    }

    /// The verdict in words, then the evidence.
    fn sentences(&self, puzzle: &Grid) -> Vec<String> {
        match self {
            Self::Empty => vec!["The grid is empty.".into()],
            Self::Unique => vec!["One solution.".into()],
            Self::Clash(clashes) => {
                let each =
                    |clash: &Clash| format!("{clash}: {}.", names(clash.cells.iter()).join(" "));
                ["No solution.".into()].into_iter().chain(clashes.iter().map(each)).collect()
            }
            Self::None(cells) => vec![
                "No solution.".into(),
                format!("These clues cannot all be right: {}.", names(cells.iter()).join(" ")),
            ],
            Self::Multiple { certain, to_add, .. } => {
                let (givens, open) = (puzzle.filled().len(), (!certain.filled()).len());
                let mut sentences = vec!["Several solutions.".into()];
                if givens < MIN_GIVENS {
                    sentences.push(format!(
                        "No puzzle with fewer than {MIN_GIVENS} clues can be unique."
                    ));
                }
                sentences.push(format!(
                    "The solutions differ in {open} of the {} empty cells.",
                    81 - givens
                ));
                sentences.push(format!("Adding {} leaves one.", names(to_add).join(" ")));
                sentences
            }
        }
    }

    fn board(&self, puzzle: &Grid) -> String {
        match self {
            Self::Empty | Self::Unique => board::plain(puzzle),
            Self::Clash(clashes) => board::draw(
                puzzle,
                puzzle,
                clashes.iter().flat_map(|clash| clash.cells.iter()).collect(),
            ),
            Self::None(cells) => board::draw(puzzle, puzzle, *cells),
            Self::Multiple { certain, .. } => board::draw(puzzle, certain, CellSet::EMPTY),
        }
    }

    fn as_json(&self, puzzle: &Grid, repairs: &[Repair]) -> Value {
        let mut json = json!({
            "puzzle": puzzle.to_string(),
            "verdict": self.verdict(),
            "givens": puzzle.filled().len(),
            "message": self.sentences(puzzle).join(" "),
            "repairs": repairs.iter().map(repair_as_json).collect::<Value>(),
        });
        match self {
            Self::Empty | Self::Unique => {}
            Self::Clash(clashes) => {
                let each = |Clash { unit, digit, cells }: &Clash| json!({ "unit": unit.to_string(), "digit": digit.value(), "cells": names(cells.iter()) });
                json["clashes"] = clashes.iter().map(each).collect();
            }
            Self::None(cells) => json["contradiction"] = names(cells.iter()).into(),
            Self::Multiple { solutions, certain, to_add } => {
                json["solutions"] = names(solutions.iter()).into();
                json["certain"] = certain.to_string().into();
                json["add"] = names(to_add).into();
            }
        }
        json
    }
}

fn repair_as_json(repair: &Repair) -> Value {
    json!({
        "slip": repair.slip.slug(),
        "cells": names(repair.cells().iter()),
        "message": repair.to_string(),
        "puzzle": repair.puzzle.to_string(),
    })
}

pub fn names(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
