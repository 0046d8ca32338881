//! Notices a title that gives a puzzle more rules than its text holds.

mod names;

pub(super) use names::{may_name, variants};

use super::{Cause, Position};
use crate::puzzle::{Puzzle, Rule};

/// A title that may name a rule which the puzzle under it lacks. Only a person can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Question {
    /// The variant's name, as the title spells it.
    pub name: String,
    /// The rules that it names, if they are all of the kind that is only on or off.
    pub rules: Vec<Rule>,
    /// What the text holds.
    pub position: Position,
}

/// What a variant adds to the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Addition {
    Rule(Rule),
    Cages,
    Regions,
    Parity,
    /// A rule that Ninefold lacks.
    Foreign,
}

/// Names kept at most.
pub(super) const MOST_NAMES: usize = 16;

/// The variants that one title names together. There are none if it calls its puzzles classic.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub(super) names: Vec<(String, Addition)>,
    /// Whether it is a name and no more, as an item of a site's menu is.
    pub(super) is_bare: bool,
}

impl Variant {
    pub(super) fn additions(&self) -> impl Iterator<Item = Addition> {
        self.names.iter().map(|&(_, addition)| addition)
    }

    pub(super) fn question(&self, position: Position) -> Result<Position, Box<Question>> {
        let lacking =
            || self.names.iter().filter(|(_, addition)| !addition.is_in(&position.puzzle));
        let Some((name, _)) = lacking().next() else { return Ok(position) };
        let rules = lacking().map(|&(_, addition)| match addition {
            Addition::Rule(rule) => Some(rule),
            _ => None,
        });
        let named: Vec<Rule> = rules.collect::<Option<_>>().unwrap_or_default();
        let rules = Rule::ALL.iter().copied().filter(|rule| named.contains(rule)).collect();
        Err(Box::new(Question { name: name.clone(), rules, position }))
    }
}

impl Addition {
    fn is_in(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Rule(rule) => puzzle.has(rule),
            Self::Cages => !puzzle.cages().is_empty(),
            Self::Regions => puzzle.layout().boxes().is_none(),
            Self::Parity => !puzzle.layout().restricted.is_empty(),
            Self::Foreign => false,
        }
    }
}

/// The position, unless a title or rules that came with it name a rule which it lacks.
pub(super) fn check(title: &str, position: Position) -> Result<Position, Cause> {
    let text = super::clean::clean(title);
    let names = text.lines().flat_map(variants).flat_map(|variant| variant.names).collect();
    Variant { names, is_bare: false }.question(position).map_err(Cause::Question)
}
