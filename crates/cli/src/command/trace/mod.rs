//! `ninefold trace`. A search can run to many millions of lines, so it is written as it goes.

mod limited;

use std::io;
use std::time::{Duration, Instant};

use console::{Term, truncate_str};
use indicatif::HumanCount;
use ninefold_engine::puzzle::{CellSet, Puzzle};
use ninefold_engine::trace::any::{Search, Step};
use ninefold_engine::trace::{Counters, Pacer};
use ninefold_report::notation;
use serde_json::json;

use self::limited::{End, Limited};
use super::Runner;
use crate::args::Trace;
use crate::batches::Batches;
use crate::board;
use crate::input::Input;
use crate::meter::Meter;
use crate::printout::{Printout, Status, Style};

const TICK: Duration = Duration::from_millis(20);

pub fn run(options: Trace, Runner { style, reading, .. }: Runner) -> io::Result<Status> {
    let Trace { method, stats, live, speed, .. } = options;
    let mut out = Printout::new(style, 0, 1);
    let (mut input, mut batch) = (Input::new(options.puzzles.sources.clone(), reading), Vec::new());
    let mut next = || {
        input.fill(&mut batch, 1);
        batch.pop()
    };
    while let Some(item) = next() {
        if !stats || style == Style::Terminal {
            out.separate();
        }
        if let Some(entry) = out.readable(&item) {
            let puzzle = &entry.puzzle;
            let mut run = Limited::new(Search::new(puzzle, method), &options);
            let end = if stats {
                count_only(&mut run)
            } else if live {
                play(puzzle, &mut run, speed, &mut out)?
            } else {
                list(puzzle, &mut run, &mut out)?
            };
            if !live && (stats || style == Style::Terminal) {
                summarise(puzzle, &run.search, end, &mut out);
            } else if end == End::Limit && style == Style::Json {
                let entry = out.index() + 1;
                out.line(json!({ "entry": entry, "ending": end.name(), "placements": run.limit }));
            }
            match end {
                End::Solved => {}
                End::NoSolution => out.unsolvable(),
                End::Limit => report_limit(run.limit, &mut out),
            }
        }
        out.flush()?;
        out.next_item();
    }
    Ok(out.status())
}

fn report_limit(limit: u64, out: &mut Printout) {
    let (entry, plural) = (out.index() + 1, if limit == 1 { "" } else { "s" });
    out.fail(format_args!(
        "puzzle {entry}: the search reached the limit of {limit} placement{plural}; \
         raise --limit to search on"
    ));
}

fn count_only(run: &mut Limited) -> End {
    let meter = Meter::new(None, false);
    loop {
        run.advance(1 << 16, drop);
        if let Some(end) = run.end() {
            meter.finish(false);
            return end;
        }
        let [placements, limit] = [run.search.counters().placements, run.limit].map(HumanCount);
        meter.detail(format_args!("{placements} placements of at most {limit}"));
    }
}

fn list(puzzle: &Puzzle, run: &mut Limited, out: &mut Printout) -> io::Result<End> {
    loop {
        run.advance(4096, |step| placement(puzzle, &step, out));
        out.flush()?;
        if let Some(end) = run.end() {
            return Ok(end);
        }
    }
}

fn placement(puzzle: &Puzzle, step: &Step, out: &mut Printout) {
    match out.style {
        Style::Pipe => out.line(step.placed),
        Style::Terminal => {
            let placed = notation::placement(puzzle, step.placed);
            out.line(format_args!("{placed}  {}", step.words(puzzle)));
        }
        Style::Json => out.line(json!({
            "entry": out.index() + 1,
            "row": step.placed.cell.row() + 1,
            "column": step.placed.cell.column() + 1,
            "digit": step.placed.digit.value(),
            "guess": step.is_guess(),
            "backtracks": step.retreated.len(),
        })),
    }
}

/// On a terminal the board is redrawn in place; anything else gets the lines at the same pace.
fn play(puzzle: &Puzzle, run: &mut Limited, speed: u32, out: &mut Printout) -> io::Result<End> {
    let start = Instant::now();
    let mut pacer = Pacer::new(speed, 0);
    let mut rewind = String::new();
    loop {
        if out.style == Style::Terminal {
            let search = &run.search;
            let board = board::draw(puzzle, search.grid(), search.guesses());
            out.text(&rewind);
            out.text(&board);
            let sentence = match run.end() {
                Some(end) => end.sentence().to_owned(),
                None => search.step().map(|step| step.words(puzzle)).unwrap_or_default(),
            };
            // A line that wrapped would put the next frame out of place.
            let width = usize::from(Term::stdout().size().1).saturating_sub(1);
            for line in [counters(search.counters()), sentence] {
                out.line(format_args!("{}\x1b[K", truncate_str(&line, width, "…")));
            }
            rewind = format!("\x1b[{}F", board.lines().count() + 2);
        }
        out.flush()?;
        if let Some(end) = run.end() {
            return Ok(end);
        }
        std::thread::sleep(
            TICK - Duration::from_micros((start.elapsed().as_micros() % TICK.as_micros()) as u64),
        );
        let due = pacer.due(start.elapsed().as_millis() as u64);
        run.advance(due, |step| {
            if out.style != Style::Terminal {
                placement(puzzle, &step, out);
            }
        });
    }
}

fn summarise(puzzle: &Puzzle, search: &Search, end: End, out: &mut Printout) {
    let Counters { placements, tried, backtracks, .. } = search.counters();
    match out.style {
        Style::Pipe => out.line(format_args!(
            "placements={placements} tried={tried} backtracks={backtracks} {}",
            end.name(),
        )),
        Style::Json => out.line(json!({
            "puzzle": notation::value(puzzle),
            "method": search.method().name(),
            "placements": placements,
            "tried": tried,
            "backtracks": backtracks,
            "ending": end.name(),
            "solution": (end == End::Solved).then(|| search.grid().line(puzzle.size())),
        })),
        Style::Terminal => {
            out.text(&board::draw(puzzle, search.grid(), CellSet::EMPTY));
            out.line(format_args!("{} {}", end.sentence(), counters(search.counters())));
        }
    }
}

fn counters(Counters { placements, tried, backtracks, .. }: Counters) -> String {
    let [placements, tried, backtracks] = [placements, tried, backtracks].map(HumanCount);
    format!("Placements {placements} · digits tried {tried} · backtracks {backtracks}")
}
