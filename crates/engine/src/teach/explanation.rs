//! A step as plain data, which can be shown and drawn without the code that found it.

pub use crate::logic::State;
use crate::logic::{self, Score};
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet, Unit};

/// One step, worded and ready to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The technique's name for programs, such as `naked-pair`.
    pub technique: String,
    /// The technique's name, or this pattern's common name, such as `Skyscraper`.
    pub title: String,
    /// The answer to "what is this technique?", for the name in the title.
    pub about: String,
    /// The technique and the score on Sudoku Explainer's scale, for a step of a rating's path.
    pub rated: Option<(logic::Technique, Score)>,
    /// Higher for a harder step. It compares only the steps of one path.
    pub effort: u8,
    /// The kind of reasoning.
    pub family: Family,
    /// Whether its family is [`Family::Single`].
    pub single: bool,
    /// Where to look, in a sentence that gives nothing else away.
    pub look: String,
    /// The area that `look` names.
    pub look_cells: CellSet,
    /// Why the step follows, in at most 200 characters.
    pub sentence: String,
    /// The units that the sentence is about.
    pub units: Vec<Unit>,
    /// The cages that the sentence is about.
    pub cages: Vec<CellSet>,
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
    /// A finned fish's fins.
    pub fins: Vec<Candidate>,
    /// The candidates of each colour, as [`COLOUR_NAMES`] calls them. Of the first two colours one
    /// is all true and the other all false, and so it is with the next two.
    pub colours: Vec<Vec<Candidate>>,
    /// The sets of cells that the words call A, B, C and so on.
    pub sets: Vec<Set>,
    /// Cells that would have two solutions if they held only these digits.
    pub deadly: Option<Set>,
    /// Where a supposition ends in a contradiction.
    pub clash: CellSet,
    /// A chain and its result in Eureka notation, or nothing for any other step.
    pub eureka: String,
}

/// What the words call the colours. They are shapes, which can be told apart in greyscale.
pub const COLOUR_NAMES: [&str; 4] = ["circles", "squares", "diamonds", "triangles"];

/// Some cells, and their digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Set {
    /// The cells.
    pub cells: CellSet,
    /// The digits.
    pub digits: DigitSet,
}

/// The kinds of reasoning, easiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Family {
    /// One cell is settled at a glance.
    #[default]
    Single,
    /// Locked candidates, subsets and sums.
    Basic,
    /// Fish, wings and the like.
    Pattern,
    /// One line of reasoning.
    Chain,
    /// Sets of cells that hold one another in check.
    Set,
    /// Several lines of reasoning.
    Branching,
    /// A search.
    Trial,
}

impl Family {
    /// The name for programs: `single`.
    pub const fn slug(self) -> &'static str {
        ["single", "basic", "pattern", "chain", "set", "branching", "trial"][self as usize]
    }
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

/// A claim in a chain: that a digit is in one of some cells, or in none. Several make a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    /// The cells.
    pub cells: CellSet,
    /// The digit.
    pub digit: Digit,
    /// On if it is in one of them, and off if in none.
    pub state: State,
}

impl Node {
    /// The digit in each of the cells.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.iter().map(move |cell| Candidate { cell, digit: self.digit })
    }
}

impl From<Mark> for Node {
    fn from(Mark { candidate: Candidate { cell, digit }, state }: Mark) -> Self {
        Self { cells: CellSet::only(cell), digit, state }
    }
}

/// One inference of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// What is known.
    pub from: Node,
    /// What follows.
    pub to: Node,
    /// A strong link shows that a candidate is true, a weak one that it is false.
    pub strong: bool,
    /// Its index in [`Explanation::branches`].
    pub branch: u8,
    /// The index in [`Explanation::sets`] of the set of several cells in which a strong link lies.
    pub set: Option<u8>,
    /// Other candidates that the branch has ruled out and that this link needs.
    pub also: Vec<Candidate>,
    /// The inference in words.
    pub sentence: String,
}
