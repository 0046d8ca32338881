//! What the network makes of one cell.

use super::network;

/// The side of the patch that the network sees, in cells.
pub const CELLS: f32 = 8.0 / 7.0;
/// Added to a patch's spread of greys, so that a flat patch's noise stays small.
const LEAST_SPREAD: f32 = 4.0;
/// In training, upright digits were this much commoner than each other turn, as a logarithm.
const UPRIGHT_BIAS: f32 = 3.1;

/// A cost is minus the logarithm of a chance, and odds are logarithms too.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// The cost of there being no digit, and then of each digit.
    pub costs: [f32; 10],
    /// The cost of its being turned anticlockwise by none, one, two or three quarters.
    pub turns: [f32; 4],
    /// The odds that it is written by hand.
    pub hand: f32,
    /// Whether a cage's dashes run through the cell.
    pub caged: bool,
    /// Whether a diagonal does.
    pub crossed: bool,
    /// The digit's height, in cells.
    pub height: f32,
}

impl Glyph {
    pub const BLANK: Self = {
        let mut costs = [20.0; 10];
        costs[0] = 0.0;
        Self { costs, turns: [0.0; 4], hand: 0.0, caged: false, crossed: false, height: 0.0 }
    };

    pub fn read(greys: &[f32]) -> Self {
        let count = greys.len() as f32;
        let mean = greys.iter().sum::<f32>() / count;
        let spread = (greys.iter().map(|grey| (grey - mean).powi(2)).sum::<f32>() / count).sqrt();
        let outputs = network::run(
            greys.iter().map(|grey| (grey - mean) / (spread + LEAST_SPREAD)).collect(),
        );
        Self {
            costs: costs(std::array::from_fn(|digit| outputs[digit])),
            turns: costs([outputs[10] - UPRIGHT_BIAS, outputs[11], outputs[12], outputs[13]]),
            hand: outputs[14],
            caged: outputs[15] > 0.0,
            crossed: outputs[16] > 0.0,
            height: outputs[17],
        }
    }

    /// Makes it likelier, by these odds if they are a positive number, that the cell has no digit.
    pub fn discount(&mut self, odds: f32) {
        self.costs[0] -= if odds > 0.0 { odds.min(14.0) } else { 0.0 };
        self.costs = costs(self.costs.map(|cost| -cost));
    }

    /// Whether it is one digit beyond much doubt.
    pub fn is_clear(&self) -> bool {
        self.costs[self.value()] < 0.15
    }

    pub fn looks_written(&self) -> bool {
        self.is_clear() && self.hand > 1.5
    }

    pub fn is_digit(&self) -> bool {
        self.costs[0] > std::f32::consts::LN_2
    }

    /// The likeliest digit, if there is any, from 1 to 9.
    pub fn value(&self) -> usize {
        (1..10).min_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b])).unwrap_or(1)
    }
}

fn costs<const N: usize>(odds: [f32; N]) -> [f32; N] {
    let most = odds.into_iter().fold(f32::MIN, f32::max);
    let total = most + odds.iter().map(|it| (it - most).exp()).sum::<f32>().ln();
    odds.map(|it| total - it)
}

/// The cost of something that has these odds against it.
pub fn cost_against(odds: f32) -> f32 {
    costs([0.0, odds])[0]
}
