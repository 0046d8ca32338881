//! The jobs. A long one tells its news as it goes; cancelling is the page's business.

use ninefold_engine::diagnose::any::{self as diagnose, Counter, Repair};
use ninefold_engine::format::any::Position;
use ninefold_engine::format::{self, Format};
use ninefold_engine::generate::any::{Generator, Order};
use ninefold_engine::generate::{self, Target};
use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::rating::Level;
use ninefold_engine::rating::any::rate;
use ninefold_engine::solver::any::{Outcome, solve};
use ninefold_engine::trace::Method;
use ninefold_engine::trace::any::Survey;

use crate::reading::read;
use crate::reply::{Answer, Counting, Diagnosis, Failure, News};
use crate::request::Request;
use crate::{booklet, deep, level, qr, survey_limit, teaching};

const MOST_REPAIRS: usize = 5;
/// How many solutions can be paged through.
const MOST_SOLUTIONS: usize = 100;
/// A count with no estimate is not known to end, so it stops after about ten seconds.
const MOST_BLIND_SLICES: u32 = 60;
/// Placements between a survey's reports: a few tenths of a second.
const SURVEY_SLICE: u64 = 2_000_000;

pub(crate) type Tell<'a> = &'a mut dyn FnMut(News);

/// Runs a job to its end.
pub fn run(request: Request, tell: Tell) -> Result<Answer, Failure> {
    match request {
        Request::Solve(puzzle) => Ok(Answer::Solved(solve(&puzzle).into())),
        Request::Rate(puzzle) => rate(&puzzle).map(Answer::Rated).or(Err(Failure::Unfit)),
        Request::RateDeeply(puzzle) => deep::rate(&puzzle, tell),
        Request::Diagnose { puzzle, own } => Ok(Answer::Diagnosed(diagnosis(&puzzle, &own))),
        Request::Pin { puzzle, solution } => Ok(Answer::Pinned(pin(&puzzle, &solution).into())),
        Request::Count(puzzle) => Ok(Answer::Counted(count(&puzzle, tell))),
        Request::Survey(puzzle, methods) => Ok(survey(&puzzle, &methods, tell)),
        Request::Explain(puzzle, progress, path) => {
            teaching::explain(puzzle, *progress, path, tell)
        }
        Request::Hint(standpoint) => teaching::hint(&standpoint),
        Request::ListMoves(standpoint) => teaching::list_moves(&standpoint, tell),
        Request::Ask(standpoint, question) => teaching::ask(&standpoint, question),
        Request::Exercise(technique, seed) => {
            Ok(Answer::Exercise(teaching::exercise(technique, seed)))
        }
        Request::Describe => Ok(Answer::Described(teaching::descriptions())),
        Request::Read(bytes) => read(&bytes),
        Request::Write { puzzle, board, format } => write(&puzzle, *board, format),
        Request::WritePosition(puzzle, progress, format) => {
            write_position(&Position::new(puzzle, *progress), format)
        }
        Request::QrCode(link) => Ok(Answer::Encoded(qr::encode(&link))),
        Request::Generate { order, seed } => generate(order, seed, tell),
        Request::Pattern { cells, level, seed } => fill_pattern(&cells, level, seed, tell),
        Request::Booklet(link) => booklet::make(&link, tell),
        Request::Level(puzzle) => Ok(Answer::Level(level::judge(&puzzle).1)),
    }
}

fn diagnosis(puzzle: &Puzzle, own: &Grid) -> Diagnosis {
    let solutions = diagnose::solutions(puzzle, MOST_SOLUTIONS);
    let mut repairs = diagnose::repairs(puzzle);
    if *own != Grid::EMPTY {
        repairs.sort_by_cached_key(|repair| digits_against(repair, own));
    }
    repairs.truncate(MOST_REPAIRS);
    Diagnosis {
        // A clash speaks for itself.
        contradiction: diagnose::contradiction(puzzle)
            .filter(|_| puzzle.clashes(puzzle.givens()).is_empty())
            .unwrap_or_default(),
        repairs,
        solutions: solutions.grids,
        complete: solutions.is_complete,
        certain: diagnose::certain(puzzle).unwrap_or_default().filled() - puzzle.givens().filled(),
    }
}

/// How many of the player's digits would be wrong after this repair. They worked from the true
/// puzzle, so the true repair agrees with most of them.
fn digits_against(repair: &Repair, own: &Grid) -> usize {
    let Outcome::Unique(solution) = solve(&repair.puzzle) else {
        return own.filled().len();
    };
    own.entries().filter(|entry| solution.get(entry.cell) != Some(entry.digit)).count()
}

fn pin(puzzle: &Puzzle, solution: &Grid) -> Grid {
    let mut pinned = *puzzle.givens();
    for added in diagnose::givens_to_add(puzzle, solution) {
        pinned.set(added.cell, Some(added.digit));
    }
    pinned
}

fn count(puzzle: &Puzzle, tell: Tell) -> Counting {
    let mut counter = Counter::new(puzzle, u64::MAX);
    let (mut estimate, mut slices) = (None, 0);
    while counter.advance(5 * Counter::SLICE).is_none() {
        let found = counter.found();
        let estimate = *estimate.get_or_insert_with(|| {
            tell(News::Counting(Counting { found, ..Counting::default() }));
            diagnose::estimate(puzzle)
        });
        let counting = Counting { found, is_exact: false, estimate };
        slices += 1;
        if !estimate.map_or(slices < MOST_BLIND_SLICES, |estimate| counter.can_reach(&estimate)) {
            return counting;
        }
        tell(News::Counting(counting));
    }
    Counting { found: counter.found(), is_exact: true, estimate: None }
}

/// The methods take turns, so that a long run does not keep the short ones waiting.
fn survey(puzzle: &Puzzle, methods: &[Method], tell: Tell) -> Answer {
    let mut surveys: Vec<_> =
        methods.iter().map(|&method| (method, Survey::new(puzzle, method))).collect();
    while !surveys.is_empty() {
        surveys.retain_mut(|(method, survey)| {
            let report = survey.run(SURVEY_SLICE);
            let limit = survey_limit(survey.cost());
            let unfinished = report.outlook.ending.is_none() && report.outlook.placements < limit;
            tell(News::Report(*method, report.into()));
            unfinished
        });
    }
    Answer::Surveyed
}

fn write(puzzle: &Puzzle, board: Grid, format: Format) -> Result<Answer, Failure> {
    let text = match format {
        Format::Svg => Some(format::any::picture(puzzle, &board)),
        _ => format::any::write(&puzzle.with_givens(board), format),
    };
    text.map(Answer::Written).ok_or(Failure::Unfit)
}

fn write_position(position: &Position, format: Format) -> Result<Answer, Failure> {
    format::any::write_position(position, format).map(Answer::Written).ok_or(Failure::Unfit)
}

fn generate(order: Order, seed: u64, tell: Tell) -> Result<Answer, Failure> {
    let generator =
        Generator::new(order, seed).map_err(|why| Failure::Impossible(why.to_string()))?;
    search(&generator, tell)
}

fn fill_pattern(
    cells: &str,
    level: Option<Level>,
    seed: u64,
    tell: Tell,
) -> Result<Answer, Failure> {
    let order = generate::Order::new(level.map_or(Target::Unrated, Target::Level)).into();
    let pattern = cells.parse().or(Err(Failure::Unfit))?;
    let generator = Generator::with_pattern(order, pattern, seed)
        .map_err(|why| Failure::Impossible(format!("{why}.")))?;
    let advice = match level {
        Some(_) => "Try again, choose any level, or change the pattern.",
        None => "Try again, or add clues where the pattern is emptiest.",
    };
    let nothing =
        |_| Failure::Impossible(format!("no puzzle with this pattern turned up. {advice}"));
    search(&generator, tell).map_err(nothing)
}

fn search(generator: &Generator, tell: Tell) -> Result<Answer, Failure> {
    let budget = generator.budget();
    let mut told = 0;
    let made = (0..budget).find_map(|attempt| {
        let percent = attempt * 100 / budget;
        if percent != told {
            told = percent;
            tell(News::Searching(percent));
        }
        generator.attempt(0, attempt)
    });
    Ok(Answer::Generated(made.ok_or(Failure::OutOfBudget)?.into()))
}
