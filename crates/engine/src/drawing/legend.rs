//! A puzzle's rules in words, to print beside it and to read out.

use super::Restriction;
use crate::puzzle::{Puzzle, Rule};

/// A sentence for each rule of the puzzle.
pub fn legend(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let mut digits = puzzle.size().digits().iter().map(|digit| puzzle.symbol(digit));
    let (first, last) = (digits.next().unwrap_or_default(), digits.last().unwrap_or_default());
    let region = if layout.boxes().is_some() { "box" } else { "region" };
    let mut words = format!("Each row, column and {region} holds {first} to {last} once.");
    let mut add = |sentence| {
        if !words.contains(sentence) {
            words.push(' ');
            words.push_str(sentence);
        }
    };
    layout.rules.iter().for_each(|&rule| add(sentence(rule)));
    if !layout.cages.is_empty() {
        add("A cage adds up to its sum, and no digit repeats in it.");
    }
    for &(cell, _) in &layout.restricted {
        add(match Restriction::of(puzzle, cell) {
            Some(Restriction::Odd) => "Circles hold odd digits.",
            Some(Restriction::Even) => "Squares hold even digits.",
            _ => "A cell printed with small digits holds one of them.",
        });
    }
    words
}

pub(crate) fn sentence(rule: Rule) -> &'static str {
    match rule {
        Rule::Diagonal => "So does each diagonal.",
        Rule::Windoku => "So does each shaded window.",
        Rule::AntiKnight => "Anti-knight: cells a knight's move apart differ.",
        Rule::AntiKing => "Anti-king: cells that touch at a corner differ.",
    }
}
