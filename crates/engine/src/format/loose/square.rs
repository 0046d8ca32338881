//! Makes a puzzle of a square of glyphs. Its size is its side.

use super::glyph::{Glyph, count, has_zero_digit, odd_blank};
use crate::format::find::{Content, Find, Form, Map};
use crate::format::position::BUDGET;
use crate::format::{Cause, Position};
use crate::grid;
use crate::puzzle::{Boxes, Cell, CellSet, Digit, Grid, Layout, Puzzle, Size, Symbols};
use crate::solver::any::{Outcome, solve_within};

/// The cells of a samurai's five grids: without overlaps, with them, and with the gaps too.
const SAMURAI: [usize; 3] = [369, 405, 441];

/// Makes a find of glyphs that were `read` as a puzzle. They may turn out to be a map of regions.
pub(super) fn find(
    glyphs: &[Glyph],
    read: Result<Content, Cause>,
    form: Form,
    line: usize,
) -> Find {
    let alone = match read {
        Ok(Content::Other(position)) if glyphs.len() == 81 => match form {
            Form::Rows => Find::of(Ok(*position), Form::Marks, line),
            _ => Find::of(Ok(position.into_pencil_mark_puzzle()), form, line),
        },
        read => Find::of(read, form, line),
    };
    match regions(glyphs) {
        Some((size, regions)) => Find::Map(Box::new(Map { size, regions, line, alone })),
        None if is_like_a_map(glyphs) => Find::Fault(broken_map().at(line)),
        None => alone,
    }
}

/// Whether a square looks like a map of regions: its symbols come in runs, and none is so common
/// that it could be a blank.
pub(super) fn is_like_a_map(glyphs: &[Glyph]) -> bool {
    let side = glyphs.len().isqrt();
    let is_all_letters = || glyphs.iter().all(|glyph| glyph.letter().is_some());
    let is_rare = |&glyph: &Glyph| count(glyphs, |other| other == glyph) <= side + 2;
    let is_no_blank = |glyph: &Glyph| matches!(glyph, Glyph::Digit(_) | Glyph::Other(_));
    side >= 4
        && glyphs.len() <= 300
        && glyphs.iter().all(is_no_blank)
        && is_in_runs(glyphs)
        && (is_all_letters() || glyphs.iter().all(is_rare))
}

/// Whether symbols repeat as often as in a map. In a puzzle, no digit follows itself in a row.
pub(super) fn is_in_runs<T: PartialEq>(symbols: &[T]) -> bool {
    3 * doubled(symbols) > symbols.len()
}

/// How many symbols are the same as the one before.
pub(super) fn doubled<T: PartialEq>(symbols: &[T]) -> usize {
    symbols.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

pub(super) fn broken_map() -> Cause {
    Cause::Square(
        "this looks like a map of regions, but each must be as many joined cells as a row has"
            .into(),
    )
}

/// The puzzle in a run of cells. Only their number tells the size, so a line that was cut short
/// could pass for a smaller puzzle. Small sizes are therefore checked, and more strictly if the
/// `listed` puzzles have another size.
pub(super) fn of_line(glyphs: &[Glyph], listed: Option<Size>) -> Result<Content, Cause> {
    let side = glyphs.len().isqrt();
    let has_high = glyphs.iter().any(|it| it.letter().is_some() || it.number().is_some());
    match side {
        _ if side * side != glyphs.len() || SAMURAI.contains(&glyphs.len()) => {
            Err(wrong_length(glyphs))
        }
        9 | 12 | 16 | 25 => read(glyphs, None),
        10..=36 if has_high || has_zero_digit(glyphs) => read(glyphs, None),
        4 | 6 | 8 => {
            let is_odd_one_out = listed.is_some_and(|size| size.side() != side);
            // No 4x4 has one solution with fewer than 4 givens, and no 6x6 with fewer than 8.
            let givens = count(glyphs, Glyph::is_digit);
            let is_meant = |content: &Content| match side {
                4 if !is_odd_one_out => givens >= 4 && content.is_sound(),
                6 if !is_odd_one_out => givens >= 8,
                _ => is_unique(content),
            };
            read(glyphs, None).ok().filter(is_meant).ok_or(Cause::Cells(glyphs.len()))
        }
        _ => Err(wrong_length(glyphs)),
    }
}

fn is_unique(content: &Content) -> bool {
    let puzzle = Position::from(content.clone()).puzzle;
    matches!(solve_within(&puzzle, BUDGET), Some(Outcome::Unique(_)))
}

/// The puzzle in a square, with the boxes that its drawing shows.
pub(super) fn read(glyphs: &[Glyph], boxes: Option<Boxes>) -> Result<Content, Cause> {
    let side = glyphs.len().isqrt();
    match Size::new(side).ok_or(Cause::Size(side))? {
        Size::NINE => classic(glyphs),
        size => other(glyphs, size, boxes).map(|puzzle| Position::from(puzzle).into()),
    }
}

fn classic(glyphs: &[Glyph]) -> Result<Content, Cause> {
    let (mut values, mut placed, mut marks) = ([0; 81], Grid::EMPTY, Vec::new());
    let (mut odd, mut has_marks) = (None, None);
    // If blanks outnumber cells like `12`, such a cell is a typo and not two candidates.
    let is_marked_up =
        || count(glyphs, Glyph::is_marks) > count(glyphs, |it| it.is_blank() || it == Glyph::Empty);
    // Blanks are left out without a branch, since a processor cannot foresee them.
    let (mut filled, mut length) = ([0; 81], 0);
    for (index, glyph) in glyphs.iter().enumerate().take(81) {
        filled[length] = index;
        length += usize::from(!matches!(glyph, Glyph::Blank(_) | Glyph::Empty | Glyph::Gap));
    }
    for cell in filled[..length].iter().filter_map(|&index| grid::Cell::new(index)) {
        let glyph = glyphs[cell.index()];
        match glyph {
            Glyph::Digit(value) => values[cell.index()] = value,
            Glyph::Blank(_) | Glyph::Empty | Glyph::Gap => {}
            Glyph::Played(value) => placed.set(cell.into(), Digit::new(value)),
            Glyph::Marks(digits) if *has_marks.get_or_insert_with(is_marked_up) => {
                marks.push((cell.into(), digits));
            }
            Glyph::Marks(_) | Glyph::Number(_) => return Err(Cause::Number(cell)),
            Glyph::Other(_) if *odd.get_or_insert_with(|| odd_blank(glyphs)) == Some(glyph) => {}
            Glyph::Other(found) | Glyph::Label(found) => return Err(Cause::Symbol { cell, found }),
        }
    }
    if !values.contains(&9)
        && values.contains(&8)
        && has_zero_digit(glyphs)
        && count(glyphs, |it| it == Glyph::Blank('0')) <= 9
    {
        return Err(Cause::Square(
            "0 stands among other blanks, and 9 nowhere; write the digits as 1 to 9".into(),
        ));
    }
    let givens = grid::Grid::of(values);
    Ok(match marks.is_empty() && placed == Grid::EMPTY {
        true => givens.into(),
        false => Position::with_marks(givens.into(), placed, &marks).into(),
    })
}

fn other(glyphs: &[Glyph], size: Size, boxes: Option<Boxes>) -> Result<Puzzle, Cause> {
    let symbols = alphabet(glyphs, size);
    let odd = odd_blank(glyphs).filter(|blank| blank.letter().is_none() || size < Size::NINE);
    let mut givens = Grid::EMPTY;
    for (cell, &glyph) in size.cells().iter().zip(glyphs) {
        let is_zero_digit = symbols == Symbols::Hex && glyph == Glyph::Blank('0');
        let is_blank = matches!(glyph, Glyph::Blank(_) | Glyph::Empty) || Some(glyph) == odd;
        if !is_blank || is_zero_digit {
            let digit = digit(glyph, symbols).filter(|&digit| size.digits().contains(digit));
            givens.set(cell, Some(digit.ok_or_else(|| no_digit(cell, size))?));
        }
    }
    let with = |layout: Layout| {
        let puzzle =
            Puzzle::new(Layout { symbols, ..layout }).map_err(|_| Cause::Size(size.side()));
        puzzle.map(|puzzle| puzzle.with_givens(givens))
    };
    // A size with no boxes is a jigsaw, whose regions may follow.
    let Some(usual) = Boxes::usual(size) else { return with(Layout::jigsaw(size, Vec::new())) };
    let drawn = with(Layout::new(boxes.unwrap_or(usual)))?;
    let is_low = givens.entries().all(|given| 2 * usize::from(given.digit.value()) <= size.side());
    if is_low && size.side() >= 8 && drawn.clashes(&givens).len() > size.side() / 2 {
        return Err(side_by_side());
    }
    if boxes.is_some() || usual == usual.turned() || may_have_solution(&drawn) {
        return Ok(drawn);
    }
    Ok(Some(with(Layout::new(usual.turned()))?).filter(may_have_solution).unwrap_or(drawn))
}

pub(super) fn side_by_side() -> Cause {
    Cause::Square("these could be grids side by side; put them one under another".into())
}

fn may_have_solution(puzzle: &Puzzle) -> bool {
    solve_within(puzzle, BUDGET) != Some(Outcome::None)
}

/// How the digits are written. Above 9x9, a few zeros and no highest digit mean that they count
/// from 0.
fn alphabet(glyphs: &[Glyph], size: Size) -> Symbols {
    let zeros = count(glyphs, |glyph| glyph == Glyph::Blank('0'));
    let has_highest = glyphs.iter().any(|&glyph| {
        digit(glyph, Symbols::Plain).is_some_and(|digit| usize::from(digit.value()) == size.side())
    });
    let has_letters = glyphs.iter().any(|glyph| glyph.letter().is_some());
    if has_letters && count(glyphs, Glyph::is_digit) == 0 {
        Symbols::Letters
    } else if size > Size::NINE && (1..=size.side()).contains(&zeros) && !has_highest {
        Symbols::Hex
    } else if glyphs.iter().any(|glyph| glyph.number().is_some()) {
        Symbols::Numbers
    } else {
        Symbols::Plain
    }
}

fn digit(glyph: Glyph, symbols: Symbols) -> Option<Digit> {
    let value = match (glyph, glyph.letter()) {
        (_, Some(letter)) if symbols == Symbols::Letters => letter,
        (_, Some(letter)) => 9 + letter,
        (Glyph::Digit(value), _) => value,
        (Glyph::Blank('0'), _) => 0,
        _ => glyph.number().filter(|&number| number > 0)?,
    };
    Digit::new(value + u8::from(symbols == Symbols::Hex))
}

fn no_digit(cell: Cell, size: Size) -> Cause {
    Cause::Square(format!("the cell at {cell:#} is neither a blank nor a digit of a {size} puzzle"))
}

/// The regions, if each symbol fills as many connected cells as a row has. A solved grid never
/// passes, since its equal digits are never side by side.
pub(super) fn regions(glyphs: &[Glyph]) -> Option<(Size, Vec<CellSet>)> {
    let size = Size::new(glyphs.len().isqrt()).filter(|it| it.side().pow(2) == glyphs.len())?;
    let is_joined = glyphs[0] == glyphs[1] || glyphs[0] == glyphs[size.side()];
    let is_too_common = || glyphs.iter().filter(|&&it| it == glyphs[0]).nth(size.side()).is_some();
    if !is_joined || is_too_common() {
        return None;
    }
    let mut regions: Vec<(Glyph, CellSet)> = Vec::new();
    for (cell, &glyph) in size.cells().iter().zip(glyphs) {
        match regions.iter_mut().find(|(symbol, _)| *symbol == glyph) {
            Some((_, cells)) => cells.insert(cell),
            None => regions.push((glyph, CellSet::only(cell))),
        }
    }
    let is_region = |cells: CellSet| cells.len() == size.side() && cells.is_connected();
    let regions = regions.into_iter().map(|(_, cells)| is_region(cells).then_some(cells));
    Some((size, regions.collect::<Option<_>>()?))
}

/// What is wrong with a run of cells that is no square.
fn wrong_length(glyphs: &[Glyph]) -> Cause {
    let (length, dot) = (glyphs.len(), Glyph::Blank('.'));
    let is_large = count(glyphs, |glyph| glyph.letter().is_some()) > 9;
    let near = [12usize, 16].into_iter().find(|side| is_large && length.abs_diff(side * side) < 9);
    match (length, near) {
        _ if SAMURAI.contains(&length) => Cause::rule("samurai"),
        (_, Some(side)) => {
            Cause::Square(format!("{length} cells, {} needed for {side}x{side}", side * side))
        }
        (82, _) if glyphs[81] == dot => Cause::FullStop,
        (77..=80, _) if glyphs.contains(&dot) && glyphs[length - 1].is_digit() => {
            Cause::CutDots(length)
        }
        _ => Cause::Cells(length),
    }
}
