//! A step of the rating's path in its released words and marks, which scripts rely on.

use crate::logic;
use crate::puzzle::Candidate;
use crate::teach::{Explanation, Family, Link, Mark};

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
            cells: step.cells.into(),
            marks: converted(step.marks),
            placement: step.placement.map(Candidate::from),
            eliminations: converted(step.eliminations),
            branches: step.branches,
            links: converted(step.links),
            ..Self::default()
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
        let [from, to] = [from, to].map(|end| Mark::from(end).into());
        Self { from, to, strong, branch, set: None, also: converted(also), sentence }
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
        Nishio | MultipleChains | DynamicChains | DynamicPlus | NestedChains => Family::Branching,
        TrialAndError => Family::Trial,
    }
}
