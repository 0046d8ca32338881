//! How long the command searches for a verdict.
//!
//! A classic puzzle takes no time. Some others, such as an empty 16x16 with every rule, would take
//! longer than anyone waits, and hold up the rest of a list.

use ninefold_engine::solver::any::{FRAME_BUDGET, Outcome, solve_within};

use crate::item::Entry;
use crate::printout::Printout;

/// The solver's work in about a second. Work is counted in place of time, so that every machine
/// gives the same output.
const WORK_A_SECOND: u64 = 100 * FRAME_BUDGET;

#[derive(Clone, Copy)]
pub struct Patience {
    pub seconds: u32,
}

impl Patience {
    /// The entry's verdict. If that takes too long, the entry is refused instead.
    pub fn verdict(self, entry: &Entry, out: &mut Printout) -> Option<Outcome> {
        let outcome = solve_within(&entry.puzzle, u64::from(self.seconds) * WORK_A_SECOND);
        if outcome.is_none() {
            let seconds = self.seconds;
            out.refuse(
                &entry.place,
                format_args!("no verdict within --patience {seconds}; raise it to search on"),
            );
        }
        outcome
    }

    /// The same test, for a subcommand that solves the puzzle again on its own.
    pub fn suffices(self, entry: &Entry, out: &mut Printout) -> bool {
        entry.puzzle.is_classic() || self.verdict(entry, out).is_some()
    }
}
