//! Words for trial and error: for each wrong digit, how its search begins and how it ends.

use super::Draft;
use super::phrase::count;
use crate::puzzle::{Candidate, CellSet, DigitSet};
use crate::teach::pattern::net;
use crate::teach::{State, trial};

/// More would bury the board under arrows, and still prove nothing.
const MOST_SINGLES: usize = 3;

impl Draft<'_> {
    pub fn trial(&mut self, placed @ Candidate { cell, digit }: Candidate) -> Option<()> {
        self.look_near(cell);
        let wrong = self.position.candidates(cell) - DigitSet::only(digit);
        self.mark(CellSet::only(cell), wrong, State::Off);
        for digit in wrong.iter() {
            self.attempt(Candidate { cell, digit }, placed)?;
        }
        let digit = self.digit(digit);
        self.say([self.digits(wrong, "or"), "any other digit".to_owned()].map(|wrong| {
            format!(
                "No technique leads to a digit here, so this is trial and error. With {wrong} in {cell}, every way of going on reaches a dead end. So {cell} is {digit}."
            )
        }));
        Some(())
    }

    fn attempt(&mut self, tried: Candidate, placed: Candidate) -> Option<()> {
        let outcome = match trial::dead_ends(self.position, tried) {
            Some(1) => "Singles alone lead from there to a dead end".to_owned(),
            Some(many) => {
                format!("A search from there meets {} dead ends and no solution", count(many))
            }
            None => "No way of going on from there gives a solution".to_owned(),
        };
        self.out.branches.push(format!("Suppose {}. {outcome}.", self.claim(tried.into())));
        let narrowings = net::first_singles(self.position, tried, MOST_SINGLES);
        if narrowings.is_empty() {
            return self.weak_link(tried.into(), placed.into());
        }
        narrowings.iter().try_for_each(|narrowing| self.narrowing(narrowing))
    }
}
