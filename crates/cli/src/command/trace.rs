//! `ninefold trace`. A search can run to many millions of lines, so it is written as it goes.

use std::io;
use std::time::{Duration, Instant};

use console::{Term, truncate_str};
use indicatif::HumanCount;
use ninefold_engine::puzzle::{CellSet, Puzzle};
use ninefold_engine::trace::any::{Search, Step};
use ninefold_engine::trace::{Counters, Ending, Pacer};
use serde_json::json;

use super::Runner;
use crate::args::Trace;
use crate::batches::Batches;
use crate::input::Input;
use crate::meter::Meter;
use crate::printout::{Printout, Status, Style};
use crate::{board, notation};

const TICK: Duration = Duration::from_millis(20);

pub fn run(
    Trace { puzzles, method, stats, live, speed }: Trace,
    Runner { style, reading, .. }: Runner,
) -> io::Result<Status> {
    let mut out = Printout::new(style, 0, 1);
    let (mut input, mut batch) = (Input::new(puzzles.sources, reading), Vec::new());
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
            let mut search = Search::new(puzzle, method);
            if stats {
                run_silently(&mut search);
            } else if live {
                play(puzzle, &mut search, speed, &mut out)?;
            } else {
                list(puzzle, &mut search, &mut out)?;
            }
            if search.ending() == Some(Ending::NoSolution) {
                out.unsolvable();
            }
            if !live && (stats || style == Style::Terminal) {
                summarise(puzzle, &search, &mut out);
            }
        }
        out.flush()?;
        out.next_item();
    }
    Ok(out.status())
}

fn run_silently(search: &mut Search) {
    let meter = Meter::new(None, false);
    while search.nth(1 << 18).is_some() {
        meter.detail(format_args!("{} placements", HumanCount(search.counters().placements)));
    }
    meter.finish(false);
}

fn list(puzzle: &Puzzle, search: &mut Search, out: &mut Printout) -> io::Result<()> {
    while search.ending().is_none() {
        search.by_ref().take(4096).for_each(|step| placement(puzzle, &step, out));
        out.flush()?;
    }
    Ok(())
}

fn placement(puzzle: &Puzzle, step: &Step, out: &mut Printout) {
    match out.style {
        Style::Pipe => out.line(step.placed),
        Style::Terminal => {
            let placed = board::placement(puzzle, step.placed);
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
fn play(puzzle: &Puzzle, search: &mut Search, speed: u32, out: &mut Printout) -> io::Result<()> {
    let start = Instant::now();
    let mut pacer = Pacer::new(speed, 0);
    let mut rewind = String::new();
    loop {
        if out.style == Style::Terminal {
            let board = board::draw(puzzle, search.grid(), search.guesses());
            out.text(&rewind);
            out.text(&board);
            let now = search.step().filter(|_| search.ending().is_none());
            let sentence = now.map_or_else(|| ending(search).to_owned(), |step| step.words(puzzle));
            // A line that wrapped would put the next frame out of place.
            let width = usize::from(Term::stdout().size().1).saturating_sub(1);
            for line in [counters(search.counters()), sentence] {
                out.line(format_args!("{}\x1b[K", truncate_str(&line, width, "…")));
            }
            rewind = format!("\x1b[{}F", board.lines().count() + 2);
        }
        out.flush()?;
        if search.ending().is_some() {
            return Ok(());
        }
        std::thread::sleep(
            TICK - Duration::from_micros((start.elapsed().as_micros() % TICK.as_micros()) as u64),
        );
        let due = pacer.due(start.elapsed().as_millis() as u64);
        for step in search.by_ref().take(due as usize) {
            if out.style != Style::Terminal {
                placement(puzzle, &step, out);
            }
        }
    }
}

fn summarise(puzzle: &Puzzle, search: &Search, out: &mut Printout) {
    let Counters { placements, tried, backtracks, .. } = search.counters();
    let solved = search.ending() == Some(Ending::Solved);
    match out.style {
        Style::Pipe => out.line(format_args!(
            "placements={placements} tried={tried} backtracks={backtracks} {}",
            if solved { "solved" } else { "none" },
        )),
        Style::Json => out.line(json!({
            "puzzle": notation::value(puzzle),
            "method": search.method().name(),
            "placements": placements,
            "tried": tried,
            "backtracks": backtracks,
            "solution": solved.then(|| search.grid().line(puzzle.size())),
        })),
        Style::Terminal => {
            out.text(&board::draw(puzzle, search.grid(), CellSet::EMPTY));
            out.line(format_args!("{} {}", ending(search), counters(search.counters())));
        }
    }
}

fn ending(search: &Search) -> &'static str {
    match search.ending() {
        Some(Ending::Solved) => "Solved.",
        Some(Ending::NoSolution) => "No solution.",
        None => "",
    }
}

fn counters(Counters { placements, tried, backtracks, .. }: Counters) -> String {
    let [placements, tried, backtracks] = [placements, tried, backtracks].map(HumanCount);
    format!("Placements {placements} · digits tried {tried} · backtracks {backtracks}")
}
