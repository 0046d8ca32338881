//! Cutting a solved grid into cages as a newspaper has them: small, connected and symmetric.

use super::attempt::Aim;
use crate::puzzle::{Cage, Cell, CellSet, DigitSet, Puzzle};
use crate::random::Random;
use crate::rating::Level;

/// The most cells in a cage.
const LARGEST: usize = 5;

/// Cages that cover the board. The image of each is a cage too.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    aim: &'a Aim,
    cages: Vec<CellSet>,
}

impl<'a> Cages<'a> {
    /// Random cages, unless a short search leaves more than a few of a single cell.
    pub fn new(aim: &'a Aim, random: &mut Random) -> Option<Self> {
        let mut cages = Self { aim, cages: Vec::new() };
        cages.cut(aim.blank.cells(), random);
        for _ in 0..4 * aim.blank.cells().len() {
            if cages.lone().is_empty() {
                break;
            }
            cages = cages.recut_in(cages.lone(), random).unwrap_or(cages);
        }
        (cages.lone().len() <= aim.blank.size().side() / 4).then_some(cages)
    }

    /// The puzzle with these cages and no givens.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut layout = self.aim.blank.layout().clone();
        let cage = |&cells| Cage { sum: self.digits(cells).sum().try_into().ok(), cells };
        layout.cages = self.cages.iter().map(cage).collect();
        Puzzle::new(layout).ok()
    }

    /// Cuts afresh around a random cell.
    pub fn stir(&mut self, random: &mut Random) {
        if let Some(other) = self.recut_in(self.aim.blank.cells(), random) {
            *self = other;
        }
    }

    /// Cuts afresh around random cells of an area, and keeps each cut whose sums tell no less.
    pub fn sharpen(&mut self, area: CellSet, cuts: usize, random: &mut Random) {
        for _ in 0..cuts {
            let other = self.recut_in(area, random);
            if let Some(other) = other.filter(|other| other.vagueness() <= self.vagueness()) {
                *self = other;
            }
        }
    }

    /// The cells that are a cage to themselves.
    fn lone(&self) -> CellSet {
        self.cages.iter().filter_map(|cage| cage.single()).collect()
    }

    /// About how many candidates the sums leave. One near its least or its most leaves few.
    fn vagueness(&self) -> usize {
        let size = self.aim.blank.size();
        let candidates = |&cells: &CellSet| {
            let sums = Cage { sum: None, cells }.possible_sums(size);
            let sum = self.digits(cells).sum();
            let play = usize::from((sum - sums.start()).min(sums.end() - sum));
            cells.len() * size.side().min(cells.len() + play)
        };
        self.cages.iter().map(candidates).sum()
    }

    /// A copy in which the cage of one of these cells, two others near it and their images are cut
    /// afresh, unless it has more cages of a single cell.
    fn recut_in(&self, cells: CellSet, random: &mut Random) -> Option<Self> {
        let cage_of = |cell| self.cages.iter().copied().find(|cage| cage.contains(cell));
        let mut area = random.pick(cells.iter()).and_then(cage_of)?;
        for _ in 0..2 {
            let beside = random.pick((area.around() & self.aim.blank.cells()).iter());
            area |= beside.and_then(cage_of)?;
        }
        let area = self.aim.with_images(area);
        let mut other = self.clone();
        other.cages.retain(|cage| !cage.meets(area));
        other.cut(area, random);
        (other.lone().len() <= self.lone().len()).then_some(other)
    }

    /// Covers an area that is its own image, from its corners, where a cell is soonest left alone.
    fn cut(&mut self, mut free: CellSet, random: &mut Random) {
        loop {
            let exits = |cell: &Cell| (CellSet::only(*cell).around() & free).len();
            let fewest = free.iter().map(|cell| exits(&cell)).min();
            let Some(start) = random.pick(free.iter().filter(|cell| Some(exits(cell)) == fewest))
            else {
                return;
            };
            let cage = self.grow(start, free, random);
            let image = self.image(cage);
            self.cages.push(cage);
            self.cages.extend((image != cage).then_some(image));
            free -= cage | image;
        }
    }

    /// A cage of free cells that is its own image, or lies apart from it.
    fn grow(&self, start: Cell, free: CellSet, random: &mut Random) -> CellSet {
        let lengths: &[usize] = match self.aim.level {
            Level::Easy => &[2, 2, 2, 3, 3, 4],
            Level::Medium => &[2, 2, 3, 3, 3, 4, 4],
            _ => &[2, 2, 3, 3, 3, 4, 4, 4, 5, 5],
        };
        let wanted = lengths[random.below(lengths.len())];
        let mut cage = CellSet::only(start);
        while cage.len() < wanted {
            let grown = |cell| {
                let cells = cage | CellSet::only(cell);
                let image = self.image(cells);
                if cells.meets(image) { cells | image } else { cells }
            };
            let choices = (cage.around() & free).iter().map(grown).filter(|&it| self.allows(it));
            let Some(larger) = random.pick(choices) else { break };
            cage = larger;
        }
        cage
    }

    fn allows(&self, cage: CellSet) -> bool {
        let has_no_repeat = |cells: CellSet| self.digits(cells).len() == cells.len();
        cage.len() <= LARGEST
            && has_no_repeat(cage)
            && has_no_repeat(self.image(cage))
            && cage.is_connected()
    }

    fn image(&self, cells: CellSet) -> CellSet {
        self.aim.symmetry.images(self.aim.blank.size(), cells)
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.aim.solution.get(cell)).collect()
    }
}
