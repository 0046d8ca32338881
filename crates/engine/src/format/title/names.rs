//! Finds the names of variants, such as "Sudoku X" or "anti-knight", in a line of words.

use super::{Addition, MOST_NAMES, Variant};
use crate::puzzle::Rule;

/// These name a variant wherever they stand.
const NAMES: [(&str, Addition); 5] = [
    ("anti-king antiking", Addition::Rule(Rule::AntiKing)),
    ("anti-knight antiknight", Addition::Rule(Rule::AntiKnight)),
    ("windoku", Addition::Rule(Rule::Windoku)),
    ("jigsaw", Addition::Regions),
    ("kropki renban thermo thermos", Addition::Foreign),
];
/// These do so only beside "sudoku": alone, "killer" is a level and "diagonal" a symmetry.
const KINDS: [(&str, Addition); 6] = [
    ("diagonal x", Addition::Rule(Rule::Diagonal)),
    ("hyper nrc", Addition::Rule(Rule::Windoku)),
    ("killer", Addition::Cages),
    ("irregular squiggly", Addition::Regions),
    ("even-odd odd-even", Addition::Parity),
    (
        "argyle arrow asterisk consecutive disjoint disjoint-groups greater-than miracle \
         non-consecutive nonconsecutive palindrome samurai sandwich skyscraper xv",
        Addition::Foreign,
    ),
];
/// And these before "move", or after "anti".
const PIECES: [(&str, Addition); 2] = [
    ("king kings king's", Addition::Rule(Rule::AntiKing)),
    ("knight knights knight's", Addition::Rule(Rule::AntiKnight)),
];

/// A line with one of these calls its puzzle a classic one, or means something else by the name.
const CLASSIC: &str = "classic symmetric symmetry";
/// So does one of these before a word for the puzzle. Alone it may be a level.
const USUAL: &str = "normal ordinary plain regular standard";
/// A name shortly after one of these is mentioned in passing.
const ASIDES: &str = "instead never not prefer than unlike usually without";
/// An X before one of these is a technique.
const TECHNIQUES: &str = "chain chains cycle cycles wing wings";

/// Every name has a word of at least this many letters, or two words with as many together.
const LETTERS: usize = 6;

/// Whether a field could be part of a variant's name. Few are, and this is quick to tell.
pub(in crate::format) fn may_name(field: &[u8]) -> bool {
    let words = field.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| word.len() >= 4);
    let mut words = words.map(|word| str::from_utf8(word).unwrap_or_default());
    words.any(|word| {
        in_one_word(word).is_some() || is_among("sudoku type variant true move anti", word)
    })
}

/// The variant that each part of a line names. A site's menu has several parts.
pub(in crate::format) fn variants(line: &str) -> impl Iterator<Item = Variant> {
    // Most lines are rows of cells, and are not worth cutting into words.
    let has_letters = |part: &&str| part.bytes().filter(u8::is_ascii_alphabetic).count() >= LETTERS;
    line.split(['|', '\t']).filter(has_letters).filter_map(variant)
}

fn variant(text: &str) -> Option<Variant> {
    let words = text.split(|c: char| c.is_whitespace() || "\",;:/=".contains(c));
    let words = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // "Never a knight's move apart" states that rule.
    let is_aside = |at: usize| {
        look_up(&PIECES, words[at]).is_none()
            && words[at.saturating_sub(3)..at].iter().any(|it| is_among(ASIDES, it))
    };
    let names = (0..words.len()).filter_map(|at| name(&words[at..]).filter(|_| !is_aside(at)));
    let mut names: Vec<_> = names.take(MOST_NAMES).collect();
    let has = |list| words.iter().any(|word| is_among(list, word));
    let is_usual =
        |pair: &[&str]| is_among(USUAL, pair[0]) && is_among("sudoku puzzle one", pair[1]);
    // "Normal sudoku rules apply" is how the rules of every variant begin.
    if (has(CLASSIC) || words.windows(2).any(is_usual)) && !has("rules") {
        names.clear();
    }
    let is_bare =
        words.len() <= 3 && !names.iter().any(|(name, _)| name.to_lowercase().starts_with("anti"));
    (!names.is_empty() || has("classic") && is_bare).then_some(Variant { names, is_bare })
}

/// The name that some words begin with.
fn name(words: &[&str]) -> Option<(String, Addition)> {
    let word = |index: usize| words.get(index).copied().unwrap_or_default();
    let (first, second) = (word(0), word(1));
    let in_two = if is_among("sudoku true", second) {
        kind(first)
    } else if is_among("sudoku", word(2))
        && let Some(addition) = kind(&format!("{first}-{second}"))
    {
        Some(addition)
    } else if is_among("sudoku type variant", first) {
        // A small x after the word may be the grid's first blank.
        kind(second).filter(|_| second != "x" && !is_among(TECHNIQUES, word(2)))
    } else if is_among("move", second) {
        look_up(&PIECES, first)
    } else {
        look_up(&PIECES, second).filter(|_| is_among("anti", first))
    };
    match in_two {
        Some(addition) => Some((format!("{first} {second}"), addition)),
        None => in_one_word(first).map(|addition| (first.to_owned(), addition)),
    }
}

/// As in `Windoku`, `X-Sudoku` and `Killersudoku`.
fn in_one_word(word: &str) -> Option<Addition> {
    match word.split_at_checked(word.len().saturating_sub("sudoku".len())) {
        Some((start, end)) if is_among("sudoku", end) => kind(start.trim_end_matches('-')),
        _ if is_among("sudoku-x sudokux", word) => kind("x"),
        _ => look_up(&NAMES, word),
    }
}

fn kind(word: &str) -> Option<Addition> {
    look_up(&KINDS, word).or_else(|| look_up(&NAMES, word))
}

fn look_up(table: &[(&str, Addition)], word: &str) -> Option<Addition> {
    table.iter().find(|(list, _)| is_among(list, word)).map(|&(_, addition)| addition)
}

fn is_among(list: &str, word: &str) -> bool {
    let mut known = list.as_bytes().split(|&byte| byte == b' ');
    known.any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}
