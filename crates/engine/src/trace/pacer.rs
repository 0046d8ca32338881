//! Turning elapsed time into placements, so that late timer ticks do not slow the search.

/// After a longer gap, such as a sleeping laptop, the rest is dropped and not played in a burst.
const MOST_CATCH_UP_MS: u64 = 250;

/// Says how many placements are due. Times are milliseconds on any clock of the caller's.
///
/// ```
/// use ninefold_engine::trace::Pacer;
///
/// let mut pacer = Pacer::new(Pacer::CLASSIC_RATE, 1_000);
/// assert_eq!(pacer.due(1_020), 1);
/// assert_eq!(pacer.due(1_080), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pacer {
    rate: u64,
    last_ms: u64,
    /// Thousandths of a placement that are earned and not yet due.
    credit: u64,
}

impl Pacer {
    /// Placements a second at one every 20 ms.
    pub const CLASSIC_RATE: u32 = 50;

    /// Starts pacing `rate` placements a second.
    pub fn new(rate: u32, now_ms: u64) -> Self {
        // Half a placement in hand: a tick that is a little early or late still makes exactly one.
        Self { rate: u64::from(rate), last_ms: now_ms, credit: 500 }
    }

    /// The placements to make now.
    pub fn due(&mut self, now_ms: u64) -> u64 {
        let elapsed = now_ms.saturating_sub(self.last_ms).min(MOST_CATCH_UP_MS);
        self.last_ms = now_ms;
        self.credit += elapsed * self.rate;
        let due = self.credit / 1000;
        self.credit %= 1000;
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(rate: u32, gaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let (mut pacer, mut now) = (Pacer::new(rate, 0), 0);
        let tick = |gap| {
            now += gap;
            pacer.due(now)
        };
        gaps.into_iter().map(tick).collect()
    }

    #[test]
    fn jitter_leaves_one_placement_on_each_tick() {
        assert_eq!(play(50, [19, 21, 24, 16, 20]), [1; 5]);
    }

    #[test]
    fn a_slow_timer_keeps_the_rate() {
        assert_eq!(play(50, [25; 400]).iter().sum::<u64>(), 500);
        assert_eq!(play(1, [20; 500]).iter().sum::<u64>(), 10);
    }

    #[test]
    fn a_long_gap_is_not_played_in_a_burst() {
        assert_eq!(play(50, [60_000, 20]), [13, 1]);
    }

    #[test]
    fn a_clock_that_goes_back_makes_nothing_due() {
        assert_eq!(Pacer::new(50, 1_000).due(0), 0);
    }
}
