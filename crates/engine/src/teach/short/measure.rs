//! What a step costs its reader, and how much of a puzzle is left.

use crate::teach::pattern::Pattern;
use crate::teach::plan::Move;
use crate::teach::position::Position;

/// How hard a step is to read. A basic one costs a little over 100, and a chain of 11 links twice
/// as much, since length tells more and more.
pub fn cost(Move { rung, pattern }: &Move) -> u32 {
    let size = match pattern {
        Pattern::Chain(chain) | Pattern::RemotePair(chain) | Pattern::Sets(chain) => {
            (chain.links() + chain.weight()) / 2
        }
        Pattern::Colouring(colouring) => {
            colouring.clusters().iter().map(|it| it.links.len() + 1).sum()
        }
        Pattern::SueDeCoq(sue_de_coq) => sue_de_coq.cells().len(),
        Pattern::Blossom(forcing) | Pattern::Forcing(forcing) => {
            forcing.branches.iter().map(|it| it.chain.weight() + 2).sum()
        }
        Pattern::Net(net) => 3 * net.choices.len(),
        _ => 3,
    };
    100 + 2 * u32::from(rung.effort) + size.pow(2) as u32
}

/// How far a position is from the solution: the bits that it would take to make each choice. So a
/// strike counts for more the nearer it brings a cell or a unit to a single.
pub fn doubt(position: &Position) -> u32 {
    /// Sixteen times the logarithm of each number of candidates.
    const BITS: [u8; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];
    let puzzle = position.puzzle();
    let in_cells = position.empty().iter().map(|cell| position.candidates(cell).len());
    let in_units = puzzle.size().digits().iter().flat_map(|digit| {
        let places = position.places(digit);
        puzzle.units().iter().map(move |unit| (unit.cells() & places).len())
    });
    in_cells.chain(in_units).map(|count| u32::from(BITS[count])).sum()
}
