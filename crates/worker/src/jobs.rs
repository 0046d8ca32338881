//! The jobs. Each tells its results as it has them; cancelling is the page's business.

use std::fmt::Write;

use ninefold_engine::diagnose::{self, Counter};
use ninefold_engine::format::{self, Cause, Format, ReadError};
use ninefold_engine::generate::{self, Generator, Order, Target};
use ninefold_engine::grid::{DigitSet, Grid};
use ninefold_engine::logic::{Path, Position};
use ninefold_engine::trace::{Method, Survey};
use ninefold_engine::{rating, solver};
use qrcodegen::QrCodeEcc;

use crate::messages::{
    Collection, Counting, Diagnosis, MOST_SHOWN_BYTES, QrCode, Repair, Request, Response,
    SURVEY_LIMIT,
};

const MOST_REPAIRS: usize = 5;
/// How many solutions can be paged through.
const MOST_SOLUTIONS: usize = 100;
/// Placements between a survey's reports: a few tenths of a second.
const SURVEY_SLICE: u64 = 2_000_000;

type Tell<'a> = &'a mut dyn FnMut(Response);

/// Runs a job to its end. One that does not fit its grid, such as rating a clash, tells nothing.
pub fn run(request: Request, tell: Tell) {
    match request {
        Request::Solve(givens) => tell(Response::Outcome(solver::solve(&givens))),
        Request::Rate(givens) => {
            rating::rate(&givens).into_iter().map(Response::Rating).for_each(tell)
        }
        Request::Diagnose(givens) => tell(Response::Diagnosis(diagnosis(&givens))),
        Request::Pin(mut givens, solution) => {
            for added in diagnose::givens_to_add(&givens, &solution) {
                givens.set(added.cell, Some(added.digit));
            }
            tell(Response::Pinned(givens));
        }
        Request::Count(givens) => count(&givens, tell),
        Request::Survey(givens, methods) => survey(&givens, &methods, tell),
        Request::Explain(givens) => {
            for (index, step) in Path::new(&givens).into_iter().flatten().enumerate() {
                tell(Response::Step(index, step.explain()));
            }
            tell(Response::Explained);
        }
        Request::Hint { givens, board, candidates } => {
            let notes = candidates.try_into().unwrap_or([DigitSet::EMPTY; 81]);
            let path = Path::resume(&givens, Position::with_notes(&board, &notes));
            path.into_iter()
                .flatten()
                .take(1)
                .for_each(|step| tell(Response::Hint(step.explain())));
        }
        Request::Read(bytes) => tell(read(&bytes)),
        Request::Write(givens, board, Format::Svg) => {
            tell(Response::Written(format::picture(&givens, &board)))
        }
        Request::Write(_, board, form) => tell(Response::Written(format::write(&board, form))),
        Request::QrCode(link) => qr_code(&link).into_iter().map(Response::QrCode).for_each(tell),
        Request::Generate { order, seed, count } => generate(order, seed, count, tell),
        Request::Daily(level, (year, month, day)) => {
            let seed = generate::daily_seed(year, month, day, level);
            generate(Order::new(Target::Level(level)), seed, 1, tell);
        }
    }
}

fn diagnosis(givens: &Grid) -> Diagnosis {
    let mut solutions = diagnose::solutions(givens, MOST_SOLUTIONS + 1);
    let complete = solutions.len() <= MOST_SOLUTIONS;
    solutions.truncate(MOST_SOLUTIONS);
    let repairs = diagnose::repairs(givens);
    let worded =
        |repair: &diagnose::Repair| Repair { text: repair.to_string(), puzzle: repair.puzzle };
    Diagnosis {
        still_entering: diagnose::still_entering(givens),
        // A clash speaks for itself.
        contradiction: diagnose::contradiction(givens)
            .filter(|_| givens.clashes().is_empty())
            .unwrap_or_default(),
        repairs: repairs.iter().take(MOST_REPAIRS).map(worded).collect(),
        solutions,
        complete,
        certain: diagnose::certain(givens).unwrap_or_default().filled() - givens.filled(),
    }
}

fn count(givens: &Grid, tell: Tell) {
    let mut counter = Counter::new(givens, u64::MAX);
    let mut estimate = None;
    while counter.advance(5 * Counter::SLICE).is_none() {
        let estimate = estimate.get_or_insert_with(|| {
            tell(Response::Count(Counting {
                found: counter.found(),
                estimate: None,
                running: true,
            }));
            diagnose::estimate(givens)
        });
        let running = estimate.is_countable();
        tell(Response::Count(Counting {
            found: counter.found(),
            estimate: Some(estimate.to_string()),
            running,
        }));
        if !running {
            return;
        }
    }
    tell(Response::Count(Counting { found: counter.found(), estimate: None, running: false }));
}

/// The methods take turns, so that a long run does not keep the short ones waiting.
fn survey(givens: &Grid, methods: &[Method], tell: Tell) {
    let mut surveys: Vec<_> =
        methods.iter().map(|&method| (method, Survey::new(givens, method))).collect();
    while !surveys.is_empty() {
        surveys.retain_mut(|(method, survey)| {
            let report = survey.run(SURVEY_SLICE);
            let unfinished =
                report.outlook.ending.is_none() && report.outlook.placements < SURVEY_LIMIT;
            tell(Response::Report(*method, report));
            unfinished
        });
    }
}

fn read(bytes: &[u8]) -> Response {
    match format::read(bytes) {
        Ok(entries) => {
            let mut lines = String::new();
            for entry in &entries {
                let _ = match entry {
                    Ok(givens) => writeln!(lines, "{givens}"),
                    Err(error) => writeln!(lines, "{}", error.to_string().replace('\n', " ")),
                };
            }
            Response::Collection(Collection { count: entries.len(), lines })
        }
        Err(error) => unreadable(bytes, &error),
    }
}

fn unreadable(bytes: &[u8], error: &ReadError) -> Response {
    let mendable = bytes.len() <= MOST_SHOWN_BYTES && !matches!(error.cause, Cause::NotText(_));
    let text = if mendable { format::decode(bytes) } else { String::new() };
    let one_line = mendable && !text.trim().contains('\n');
    let problem = if one_line { error.cause.to_string() } else { error.to_string() };
    Response::Unreadable { problem, text }
}

fn qr_code(link: &str) -> Option<QrCode> {
    const MARGIN: i32 = 4;
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    Some(QrCode { size: (code.size() + 2 * MARGIN).unsigned_abs(), path })
}

fn generate(order: Order, seed: u64, count: u8, tell: Tell) {
    let generator = match Generator::new(order, seed) {
        Ok(generator) => generator,
        Err(error) => return tell(Response::Refused(error.to_string())),
    };
    let budget = generator.budget();
    for index in 0..count {
        let mut told = 0;
        let puzzle = (0..budget).find_map(|attempt| {
            let percent = (u64::from(attempt) * 100 / u64::from(budget)) as u8;
            if std::mem::replace(&mut told, percent) != percent {
                tell(Response::Searching(percent));
            }
            generator.attempt(index.into(), attempt)
        });
        match puzzle {
            Some(puzzle) => tell(Response::Puzzle(index.into(), puzzle)),
            None => return tell(Response::Refused(generator.out_of_budget().to_string())),
        }
    }
}
