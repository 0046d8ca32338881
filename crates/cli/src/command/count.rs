//! `ninefold count`.

use indicatif::HumanCount;
use ninefold_engine::diagnose::any::{Counter, estimate_aloud};
use ninefold_engine::diagnose::{Count, Estimate};
use ninefold_engine::puzzle::Puzzle;
use serde_json::{Value, json};

use crate::item::Entry;
use crate::meter::Meter;
use crate::printout::{Printout, Style};
use crate::{board, notation};

/// With no limit given, a count that gets this far goes on only if an estimate shows an end.
const FIRST_LIMIT: u64 = 1_000_000;

pub fn report(puzzle: &Puzzle, limit: Option<u64>, out: &mut Printout, meter: &Meter) {
    let mut found = count(puzzle, limit.unwrap_or(FIRST_LIMIT), meter);
    let mut guess = None;
    if limit.is_none() && found == Count::AtLeast(FIRST_LIMIT) {
        guess = estimate(puzzle, meter);
        if guess.take_if(|guess| Counter::new(puzzle, u64::MAX).can_reach(guess)).is_some() {
            found = count(puzzle, u64::MAX, meter);
        }
    }
    let (Count::Exact(number) | Count::AtLeast(number)) = found;
    tally(number as f64, out);
    let exact = matches!(found, Count::Exact(_));
    match out.style {
        Style::Pipe => {
            out.line(found);
            if let Some(guess) = guess {
                out.note(format!("about {guess} solutions; set --limit to count further"));
            }
        }
        Style::Json => out.line(json!({
            "puzzle": notation::value(puzzle),
            "count": number,
            "exact": exact,
            "estimate": guess.map(as_json),
        })),
        Style::Terminal => {
            let plural = if number == 1 { "" } else { "s" };
            let sentence = match guess {
                Some(guess) => format!("Too many solutions to count: about {guess}."),
                None if exact => format!("{} solution{plural}.", HumanCount(number)),
                None => format!("At least {} solution{plural}.", HumanCount(number)),
            };
            on_terminal(puzzle, &sentence, out);
        }
    }
}

pub fn report_estimate(Entry { puzzle, place, .. }: &Entry, out: &mut Printout, meter: &Meter) {
    let Some(guess) = estimate(puzzle, meter) else {
        return out.refuse(place, "no sound estimate was found; count the solutions with --limit");
    };
    tally(guess.solutions, out);
    match out.style {
        Style::Pipe if guess.error == 0.0 => out.line(format!("{guess} 0%")),
        Style::Pipe => out.line(format!("{:.4e} {:.1}%", guess.solutions, guess.error * 100.0)),
        Style::Json => {
            out.line(json!({ "puzzle": notation::value(puzzle), "estimate": as_json(guess) }))
        }
        Style::Terminal => on_terminal(puzzle, &format!("Solutions: {guess}"), out),
    }
}

fn count(puzzle: &Puzzle, limit: u64, meter: &Meter) -> Count {
    let mut counter = Counter::new(puzzle, limit);
    loop {
        if let Some(count) = counter.advance(Counter::SLICE) {
            return count;
        }
        let (found, percent) = (HumanCount(counter.found()), counter.progress() / 10);
        meter.detail(format_args!("{found} solutions so far, roughly {percent}%"));
    }
}

fn estimate(puzzle: &Puzzle, meter: &Meter) -> Option<Estimate> {
    meter.detail("estimating");
    estimate_aloud(puzzle, &mut |guess| {
        meter.detail(format_args!("about {guess} after {} probes", HumanCount(guess.probes)));
    })
}

fn tally(solutions: f64, out: &mut Printout) {
    if solutions == 0.0 {
        out.unsolvable();
    } else if solutions > 1.0 {
        out.multiple();
    }
}

fn as_json(Estimate { solutions, error, probes, .. }: Estimate) -> Value {
    json!({ "solutions": solutions, "error": error, "probes": probes })
}

fn on_terminal(puzzle: &Puzzle, sentence: &str, out: &mut Printout) {
    out.separate();
    out.text(&board::plain(puzzle));
    out.line(sentence);
}
