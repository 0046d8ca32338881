//! Notices a title that gives a puzzle more rules than its text holds.

use super::{Cause, Position, variant};
use crate::puzzle::Rule;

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

/// The position, unless a title that came with it names a rule which it lacks.
pub(super) fn check(title: &str, position: Position) -> Result<Position, Cause> {
    match variant::names(title).next() {
        Some(Cause::Variant(name)) if position.puzzle.is_classic() => {
            let rules = Rule::ALL.iter().copied();
            let rules = rules.filter(|rule| name.to_lowercase().contains(rule.name())).collect();
            Err(Cause::Question(Box::new(Question { name, rules, position })))
        }
        _ => Ok(position),
    }
}
