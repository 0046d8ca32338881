//! A puzzle as letters and digits, for links and storage. docs/formats.md describes the form.

use super::{
    Boxes, Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle, Regions, Rule, Size, Symbols,
};

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// A number's last character is one of the first so many. The others go before it, for larger ones.
const LAST: usize = 48;
const LEADING: usize = ALPHABET.len() - LAST;

// Which parts follow the givens. They share one number with the rules, which have the lowest bits.
const CAGES: usize = 1 << 4;
const RESTRICTED: usize = 1 << 5;
const _: () = assert!(1 << Rule::ALL.len() <= CAGES, "a fifth rule needs a bit above `RESTRICTED`");

// What a cell is to the regions or the cages. A higher number counts back to a cell of the same one.
const OUTSIDE: usize = 0;
const HEAD: usize = 1;

/// A number above this stands for so many blanks more.
const HIGHEST_DIGIT: usize = 16;

impl Puzzle {
    /// The 81 digits of a classic puzzle. Any other has a code that starts with a letter and is
    /// checked by its end, so that one that was cut short is never taken for another puzzle.
    #[doc(hidden)]
    pub fn code(&self) -> String {
        let (layout, size) = (self.layout(), self.size());
        if self.is_classic() {
            return self.givens().code(size);
        }
        let mut code = Writer(String::from("s"));
        let rules: usize = layout.rules.iter().map(|&rule| 1 << rule as usize).sum();
        let cages = if layout.cages.is_empty() { 0 } else { CAGES };
        let restricted = if layout.restricted.is_empty() { 0 } else { RESTRICTED };
        let box_rows = layout.boxes().map_or(0, Boxes::rows);
        for number in [size.side(), box_rows, layout.symbols as usize, rules | cages | restricted] {
            code.number(number);
        }
        code.givens(self.givens(), size);
        if let Regions::Jigsaw(_, regions) = &layout.regions {
            let regions: Vec<_> = regions.iter().map(|&cells| Cage { sum: None, cells }).collect();
            code.shapes(&regions, size, false);
        }
        if cages != 0 {
            code.shapes(&layout.cages, size, true);
        }
        for cell in self.cells().iter().filter(|_| restricted != 0) {
            let usual = usual_restrictions(size).iter().position(|&it| it == self.allowed(cell));
            code.number(usual.unwrap_or(3 + usize::from(self.allowed(cell).bits())));
        }
        let check = check(code.0.as_bytes());
        code.0.extend(check.map(char::from));
        code.0
    }

    /// The inverse of [`Self::code`].
    #[doc(hidden)]
    pub fn from_code(code: &str) -> Option<Self> {
        if !code.starts_with('s') {
            return Some(Self::default().with_givens(Grid::from_line(code, Size::NINE)?));
        }
        let mut reader = Reader(code.as_bytes()[1..].iter());
        let (size, box_rows) = (Size::new(reader.number()?)?, reader.number()?);
        let mut layout =
            Layout { symbols: *Symbols::ALL.get(reader.number()?)?, ..Layout::default() };
        let parts = reader.number()?;
        layout.rules.extend(Rule::ALL.iter().filter(|&&rule| parts >> rule as usize & 1 != 0));
        let givens = reader.givens(size)?;
        layout.regions = match size.side().checked_div(box_rows) {
            Some(columns) => Regions::Boxes(Boxes::new(box_rows, columns)?),
            None => {
                let regions = reader.shapes(size, false)?;
                Regions::Jigsaw(size, regions.iter().map(|region| region.cells).collect())
            }
        };
        if parts & CAGES != 0 {
            layout.cages = reader.shapes(size, true)?;
        }
        for cell in size.cells().iter().filter(|_| parts & RESTRICTED != 0) {
            let number = reader.number()?;
            let other = || DigitSet::from_bits(number.wrapping_sub(3) as u16);
            let digits = usual_restrictions(size).get(number).copied().unwrap_or_else(other);
            layout.restricted.push((cell, digits));
        }
        // Each puzzle has one code. That covers the check, and any part from a later release.
        Some(Self::new(layout).ok()?.with_givens(givens)).filter(|puzzle| puzzle.code() == code)
    }
}

fn usual_restrictions(size: Size) -> [DigitSet; 3] {
    [size.digits(), size.digits() & DigitSet::ODD, size.digits() & DigitSet::EVEN]
}

/// The remainder by a prime, which changes whenever one character does or two neighbours swap.
fn check(code: &[u8]) -> [u8; 2] {
    let remainder = code.iter().fold(0, |sum, &byte| (sum * 131 + usize::from(byte)) % 3833);
    [ALPHABET[remainder / 62], ALPHABET[remainder % 62]]
}

struct Writer(String);

impl Writer {
    fn number(&mut self, number: usize) {
        self.leading(number / LAST);
        self.0.push(ALPHABET[number % LAST].into());
    }

    fn leading(&mut self, number: usize) {
        if number > 0 {
            self.leading(number / LEADING);
            self.0.push(ALPHABET[LAST + number % LEADING].into());
        }
    }

    fn givens(&mut self, givens: &Grid, size: Size) {
        let mut next = 0;
        for given in givens.entries() {
            self.blanks(size.position(given.cell) - next);
            self.number(given.digit.value().into());
            next = size.position(given.cell) + 1;
        }
        self.blanks(size.side() * size.side() - next);
    }

    fn blanks(&mut self, count: usize) {
        if count > 0 {
            self.number(HIGHEST_DIGIT + count);
        }
    }

    fn shapes(&mut self, shapes: &[Cage], size: Size, with_sums: bool) {
        for cell in size.cells().iter() {
            let Some(shape) = shapes.iter().find(|shape| shape.cells.contains(cell)) else {
                self.number(OUTSIDE);
                continue;
            };
            let earlier = shape.cells.iter().take_while(|&other| other < cell).last();
            self.number(HEAD + size.position(cell) - size.position(earlier.unwrap_or(cell)));
            if earlier.is_none() && with_sums {
                self.number(shape.sum.unwrap_or(0).into());
            }
        }
    }
}

struct Reader<'a>(std::slice::Iter<'a, u8>);

impl Reader<'_> {
    fn number(&mut self) -> Option<usize> {
        let mut leading = 0;
        // No part needs more characters than this, and so few cannot overflow.
        for byte in self.0.by_ref().take(5) {
            match ALPHABET.iter().position(|known| known == byte)? {
                last @ 0..LAST => return Some(leading * LAST + last),
                other => leading = leading * LEADING + other - LAST,
            }
        }
        None
    }

    fn givens(&mut self, size: Size) -> Option<Grid> {
        let (mut givens, mut position) = (Grid::EMPTY, 0);
        while let Some(cell) = size.cell(position) {
            let number = self.number()?;
            if number <= HIGHEST_DIGIT {
                givens.set(cell, Digit::new(number as u8));
            }
            position += number.saturating_sub(HIGHEST_DIGIT).max(1);
        }
        Some(givens)
    }

    fn shapes(&mut self, size: Size, with_sums: bool) -> Option<Vec<Cage>> {
        let mut shapes: Vec<Cage> = Vec::new();
        for cell in size.cells().iter() {
            match self.number()? {
                OUTSIDE => {}
                HEAD => {
                    let sum = if with_sums { self.number()? as u8 } else { 0 };
                    shapes.push(Cage { sum: (sum > 0).then_some(sum), cells: CellSet::only(cell) });
                }
                back => {
                    let earlier: Cell =
                        size.cell((size.position(cell) + HEAD).checked_sub(back)?)?;
                    shapes
                        .iter_mut()
                        .find(|shape| shape.cells.contains(earlier))?
                        .cells
                        .insert(cell);
                }
            }
        }
        Some(shapes)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let puzzle = Self::from_code(&String::deserialize(source)?);
        puzzle.ok_or_else(|| serde::de::Error::custom("not a puzzle's code"))
    }
}
