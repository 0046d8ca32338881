//! `ninefold generate`.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use jiff::ZonedDateTime;
use ninefold_engine::generate::any::{Kinds, Order};
use ninefold_engine::generate::{self, Target, daily_seed};
use ninefold_report::generate::{Generated, Series};
use ninefold_report::notation;

use super::Runner;
use crate::args::Generate;
use crate::meter::Meter;
use crate::printout::{Printout, Status, Style};
use crate::{board, pipeline};

pub fn run(options: &Generate, Runner { threads, style, .. }: Runner) -> io::Result<Status> {
    let series = match Series::new(order(options), options.pattern, seed(options)) {
        Ok(series) => series,
        Err(error) => {
            let mut out = Printout::new(style, 0, 0);
            out.give_up(error);
            return out.write().map(|()| out.status());
        }
    };
    // Threads that get no puzzle of their own share the attempts at one.
    let outer = usize::try_from(options.count).map_or(threads, |count| count.clamp(1, threads));
    let meter = Meter::new(Some(options.count), false);
    let work = |&index: &u64, out: &mut Printout| match first_success(
        |attempt| series.attempt(index, attempt),
        series.generator.budget(),
        threads / outer,
        &meter,
    ) {
        Some(generated) => report(&generated, out),
        None => out.give_up(series.generator.out_of_budget()),
    };
    pipeline::run(0..options.count, outer, style, &meter, |_| false, work)
}

fn order(options: &Generate) -> Order {
    let target = (options.level.map(Target::Level))
        .or(options.rating.map(|(low, high)| Target::Range(low, high)))
        .or(options.technique.map(Target::Technique))
        .unwrap_or(Target::Unrated);
    let base = generate::Order::new(target).with_symmetry(options.symmetry);
    let kinds: Kinds = options.kind.iter().copied().collect();
    let order = Order::new(base.with_minimal(options.minimal));
    order.with_size(options.size).with_tall(options.tall).with_kinds(kinds)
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
fn first_success<T: Send>(
    make: impl Fn(u32) -> Option<T> + Sync,
    budget: u32,
    threads: usize,
    meter: &Meter,
) -> Option<T> {
    let (next, end) = (AtomicU32::new(0), AtomicU32::new(budget));
    let search = || loop {
        let attempt = next.fetch_add(1, Relaxed);
        if attempt >= end.load(Relaxed) {
            return None;
        }
        if let Some(puzzle) = make(attempt) {
            end.fetch_min(attempt, Relaxed);
            return Some((attempt, puzzle));
        }
        // Where attempts are few, each is long.
        if attempt % 64 == 63 || budget < 100 {
            meter.detail(format_args!("attempt {attempt} of at most {budget}"));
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

fn report(generated @ Generated { made, rated, seed }: &Generated, out: &mut Printout) {
    let puzzle = &made.puzzle;
    match out.style {
        Style::Pipe => out.line(notation::line(puzzle)),
        Style::Json => out.line(generated.record()),
        Style::Terminal => {
            out.separate();
            out.text(&board::plain(puzzle));
            let rating = rated.as_ref().map_or_else(|| "Unrated".to_owned(), ToString::to_string);
            let clues = puzzle.givens().filled().len();
            let plural = if clues == 1 { "" } else { "s" };
            out.line(format!("{rating} · {clues} clue{plural} · seed {seed}"));
            out.line(notation::line(puzzle));
        }
    }
}
