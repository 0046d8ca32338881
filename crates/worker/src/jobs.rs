//! The jobs. A long one tells its news as it goes; cancelling is the page's business.

use std::fmt::Write;

use ninefold_engine::diagnose::{self, Counter, Repair};
use ninefold_engine::format::{self, Cause, Format};
use ninefold_engine::generate::{Generator, Order};
use ninefold_engine::grid::{Cell, Grid, Unit};
use ninefold_engine::link_nine::Link;
use ninefold_engine::logic::{Path, Position};
use ninefold_engine::puzzle::nine::Progress;
use ninefold_engine::rating;
use ninefold_engine::solver::{self, Outcome};
use ninefold_engine::trace::{Method, Survey};
use qrcodegen::QrCodeEcc;

use crate::reply::{Answer, Collection, Counting, Diagnosis, Failure, News, QrCode};
use crate::request::Request;
use crate::{MOST_SHOWN_BYTES, SURVEY_LIMIT};

const MOST_REPAIRS: usize = 5;
/// How many solutions can be paged through.
const MOST_SOLUTIONS: usize = 100;
/// Placements between a survey's reports: a few tenths of a second.
const SURVEY_SLICE: u64 = 2_000_000;

type Tell<'a> = &'a mut dyn FnMut(News);

/// Runs a job to its end.
pub fn run(request: Request, tell: Tell) -> Result<Answer, Failure> {
    match request {
        Request::Solve(givens) => Ok(Answer::Solved(solver::solve(&givens))),
        Request::Rate(givens) => rating::rate(&givens).map(Answer::Rated).or(Err(Failure::Unfit)),
        Request::Diagnose { givens, own } => Ok(Answer::Diagnosed(diagnosis(&givens, &own))),
        Request::Pin { givens, solution } => Ok(Answer::Pinned(pin(givens, &solution))),
        Request::Count(givens) => Ok(Answer::Counted(count(&givens, tell))),
        Request::Survey(givens, methods) => Ok(survey(&givens, &methods, tell)),
        Request::Explain(givens, progress) => explain(&givens, &progress, tell),
        Request::Hint(givens, progress) => hint(&givens, &progress),
        Request::Read(bytes) => read(&bytes),
        Request::Write { givens, board, format: Format::Svg } => {
            Ok(Answer::Written(format::picture(&givens, &board)))
        }
        Request::Write { board, format, .. } => Ok(Answer::Written(format::write(&board, format))),
        Request::QrCode(link) => qr_code(&link),
        Request::Generate { order, seed, count } => generate(order, seed, count, tell),
    }
}

fn diagnosis(givens: &Grid, own: &Grid) -> Diagnosis {
    let mut solutions = diagnose::solutions(givens, MOST_SOLUTIONS + 1);
    let complete = solutions.len() <= MOST_SOLUTIONS;
    solutions.truncate(MOST_SOLUTIONS);
    let mut repairs = diagnose::repairs(givens);
    if *own != Grid::EMPTY {
        repairs.sort_by_cached_key(|repair| digits_against(repair, own));
    }
    repairs.truncate(MOST_REPAIRS);
    Diagnosis {
        // A clash speaks for itself.
        contradiction: diagnose::contradiction(givens)
            .filter(|_| givens.clashes().is_empty())
            .unwrap_or_default(),
        repairs,
        solutions,
        complete,
        certain: diagnose::certain(givens).unwrap_or_default().filled() - givens.filled(),
    }
}

/// How many of the player's digits would be wrong after this repair. They worked from the true
/// puzzle, so the true repair agrees with most of them.
fn digits_against(repair: &Repair, own: &Grid) -> usize {
    let Outcome::Unique(solution) = solver::solve(&repair.puzzle) else {
        return own.filled().len();
    };
    own.entries().filter(|entry| solution.get(entry.cell) != Some(entry.digit)).count()
}

fn pin(mut givens: Grid, solution: &Grid) -> Grid {
    for added in diagnose::givens_to_add(&givens, solution) {
        givens.set(added.cell, Some(added.digit));
    }
    givens
}

fn count(givens: &Grid, tell: Tell) -> Counting {
    let mut counter = Counter::new(givens, u64::MAX);
    let mut estimate = None;
    while counter.advance(5 * Counter::SLICE).is_none() {
        let found = counter.found();
        let estimate = *estimate.get_or_insert_with(|| {
            tell(News::Counting(Counting { found, estimate: None }));
            diagnose::estimate(givens)
        });
        let counting = Counting { found, estimate: Some(estimate) };
        if !estimate.is_countable() {
            return counting;
        }
        tell(News::Counting(counting));
    }
    Counting { found: counter.found(), estimate: None }
}

/// The methods take turns, so that a long run does not keep the short ones waiting.
fn survey(givens: &Grid, methods: &[Method], tell: Tell) -> Answer {
    let mut surveys: Vec<_> =
        methods.iter().map(|&method| (method, Survey::new(givens, method))).collect();
    while !surveys.is_empty() {
        surveys.retain_mut(|(method, survey)| {
            let report = survey.run(SURVEY_SLICE);
            let unfinished =
                report.outlook.ending.is_none() && report.outlook.placements < SURVEY_LIMIT;
            tell(News::Report(*method, report.into()));
            unfinished
        });
    }
    Answer::Surveyed
}

fn position(givens: &Grid, progress: &Progress) -> Position {
    Position::with_notes(&progress.board(givens), &progress.candidates(givens))
}

fn explain(givens: &Grid, progress: &Progress, tell: Tell) -> Result<Answer, Failure> {
    let path = Path::resume(givens, position(givens, progress)).or(Err(Failure::Unfit))?;
    for (index, step) in path.enumerate() {
        tell(News::Step(index, step.explain().into()));
    }
    Ok(Answer::Explained)
}

/// A single that the digits alone show comes first: notes may be a player's first jottings, and a
/// step that leans on what they lack would be hard to believe.
fn hint(givens: &Grid, progress: &Progress) -> Result<Answer, Failure> {
    let without_notes = Position::new(&progress.board(givens));
    let start = if has_single(&without_notes) { without_notes } else { position(givens, progress) };
    let step = Path::resume(givens, start).ok().and_then(|mut path| path.next());
    step.map(|step| Answer::Hinted(step.explain().into())).ok_or(Failure::Unfit)
}

fn has_single(position: &Position) -> bool {
    let naked = |cell| position.candidates(cell).len() == 1;
    let hidden = |unit: Unit| {
        let mut places = [0; 9];
        for digit in unit.cells().iter().flat_map(|cell| position.candidates(cell).iter()) {
            places[digit.index()] += 1;
        }
        places.contains(&1)
    };
    Cell::all().any(naked) || Unit::all().any(hidden)
}

fn read(bytes: &[u8]) -> Result<Answer, Failure> {
    let text = (bytes.len() <= MOST_SHOWN_BYTES).then(|| format::decode(bytes));
    match format::read(bytes) {
        Ok(entries) => Ok(match entries[..] {
            [Ok(givens)] => Answer::Read(Link::in_text(&text.unwrap_or_default(), givens).into()),
            _ => Answer::Listed(Collection::new(entries)),
        }),
        Err(error) => {
            let text = text.filter(|_| !matches!(error.cause, Cause::NotText(_)));
            Err(Failure::Unreadable { error, text })
        }
    }
}

fn qr_code(link: &str) -> Result<Answer, Failure> {
    const MARGIN: i32 = 4;
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).or(Err(Failure::Unfit))?;
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    Ok(Answer::Encoded(QrCode { size: (code.size() + 2 * MARGIN).unsigned_abs(), path }))
}

fn generate(order: Order, seed: u64, count: u8, tell: Tell) -> Result<Answer, Failure> {
    let generator =
        Generator::new(order, seed).map_err(|why| Failure::Impossible(why.to_string()))?;
    let budget = generator.budget();
    let mut puzzles = Vec::new();
    let mut told = 0;
    for index in 0..u32::from(count) {
        let puzzle = (0..budget).find_map(|attempt| {
            let percent = index * 100 + attempt * 100 / budget;
            if percent != told {
                told = percent;
                tell(News::Searching(percent));
            }
            generator.attempt(index.into(), attempt)
        });
        puzzles.push(puzzle.ok_or(Failure::OutOfBudget)?);
    }
    Ok(Answer::Generated(puzzles))
}
