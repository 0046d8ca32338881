//! The path of a classic puzzle's rating, as it is shown.

use super::{Explanation, Family, Link, Mark};
use crate::grid;
use crate::logic::{self, NotUnique, Unsound};
use crate::puzzle::{Candidate, Progress, Puzzle};

/// The steps that Sudoku Explainer would take from a player's position, each found when it is asked
/// for. A puzzle that is not classic, or a position that rules out the solution, gives
/// [`NotUnique::NoSolution`].
pub fn rating_path(
    puzzle: &Puzzle,
    progress: &Progress,
) -> Result<impl Iterator<Item = Explanation> + use<>, NotUnique> {
    let givens = puzzle.classic().ok_or(NotUnique::NoSolution)?;
    Ok(resumed(&givens, puzzle, progress)?.map(|step| step.explain().into()))
}

fn resumed(
    givens: &grid::Grid,
    puzzle: &Puzzle,
    progress: &Progress,
) -> Result<logic::Path, NotUnique> {
    let board = progress.board(puzzle.givens()).classic().ok_or(NotUnique::NoSolution)?;
    let candidates = progress.candidates(puzzle);
    let mut notes = [grid::DigitSet::EMPTY; 81];
    for cell in grid::Cell::all() {
        let digits = candidates[crate::puzzle::Cell::from(cell).index()];
        notes[cell.index()] = digits.iter().filter_map(|digit| digit.classic()).collect();
    }
    logic::Path::resume(givens, logic::Position::with_notes(&board, &notes)).map_err(|fault| {
        if let Unsound::Puzzle(fault) = fault { fault } else { NotUnique::NoSolution }
    })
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
        Self { from, to, strong, branch, also: converted(also), sentence }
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
