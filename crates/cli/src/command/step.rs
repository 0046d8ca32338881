//! Prints steps, for `explain`, `hint` and `steps`.

use console::style;
use ninefold_engine::puzzle::{Candidate, Puzzle, Symbols};
use ninefold_engine::teach::Explanation;
use serde_json::{Value, json};

use super::rate;
use crate::printout::{Printout, Style};
use crate::{evidence, notation};

/// What a step's JSON holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Words,
    WordsAndEvidence,
}

/// Numbers and prints the steps of one puzzle.
pub struct StepPrinter {
    puzzle: Value,
    symbols: Symbols,
    keys: Keys,
    printed: usize,
}

impl StepPrinter {
    pub fn new(puzzle: &Puzzle, keys: Keys) -> Self {
        Self { puzzle: notation::value(puzzle), symbols: puzzle.layout().symbols, keys, printed: 0 }
    }

    pub fn printed(&self) -> usize {
        self.printed
    }

    pub fn print(&mut self, step: &Explanation, out: &mut Printout) {
        self.printed += 1;
        let Explanation { title, sentence, .. } = step;
        let score = step.rated.map(|(_, score)| score);
        match out.style {
            Style::Pipe => {
                let score = score.map_or("-".into(), |score| score.to_string());
                let effects = effects(step, Symbols::Plain);
                out.line(format_args!("{score} {effects} {title}: {sentence}"));
            }
            Style::Json => out.line(self.record(step)),
            Style::Terminal => {
                let title = if step.single { style(title) } else { style(title).bold() };
                let score = score.map(|score| format!(" ({score})")).unwrap_or_default();
                let effects = style(effects(step, self.symbols)).cyan();
                out.line(format!("{:>3}. {title}{score}  {effects}", self.printed));
                out.line(format!("     {sentence}"));
                let eureka = Some(step.eureka.as_str()).filter(|eureka| !eureka.is_empty());
                for line in chain(step).into_iter().chain(eureka) {
                    out.line(format!("       {}", style(line).dim()));
                }
            }
        }
    }

    fn record(&self, step: &Explanation) -> Value {
        let struck = step.eliminations.iter().map(|it| effect(it, '-', Symbols::Plain));
        let mut record = json!({
            "puzzle": self.puzzle,
            "step": self.printed,
            "technique": step.technique,
            "title": step.title,
            "rating": step.rated.and_then(|(_, score)| rate::number(score)),
            "placement": step.placement.map(|placed| placed.to_string()),
            "eliminations": struck.collect::<Vec<_>>(),
            "sentence": step.sentence,
            "chain": chain(step),
        });
        if self.keys == Keys::WordsAndEvidence {
            evidence::of(step).into_iter().for_each(|(key, value)| record[key] = value);
        }
        record
    }
}

/// `r1c4=7` for a placement, `r2c1-5,r2c3-5` for eliminations.
fn effects(step: &Explanation, symbols: Symbols) -> String {
    let placed = step.placement.iter().map(|placed| effect(placed, '=', symbols));
    let struck = step.eliminations.iter().map(|struck| effect(struck, '-', symbols));
    placed.chain(struck).collect::<Vec<_>>().join(",")
}

fn effect(candidate: &Candidate, sign: char, symbols: Symbols) -> String {
    format!("{}{sign}{}", candidate.cell, symbols.of(candidate.digit))
}

/// The sentences of a chain: each branch's supposition, then its links.
fn chain(step: &Explanation) -> Vec<&str> {
    let mut sentences = Vec::new();
    for (opening, branch) in step.branches.iter().zip(0..) {
        let links = step.links.iter().filter(|link| link.branch == branch);
        sentences.push(opening.as_str());
        sentences.extend(links.map(|link| link.sentence.as_str()));
    }
    sentences
}
