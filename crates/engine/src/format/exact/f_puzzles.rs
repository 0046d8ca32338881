//! f-puzzles: JSON with a grid of cells and a key for each rule, compressed with lz-string.

use serde_json::Value;

use super::draft::{Draft, sets};
use super::fields::{self, items, number, text};
use super::json::is_set;
use super::{Read, scl, unpack};
use crate::format::Cause;
use crate::puzzle::{Boxes, Cell, CellSet, DigitSet, Regions, Rule};

/// Keys that hold no rule.
const HARMLESS: &str = "size grid author solution highlightConflicts disabledlogic \
    truecandidatesoptions successMessage";
const CELL_KEYS: &str = "value given region c cArray highlight highlightArray candidates \
    centerPencilMarks cornerPencilMarks givenPencilMarks";

pub(super) fn read(packed: &str) -> Read {
    let json: Value = serde_json::from_str(&unpack::lz_string(packed)?).or(Err(Cause::Damaged))?;
    if json["grid"][0][0].is_object() { state(&json) } else { Err(Cause::Damaged) }
}

pub(super) fn is_state(json: &Value) -> bool {
    let rows = json["grid"].as_array().into_iter().flatten();
    let mut cells = rows.filter_map(Value::as_array).flatten();
    json["grid"][0][0].is_object()
        && (json["size"].is_number() || cells.any(|cell| cell["given"] == true))
}

pub(super) fn state(json: &Value) -> Read {
    let mut draft = Draft::new(items(&json["grid"])?.len())?;
    let cells = draft.each(fields::square(&json["grid"])?)?;
    for (key, value) in fields::entries(json) {
        rule(&mut draft, key, value)?;
    }
    regions(&mut draft, &cells)?;
    // Setters keep the solution in the cells, where SudokuPad finds it and does not show it.
    let holds_solution = cells.iter().all(|(_, fields)| is_set(&fields["value"]));
    for &(cell, fields) in &cells {
        fields::only(fields, CELL_KEYS)?;
        let is_given = fields["given"] == true;
        if is_given && fields["value"] == 0 {
            return Err(Cause::rule("the digit 0"));
        } else if is_given || !holds_solution {
            draft.fill(cell, number(&fields["value"])?, is_given)?;
        }
        marks(&mut draft, cell, fields)?;
    }
    draft.finish()
}

fn marks(draft: &mut Draft, cell: Cell, fields: &Value) -> Result<(), Cause> {
    let allowed = fields::digits(draft, &fields["givenPencilMarks"])?;
    if !allowed.is_empty() {
        draft.restrict(cell, allowed);
    }
    let centre = fields::digits(draft, &fields["centerPencilMarks"])?;
    draft.marks.push((cell, centre));
    draft.progress[cell].notes = fields::digits(draft, &fields["cornerPencilMarks"])?;
    if is_set(&fields["c"]) || is_set(&fields["cArray"]) {
        draft.shaded.insert(cell);
    }
    Ok(())
}

/// A cell with no `region` is in its usual box, and one with a null is in none.
fn regions(draft: &mut Draft, cells: &[(Cell, &Value)]) -> Result<(), Cause> {
    let usual = Boxes::usual(draft.size);
    let (rows, columns) = usual.map_or((1, draft.size.side()), |it| (it.rows(), it.columns()));
    let mut labels = Vec::new();
    for &(cell, fields) in cells {
        match fields.get("region") {
            None => labels.push((cell, cell.row() / rows * rows + cell.column() / columns)),
            Some(Value::Null) => {}
            Some(region) => labels.push((cell, number(region)?)),
        }
    }
    let regions = sets(labels);
    draft.set_regions(regions.clone())?;
    // The site has no other boxes than the usual ones. Regions pass for them only if they are
    // numbered as boxes are.
    let is_in_order = regions.is_sorted_by_key(|cells| cells.first());
    if !is_in_order && draft.regions != usual.map(Regions::Boxes) {
        draft.regions = Some(Regions::Jigsaw(draft.size, regions));
    }
    Ok(())
}

fn rule(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Cause> {
    match key {
        "title" | "ruleset" => draft.texts.push(text(value).to_owned()),
        "diagonal+" => draft.diagonal(true),
        "diagonal-" => draft.diagonal(false),
        "antiknight" => draft.rules.push(Rule::AntiKnight),
        "antiking" => draft.rules.push(Rule::AntiKing),
        "killercage" => {
            for cage in items(value)? {
                draft.cage(cells(draft, &cage["cells"])?, fields::sum(&cage["value"])?)?;
            }
        }
        "extraregion" => {
            for region in items(value)? {
                draft.units.push(cells(draft, &region["cells"])?);
            }
        }
        "odd" | "even" => {
            let digits = if key == "odd" { DigitSet::ODD } else { DigitSet::EVEN };
            for item in items(value)? {
                draft.restrict(cell(draft, &item["cell"])?, digits);
            }
        }
        // Setters pass words on to SudokuPad in cages that are only drawn.
        "cage" => {
            for cage in items(value)? {
                let remark = scl::remark(&cage["value"]);
                let (name, words) = remark.ok_or_else(|| Cause::rule("drawn cages"))?;
                scl::metadata(draft, name, &words.into())?;
            }
        }
        "metadata" => {
            fields::entries(value).try_for_each(|(name, it)| scl::metadata(draft, name, it))?;
        }
        _ if fields::is_among(HARMLESS, key) => {}
        _ => return Err(Cause::rule(key)),
    }
    Ok(())
}

/// A cell named like `R1C12`.
fn cell(draft: &Draft, name: &Value) -> Result<Cell, Cause> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let place = || {
        let (row, column) = text(name).strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        draft.size.cell_at(index(row)?, index(column)?)
    };
    place().ok_or(Cause::Damaged)
}

fn cells(draft: &Draft, names: &Value) -> Result<CellSet, Cause> {
    items(names)?.iter().map(|name| cell(draft, name)).collect()
}
