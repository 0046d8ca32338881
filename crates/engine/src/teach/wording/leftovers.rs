//! Words for the law of leftovers.

use super::Draft;
use super::phrase::{a, capital, cells, count, houses};
use crate::puzzle::{Candidate, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::leftovers::Leftovers;

impl Draft<'_> {
    pub fn leftovers(&mut self, leftovers: &Leftovers) {
        let [inside, outside] = leftovers.sides();
        self.mark(inside | outside, self.puzzle.size().digits(), State::Plain);
        let lost: DigitSet = self.out.eliminations.iter().map(|it| it.digit).collect();
        let why = format!("Only one side has room for {}, so", self.digits(lost, "or"));
        let [full, shorter, brief] = self.law(leftovers);
        let openings = [&full, &shorter, &brief].map(|law| format!("{law} {why}"));
        self.conclude(openings.into_iter().chain([format!("{brief} So")]));
    }

    pub fn leftover_digit(&mut self, leftovers: &Leftovers, placed: Candidate) -> Option<()> {
        let [_, far] = leftovers.owing(self.position, placed.digit)?;
        let standing = far & self.position.grid().cells_with(placed.digit);
        let (digit, result) = (self.digit(placed.digit), self.placing(placed));
        let why = match standing.single() {
            Some(cell) => format!("Only one cell can match the {digit} in {cell}"),
            None => format!("One side is short of {}, and has one place for it", a(digit)),
        };
        let laws = self.law(leftovers);
        self.say(laws.map(|law| format!("{law} {why}, so {result}.")));
        Some(())
    }

    /// Draws the leftovers, and says that they are alike: in full, then in ever fewer words.
    fn law(&mut self, leftovers: &Leftovers) -> [String; 3] {
        let lines: Vec<House> =
            leftovers.lines.units(self.puzzle).into_iter().map(House::Unit).collect();
        self.look_at(&lines);
        let [inside, outside] = leftovers.sides();
        self.out.cells |= inside | outside;
        let name = houses(&lines);
        let likeness = match lines.len() {
            1 => "holds the same digits as a region".to_owned(),
            number => format!("hold the same digits as {} regions", count(number)),
        };
        let matching = format!("{} must match {}", cells(inside, "and"), cells(outside, "and"));
        [
            format!("{} {likeness}, so {matching}.", capital(&name)),
            format!("As the leftovers of {name}, {matching}."),
            format!("The marked cells in {name} hold the same digits as those outside."),
        ]
    }
}
