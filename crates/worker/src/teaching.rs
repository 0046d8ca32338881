//! The jobs that explain: paths, hints, the moves of a position, and exercises.

use ninefold_engine::link::Path;
use ninefold_engine::puzzle::{Progress, Puzzle, Size};
use ninefold_engine::solver::any::{Outcome, solve};
use ninefold_engine::teach::{self, Explanation, Technique, Tutor};

use crate::MOVES_A_PAGE;
use crate::jobs::Tell;
use crate::reply::{Answer, Exercise, Failure, News};
use crate::request::{Question, Standpoint};

fn tutor(Standpoint { puzzle, progress, off }: &Standpoint) -> Result<Tutor, Failure> {
    Ok(Tutor::new(puzzle, progress).or(Err(Failure::Unfit))?.without(*off))
}

pub fn explain(
    puzzle: Puzzle,
    progress: Progress,
    path: Path,
    tell: Tell,
) -> Result<Answer, Failure> {
    let mut tell_step = |(index, step): (usize, Explanation)| tell(News::Step(index, step.into()));
    let short_hardest = match path {
        Path::Short(off) => {
            tutor(&Standpoint { puzzle, progress, off })?
                .path()
                .enumerate()
                .for_each(&mut tell_step);
            None
        }
        Path::Rating => {
            let steps = teach::rating_path(&puzzle, &progress).or(Err(Failure::Unfit))?;
            steps.enumerate().for_each(&mut tell_step);
            hardest_from_clues(&puzzle)
        }
    };
    Ok(Answer::Explained { short_hardest })
}

fn hardest_from_clues(puzzle: &Puzzle) -> Option<Technique> {
    let path = Tutor::new(puzzle, &Progress::default()).ok()?.path();
    path.max_by_key(|step| step.effort)?.technique.parse().ok()
}

pub fn hint(standpoint: &Standpoint) -> Result<Answer, Failure> {
    let steps = tutor(standpoint)?.hint();
    if steps.is_empty() { Err(Failure::Unfit) } else { Ok(Answer::Hinted(steps)) }
}

/// Tells only how many moves each technique has: thousands of worded steps would stall the page.
pub fn list_moves(standpoint: &Standpoint, tell: Tell) -> Result<Answer, Failure> {
    let tutor = tutor(standpoint)?;
    for technique in Technique::all() {
        if let count @ 1.. = tutor.steps_of(technique).len() {
            tell(News::Moves(technique, count));
        }
    }
    Ok(Answer::MovesListed)
}

pub fn ask(standpoint: &Standpoint, question: Question) -> Result<Answer, Failure> {
    let tutor = tutor(standpoint)?;
    Ok(Answer::Steps(match question {
        Question::Moves(technique, page) => {
            let moves = tutor.steps_of(technique).into_iter();
            moves.skip(page.saturating_mul(MOVES_A_PAGE)).take(MOVES_A_PAGE).collect()
        }
        Question::WhyNot(candidate) => tutor.why_not(candidate),
    }))
}

pub fn exercise(technique: Technique, seed: u32) -> Option<Box<Exercise>> {
    let (puzzle, progress) = teach::exercise(technique, seed.into())?;
    let Outcome::Unique(solution) = solve(&puzzle) else { return None };
    let mut steps = Tutor::new(&puzzle, &progress).ok()?.steps_of(technique);
    // One step for each right answer is enough to check it and to show why.
    let mut answers = Vec::new();
    steps.retain(|step| {
        let known = answers.len();
        for answer in step.placement.iter().chain(&step.eliminations) {
            if !answers.contains(answer) {
                answers.push(*answer);
            }
        }
        answers.len() > known
    });
    (!steps.is_empty()).then(|| Exercise { puzzle, progress, solution, steps }.into())
}

pub fn descriptions() -> Vec<String> {
    Technique::all().map(|technique| technique.about(Size::NINE)).collect()
}
