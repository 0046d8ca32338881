//! Drawing a jigsaw: regions that are compact, are not boxes, and look the same after a half turn.
//!
//! The regions start as the rows. Two neighbours then trade a cell each, again and again, and their
//! images do likewise. A trade that makes them uglier is seldom kept.

use super::shape::Shape;
use crate::generate::Symmetry;
use crate::puzzle::{Cell, CellSet, Size};
use crate::random::Random;

/// For each cell of the board, the trades that leave no trace of the rows, and the most to try.
const FEWEST_TRADES: usize = 10;
const MOST_TRADES: usize = 400;

/// Handsome regions, unless the trades run out.
pub(super) fn draw(size: Size, random: &mut Random) -> Option<Vec<CellSet>> {
    let side = size.side();
    let row = |row| (0..side).filter_map(|column| Cell::new(row, column)).collect();
    let regions: Vec<CellSet> = (0..side).map(row).collect();
    let flaws = regions.iter().map(|&region| flaws(region)).collect();
    let mut jigsaw = Jigsaw { size, cells: size.cells(), regions, flaws };
    for trades in 0..MOST_TRADES * side * side {
        if trades >= FEWEST_TRADES * side * side && jigsaw.flaws.iter().all(|&flaws| flaws == 0) {
            return Some(jigsaw.regions);
        }
        if let Some(trade) = jigsaw.propose(random) {
            jigsaw.consider(trade, random);
        }
    }
    None
}

/// How far a region is from handsome. With 0, it is.
fn flaws(region: CellSet) -> usize {
    let Shape { cells, rows, columns, outline, spread, thin } = Shape::of(region);
    // Small regions come in few shapes, so they must be allowed thinner ones.
    let (spare_outline, most_spread, most_thin) = if cells < 8 { (2, 14, 5) } else { (4, 11, 3) };
    let shortest_outline = 2 * ((4 * cells - 1).isqrt() + 1);
    let ragged = outline.saturating_sub(shortest_outline + spare_outline) / 2;
    // On this scale a square has a spread of nearly 8, at any size.
    let drawn_out = (spread * 48 / (cells * cells)).saturating_sub(most_spread);
    // A large region can have a long arm and still a low spread.
    let too_long = rows.max(columns).saturating_sub(cells.isqrt() + 3);
    let is_rectangle = rows * columns == cells;
    ragged + drawn_out + too_long + thin.saturating_sub(most_thin) + usize::from(is_rectangle)
}

/// The first region is the image of the last, the second of the last but one, and so on.
struct Jigsaw {
    size: Size,
    cells: CellSet,
    regions: Vec<CellSet>,
    flaws: Vec<usize>,
}

/// The numbers of two regions, each with the cell that it gives to the other.
type Trade = [(usize, Cell); 2];

impl Jigsaw {
    fn propose(&self, random: &mut Random) -> Option<Trade> {
        let one = random.below(self.regions.len());
        let taken = random.pick((self.regions[one].around() & self.cells).iter())?;
        let other = self.regions.iter().position(|region| region.contains(taken))?;
        let rest = self.regions[other] - CellSet::only(taken);
        let given = random.pick((rest.around() & self.regions[one]).iter())?;
        Some([(one, given), (other, taken)])
    }

    /// A region as it would be after a trade and its image.
    fn after(&self, number: usize, [(one, given), (other, taken)]: Trade) -> CellSet {
        let last = self.regions.len() - 1;
        let mut region = self.regions[number];
        for (cell, to) in [(given, other), (taken, one)] {
            let image = Symmetry::Rotational.image(self.size, cell);
            for (cell, to) in [(cell, to), (image, last - to)] {
                if to == number { region.insert(cell) } else { region.remove(cell) }
            }
        }
        region
    }

    /// Makes a trade that keeps the regions whole, with one chance in 8 for each flaw that it adds.
    fn consider(&mut self, trade: Trade, random: &mut Random) {
        let side = self.size.side();
        let numbers = trade.map(|(number, _)| number);
        let regions = numbers.map(|number| self.after(number, trade));
        let moves_centre =
            trade.iter().any(|&(_, cell)| Symmetry::Rotational.image(self.size, cell) == cell);
        if moves_centre || !regions.iter().all(|&it| it.len() == side && it.is_connected()) {
            return;
        }
        let flaws = regions.map(flaws);
        let before = self.flaws[numbers[0]] + self.flaws[numbers[1]];
        if (before..flaws[0] + flaws[1]).all(|_| random.below(8) == 0) {
            for ((number, region), flaws) in numbers.into_iter().zip(regions).zip(flaws) {
                let mirrored = side - 1 - number;
                self.regions[number] = region;
                self.regions[mirrored] = Symmetry::Rotational.images(self.size, region);
                self.flaws[number] = flaws;
                self.flaws[mirrored] = flaws;
            }
        }
    }
}
