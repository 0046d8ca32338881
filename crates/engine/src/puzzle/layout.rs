//! A puzzle without its givens, as plain data that an editor or a reader fills in.

use super::{Boxes, Cage, Cell, CellSet, DigitSet, Size, Symbols};

/// A rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rule {
    /// Each long diagonal holds every digit once.
    Diagonal,
    /// So does each window: the boxes that fit with a gap of one cell around each.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Diagonal, Self::Windoku, Self::AntiKnight, Self::AntiKing];

    /// Its name, in lower case, for people and programs alike.
    pub const fn name(self) -> &'static str {
        ["diagonal", "windoku", "anti-knight", "anti-king"][self as usize]
    }

    /// The cells that this chess piece attacks from `cell`, beyond its row and column.
    pub(crate) fn moves(self, size: Size, cell: Cell) -> CellSet {
        let area = match self {
            Self::AntiKing => 1,
            Self::AntiKnight => 2,
            Self::Diagonal | Self::Windoku => return CellSet::EMPTY,
        };
        let steps = (0..25isize).map(|at| (at / 5 - 2, at % 5 - 2));
        let moves = steps.filter(|(down, right)| (down * right).abs() == area);
        moves.filter_map(|(down, right)| size.step(cell, down, right)).collect()
    }
}

/// What lies between the thick lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Regions {
    /// Rectangles.
    Boxes(Boxes),
    /// Any shapes. While one is being drawn, they may leave gaps and have any number of cells.
    Jigsaw(Size, Vec<CellSet>),
}

/// All of a puzzle but its givens. [`Puzzle::new`](super::Puzzle::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The boxes or the jigsaw, and with them the size.
    pub regions: Regions,
    /// The rules that are on.
    pub rules: Vec<Rule>,
    /// They may leave gaps, but not overlap.
    pub cages: Vec<Cage>,
    /// The cells that may hold only some digits, and those digits.
    pub restricted: Vec<(Cell, DigitSet)>,
    /// How the digits are shown.
    pub symbols: Symbols,
}

/// Why a layout is no puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// A region, a cage or a restriction has this cell.
    #[error("{0} is outside a {1} board")]
    Outside(Cell, Size),
    /// Two regions have this cell.
    #[error("{0} is in two regions")]
    TwoRegions(Cell),
    /// Two cages have this cell.
    #[error("{0} is in two cages")]
    TwoCages(Cell),
    /// The cage with this cell has a sum of 0.
    #[error("the cage at {0} has a sum of 0")]
    ZeroSum(Cell),
    /// Windows have the shape of boxes, which a prime size does not have.
    #[error("a {0} board cannot have windows")]
    NoWindows(Size),
}

impl Layout {
    /// The plain layout with these boxes.
    pub fn new(boxes: Boxes) -> Self {
        Self {
            regions: Regions::Boxes(boxes),
            rules: Vec::new(),
            cages: Vec::new(),
            restricted: Vec::new(),
            symbols: Symbols::default(),
        }
    }

    /// The plain layout with these regions.
    pub fn jigsaw(size: Size, regions: Vec<CellSet>) -> Self {
        Self { regions: Regions::Jigsaw(size, regions), ..Self::default() }
    }

    /// The size.
    pub fn size(&self) -> Size {
        match self.regions {
            Regions::Boxes(boxes) => boxes.size(),
            Regions::Jigsaw(size, _) => size,
        }
    }

    /// The shape of the boxes, unless it is a jigsaw.
    pub fn boxes(&self) -> Option<Boxes> {
        match self.regions {
            Regions::Boxes(boxes) => Some(boxes),
            Regions::Jigsaw(..) => None,
        }
    }

    /// Whether a rule is on.
    pub fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    pub(super) fn window_shape(&self) -> Option<Boxes> {
        self.boxes().or(Boxes::usual(self.size()))
    }

    /// Checks it, and puts it into the one form that equal layouts share: all in reading order,
    /// with no empty cage or region and no restriction that allows every digit.
    pub(super) fn tidy(mut self) -> Result<Self, LayoutError> {
        let size = self.size();
        if self.has(Rule::Windoku) && self.window_shape().is_none() {
            return Err(LayoutError::NoWindows(size));
        }
        self.rules = Rule::ALL.iter().copied().filter(|&rule| self.has(rule)).collect();

        if let Regions::Jigsaw(_, regions) = &mut self.regions {
            let order = reading_order(regions, size, LayoutError::TwoRegions)?;
            *regions = order.iter().map(|&index| regions[index]).collect();
        }
        let caged: Vec<CellSet> = self.cages.iter().map(|cage| cage.cells).collect();
        let order = reading_order(&caged, size, LayoutError::TwoCages)?;
        self.cages = order.iter().map(|&index| self.cages[index]).collect();
        if let Some(cage) = self.cages.iter().find(|cage| cage.sum == Some(0)) {
            return Err(LayoutError::ZeroSum(cage.head()));
        }

        let restricted: CellSet = self.restricted.iter().map(|&(cell, _)| cell).collect();
        on_board(restricted, size)?;
        let allowed = |cell| {
            let limits = self.restricted.iter().filter(|&&(other, _)| other == cell);
            (cell, limits.fold(size.digits(), |allowed, &(_, digits)| allowed & digits))
        };
        self.restricted =
            restricted.iter().map(allowed).filter(|it| it.1 != size.digits()).collect();

        // Numbers are the plain symbols for as long as none has two figures.
        if self.symbols == Symbols::Numbers && size <= Size::NINE {
            self.symbols = Symbols::Plain;
        }
        Ok(self)
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Boxes::CLASSIC)
    }
}

fn on_board(cells: CellSet, size: Size) -> Result<(), LayoutError> {
    (cells - size.cells()).first().map_or(Ok(()), |cell| Err(LayoutError::Outside(cell, size)))
}

/// The indices of the sets that are not empty, by their first cells.
fn reading_order(
    sets: &[CellSet],
    size: Size,
    overlap: fn(Cell) -> LayoutError,
) -> Result<Vec<usize>, LayoutError> {
    let mut taken = CellSet::EMPTY;
    let mut by_head = [None; Cell::COUNT];
    for (index, &cells) in sets.iter().enumerate() {
        if let Some(cell) = (taken & cells).first() {
            return Err(overlap(cell));
        }
        taken |= cells;
        if let Some(head) = cells.first() {
            by_head[head.index()] = Some(index);
        }
    }
    on_board(taken, size)?;
    Ok(by_head.iter().filter_map(|&index| index).collect())
}
