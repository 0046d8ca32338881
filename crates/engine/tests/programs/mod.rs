//! Writes puzzles as other programs do, with no help from the engine's own writers.

use ninefold_engine::puzzle::{Cell, Digit, DigitSet, Puzzle, Rule, UnitKind};
use serde_json::{Value, json};

pub fn f_puzzles(state: &Value) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&state.to_string()))
}

pub fn scl(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

pub fn coach(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}

fn given(puzzle: &Puzzle, cell: Cell) -> usize {
    puzzle.givens().get(cell).map_or(0, |digit| digit.value().into())
}

/// The number of the cell's box or region.
fn region(puzzle: &Puzzle, cell: Cell) -> usize {
    puzzle.units_of(cell).next().unwrap().position()
}

fn figure(value: usize) -> char {
    char::from_digit(value as u32, 36).unwrap()
}

fn has_usual_boxes(puzzle: &Puzzle) -> bool {
    puzzle.layout().boxes().is_some_and(|boxes| boxes.rows() <= boxes.columns())
}

pub fn as_iss(puzzle: &Puzzle) -> Option<String> {
    let name = |cell: Cell| format!("~R{}C{}", figure(cell.row() + 1), figure(cell.column() + 1));
    let mut text =
        format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~{}", puzzle.size());
    if !has_usual_boxes(puzzle) {
        text += ".NoBoxes.Jigsaw~";
        text.extend(puzzle.cells().iter().map(|cell| figure(region(puzzle, cell))));
    }
    for rule in &puzzle.layout().rules {
        text += [".Diagonal~1.Diagonal~-1", ".Windoku", ".AntiKnight", ".AntiKing"][*rule as usize];
    }
    for cage in puzzle.cages() {
        text += &format!(".Cage~{}", cage.sum.unwrap_or(0));
        text.extend(cage.cells.iter().map(name));
    }
    text += ".";
    let values = |digits: DigitSet| digits.iter().map(|digit| format!("_{}", digit.value()));
    for entry in puzzle.givens().entries() {
        text += &name(entry.cell);
        text.extend(values(DigitSet::only(entry.digit)));
    }
    for &(cell, digits) in &puzzle.layout().restricted {
        (digits.len() > 1).then_some(())?;
        text += &name(cell);
        text.extend(values(digits));
    }
    Some(text)
}

pub fn as_coach(puzzle: &Puzzle) -> Option<String> {
    let (size, mut constraints) = (puzzle.size(), Vec::new());
    let mut add = |kind: &str, cells: Vec<Cell>, parameters: Value| {
        let cells: Vec<_> = cells.into_iter().map(|cell| size.position(cell)).collect();
        let segment = json!({ "cells": cells, "parameters": parameters });
        constraints.push(json!({ "type": kind, "segments": [segment], "settings": {} }));
    };
    for (rule, kind) in [
        (Rule::Diagonal, "diagonalPositive"),
        (Rule::Diagonal, "diagonalNegative"),
        (Rule::AntiKnight, "antiKnight"),
        (Rule::AntiKing, "antiKing"),
    ] {
        if puzzle.has(rule) {
            add(kind, Vec::new(), json!({}));
        }
    }
    for unit in puzzle.units().iter().filter(|unit| unit.kind() == UnitKind::Window) {
        add("region", unit.cells().iter().collect(), json!({}));
    }
    for cage in puzzle.cages() {
        add("cage", cage.cells.iter().collect(), json!({ "sum": cage.sum }));
    }
    for &(cell, digits) in &puzzle.layout().restricted {
        let kinds = [("odd", DigitSet::ODD), ("even", DigitSet::EVEN)];
        let (kind, _) = kinds.into_iter().find(|(_, all)| *all & size.digits() == digits)?;
        add(kind, vec![cell], json!({}));
    }
    let regions: Vec<_> = puzzle.cells().iter().map(|cell| region(puzzle, cell)).collect();
    Some(coach(&json!({
        "gridSize": size.side(),
        "givenDigits": puzzle.givens().code(size),
        "regions": regions,
        "givenConstraints": constraints,
    })))
}

pub fn as_solo(puzzle: &Puzzle) -> Option<String> {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let has_cages = !layout.cages.is_empty();
    let fits = layout.rules.iter().all(|&rule| rule == Rule::Diagonal)
        && layout.restricted.is_empty()
        && layout.cages.iter().all(|cage| cage.cells.is_connected())
        && puzzle.units()[..size.side()].iter().all(|unit| unit.cells().is_connected());
    let numbers = |value: &dyn Fn(Cell) -> usize| -> String {
        let item = |cell| if value(cell) == 0 { "a".into() } else { format!("{}_", value(cell)) };
        puzzle.cells().iter().map(item).collect::<String>().replace("aa", "b")
    };
    let walls = |piece: &dyn Fn(Cell) -> usize| {
        let (mut text, mut gaps, side) = (String::from(","), 0, size.side());
        for edge in 0..=2 * side * (side - 1) {
            let (line, step) = (edge / (side - 1), edge % (side - 1));
            let at = |step| match line.checked_sub(side) {
                None => size.cell_at(line, step),
                Some(column) => size.cell_at(step, column),
            };
            if at(step).zip(at(step + 1)).is_some_and(|(a, b)| piece(a) == piece(b)) {
                gaps += 1;
            } else {
                text += &"z".repeat(gaps / 26);
                text.push(if gaps % 26 == 0 { '_' } else { figure(9 + gaps % 26) });
                gaps = 0;
            }
        }
        text
    };
    let mut text = match layout.boxes() {
        Some(boxes) => format!("{}x{}", boxes.rows(), boxes.columns()),
        None => format!("{}j", size.side()),
    };
    text += if puzzle.has(Rule::Diagonal) { "x" } else { "" };
    text += if has_cages { "k:" } else { ":" };
    text += &numbers(&|cell| given(puzzle, cell));
    if layout.boxes().is_none() {
        text += &walls(&|cell| region(puzzle, cell));
    }
    if has_cages {
        text += &walls(&|cell| puzzle.cage_of(cell).map_or(cell, |cage| cage.head()).index());
        text += ",";
        text += &numbers(&|cell| sum_at(puzzle, cell));
    }
    fits.then_some(text)
}

fn sum_at(puzzle: &Puzzle, cell: Cell) -> usize {
    let cage = puzzle.cage_of(cell).filter(|cage| cage.head() == cell);
    cage.and_then(|cage| cage.sum).unwrap_or(0).into()
}

/// Whether it is a 9x9 killer with no givens and no other rule.
fn is_plain_killer(puzzle: &Puzzle) -> bool {
    let layout = puzzle.layout();
    puzzle.size().side() == 9
        && layout.boxes().is_some()
        && layout.rules.is_empty()
        && layout.restricted.is_empty()
        && puzzle.givens().filled().is_empty()
        && puzzle.cells().iter().all(|it| puzzle.cage_of(it).is_some_and(|it| it.sum.is_some()))
}

pub fn as_jsudoku(puzzle: &Puzzle) -> Option<String> {
    is_plain_killer(puzzle).then(|| {
        let number = |cell| {
            let head = puzzle.cage_of(cell).unwrap().head();
            format!("{}:", sum_at(puzzle, head) * 256 + puzzle.size().position(head))
        };
        format!("3x3::k:{}", puzzle.cells().iter().map(number).collect::<String>())
    })
}

pub fn as_arrows(puzzle: &Puzzle) -> Option<String> {
    is_plain_killer(puzzle).then_some(())?;
    let (size, mut symbols) = (puzzle.size(), [' '; 81]);
    for cage in puzzle.cages() {
        let sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
        symbols[size.position(cage.head())] = sums.chars().nth(cage.sum?.into())?;
        for cell in (0..9).flat_map(|_| cage.cells.iter()) {
            for (symbol, down, right) in [('<', 0, -1), ('^', -1, 0), ('>', 0, 1), ('v', 1, 0)] {
                let next = size.step(cell, down, right).filter(|&next| cage.cells.contains(next));
                let leads_on = next.is_some_and(|next| symbols[size.position(next)] != ' ');
                if leads_on && symbols[size.position(cell)] == ' ' {
                    symbols[size.position(cell)] = symbol;
                }
            }
        }
    }
    (!symbols.contains(&' ')).then(|| symbols.iter().collect())
}

pub fn as_sumo_cue(puzzle: &Puzzle) -> Option<String> {
    let layout = puzzle.layout();
    let is_plain = layout.rules.is_empty() && layout.restricted.is_empty();
    let item = |cell| format!("={}J{}", given(puzzle, cell), region(puzzle, cell));
    (puzzle.size().side() == 9 && is_plain && layout.cages.is_empty())
        .then(|| format!("SumoCueV1{}", puzzle.cells().iter().map(item).collect::<String>()))
}

/// A saved game with these moves in its history.
pub fn as_ksudoku(puzzle: &Puzzle, moves: &str) -> Option<String> {
    let (layout, side) = (puzzle.layout(), puzzle.size().side());
    let fits = layout.restricted.is_empty()
        && !puzzle.has(Rule::AntiKing)
        && !puzzle.has(Rule::AntiKnight);
    let index = |cell: Cell| format!(" {}", cell.column() * side + cell.row());
    let mut graph = String::from("<sudokugroups at=\"0\" withblocks=\"0\"/>\n");
    for unit in puzzle.units() {
        if !matches!(unit.kind(), UnitKind::Row | UnitKind::Column) {
            let cells: String = unit.cells().iter().map(index).collect();
            graph += &format!("<clique size=\"{side}\">{cells}</clique>\n");
        }
    }
    for cage in puzzle.cages() {
        let cells: String = cage.cells.iter().map(index).collect();
        graph += &format!("<cage operator=\"4\" value=\"{}\">{cells}</cage>\n", cage.sum?);
    }
    let symbol = |cell: Cell| {
        let turned = puzzle.givens().get(Cell::new(cell.column(), cell.row()).unwrap());
        turned.map(Digit::value).map_or('_', |value| char::from(b'a' + value))
    };
    let values: String = puzzle.cells().iter().map(symbol).collect();
    fits.then_some(format!(
        "<!DOCTYPE ksudoku>\n<ksudoku>\n<game had-help=\"0\"><puzzle>\n<graph order=\"{side}\" \
         type=\"custom\" name=\"Mine\" sizeX=\"{side}\" sizeY=\"{side}\" sizeZ=\"1\">\n{graph}</graph>\n\
         <values>{values}</values></puzzle>\n<history>{moves}</history></game>\n</ksudoku>\n"
    ))
}
