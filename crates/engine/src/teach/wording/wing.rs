//! Words for wings.

use super::Draft;
use super::phrase::{cells, count};
use crate::puzzle::{Cell, CellSet, DigitSet};
use crate::teach::State;
use crate::teach::pattern::wing::Wing;

impl Draft<'_> {
    pub fn wing(&mut self, &Wing { cells: all, digit, .. }: &Wing) -> Option<()> {
        let position = self.position;
        let others = position.candidates_in(all) - DigitSet::only(digit);
        self.mark(all, DigitSet::only(digit), State::On);
        self.mark(all, others, State::Plain);
        let pivot = all.iter().max_by_key(|&cell| (self.puzzle.peers(cell) & all).len())?;
        self.look_near(pivot);

        let holders = cells(all & position.places(digit), "or");
        let needed = self.digit(digit);
        if all.len() > 3 {
            self.conclude([format!(
                "{} are {} cells, but {} can each go in only one of them. So {holders} is {needed}, and",
                cells(all, "and"),
                count(all.len()),
                self.digits(others, "and"),
            )]);
            return Some(());
        }
        let case = |wing: Cell| {
            let taken = (position.candidates(wing) & others).first()?;
            Some(format!("{}, {wing} is {needed}", self.digit(taken)))
        };
        let mut wings = (all - CellSet::only(pivot)).iter();
        let (one, other) = (case(wings.next()?)?, case(wings.next()?)?);
        let options = self.digits(position.candidates(pivot), "or");
        self.conclude([format!(
            "{pivot} is {options}. If it is {one}; if it is {other}. So {holders} is {needed}, and"
        )]);
        Some(())
    }
}
