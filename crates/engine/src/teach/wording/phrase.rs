//! The phrases that sentences are built from.

use super::Draft;
pub use crate::english::{a, all, capital, count, list};
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::teach::Family;
use crate::teach::house::House;

/// `r1c2, r1c3 and r1c4`, with any word in the place of "and".
pub fn cells(cells: CellSet, word: &str) -> String {
    list(cells.iter(), word)
}

/// `row 4`, `the cage at r1c4`.
pub fn house(house: House) -> String {
    match house {
        House::Unit(unit) => unit.to_string(),
        House::Cage(cage) => cage.to_string(),
    }
}

/// `rows 2 and 7`, `columns 1 to 4`, `the regions at r1c1 and r1c4`, `row 2 and box 5`.
pub fn houses(houses: &[House]) -> String {
    let unit = |house: &House| if let House::Unit(unit) = house { Some(*unit) } else { None };
    let units: Option<Vec<Unit>> = houses.iter().map(unit).collect();
    let alike = |units: &Vec<Unit>| units.iter().all(|unit| unit.kind() == units[0].kind());
    let Some(mut units) = units.filter(|units| units.len() > 1).filter(alike) else {
        return list(houses.iter().copied().map(house), "and");
    };
    units.sort_by_key(|unit| unit.position());
    let numbers: Vec<usize> = units.iter().map(|unit| unit.position() + 1).collect();
    let numbers = match numbers[..] {
        [first, _, .., last] if last - first + 1 == numbers.len() => format!("{first} to {last}"),
        _ => list(numbers, "and"),
    };
    match units[0].kind() {
        UnitKind::Region => {
            let heads = units.iter().filter_map(|unit| unit.cells().first());
            format!("the regions at {}", list(heads, "and"))
        }
        UnitKind::Diagonal => "the two diagonals".to_owned(),
        UnitKind::Box => format!("boxes {numbers}"),
        kind => format!("{}s {numbers}", kind.name()),
    }
}

impl Draft<'_> {
    pub fn digit(&self, digit: Digit) -> &'static str {
        self.puzzle.symbol(digit)
    }

    /// `1, 2 or 4`, with any word in the place of "or".
    pub fn digits(&self, digits: DigitSet, word: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), word)
    }

    /// `1+2+4`.
    pub fn addition(&self, digits: impl Iterator<Item = Digit>) -> String {
        digits.map(|digit| self.digit(digit)).collect::<Vec<_>>().join("+")
    }

    /// `row 4, column 6 is 7`.
    pub fn placing(&self, Candidate { cell, digit }: Candidate) -> String {
        format!("{cell:#} is {}", self.digit(digit))
    }

    /// What striking these candidates means, as a clause: in full, then in ever fewer words.
    pub fn results(&self, struck: &[Candidate]) -> Vec<String> {
        let lost: DigitSet = struck.iter().map(|it| it.digit).collect();
        let mut results = Vec::from_iter(self.spelled_out(struck));
        if struck.len() > 1 && lost.len() <= 3 {
            let plurals = lost.iter().map(|digit| format!("{}s", self.digit(digit)));
            results.push(format!("the crossed-out {} can go", list(plurals, "and")));
        }
        results.extend((struck.len() > 1).then(|| "the crossed-out notes can go".to_owned()));
        results
    }

    /// Whether a reader will find these digits in the drawing, or in the sums of a cage on show.
    fn may_name(&self, digits: DigitSet) -> bool {
        let marked: DigitSet = self.out.marks.iter().map(|mark| mark.candidate.digit).collect();
        let is_about_sums = !self.out.cages.is_empty() && self.out.family == Family::Basic;
        is_about_sums || (digits - marked).is_empty()
    }

    /// `r1c1 and r1c2 can't be 5; r1c3 can only be 2`, unless that is too much for one reading.
    pub fn spelled_out(&self, struck: &[Candidate]) -> Option<String> {
        const MOST_CLAUSES: usize = 3;
        const MOST_CELLS: usize = 5;
        let losers: CellSet = struck.iter().map(|it| it.cell).collect();
        // A cell can be told by what it keeps or by what it loses, and cells told alike share a clause.
        let tell = |by_kept: fn(usize, usize) -> bool| {
            let mut groups: Vec<(CellSet, String)> = Vec::new();
            for cell in losers.iter() {
                let lost: DigitSet =
                    struck.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
                let kept = self.position.candidates(cell) - lost;
                let fate = if by_kept(kept.len(), lost.len()) && self.may_name(kept) {
                    format!("can only be {}", self.digits(kept, "or"))
                } else {
                    format!("can't be {}", self.digits(lost, "or"))
                };
                match groups.iter_mut().find(|group| group.1 == fate) {
                    Some(group) => group.0.insert(cell),
                    None => groups.push((CellSet::only(cell), fate)),
                }
            }
            groups
        };
        let tellings =
            [tell(|kept, lost| kept < lost), tell(|_, _| false), tell(|kept, _| kept <= 3)];
        let groups = tellings.into_iter().min_by_key(Vec::len)?;
        let clauses = groups.iter().map(|(group, fate)| format!("{} {fate}", cells(*group, "and")));
        let is_short = (1..=MOST_CLAUSES).contains(&groups.len()) && losers.len() <= MOST_CELLS;
        is_short.then(|| clauses.collect::<Vec<_>>().join("; "))
    }
}
