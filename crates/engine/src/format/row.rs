//! Recognises one row of a grid, or one piece of a longer run of cells.

use super::glyph::Glyph;
use super::line::{self, HUGE, LONG, is_cells, words};

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) glyphs: Vec<Glyph>,
    /// The lengths of the words that the glyphs came in.
    pub(super) groups: Vec<usize>,
    /// Whether `|` divides it.
    pub(super) barred: bool,
    /// Whether a label or prose shares its line.
    pub(super) worded: bool,
    /// Whether a rule stands directly above it.
    pub(super) ruled: bool,
}

impl Row {
    pub(super) fn new(line: usize, glyphs: Vec<Glyph>) -> Self {
        let groups = vec![1; glyphs.len()];
        Self { line, glyphs, groups, barred: false, worded: false, ruled: false }
    }

    pub(super) fn read(line: usize, text: &str) -> Option<Self> {
        if text.len() > HUGE {
            return None;
        }
        let row = (fields(text).map(|glyphs| Self::new(line, glyphs)))
            .or_else(|| spaced_out(text).map(|glyphs| Self::new(line, glyphs)))
            .or_else(|| among_words(line, text))?;
        Some(Self { barred: text.contains('|'), ..row })
    }

    pub(super) fn has_digits(&self) -> bool {
        self.glyphs
            .iter()
            .any(|glyph| matches!(glyph, Glyph::Digit(_) | Glyph::Notes | Glyph::Played))
    }

    /// Whether it could be the column numbers 1 to 9, or 0 to 8.
    pub(super) fn counts_columns(&self) -> bool {
        let shown = |glyph: &&Glyph| **glyph != Glyph::Empty && !glyph.is_foreign();
        counts_up(self.glyphs.iter().filter(shown).copied())
    }
}

/// Whether the glyphs are 1 to 9, or 0 to 8.
pub(super) fn counts_up(glyphs: impl Iterator<Item = Glyph> + Clone) -> bool {
    glyphs.clone().eq(('1'..='9').map(Glyph::of)) || glyphs.eq(('0'..='8').map(Glyph::of))
}

/// Whether a line is part of a frame. Nine equal blanks may be a row, and are left to the table.
pub(super) fn is_rule(text: &str) -> bool {
    let drawn = |c: char| "-=+*_~#.,:'`|! \t/\\oO".contains(c);
    if !text.chars().all(drawn) {
        return false;
    }
    let count = |wanted: char| text.matches(wanted).count();
    let signs = ['-', '=', '+', '*', '_', '~', '#', '.', ':'].map(count);
    let total: usize = signs.iter().sum();
    let blanks = signs.contains(&total) && count('=') == 0 && (total == 9 || count('.') > 0);
    let after_bullet = total <= 11 && count('.') == 9;
    let empty_puzzle = total == 81 && count('.') == 81;
    total >= 3 && !blanks && !after_bullet && !empty_puzzle
}

/// Cells between tabs, commas, semicolons, bars or ampersands, where a blank may be nothing at all.
fn fields(text: &str) -> Option<Vec<Glyph>> {
    let boxed;
    let mut text = text.trim_end_matches(' ').trim_end_matches("\\hline").trim_end_matches(' ');
    text = text.trim_end_matches('\\');
    if text.matches('[').count() >= 8 && !text.contains(',') {
        boxed = text.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|");
        text = &boxed;
    }
    let counted = ['\t', ',', ';', '&', '|'].map(|sign| (text.matches(sign).count(), sign));
    let (count, separator) = counted.into_iter().max()?;
    if count < 3 {
        return None;
    }
    let mut fields: Vec<&str> = text.split(separator).collect();
    let after_name = fields[0].rsplit_once([':', '=']).map(|(_, cell)| cell);
    fields[0] = after_name.filter(|cell| !cell.trim().is_empty()).unwrap_or(fields[0]);
    // `||` between boxes is a thick line where the cells themselves are padded.
    if separator == '|' && fields.iter().filter(|field| field.len() > 1).count() >= 9 {
        let last = fields.len() - 1;
        let kept = |&(index, field): &(usize, &str)| !field.is_empty() || index % last == 0;
        fields = fields.into_iter().enumerate().filter(kept).map(|(_, field)| field).collect();
    }
    let mut glyphs: Vec<Glyph> = fields.into_iter().map(field).collect::<Option<_>>()?;
    let count_of = |wanted: fn(&Glyph) -> bool| glyphs.iter().filter(|glyph| wanted(glyph)).count();
    let labels = count_of(|glyph| matches!(glyph, Glyph::Label(_)));
    let digits = count_of(|glyph| glyph.is_digit() || glyph.is_blank() || *glyph == Glyph::Notes);
    let heading = digits == 0 && count_of(|glyph| glyph.is_foreign()) > 2;
    let letters_differ =
        || glyphs.windows(2).all(|pair| pair[0] != pair[1] || !pair[0].is_foreign());
    let title = digits == 0 && labels > 0 && !is_row_label(text);
    let groups = count < 8 && count_of(|glyph| matches!(glyph, Glyph::Notes | Glyph::Number)) > 0;
    let boxes_or_prose = count < 8 && (labels > 0 || separator == '|' && digits < 4);
    if labels > 2 || heading && letters_differ() || title || groups || boxes_or_prose {
        return None;
    }
    // Where blanks are written out, an empty field at either end is only a spare separator.
    if separator != '|' && glyphs.iter().any(|glyph| matches!(glyph, Glyph::Blank('0' | '.'))) {
        let written = |glyph: &Glyph| *glyph != Glyph::Empty;
        let (start, end) = (glyphs.iter().position(written)?, glyphs.iter().rposition(written)?);
        // A zero that comes first may be the number of the row.
        if glyphs[start..=end].iter().all(written) && end > start + 3 {
            glyphs = glyphs[start..=end].to_vec();
        }
    }
    Some(glyphs)
}

/// Whether a line's only word is like `r4` or `Row 4`.
fn is_row_label(text: &str) -> bool {
    let name: String = text.chars().filter(|c| c.is_alphanumeric()).take(6).collect();
    let name = name.to_ascii_lowercase();
    matches!(name.as_bytes(), [b'r', b'0'..=b'9'] | [b'r', b'o', b'w', b'0'..=b'9'])
}

fn field(text: &str) -> Option<Glyph> {
    let text = text.trim().trim_matches(['"', '\'', '`']).trim();
    let text = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(text);
    Glyph::of_value(text).or_else(|| {
        let run = words(text).filter(|word| is_cells(word)).map(str::len).sum::<usize>();
        text.chars().find(|c| c.is_alphabetic()).filter(|_| run < 4).map(Glyph::Label)
    })
}

/// A row whose blanks are spaces, so that only a digit's place tells its column.
fn spaced_out(text: &str) -> Option<Vec<Glyph>> {
    if !text.bytes().all(|byte| matches!(byte, b' ' | b'|' | b'1'..=b'9')) {
        return None;
    }
    let bars: Vec<isize> = text.match_indices('|').take(5).map(|(at, _)| at as isize).collect();
    let places: Vec<isize> = match bars[..] {
        [] if text.len() == 9 => (0..9).collect(),
        [] if text.len() == 17 => (0..9).map(|column| 2 * column).collect(),
        [left, right] | [_, left, right, _] => {
            let (first, step) = match right - left {
                4 => (1, 1),
                6 => (1, 2),
                8 => (2, 2),
                10 => (2, 3),
                _ => return None,
            };
            let place = |n: isize| left + (n / 3 - 1) * (right - left) + first + n % 3 * step;
            (0..9).map(place).collect()
        }
        _ => return None,
    };
    let glyph = |&place: &isize| match text.as_bytes().get(usize::try_from(place).ok()?) {
        Some(&digit @ b'1'..=b'9') => Some(Glyph::of(digit.into())),
        _ => Some(Glyph::Gap),
    };
    let glyphs: Vec<Glyph> = places.iter().map(glyph).collect::<Option<_>>()?;
    let placed = glyphs.iter().filter(|glyph| glyph.is_digit()).count();
    (placed < 9 && placed == text.bytes().filter(u8::is_ascii_digit).count()).then_some(glyphs)
}

/// The run of cells in a line that may also hold a label, a name or a remark.
fn among_words(line: usize, text: &str) -> Option<Row> {
    let words: Vec<&str> = words(text).collect();
    let is_part = |word: &&str| is_cells(word) || Glyph::of_token(word).is_some();
    let runs = words.split(|word| !is_part(word)).map(|run| {
        let run = without_label(run, text);
        let (glyphs, groups) = cells(run);
        Row { groups, worded: run.len() < words.len(), ..Row::new(line, glyphs) }
    });
    let row = runs.max_by_key(|row| match row.glyphs.len() {
        9 | 10 => LONG - 1,
        length => length,
    })?;
    let foreign = row.glyphs.iter().filter(|glyph| glyph.is_foreign()).count();
    let one_kind = row.glyphs.iter().all(|&glyph| {
        glyph.is_digit() || {
            Some(&glyph) == row.glyphs.iter().take(10).find(|glyph| glyph.is_foreign())
        }
    });
    // Among words, only a run near the length of a row or a puzzle is more than a number or a date.
    let likely =
        matches!(row.glyphs.len(), 7..=11 | LONG..) || !row.worded && !row.glyphs.is_empty();
    (likely && (foreign * 2 <= row.glyphs.len() || one_kind)).then_some(row)
}

/// Drops `A`, `1.` or `12:` before a row or a puzzle, and a lone sign after it.
fn without_label<'a>(mut run: &'a [&'a str], text: &str) -> &'a [&'a str] {
    let spare = |rest: &[&str]| matches!(cells(rest).0.len(), 9 | 81);
    let is_sign = |word: &str| matches!(Glyph::of_token(word), Some(Glyph::Other(_)));
    if let [rest @ .., last] = run
        && is_sign(last)
        && !rest.contains(last)
        && (*last == "+" || spare(rest) || rest.split_first().is_some_and(|(_, rest)| spare(rest)))
    {
        run = rest;
    }
    if let [first, rest @ ..] = run {
        let number = first.trim_start_matches(['#', 'r', 'R']).trim_end_matches('.');
        let numbered =
            (1..=5).contains(&number.len()) && number.bytes().all(|b| b.is_ascii_digit());
        let after = &text[first.as_ptr().addr() - text.as_ptr().addr() + first.len()..];
        let marked = number != *first || after.starts_with(": ") || after.starts_with(") ");
        let sign = is_sign(first) && !rest.contains(first);
        // Too many cells even without it: so the word is no short group of a row.
        let fits = matches!(cells(rest).0.len(), 8..=10 | 80..=82);
        let notes = first.starts_with('#') && rest.len() == 8;
        let margin = *first == "--" && spare(rest) && !rest.iter().any(|word| word.contains('-'));
        let long = rest.first().is_some_and(|word| word.len() >= LONG);
        if margin
            || sign && (*first == "+" || spare(rest) || long)
            || numbered && marked && fits && !notes
        {
            run = rest;
        }
    }
    run
}

/// Either each word is a cell, as in a pencil-mark grid, or each character is.
fn cells(run: &[&str]) -> (Vec<Glyph>, Vec<usize>) {
    // `3.0` is three cells, but numpy's `3.000e+00` is one.
    let token = |word: &&str| {
        if word.ends_with("e+00") { Glyph::of_value(word) } else { Glyph::of_token(word) }
    };
    let tokens: Option<Vec<Glyph>> = run.iter().map(token).collect();
    match (tokens, run) {
        (Some(glyphs), _) if glyphs.len() >= 7 => (glyphs, vec![1; run.len()]),
        (_, [word]) if word.len() >= 4 * LONG => {
            let glyphs = line::glyphs(word);
            let length = glyphs.len();
            (glyphs, vec![length])
        }
        _ => {
            let words = || run.iter().filter(|&&word| word != "+");
            let glyphs = words().flat_map(|word| word.chars()).map(Glyph::of).collect();
            (glyphs, words().map(|word| word.chars().count()).collect())
        }
    }
}
