//! Tells handwriting from print. Neat writing can look printed to the network, which sees one cell
//! alone. But a grid's printed digits are all alike, and a written one differs from them somehow.

use super::glyph::Glyph;
use super::ink::Ink;
use crate::statistics::median;

/// So many digits, those that look most like print, stand for it. Any puzzle has more clues.
const SPECIMENS: usize = 15;

type Measure = fn(&Ink) -> f32;

/// What is alike in print, and how much it may vary in a camera's picture even so.
const TRAITS: [(Measure, f32); 4] = [
    (|ink| ink.height, 0.022),
    (|ink| (ink.strength() + 0.01).ln(), 0.07),
    (|ink| (ink.stroke + 0.001).ln(), 0.11),
    (|ink| ink.tint().length(), 3.5),
];

/// For each cell, the odds that its digit is written. Nothing if too few digits look printed.
pub fn odds(glyphs: &[Glyph], inks: &[Ink]) -> Option<[f32; 81]> {
    let mut digits: Vec<usize> = (0..81).filter(|&index| glyphs[index].is_digit()).collect();
    digits.sort_by(|&a, &b| glyphs[a].hand.total_cmp(&glyphs[b].hand));
    let specimens = &digits[..digits.len().min(SPECIMENS)];
    let usual_hand = median(specimens.iter().map(|&index| glyphs[index].hand));
    if usual_hand > -1.0 {
        return None;
    }
    let usual_height = median(specimens.iter().map(|&index| inks[index].height));
    // The surer the network is of this print, the more its wavering means.
    let by_network = |index: usize| (glyphs[index].hand - 0.4 * usual_hand).clamp(-4.0, 5.5);
    let spreads = |cells: &[usize], widening: f32| {
        TRAITS.map(|(measure, least)| {
            Spread::of(cells.iter().map(|&it| measure(&inks[it])), least * widening)
        })
    };
    let print = spreads(specimens, 1.0);
    let weigh = |writing: Option<[Spread; 4]>| -> [f32; 81] {
        std::array::from_fn(|index| {
            let by_trait = |which: usize| {
                let value = TRAITS[which].0(&inks[index]);
                let as_written =
                    writing.map_or(print[which].cost_of_any(), |it| it[which].cost(value));
                // Capped, since glare or a shaded cell can upset any one trait.
                (print[which].cost(value) - as_written).clamp(-3.0, 4.0)
            };
            by_network(index) + (0..TRAITS.len()).map(by_trait).sum::<f32>()
        })
    };
    let odds = weigh(None);

    // Blur and glare alone can make a printed digit stand out, but hardly several so far.
    let plainly = digits.iter().any(|&index| glyphs[index].looks_written() && odds[index] > 5.0);
    let outliers = digits
        .iter()
        .filter(|&&index| odds[index] > 3.0 && inks[index].height > 1.2 * usual_height);
    let has_writing = plainly || outliers.count() > 1;
    let written: Vec<usize> = digits.into_iter().filter(|&index| odds[index] > 4.0).collect();
    Some(match written.len() {
        _ if !has_writing => odds.map(|odds| odds - 8.0),
        ..=2 => odds,
        // Now that the pen is known, a digit that is not in it is the likelier to be printed. There
        // may be a second pen, so what is far from print still counts as written.
        _ => {
            let with_pen = weigh(Some(spreads(&written, 2.0)));
            std::array::from_fn(|it| {
                if odds[it] > by_network(it) + 3.0 { odds[it] } else { with_pen[it] }
            })
        }
    })
}

/// How a trait varies among digits of one kind.
#[derive(Clone, Copy)]
struct Spread {
    usual: f32,
    width: f32,
}

impl Spread {
    fn of(values: impl Iterator<Item = f32> + Clone, least_width: f32) -> Self {
        let usual = median(values.clone());
        Self { usual, width: (1.5 * median(values.map(|it| (it - usual).abs()))).max(least_width) }
    }

    fn cost(self, value: f32) -> f32 {
        0.3 * ((value - self.usual) / self.width).powi(2) + self.width.ln()
    }

    /// The cost of a value among digits of which it is known only that they vary more than these.
    fn cost_of_any(self) -> f32 {
        self.width.ln() + 0.9
    }
}
