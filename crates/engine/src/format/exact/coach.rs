//! sudoku.coach: JSON with a text for the digits and a list of constraints, compressed with zlib.

use serde_json::Value;

use super::draft::{Draft, sets};
use super::fields::{self, items, number, text};
use super::json::is_set;
use super::{Read, unpack};
use crate::format::Cause;
use crate::puzzle::{Cell, CellSet, DigitSet, Rule};

const KEYS: &str = "gridSize givenDigits givenConstraints givenColours regions colours cells acid \
    id version author date source difficulty rating solution";
/// How the keys begin that are the player's, the editor's, or about the puzzle.
const HARMLESS: [&str; 5] = ["user", "quickDraw", "constructor", "meta", "sudokuSolver"];

pub(super) fn read(code: &str) -> Read {
    let packed = code.trim_end_matches('.').strip_prefix("SCv7_32_").ok_or(Cause::Damaged)?;
    let json: Value = serde_json::from_slice(&unpack::zlib(packed)?).or(Err(Cause::Damaged))?;
    if is_state(&json) || json["gridSize"].is_number() { state(&json) } else { Err(Cause::Damaged) }
}

pub(super) fn is_state(json: &Value) -> bool {
    json["givenDigits"].is_string() || json["givenConstraints"].is_array()
}

pub(super) fn state(json: &Value) -> Read {
    let mut draft = Draft::new(json.get("gridSize").map_or(Ok(9), number)?)?;
    refuse_unknown(json)?;
    for constraint in items(&json["givenConstraints"])? {
        rule(&mut draft, constraint)?;
    }
    if let Some(regions) = json["regions"].as_array() {
        // An empty list means no boxes, and so does anything but a number for one cell.
        let labels = if regions.is_empty() { Vec::new() } else { draft.each(regions)? };
        let labels = labels.iter().filter_map(|&(cell, label)| Some((cell, label.as_u64()?)));
        draft.set_regions(sets(labels))?;
    }
    let colours = draft.size.cells().iter().zip(text(&json["givenColours"]).split(','));
    draft.shaded = colours.filter(|(_, colour)| !colour.is_empty()).map(|(cell, _)| cell).collect();
    for (key, words) in fields::entries(&json["meta"]) {
        if key == "puzzleName" || key.to_ascii_lowercase().contains("rule") {
            draft.texts.push(text(words).to_owned());
        }
    }

    digits(&mut draft, text(&json["givenDigits"]), true)?;
    digits(&mut draft, text(&json["userDigits"]), false)?;
    draft.marks = marks(&draft, text(&json["userCellCandidates"]))?;
    for (cell, notes) in marks(&draft, text(&json["userBoxCandidates"]))? {
        draft.progress[cell].notes = notes;
    }
    draft.finish()
}

fn refuse_unknown(json: &Value) -> Result<(), Cause> {
    for (key, _) in fields::entries(json) {
        if !fields::is_among(KEYS, key) && !HARMLESS.iter().any(|start| key.starts_with(start)) {
            return Err(Cause::rule(key));
        }
    }
    let known = "quickSymbol cellCandidates";
    fields::entries(&json["cells"]).try_for_each(|(_, cell)| fields::only(cell, known))
}

fn rule(draft: &mut Draft, constraint: &Value) -> Result<(), Cause> {
    let kind = text(&constraint["type"]);
    match kind {
        "antiKnight" => draft.rules.push(Rule::AntiKnight),
        "antiKing" => draft.rules.push(Rule::AntiKing),
        "diagonalPositive" => draft.diagonal(true),
        "diagonalNegative" => draft.diagonal(false),
        "cage" | "region" | "odd" | "even" => {
            for segment in items(&constraint["segments"])? {
                shape(draft, kind, segment)?;
            }
        }
        "" => return Err(Cause::Damaged),
        _ => return Err(Cause::rule(kind)),
    }
    if is_set(&constraint["settings"]["negativeConstraint"]) {
        return Err(Cause::rule(&format!("negative {kind}")));
    }
    Ok(())
}

fn shape(draft: &mut Draft, kind: &str, segment: &Value) -> Result<(), Cause> {
    let cells = items(&segment["cells"])?.iter().map(|position| draft.cell(number(position)?));
    let cells: CellSet = cells.collect::<Result<_, _>>()?;
    fields::only(&segment["parameters"], if kind == "cage" { "sum" } else { "" })?;
    match kind {
        "cage" => draft.cage(cells, fields::sum(&segment["parameters"]["sum"])?)?,
        "region" => draft.units.push(cells),
        _ => {
            for cell in cells.iter() {
                draft.restrict(cell, if kind == "odd" { DigitSet::ODD } else { DigitSet::EVEN });
            }
        }
    }
    Ok(())
}

/// A character for each cell, or none at all.
fn digits(draft: &mut Draft, line: &str, are_given: bool) -> Result<(), Cause> {
    if line.is_empty() {
        return Ok(());
    }
    for (cell, symbol) in draft.each(line.chars())? {
        let value = if symbol == '.' { Some(0) } else { symbol.to_digit(17) };
        draft.fill(cell, value.ok_or(Cause::Damaged)? as usize, are_given)?;
    }
    Ok(())
}

/// A number for each cell, between dashes, in which bit 1 is for the digit 1.
fn marks(draft: &Draft, masks: &str) -> Result<Vec<(Cell, DigitSet)>, Cause> {
    let cells = draft.size.cells().iter().zip(masks.split('-'));
    let digits = |mask: &str| draft.digits(mask.parse::<usize>().or(Err(Cause::Damaged))? >> 1);
    let marked = cells.filter(|(_, mask)| !mask.is_empty());
    marked.map(|(cell, mask)| Ok((cell, digits(mask)?))).collect()
}
