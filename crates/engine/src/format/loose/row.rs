//! Finds one row of a grid in a line, or one piece of a longer run of cells.

use std::borrow::Cow;

use super::glyph::{Glyph, count};
use super::line::{self, MAX_ROW, is_cells, words};
use super::{LONG, fields, prose};

/// Some cells, and the evidence of how they were drawn.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) glyphs: Vec<Glyph>,
    /// The lengths of the words that the glyphs came in. Empty if each was a word or a field.
    pub(super) groups: Cow<'static, [usize]>,
    /// Into how many parts bars or wider spaces divide it, if it is not nine long.
    pub(super) parts: usize,
    pub(super) is_barred: bool,
    /// Whether a label or prose shares its line.
    pub(super) is_worded: bool,
    /// Whether a rule stands directly above it.
    pub(super) is_ruled: bool,
    /// Whether an empty line does.
    pub(super) is_parted: bool,
}

impl Row {
    pub(super) fn new(line: usize, glyphs: Vec<Glyph>) -> Self {
        Self { line, glyphs, ..Self::default() }
    }

    /// The row of most files, read quickly: nine digits and blanks, as words or as fields.
    pub(super) fn plain(line: usize, text: &str) -> Option<Self> {
        // Bit N says that a word ends after N cells.
        let (mut glyphs, mut cells, mut ends, mut bars) = ([Glyph::Empty; 9], 0, 0u16, 0);
        for byte in text.bytes() {
            match byte {
                b'0'..=b'9' | b'.' => {
                    *glyphs.get_mut(cells)? = Glyph::of(byte.into());
                    cells += 1;
                }
                b' ' | b'|' => {
                    ends |= 1 << cells;
                    bars += usize::from(byte == b'|');
                }
                b',' | b';' | b'\t' => return Some(Self::new(line, fields::plain(text, byte)?)),
                _ => return None,
            }
        }
        let groups: &[usize] = match ends & 0b1_1111_1110 {
            // With more bars, each cell is a field.
            _ if cells < 9 || bars > 4 => return None,
            0 => &[9],
            0b100_1000 => &[3; 3],
            0b1_1111_1110 => &[],
            _ => return None,
        };
        Some(Self { groups: groups.into(), is_barred: bars > 0, ..Self::new(line, glyphs.into()) })
    }

    pub(super) fn read(line: usize, text: &str) -> Option<Self> {
        Self::plain(line, text).or_else(|| Self::of_any_shape(line, text))
    }

    fn of_any_shape(line: usize, text: &str) -> Option<Self> {
        if text.len() > MAX_ROW {
            return None;
        }
        let row = match fields::separated(text).or_else(|| fields::spaced_out(text)) {
            Some(glyphs) => Self::new(line, glyphs),
            None => lettered(line, text).or_else(|| among_words(line, text))?,
        };
        let parts = if row.len() == 9 { 0 } else { parts(text) };
        Some(Self { is_barred: text.as_bytes().contains(&b'|'), parts, ..row })
    }

    pub(super) fn len(&self) -> usize {
        self.glyphs.len()
    }

    /// How many words its cells came in.
    pub(super) fn words(&self) -> usize {
        if self.groups.is_empty() { self.len() } else { self.groups.len() }
    }

    pub(super) fn has(&self, is_wanted: impl Fn(Glyph) -> bool) -> bool {
        self.glyphs.iter().any(|&glyph| is_wanted(glyph))
    }

    pub(super) fn has_digits(&self) -> bool {
        self.has(|glyph| matches!(glyph, Glyph::Digit(_) | Glyph::Marks(_) | Glyph::Played(_)))
    }

    /// Whether it is a spreadsheet's row with nothing in it.
    pub(super) fn is_margin(&self) -> bool {
        !self.has(|glyph| glyph != Glyph::Empty)
    }

    /// Whether it could be the numbers of the columns.
    pub(super) fn counts_columns(&self) -> bool {
        let is_shown = |glyph: &Glyph| *glyph != Glyph::Empty && !glyph.is_foreign();
        counts_up(self.glyphs.iter().copied().filter(is_shown))
    }
}

/// Whether the glyphs count from 0 or 1, as the labels of nine rows or more do.
pub(super) fn counts_up(glyphs: impl Iterator<Item = Glyph> + Clone) -> bool {
    let value = |glyph: Glyph| match glyph {
        Glyph::Digit(value) => Some(value),
        Glyph::Blank('0') => Some(0),
        _ => glyph.number(),
    };
    let counts_from = |first: usize| {
        glyphs.clone().zip(first..).all(|(glyph, next)| value(glyph).map(usize::from) == Some(next))
    };
    (counts_from(0) || counts_from(1)) && glyphs.count() >= 9
}

/// Whether a line is part of a frame. Nine equal blanks may be a row, and are left to the table.
pub(super) fn is_rule(text: &str) -> bool {
    const SIGNS: &[u8; 9] = b".=-+*_~#:";
    let mut signs = [0; 9];
    for byte in text.bytes() {
        match SIGNS.iter().position(|&sign| sign == byte) {
            Some(sign) => signs[sign] += 1,
            None if b" |,'`!\t/\\oO".contains(&byte) => {}
            None => return false,
        }
    }
    let ([dots, equals, ..], total) = (signs, signs.iter().sum::<usize>());
    let is_blanks = signs.contains(&total) && equals == 0 && (total == 9 || dots > 0);
    let is_after_bullet = total <= 11 && dots == 9;
    total >= 3 && !is_blanks && !is_after_bullet
}

/// A row of a grid that is drawn in a `#` comment.
pub(super) fn commented(line: usize, text: &str) -> Option<Row> {
    let row = Row::read(line, text.trim_start().strip_prefix("# ")?)?;
    let has_blanks = row.has(|glyph| matches!(glyph, Glyph::Blank('.' | '0')));
    (row.len() == 9 && has_blanks && !row.is_worded && !row.counts_columns()).then_some(row)
}

fn parts(text: &str) -> usize {
    let text = text.trim();
    let wall = ["|", "  ", " "].into_iter().find(|wall| text.contains(wall)).unwrap_or("|");
    text.split(wall).filter(|part| !part.trim().is_empty()).count()
}

/// A row of a grid larger than 9x9 that has letters for digits: in one case, and in even groups.
fn lettered(line: usize, text: &str) -> Option<Row> {
    let has =
        |is_of_case: fn(&u8) -> bool| text.bytes().any(|it| is_of_case(&it) && it | 32 != b'x');
    if has(u8::is_ascii_uppercase) == has(u8::is_ascii_lowercase) {
        return None;
    }
    let run: Vec<&str> = words(text).take(37).collect();
    let (shortest, longest) =
        (run.iter().map(|it| it.len()).min()?, run.iter().map(|it| it.len()).max()?);
    let glyphs: Vec<Glyph> = run.iter().flat_map(|word| word.chars()).map(Glyph::of).collect();
    let highest = if glyphs.len() > LONG { 26 } else { 16 };
    let is_cell =
        |glyph: &Glyph| !glyph.is_foreign() || glyph.letter().is_some_and(|it| it <= highest);
    let is_such = (10..=36).contains(&glyphs.len())
        && (longest == shortest || longest == shortest + 1 && shortest > 2 && run.len() > 2)
        && !text.contains([':', '"', '<', '(', '['])
        && glyphs.iter().any(|glyph| glyph.is_foreign())
        && glyphs.iter().all(is_cell);
    let groups = run.iter().map(|word| word.len()).collect();
    is_such.then(|| Row { groups, ..Row::new(line, glyphs) })
}

/// The run of cells in a line that may also hold a label, a name or a remark.
fn among_words(line: usize, text: &str) -> Option<Row> {
    let words: Vec<&str> = words(text).collect();
    if words.iter().any(|word| prose::is_rounded(word)) {
        return None;
    }
    let is_part = |word: &&str| is_cells(word) || Glyph::of_token(word).is_some();
    let runs = words.split(|word| !is_part(word)).filter(|run| !run.is_empty()).map(|run| {
        let run = without_label(without_sign(run), text);
        Row { is_worded: run.len() < words.len(), ..cells(line, run) }
    });
    // A run as long as a row beats a longer number.
    let row =
        runs.max_by_key(|row| if matches!(row.len(), 9 | 10) { LONG - 1 } else { row.len() })?;
    // Among words, only a run near the length of a row or a puzzle is more than a number or a date.
    let is_likely = matches!(row.len(), 7..=11 | LONG..) || !row.is_worded;
    let odd = row.glyphs.iter().take(10).find(|glyph| glyph.is_foreign());
    let has_one_odd_sign = row.glyphs.iter().all(|glyph| glyph.is_digit() || Some(glyph) == odd);
    let is_mostly_usual = count(&row.glyphs, Glyph::is_foreign) * 2 <= row.len();
    (is_likely && (is_mostly_usual || has_one_odd_sign)).then_some(row)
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
        // With enough cells after it, the word is no short group of the row.
        is_number
            && is_marked
            && !is_marked_cell
            && matches!(cells(0, rest).len(), 8..=10 | 80..=82)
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
