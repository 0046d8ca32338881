//! One method's run on the puzzle.

use ninefold_engine::link::Moment;
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::trace::any::{Replay, Search};
use ninefold_engine::trace::{Ending, Method, Outlook, Report};

pub struct Run {
    replay: Replay,
    pub outlook: Outlook,
}

impl Run {
    pub fn new(puzzle: &Puzzle, method: Method) -> Self {
        Self { replay: Replay::new(puzzle, method), outlook: Outlook::default() }
    }

    pub fn search(&self) -> &Search {
        self.replay.search()
    }

    pub fn position(&self) -> u64 {
        self.replay.position()
    }

    pub fn has_ended(&self) -> bool {
        self.search().ending().is_some()
    }

    /// The last position known to exist.
    pub fn length(&self) -> u64 {
        let last_retreat =
            self.outlook.ending == Some(Ending::NoSolution) && self.outlook.placements > 0;
        (self.outlook.placements + u64::from(last_retreat)).max(self.position())
    }

    pub fn learn(&mut self, report: Report) {
        self.replay.learn(&report);
        // A survey that was started again goes over known ground first.
        if report.outlook.placements >= self.outlook.placements {
            self.outlook = report.outlook;
        }
    }

    /// Makes at most `budget` placements towards `target`, and says whether it has arrived.
    pub fn seek(&mut self, target: Moment, budget: u64) -> bool {
        match target {
            Moment::At(position) => self.replay.seek(position, budget),
            Moment::End => {
                self.replay.seek(self.length() + budget, budget);
                self.has_ended()
            }
        }
    }
}
