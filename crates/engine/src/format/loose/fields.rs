//! Rows in which a blank may be nothing at all, so that separators or spacing give each cell's place.

use super::glyph::{Glyph, count};
use super::line::{is_cells, words};
use super::prose;

const SEPARATORS: [u8; 5] = *b"\t&,;|";

/// Nine fields with a digit or nothing in each, or else with a digit or a zero.
pub(super) fn plain(text: &str, separator: u8) -> Option<Vec<Glyph>> {
    let mut glyphs = Vec::with_capacity(9);
    for field in text.as_bytes().split(|&byte| byte == separator) {
        glyphs.push(match *field {
            _ if glyphs.len() == 9 => return None,
            [] => Glyph::Empty,
            [digit @ b'1'..=b'9'] => Glyph::of(digit.into()),
            [b'0'] if text.len() == 17 => Glyph::Blank('0'),
            _ => return None,
        });
    }
    (glyphs.len() == 9).then_some(glyphs)
}

/// Cells between tabs, commas, semicolons, bars or ampersands.
pub(super) fn separated(text: &str) -> Option<Vec<Glyph>> {
    let mut counts = [0usize; 6];
    for byte in text.bytes().filter(|byte| !matches!(byte, b'0'..=b'9' | b'.' | b' ')) {
        let index = SEPARATORS.iter().chain(b"[").position(|&sign| sign == byte);
        index.into_iter().for_each(|index| counts[index] += 1);
    }
    let [_, _, commas, _, _, brackets] = counts;
    if brackets >= 8 && commas == 0 {
        let inner = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let text = inner.unwrap_or(text);
        return separated(&text.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|"));
    }
    let (uses, separator) = counts.into_iter().zip(SEPARATORS).max()?;
    if uses < 3 {
        return None;
    }
    let mut glyphs = glyphs(without_line_end(text, uses), char::from(separator))?;
    if is_heading(&glyphs, text) || uses < 8 && is_boxes_or_prose(&glyphs, separator) {
        return None;
    }
    // Where blanks are written out, an empty field at either end is only a spare separator.
    if separator != b'|' && glyphs.iter().any(|glyph| matches!(glyph, Glyph::Blank('0' | '.'))) {
        let is_written = |glyph: &Glyph| *glyph != Glyph::Empty;
        let (start, end) =
            (glyphs.iter().position(is_written)?, glyphs.iter().rposition(is_written)?);
        if glyphs[start..=end].iter().all(is_written) && end > start + 3 {
            glyphs.truncate(end + 1);
            glyphs.drain(..start);
        }
    }
    Some(glyphs)
}

/// Without what LaTeX ends a row with.
fn without_line_end(text: &str, separators: usize) -> &str {
    let text = text.trim_end_matches(' ');
    match text.strip_suffix('.') {
        Some(row) if separators == 10 && row.starts_with('|') && row.ends_with('|') => row,
        _ => text
            .strip_suffix("\\hline")
            .unwrap_or(text)
            .trim_end_matches(' ')
            .trim_end_matches('\\'),
    }
}

fn glyphs(text: &str, separator: char) -> Option<Vec<Glyph>> {
    // `||` between boxes is a thick line where the cells themselves are padded.
    let is_padded = || text.split('|').filter(|field| field.len() > 1).count() >= 9;
    if separator == '|' && text.contains("||") && is_padded() {
        return glyphs(&text.replace("||", "|"), separator);
    }
    let mut fields = text.split([separator]);
    let first = fields.next()?;
    let after_name = first.rsplit([':', '=']).next().filter(|cell| !cell.trim().is_empty());
    let mut glyphs = Vec::with_capacity(12);
    for text in [after_name.unwrap_or(first)].into_iter().chain(fields) {
        glyphs.push(field(text)?);
    }
    Some(glyphs)
}

#[inline]
fn field(text: &str) -> Option<Glyph> {
    let text = text.trim_ascii();
    if text.len() < 2 && !text.starts_with(['"', '\'', '`']) {
        return Glyph::of_token(text);
    }
    let text = text.trim_matches(['"', '\'', '`']).trim();
    let text = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(text);
    Glyph::of_value(text).or_else(|| {
        let letter = text.chars().find(|c| c.is_alphabetic())?;
        let cells = words(text).filter(|word| is_cells(word)).map(str::len).sum::<usize>();
        (cells < 4 && !prose::is_rounded(text)).then_some(Glyph::Label(letter))
    })
}

/// Whether the fields are the names of columns, or a title.
fn is_heading(glyphs: &[Glyph], text: &str) -> bool {
    if !glyphs.iter().any(|glyph| glyph.is_foreign()) {
        return false;
    }
    let labels = count(glyphs, |glyph| matches!(glyph, Glyph::Label(_)));
    let has_cells = glyphs.iter().any(|it| it.is_digit() || it.is_blank() || it.is_marks());
    let letters: Vec<u8> = glyphs.iter().filter_map(|glyph| glyph.letter()).collect();
    let is_alphabet = letters.len() > 2
        && letters.len() + 3 >= glyphs.len()
        && letters.is_sorted_by(|a, b| a < b);
    labels > 2 || !has_cells && (is_alphabet || labels > 0 && !is_row_label(text))
}

/// Whether a few separators part groups of cells, or clauses, and not single cells.
fn is_boxes_or_prose(glyphs: &[Glyph], separator: u8) -> bool {
    let is_no_cell = |glyph| matches!(glyph, Glyph::Marks(_) | Glyph::Number(_) | Glyph::Label(_));
    let is_boxes = glyphs.len() < 6 && count(glyphs, |it| it.is_digit() || it.is_blank()) < 4;
    count(glyphs, is_no_cell) > 0 || separator == b'|' && is_boxes
}

/// Whether a line's only word is like `r4` or `Row 4`.
fn is_row_label(text: &str) -> bool {
    let name: String = text.chars().filter(|c| c.is_alphanumeric()).take(6).collect();
    let name = name.to_ascii_lowercase();
    matches!(name.as_bytes(), [b'r', b'0'..=b'9'] | [b'r', b'o', b'w', b'0'..=b'9'])
}

/// A row whose blanks are spaces, so that only a digit's place tells its column.
pub(super) fn spaced_out(text: &str) -> Option<Vec<Glyph>> {
    if !text.bytes().all(|byte| matches!(byte, b' ' | b'|' | b'1'..=b'9')) {
        return None;
    }
    let bars: Vec<isize> = text.match_indices('|').take(5).map(|(at, _)| at as isize).collect();
    let places: Vec<isize> = match bars[..] {
        [] if text.len() == 9 => (0..9).collect(),
        [] if text.len() == 17 => (0..9).map(|column| 2 * column).collect(),
        [left, right] | [_, left, right, _] => {
            // The width of the middle box tells how its three cells are spaced.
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
    let placed = count(&glyphs, Glyph::is_digit);
    (placed < 9 && placed == text.bytes().filter(u8::is_ascii_digit).count()).then_some(glyphs)
}
