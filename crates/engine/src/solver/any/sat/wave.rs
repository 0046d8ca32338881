//! What each literal touches, and the buffer that gathers this for many literals at once.

use super::Literal;
use super::trail::Entry;

/// A literal in the high half, and in the low half what goes with it.
pub type Item = u32;

/// How many items are copied at once. Copying too many is quicker than a loop whose end the
/// processor cannot foresee.
const STRIDE: usize = 16;

pub struct Wave {
    /// For each literal, where its items start and how many there are.
    spans: Vec<(u32, u32)>,
    items: Vec<Item>,
    gathered: Vec<Item>,
}

impl Wave {
    /// From the items, each with the literal that touches it.
    pub fn new(variables: usize, unsorted: &[(Literal, Item)]) -> Self {
        let mut spans = vec![(0, 0); 2 * variables];
        for (literal, _) in unsorted {
            spans[literal.index()].1 += 1;
        }
        let mut total = 0;
        for (end, count) in &mut spans {
            total += *count;
            *end = total;
        }
        // Each list fills from its end, which leaves its start behind.
        let mut items = vec![0; unsorted.len() + STRIDE];
        for &(literal, item) in unsorted {
            let start = &mut spans[literal.index()].0;
            *start -= 1;
            items[*start as usize] = item;
        }
        Self { spans, gathered: items.clone(), items }
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// The items of all these literals.
    #[inline(never)]
    pub fn gather(&mut self, entries: &[Entry]) -> &mut [Item] {
        let (spans, items) = (&self.spans[..], &self.items[..]);
        let gathered = &mut self.gathered[..];
        let mut len = 0;
        for entry in entries {
            let (start, count) = spans[entry.literal().index()];
            let (start, count) = (start as usize, count as usize);
            gathered[len..len + STRIDE].copy_from_slice(&items[start..start + STRIDE]);
            if count > STRIDE {
                gathered[len..len + count].copy_from_slice(&items[start..start + count]);
            }
            len += count;
        }
        &mut gathered[..len]
    }
}
