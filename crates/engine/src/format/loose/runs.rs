//! Rows whose cells are words or parts of words, perhaps beside a label, a name or a remark.

use std::cmp::Reverse;

use super::glyph::{Glyph, count};
use super::line::{self, is_cells, words};
use super::row::{Oddity, Row};
use super::{LONG, prose, trim};

/// A row that has letters for digits: in one case, and in even groups.
pub(super) fn lettered(line: usize, text: &str) -> Option<Row> {
    let has =
        |is_of_case: fn(&u8) -> bool| text.bytes().any(|it| is_of_case(&it) && it | 32 != b'x');
    if has(u8::is_ascii_uppercase) == has(u8::is_ascii_lowercase) {
        return None;
    }
    let run: Vec<&str> = words(text).take(37).collect();
    let (shortest, longest) =
        (run.iter().map(|it| it.len()).min()?, run.iter().map(|it| it.len()).max()?);
    let glyphs: Vec<Glyph> = run.iter().flat_map(|word| word.chars()).map(Glyph::of).collect();
    // A short word is a row only if it has dots for blanks.
    let is_dotted =
        count(&glyphs, |glyph| glyph == Glyph::Blank('.')) > usize::from(glyphs.len() > 6);
    let highest = if (10..=LONG).contains(&glyphs.len()) { 16 } else { 26 };
    let is_cell =
        |glyph: &Glyph| !glyph.is_foreign() || glyph.letter().is_some_and(|it| it <= highest);
    let is_short_row =
        is_dotted && !glyphs.iter().any(|it| it.is_digit()) && !text.contains(char::is_lowercase);
    let is_such = (if is_short_row { 4 } else { 10 }..=36).contains(&glyphs.len())
        && (longest == shortest || longest == shortest + 1 && shortest > 2 && run.len() > 2)
        && !text.contains([':', '"', '<', '(', '['])
        && glyphs.iter().any(|glyph| glyph.is_foreign())
        && glyphs.iter().all(is_cell);
    let groups = run.iter().map(|word| word.len()).collect();
    is_such.then(|| Row { groups, ..Row::new(line, glyphs) })
}

/// The run of cells in a line that may also hold a label, a name or a remark.
pub(super) fn among_words(line: usize, text: &str) -> Option<Row> {
    let words: Vec<&str> = words(text).collect();
    if words.iter().any(|word| prose::is_rounded(word)) {
        return None;
    }
    let is_part = |word: &&str| is_cells(word) || Glyph::of_token(word).is_some();
    let runs = words.split(|word| !is_part(word)).filter(|run| !run.is_empty()).map(|run| {
        let run = without_label(without_sign(run), text);
        Row { is_worded: run.len() < words.len(), ..cells(line, run) }
    });
    let mut runs: Vec<Row> = runs.collect();
    // Prefer a run as long as a row to a date or a longer number. Of equal runs, take the first.
    runs.sort_by_key(|row| match row.len() {
        9 | 10 if !trim::is_date(row) => Reverse(LONG - 1),
        length => Reverse(length),
    });
    let mut runs = runs.into_iter();
    let mut row = runs.next()?;
    row.beside = runs.next().filter(|next| next.len() == row.len()).map(Box::new);
    row.oddity = oddity(&words, text);
    // Among words, a run is taken for a number or a date unless it is about as long as a row or a
    // puzzle.
    let is_likely = match row.len() {
        // An ID, or a line of a table of contents.
        length if (LONG..2 * LONG).contains(&length) && row.words() == 1 => {
            !row.has(|glyph| glyph.letter().is_some() && glyph != Glyph::Other('o'))
        }
        7..=11 | LONG.. => true,
        12..=16 if row.groups.is_empty() => true,
        _ => !row.is_worded,
    };
    let odd = row.glyphs.iter().take(10).find(|glyph| glyph.is_foreign());
    let has_one_odd_sign = row.glyphs.iter().all(|glyph| glyph.is_digit() || Some(glyph) == odd);
    let is_mostly_usual = count(&row.glyphs, Glyph::is_foreign) * 2 <= row.len();
    (is_likely && (is_mostly_usual || has_one_odd_sign)).then_some(row)
}

fn oddity(words: &[&str], text: &str) -> Option<Oddity> {
    let is_name = |name: &str| words[0].eq_ignore_ascii_case(name);
    if ["box", "block", "col", "column"].into_iter().any(is_name) {
        return Some(Oddity::Misnamed);
    }
    let is_sign = |at: &(usize, &str)| {
        let is_cell = |c: char| c.is_ascii_digit() || "._".contains(c);
        text[..at.0].trim_end().ends_with(is_cell)
            && text[at.0 + 1..].trim_start().starts_with(is_cell)
    };
    text.match_indices(['<', '>']).filter(is_sign).nth(1).map(|_| Oddity::Compared)
}

fn is_sign(word: &str) -> bool {
    matches!(Glyph::of_token(word), Some(Glyph::Other(_)))
}

/// Whether the words are a row or a puzzle as they stand.
fn is_complete(run: &[&str]) -> bool {
    matches!(cells(0, run).len(), 9 | 81)
}

/// Drops a lone sign after a row or a puzzle.
fn without_sign<'a>(run: &'a [&'a str]) -> &'a [&'a str] {
    match run {
        [rest @ .., last] if is_sign(last) && !rest.contains(last) => {
            let is_spare =
                *last == "+" || is_complete(rest) || rest.get(1..).is_some_and(is_complete);
            if is_spare { rest } else { run }
        }
        _ => run,
    }
}

/// Drops `A`, `--`, `1.` or `12:` before a row or a puzzle.
fn without_label<'a>(run: &'a [&'a str], text: &str) -> &'a [&'a str] {
    let [first, rest @ ..] = run else { return run };
    let is_label = if is_sign(first) {
        let is_long = rest.first().is_some_and(|word| word.len() >= LONG);
        !rest.contains(first) && (*first == "+" || is_complete(rest) || is_long)
    } else if *first == "--" {
        is_complete(rest) && !rest.iter().any(|word| word.contains('-'))
    } else {
        let number = first.trim_start_matches(['#', 'r', 'R']).trim_end_matches('.');
        let after = &text[first.as_ptr().addr() - text.as_ptr().addr() + first.len()..];
        let is_number =
            (1..=5).contains(&number.len()) && number.bytes().all(|b| b.is_ascii_digit());
        let is_marked = number != *first || after.starts_with(": ") || after.starts_with(") ");
        let is_marked_cell = first.starts_with('#') && rest.len() == 8;
        let is_group = rest.len() == 3 && rest.iter().chain([first]).all(|word| word.len() == 3);
        // The word is a label only if the cells after it make a row or a puzzle without it.
        let is_before_row = || match cells(0, rest).len() {
            8..=10 | 80..=82 => true,
            length => (11..=17).contains(&length) && after.starts_with(": "),
        };
        is_number && is_marked && !is_marked_cell && !is_group && is_before_row()
    };
    if is_label { rest } else { run }
}

/// Either each word is a cell, as in a pencil-mark grid, or each character is.
fn cells(line: usize, run: &[&str]) -> Row {
    let token = |word: &&str| match *word.as_bytes() {
        // In a larger grid, every cell may be two characters wide.
        [b'0', digit @ b'1'..=b'9'] if run.len() > 11 => Some(Glyph::of(digit.into())),
        [one, other] if run.len() > 11 && one == other && b".-_0".contains(&one) => {
            Some(Glyph::Blank('.'))
        }
        // `3.0` is three cells, but numpy's `3.000e+00` is one.
        _ if word.ends_with("e+00") => Glyph::of_value(word),
        _ => Glyph::of_token(word),
    };
    let is_in_threes = run.len() == 27 && run.iter().all(|word| word.len() == 3);
    let tokens = (run.len() >= 7 && !is_in_threes).then(|| run.iter().map(token).collect());
    match (tokens.flatten(), run) {
        (Some(glyphs), _) => Row::new(line, glyphs),
        (_, [word]) if word.len() >= 4 * LONG => {
            let glyphs = line::glyphs(word);
            Row { groups: vec![glyphs.len()].into(), ..Row::new(line, glyphs) }
        }
        _ => {
            let words = || run.iter().filter(|&&word| word != "+");
            let glyphs = words().flat_map(|word| word.chars()).map(Glyph::of).collect();
            Row {
                groups: words().map(|word| word.chars().count()).collect(),
                ..Row::new(line, glyphs)
            }
        }
    }
}
