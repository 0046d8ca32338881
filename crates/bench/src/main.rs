//! The benchmark's command line. `scripts/bench` builds it with its wasm modules and runs it.

mod browser;
mod counting;
mod kinds;
mod outside;
mod race;
#[path = "../../engine/src/solver/reference.rs"]
mod reference;
mod sets;
mod table;
mod worst;

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand};
use fastrand::Rng;
use ninefold_bench::{Answer, ninefold, ninefold_by, rival};
use ninefold_engine::grid::Grid;
use ninefold_engine::solver::FRAME_BUDGET;
use ninefold_engine::solver::back_ends::BackEnd;

use browser::Browser;
use race::{Runner, race};
use sets::Set;
use table::median;
use worst::Worst;

/// Times Ninefold's solver against its rivals, natively and in a browser, and checks every answer.
#[derive(Parser)]
#[command(name = "scripts/bench", bin_name = "scripts/bench")]
struct Options {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    race: Race,
    /// A folder that holds puzzles/NAME.txt with NAME.answers, and kinds/NAME.jsonl. Without
    /// one, sets are generated
    #[arg(long, global = true, env = "NINEFOLD_DATA", value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Seeds generated sets, shuffles and the hunt for bad grids
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    /// Chromium or Chrome
    #[arg(
        long,
        global = true,
        env = "NINEFOLD_CHROMIUM",
        default_value = "chromium",
        value_name = "PROGRAM"
    )]
    browser: PathBuf,
    /// Leave the browser out
    #[arg(long, global = true)]
    native_only: bool,
}

#[derive(Args)]
struct Race {
    /// Timed rounds for each solver and set
    #[arg(long, global = true, default_value = "7")]
    rounds: NonZeroUsize,
    /// Time only this set; may be repeated
    #[arg(long = "set", global = true, value_name = "NAME")]
    sets: Vec<String>,
    /// Time only this many puzzles of each set, evenly spread
    #[arg(long, value_name = "COUNT")]
    sample: Option<NonZeroUsize>,
    /// Rename the digits and reorder the lines of every puzzle
    #[arg(long)]
    shuffle: bool,
    /// Also time each of Ninefold's back ends that this processor can run
    #[arg(long, global = true)]
    back_ends: bool,
    /// Also time a shell command, which reads a puzzle a line and prints a line for each with 0, 1
    /// or 2 (or none, unique or multiple) and any solution; may be repeated
    #[arg(long, global = true, value_name = "NAME=COMMAND")]
    outside: Vec<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Check both wasm builds against the reference solver and the native build
    Check,
    /// Time exact counts of millions of solutions. An outside solver ends its line with the count
    Count,
    /// Time other sizes and kinds. An outside solver reads a puzzle a line as JSON
    Kinds,
    /// Hunt for half-entered puzzles of other sizes and kinds that outlast the page's budget
    WorstKinds {
        /// Grids to try for each set, and each way to spoil one
        #[arg(long, default_value_t = 1000, value_name = "COUNT")]
        tries: usize,
    },
    /// Hunt for the classic grids that take the most work, and time them
    Worst {
        /// Random grids of 8 to 25 givens to try
        #[arg(long, default_value_t = 2_000_000, value_name = "COUNT")]
        random: usize,
        /// How long to hill-climb
        #[arg(long, default_value_t = 600, value_name = "SECONDS")]
        climb: u64,
    },
}

/// The bad grids that the engine's tests keep.
const KNOWN: &str = include_str!("../../engine/src/solver/stalls.txt");

fn main() -> Result<()> {
    let options = Options::parse();
    let rng = &mut Rng::with_seed(options.seed);
    match options.task {
        None => options.race(rng),
        Some(Task::Check) => options.check(rng),
        Some(Task::Count) => {
            counting::race(&options.back_ends(), &options.outside()?, options.race.rounds.get())
        }
        Some(Task::Kinds) => {
            let (sets, outside) = (options.kinds()?, options.outside()?);
            kinds::race(&sets, options.browser()?, &outside, options.race.rounds.get())
        }
        Some(Task::WorstKinds { tries }) => {
            kinds::hunt::run(&options.kinds()?, tries, rng);
            Ok(())
        }
        Some(Task::Worst { random, climb }) => {
            options.worst(random, Duration::from_secs(climb), rng)
        }
    }
}

fn known() -> Vec<Grid> {
    KNOWN.lines().filter_map(|line| line.split(' ').next()?.parse().ok()).collect()
}

impl Options {
    /// The browser, unless it is left out. The modules lie beside this program.
    fn browser(&self) -> Result<Option<Browser>> {
        let modules = std::env::current_exe()?.with_file_name("modules");
        (!self.native_only).then(|| Browser::open(&self.browser, &modules)).transpose()
    }

    fn sets(&self, rng: &mut Rng) -> Result<Vec<Set>> {
        let Race { sets: names, sample, shuffle, .. } = &self.race;
        let mut sets = if let Some(data) = &self.data {
            let names =
                if names.is_empty() { &sets::NAMES.map(String::from).to_vec() } else { names };
            names
                .iter()
                .map(|name| Set::read(&data.join("puzzles"), name))
                .collect::<Result<_>>()?
        } else {
            eprintln!("There is no data folder, so the sets are generated.");
            let mut sets = Set::generate(sample.map_or(2000, usize::from), rng);
            for name in names {
                ensure!(
                    sets.iter().any(|set| set.name == *name),
                    "no generated set is named {name}"
                );
            }
            sets.retain(|set| names.is_empty() || names.contains(&set.name));
            sets
        };
        for set in &mut sets {
            let step = sample.map_or(1, |sample| set.puzzles.len().div_ceil(sample.get()));
            let kept = std::iter::zip(&set.puzzles, &set.counts).step_by(step);
            (set.puzzles, set.counts) = kept
                .map(|(puzzle, &count)| {
                    (if *shuffle { sets::shuffled(puzzle, rng) } else { *puzzle }, count)
                })
                .unzip();
        }
        Ok(sets)
    }

    fn kinds(&self) -> Result<Vec<kinds::Set>> {
        let Some(data) = &self.data else {
            eprintln!("There is no data folder, so the samples of the engine's tests are used.");
            return Ok(vec![kinds::Set::kept()]);
        };
        let asked: Vec<&str> = self.race.sets.iter().map(String::as_str).collect();
        let names = if asked.is_empty() { &kinds::NAMES[..] } else { &asked };
        names.iter().map(|name| kinds::Set::read(&data.join("kinds"), name)).collect()
    }

    /// The name and the command of each outside solver.
    fn outside(&self) -> Result<Vec<(&str, &str)>> {
        let pairs = self.race.outside.iter().map(|outside| outside.split_once('='));
        pairs.collect::<Option<_>>().context("--outside takes NAME=COMMAND")
    }

    /// The back ends to time beside the one that the engine chooses.
    fn back_ends(&self) -> Vec<(&'static str, BackEnd)> {
        if self.race.back_ends { BackEnd::all() } else { Vec::new() }
    }

    fn race(&self, rng: &mut Rng) -> Result<()> {
        let mut runners = vec![Runner::native("Ninefold", ninefold)];
        for (name, back_end) in self.back_ends() {
            runners.push(Runner::native(name, move |puzzles, answers| {
                ninefold_by(|grid, budget| back_end.solve_within(grid, budget), puzzles, answers);
            }));
        }
        let ours = runners.len();
        runners.push(Runner::native("sudoku crate", rival));
        for (name, command) in self.outside()? {
            let solve = Box::new(|puzzles: &[_]| {
                outside::solve(command, &puzzles.iter().map(sets::line).collect::<Vec<_>>())
            });
            runners.push(Runner { name: name.to_owned(), solve, evidence: false });
        }
        let (sets, rounds) = (self.sets(rng)?, self.race.rounds.get());
        race("Native", &runners, ours, &sets, rounds)?;

        let Some(browser) = &self.browser()?.map(RefCell::new) else { return Ok(()) };
        let modules =
            [("Ninefold", "ninefold"), ("sudoku crate", "rival"), ("without SIMD", "no-simd")];
        let runners = modules.map(|(name, module)| Runner {
            name: name.to_owned(),
            solve: Box::new(move |puzzles| browser.borrow_mut().solve(module, puzzles)),
            evidence: true,
        });
        race("wasm in Chromium", &runners, 1, &sets, rounds)
    }

    fn check(&self, rng: &mut Rng) -> Result<()> {
        let mut browser = self.browser()?.context("the check needs the browser")?;
        let mut sets = Set::generate(500, rng);
        // These are the grids that reach careful guesses. Each line has its count.
        let counts =
            KNOWN.lines().filter_map(|line| line.split(' ').nth(1)?.parse().ok()).collect();
        let puzzles = known().iter().map(|grid| *grid.values()).collect();
        sets.push(Set { name: "stalls".to_owned(), puzzles, counts });
        for set in &sets {
            let mut native = vec![Answer::MISSING; set.puzzles.len()];
            ninefold(&set.puzzles, &mut native);
            for module in ["ninefold", "no-simd"] {
                let (_, answers) = browser.solve(module, &set.puzzles)?;
                set.check(&answers, true)
                    .with_context(|| format!("{module}.wasm on {}", set.name))?;
                let same = answers.iter().zip(&native).all(|(wasm, native)| {
                    wasm.solutions
                        .iter()
                        .zip(&native.solutions)
                        .take(wasm.count.into())
                        .all(|(a, b)| a == b)
                });
                ensure!(
                    same,
                    "{module}.wasm and the native build choose other solutions on {}",
                    set.name
                );
            }
        }
        let classic: usize = sets.iter().map(|set| set.puzzles.len()).sum();
        let total = classic + kinds::check(&mut browser)?;
        println!("Both wasm builds give the right answers, and the native ones, on {total} grids.");
        Ok(())
    }

    fn worst(&self, random: usize, climb: Duration, rng: &mut Rng) -> Result<()> {
        let known = known();
        let hunts = [
            ("Known stalls", Worst::of(known.iter().copied())),
            ("Random grids", Worst::of((0..random).map(|_| worst::sparse(rng)))),
            ("Hill-climb", worst::climb(climb, &known, rng)),
        ];
        let mut browser = self.browser()?;
        println!("The page's budget is {FRAME_BUDGET} units of work.");
        for (title, Worst(grids)) in hunts.iter().filter(|hunt| !hunt.1.0.is_empty()) {
            let wasm = if browser.is_some() { "  wasm ms, first   and median" } else { "" };
            println!("\n{title:<81} count   work  native ms{wasm}");
            for (work, grid) in grids {
                let puzzle = [*grid.values()];
                let (time, answers) = (Runner::native("Ninefold", ninefold).solve)(&puzzle)?;
                ensure!(
                    answers[0] != Answer::MISSING,
                    "{grid} takes {work} units, past the budget"
                );
                print!(
                    "{grid} {:>5} {work:>6} {:>10.2}",
                    answers[0].count,
                    time.as_secs_f64() * 1e3
                );
                if let Some(browser) = &mut browser {
                    let time = |_| Ok(browser.solve("ninefold", &puzzle)?.0.as_secs_f64() * 1e3);
                    let times = (0..5).map(time).collect::<Result<Vec<_>>>()?;
                    print!(" {:>15.2} {:>12.2}", times[0], median(times.iter().copied()));
                }
                println!();
            }
        }
        Ok(())
    }
}
