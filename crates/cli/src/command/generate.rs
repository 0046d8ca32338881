//! `ninefold generate`.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use jiff::ZonedDateTime;
use ninefold_engine::generate::{Generator, Order, Puzzle, Target, daily_seed};
use serde_json::json;

use super::{Runner, rate};
use crate::args::Generate;
use crate::meter::Meter;
use crate::printout::{Printout, Status, Style};
use crate::{board, pipeline};

pub fn run(options: &Generate, Runner { threads, style }: Runner) -> io::Result<Status> {
    let target = (options.level.map(Target::Level))
        .or(options.rating.map(|(low, high)| Target::Range(low, high)))
        .or(options.technique.map(Target::Technique))
        .unwrap_or(Target::Unrated);
    let order = Order::new(target).with_symmetry(options.symmetry).with_minimal(options.minimal);
    let seed = seed(options);
    let generator = match Generator::new(order, seed) {
        Ok(generator) => generator,
        Err(error) => {
            let mut out = Printout::new(style, 0, 0);
            out.give_up(error);
            return out.write().map(|()| out.status());
        }
    };
    // Threads that get no puzzle of their own share the attempts at one.
    let outer = usize::try_from(options.count).map_or(threads, |count| count.clamp(1, threads));
    let meter = Meter::new(Some(options.count), false);
    pipeline::run(0..options.count, outer, style, &meter, |&index, out| {
        if out.is_last() {
            return;
        }
        match first_success(&generator, index, threads / outer, &meter) {
            Some(puzzle) => report(&puzzle, seed, out),
            None => out.give_up(generator.out_of_budget()),
        }
    })
}

fn seed(options: &Generate) -> u64 {
    if let (Some(date), Some(level)) = (options.daily, options.level) {
        let date = date.unwrap_or_else(|| ZonedDateTime::now().date());
        let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
        return daily_seed(date.year().into(), month, day, level);
    }
    // Short enough to note down, and for any JSON reader to hold exactly.
    options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 24)
}

/// The puzzle of the lowest attempt that succeeds, which no timing of threads can change.
fn first_success(
    generator: &Generator,
    index: u64,
    threads: usize,
    meter: &Meter,
) -> Option<Puzzle> {
    let (next, end) = (AtomicU32::new(0), AtomicU32::new(generator.budget()));
    let search = || loop {
        let attempt = next.fetch_add(1, Relaxed);
        if attempt >= end.load(Relaxed) {
            return None;
        }
        if let Some(puzzle) = generator.attempt(index, attempt) {
            end.fetch_min(attempt, Relaxed);
            return Some((attempt, puzzle));
        }
        if attempt % 64 == 63 {
            meter.detail(format_args!("attempt {attempt} of at most {}", generator.budget()));
        }
    };
    std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, search).ok();
        let others: Vec<_> = (1..threads).filter_map(start).collect();
        let own = search();
        let join = |other: std::thread::ScopedJoinHandle<'_, _>| {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        let found = others.into_iter().filter_map(join).chain(own);
        found.min_by_key(|&(attempt, _)| attempt).map(|(_, puzzle)| puzzle)
    })
}

fn report(Puzzle { givens, solution, rating, .. }: &Puzzle, seed: u64, out: &mut Printout) {
    match out.style {
        Style::Pipe => {
            out.grid(givens);
            out.text("\n");
        }
        Style::Json => {
            let unrated = || json!({ "puzzle": givens.to_string(), "verdict": "unique" });
            let mut json =
                rating.as_ref().map_or_else(unrated, |rating| rate::as_json(givens, rating));
            json["solution"] = solution.to_string().into();
            json["seed"] = seed.into();
            out.line(json);
        }
        Style::Terminal => {
            out.separate();
            out.text(&board::plain(givens));
            let rating = rating.as_ref().map_or_else(|| "Unrated".to_owned(), ToString::to_string);
            out.line(format!("{rating} · {} clues · seed {seed}", givens.filled().len()));
            out.line(givens);
        }
    }
}
