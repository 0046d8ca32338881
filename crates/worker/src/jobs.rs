//! Hands each request to its job. No job looks for a cancellation: the page ends the whole worker.

use ninefold_engine::format::any::Position;
use ninefold_engine::rating::any::rate;
use ninefold_engine::solver::any::solve;

use crate::diagnosing::{count, diagnosis, pin};
use crate::generating::{fill_pattern, generate};
use crate::reading::read;
use crate::reply::{Answer, Failure, News};
use crate::request::Request;
use crate::survey::survey;
use crate::writing::{write, write_position};
use crate::{booklet, deep, level, qr, teaching};

/// What a long job calls with each piece of its news.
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
