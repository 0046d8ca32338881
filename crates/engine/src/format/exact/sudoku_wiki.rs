//! SudokuWiki's boards. The older ones leave the rule to the page's name; version B has a header.

use super::draft::{Draft, sets};
use super::{Read, address};
use crate::format::Cause;
use crate::puzzle::{Cell, CellSet, Digit, Rule};

/// The site's pages for puzzles that Ninefold cannot solve, by a part of their names.
const OTHER_PAGES: [&str; 4] = ["colour", "kenken", "kendoku", "str8ts"];
const VARIANT_PAGES: [&str; 4] = ["killer", "jigsaw", "sudokux", "windoku"];

/// What a link says besides the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Page<'a> {
    /// The last part of the path, in lower case.
    pub(super) name: &'a str,
    /// A region for each cell.
    pub(super) jigmap: Option<&'a str>,
    /// The number of a jigsaw in the site's own table.
    pub(super) shape: Option<&'a str>,
}

impl Page<'_> {
    /// The rule in the page's name.
    pub(super) fn rule(&self) -> Option<&'static str> {
        OTHER_PAGES.into_iter().chain(VARIANT_PAGES).find(|rule| self.name.contains(rule))
    }
}

/// Whether a word with no address before it is beyond doubt one of these boards.
pub(super) fn is_code(word: &str) -> bool {
    let word = word.trim_end_matches('.');
    let is_flagged = || {
        let has_letters = word.bytes().any(|byte| byte.is_ascii_lowercase());
        has_letters && Draft::new(9).and_then(|mut draft| flagged(&mut draft, word)).is_ok()
    };
    // Two lines of digits could be a puzzle and something else, but no puzzle has only 1 to 5.
    let is_killer = |(colours, sums): (&str, &str)| {
        let is_plain = colours.len() == 81 && colours.bytes().all(|it| matches!(it, b'1'..=b'5'));
        let is_packed = colours.len() == 162 && colours.bytes().any(|it| it.is_ascii_lowercase());
        sums.len() == 162 && (is_plain || is_packed) && fields(sums, 2, 32).is_ok()
    };
    word.len() > 40 && has_header(word)
        || word.len() == 162 && is_flagged()
        || word.len() > 243 && word.split_once(',').is_some_and(is_killer)
}

fn has_header(board: &str) -> bool {
    let [kind, size, b'B' | b'C', cells @ ..] = board.as_bytes() else { return false };
    // A line of a 16x16 puzzle can begin in the same way, but goes on in capitals.
    let is_packed = cells.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
    board.starts_with("S9B")
        || b"SXWJLMCKDTBUV".contains(kind) && b"3456789GP".contains(size) && is_packed
}

pub(super) fn read(board: &str, page: Page) -> Read {
    if let Some(rule) = page.rule().filter(|rule| OTHER_PAGES.contains(rule)) {
        return Err(Cause::rule(rule));
    }
    let code = board.trim_end_matches('.');
    let mut draft = if has_header(code) { version_b(code)? } else { older(board, page)? };
    if let Some(map) = page.jigmap {
        let labels = draft.each(map.trim_end_matches('.').chars()).or(Err(Cause::Damaged))?;
        draft.set_regions(sets(labels))?;
    } else if (page.shape.is_some() || page.name.contains("jigsaw"))
        && !code.starts_with(['J', 'M'])
    {
        return Err(Cause::Code(
            "the link does not hold the jigsaw's regions; open it, and copy a new link from there"
                .to_owned(),
        ));
    }
    for (name, rule) in [("sudokux", Rule::Diagonal), ("windoku", Rule::Windoku)] {
        if page.name.contains(name) {
            draft.rules.push(rule);
        }
    }
    draft.are_marks_kept = true;
    draft.finish()
}

/// A line of digits, two characters a cell, or a killer's two parts.
fn older(board: &str, page: Page) -> Result<Draft, Cause> {
    let mut draft = Draft::new(9)?;
    let code = board.trim_end_matches('.');
    let letters = code.bytes().filter(|byte| matches!(byte, b'a'..=b'n' | b'p'..=b'v')).count();
    match code.split_once(',') {
        Some((colours, sums)) if colours.len() == 81 => {
            let sums = fields(sums, 2, 10)?;
            let sums = draft.each(sums).or(Err(Cause::Damaged))?;
            let clues = sums.into_iter().zip(fields(colours, 1, 10)?);
            cages(&mut draft, clues.map(|((cell, sum), colour)| (cell, colour, sum)).collect())?;
        }
        Some((clues, cells)) if clues.len() == 162 => {
            let clues = draft.each(fields(clues, 2, 32)?)?.into_iter();
            cages(&mut draft, clues.map(|(cell, clue)| (cell, clue & 7, clue >> 3)).collect())?;
            flagged(&mut draft, cells)?;
        }
        _ if page.name.contains("killer") => return Err(Cause::Damaged),
        _ if letters > 3 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            flagged(&mut draft, code)?;
            // Some programs write no flags, and a puzzle without cages needs givens.
            if draft.givens.filled().is_empty() {
                draft.givens = draft.progress.digits();
            }
        }
        _ => {
            let position = address::classic_cells(board)?;
            draft.givens = *position.puzzle.givens();
            draft.progress = *position.progress;
        }
    }
    Ok(draft)
}

/// Two base-32 characters a cell: its candidates, above a bit that marks a given.
fn flagged(draft: &mut Draft, cells: &str) -> Result<(), Cause> {
    for (cell, field) in draft.each(fields(cells, 2, 32)?).or(Err(Cause::Damaged))? {
        let (digits, is_given) = (draft.digits(field >> 1)?, field & 1 == 1);
        match digits.single().map(Digit::value) {
            Some(value) => draft.fill(cell, value.into(), is_given)?,
            None if is_given => return Err(Cause::Damaged),
            None => draft.marks.push((cell, digits)),
        }
    }
    Ok(())
}

/// A letter for the kind, the size, `B`, then a base-36 field for each cell. At 9x9 its bits are:
///
/// ```text
/// region (4), if a jigsaw | cage's colour (3) and sum (6), if a killer | content (10)
/// ```
fn version_b(code: &str) -> Result<Draft, Cause> {
    let (header, cells) = code.split_at_checked(3).ok_or(Cause::Damaged)?;
    let side = usize::from_str_radix(&header[1..2], 36).or(Err(Cause::Damaged))?;
    let mut draft = Draft::new(side)?;
    let plain_width = (2 * side + (1 << side) - 1).ilog(36) as usize + 1;
    let (width, has_regions, has_cages) = match header.as_bytes() {
        [b'S' | b'X' | b'W', _, b'B'] => (plain_width, false, false),
        b"J9B" => (3, true, false),
        b"L9B" => (4, false, true),
        b"M9B" => (5, true, true),
        [b'C', ..] => return Err(Cause::rule("colour")),
        [b'K', ..] => return Err(Cause::rule("kenken")),
        [b'D', ..] => return Err(Cause::rule("kendoku")),
        [b'T' | b'B' | b'U' | b'V', ..] => return Err(Cause::rule("str8ts")),
        _ => return Err(Cause::rule(&format!("SudokuWiki kind {header}"))),
    };
    draft.rules.extend(header.starts_with('X').then_some(Rule::Diagonal));
    draft.rules.extend(header.starts_with('W').then_some(Rule::Windoku));

    let (mut regions, mut clues) = (Vec::new(), Vec::new());
    for (cell, field) in draft.each(fields(cells, width, 36)?)? {
        let is_shaped = has_regions || has_cages;
        content(&mut draft, cell, if is_shaped { field & 1023 } else { field })?;
        clues.push((cell, field >> 16 & 7, field >> 10 & 63));
        regions.push((cell, field >> if has_cages { 19 } else { 10 }));
    }
    if has_regions {
        draft.set_regions(sets(regions))?;
    }
    if has_cages {
        cages(&mut draft, clues)?;
    }
    Ok(draft)
}

/// After 0 come the givens, then a player's digits, then the masks of candidates.
fn content(draft: &mut Draft, cell: Cell, value: usize) -> Result<(), Cause> {
    let side = draft.size.side();
    if value <= side {
        draft.fill(cell, value, true)
    } else if value <= 2 * side {
        draft.fill(cell, value - side, false)
    } else {
        draft.marks.push((cell, draft.digits(value - 2 * side)?));
        Ok(())
    }
}

/// Takes each cell's colour and sum. Cells of one colour that touch are a cage, and one has its sum.
fn cages(draft: &mut Draft, clues: Vec<(Cell, usize, usize)>) -> Result<(), Cause> {
    for mut rest in sets(clues.iter().map(|&(cell, colour, _)| (cell, colour))) {
        while let Some(head) = rest.first() {
            let cells: CellSet = rest.first_piece();
            rest -= cells;
            let sums = clues.iter().filter(|&&(cell, _, sum)| sum > 0 && cells.contains(cell));
            let [&(_, _, sum)] = sums.collect::<Vec<_>>()[..] else {
                return Err(Cause::Code(format!("the cage at {head} needs exactly one sum")));
            };
            draft.cage(cells, sum)?;
        }
    }
    Ok(())
}

/// Numbers of one width, one after another.
fn fields(text: &str, width: usize, radix: u32) -> Result<Vec<usize>, Cause> {
    let add = |sum: usize, &figure: &u8| {
        Some(sum * radix as usize + char::from(figure).to_digit(radix)? as usize)
    };
    let field = |figures: &[u8]| figures.iter().try_fold(0, add).filter(|_| figures.len() == width);
    text.as_bytes().chunks(width).map(field).collect::<Option<_>>().ok_or(Cause::Damaged)
}
