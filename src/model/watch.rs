//! The Watch tab: a player for one search, or for a race of all the methods.

use ninefold_engine::grid::Grid;
use ninefold_engine::trace::{Ending, Method, Outlook, Pacer, Replay, Report, Search};
use ninefold_worker::Request;

use super::{Effect, Job};

pub const TICK_MS: u32 = 20;

/// Placements a second; nothing is as fast as the device goes.
pub type Speed = Option<u32>;

pub const SPEEDS: [Speed; 8] =
    [Some(1), Some(4), Some(15), Some(50), Some(250), Some(2_000), Some(20_000), None];

/// The timeline has this many notches, however long the run.
pub const NOTCHES: u64 = 1_000;

/// Enough to get from any checkpoint to the next, so that a surveyed position shows at once.
const SEEK_BUDGET: u64 = 40_000;

/// Playing goes in slices well short of a checkpoint's stride. A longer one could leap ahead at no
/// cost, and top speed would then grow until it froze the page.
const SLICE: u64 = 1_000;

/// At top speed, ticks are kept about this far apart: busy throughout, yet quick to pause.
const FULL_TICK_MS: u64 = 28;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Seek(u64),
    /// Goes to this notch of the timeline.
    Scrub(u64),
    Back,
    Forward,
    NextGuess,
    NextBacktrack,
    Speed(Speed),
    Method(Method),
    ToggleRace,
    ToggleCandidates,
    ToggleHeat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Motion {
    #[default]
    Paused,
    Playing,
    /// On the way to a position that is too far to reach within one frame.
    Seeking(u64),
}

/// One method's run on the puzzle.
pub struct Run {
    replay: Replay,
    pub outlook: Outlook,
}

impl Run {
    pub fn search(&self) -> &Search {
        self.replay.search()
    }

    /// The last position known to exist.
    fn length(&self) -> u64 {
        let last_retreat =
            self.outlook.ending == Some(Ending::NoSolution) && self.outlook.placements > 0;
        (self.outlook.placements + u64::from(last_retreat)).max(self.replay.position())
    }
}

pub struct Watch {
    /// One run, or one for each method in a race; none while another tab is open.
    pub runs: Vec<Run>,
    pub method: Method,
    pub race: bool,
    pub motion: Motion,
    /// How a run begins when nobody has pressed Play: paused, for those who ask for less motion.
    pub start: Motion,
    /// Where an unfinished run stood when another tab was opened.
    pub left_at: Option<u64>,
    pub speed: Speed,
    pub show_candidates: bool,
    pub show_heat: bool,
    /// Nothing until the first tick after a start or a change of speed.
    clock: Option<Clock>,
    /// Placements a tick at top speed, fitted to the device as it plays.
    batch: u64,
}

struct Clock {
    pacer: Pacer,
    last_ms: u64,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            runs: Vec::new(),
            method: Method::default(),
            race: false,
            motion: Motion::Paused,
            start: Motion::Playing,
            left_at: None,
            speed: Some(Pacer::CLASSIC_RATE),
            show_candidates: false,
            show_heat: false,
            clock: None,
            batch: SLICE,
        }
    }
}

impl Watch {
    /// Sets up the runs at their start, and has the worker survey them.
    pub fn open(&mut self, givens: &Grid, motion: Motion, effects: &mut Vec<Effect>) {
        let methods = if self.race { Method::ALL.to_vec() } else { vec![self.method] };
        let run =
            |&method| Run { replay: Replay::new(givens, method), outlook: Outlook::default() };
        self.runs = methods.iter().map(run).collect();
        self.batch = SLICE;
        effects.push(Effect::Start(Job::Survey, Request::Survey(*givens, methods)));
        match motion {
            Motion::Seeking(target) => self.seek(target),
            _ => self.set_motion(motion),
        }
    }

    pub fn close(&mut self, effects: &mut Vec<Effect>) {
        self.runs.clear();
        self.motion = Motion::Paused;
        effects.push(Effect::Cancel(Job::Survey));
    }

    pub fn position(&self) -> u64 {
        self.runs.iter().map(|run| run.replay.position()).max().unwrap_or(0)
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
        self.runs.iter().all(|run| run.search().ending().is_some())
    }

    /// Placements a second at the chosen speed.
    pub fn rate(&self) -> u64 {
        self.speed.map_or(self.batch * 1000 / FULL_TICK_MS, u64::from)
    }

    /// Whether it is paused, or plays at no more than `rate`.
    pub fn is_within(&self, rate: u32) -> bool {
        match self.motion {
            Motion::Paused => true,
            Motion::Playing => self.speed.is_some_and(|speed| speed <= rate),
            Motion::Seeking(_) => false,
        }
    }

    pub fn obey(&mut self, command: Command, givens: &Grid, effects: &mut Vec<Effect>) {
        let restarted = if self.motion == Motion::Playing { self.motion } else { Motion::Paused };
        match command {
            Command::PlayOrPause if self.motion != Motion::Paused => self.pause(),
            Command::PlayOrPause => {
                if self.has_ended() {
                    self.seek(0);
                }
                self.set_motion(Motion::Playing);
            }
            Command::Seek(target) => self.seek(target),
            Command::Scrub(notch) => {
                // On a short run, rounding away from here lets one notch always make one step.
                let (scaled, here) =
                    (notch.min(NOTCHES) * self.length(), self.position() * NOTCHES);
                self.seek(if scaled > here { scaled.div_ceil(NOTCHES) } else { scaled / NOTCHES });
            }
            Command::Back => self.seek(self.position().saturating_sub(1)),
            Command::Forward => self.seek(self.position() + 1),
            Command::NextGuess => {
                self.run_until(|search| search.step().is_some_and(|step| step.is_guess()))
            }
            Command::NextBacktrack => self.run_until(|search| search.dead_end().is_some()),
            Command::Speed(speed) => (self.speed, self.clock) = (speed, None),
            Command::Method(method) => {
                (self.method, self.race) = (method, false);
                self.open(givens, restarted, effects);
            }
            Command::ToggleRace => {
                self.race = !self.race;
                let starts = self.race && restarted == Motion::Paused;
                self.open(givens, if starts { self.start } else { restarted }, effects);
            }
            Command::ToggleCandidates => self.show_candidates = !self.show_candidates,
            Command::ToggleHeat => self.show_heat = !self.show_heat,
        }
    }

    pub fn pause(&mut self) {
        // A far seek may have left the runs of a race at different positions.
        let going = self.runs.iter().filter(|run| run.search().ending().is_none());
        self.seek(going.map(|run| run.replay.position()).min().unwrap_or(u64::MAX));
    }

    pub fn learn(&mut self, method: Method, report: Report) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.search().method() == method) {
            run.replay.learn(&report);
            run.outlook = report.outlook;
        }
    }

    /// Forgets the time of the last tick, so that a gap in the ticks is not caught up.
    pub fn rest(&mut self) {
        self.clock = None;
    }

    pub fn tick(&mut self, now_ms: u64) {
        let earlier = now_ms.saturating_sub(u64::from(TICK_MS));
        let clock = self.clock.get_or_insert_with(|| Clock {
            pacer: Pacer::new(self.speed.unwrap_or(0), earlier),
            last_ms: earlier,
        });
        let paced = clock.pacer.due(now_ms);
        let gap = now_ms.saturating_sub(std::mem::replace(&mut clock.last_ms, now_ms));
        match self.motion {
            Motion::Paused => {}
            Motion::Seeking(target) => self.seek(target),
            Motion::Playing => {
                if self.speed.is_none() {
                    self.batch = (self.batch * FULL_TICK_MS / gap.max(u64::from(TICK_MS))).max(100);
                }
                let due = if self.speed.is_some() { paced } else { self.batch };
                let target = self.position() + due;
                while self.position() < target && !self.has_ended() {
                    self.go(target.min(self.position() + SLICE), SLICE);
                }
                if self.has_ended() {
                    self.motion = Motion::Paused;
                }
            }
        }
    }

    fn set_motion(&mut self, motion: Motion) {
        self.motion = if self.has_ended() { Motion::Paused } else { motion };
        self.clock = None;
    }

    fn seek(&mut self, target: u64) {
        let arrived = self.go(target, SEEK_BUDGET);
        self.motion = if arrived { Motion::Paused } else { Motion::Seeking(target) };
    }

    fn go(&mut self, target: u64, budget: u64) -> bool {
        let mut arrived = true;
        for run in &mut self.runs {
            arrived &= run.replay.seek(target, budget);
        }
        arrived
    }

    /// A guess, a dead end or the end is never more than 81 placements away, so this is short.
    fn run_until(&mut self, reached: fn(&Search) -> bool) {
        loop {
            self.seek(self.position() + 1);
            let stop = |run: &Run| run.search().ending().is_none() && reached(run.search());
            if self.has_ended() || self.runs.iter().any(stop) {
                break;
            }
        }
    }
}
