//! Finds one row of a grid in a line, or one piece of a longer run of cells.

use std::borrow::Cow;

use super::glyph::Glyph;
use super::line::MAX_ROW;
use super::{fields, runs};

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
    /// In a plain row, bit N says that a bar stands after N cells.
    pub(super) walls: u16,
    pub(super) oddity: Option<Oddity>,
    /// A second run of as many cells, after some words in the same line.
    pub(super) beside: Option<Box<Row>>,
}

/// A sign that a run of cells is not simply a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Oddity {
    /// `<` and `>` stand between its cells.
    Compared,
    /// Its label calls it a box or a column.
    Misnamed,
}

impl Row {
    pub(super) fn new(line: usize, glyphs: Vec<Glyph>) -> Self {
        Self { line, glyphs, ..Self::default() }
    }

    /// The row of most files, read quickly: nine digits and blanks, as words or as fields.
    pub(super) fn plain(line: usize, text: &str) -> Option<Self> {
        // Bit N says that a word ends after N cells.
        let (mut glyphs, mut cells, mut ends, mut walls) = ([Glyph::Empty; 9], 0, 0u16, 0u16);
        for byte in text.bytes() {
            match byte {
                // One range is quicker than two. It includes the slash, which is refused below.
                b'.'..=b'9' => {
                    *glyphs.get_mut(cells)? = Glyph::of(byte.into());
                    cells += 1;
                }
                b' ' | b'|' => {
                    ends |= 1 << cells;
                    walls |= u16::from(byte == b'|') << cells;
                }
                b',' | b';' | b'\t' => return Some(Self::new(line, fields::plain(text, byte)?)),
                _ => return None,
            }
        }
        let groups: &[usize] = match ends & 0b1_1111_1110 {
            // With more bars, each cell is a field.
            _ if cells < 9 || walls.count_ones() > 7 => return None,
            _ if glyphs.iter().any(|glyph| glyph.is_foreign()) => return None,
            0 => &[9],
            0b100_1000 => &[3; 3],
            0b1_1111_1110 => &[],
            _ => return None,
        };
        Some(Self {
            groups: groups.into(),
            is_barred: walls > 0,
            walls,
            ..Self::new(line, glyphs.into())
        })
    }

    pub(super) fn read(line: usize, text: &str) -> Option<Self> {
        Self::plain(line, text).or_else(|| Self::of_any_shape(line, text))
    }

    fn of_any_shape(line: usize, text: &str) -> Option<Self> {
        if text.len() > MAX_ROW {
            return None;
        }
        let text = without_remark(text);
        let row = match fields::separated(text).or_else(|| fields::spaced_out(text)) {
            Some(glyphs) => Self::new(line, glyphs),
            None => runs::lettered(line, text).or_else(|| runs::among_words(line, text))?,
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

/// Whether a line is part of a frame. Nine equal blanks may be an empty row, so `trim` decides
/// those.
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

/// A row without the words after an arrow, or after its frame's last bar.
fn without_remark(text: &str) -> &str {
    let after_frame = || text.rfind('|').filter(|_| text.starts_with('|')).map(|bar| bar + 1);
    let is_remark = |&start: &usize| {
        let rest = &text[start..];
        rest.bytes().filter(u8::is_ascii_lowercase).count() > 3 && !rest.contains("..")
    };
    let arrow = text.find(" <-").filter(|&at| at >= 9);
    &text[..arrow.or_else(after_frame).filter(is_remark).unwrap_or(text.len())]
}

fn parts(text: &str) -> usize {
    let text = text.trim();
    let wall = ["|", "  ", " "].into_iter().find(|wall| text.contains(wall)).unwrap_or("|");
    text.split(wall).filter(|part| !part.trim().is_empty()).count()
}
