//! Finds the steps for `explain`, `hint` and `steps`.

use ninefold_engine::logic::{self, NotUnique};
use ninefold_engine::puzzle::{Cell, Grid, Mistake, Notes, Progress, Puzzle};
use ninefold_engine::teach::{Explanation, Technique, Techniques, Tutor};

/// Steps, found as they are asked for.
pub type Steps = Box<dyn Iterator<Item = Explanation>>;

/// The steps of plain `explain`, which start from the givens.
///
/// A classic puzzle gets the path of its rating in the released words, which scripts rely on.
pub fn from_givens(puzzle: &Puzzle) -> Result<Steps, NotUnique> {
    Ok(match puzzle.classic() {
        Some(givens) => Box::new(logic::Path::new(&givens)?.map(|step| step.explain().into())),
        None => Box::new(Tutor::new(puzzle, &Progress::default())?.path()),
    })
}

/// What can be asked about a player's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// The short path to the solution.
    Path,
    /// The first step towards the next digit.
    NextStep,
    /// All the steps to the next digit.
    NextDigit,
    /// The steps that are open, of one technique or of all.
    Open(Option<Technique>),
}

impl Question {
    /// The tutor's answer.
    pub fn answer(self, tutor: &Tutor) -> Steps {
        match self {
            Self::Path => Box::new(tutor.path()),
            Self::NextStep => Box::new(tutor.hint().into_iter().take(1)),
            Self::NextDigit => Box::new(tutor.hint().into_iter()),
            Self::Open(None) => Box::new(tutor.steps()),
            Self::Open(Some(technique)) => Box::new(tutor.steps_of(technique).into_iter()),
        }
    }
}

/// The names of what can be switched off, each with the techniques that it stands for.
pub fn switches() -> impl Iterator<Item = (String, Techniques)> {
    let optional = Technique::all().filter(|technique| technique.can_be_off());
    let each = optional.map(|technique| (technique.slug(), [technique].into_iter().collect()));
    each.chain([("uniqueness".to_owned(), Techniques::uniqueness())])
}

/// A player's progress that steps can be built on.
#[derive(Default)]
pub struct Sound {
    /// Their digits, and all that their notes and strikes rule out.
    pub progress: Progress,
    /// The cells whose notes are not used, since they lack the right digit. They may be a player's
    /// first jottings, and so are no mistake yet.
    pub unfinished: Vec<Cell>,
}

/// The position has mistakes. Any step would be built on them.
#[derive(Debug, thiserror::Error)]
#[error("the position has a mistake: {}", .words.join("; "))]
pub struct Mistaken {
    /// Where they are.
    pub cells: Vec<Cell>,
    words: Vec<String>,
}

impl Sound {
    /// Holds what a player has written against the solution.
    pub fn of(puzzle: &Puzzle, written: &Progress, solution: &Grid) -> Result<Self, Mistaken> {
        let mistakes = written.mistakes(puzzle, solution, Notes::Automatic);
        if !mistakes.is_empty() {
            return Err(Mistaken {
                cells: mistakes.iter().map(|it| it.cell()).collect(),
                words: mistakes.iter().map(|&it| describe(puzzle, it)).collect(),
            });
        }
        let unfinished = written.mistakes(puzzle, solution, Notes::ByHand);
        let mut progress = written.sound_part(puzzle, solution, Notes::ByHand);
        puzzle.cells().iter().for_each(|cell| progress[cell].struck |= written[cell].struck);
        Ok(Self { progress, unfinished: unfinished.iter().map(|it| it.cell()).collect() })
    }
}

/// Names the cell, and keeps its digit a secret.
fn describe(puzzle: &Puzzle, mistake: Mistake) -> String {
    match mistake {
        Mistake::WrongDigit(wrong) => {
            format!("{} is not {}", wrong.cell, puzzle.symbol(wrong.digit))
        }
        _ => format!("the right digit has been ruled out of {}", mistake.cell()),
    }
}
