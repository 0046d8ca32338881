//! Words for the law of leftovers.

use super::Draft;
use super::phrase::{a, capital, cells, count, houses};
use crate::puzzle::{Candidate, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::leftovers::Leftovers;

impl Draft<'_> {
    pub fn leftovers(&mut self, leftovers: &Leftovers) {
        let laws = self.law(leftovers);
        let lost: DigitSet = self.out.eliminations.iter().map(|it| it.digit).collect();
        let why = format!("Only one side has room for {}, so", self.digits(lost, "or"));
        self.conclude(
            laws.iter().map(|law| format!("{law} {why}")).chain([format!("{} So", laws[2])]),
        );
    }

    pub fn leftover_digit(&mut self, leftovers: &Leftovers, placed: Candidate) {
        let laws = self.law(leftovers);
        let (needed, result) = (a(self.digit(placed.digit)), self.placing(placed));
        self.say(laws.iter().map(|law| {
            format!("{law} One side has {needed} that the other has one place for, so {result}.")
        }));
    }

    /// Draws the leftovers, and says that they are alike: in full, then in ever fewer words.
    fn law(&mut self, leftovers: &Leftovers) -> [String; 3] {
        let lines: Vec<House> =
            leftovers.lines.units(self.puzzle).into_iter().map(House::Unit).collect();
        self.look_at(&lines);
        let [inside, outside] = leftovers.sides();
        self.out.cells |= inside | outside;
        if self.out.placement.is_none() {
            self.mark(inside | outside, self.puzzle.size().digits(), State::Plain);
        }
        let (name, regions) = (houses(&lines), count(lines.len()));
        let (would, regions) = match lines.len() {
            1 => ("is", "a region".to_owned()),
            _ => ("are", format!("{regions} regions")),
        };
        let (inner, outer) = (cells(inside, "and"), cells(outside, "and"));
        [
            format!(
                "{} {would} {regions} with {inner} in place of {outer}, so the two sides hold the same digits.",
                capital(&name)
            ),
            format!("By the leftovers of {name}, {inner} must match {outer}."),
            format!("The marked cells in {name} hold the same digits as those outside."),
        ]
    }
}
