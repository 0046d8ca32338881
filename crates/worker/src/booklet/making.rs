//! Makes a booklet's puzzles, and all that is printed beside each.

use ninefold_engine::drawing;
use ninefold_engine::generate::any::{Generator, Made};
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{Grid, Puzzle, Size};
use serde::{Deserialize, Serialize};

use super::{Booklet, Contents};
use crate::jobs::Tell;
use crate::reply::{Answer, Failure, News, QrCode};
use crate::{level, qr};

/// Each row has this many of the seed's puzzles to itself, so that no two rows share a solution,
/// and a change to one row's order leaves the others' puzzles alone.
const INDICES_A_ROW: u64 = 1_000;

/// A puzzle as it is printed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution, if it has just one.
    pub solution: Option<Grid>,
    /// Its level in words, or why it has none.
    pub level: String,
    /// Its rules in words.
    pub rules: String,
    /// The link that opens it in Play, unless that is too long for a code.
    pub code: Option<QrCode>,
    /// With more on a page, its cells, its rules or its code would be too small.
    pub most_a_page: u8,
}

/// Tells each figure of the booklet that has this link.
pub(crate) fn make(link: &str, tell: Tell) -> Result<Answer, Failure> {
    let (site, fragment) = link.split_at(link.find('#').unwrap_or(0));
    let mut index = 0;
    let mut add = |puzzle, solution, level| {
        tell(News::Figure(index, Figure::new(site, puzzle, solution, level).into()));
        index += 1;
    };
    match Booklet::from_fragment(fragment).ok_or_else(damaged)?.contents {
        Contents::Listed(codes) => {
            for code in codes {
                let puzzle = Puzzle::from_code(&code).ok_or_else(damaged)?;
                let (solution, level) = level::judge(&puzzle);
                add(puzzle, solution, level);
            }
        }
        Contents::Ordered(rows, seed) => {
            let mut seen = Vec::new();
            for (number, row) in (0..).zip(rows) {
                let generator = Generator::new(row.order(), seed).map_err(impossible)?;
                let mut indices = number * INDICES_A_ROW..(number + 1) * INDICES_A_ROW;
                for _ in 0..row.count {
                    let made = next_unseen(&generator, &mut indices, &seen)?;
                    let level = made.difficulty.as_ref().map(level::words).unwrap_or_default();
                    add(made.puzzle.with_symbols(row.symbols), Some(made.solution), level);
                    seen.push(made.puzzle);
                }
            }
        }
    }
    Ok(Answer::Figured)
}

/// The smallest boards have so few puzzles that one may come twice.
fn next_unseen(
    generator: &Generator,
    indices: &mut impl Iterator<Item = u64>,
    seen: &[Puzzle],
) -> Result<Made, Failure> {
    for index in indices {
        let made = generator.puzzle(index).or(Err(Failure::OutOfBudget))?;
        if !seen.contains(&made.puzzle) {
            return Ok(made);
        }
    }
    Err(Failure::OutOfBudget)
}

fn damaged() -> Failure {
    impossible("this booklet's link is damaged.")
}

fn impossible(why: impl ToString) -> Failure {
    Failure::Impossible(why.to_string())
}

impl Figure {
    fn new(site: &str, puzzle: Puzzle, solution: Option<Grid>, level: String) -> Self {
        let code = qr::encode(&format!("{site}{}", Link::new(puzzle.clone(), View::Play)));
        let rules = drawing::legend(&puzzle);
        // These follow the measures in static/late/print.css.
        let most_a_page = match (code.as_ref().map_or(0, |code| code.size), rules.len()) {
            _ if puzzle.size() > Size::NINE => 2,
            (..=65, ..=130) => 6,
            (..=73, ..=190) => 4,
            _ => 2,
        };
        Self { puzzle, solution, level, rules, code, most_a_page }
    }
}
