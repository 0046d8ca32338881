//! What a sentence names.

use ninefold_engine::puzzle::{Cell, CellSet, Digit, DigitSet, Puzzle, Symbols, Unit, UnitKind};

pub struct Words<'a> {
    puzzle: &'a Puzzle,
    text: String,
    /// The text's words and numbers, with `row 4, column 6` as `r4c6`.
    tokens: Vec<String>,
}

impl<'a> Words<'a> {
    pub fn new(puzzle: &'a Puzzle, sentence: &str) -> Self {
        let mut text = sentence.to_lowercase();
        while let Some((phrase, cell)) = long_name(&text) {
            text = text.replace(phrase, &cell);
        }
        let tokens = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        Self { puzzle, tokens: tokens.map(String::from).collect(), text }
    }

    /// Whether it has this phrase, and not just the start of a longer number.
    pub fn has(&self, phrase: &str) -> bool {
        let is_whole =
            |at: usize| !self.text[at + phrase.len()..].starts_with(|it: char| it.is_ascii_digit());
        self.text.match_indices(phrase).any(|(at, _)| is_whole(at))
    }

    pub fn cells(&self) -> CellSet {
        let cell = |word: &String| -> Option<Cell> {
            let (row, column) = word.strip_prefix('r')?.split_once('c')?;
            Cell::new(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1)
        };
        self.tokens.iter().filter_map(cell).collect()
    }

    /// Those named alone, and those in lists such as `rows 2, 4 and 7`.
    pub fn units(&self) -> Vec<Unit> {
        let numbers = self.numbers();
        let is_named = |unit: &Unit| match unit.kind() {
            UnitKind::Region | UnitKind::Diagonal => self.has(&unit.to_string()),
            kind => numbers.contains(&(unit.position() + 1, Some(kind.name()))),
        };
        self.puzzle.units().iter().copied().filter(is_named).collect()
    }

    /// The digits, unless they cannot be told from sums and words.
    pub fn digits(&self) -> Option<DigitSet> {
        let is_plain =
            self.puzzle.size().side() <= 9 && self.puzzle.layout().symbols == Symbols::Plain;
        let has_sums = self.puzzle.cages().iter().any(|cage| cage.sum.is_some());
        let bare = self.numbers().into_iter().filter(|it| it.1.is_none());
        (is_plain && !has_sums).then(|| bare.filter_map(|it| Digit::new(it.0 as u8)).collect())
    }

    /// The number in `7 links`.
    pub fn count_of_links(&self) -> Option<usize> {
        self.numbers().into_iter().find(|it| it.1 == Some("links")).map(|it| it.0)
    }

    /// Each number, with the noun that it counts or labels, if it is no digit.
    fn numbers(&self) -> Vec<(usize, Option<&'static str>)> {
        const LABELS: [&str; 5] = ["row", "column", "box", "window", "type"];
        const COUNTED: [&str; 5] = ["links", "link", "cells", "more", "dead"];
        let (mut numbers, mut label, mut is_list) = (Vec::new(), None, false);
        for (at, token) in self.tokens.iter().enumerate() {
            let next = self.tokens.get(at + 1).map_or("", String::as_str);
            if let Ok(number) = token.trim_end_matches('s').parse() {
                if label.is_some() && self.tokens[at - 1] == "to" {
                    let after = numbers.last().map_or(number, |it: &(usize, _)| it.0 + 1);
                    numbers.extend((after..number).map(|between| (between, label)));
                }
                numbers.push((number, label.or(COUNTED.into_iter().find(|&noun| noun == next))));
                label = label.filter(|_| is_list);
            } else if label.is_some() && is_list && ["and", "to"].contains(&token.as_str()) {
                is_list = false;
            } else {
                let stem = token.trim_end_matches("es").trim_end_matches('s');
                label = LABELS.into_iter().find(|&noun| noun == stem);
                // In "the row's 5" and "that row, 5", the number is a digit.
                label = label.filter(|_| self.text.contains(&format!("{token} {next}")));
                is_list = stem != token;
            }
        }
        numbers
    }
}

/// The first `row 4, column 6` with the word after it, and the same with `r4c6`. In a list such as
/// "row 4, column 6 and box 5" they are units.
fn long_name(text: &str) -> Option<(&str, String)> {
    let figures = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    text.match_indices("row ").find_map(|(start, word)| {
        let rest = &text[start + word.len()..];
        let (row, rest) = rest.split_at(figures(rest));
        let rest = rest.strip_prefix(", column ")?;
        let (column, rest) = rest.split_at(figures(rest));
        let ending = [" is", " can", "."].into_iter().find(|it| rest.starts_with(it))?;
        let end = text.len() - rest.len() + ending.len();
        Some((&text[start..end], format!("r{row}c{column}{ending}")))
    })
}
