//! Notices a title that gives a puzzle more rules than the classic ones.

use super::{Cause, ReadError};

/// These name a variant only beside "sudoku" or after "variant": alone, "killer" is a level and
/// "diagonal" a symmetry.
const KINDS: &str = "arrow consecutive diagonal greater-than hyper irregular killer miracle \
    non-consecutive nonconsecutive odd-even samurai sandwich x xv";
/// These do wherever they stand.
const NAMES: &str = "anti-king anti-knight antiking antiknight jigsaw kropki renban thermo windoku";
/// A line with one of these only mentions the variant, or means something else by its name.
const CLASSIC: &str = "classic normal ordinary plain regular standard symmetric symmetry";

/// Every name has a word of at least this many letters.
const LETTERS: usize = 6;

/// A title reaches past this many lines of prose, its own among them: an author, say, and the rules.
const REACH: u8 = 5;

/// Whether a word could be part of a variant's name. Few are, and this is quick to tell.
pub(super) fn is_possible(word: &[u8]) -> bool {
    word.len() >= LETTERS && word.iter().all(u8::is_ascii_alphabetic) && {
        let word = str::from_utf8(word).unwrap_or_default();
        is_name(word) || is_among("sudoku variant", word)
    }
}

/// The first variant that each part of a line names, as it spells it. A menu has several parts.
pub(super) fn names(line: &str) -> impl Iterator<Item = Cause> {
    // Most lines are rows of cells, and are not worth cutting into words.
    let has_letters = |part: &&str| part.bytes().filter(u8::is_ascii_alphabetic).count() >= LETTERS;
    line.split(['|', '\t']).filter(has_letters).filter_map(name)
}

/// The rules in a line of KSudoku's XML, which lists them above the cells.
pub(super) fn in_markup(line: &str) -> Option<Cause> {
    let tag = line.trim_start().strip_prefix('<')?.split(' ').next()?;
    is_among("cage clique", tag).then(|| Cause::variant("cages or extra units"))
}

fn name(text: &str) -> Option<Cause> {
    let words = text.split(|c: char| c.is_whitespace() || c == '"');
    let words = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let pair = |pair: &[&str]| {
        let kind = |word| is_among(KINDS, word) || is_among(NAMES, word);
        // A small x after the word may be the grid's first blank.
        kind(pair[0]) && is_among("sudoku", pair[1])
            || is_among("sudoku variant", pair[0]) && kind(pair[1]) && pair[1] != "x"
    };
    let named = (words.windows(2).find(|words| pair(words)).map(|words| words.join(" ")))
        .or_else(|| words.iter().find(|word| is_name(word)).map(|&word| word.to_owned()))?;
    // "Normal sudoku rules apply" is how the rules of every variant begin.
    let has = |list| words.iter().any(|word| is_among(list, word));
    (!has(CLASSIC) || has("rules")).then(|| Cause::variant(&named))
}

/// Whether one word names a variant, as `Windoku`, `X-Sudoku` and `Killersudoku` do.
fn is_name(word: &str) -> bool {
    let kind = word.split_at_checked(word.len().saturating_sub(6));
    let kind =
        kind.filter(|(_, end)| is_among("sudoku", end)).map(|(kind, _)| kind.trim_end_matches('-'));
    is_among(NAMES, kind.unwrap_or(word))
        || kind.is_some_and(|kind| is_among(KINDS, kind))
        || is_among("sudoku-x", word)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// What the lines above say of the puzzles now being read.
#[derive(Debug, Default)]
pub(super) struct Mention {
    /// Nothing if several variants were named, as in a site's menu.
    refusal: Option<ReadError>,
    /// How many more lines of prose may come before a puzzle.
    reach: u8,
}

impl Mention {
    pub(super) fn name(&mut self, variant: Cause, line: usize) {
        let spelling = |cause: &Cause| cause.to_string().to_ascii_lowercase();
        self.refusal = match self.refusal.take() {
            _ if self.reach == 0 => Some(variant.at(line)),
            earlier => earlier.filter(|earlier| spelling(&earlier.cause) == spelling(&variant)),
        };
        self.reach = REACH;
    }

    /// A rule itself, which counts whatever else was named.
    pub(super) fn rule(&mut self, variant: Cause, line: usize) {
        *self = Self { refusal: Some(variant.at(line)), reach: REACH };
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
