//! A step as plain data, which can be shown and drawn without the code that found it.

use super::{Score, Technique};
use crate::grid::{Candidate, CellSet, Unit};

/// One step, worded and ready to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// How the step was found.
    pub technique: Technique,
    /// The technique's name, or this chain's common name, such as `Skyscraper`.
    pub title: String,
    /// The answer to "what is this technique?", for the name in the title.
    pub about: String,
    /// How hard the step is.
    pub score: Score,
    /// Whether it is a full house, a hidden single or a naked single.
    pub single: bool,
    /// Where to look, in a sentence that gives nothing else away.
    pub look: String,
    /// The area that `look` names.
    pub look_cells: CellSet,
    /// Why the step follows, in at most 200 characters.
    pub sentence: String,
    /// The units that the sentence is about.
    pub units: Vec<Unit>,
    /// The cells of the pattern. For a single they include the filled cells that force it.
    pub cells: CellSet,
    /// The candidates that matter, each once, without the placement and the eliminations.
    pub marks: Vec<Mark>,
    /// The digit that the step places.
    pub placement: Option<Candidate>,
    /// The candidates that it strikes out.
    pub eliminations: Vec<Candidate>,
    /// For each branch of a chain, the sentence that opens it: `Suppose r4c6 is 7.`
    pub branches: Vec<String>,
    /// A chain's links, branch by branch. Each rests only on its assumption and earlier links.
    pub links: Vec<Link>,
}

/// A candidate and its part in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// Which.
    pub candidate: Candidate,
    /// What the argument takes it to be.
    pub state: State,
}

/// What an argument takes a candidate to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum State {
    /// True. In a pattern: one of the candidates so marked must be true.
    On,
    /// False.
    Off,
    /// Part of the pattern, neither true nor false.
    Plain,
}

/// One inference of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// What is known.
    pub from: Mark,
    /// What follows.
    pub to: Mark,
    /// A strong link shows that a candidate is true, a weak one that it is false.
    pub strong: bool,
    /// Its index in [`Explanation::branches`].
    pub branch: u8,
    /// Other candidates that the branch has ruled out and that this link needs.
    pub also: Vec<Candidate>,
    /// The inference in words.
    pub sentence: String,
}
