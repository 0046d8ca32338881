//! A player for one search, or for a race of all the methods.

use ninefold_engine::link::{Lineup, Moment, WatchView};
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::trace::any::Search;
use ninefold_engine::trace::{Method, Report};
use ninefold_worker::Request;

use super::pace::{Pace, Speed};
use super::run::Run;

/// Enough to get from any checkpoint to the next, so that a surveyed position shows at once.
const SEEK_BUDGET: u64 = 40_000;

/// Playing goes in slices well short of a checkpoint's stride. A longer one could leap ahead at no
/// cost, and top speed would then grow until it froze the page.
const SLICE: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Paused,
    Playing,
    /// On the way to a moment that is too far to reach within one frame.
    Seeking {
        target: Moment,
        then_play: bool,
    },
}

pub struct Watch {
    pub lineup: Lineup,
    /// One run, or one for each method in a race.
    pub runs: Vec<Run>,
    pub motion: Motion,
    pub pace: Pace,
    /// Whether the worker has told all that it will of the runs.
    pub surveyed: bool,
}

impl Watch {
    /// The runs, paused at their start.
    pub fn new(puzzle: &Puzzle, lineup: Lineup) -> Self {
        let runs = match lineup {
            Lineup::One(method) => vec![Run::new(puzzle, method)],
            Lineup::Race => Method::ALL.iter().map(|&method| Run::new(puzzle, method)).collect(),
        };
        let pace = Pace::new(runs.first().map_or(1, |run| run.search().cost()));
        Self { lineup, runs, motion: Motion::Paused, pace, surveyed: false }
    }

    /// While it plays the step is left out, as the address bar cannot follow every tick.
    pub fn view(&self) -> WatchView {
        WatchView { lineup: self.lineup, step: (!self.is_playing()).then(|| self.moment()) }
    }

    /// Where it is, when the address does not say.
    pub fn bookmark(&self) -> Option<WatchView> {
        self.is_playing().then(|| WatchView { lineup: self.lineup, step: Some(self.moment()) })
    }

    pub fn request(&self, puzzle: &Puzzle) -> Option<Request> {
        let methods = self.runs.iter().map(|run| run.search().method());
        (!self.surveyed).then(|| Request::Survey(puzzle.clone(), methods.collect()))
    }

    pub fn learn(&mut self, method: Method, report: Report) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.search().method() == method) {
            run.learn(report);
        }
    }

    pub fn position(&self) -> u64 {
        self.runs.iter().map(Run::position).max().unwrap_or(0)
    }

    pub fn length(&self) -> u64 {
        self.runs.iter().map(Run::length).max().unwrap_or(0)
    }

    /// The placements of the longest run, if all have been surveyed to their end.
    pub fn total(&self) -> Option<u64> {
        let total = |run: &Run| run.outlook.ending.map(|_| run.outlook.placements);
        self.runs.iter().try_fold(0, |most, run| Some(total(run)?.max(most)))
    }

    pub fn has_ended(&self) -> bool {
        self.runs.iter().all(Run::has_ended)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing | Motion::Seeking { then_play: true, .. })
    }

    pub fn play(&mut self) {
        self.pace.rest();
        self.motion = match self.motion {
            Motion::Seeking { target, .. } => Motion::Seeking { target, then_play: true },
            _ if self.has_ended() => Motion::Paused,
            _ => Motion::Playing,
        };
    }

    pub fn pause(&mut self) {
        // A far seek may have left the runs of a race at different positions.
        let going = self.runs.iter().filter(|run| !run.has_ended());
        self.seek(going.map(Run::position).min().map_or(Moment::End, Moment::At));
    }

    /// Goes to `target`, and pauses there.
    pub fn seek(&mut self, target: Moment) {
        let arrived = self.go(target, SEEK_BUDGET);
        let seeking = Motion::Seeking { target, then_play: false };
        self.motion = if arrived { Motion::Paused } else { seeking };
    }

    /// A guess, a dead end or the end is never more than a board of placements away, so this is short.
    pub fn run_until(&mut self, reached: fn(&Search) -> bool) {
        loop {
            self.seek(Moment::At(self.position() + 1));
            let stops = |run: &Run| !run.has_ended() && reached(run.search());
            if self.has_ended() || self.runs.iter().any(stops) {
                break;
            }
        }
    }

    pub fn tick(&mut self, speed: Speed, now_ms: u64) {
        match self.motion {
            Motion::Paused => {}
            Motion::Seeking { target, then_play } => {
                self.seek(target);
                if then_play {
                    self.play();
                }
            }
            Motion::Playing => {
                let target = self.position() + self.pace.due(speed, now_ms);
                while self.position() < target && !self.has_ended() {
                    self.go(Moment::At(target.min(self.position() + SLICE)), SLICE);
                }
                if self.has_ended() {
                    self.motion = Motion::Paused;
                }
            }
        }
    }

    /// Where it is, or is going.
    fn moment(&self) -> Moment {
        match self.motion {
            Motion::Seeking { target, .. } => target,
            Motion::Paused | Motion::Playing => Moment::At(self.position()),
        }
    }

    fn go(&mut self, target: Moment, budget: u64) -> bool {
        let mut arrived = true;
        for run in &mut self.runs {
            arrived &= run.seek(target, budget);
        }
        arrived
    }
}
