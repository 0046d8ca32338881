//! A search that stops after so many placements: on some grids a plain one would run for years.

use ninefold_engine::trace::Ending;
use ninefold_engine::trace::any::{Search, Step};

use crate::args::Trace;

/// For `--stats`, which prints nothing until the end. A grid built against brute force needs some
/// 70 million.
const STATS_LIMIT: u64 = 500_000_000;

/// Why a search is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Solved,
    NoSolution,
    Limit,
}

impl End {
    /// For programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::NoSolution => "none",
            Self::Limit => "limit",
        }
    }

    /// For people.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Solved => "Solved.",
            Self::NoSolution => "No solution.",
            Self::Limit => "Stopped at the limit.",
        }
    }
}

pub struct Limited {
    pub search: Search,
    pub limit: u64,
    is_cut_off: bool,
}

impl Limited {
    /// Only `--stats` has a limit by default. There a puzzle whose placements take longer gets fewer.
    pub fn new(search: Search, options: &Trace) -> Self {
        let default = if options.stats { STATS_LIMIT / search.cost() } else { u64::MAX };
        let limit = options.limit.unwrap_or(default);
        Self { search, limit, is_cut_off: false }
    }

    pub fn end(&self) -> Option<End> {
        match self.search.ending() {
            Some(Ending::Solved) => Some(End::Solved),
            Some(Ending::NoSolution) => Some(End::NoSolution),
            None => self.is_cut_off.then_some(End::Limit),
        }
    }

    /// Makes up to `most` placements, and shows each to `visit`.
    pub fn advance(&mut self, most: u64, visit: impl FnMut(Step)) {
        let left = self.limit - self.search.counters().placements;
        let count = usize::try_from(most.min(left)).unwrap_or(usize::MAX);
        self.search.by_ref().take(count).for_each(visit);
        if self.search.counters().placements == self.limit {
            self.stop();
        }
    }

    /// A search that has only retreats left still comes to its own end.
    fn stop(&mut self) {
        let mut ahead = self.search.clone();
        match ahead.next() {
            Some(_) => self.is_cut_off = true,
            None => self.search = ahead,
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};
    use ninefold_engine::format::any::read;

    use super::*;
    use crate::args::{Cli, Command};

    fn limit(side: usize, flags: &[&str]) -> u64 {
        let cli = Cli::parse_from([&["ninefold", "trace"], flags].concat());
        let Command::Trace(options) = cli.command else { unreachable!() };
        let text = format!(r#"{{"size":{side},"givens":"{}"}}"#, ".".repeat(side * side));
        let puzzle = read(text.as_bytes()).unwrap().remove(0).unwrap();
        Limited::new(Search::new(&puzzle, options.method), &options).limit
    }

    #[test]
    fn stats_has_the_default_limit_that_the_help_states() {
        let help = Cli::command().find_subcommand_mut("trace").unwrap().render_help().to_string();
        assert!(help.contains(&format!(" {},", limit(9, &["--stats"]))), "{help}");
        assert!(limit(16, &["--stats"]) < limit(9, &["--stats"]));
        assert_eq!(limit(16, &["--stats", "--limit", "7"]), 7);
        assert_eq!(limit(9, &[]), u64::MAX);
    }
}
