//! The race on classic puzzles.

use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold_bench::{Answer, Values};

use crate::sets::Set;
use crate::table::Times;

/// Solves a batch, and says how long that took.
type Solve<'a> = Box<dyn Fn(&[Values]) -> Result<(Duration, Vec<Answer>)> + 'a>;

pub struct Runner<'a> {
    pub name: String,
    pub solve: Solve<'a>,
    /// Whether it must show every solution that it counts.
    pub evidence: bool,
}

impl Runner<'_> {
    /// A solver in this process.
    pub fn native(name: &str, solver: impl Fn(&[Values], &mut [Answer]) + 'static) -> Self {
        let solve = move |puzzles: &[Values]| {
            let mut answers = vec![Answer::MISSING; puzzles.len()];
            let began = Instant::now();
            solver(puzzles, &mut answers);
            Ok((began.elapsed(), answers))
        };
        Self { name: name.to_owned(), solve: Box::new(solve), evidence: true }
    }

    /// Microseconds a puzzle, once the answers are checked.
    fn time(&self, set: &Set) -> Result<f64> {
        let (time, answers) = (self.solve)(&set.puzzles)?;
        set.check(&answers, self.evidence)?;
        Ok(time.as_secs_f64() * 1e6 / set.puzzles.len() as f64)
    }
}

/// Prints each runner's time on each set, and that of each of the first `ours` over each later one's.
pub fn race(
    title: &str,
    runners: &[Runner],
    ours: usize,
    sets: &[Set],
    rounds: usize,
) -> Result<()> {
    let solvers: Vec<&str> = runners.iter().map(|runner| runner.name.as_str()).collect();
    let names: Vec<&str> = sets.iter().map(|set| set.name.as_str()).collect();
    let times =
        Times::take(&solvers, &names, rounds, &|runner, set| runners[runner].time(&sets[set]))?;
    times.print(&format!("{title}, µs a puzzle"), ours);
    Ok(())
}
