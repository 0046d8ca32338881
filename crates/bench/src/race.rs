//! Interleaved rounds, and the table of their medians.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold_bench::{Answer, Values};

use crate::sets::Set;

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
    pub fn native(name: &str, solver: fn(&[Values], &mut [Answer])) -> Self {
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
        set.check(&answers, self.evidence)
            .with_context(|| format!("{} on {}", self.name, set.name))?;
        Ok(time.as_secs_f64() * 1e6 / set.puzzles.len() as f64)
    }
}

/// Prints each runner's time on each set, and the first runner's time over each of the others'.
pub fn race(title: &str, runners: &[Runner], sets: &[Set], rounds: usize) -> Result<()> {
    // By set, runner and round.
    let mut times = vec![vec![Vec::new(); runners.len()]; sets.len()];
    for (set, times) in sets.iter().zip(&mut times) {
        // Round 0 warms caches and compilers. The order turns, so that no runner always goes first.
        for round in 0..=rounds {
            for index in (0..runners.len()).map(|turn| (turn + round) % runners.len()) {
                let time = runners[index].time(set)?;
                times[index].extend((round > 0).then_some(time));
            }
        }
    }

    let row = |label: &str, cells: &dyn Fn(usize) -> String| {
        let cells: String = (0..sets.len()).map(|set| format!(" {:>10} |", cells(set))).collect();
        println!("| {label:<32} |{cells}");
    };
    row(&format!("{title}, µs a puzzle"), &|set| sets[set].name.clone());
    row(&"-".repeat(32), &|_| "---------:".to_owned());
    for (index, runner) in runners.iter().enumerate() {
        row(&runner.name, &|set| format!("{:.2}", median(times[set][index].iter().copied())));
    }
    for (index, runner) in runners.iter().enumerate().skip(1) {
        // Ratios within a round cancel the drift of a shared machine.
        row(&format!("{} / {}", runners[0].name, runner.name), &|set| {
            let ratios =
                times[set][0].iter().zip(&times[set][index]).map(|(ours, theirs)| ours / theirs);
            format!("{:.2}", median(ratios))
        });
    }
    println!();
    Ok(())
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
