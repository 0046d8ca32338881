//! A position while its form is being read. What all forms have to check is checked here.

use std::collections::BTreeMap;

use super::Read;
use crate::format::position::BUDGET;
use crate::format::{Cause, Position, title};
use crate::puzzle::{
    Boxes, Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Progress, Puzzle, Regions, Rule,
    Size, UnitKind,
};
use crate::solver::any::{Outcome, solve_within};

pub(super) struct Draft {
    pub(super) size: Size,
    /// The usual boxes, until the form says otherwise. `None` for no boxes at all.
    pub(super) regions: Option<Regions>,
    pub(super) rules: Vec<Rule>,
    /// More cells that hold every digit once. They must turn out to be diagonals or windows.
    pub(super) units: Vec<CellSet>,
    /// Cells that the setter has coloured.
    pub(super) shaded: CellSet,
    /// A title and rules in words.
    pub(super) texts: Vec<String>,
    pub(super) givens: Grid,
    /// The player's digits, and notes that never rule a digit out.
    pub(super) progress: Progress,
    /// Marks that stand for all of a cell's candidates.
    pub(super) marks: Vec<(Cell, DigitSet)>,
    /// Whether a program keeps the marks. A person's marks rule nothing out until every cell has
    /// some.
    pub(super) are_marks_kept: bool,
    cages: Vec<Cage>,
    allowed: [DigitSet; Cell::COUNT],
}

impl Draft {
    pub(super) fn new(side: usize) -> Result<Self, Cause> {
        let size = Size::new(side).ok_or(Cause::Size(side))?;
        Ok(Self {
            size,
            regions: Boxes::usual(size).map(Regions::Boxes),
            rules: Vec::new(),
            units: Vec::new(),
            shaded: CellSet::EMPTY,
            texts: Vec::new(),
            givens: Grid::EMPTY,
            progress: Progress::default(),
            marks: Vec::new(),
            are_marks_kept: false,
            cages: Vec::new(),
            allowed: [size.digits(); Cell::COUNT],
        })
    }

    /// Pairs the cells, in reading order, with one item each.
    pub(super) fn each<T>(
        &self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Vec<(Cell, T)>, Cause> {
        let items: Vec<T> = items.into_iter().collect();
        let cells = self.size.cells();
        if items.len() == cells.len() {
            Ok(cells.iter().zip(items).collect())
        } else if self.size == Size::NINE {
            Err(Cause::Cells(items.len()))
        } else {
            Err(Cause::Damaged)
        }
    }

    /// The cell at this place in reading order.
    pub(super) fn cell(&self, position: usize) -> Result<Cell, Cause> {
        self.size.cell(position).ok_or(Cause::Damaged)
    }

    /// The cell in this row and column, both counted from 0.
    pub(super) fn cell_at(&self, row: usize, column: usize) -> Result<Cell, Cause> {
        self.size.cell_at(row, column).ok_or(Cause::Damaged)
    }

    /// The digit with this value, or none for 0.
    pub(super) fn digit(&self, value: usize) -> Result<Option<Digit>, Cause> {
        if value > self.size.side() { Err(Cause::Damaged) } else { Ok(Digit::new(value as u8)) }
    }

    /// The digits of a mask whose lowest bit is for 1.
    pub(super) fn digits(&self, mask: usize) -> Result<DigitSet, Cause> {
        let fits = mask >> self.size.side() == 0;
        fits.then(|| DigitSet::from_bits(mask as u16)).ok_or(Cause::Damaged)
    }

    /// Fills a cell with a given or with a player's digit, or empties it for 0.
    pub(super) fn fill(&mut self, cell: Cell, value: usize, is_given: bool) -> Result<(), Cause> {
        let digit = self.digit(value)?;
        if is_given {
            self.givens.set(cell, digit);
        } else {
            self.progress[cell].digit = digit;
        }
        Ok(())
    }

    /// Takes a value for each cell as the givens.
    pub(super) fn give(&mut self, values: impl IntoIterator<Item = usize>) -> Result<(), Cause> {
        self.each(values)?.into_iter().try_for_each(|(cell, value)| self.fill(cell, value, true))
    }

    /// Allows a cell no other digits than these.
    pub(super) fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        self.allowed[cell.index()] &= digits;
    }

    /// Adds a cage. A sum of 0 is none.
    pub(super) fn cage(&mut self, cells: CellSet, sum: usize) -> Result<(), Cause> {
        let sum = u8::try_from(sum).or(Err(Cause::Damaged))?;
        let cage = Cage { sum: Some(sum).filter(|&sum| sum > 0), cells };
        let says_nothing = cells.is_empty() || cells.len() == 1 && sum == 0;
        if says_nothing || self.cages.contains(&cage) {
            return Ok(());
        }
        if self.cages.iter().any(|other| other.cells.meets(cells)) {
            return Err(Cause::rule("overlapping cages"));
        }
        self.cages.push(cage);
        Ok(())
    }

    /// Adds the diagonal that rises to the right, or the one that falls.
    pub(super) fn diagonal(&mut self, rises: bool) {
        self.units.push(diagonal(self.size, rises));
    }

    /// Puts regions in place of the boxes. They are boxes again if they have that shape.
    pub(super) fn set_regions(&mut self, regions: Vec<CellSet>) -> Result<(), Cause> {
        let side = self.size.side();
        self.regions = if regions.is_empty() {
            None
        } else if union(&regions) != self.size.cells() {
            return Err(Cause::rule("cells outside every region"));
        } else if regions.len() != side || regions.iter().any(|cells| cells.len() != side) {
            return Err(Cause::rule("regions of other sizes"));
        } else if let Some(boxes) = as_boxes(self.size, &regions) {
            Some(Regions::Boxes(boxes))
        } else {
            Some(Regions::Jigsaw(self.size, regions))
        };
        Ok(())
    }

    pub(super) fn finish(self) -> Read {
        let puzzle = self.puzzle()?;
        // Colours are mostly ornament, but not where the puzzle needs one more rule.
        let is_open = || matches!(solve_within(&puzzle, BUDGET), Some(Outcome::Multiple(..)));
        if !self.shaded.is_empty() && self.shaded != union(&windows(&puzzle)) && is_open() {
            return Err(Cause::rule("coloured cells"));
        }
        let position = self.position(puzzle);
        self.texts.iter().try_fold(position, |position, text| title::check(text, position))
    }

    fn puzzle(&self) -> Result<Puzzle, Cause> {
        let mut layout = Layout {
            regions: self.regions.clone().ok_or_else(|| Cause::rule("no boxes"))?,
            rules: self.rules.clone(),
            cages: self.cages.clone(),
            ..Layout::default()
        };
        let plain = Puzzle::new(layout.clone()).or(Err(Cause::Damaged))?;
        layout.rules.extend(self.rules_of_units(&plain)?);
        for cell in self.size.cells().iter() {
            if self.allowed[cell.index()] != self.size.digits() {
                layout.restricted.push((cell, self.allowed[cell.index()]));
            }
        }
        Ok(Puzzle::new(layout).or(Err(Cause::Damaged))?.with_givens(self.givens))
    }

    /// The rules that the extra units and the colours amount to.
    fn rules_of_units(&self, plain: &Puzzle) -> Result<Vec<Rule>, Cause> {
        let mut rules = Vec::new();
        if self.units.is_empty() && self.shaded.is_empty() {
            return Ok(rules);
        }
        let (mut extra, windows) = (self.units.clone(), windows(plain));
        if !windows.is_empty() && self.shaded == union(&windows) {
            extra.extend(&windows);
        }
        let diagonals = vec![diagonal(self.size, false), diagonal(self.size, true)];
        for (rule, units) in [(Rule::Diagonal, &diagonals), (Rule::Windoku, &windows)] {
            if !units.is_empty() && units.iter().all(|cells| extra.contains(cells)) {
                extra.retain(|cells| !units.contains(cells));
                rules.push(rule);
            }
        }
        extra.retain(|&cells| !plain.units().iter().any(|unit| cells.is_within(unit.cells())));
        match extra.first() {
            None => Ok(rules),
            Some(cells) if diagonals.contains(cells) => Err(Cause::rule("one diagonal only")),
            Some(_) => Err(Cause::rule("extra regions")),
        }
    }

    fn position(&self, puzzle: Puzzle) -> Position {
        let empty = puzzle.cells() - self.progress.board(&self.givens).filled();
        let marks = self.marks.iter().copied().filter(|(_, digits)| !digits.is_empty());
        let is_complete = empty.is_within(marks.clone().map(|(cell, _)| cell).collect());
        // Every digit that a cell allows is how programs write "no marks".
        let marks = marks.filter(|&(cell, digits)| digits != puzzle.allowed(cell));

        let mut progress = self.progress.clone();
        marks.clone().for_each(|(cell, digits)| progress[cell].notes |= digits);
        if self.are_marks_kept || is_complete {
            let marks: Vec<_> = marks.filter(|&(cell, _)| empty.contains(cell)).collect();
            let marked = Position::with_marks(puzzle.clone(), progress.digits(), &marks);
            empty.iter().for_each(|cell| progress[cell].struck = marked.progress[cell].struck);
        }
        Position::new(puzzle, progress)
    }
}

/// The cells that share a label, in the order of the labels.
pub(super) fn groups<L: Ord>(labels: impl IntoIterator<Item = (Cell, L)>) -> BTreeMap<L, CellSet> {
    let mut groups = BTreeMap::<L, CellSet>::new();
    for (cell, label) in labels {
        groups.entry(label).or_default().insert(cell);
    }
    groups
}

/// Like [`groups`], without the labels.
pub(super) fn sets<L: Ord>(labels: impl IntoIterator<Item = (Cell, L)>) -> Vec<CellSet> {
    groups(labels).into_values().collect()
}

fn union(sets: &[CellSet]) -> CellSet {
    sets.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
}

fn diagonal(size: Size, rises: bool) -> CellSet {
    let last = size.side() - 1;
    (0..=last).filter_map(|row| size.cell_at(row, if rises { last - row } else { row })).collect()
}

/// The windows that the puzzle would have as a windoku.
fn windows(puzzle: &Puzzle) -> Vec<CellSet> {
    let regions = puzzle.layout().regions.clone();
    let layout = Layout { regions, rules: vec![Rule::Windoku], ..Layout::default() };
    let Ok(windoku) = Puzzle::new(layout) else { return Vec::new() };
    let windows = windoku.units().iter().filter(|unit| unit.kind() == UnitKind::Window);
    windows.map(|unit| unit.cells()).collect()
}

/// The boxes that these regions are, if they are of the right number and size.
fn as_boxes(size: Size, regions: &[CellSet]) -> Option<Boxes> {
    let side = size.side();
    let shapes = (2..side).filter_map(|rows| Boxes::new(rows, side / rows));
    shapes.filter(|boxes| boxes.size() == size).find(|boxes| {
        let place = |cell: Cell| (cell.row() / boxes.rows(), cell.column() / boxes.columns());
        let tiles = sets(size.cells().iter().map(|cell| (cell, place(cell))));
        tiles.iter().all(|tile| regions.contains(tile))
    })
}
