//! The progress line and the closing summary of a long run, when standard error is a terminal.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::lock::lock;
use crate::printout::Tally;

/// A shorter run shows neither.
const LONG: Duration = Duration::from_millis(500);

pub struct Meter {
    /// `None` if nobody is watching.
    shown: Option<Mutex<Shown>>,
    start: Instant,
    total: Option<u64>,
    /// Whether the output would run into the progress line.
    shares_terminal: bool,
}

#[derive(Default)]
struct Shown {
    bar: Option<ProgressBar>,
    tally: Tally,
}

impl Meter {
    /// A meter for `total` puzzles, if that is known. While a person types, it shows nothing.
    pub fn new(total: Option<u64>, typing: bool) -> Self {
        let shown = (io::stderr().is_terminal() && !typing).then(Mutex::default);
        Self { shown, start: Instant::now(), total, shares_terminal: io::stdout().is_terminal() }
    }

    pub fn add(&self, more: Tally) {
        let Some(mut shown) = self.shown.as_ref().map(lock) else { return };
        shown.tally += more;
        self.show(&mut shown, "");
    }

    /// Brings up the progress line for work that has had nothing to report yet.
    pub fn still_busy(&self) {
        if let Some(mut shown) = self.shown.as_ref().map(lock).filter(|it| it.bar.is_none()) {
            self.show(&mut shown, "");
        }
    }

    /// Says how the work on one long puzzle is going.
    pub fn detail(&self, detail: impl Display) {
        if let Some(mut shown) = self.shown.as_ref().map(lock) {
            self.show(&mut shown, &format!(" · {detail}"));
        }
    }

    fn show(&self, shown: &mut Shown, detail: &str) {
        if self.start.elapsed() < LONG {
            return;
        }
        let bar = shown.bar.get_or_insert_with(|| {
            let template = match self.total {
                Some(_) => "{bar:24} {human_pos} of {human_len} · {elapsed}{wide_msg}",
                None => "{spinner} {human_pos} done · {elapsed}{wide_msg}",
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            let bar = ProgressBar::new(self.total.unwrap_or(0)).with_style(style);
            let bar = bar.with_elapsed(self.start.elapsed());
            bar.enable_steady_tick(Duration::from_millis(100));
            bar
        });
        bar.set_position(shown.tally.puzzles);
        bar.set_message(detail.to_owned());
    }

    /// Runs `write` with the progress line out of its way.
    pub fn around<R>(&self, has_notes: bool, write: impl FnOnce() -> R) -> R {
        let shown = self.shown.as_ref().filter(|_| has_notes || self.shares_terminal).map(lock);
        match shown.as_ref().and_then(|shown| shown.bar.as_ref()) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Takes the progress line away and, if the run came to its end, sums it up.
    pub fn finish(&self, complete: bool) {
        let Some(shown) = self.shown.as_ref().map(lock) else { return };
        let Some(bar) = &shown.bar else { return };
        bar.finish_and_clear();
        let Tally { puzzles, multiple, unsolvable, failed } = shown.tally;
        let seconds = self.start.elapsed().as_secs_f64();
        let mut summary = format!("{} puzzles in {seconds:.1} s", HumanCount(puzzles));
        if puzzles as f64 > 10.0 * seconds {
            let _ = write!(summary, ", {} a second", HumanCount((puzzles as f64 / seconds) as u64));
        }
        let faults = [
            (multiple, "with several solutions"),
            (unsolvable, "with no solution"),
            (failed, "failed"),
        ];
        for (count, what) in faults.into_iter().filter(|&(count, _)| count > 0) {
            let _ = write!(summary, "; {} {what}", HumanCount(count));
        }
        if complete && puzzles > 1 {
            let _ = console::Term::stderr().write_line(&summary);
        }
    }
}
