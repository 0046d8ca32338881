//! The puzzle: a layout, what follows from it, and the givens.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::{
    Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, LayoutError, Regions, Rule,
    Size, Symbols, Unit, unit,
};
use crate::grid;

/// A Sudoku of any kind. The default is the empty classic one. Copies share the layout.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    shared: Arc<Shared>,
    givens: Grid,
}

/// A layout and its tables.
struct Shared {
    layout: Layout,
    is_classic: bool,
    cells: CellSet,
    units: Vec<Unit>,
    peers: Vec<CellSet>,
    allowed: [DigitSet; Cell::COUNT],
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Shared {}

static CLASSIC: LazyLock<Arc<Shared>> = LazyLock::new(|| Shared::new(Layout::default()));

impl Shared {
    fn new(layout: Layout) -> Arc<Self> {
        let (size, units) = (layout.size(), unit::units(&layout));
        let mut peers = vec![CellSet::EMPTY; Cell::COUNT];
        let mut join = |cells: CellSet| cells.iter().for_each(|cell| peers[cell.index()] |= cells);
        units.iter().for_each(|unit| join(unit.cells()));
        layout.cages.iter().for_each(|cage| join(cage.cells));
        if let Regions::Jigsaw(_, regions) = &layout.regions {
            regions.iter().for_each(|&cells| join(cells));
        }
        let cells = size.cells();
        let mut allowed = [DigitSet::EMPTY; Cell::COUNT];
        for cell in cells.iter() {
            layout.rules.iter().for_each(|rule| peers[cell.index()] |= rule.moves(size, cell));
            peers[cell.index()].remove(cell);
            allowed[cell.index()] = size.digits();
        }
        layout.restricted.iter().for_each(|&(cell, digits)| allowed[cell.index()] = digits);
        let is_classic = layout == Layout::default();
        Arc::new(Self { layout, is_classic, cells, units, peers, allowed })
    }
}

impl Puzzle {
    /// The puzzle with this layout and no givens.
    pub fn new(layout: Layout) -> Result<Self, LayoutError> {
        Ok(Self { shared: Shared::new(layout.tidy()?), givens: Grid::EMPTY })
    }

    /// The same layout with these givens, less any whose cell or digit is beyond the size.
    #[must_use]
    pub fn with_givens(&self, mut givens: Grid) -> Self {
        for Candidate { cell, digit } in { givens }.entries() {
            if !self.cells().contains(cell) || !self.size().digits().contains(digit) {
                givens.set(cell, None);
            }
        }
        Self { shared: self.shared.clone(), givens }
    }

    /// The same givens on another layout, unless that is no puzzle's.
    #[doc(hidden)]
    pub fn with_layout(&self, layout: Layout) -> Self {
        Self::new(layout).as_ref().unwrap_or(self).with_givens(*self.givens())
    }

    /// The same puzzle in other symbols.
    #[doc(hidden)]
    pub fn with_symbols(&self, symbols: Symbols) -> Self {
        self.with_layout(Layout { symbols, ..self.layout().clone() })
    }

    /// The givens.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// All else, with the regions, the cages and the restricted cells in reading order.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.shared.layout
    }

    /// Whether the two have equal layouts. It is quick when one is a copy of the other.
    #[doc(hidden)]
    pub fn has_layout_of(&self, other: &Self) -> bool {
        self.shared == other.shared
    }

    /// Whether it is 9x9 with boxes, and has nothing more.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.shared.is_classic
    }

    /// The givens of a classic puzzle.
    pub fn classic(&self) -> Option<grid::Grid> {
        self.is_classic().then(|| self.givens.classic()).flatten()
    }

    /// The size.
    #[inline]
    pub fn size(&self) -> Size {
        self.layout().size()
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.shared.cells
    }

    /// The boxes or regions, then the rows, the columns, any diagonals and any windows.
    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.shared.units
    }

    /// The units that have this cell, in the order of [`Self::units`].
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = Unit> + Clone {
        self.units().iter().copied().filter(move |unit| unit.cells().contains(cell))
    }

    /// The cages, in reading order.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.layout().cages
    }

    /// The cage that has this cell.
    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    /// Whether a rule is on.
    pub fn has(&self, rule: Rule) -> bool {
        self.layout().has(rule)
    }

    /// The cells that must differ from this one, by a unit, a cage or a chess move.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.shared.peers[cell.index()]
    }

    /// The digits that the cell may hold on an empty board.
    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.shared.allowed[cell.index()]
    }

    /// The digits that the cell may hold and that no peer holds on `board`. Sums play no part.
    pub fn candidates(&self, board: &Grid, cell: Cell) -> DigitSet {
        self.allowed(cell) - self.peers(cell).iter().filter_map(|peer| board.get(peer)).collect()
    }

    /// How this puzzle shows a digit to people.
    pub fn symbol(&self, digit: Digit) -> &'static str {
        self.layout().symbols.of(digit)
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self { shared: CLASSIC.clone(), givens: Grid::EMPTY }
    }
}

impl From<grid::Grid> for Puzzle {
    fn from(givens: grid::Grid) -> Self {
        Self { shared: CLASSIC.clone(), givens: givens.into() }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}
