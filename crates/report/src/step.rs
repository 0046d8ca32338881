//! A step of a solution.

use ninefold_engine::puzzle::{Candidate, Symbols};
use ninefold_engine::teach::Explanation;
use serde_json::{Value, json};

use crate::{evidence, rate};

/// What a step's record holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    /// Those of plain `explain`.
    Words,
    /// Those, and what a program needs to draw the step.
    WordsAndEvidence,
}

/// The record of a step. `puzzle` is its [value](crate::notation::value), and `number` counts from 1.
pub fn record(puzzle: &Value, number: usize, step: &Explanation, keys: Keys) -> Value {
    let struck = step.eliminations.iter().map(|it| effect(it, '-', Symbols::Plain));
    let mut record = json!({
        "puzzle": puzzle,
        "step": number,
        "technique": step.technique,
        "title": step.title,
        "rating": step.rated.and_then(|(_, score)| rate::number(score)),
        "placement": step.placement.map(|placed| placed.to_string()),
        "eliminations": struck.collect::<Vec<_>>(),
        "sentence": step.sentence,
        "chain": chain(step),
    });
    if keys == Keys::WordsAndEvidence {
        evidence::of(step).into_iter().for_each(|(key, value)| record[key] = value);
    }
    record
}

/// `r1c4=7` for a placement, `r2c1-5,r2c3-5` for eliminations.
pub fn effects(step: &Explanation, symbols: Symbols) -> String {
    let placed = step.placement.iter().map(|placed| effect(placed, '=', symbols));
    let struck = step.eliminations.iter().map(|struck| effect(struck, '-', symbols));
    placed.chain(struck).collect::<Vec<_>>().join(",")
}

fn effect(candidate: &Candidate, sign: char, symbols: Symbols) -> String {
    format!("{}{sign}{}", candidate.cell, symbols.of(candidate.digit))
}

/// The sentences of a chain: each branch's supposition, then its links.
pub fn chain(step: &Explanation) -> Vec<&str> {
    let mut sentences = Vec::new();
    for (opening, branch) in step.branches.iter().zip(0..) {
        let links = step.links.iter().filter(|link| link.branch == branch);
        sentences.push(opening.as_str());
        sentences.extend(links.map(|link| link.sentence.as_str()));
    }
    sentences
}
