//! How long the command searches for a verdict, so that one puzzle cannot hold up a list.

use ninefold_engine::solver::any::Outcome;
use ninefold_report::solve;

use crate::item::Entry;
use crate::printout::Printout;

#[derive(Clone, Copy)]
pub struct Patience {
    pub seconds: u32,
}

impl Patience {
    /// The entry's verdict. If that takes too long, the entry is refused instead.
    pub fn verdict(self, entry: &Entry, out: &mut Printout) -> Option<Outcome> {
        let outcome = solve::within(&entry.puzzle, self.seconds);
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
