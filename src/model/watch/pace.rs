//! How many placements each tick is to make.

use ninefold_engine::trace::Pacer;

pub const TICK_MS: u32 = 20;

/// Placements a second; nothing is as fast as the device goes.
pub type Speed = Option<u32>;

pub const SPEEDS: [Speed; 8] =
    [Some(1), Some(4), Some(15), Some(50), Some(250), Some(2_000), Some(20_000), None];

/// At top speed, ticks are kept about this far apart: busy throughout, yet quick to pause.
const FULL_TICK_MS: u64 = 28;

/// Top speed is never below this. Slow drawing makes ticks late too, and placing less would not help.
const LEAST_TOP_RATE: u32 = 50_000;

const FIRST_BATCH: u64 = 1_000;

pub struct Pace {
    /// Nothing until the first tick after a start or a change of speed.
    clock: Option<Clock>,
    /// Placements a tick at top speed, fitted to the device as it plays.
    batch: u64,
    least_top_rate: u32,
}

struct Clock {
    pacer: Pacer,
    last_ms: u64,
}

impl Pace {
    /// For a search whose placements each take as long as `cost` of a classic puzzle's.
    pub fn new(cost: u64) -> Self {
        Self {
            clock: None,
            batch: FIRST_BATCH / cost,
            least_top_rate: LEAST_TOP_RATE / cost as u32,
        }
    }

    /// Placements a second.
    pub fn rate(&self, speed: Speed) -> u64 {
        let top = (self.batch * 1000 / FULL_TICK_MS).max(self.least_top_rate.into());
        speed.map_or(top, u64::from)
    }

    /// Forgets the time of the last tick, so that a gap in the ticks is not caught up.
    pub fn rest(&mut self) {
        self.clock = None;
    }

    pub fn due(&mut self, speed: Speed, now_ms: u64) -> u64 {
        let earlier = now_ms.saturating_sub(TICK_MS.into());
        let clock = self.clock.get_or_insert_with(|| Clock {
            pacer: Pacer::new(speed.unwrap_or(self.least_top_rate), earlier),
            last_ms: earlier,
        });
        let paced = clock.pacer.due(now_ms);
        let gap = now_ms.saturating_sub(clock.last_ms).max(TICK_MS.into());
        clock.last_ms = now_ms;
        if speed.is_some() {
            return paced;
        }
        self.batch = (self.batch * FULL_TICK_MS / gap).max(paced);
        self.batch
    }
}
