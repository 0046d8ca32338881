//! From an object's keys to the puzzle, or to the first fault and its place.

use serde_json::Value;

use super::fault::{Fault, Place};
use super::object::{Object, one_or_many, whole};
use super::{SYMBOLS, foreign};
use crate::format::{self, Cause};
use crate::puzzle::{
    Boxes, Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle, Size, Symbols, UnitKind,
};

/// Keys that show an object to be a puzzle, though it has no `givens`.
const CELLS: [&str; 6] = ["size", "puzzle", "grid", "grids", "board", "clues"];

/// Whether an object is meant as a puzzle in this form, or has rules that no other reader would see.
pub(super) fn is_form(object: &Object) -> bool {
    let rules = object.get("rules").map_or(&[][..], one_or_many);
    let has_rule = ["cages", "odd", "even", "restricted"].iter().any(|key| object.has(key))
        || object.get("regions").is_some_and(Value::is_string)
        || rules.iter().any(|name| foreign::rule(name).is_some());
    let has_foreign = || foreign::in_object(object).is_some();
    let is_other_size = object.get("size").is_some_and(|size| side(size) != Some(9));
    match object.get("givens") {
        // Elsewhere the key holds how many there are.
        Some(Value::String(line)) if line.len() > 2 => true,
        Some(Value::Array(_) | Value::Object(_)) => {
            has_rule || is_other_size || object.has("regions") || has_foreign()
        }
        _ if object.has("cages") || is_other_size && object.has("box") => true,
        // Its cells are under another program's key, and would be read without its rules.
        _ => CELLS.iter().any(|key| object.has(key)) && (has_rule || has_foreign()),
    }
}

pub(super) fn read(object: &Object) -> Result<Puzzle, Cause> {
    if let Some(cause) = foreign::in_object(object) {
        return Err(cause);
    }
    let size = size(object)?;
    let givens = givens(object.get("givens").ok_or(Fault::Missing(Place::Key("givens")))?, size)?;
    let mut layout = regions(object, size)?;
    let rules = object.get("rules").map_or(&[][..], one_or_many);
    layout.rules = rules.iter().filter_map(foreign::rule).collect();
    layout.cages = cages(list(object, "cages")?, size)?;
    layout.restricted = restricted(object, size)?;
    layout.symbols = symbols(object, size)?;
    // The classic layout has its tables already.
    let puzzle = match layout == Layout::default() {
        true => Puzzle::default(),
        false => Puzzle::new(layout).map_err(Fault::Layout)?,
    };
    foreign::unmet(object, &puzzle).map_or(Ok(puzzle.with_givens(givens)), Err)
}

/// `9`, `"9"` or `"9x9"`.
fn side(size: &Value) -> Option<usize> {
    let Some(text) = size.as_str() else { return whole(size) };
    let (rows, columns) = text.split_once('x').unwrap_or((text, text));
    rows.parse().ok().filter(|_| rows == columns)
}

fn size(object: &Object) -> Result<Size, Cause> {
    let place = Place::Key("size");
    let Some(value) = object.get("size") else {
        let cells = object.get("givens").and_then(Value::as_str).map_or(0, str::len);
        let is_other = Size::all().any(|it| it != Size::NINE && it.side().pow(2) == cells);
        return if is_other { Err(Fault::Missing(place).into()) } else { Ok(Size::NINE) };
    };
    let side = side(value).ok_or_else(|| Fault::Value(place, value.into(), "4 to 16"))?;
    Size::new(side).ok_or(Cause::Size(side))
}

/// Each cell with its character, from a string that has one for each.
fn per_cell(value: &Value, key: &'static str, size: Size) -> Result<Vec<(Cell, char)>, Fault> {
    let wrong = || Fault::Value(Place::Key(key), value.into(), "a string with a character a cell");
    let symbols = value.as_str().ok_or_else(wrong)?.chars().filter(|c| !c.is_whitespace());
    match (symbols.clone().count(), size.side().pow(2)) {
        (found, needed) if found != needed => Err(Fault::Length(found, needed, size, key)),
        _ => Ok(size.cells().iter().zip(symbols).collect()),
    }
}

fn digit(symbol: char, size: Size) -> Option<Digit> {
    Digit::from_char(symbol.to_ascii_uppercase()).filter(|&digit| size.digits().contains(digit))
}

fn givens(value: &Value, size: Size) -> Result<Grid, Fault> {
    givens_in_line(value, size).or_else(|fault| {
        // At the classic size they may be in any form that is read on its own.
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let is_classic = size == Size::NINE && !text.contains('{');
        match is_classic.then(|| format::read(text.as_bytes())) {
            Some(Ok(entries)) if let [Ok(only)] = entries[..] => Ok(only.into()),
            _ => Err(fault),
        }
    })
}

fn givens_in_line(value: &Value, size: Size) -> Result<Grid, Fault> {
    let cells = per_cell(value, "givens", size)?;
    let has = |wanted| cells.iter().any(|&(_, symbol)| symbol == wanted);
    // Beside dots, the zeros of a large grid are likely digits of another alphabet.
    if size > Size::NINE && has('0') && has('.') {
        return Err(Fault::Zeros);
    }
    let mut givens = Grid::EMPTY;
    for (cell, found) in cells.into_iter().filter(|&(_, symbol)| !matches!(symbol, '.' | '0')) {
        givens.set(cell, Some(digit(found, size).ok_or(Fault::Given { cell, found, size })?));
    }
    Ok(givens)
}

fn regions(object: &Object, size: Size) -> Result<Layout, Fault> {
    let boxes = object.get("box").map(|value| boxes(value, size)).transpose()?;
    let Some(value) = object.get("regions") else {
        return boxes.or(Boxes::usual(size)).map(Layout::new).ok_or(Fault::NoBoxes(size));
    };
    let mut named: Vec<(char, CellSet)> = Vec::new();
    for (cell, name) in per_cell(value, "regions", size)? {
        match named.iter_mut().find(|region| region.0 == name) {
            Some((_, cells)) => cells.insert(cell),
            None => named.push((name, CellSet::only(cell))),
        }
    }
    // A jigsaw that is still being drawn has dots for the rest, and its regions may be short.
    let is_unfinished = named.iter().any(|region| region.0 == '.');
    named.retain(|region| region.0 != '.');
    let is_faulty = |(_, cells): &&(char, CellSet)| !is_unfinished && cells.len() != size.side();
    if let Some(&(name, cells)) = named.iter().find(is_faulty) {
        let head = cells.first().unwrap_or_default();
        return Err(Fault::Region { name, head, cells: cells.len(), size });
    }
    let regions: Vec<CellSet> = named.into_iter().map(|(_, cells)| cells).collect();
    let Some(layout) = boxes.map(Layout::new) else { return Ok(Layout::jigsaw(size, regions)) };
    let boxed = Puzzle::new(layout.clone()).map_err(Fault::Layout)?;
    let mut boxes = boxed.units().iter().filter(|unit| unit.kind() == UnitKind::Box);
    let agree = boxes.all(|unit| regions.contains(&unit.cells()));
    if agree { Ok(layout) } else { Err(Fault::BoxesAndRegions) }
}

fn boxes(value: &Value, size: Size) -> Result<Boxes, Fault> {
    let sides: Option<Vec<usize>> = one_or_many(value).iter().map(whole).collect();
    let (rows, columns) = match sides.as_deref() {
        Some(&[rows, columns]) => (rows, columns),
        Some(&[side]) => (side, side),
        _ => return Err(Fault::Value(Place::Key("box"), value.into(), "[rows, columns]")),
    };
    let boxes = Boxes::new(rows, columns).filter(|boxes| boxes.size() == size);
    boxes.ok_or(Fault::Boxes(rows, columns, size))
}

fn list<'a>(object: &Object<'a>, key: &'static str) -> Result<&'a [Value], Fault> {
    match object.get(key) {
        None => Ok(&[]),
        Some(Value::Array(items)) => Ok(items),
        Some(other) => Err(Fault::Value(Place::Key(key), other.into(), "a list")),
    }
}

fn cells(numbers: &[Value], place: Place, size: Size) -> Result<CellSet, Fault> {
    let mut cells = CellSet::EMPTY;
    for number in numbers {
        let outside = || Fault::Outside(place, number.into(), size, size.side().pow(2) - 1);
        let cell = whole(number).and_then(|position| size.cell(position)).ok_or_else(outside)?;
        if cells.contains(cell) {
            return Err(Fault::Twice(place, size.position(cell), cell));
        }
        cells.insert(cell);
    }
    Ok(cells)
}

/// The `cells` of a cage or a restriction.
fn cells_of(item: &Value, place: Place, size: Size) -> Result<CellSet, Fault> {
    let wrong = || Fault::Value(place, item.into(), "an object with a list of \"cells\"");
    let cells = cells(item["cells"].as_array().ok_or_else(wrong)?, place, size)?;
    if cells.is_empty() { Err(Fault::NoCells(place)) } else { Ok(cells) }
}

fn cages(items: &[Value], size: Size) -> Result<Vec<Cage>, Fault> {
    let mut cages: Vec<Cage> = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        let cells = cells_of(item, Place::Cage(number), size)?;
        for (earlier, other) in cages.iter().zip(1..) {
            if let Some(cell) = (earlier.cells & cells).first() {
                return Err(Fault::Overlap(other, number, size.position(cell), cell));
            }
        }
        cages.push(Cage { sum: sum(item, Place::Sum(number))?, cells });
    }
    Ok(cages)
}

fn sum(cage: &Value, place: Place) -> Result<Option<u8>, Fault> {
    match cage.get("sum") {
        // It may be there under another name.
        None if cage.as_object().is_some_and(|keys| keys.len() > 1) => Err(Fault::Missing(place)),
        None | Some(Value::Null) => Ok(None),
        Some(value) => {
            let sum = whole(value).and_then(|sum| u8::try_from(sum).ok()).filter(|&sum| sum > 0);
            let wanted = "a whole number from 1 to 255, or null";
            sum.map(Some).ok_or_else(|| Fault::Value(place, value.into(), wanted))
        }
    }
}

fn restricted(object: &Object, size: Size) -> Result<Vec<(Cell, DigitSet)>, Fault> {
    let mut groups = Vec::new();
    for (key, digits) in [("odd", DigitSet::ODD), ("even", DigitSet::EVEN)] {
        groups.push((cells(list(object, key)?, Place::Key(key), size)?, digits));
    }
    for (item, number) in list(object, "restricted")?.iter().zip(1..) {
        let cells = cells_of(item, Place::Restriction(number), size)?;
        let (place, value) = (Place::Digits(number), &item["digits"]);
        let digits = value.as_str().and_then(|text| text.chars().map(|c| digit(c, size)).collect());
        let wanted = "a string of the puzzle's digits";
        groups.push((cells, digits.ok_or_else(|| Fault::Value(place, value.into(), wanted))?));
    }
    let allowed = |cell| {
        let limits = groups.iter().filter(|(cells, _)| cells.contains(cell));
        Some((cell, limits.map(|&(_, digits)| digits).reduce(|all, digits| all & digits)?))
    };
    Ok(size.cells().iter().filter_map(allowed).collect())
}

fn symbols(object: &Object, size: Size) -> Result<Symbols, Fault> {
    let Some(value) = object.get("symbols") else { return Ok(Symbols::Plain) };
    match SYMBOLS.iter().find(|(_, name)| value == name) {
        Some(&(symbols, _)) => Ok(symbols),
        // Other programs list 1 to 9 under this key.
        None if size <= Size::NINE => Ok(Symbols::Plain),
        None => {
            let wanted = "\"numbers\", \"hex\" or \"letters\"";
            Err(Fault::Value(Place::Key("symbols"), value.into(), wanted))
        }
    }
}
