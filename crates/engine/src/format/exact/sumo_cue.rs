//! SumoCue: `SumoCueV1`, then an item like `=5J0` for each cell.
//!
//! `=` is followed by a given, or by the sum of a cage that other cells join with `+` and the place
//! of its first cell. `J` is followed by the region.

use super::Read;
use super::draft::{Draft, groups, sets};
use crate::format::Cause;

pub(super) const PREFIX: &str = "SumoCueV1";

pub(super) fn read(word: &str) -> Read {
    let text = word.trim_end_matches('.').strip_prefix(PREFIX).ok_or(Cause::Damaged)?;
    if let Some(letter) = text.chars().find(|&c| c.is_alphabetic() && c != 'J') {
        return Err(Cause::rule(&format!("SumoCue rule {letter}")));
    }
    let number = |text: &str| text.parse::<usize>().or(Err(Cause::Damaged));
    let mut draft = Draft::new(9)?;
    let items = text.matches(['=', '+']).zip(text.split(['=', '+']).skip(1));
    let (mut heads, mut regions, mut sums) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, (sign, item)) in draft.each(items)? {
        let (value, region) = item.split_once('J').map_or((item, None), |it| (it.0, Some(it.1)));
        if let Some(region) = region {
            regions.push((cell, number(region)?));
        }
        if sign == "=" {
            sums.push((cell, number(value)?));
        }
        heads.push((cell, if sign == "=" { cell } else { draft.cell(number(value)?)? }));
    }
    match regions.len() {
        0 => {}
        81 => draft.set_regions(sets(regions))?,
        _ => return Err(Cause::Damaged),
    }
    for (head, cells) in groups(heads) {
        let &(_, sum) = sums.iter().find(|&&(cell, _)| cell == head).ok_or(Cause::Damaged)?;
        if cells.len() == 1 { draft.fill(head, sum, true)? } else { draft.cage(cells, sum)? }
    }
    draft.finish()
}
