//! The difficulty of a [`Puzzle`] of any kind: the level of the hardest technique that it needs.
//!
//! ```
//! use ninefold_engine::{format, rating::any::rate};
//!
//! let json = r#"{"size":4,"givens":"123.3...2..3.3.1"}"#;
//! let difficulty = rate(&format::any::read(json.as_bytes())?.remove(0)?)?;
//! assert_eq!(difficulty.to_string(), "Easy · Full house");
//! assert_eq!(difficulty.er, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;

use super::{Level, Rating};
use crate::logic::{NotUnique, Score};
use crate::puzzle::{Progress, Puzzle};
use crate::teach::{Grade, Tutor, grade_up_to};

/// How hard a puzzle is. Prints as `Medium · Rule of 45`, or as a [`Rating`] if it is classic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Difficulty {
    /// The level.
    pub level: Level,
    /// The rating on Sudoku Explainer's scale, which only a classic puzzle has.
    pub er: Option<Score>,
    /// The name of the hardest technique.
    pub hardest: String,
    /// Its name for programs, such as `naked-pair`.
    pub technique: String,
}

/// Rates a puzzle.
pub fn rate(puzzle: &Puzzle) -> Result<Difficulty, NotUnique> {
    if let Some(givens) = puzzle.classic() {
        return super::rate(&givens).map(Difficulty::from);
    }
    Tutor::new(puzzle, &Progress::default())?;
    Ok(grade_up_to(puzzle, Level::Extreme).unwrap_or(Grade::by_trial(puzzle.size())).into())
}

impl From<Rating> for Difficulty {
    fn from(Rating { level, er, hardest, .. }: Rating) -> Self {
        Self { level, er: Some(er), hardest: hardest.name().to_owned(), technique: hardest.slug() }
    }
}

impl From<Grade> for Difficulty {
    fn from(grade: Grade) -> Self {
        Self {
            level: grade.level,
            er: None,
            hardest: grade.hardest.to_owned(),
            technique: grade.slug(),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.level.name())?;
        if let Some(er) = self.er {
            write!(f, " {er}")?;
        }
        write!(f, " · {}", self.hardest)
    }
}
