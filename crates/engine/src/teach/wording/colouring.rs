//! Words for colouring. They call the colours by the shapes that draw them.

use super::Draft;
use crate::puzzle::{Candidate, CellSet, DigitSet};
use crate::teach::COLOUR_NAMES;
use crate::teach::pattern::colouring::{Colouring, sighting};

const CIRCLES: &str = COLOUR_NAMES[0];
const SQUARES: &str = COLOUR_NAMES[1];
const DIAMONDS: &str = COLOUR_NAMES[2];
const TRIANGLES: &str = COLOUR_NAMES[3];

impl Draft<'_> {
    pub fn colouring(&mut self, colouring: &Colouring) -> Option<()> {
        self.out.colours = colouring.clusters().iter().flat_map(|it| it.colours.clone()).collect();
        let coloured = self.out.colours.concat();
        self.out.cells |= cells_of(&coloured);
        self.look_near(coloured.first()?.cell);
        let digits: DigitSet = coloured.iter().map(|it| it.digit).collect();
        let truth = digits.single().map_or("true", |digit| self.digit(digit));
        let either = format!("Either the {CIRCLES} are all {truth}, or the {SQUARES} are.");
        let opening = match colouring {
            Colouring::Trap(_) => format!("{either} Whatever both would rule out is false, so"),
            Colouring::Clash(_, pair @ [one, other]) => {
                self.out.clash = cells_of(pair);
                let clash = match one.cell == other.cell {
                    true => format!("{} has two {CIRCLES}", one.cell),
                    false => {
                        format!("the {CIRCLES} in {} and {} see each other", one.cell, other.cell)
                    }
                };
                format!("{either} But {clash}, so it is the {SQUARES}:")
            }
            Colouring::Emptied(_, cell) => {
                self.out.clash = CellSet::only(*cell);
                self.out.cells.insert(*cell);
                format!(
                    "{either} The {CIRCLES} would leave {cell} with no candidate, so it is the {SQUARES}:"
                )
            }
            Colouring::Bridge([one, other]) => {
                let [here, there] = sighting(self.position, &one.colours[0], &other.colours[0])?;
                format!(
                    "{} sees {}, so the {CIRCLES} and the {DIAMONDS} aren't both {truth}. Then their opposites, the {SQUARES} or the {TRIANGLES}, are. Either way,",
                    here.cell, there.cell
                )
            }
            Colouring::Squeeze(_) => format!(
                "Either the {DIAMONDS} are all {truth}, or the {TRIANGLES} are. The {CIRCLES} see one of each, so they are all false:"
            ),
        };
        self.conclude([opening]);
        Some(())
    }
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|it| it.cell).collect()
}
