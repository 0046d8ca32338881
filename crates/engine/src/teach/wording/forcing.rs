//! Words for forcing chains, and for the Death Blossom, which is one of them.

use super::Draft;
use super::phrase::{cells, list};
use crate::puzzle::{CellSet, DigitSet};
use crate::teach::house::House;
use crate::teach::pattern::chain::Within;
use crate::teach::pattern::chain::forcing::Forcing;
use crate::teach::pattern::choice::Choice;

impl Draft<'_> {
    pub fn forcing(&mut self, forcing: &Forcing) -> Option<()> {
        let options = self.branches(forcing)?;
        self.conclude([format!("{options}. A chain from each of these leads to the same result:")]);
        Some(())
    }

    pub fn blossom(&mut self, blossom: &Forcing) -> Option<()> {
        let mut letters = Vec::new();
        for link in blossom.branches.iter().flat_map(|branch| &branch.chain.0) {
            if let Within::Cells(petal) = link.within {
                letters.push(self.set(petal));
            }
        }
        let options = self.branches(blossom)?;
        let digit = self.digit(blossom.branches.first()?.end().digit);
        self.conclude([format!(
            "{options}. That takes a digit from set {}, which then needs all its others. So one of the sets has {digit}, and",
            list(letters, "or")
        )]);
        Some(())
    }

    /// Draws and words each branch, as far as the first struck candidate. Returns the choice in words.
    fn branches(&mut self, Forcing { choice, branches }: &Forcing) -> Option<String> {
        let victim = *self.out.eliminations.first()?;
        for branch in branches {
            let supposed = branch.supposed.into();
            self.out.branches.push(format!("Suppose {}.", self.claim(supposed)));
            self.links(Some(supposed), &branch.chain)?;
            self.weak_link(branch.end(), victim.into())?;
        }
        let options = branches.iter().map(|branch| branch.supposed);
        Some(match *choice {
            Choice::Cell(cell) => {
                self.look_near(cell);
                let digits: DigitSet = options.map(|it| it.digit).collect();
                format!("{cell} is {}", self.digits(digits, "or"))
            }
            Choice::Place(unit, digit) => {
                self.look_at(&[House::Unit(unit)]);
                let places: CellSet = options.map(|it| it.cell).collect();
                format!("The {} of {unit} is in {}", self.digit(digit), cells(places, "or"))
            }
        })
    }
}
