//! The Watch tab: its controls, and where a search begins.

mod pace;
mod player;
mod run;

use ninefold_engine::link::{self, Lineup, Moment, WatchView};
use ninefold_engine::trace::Pacer;

pub use self::pace::{SPEEDS, Speed, TICK_MS};
pub use self::player::{Motion, Watch};
pub use self::run::Run;
use super::Model;

/// The timeline has this many notches, however long the run.
pub const NOTCHES: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Seek(Moment),
    /// Goes to this notch of the timeline.
    Scrub(u64),
    Back,
    Forward,
    NextGuess,
    NextBacktrack,
    Speed(Speed),
    Lineup(Lineup),
    Candidates(bool),
    Heat(bool),
}

/// How searches are shown, whatever the puzzle.
pub struct Options {
    pub speed: Speed,
    pub candidates: bool,
    /// Until the person has chosen, heat shows at the end of a search that had to backtrack.
    pub heat: Option<bool>,
    /// Whether a search begins by itself. It waits for those who ask for less motion.
    pub autoplay: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { speed: Some(Pacer::CLASSIC_RATE), candidates: false, heat: None, autoplay: true }
    }
}

impl Model {
    pub(super) fn show_watch(&mut self, WatchView { lineup, step }: WatchView) {
        let watch = self.open.watch.insert(Watch::new(self.open.work.puzzle(), lineup));
        match step {
            Some(moment) => watch.seek(moment),
            None if self.watch_options.autoplay => watch.play(),
            None => {}
        }
    }

    /// Takes the slowest speed that is as fast as the query asks, if it does.
    pub(super) fn read_speed(&mut self, query: &str) {
        if let Some(asked) = link::speed(query) {
            self.watch_options.speed = SPEEDS.into_iter().flatten().find(|&rate| rate >= asked);
        }
    }

    /// A search waits where it was left. One that has not begun, or is over, plays from the start.
    pub(super) fn enter_watch(&mut self) {
        match &mut self.open.watch {
            None => self.show_watch(WatchView::default()),
            Some(watch) if watch.position() == 0 || watch.has_ended() => {
                watch.seek(Moment::At(0));
                if self.watch_options.autoplay {
                    watch.play();
                }
            }
            Some(_) => {}
        }
    }

    /// Goes on from where the search was playing when the page was left.
    pub(super) fn resume_search(&mut self) {
        if let Some(WatchView { lineup, step: Some(moment) }) = self.storage.search(self.puzzle())
            && let Some(watch) = &mut self.open.watch
            && watch.lineup == lineup
        {
            watch.seek(moment);
            if self.watch_options.autoplay {
                watch.play();
            }
        }
    }

    pub(super) fn watch(&mut self, command: Command) {
        let Some(watch) = &mut self.open.watch else { return };
        let position = watch.position();
        match command {
            Command::PlayOrPause if watch.motion != Motion::Paused => watch.pause(),
            Command::PlayOrPause => {
                if watch.has_ended() {
                    watch.seek(Moment::At(0));
                }
                watch.play();
            }
            Command::Seek(target) => watch.seek(target),
            Command::Scrub(notch) => {
                // On a short run, rounding away from here lets one notch always make one step.
                let scaled = notch.min(NOTCHES) * watch.length();
                let ahead = scaled > position * NOTCHES;
                watch.seek(Moment::At(if ahead {
                    scaled.div_ceil(NOTCHES)
                } else {
                    scaled / NOTCHES
                }));
            }
            Command::Back => watch.seek(Moment::At(position.saturating_sub(1))),
            Command::Forward => watch.seek(Moment::At(position + 1)),
            Command::NextGuess => {
                watch.run_until(|search| search.step().is_some_and(|step| step.is_guess()))
            }
            Command::NextBacktrack => watch.run_until(|search| search.dead_end().is_some()),
            Command::Speed(speed) => {
                self.watch_options.speed = speed;
                watch.pace.rest();
            }
            Command::Lineup(lineup) => {
                // The options may be covering the player's controls.
                self.unfolded = false;
                if lineup != watch.lineup {
                    let races = lineup == Lineup::Race && self.watch_options.autoplay;
                    let plays = watch.is_playing() || races;
                    *watch = Watch::new(self.open.work.puzzle(), lineup);
                    if plays {
                        watch.play();
                    }
                }
            }
            Command::Candidates(on) => self.watch_options.candidates = on,
            Command::Heat(on) => self.watch_options.heat = Some(on),
        }
    }
}
