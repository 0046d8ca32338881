//! Estimates the number of solutions by random probes of the search tree (Knuth, 1975).
//!
//! A probe guesses its way down at random. If it ends in a solution it scores the product of the
//! choices it had, and otherwise nothing. The mean score is an unbiased estimate of the count.

pub(super) mod classic;
pub(super) mod probes;

use std::fmt;

use crate::grid::Grid;

/// About how many solutions there are. Prints as `6.67 × 10²¹ ± 0.9%`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub solutions: f64,
    /// Half the width of the 95% confidence interval, as a share of the guess. 0 if it is exact.
    pub error: f64,
    /// How many probes it rests on.
    pub probes: u64,
}

impl Estimate {
    pub(super) fn exact(count: u64) -> Self {
        Self { solutions: count as f64, error: 0.0, probes: 0 }
    }

    /// Whether an exact count of a classic grid would end within about a minute: up to 100 million.
    pub fn is_countable(&self) -> bool {
        self.solutions <= 1e8
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let scientific = format!("{:.2e}", self.solutions);
        match scientific.split_once('e').filter(|_| self.error > 0.0) {
            Some((mantissa, exponent)) => {
                let digits = exponent.chars().filter_map(|digit| digit.to_digit(10));
                let exponent: String = digits.map(|digit| RAISED[digit as usize]).collect();
                write!(f, "{mantissa} × 10{exponent} ± {:.1}%", self.error * 100.0)
            }
            None => write!(f, "{:.0}", self.solutions),
        }
    }
}

/// Probes until the error is 1%, or for 200,000 probes. The same grid gets the same estimate.
///
/// ```
/// use ninefold_engine::diagnose::estimate;
///
/// let grid = "4.21...8.......2.5.1..........8.67..96..4..5...5.27....76...5...4.....2.....1..6.";
/// assert_eq!(estimate(&grid.parse()?).to_string(), "2");
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn estimate(grid: &Grid) -> Estimate {
    classic::estimate_aloud(grid, &mut |_| {})
}
