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
    let mut odds =
        std::array::from_fn(|index| (glyphs[index].hand - 0.4 * usual_hand).clamp(-4.0, 5.5));
    for (measure, least_spread) in TRAITS {
        let values = || specimens.iter().map(|&index| measure(&inks[index]));
        let usual = median(values());
        let spread = (1.5 * median(values().map(|value| (value - usual).abs()))).max(least_spread);
        for (odds, ink) in odds.iter_mut().zip(inks) {
            // Capped, since glare or a shaded cell can upset any one trait.
            *odds += (0.3 * ((measure(ink) - usual) / spread).powi(2) - 0.9).min(4.0);
        }
    }
    // Blur and glare alone can make a printed digit stand out, but hardly several so far.
    let plainly = digits.iter().any(|&index| glyphs[index].looks_written() && odds[index] > 5.0);
    let outliers = digits
        .iter()
        .filter(|&&index| odds[index] > 3.0 && inks[index].height > 1.2 * usual_height);
    let has_writing = plainly || outliers.count() > 1;
    Some(if has_writing { odds } else { odds.map(|odds| odds - 8.0) })
}
