//! Notices a title that gives a puzzle more rules than the classic ones.

use super::{Cause, ReadError};

/// These name a variant only before "sudoku": alone, "killer" is a level and "diagonal" a symmetry.
const KINDS: &str = "anti-king anti-knight antiking antiknight arrow consecutive diagonal \
    greater-than hyper irregular jigsaw killer kropki miracle non-consecutive nonconsecutive \
    odd-even renban samurai sandwich thermo x xv";

/// A title reaches past this many lines of prose, its own among them: an author, say, and the rules.
const REACH: u8 = 5;

/// Whether a text could name a variant. Few do, and this is quick to tell.
pub(super) fn is_possible(text: &[u8]) -> bool {
    text.windows(4).any(|letters| letters.eq_ignore_ascii_case(b"doku"))
}

/// The variants that a line names, as it spells them.
pub(super) fn names(line: &str) -> Vec<Cause> {
    if !is_possible(line.as_bytes()) {
        return Vec::new();
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let phrases = words.windows(1).chain(words.windows(2)).map(|words| words.join(" "));
    let named = |phrase: String| {
        let phrase = phrase.trim_matches(|c: char| !c.is_alphanumeric());
        is_name(&phrase.to_ascii_lowercase().replace(' ', "-")).then(|| Cause::variant(phrase))
    };
    phrases.filter_map(named).collect()
}

fn is_name(name: &str) -> bool {
    match name.strip_suffix("sudoku") {
        Some(kind) => KINDS.split(' ').any(|known| known == kind.trim_end_matches('-')),
        None => matches!(name, "sudoku-x" | "windoku"),
    }
}

/// What the lines above say of the puzzles now being read.
#[derive(Debug, Default)]
pub(super) struct Title {
    /// Nothing if several variants were named, as in a site's menu.
    refusal: Option<ReadError>,
    /// How many more lines of prose may come before a puzzle.
    reach: u8,
}

impl Title {
    pub(super) fn name(&mut self, variant: Cause, line: usize) {
        let spelling = |cause: &Cause| cause.to_string().to_ascii_lowercase();
        self.refusal = match self.refusal.take() {
            _ if self.reach == 0 => Some(variant.at(line)),
            earlier => earlier.filter(|earlier| spelling(&earlier.cause) == spelling(&variant)),
        };
        self.reach = REACH;
    }

    pub(super) fn prose(&mut self) {
        match self.reach.checked_sub(1) {
            Some(reach) => self.reach = reach,
            None => self.refusal = None,
        }
    }

    /// Why a puzzle that stands here is refused. That holds for those after it, up to the next prose.
    pub(super) fn refuse(&mut self) -> Option<ReadError> {
        self.reach = 0;
        self.refusal.clone()
    }
}
