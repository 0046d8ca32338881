//! Words for the techniques that rely on the puzzle having one solution.

use super::Draft;
use super::phrase::{capital, list};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::State;
use crate::logic::deduction::{Escape, Subset};

impl Draft<'_> {
    pub fn unique_loop(&mut self, cells: CellSet, pair: DigitSet, escape: Escape) {
        let extras: Vec<_> = self.position.within(cells, !pair).collect();
        self.mark(cells, !pair, State::On);
        self.mark(cells, pair, State::Plain);
        let digits = list(pair.iter(), "and");
        let outcome = "swapping them would give a second solution.";
        let shape = if cells.len() == 4 {
            "four corners".to_owned()
        } else {
            format!("loop's {} cells", cells.len())
        };
        let dangers = [
            format!("If {} held only {digits}, {outcome}", list(cells.iter(), "and")),
            format!("If the {shape} held only {digits}, {outcome}"),
            format!("Only {digits} in the {shape} would give two solutions."),
        ];
        self.escape(&dangers, &extras, escape);
    }

    pub fn grave(&mut self, surplus: &[Candidate], escape: Escape) {
        for &candidate in surplus {
            self.mark(CellSet::only(candidate.cell), DigitSet::only(candidate.digit), State::On);
        }
        let named =
            list(surplus.iter().map(|it| format!("the {} in {}", it.digit, it.cell)), "and");
        let marked = if surplus.len() == 1 { &named } else { "the marked candidates" };
        let outcome = "all candidates would pair up, and that never gives just one solution.";
        let dangers = [
            format!("Without {named}, {outcome}"),
            format!("Without {marked}, {outcome}"),
            format!("Without {marked}, solutions would come in pairs."),
        ];
        self.escape(&dangers, surplus, escape);
    }

    /// Follows one of the `dangers` with how the `extras`, one of which is true, avoid it.
    fn escape(&mut self, dangers: &[String], extras: &[Candidate], escape: Escape) {
        let cells: CellSet = extras.iter().map(|extra| extra.cell).collect();
        let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
        if let Some(first) = cells.first() {
            self.look_near(first);
        }
        let (either, extra) = (list(cells.iter(), "or"), list(digits.iter(), "or"));
        let way_out =
            match escape {
                Escape::OneCell => {
                    let lost = list(self.step.eliminations.iter().map(|struck| struck.digit), "or");
                    return self.say(dangers.iter().map(|danger| {
                        format!("{danger} So {either} must be {extra}, not {lost}.")
                    }));
                }
                Escape::OneDigit(digit) => format!("So {either} is {digit}, and"),
                Escape::Naked(subset) => {
                    self.show(subset);
                    let (others, held) =
                        (list(subset.cells.iter(), "and"), list(subset.digits.iter(), "and"));
                    format!(
                        "So {either} is {extra}. With {others}, that uses up {held} in {}, so",
                        subset.unit
                    )
                }
                Escape::Hidden(subset) => {
                    self.show(subset);
                    let (others, held) =
                        (list(subset.cells.iter(), "and"), list(subset.digits.iter(), "or"));
                    format!(
                        "So {either} is {extra}, and {} needs {others} for {held}. Then",
                        subset.unit
                    )
                }
                Escape::Bound(unit, digit) => {
                    self.out.units.push(unit);
                    self.mark(cells, DigitSet::only(digit), State::Plain);
                    format!(
                        "So {either} is {extra}. {} needs the other one for its {digit}, so",
                        capital(unit)
                    )
                }
            };
        self.conclude(
            &dangers.iter().map(|danger| format!("{danger} {way_out}")).collect::<Vec<_>>(),
        );
    }

    fn show(&mut self, subset: Subset) {
        self.out.units.push(subset.unit);
        self.mark(subset.cells, subset.digits, State::Plain);
    }
}
