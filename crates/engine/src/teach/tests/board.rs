//! Boards that hold nothing but a pattern, written so that a person can read them.

use crate::puzzle::{Boxes, Cage, Cell, CellSet, Digit, DigitSet, Layout, Progress, Puzzle, Rule};
use crate::teach::order::ladder;
use crate::teach::position::Position;
use crate::teach::{Explanation, Step, Technique};

/// `12 13` is r1c2 and r1c3, and `1.` is all of row 1.
fn cells(names: &str) -> CellSet {
    let fits = |cell: &Cell, name: &str| {
        cell.code().chars().zip(name.chars()).all(|(own, wanted)| wanted == '.' || own == wanted)
    };
    let all = (0..Cell::COUNT).map(Cell::at);
    all.filter(|cell| names.split(' ').any(|name| fits(cell, name))).collect()
}

fn digits(symbols: &str) -> DigitSet {
    symbols.chars().filter_map(Digit::from_char).collect()
}

#[derive(Default)]
pub struct Board {
    pub layout: Layout,
    progress: Progress,
}

pub fn nine() -> Board {
    Board::default()
}

pub fn boxes(rows: usize, columns: usize) -> Board {
    Board { layout: Layout::new(Boxes::new(rows, columns).unwrap()), ..nine() }
}

/// A 6x6 whose first region has r3c1 and r3c2 in place of r2c2 and r2c3.
pub fn jigsaw() -> Board {
    let regions = [
        "11 12 13 21 31 32",
        "14 15 16 24 25 26",
        "22 23 33 41 42 43",
        "34 35 36 44 45 46",
        "51 52 53 61 62 63",
        "54 55 56 64 65 66",
    ];
    Board { layout: Layout::jigsaw(boxes(2, 3).layout.size(), regions.map(cells).into()), ..nine() }
}

impl Board {
    pub fn rule(mut self, rule: Rule) -> Self {
        self.layout.rules.push(rule);
        self
    }

    pub fn cage(mut self, sum: u8, names: &str) -> Self {
        self.layout.cages.push(Cage { sum: Some(sum), cells: cells(names) });
        self
    }

    /// These digits go into these cells, both in order.
    pub fn put(mut self, symbols: &str, names: &str) -> Self {
        for (symbol, cell) in symbols.chars().zip(cells(names).iter()) {
            self.progress[cell].digit = Digit::from_char(symbol);
        }
        self
    }

    /// These cells have only these notes.
    pub fn notes(self, symbols: &str, names: &str) -> Self {
        self.strike((DigitSet::ODD | DigitSet::EVEN) - digits(symbols), cells(names))
    }

    /// Within `area`, these digits are noted only in these cells.
    pub fn confine(self, symbols: &str, area: &str, names: &str) -> Self {
        self.strike(digits(symbols), cells(area) - cells(names))
    }

    fn strike(mut self, digits: DigitSet, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| self.progress[cell].struck |= digits);
        self
    }

    pub fn position(&self) -> Position {
        Position::resume(&Puzzle::new(self.layout.clone()).unwrap(), &self.progress)
    }

    pub fn first(&self, technique: Technique) -> Option<Explanation> {
        let position = self.position();
        let mut rungs =
            ladder(position.puzzle()).into_iter().filter(|it| it.technique == technique);
        let (rung, deduction) = rungs.find_map(|rung| Some((rung, rung.first(&position)?)))?;
        Some(Step { position, rung, deduction }.explain())
    }

    #[track_caller]
    pub fn says(&self, technique: Technique, sentence: &str) {
        assert_eq!(self.first(technique).map(|step| step.sentence).as_deref(), Some(sentence));
    }
}
