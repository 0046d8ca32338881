//! Proves a step from its own evidence and the candidates on the board.
//!
//! It knows the puzzle's rules, and nothing of the finders or the solution.

mod board;
mod chain;
mod colours;
mod fish;
mod pattern;
mod search;
mod sets;
mod shape;
mod sums;
mod unique;

pub use board::Board;
use ninefold_engine::puzzle::Candidate;
use ninefold_engine::teach::{Explanation, Family, Technique};

pub type Verdict<T = ()> = Result<T, String>;

/// What is asked of a step last, once it is known to be sound.
const EVERY_STRIKE: &str = "every strike that it proves";

pub fn need(holds: bool, what: &str) -> Verdict {
    if holds { Ok(()) } else { Err(format!("wanted {what}")) }
}

/// The step follows from what it shows, has the shape of its name, and strikes all that it proves.
pub fn prove(board: &Board, step: &Explanation) -> Verdict {
    use Technique::*;
    let technique: Technique = step.technique.parse().map_err(|fault| format!("{fault}"))?;
    is_news(board, step)?;
    let passes_a_set = technique == GroupedAic && !step.sets.is_empty();
    let family = if passes_a_set { Family::Set } else { technique.family() };
    need(step.family == family, "the family of its technique")?;
    match technique {
        FullHouse | HiddenSingle => pattern::only_place(board, step, technique),
        NakedSingle => pattern::only_candidate(board, step),
        Pointing | Claiming | Crossfire => pattern::locked(board, step, technique),
        NakedPair => pattern::naked(board, step, 2),
        NakedTriple => pattern::naked(board, step, 3),
        NakedQuad => pattern::naked(board, step, 4),
        HiddenPair => pattern::hidden(board, step, 2),
        HiddenTriple => pattern::hidden(board, step, 3),
        HiddenQuad => pattern::hidden(board, step, 4),
        CageRemainder | CageCombinations | NeededDigit | CageArrangements | LockedInCage
        | CageClash => sums::cage(board, step, technique),
        RuleOf45 | InniesAndOuties => sums::balance(board, step, technique),
        Leftovers => sums::leftovers(board, step),
        XWing | Swordfish | Jellyfish | MixedXWing | MixedSwordfish | FinnedMixedSwordfish
        | FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing | SashimiSwordfish
        | SashimiJellyfish => fish::prove(board, step),
        XyWing | XyzWing | WxyzWing => sets::wing(board, step, technique),
        SueDeCoq => sets::sue_de_coq(board, step),
        AlsXz | AlsXyWing | AlsChain | DeathBlossom => sets::almost_locked(board, step, technique),
        UniqueRectangle | HiddenRectangle | AvoidableRectangle => {
            unique::rectangle(board, step, technique)
        }
        Bug => unique::grave(board, step),
        SimpleColouring | MultiColouring | Medusa => colours::prove(board, step, technique),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing | XChain | XyChain
        | Aic | GroupedAic => {
            shape::of_chain(board, step, technique)?;
            chain::prove(board, step)?;
            chain::strikes_all(board, step)
        }
        RemotePair => {
            shape::of_chain(board, step, technique)?;
            chain::remote_pair(board, step)
        }
        ForcingChains | DeadEnd => {
            shape::of_branches(step, technique)?;
            chain::prove(board, step)
        }
        Trial => chain::trial(board, step),
        _ => Err("no proof is known for this technique".into()),
    }
}

/// Whether the step's reasoning holds, though the board may have more candidates for it to strike.
pub fn follows(board: &Board, step: &Explanation) -> bool {
    prove(board, step).err().is_none_or(|fault| fault.contains(EVERY_STRIKE))
}

/// For a chain of the rating's path, whose names and strikes are those of its scale.
pub fn prove_links(board: &Board, step: &Explanation) -> Verdict {
    is_news(board, step)?;
    chain::prove(board, step)
}

/// The step changes something, and rests on no candidate that is gone.
fn is_news(board: &Board, step: &Explanation) -> Verdict {
    need(step.placement.is_some() == step.eliminations.is_empty(), "a digit or strikes")?;
    need(results(step).all(|it| board.has(it)), "news")?;
    let mut evidence = (step.marks.iter().map(|mark| &mark.candidate))
        .chain(&step.fins)
        .chain(step.colours.iter().flatten());
    need(evidence.all(|&it| board.has(it)), "evidence that is on the board")?;
    need(step.units.iter().all(|unit| board.puzzle.units().contains(unit)), "the puzzle's units")
}

fn results(step: &Explanation) -> impl Iterator<Item = Candidate> {
    step.placement.iter().chain(&step.eliminations).copied()
}

/// The step makes each of these strikes.
fn strikes(step: &Explanation, proved: impl IntoIterator<Item = Candidate>) -> Verdict {
    let missed: Vec<String> = (proved.into_iter())
        .filter(|it| !step.eliminations.contains(it))
        .map(|it| it.to_string())
        .collect();
    need(missed.is_empty(), &format!("{EVERY_STRIKE}: {missed:?}"))
}
