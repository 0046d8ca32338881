//! Interleaved rounds, and the table of their medians.

use anyhow::{Context, Result};

pub struct Times<'a> {
    solvers: &'a [&'a str],
    sets: &'a [&'a str],
    /// By set, solver and round.
    times: Vec<Vec<Vec<f64>>>,
}

impl<'a> Times<'a> {
    /// `time` takes the index of a solver and of a set.
    pub fn take(
        solvers: &'a [&'a str],
        sets: &'a [&'a str],
        rounds: usize,
        time: &dyn Fn(usize, usize) -> Result<f64>,
    ) -> Result<Self> {
        let mut times = vec![vec![Vec::new(); solvers.len()]; sets.len()];
        for (set, times) in times.iter_mut().enumerate() {
            // Round 0 warms caches and compilers. The order turns, so that none always goes first.
            for round in 0..=rounds {
                for solver in (0..solvers.len()).map(|turn| (turn + round) % solvers.len()) {
                    let time = time(solver, set)
                        .with_context(|| format!("{} on {}", solvers[solver], sets[set]))?;
                    times[solver].extend((round > 0).then_some(time));
                }
            }
        }
        Ok(Self { solvers, sets, times })
    }

    /// Prints each solver's time on each set, and that of each of the first `ours` over each later one's.
    pub fn print(&self, title: &str, ours: usize) {
        let Self { solvers, sets, times } = self;
        let row = |label: &str, cells: &dyn Fn(usize) -> String| {
            let cells: String =
                (0..sets.len()).map(|set| format!(" {:>10} |", cells(set))).collect();
            println!("| {label:<32} |{cells}");
        };
        row(title, &|set| sets[set].to_owned());
        row(&"-".repeat(32), &|_| "---------:".to_owned());
        for (solver, name) in solvers.iter().enumerate() {
            row(name, &|set| format!("{:.2}", median(times[set][solver].iter().copied())));
        }
        for (one, other) in (0..ours).flat_map(|one| (ours..solvers.len()).map(move |it| (one, it)))
        {
            // Ratios within a round cancel the drift of a shared machine.
            row(&format!("{} / {}", solvers[one], solvers[other]), &|set| {
                let ratios = times[set][one].iter().zip(&times[set][other]).map(|(a, b)| a / b);
                format!("{:.2}", median(ratios))
            });
        }
        println!();
    }
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
