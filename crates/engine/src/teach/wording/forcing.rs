//! Words for forcing chains, and for the Death Blossom, which is one of them.

use super::Draft;
use super::phrase::{cells, list};
use crate::puzzle::{Candidate, CellSet, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::blossom;
use crate::teach::pattern::chain::forcing::Forcing;
use crate::teach::pattern::choice::Choice;
use crate::teach::pattern::group::Group;

impl Draft<'_> {
    pub fn forcing(&mut self, forcing: &Forcing) -> Option<()> {
        let options = self.branches(forcing)?;
        self.conclude([format!("{options}. A chain from each of these leads to the same result:")]);
        Some(())
    }

    pub fn blossom(&mut self, blossom: &Forcing) -> Option<()> {
        let position = self.position;
        let letters: Vec<char> = blossom::petals(blossom).map(|petal| self.set(petal)).collect();
        let options = self.branches(blossom)?;
        let mut digits = DigitSet::EMPTY;
        for Group { digit, cells } in blossom::shared(blossom, position) {
            if position.shut_out(cells, digit).next().is_some() {
                digits.insert(digit);
                self.mark(cells, DigitSet::only(digit), State::On);
            }
        }
        let digits = self.digits(digits, "and");
        self.conclude([format!(
            "{options}. That takes a digit from set {}, which then needs all its others. So one of the sets has {digits}, and",
            list(letters, "or")
        )]);
        Some(())
    }

    /// Draws and words each branch, as far as the first struck candidate. Returns the choice in words.
    fn branches(&mut self, Forcing { choice, branches }: &Forcing) -> Option<String> {
        let is_reached = |&victim: &Candidate| {
            branches.iter().all(|branch| branch.end().sees(self.position, victim.into()))
        };
        let victim = self.out.eliminations.iter().copied().find(is_reached)?;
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
