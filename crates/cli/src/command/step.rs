//! Prints steps, for `explain`, `hint` and `steps`.

use console::style;
use ninefold_engine::puzzle::{Puzzle, Symbols};
use ninefold_engine::teach::Explanation;
use ninefold_report::notation;
use ninefold_report::step::{self, Keys, chain, effects};
use serde_json::Value;

use crate::printout::{Printout, Style};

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
            Style::Json => out.line(step::record(&self.puzzle, self.printed, step, self.keys)),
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
}
