//! The reader's figures on real pictures: `photos/check` in the data folder.
//!
//! `NINEFOLD_PHOTOS` may name a file that lists the pictures to read, one a line. No others are
//! then opened.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold_engine::grid::{Cell, Grid};
use ninefold_vision::{Picture, Reading, Refusal, read};

const THREADS: usize = 2;
/// Every third picture of each kind was set aside while the reader was made.
const SET_ASIDE_EVERY: usize = 3;
const MOST_WRONG_IN_SILENCE: usize = 1;

struct Target {
    title: &'static str,
    kinds: &'static [&'static str],
    is_right: fn(&Trial) -> bool,
    percent: usize,
}

const TARGETS: [Target; 4] = [
    Target {
        title: "Printed paper and photos of screens",
        kinds: &["paper", "screen-photo", "several"],
        is_right: Trial::has_right_givens,
        percent: 98,
    },
    Target {
        title: "Screenshots, clues told from a player's digits",
        kinds: &["screenshot", "screenshot-progress"],
        is_right: Trial::is_right,
        percent: 90,
    },
    Target {
        title: "Paper with handwriting: the clues",
        kinds: &["paper-handwritten"],
        is_right: Trial::has_right_givens,
        percent: 90,
    },
    Target {
        title: "Paper with handwriting: the clues and every written digit",
        kinds: &["paper-handwritten"],
        is_right: Trial::is_right,
        percent: 65,
    },
];

/// A line of `truth.tsv`.
#[derive(Clone)]
struct Truth {
    file: String,
    kind: String,
    set_aside: bool,
    /// `None` if the picture holds no classic puzzle.
    givens: Option<Grid>,
    /// The player's digits. `None` where the labels do not tell.
    placed: Option<Grid>,
}

fn truths(folder: &Path) -> Vec<Truth> {
    let table = std::fs::read_to_string(folder.join("truth.tsv")).unwrap();
    let mut seen = HashMap::new();
    let mut truths = Vec::new();
    for line in table.lines().skip(1) {
        let [file, kind, givens, all_digits, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("too few fields: {line}");
        };
        let grid = |field: &str| (field != "-").then(|| field.parse::<Grid>().unwrap());
        let givens = grid(givens);
        let placed = match (givens, grid(all_digits)) {
            (Some(givens), Some(all)) => {
                Some(givens.filled().iter().fold(all, |rest, cell| rest.with(cell, None)))
            }
            _ => kind.starts_with("screenshot").then_some(Grid::EMPTY),
        };
        let number: &mut usize = seen.entry(kind).or_default();
        *number += 1;
        let set_aside = number.is_multiple_of(SET_ASIDE_EVERY);
        truths.push(Truth { file: file.into(), kind: kind.into(), set_aside, givens, placed });
    }
    truths
}

/// A picture's truth, and what the reader made of it.
struct Trial {
    truth: Truth,
    outcome: Result<Reading, Refusal>,
}

impl Trial {
    fn run(folder: &Path, truth: Truth) -> Self {
        let bytes = std::fs::read(folder.join(&truth.file)).unwrap();
        let pixels = image::load_from_memory(&bytes).expect(&truth.file).into_rgba8();
        let picture = Picture::from_rgba(pixels.width() as usize, &pixels).unwrap();
        Self { truth, outcome: read(&picture).map(|mut readings| readings.remove(0)) }
    }

    /// The reading, if it is offered as a classic puzzle.
    fn classic(&self) -> Option<&Reading> {
        self.outcome.as_ref().ok().filter(|reading| reading.variant.is_none())
    }

    fn doubts(&self) -> usize {
        self.classic().map_or(0, |reading| reading.doubtful.len())
    }

    fn has_right_givens(&self) -> bool {
        self.classic().map(|reading| reading.givens) == self.truth.givens
    }

    fn is_right(&self) -> bool {
        let Some(reading) = self.classic() else { return self.truth.givens.is_none() };
        self.has_right_givens() && self.truth.placed.is_none_or(|placed| placed == reading.placed)
    }

    fn is_wrong_in_silence(&self) -> bool {
        !self.is_right() && self.classic().is_some_and(|reading| reading.doubtful.is_empty())
    }

    fn fault(&self) -> String {
        let reading = match &self.outcome {
            Err(refusal) => return format!("refused: {refusal:?}"),
            Ok(Reading { variant: Some(variant), .. }) => return format!("taken for {variant:?}"),
            Ok(reading) => reading,
        };
        let doubts = match reading.doubtful.len() {
            0 => "IN SILENCE".to_owned(),
            count => format!("{count} doubtful"),
        };
        let Some(givens) = self.truth.givens else {
            return format!("taken for a classic puzzle, {doubts}");
        };
        let placed = self.truth.placed.unwrap_or(reading.placed);
        let slips = Cell::all().filter_map(|cell| {
            let found = content(&reading.givens, &reading.placed, cell);
            let expected = content(&givens, &placed, cell);
            let mark = if reading.doubtful.contains(cell) { "?" } else { "" };
            (found != expected).then(|| format!("{cell}{mark} {found} for {expected}"))
        });
        let slips: Vec<_> = slips.collect();
        let first = slips[..slips.len().min(6)].join(", ");
        format!("{} wrong, {doubts}: {first}", slips.len())
    }
}

/// `5` for a given, `(5)` for a player's digit and `.` for a blank.
fn content(givens: &Grid, placed: &Grid, cell: Cell) -> String {
    match (givens.get(cell), placed.get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(digit)) => format!("({digit})"),
        (None, None) => ".".to_owned(),
    }
}

fn run_all(folder: &Path, truths: &[Truth]) -> Vec<Trial> {
    let next = AtomicUsize::new(0);
    let work = || {
        let turns = std::iter::from_fn(|| truths.get(next.fetch_add(1, Ordering::Relaxed)));
        turns.map(|truth| Trial::run(folder, truth.clone())).collect::<Vec<_>>()
    };
    let mut trials: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    trials.sort_by_key(|trial| (trial.truth.kind.clone(), trial.truth.file.clone()));
    trials
}

impl Target {
    /// How many pictures of its kinds are right, and how many there are.
    fn score(&self, trials: &[&Trial]) -> (usize, usize) {
        let own = trials.iter().filter(|trial| self.kinds.contains(&&*trial.truth.kind));
        (own.clone().filter(|trial| (self.is_right)(trial)).count(), own.count())
    }
}

fn share(part: usize, whole: usize) -> String {
    match whole {
        0 => "-".to_owned(),
        _ => format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64),
    }
}

fn wrong_in_silence(trials: &[&Trial]) -> usize {
    trials.iter().filter(|trial| trial.is_wrong_in_silence()).count()
}

fn print_tables(title: &str, trials: &[&Trial]) {
    println!("\n| {title} | Whole grid right |\n|---|---|");
    for target in &TARGETS {
        let (right, total) = target.score(trials);
        println!("| {} | {} |", target.title, share(right, total));
    }
    println!("| Wrong with no cell doubtful | {} of {} |", wrong_in_silence(trials), trials.len());

    println!("\n| Kind | Mean doubtful cells | Right readings with any |\n|---|---|---|");
    for kind in trials.chunk_by(|a, b| a.truth.kind == b.truth.kind) {
        let doubts: usize = kind.iter().map(|trial| trial.doubts()).sum();
        let mean = doubts as f64 / kind.len() as f64;
        let right = kind.iter().filter(|trial| trial.is_right());
        let doubted = right.clone().filter(|trial| trial.doubts() > 0).count();
        println!("| {} | {mean:.2} | {} |", kind[0].truth.kind, share(doubted, right.count()));
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn real_pictures_are_read_as_well_as_promised() {
    let data = std::env::var_os("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
    let folder = PathBuf::from(data).join("photos/check");
    let mut truths = truths(&folder);
    assert!(truths.len() >= 210);
    if let Some(list) = std::env::var_os("NINEFOLD_PHOTOS") {
        let list = std::fs::read_to_string(list).expect("NINEFOLD_PHOTOS names a list of pictures");
        truths.retain(|truth| list.lines().any(|name| name == truth.file));
        assert!(!truths.is_empty(), "NINEFOLD_PHOTOS lists no picture of truth.tsv");
    }

    let trials = run_all(&folder, &truths);
    for trial in trials.iter().filter(|trial| !trial.is_right()) {
        println!("{} ({}): {}", trial.truth.file, trial.truth.kind, trial.fault());
    }
    let all: Vec<_> = trials.iter().collect();
    let set_aside: Vec<_> = trials.iter().filter(|trial| trial.truth.set_aside).collect();
    print_tables("All pictures", &all);
    if !set_aside.is_empty() {
        print_tables("The pictures set aside", &set_aside);
    }

    for target @ Target { title, percent, .. } in &TARGETS {
        let (right, total) = target.score(&all);
        assert!(100 * right >= percent * total, "{title}: {right} of {total}, under {percent}%");
    }
    assert!(wrong_in_silence(&all) <= MOST_WRONG_IN_SILENCE, "too many are wrong in silence");
}
