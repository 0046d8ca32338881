//! The calls that take a puzzle. Each returns the records that the command prints with `--json`.

use ninefold_engine::diagnose::any::repairs;
use ninefold_engine::format::any::Position;
use ninefold_engine::logic::NotUnique;
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::rating;
use ninefold_engine::solver::any::Outcome;
use ninefold_engine::teach::{Techniques, Tutor};
use ninefold_report::check::Finding;
use ninefold_report::count::{self, Counted};
use ninefold_report::rate::{self, Rated};
use ninefold_report::step::{self, Keys};
use ninefold_report::tutor::{self, Question, Sound, Steps};
use ninefold_report::{notation, position, solve};
use serde_json::Value;

use crate::failure::{Code, Failure};
use crate::input::Input;
use crate::options::{MAX_WHOLE, Options};

/// Seconds. Far less than the command's, since a call may be holding up a page.
const PATIENCE: u32 = 10;

type Answer = Result<Value, Failure>;

pub fn read(input: Input, mut options: Options) -> Answer {
    let ignores_titles = options.flag("ignoreTitles")?;
    options.finish()?;
    let record = |entry: Result<Position, Failure>| match entry {
        Ok(Position { puzzle, progress, .. }) => position::record(&puzzle, Some(&progress)),
        Err(failure) => failure.entry(),
    };
    Ok(input.entries(ignores_titles)?.into_iter().map(record).collect())
}

pub fn solve(input: Input, options: Options) -> Answer {
    let (Position { puzzle, .. }, outcome) = solved(input, options)?;
    Ok(solve::record(&puzzle, &outcome))
}

pub fn count(input: Input, mut options: Options) -> Answer {
    options.at_most_one(&["limit", "estimate"])?;
    let (limit, only_estimates) =
        (options.whole("limit", 1..=MAX_WHOLE)?, options.flag("estimate")?);
    let (Position { puzzle, .. }, _) = solved(input, options)?;
    if !only_estimates {
        return Ok(Counted::of(&puzzle, limit, &mut |_| {}).record(&puzzle));
    }
    match count::estimate(&puzzle, &mut |_| {}) {
        Some(estimate) => Ok(count::estimate_record(&puzzle, estimate)),
        None => Err(Code::GaveUp.because("no sound estimate was found: count with a limit")),
    }
}

pub fn check(input: Input, options: Options) -> Answer {
    let (Position { puzzle, .. }, _) = solved(input, options)?;
    Ok(Finding::of(&puzzle).record(&puzzle, &repairs(&puzzle)))
}

pub fn rate(input: Input, mut options: Options) -> Answer {
    let is_deep = options.flag("deep")?;
    let (Position { puzzle, .. }, _) = solved(input, options)?;
    let rated = if is_deep {
        Rated::of(&puzzle, |givens| rating::rate_deep(givens, |_| {}).map(|deep| deep.rating))
    } else {
        Rated::of(&puzzle, rating::rate)
    };
    Ok(rated.map_or_else(|why| rate::unfit_record(&puzzle, why), |rated| rated.record(&puzzle)))
}

pub fn hint(input: Input, mut options: Options) -> Answer {
    if options.flag("digit")? {
        return ask(input, options, Question::NextDigit).map(Value::Array);
    }
    ask(input, options, Question::NextStep).map(|mut steps| steps.pop().into())
}

pub fn explain(input: Input, mut options: Options) -> Answer {
    if options.flag("short")? {
        return ask(input, options, Question::Path).map(Value::Array);
    }
    if !switched_off(&mut options)?.is_empty() {
        return Err(Code::BadOption.because("the option \"without\" needs short: true"));
    }
    let (Position { puzzle, .. }, _) = solved(input, options)?;
    let steps = tutor::from_givens(&puzzle).map_err(|why| unfit(&puzzle, why))?;
    Ok(records(&puzzle, steps, Keys::Words).into())
}

/// Takes the options that all these calls have, then reads the puzzle and solves it. That comes
/// before any other work, because only here is there a limit on the search.
fn solved(input: Input, mut options: Options) -> Result<(Position, Outcome), Failure> {
    let ignores_titles = options.flag("ignoreTitles")?;
    let patience = options.whole("patience", 1..=u32::MAX.into())?;
    let patience = patience.and_then(|seconds| seconds.try_into().ok()).unwrap_or(PATIENCE);
    options.finish()?;
    let position = input.position(ignores_titles)?;
    match solve::within(&position.puzzle, patience) {
        Some(outcome) => Ok((position, outcome)),
        None => Err(Code::GaveUp
            .because(format!("no verdict within a patience of {patience}: raise it to search on"))),
    }
}

/// Puts a question to the tutor, about the player's position.
fn ask(input: Input, mut options: Options, question: Question) -> Result<Vec<Value>, Failure> {
    let off = switched_off(&mut options)?;
    let (Position { puzzle, progress, .. }, outcome) = solved(input, options)?;
    let solution = match outcome {
        Outcome::Unique(solution) => solution,
        Outcome::None => return Err(unfit(&puzzle, NotUnique::NoSolution)),
        Outcome::Multiple(..) => return Err(unfit(&puzzle, NotUnique::SeveralSolutions)),
    };
    let sound = Sound::of(&puzzle, &progress, &solution)?;
    let tutor = Tutor::new(&puzzle, &sound.progress).map_err(|it| Code::Mistake.because(it))?;
    Ok(records(&puzzle, question.answer(&tutor.without(off)), Keys::WordsAndEvidence))
}

fn switched_off(options: &mut Options) -> Result<Techniques, Failure> {
    let switches = options.list("without", |name| {
        let switch = tutor::switches().find(|(slug, _)| slug.eq_ignore_ascii_case(name));
        switch.map(|(_, techniques)| techniques).ok_or_else(|| {
            let all: Vec<_> = tutor::switches().map(|(slug, _)| slug).collect();
            format!("\"{name}\" cannot be switched off: choose from {}", all.join(", "))
        })
    })?;
    Ok(switches.iter().flat_map(|techniques| techniques.iter()).collect())
}

fn records(puzzle: &Puzzle, steps: Steps, keys: Keys) -> Vec<Value> {
    let puzzle = notation::value(puzzle);
    steps.zip(1..).map(|(step, number)| step::record(&puzzle, number, &step, keys)).collect()
}

/// There are no steps, since the puzzle does not have exactly one solution.
fn unfit(puzzle: &Puzzle, why: NotUnique) -> Failure {
    let code = if why == NotUnique::NoSolution { Code::NoSolution } else { Code::SeveralSolutions };
    code.because(Finding::of(puzzle).sentences(puzzle).join(" "))
}
