//! `ninefold count`.

use indicatif::HumanCount;
use ninefold_engine::puzzle::Puzzle;
use ninefold_report::count::{self, Counted, Headway};

use crate::board;
use crate::item::Entry;
use crate::meter::Meter;
use crate::printout::{Printout, Style};

pub fn report(puzzle: &Puzzle, limit: Option<u64>, out: &mut Printout, meter: &Meter) {
    let counted = Counted::of(puzzle, limit, &mut |headway| show(headway, meter));
    let number = counted.number();
    tally(number as f64, out);
    match out.style {
        Style::Pipe => {
            out.line(counted.found);
            if let Some(guess) = counted.estimate {
                out.note(format!("about {guess} solutions; set --limit to count further"));
            }
        }
        Style::Json => out.line(counted.record(puzzle)),
        Style::Terminal => {
            let plural = if number == 1 { "" } else { "s" };
            let sentence = match counted.estimate {
                Some(guess) => format!("Too many solutions to count: about {guess}."),
                None if counted.is_exact() => format!("{} solution{plural}.", HumanCount(number)),
                None => format!("At least {} solution{plural}.", HumanCount(number)),
            };
            on_terminal(puzzle, &sentence, out);
        }
    }
}

pub fn report_estimate(Entry { puzzle, place, .. }: &Entry, out: &mut Printout, meter: &Meter) {
    let Some(guess) = count::estimate(puzzle, &mut |headway| show(headway, meter)) else {
        return out.refuse(place, "no sound estimate was found; count the solutions with --limit");
    };
    tally(guess.solutions, out);
    match out.style {
        Style::Pipe if guess.error == 0.0 => out.line(format!("{guess} 0%")),
        Style::Pipe => out.line(format!("{:.4e} {:.1}%", guess.solutions, guess.error * 100.0)),
        Style::Json => out.line(count::estimate_record(puzzle, guess)),
        Style::Terminal => on_terminal(puzzle, &format!("Solutions: {guess}"), out),
    }
}

fn show(headway: Headway, meter: &Meter) {
    match headway {
        Headway::Counting(counter) => {
            let (found, percent) = (HumanCount(counter.found()), counter.progress() / 10);
            meter.detail(format_args!("{found} solutions so far, roughly {percent}%"));
        }
        Headway::Estimating(None) => meter.detail("estimating"),
        Headway::Estimating(Some(guess)) => {
            meter.detail(format_args!("about {guess} after {} probes", HumanCount(guess.probes)));
        }
    }
}

fn tally(solutions: f64, out: &mut Printout) {
    if solutions == 0.0 {
        out.unsolvable();
    } else if solutions > 1.0 {
        out.multiple();
    }
}

fn on_terminal(puzzle: &Puzzle, sentence: &str, out: &mut Printout) {
    out.separate();
    out.text(&board::plain(puzzle));
    out.line(sentence);
}
