//! The benchmark for other sizes and kinds.

pub mod hunt;
#[path = "../../../engine/tests/kinds/mod.rs"]
mod samples;

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_bench::any::{ANSWER_BYTES, ninefold};
use ninefold_engine::puzzle::{Cell, Digit, Grid, Puzzle};

use crate::browser::Browser;
use crate::{outside, table};
use samples::{Sample, reference};

/// The sets that a data folder holds.
pub const NAMES: [&str; 14] = [
    "small",
    "twelve",
    "sixteen",
    "sixteen-variants",
    "diagonal",
    "windoku",
    "jigsaw",
    "odd-even",
    "chess",
    "killer",
    "broken",
    "killer-hard",
    "sixteen-hard",
    "killer-extreme",
];

pub struct Set {
    name: String,
    /// Each puzzle as its file has it, for outside solvers.
    lines: Vec<String>,
    samples: Vec<Sample>,
}

impl Set {
    /// Reads `NAME.jsonl`, less any puzzle above 16x16.
    pub fn read(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(format!("{name}.jsonl"));
        let text = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let set = Self::parse(name, &text);
        ensure!(!set.samples.is_empty(), "{} has no puzzle up to 16x16", path.display());
        Ok(set)
    }

    /// The few puzzles that the engine's tests keep.
    pub fn kept() -> Self {
        Self::parse("samples", samples::KEPT)
    }

    fn parse(name: &str, text: &str) -> Self {
        let read = |line: &str| Some((line.to_owned(), samples::sample(line)?));
        let (lines, samples) = text.lines().filter_map(read).unzip();
        Self { name: name.to_owned(), lines, samples }
    }

    fn codes(&self) -> Vec<u8> {
        self.samples.iter().flat_map(|it| (it.puzzle.code() + "\n").into_bytes()).collect()
    }

    fn natively(&self) -> (Duration, Vec<u8>) {
        let (codes, mut answers) = (self.codes(), vec![u8::MAX; self.samples.len() * ANSWER_BYTES]);
        let began = Instant::now();
        ninefold(&codes, &mut answers);
        (began.elapsed(), answers)
    }

    fn in_browser(&self, browser: &mut Browser, module: &str) -> Result<(Duration, Vec<u8>)> {
        browser.call(module, "solve_any", &self.codes(), self.samples.len() * ANSWER_BYTES)
    }

    fn check_counts(&self, counts: impl ExactSizeIterator<Item = u8>) -> Result<()> {
        ensure!(counts.len() == self.samples.len(), "{} answers to {}", counts.len(), self.name);
        for (count, Sample { count: right, source, .. }) in counts.zip(&self.samples) {
            ensure!(u64::from(count) == *right, "{count} solutions, not {right}, to {source}");
        }
        Ok(())
    }

    /// Checks every count, and every solution against the rules.
    fn check(&self, answers: &[u8]) -> Result<()> {
        self.check_counts(answers.chunks(ANSWER_BYTES).map(|answer| answer[0]))?;
        for (answer, Sample { puzzle, source, .. }) in
            answers.chunks(ANSWER_BYTES).zip(&self.samples)
        {
            let solutions = answer[1..].chunks(Cell::COUNT).take(answer[0].into());
            let solutions: Vec<Grid> = solutions.map(|values| grid(puzzle, values)).collect();
            let is_repeated = matches!(solutions[..], [one, other] if one == other);
            let is_sound = solutions.iter().all(|it| reference::solves(it, puzzle));
            ensure!(is_sound && !is_repeated, "a wrong solution to {source}");
        }
        Ok(())
    }
}

fn grid(puzzle: &Puzzle, values: &[u8]) -> Grid {
    let with = |grid: Grid, cell: Cell| grid.with(cell, Digit::new(values[cell.index()]));
    puzzle.cells().iter().fold(Grid::EMPTY, with)
}

/// Times Ninefold natively and in the browser, and each outside solver, in the same rounds.
pub fn race(
    sets: &[Set],
    browser: Option<Browser>,
    outside: &[(&str, &str)],
    rounds: usize,
) -> Result<()> {
    let browser = browser.map(RefCell::new);
    let mut names = vec!["native"];
    names.extend(browser.is_some().then_some("wasm"));
    let ours = names.len();
    names.extend(outside.iter().map(|(name, _)| name));

    let time = |solver: usize, set: usize| {
        let set = &sets[set];
        let time = if let Some(index) = solver.checked_sub(ours) {
            let (time, answers) = outside::solve(outside[index].1, &set.lines)?;
            set.check_counts(answers.iter().map(|answer| answer.count))?;
            time
        } else {
            let (time, answers) = match &browser {
                Some(browser) if solver > 0 => {
                    set.in_browser(&mut browser.borrow_mut(), "ninefold")?
                }
                _ => set.natively(),
            };
            set.check(&answers)?;
            time
        };
        Ok(time.as_secs_f64() * 1e3 / set.samples.len() as f64)
    };
    let sets: Vec<&str> = sets.iter().map(|set| set.name.as_str()).collect();
    table::Times::take(&names, &sets, rounds, &time)?.print("ms a puzzle", ours);
    Ok(())
}

/// Checks that both wasm builds give right answers, and the very ones of the native build.
pub fn check(browser: &mut Browser) -> Result<usize> {
    let set = Set::kept();
    let (_, native) = set.natively();
    for module in ["ninefold", "no-simd"] {
        let (_, answers) = set.in_browser(browser, module)?;
        set.check(&answers).with_context(|| format!("{module}.wasm"))?;
        ensure!(answers == native, "{module}.wasm and the native build choose other solutions");
    }
    Ok(set.samples.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_takes_right_answers_and_no_others() {
        let set = Set::kept();
        let (_, answers) = set.natively();
        set.check(&answers).unwrap();

        let unique = set.samples.iter().position(|it| it.count == 1).unwrap() * ANSWER_BYTES;
        let (mut miscounted, mut swapped) = (answers.clone(), answers);
        miscounted[unique] = 0;
        swapped.swap(unique + 1, unique + 2);
        assert!(set.check(&miscounted).is_err() && set.check(&swapped).is_err());
    }
}
