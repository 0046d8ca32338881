//! What has been chosen in the dialogs that make puzzles, and the order that it makes.

use ninefold_engine::generate::any::Order;
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;

use super::setup::Setup;

/// The ratings that the generator reaches within a few seconds, in tenths. The scale has others,
/// but they are too rare to turn up within its budget.
const RATINGS: [u8; 47] = [
    12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 50, 52, 56, 57, 58,
    62, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 82, 83, 84, 85, 88, 89, 90,
];

/// The ratings on offer, lowest first.
pub fn ratings() -> [Score; RATINGS.len()] {
    RATINGS.map(Score::from_tenths)
}

/// A technique or a range takes the place of the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub setup: Setup,
    pub level: Level,
    pub technique: Option<Technique>,
    pub lowest: Option<Score>,
    pub highest: Option<Score>,
    pub symmetry: Symmetry,
    pub minimal: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            level: Level::Easy,
            technique: None,
            lowest: None,
            highest: None,
            symmetry: Symmetry::default(),
            minimal: false,
        }
    }
}

impl Choices {
    /// A puzzle that is not classic is ordered by its level alone.
    pub fn order(&self) -> Order {
        if !self.setup.is_classic() {
            return self.order_at(self.hardest().map_or(self.level, |most| most.min(self.level)));
        }
        let [easiest, .., hardest] = ratings();
        let target = match (self.technique, self.lowest, self.highest) {
            (Some(technique), ..) => Target::Technique(technique),
            (None, None, None) => Target::Level(self.level),
            (None, low, high) => Target::Range(low.unwrap_or(easiest), high.unwrap_or(hardest)),
        };
        generate::Order::new(target).with_symmetry(self.symmetry).with_minimal(self.minimal).into()
    }

    /// The hardest level of this setup that can be made, if any can.
    pub fn hardest(&self) -> Option<Level> {
        self.order_at(self.level).hardest_level().filter(|_| !self.setup.restricted)
    }

    fn order_at(&self, level: Level) -> Order {
        let Setup { size, tall, kinds, .. } = self.setup;
        let order = Order::new(generate::Order::new(Target::Level(level)));
        order.with_size(size).with_tall(tall).with_kinds(kinds)
    }

    pub fn set_level(&mut self, level: Level) {
        *self = Self { level, technique: None, lowest: None, highest: None, ..*self };
    }

    pub fn set_technique(&mut self, technique: Option<Technique>) {
        *self = Self { technique, lowest: None, highest: None, ..*self };
    }

    /// The other end moves only if the range would be empty.
    pub fn set_lowest(&mut self, lowest: Option<Score>) {
        let highest = self.highest.map(|high| lowest.map_or(high, |low| high.max(low)));
        *self = Self { technique: None, lowest, highest, ..*self };
    }

    pub fn set_highest(&mut self, highest: Option<Score>) {
        let lowest = self.lowest.map(|low| highest.map_or(low, |high| low.min(high)));
        *self = Self { technique: None, lowest, highest, ..*self };
    }
}
