//! SudokuPad's own form. It describes a picture, so a rule is known only by how it is drawn.

use serde_json::Value;

use super::draft::Draft;
use super::fields::{self, items, number, text};
use super::json::is_set;
use super::{Read, scl_drawing, scl_text, unpack};
use crate::format::Cause;
use crate::puzzle::{Cell, CellSet, Rule};

/// Keys that hold no rule, or only repeat one that is drawn.
const HARMLESS: &str = "id cellSize cells regions settings author solution source videos duration \
    diagonal+ diagonal- windoku";

pub(super) fn read(packed: &str) -> Read {
    let json = scl_text::parse(&unpack::lz_string(packed)?).ok_or(Cause::Damaged)?;
    if json["cells"][0][0].is_object() { state(&json) } else { Err(Cause::Damaged) }
}

pub(super) fn is_state(json: &Value) -> bool {
    json["cells"][0][0].is_object()
        && (json["regions"][0][0].is_array() || json["cellSize"].is_number())
}

pub(super) fn state(json: &Value) -> Read {
    let cells = fields::square(&json["cells"])?;
    let mut draft = Draft::new(cells.len().isqrt())?;
    for (key, value) in fields::entries(json) {
        part(&mut draft, key, value)?;
    }
    let regions = items(&json["regions"])?.iter().map(|region| places(&draft, region));
    let mut regions: Vec<CellSet> = regions.collect::<Result<_, _>>()?;
    regions.retain(|cells| !cells.is_empty());
    draft.set_regions(regions)?;

    for (cell, fields) in draft.each(cells)? {
        fields::only(fields, "value given centremarks pencilMarks")?;
        let value = number(&fields["value"]).ok().filter(|_| fields["value"] != 0);
        let value = value.ok_or_else(|| Cause::rule("symbols in the cells"))?;
        draft.fill(cell, value, fields["given"] != false)?;
        let centre = fields::digits(&draft, &fields["centremarks"])?;
        draft.marks.push((cell, centre));
        draft.progress[cell].notes = fields::digits(&draft, &fields["pencilMarks"])?;
    }
    draft.finish()
}

fn part(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Cause> {
    let mut each = |read: fn(&mut Draft, &Value) -> Result<(), Cause>| {
        items(value)?.iter().try_for_each(|item| read(draft, item))
    };
    match key {
        "cages" => each(cage),
        "lines" => each(scl_drawing::line),
        "underlays" | "overlays" => each(scl_drawing::shape),
        "global" => each(|draft, name| metadata(draft, text(name), &true.into())),
        "metadata" | "metaData" => {
            fields::entries(value).try_for_each(|(name, value)| metadata(draft, name, value))
        }
        "title" | "rules" => metadata(draft, key, value),
        _ if fields::is_among(HARMLESS, key) => Ok(()),
        _ => Err(Cause::rule(key)),
    }
}

/// Takes in one named fact about a puzzle. One that is switched on is a rule.
pub(super) fn metadata(draft: &mut Draft, name: &str, value: &Value) -> Result<(), Cause> {
    let is_on = value == true || value == "true";
    match name {
        "title" | "rules" => {
            let texts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            draft.texts.extend(texts.iter().map(|words| text(words).to_owned()));
        }
        "antiknight" if is_on => draft.rules.push(Rule::AntiKnight),
        "antiking" if is_on => draft.rules.push(Rule::AntiKing),
        "bgimage" => return Err(Cause::rule("a picture behind the grid")),
        _ if is_on => return Err(Cause::rule(name)),
        _ => {}
    }
    Ok(())
}

/// The name and the words in a cage's value like `title: Easter`.
pub(super) fn remark(value: &Value) -> Option<(&str, &str)> {
    let (name, words) = text(value).split_once(':')?;
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then(|| (name, words.trim()))
}

fn cage(draft: &mut Draft, cage: &Value) -> Result<(), Cause> {
    if let Some((name, words)) = remark(&cage["value"]) {
        return metadata(draft, name, &words.into());
    }
    let cells = places(draft, &cage["cells"])?;
    let shown = fields::sum(&cage["value"])?;
    let sum = if is_set(&cage["sum"]) { fields::sum(&cage["sum"])? } else { shown };
    let is_unit = cage["hidden"] == true || cage["style"] == "extraregion" || is_set(&cage["type"]);
    let is_whole = sum == 0 || sum == usize::from(draft.size.unit_sum());
    match cage["unique"].as_bool() {
        _ if cells.is_empty() => Ok(()),
        Some(true) if is_unit && is_whole && cells.len() == draft.size.side() => {
            draft.units.push(cells);
            Ok(())
        }
        Some(true) => draft.cage(cells, sum),
        // Older puzzles say nothing of repeats.
        None if sum > 0 => draft.cage(cells, sum),
        // This is how cells outside every region come from f-puzzles. The regions will tell.
        Some(false) if cage["hidden"] == true && sum == 0 => Ok(()),
        _ => Err(Cause::rule("cages in which digits may repeat")),
    }
}

/// A list of `[row, column]`.
fn places(draft: &Draft, list: &Value) -> Result<CellSet, Cause> {
    let cell = |place: &Value| -> Option<Cell> {
        let index = |at: usize| usize::try_from(place[at].as_u64()?).ok();
        draft.size.cell_at(index(0)?, index(1)?)
    };
    let cells: Option<CellSet> = items(list)?.iter().map(cell).collect();
    cells.ok_or_else(|| Cause::rule("a shape outside the grid"))
}
