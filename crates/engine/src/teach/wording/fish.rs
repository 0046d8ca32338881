//! Words for fish, with fins and without.

use super::Draft;
use super::phrase::{a, capital, cells, count, houses};
use crate::puzzle::{CellSet, DigitSet, Unit};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::finned::Finned;
use crate::teach::pattern::fish::Fish;

impl Draft<'_> {
    pub fn fish(&mut self, Fish { digit, bases, covers }: &Fish) {
        self.look_at(bases);
        for &base in bases {
            self.mark(
                self.position.places(*digit) & base.cells(),
                DigitSet::only(*digit),
                State::Plain,
            );
        }
        covers.iter().for_each(|&cover| self.show(cover));
        let (digit, number) = (self.digit(*digit), count(bases.len()));
        let (needing, holding) = (capital(houses(bases)), houses(covers));
        self.conclude([
            format!(
                "{needing} each need {}, and have places for it only in {holding}. That uses up the {digit}s there, so",
                a(digit)
            ),
            format!("{needing} each need {}, and so use up those of {holding}. So", a(digit)),
            format!("The marked {digit}s of {} use up those of {number} other shaded areas, so", houses(bases)),
        ]);
    }

    pub fn finned(&mut self, Finned { digit, bases, covers, fins, .. }: &Finned) {
        let as_houses = |units: &[Unit]| units.iter().copied().map(House::Unit).collect::<Vec<_>>();
        let (bases, covers) = (as_houses(bases), as_houses(covers));
        self.look_at(&bases);
        covers.iter().for_each(|&cover| self.show(cover));
        let in_bases = bases.iter().fold(CellSet::EMPTY, |all, base| all | base.cells());
        let only = DigitSet::only(*digit);
        self.mark((self.position.places(*digit) & in_bases) - *fins, only, State::Plain);
        self.out.fins = self.position.within(*fins, only).collect();
        self.out.cells |= *fins;

        let (digit, needing, holding) = (self.digit(*digit), houses(&bases), houses(&covers));
        let (the_fins, a_fin) =
            if fins.len() == 1 { ("fin", "the fin") } else { ("fins", "a fin") };
        let named = format!("the {the_fins} {}", cells(*fins, "and"));
        let openings = [named, format!("the {the_fins}")].map(|fins| {
            format!(
                "But for {fins}, the {digit}s of {needing} lie in {holding}. Either {a_fin} is {digit}, or they use up the {digit}s there. Either way,"
            )
        });
        let brief = format!(
            "Either {a_fin} is {digit}, or the marked {digit}s of {needing} use up those of the other shaded areas. Either way,"
        );
        self.conclude(openings.into_iter().chain([brief]));
    }
}
