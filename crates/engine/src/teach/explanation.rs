//! A step as plain data, which can be shown and drawn without the code that found it.

pub use crate::logic::State;
use crate::logic::{self, Score};
use crate::puzzle::{Candidate, CellSet, Unit};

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

impl From<logic::Explanation> for Explanation {
    fn from(step: logic::Explanation) -> Self {
        Self {
            technique: step.technique.slug(),
            title: step.title,
            about: step.about,
            rated: Some((step.technique, step.score)),
            effort: step.score.tenths(),
            family: family(step.technique),
            single: step.single,
            look: step.look,
            look_cells: step.look_cells.into(),
            sentence: step.sentence,
            units: converted(step.units),
            cages: Vec::new(),
            cells: step.cells.into(),
            marks: converted(step.marks),
            placement: step.placement.map(Candidate::from),
            eliminations: converted(step.eliminations),
            branches: step.branches,
            links: converted(step.links),
        }
    }
}

impl From<logic::Mark> for Mark {
    fn from(logic::Mark { candidate, state }: logic::Mark) -> Self {
        Self { candidate: candidate.into(), state }
    }
}

impl From<logic::Link> for Link {
    fn from(logic::Link { from, to, strong, branch, also, sentence }: logic::Link) -> Self {
        Self { from: from.into(), to: to.into(), strong, branch, also: converted(also), sentence }
    }
}

fn converted<T, U: From<T>>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(U::from).collect()
}

fn family(technique: logic::Technique) -> Family {
    use logic::Technique::*;
    match technique {
        FullHouse | HiddenSingle | NakedSingle => Family::Single,
        DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple | Pointing
        | Claiming | NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad
        | HiddenQuad => Family::Basic,
        XWing | Swordfish | Jellyfish | XyWing | XyzWing | UniqueRectangle | UniqueLoop | Bug => {
            Family::Pattern
        }
        XCycle | YCycle | XChain | Cycle | ForcingChain => Family::Chain,
        AlignedPair | AlignedTriplet => Family::Set,
        Nishio | MultipleChains | DynamicChains | DynamicPlus => Family::Branching,
        TrialAndError => Family::Trial,
    }
}
