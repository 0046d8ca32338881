//! The network sees one cell alone. Beside the grid's other digits, a mark that is much smaller is
//! a note, and one that is much fainter is rubbed out or on the next page.

use super::glyph::Glyph;
use super::ink::Ink;
use crate::statistics::{median, quantile};

/// `usual_height` is that of the grid's digits, as the network has it.
pub fn discount(glyphs: &mut [Glyph], inks: &[Ink], usual_height: f32) {
    let digits = glyphs.iter().zip(inks).filter(|(glyph, _)| glyph.is_digit());
    let measured_height = median(digits.clone().map(|(_, ink)| ink.height));
    let usual_strength = quantile(digits.map(|(_, ink)| ink.strength()).collect(), 0.75);
    let written = glyphs.iter().zip(inks).filter(|(glyph, _)| glyph.looks_written());
    let pen: Vec<f32> =
        written.map(|(_, ink)| ink.strength()).filter(|&it| it > 0.2 * usual_strength).collect();
    // Where the writing is in light pencil, a faint digit is no rarity.
    let usual_for_hand =
        if pen.len() >= 5 { usual_strength.min(1.5 * quantile(pen, 0.5)) } else { usual_strength };
    for (glyph, ink) in glyphs.iter_mut().zip(inks) {
        if glyph.is_digit() {
            let least = if glyph.hand > 0.0 { 0.55 } else { 0.7 };
            glyph.discount(60.0 * (least - glyph.height / usual_height));
        }
        // In small print a lone note of 5, which stands in the middle, is nearly as large as a digit.
        if usual_height < 0.3 && glyph.value() == 5 {
            glyph.discount(150.0 * (0.9 - ink.height / measured_height));
        }
        let faintest = 0.2 + 0.1 * glyph.costs[glyph.value()].min(2.0);
        let usual = if glyph.hand > 0.0 { usual_for_hand } else { usual_strength };
        glyph.discount(120.0 * (faintest - ink.strength() / usual));
    }
}
