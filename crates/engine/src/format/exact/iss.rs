//! The Interactive Sudoku Solver's constraints: `.Shape~6x6.Cage~3~R1C1~R1C2.~R2C1_4~R2C2_1_3`.

use super::Read;
use super::draft::{Draft, sets};
use crate::format::Cause;
use crate::puzzle::{Cell, CellSet, DigitSet, Rule};

pub(super) fn is_code(word: &str) -> bool {
    const STARTS: [&str; 7] =
        [".Shape~", ".Jigsaw~", ".Diagonal~", ".NoBoxes", ".AntiKnight", ".AntiKing", ".Windoku"];
    word.starts_with('.') && (word.contains("~R") || STARTS.iter().any(|it| word.starts_with(it)))
}

/// Whether a word goes on with the constraints in a link or a code, both percent-decoded.
///
/// Nothing marks their end, so a link that was wrapped would still read, but as the wrong puzzle.
pub(super) fn continues(link: &str, next: &str) -> bool {
    let value = link.split_once("q=").map_or(link, |(_, value)| value);
    // A line of cells may begin with a dot too, but has no names.
    let has_names = value.contains(|c: char| c.is_ascii_uppercase() && c != 'X') || value.len() < 3;
    // All the givens are in one constraint, so a second one begins another puzzle.
    let is_another = value.contains(".~R") && (next.starts_with(".~R") || next.contains(".Shape"));
    if !value.starts_with('.') || value.contains('&') || !has_names || is_another {
        return false;
    }
    let after_cell = next.trim_start_matches(|c: char| c.is_ascii_digit() || "~RC_%E".contains(c));
    let is_constraint = matches!(after_cell.as_bytes(), [b'.', b'A'..=b'Z', b'a'..=b'z', ..]);
    let has_arguments = next.contains("~R") || after_cell.contains('~');
    let is_more = after_cell.is_empty() || is_constraint || has_arguments;
    let is_cut = || next.contains('~') && read(value).is_err();
    is_more || is_cut() || read(&format!("{value}{next}")).is_ok()
}

pub(super) fn read(text: &str) -> Read {
    let text: String = text.split_whitespace().collect();
    let constraints = text.split('.').map(|it| it.split('~').collect::<Vec<_>>());
    let constraints: Vec<Vec<&str>> = constraints.collect();
    let shape = constraints.iter().find(|parts| parts[0] == "Shape");
    let mut draft = Draft::new(shape.map_or(Ok(9), |parts| side(&parts[1..]))?)?;

    let (mut has_boxes, mut jigsaw) = (true, Vec::new());
    for parts in &constraints {
        match parts[..] {
            ["Shape", ..] => {}
            ["" | "Given", ref givens @ ..] => {
                givens.iter().try_for_each(|text| given(&mut draft, text))?;
            }
            ["NoBoxes"] => has_boxes = false,
            // Older links name the shape before the layout.
            ["Jigsaw", .., layout] => {
                jigsaw.extend(sets(draft.each(layout.chars()).or(Err(Cause::Damaged))?));
            }
            ["Cage", sum, ref names @ ..] if !names.is_empty() => {
                draft.cage(cells(&draft, names)?, sum.parse().or(Err(Cause::Damaged))?)?;
            }
            ["AllDifferent", ref names @ ..] => draft.units.push(cells(&draft, names)?),
            ["Diagonal", direction @ ("1" | "-1")] => draft.diagonal(direction == "1"),
            ["Windoku"] => draft.rules.push(Rule::Windoku),
            ["AntiKnight"] => draft.rules.push(Rule::AntiKnight),
            ["AntiKing"] => draft.rules.push(Rule::AntiKing),
            ["Cage" | "Jigsaw" | "Diagonal", ..] => return Err(Cause::Damaged),
            _ => return Err(Cause::rule(parts[0])),
        }
    }
    if has_boxes && draft.regions.is_some() {
        draft.units.extend(jigsaw);
    } else {
        draft.set_regions(jigsaw)?;
    }
    draft.finish()
}

/// The side of a shape like `6x6`, which may go on with its range of digits.
fn side(shape: &[&str]) -> Result<usize, Cause> {
    let (rows, columns) = shape.first().and_then(|it| it.split_once('x')).ok_or(Cause::Damaged)?;
    let has_usual_digits = match shape[1..] {
        [] => true,
        [digits] => digits.strip_prefix("1-").unwrap_or(digits) == rows,
        _ => false,
    };
    if rows != columns || !has_usual_digits {
        return Err(Cause::rule(&format!("Shape {}", shape.join(" "))));
    }
    rows.parse().or(Err(Cause::Damaged))
}

/// A cell with one digit is a given, and one with several may hold only those.
fn given(draft: &mut Draft, text: &str) -> Result<(), Cause> {
    let (name, values) = text.split_once('_').ok_or(Cause::Damaged)?;
    let cell = cell(draft, name)?;
    let digit = |value: &str| draft.digit(value.parse().ok()?).ok()?;
    let digits: DigitSet =
        values.split('_').map(digit).collect::<Option<_>>().ok_or(Cause::Damaged)?;
    match digits.single() {
        Some(digit) if draft.givens.get(cell).is_none_or(|earlier| earlier == digit) => {
            draft.givens.set(cell, Some(digit));
        }
        _ => draft.restrict(cell, digits),
    }
    Ok(())
}

/// A cell named like `R1Cb`, with letters from 10 on.
fn cell(draft: &Draft, name: &str) -> Result<Cell, Cause> {
    let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes() else {
        return Err(Cause::Damaged);
    };
    let index = |figure: u8| (char::from(figure).to_digit(17)? as usize).checked_sub(1);
    let (row, column) = index(row).zip(index(column)).ok_or(Cause::Damaged)?;
    draft.cell_at(row, column)
}

fn cells(draft: &Draft, names: &[&str]) -> Result<CellSet, Cause> {
    names.iter().map(|name| cell(draft, name)).collect()
}
