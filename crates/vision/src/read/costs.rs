//! What it costs to take a cell for each clue, or for none. The likelier meaning costs less.

use ninefold_engine::grid::{Cell, CellSet, Grid};

use super::glyph::{Glyph, cost_against};

/// A clue is never put where the picture gives it less than one chance in twenty.
const MOST_COST_OF_A_DIGIT: f32 = 3.0;
/// What it costs a clue to break the others' symmetry.
const ASYMMETRY_COST: f32 = 2.5;

/// The cost of a cell's holding no clue, and then of each clue.
pub type Costs = [f32; 10];

pub fn own_cost(glyph: &Glyph, own_odds: f32) -> f32 {
    glyph.costs[glyph.value()] + cost_against(-own_odds)
}

pub fn clue_costs(glyph: &Glyph, own_odds: f32) -> Costs {
    let is_supported = |value: usize| match glyph.is_digit() {
        // What looks like the player's may be a clue after all, but never another digit.
        true => own_odds <= 0.0 || value == glyph.value(),
        false => glyph.costs[value] < MOST_COST_OF_A_DIGIT,
    };
    std::array::from_fn(|value| match value {
        0 => glyph.costs[0].min(own_cost(glyph, own_odds)),
        _ if is_supported(value) => glyph.costs[value] + cost_against(own_odds),
        _ => f32::INFINITY,
    })
}

pub fn likeliest(costs: &[Costs; 81]) -> Grid {
    let cheapest = |costs: Costs| {
        (0..10).min_by(|&a, &b| costs[usize::from(a)].total_cmp(&costs[usize::from(b)]))
    };
    Grid::from_values(costs.map(|costs| cheapest(costs).unwrap_or(0))).unwrap_or_default()
}

/// How much dearer it is for a cell to hold no clue than to hold one.
fn clue_odds(costs: &Costs) -> f32 {
    costs[0] - costs[1..].iter().copied().fold(f32::INFINITY, f32::min)
}

/// Most printed puzzles look the same after a half turn. If this one nearly does, a clue in one
/// cell makes a clue in the opposite cell likelier, and a blank makes it less likely.
pub fn favour_symmetry(costs: &mut [Costs; 81]) {
    let clues = likeliest(costs).filled();
    if asymmetry(clues).len() * 5 > clues.len() || clues.len() > 50 {
        return;
    }
    let odds = costs.each_ref().map(clue_odds);
    for cell in Cell::all().filter(|&cell| cell != opposite(cell)) {
        costs[cell.index()][0] +=
            odds[opposite(cell).index()].clamp(-ASYMMETRY_COST, ASYMMETRY_COST);
    }
}

/// The cells whose opposite, half a turn away, is not among them.
pub fn asymmetry(cells: CellSet) -> CellSet {
    cells.iter().filter(|&cell| !cells.contains(opposite(cell))).collect()
}

pub fn opposite(cell: Cell) -> Cell {
    Cell::new(80 - cell.index()).unwrap_or(cell)
}
