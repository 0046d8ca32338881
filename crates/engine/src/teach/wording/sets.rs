//! Words for chains of almost locked sets, and for Sue de Coq.

use super::Draft;
use super::phrase::{count, houses, list};
use crate::puzzle::{CellSet, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::chain::{Chain, sets};
use crate::teach::pattern::sue_de_coq::SueDeCoq;

impl Draft<'_> {
    pub fn set_chain(&mut self, found: &Chain) -> Option<()> {
        let position = self.position;
        let mut variants = sets::variants(found, position);
        variants.retain(|variant| variant.conclude(position).is_some());
        let chain = variants.iter().find(|it| it.is_loop(position)).or(variants.first())?;
        let members: Vec<CellSet> = chain.0.iter().filter_map(|link| link.cells()).collect();
        let letters: Vec<char> = members.iter().map(|&cells| self.set(cells)).collect();
        self.follow(chain)?;
        let spare = format!("Sets {} each have one digit to spare.", list(&letters, "and"));
        match chain.0[..] {
            [one, _] if chain.is_loop(position) => {
                let [one, other] = [one.from, one.to].map(|end| self.digit(end.digit));
                self.conclude([format!(
                    "{spare} They can't both have {one}, nor both {other}. So each goes without one, and needs all its others. Then"
                )]);
            }
            [first, ..] if chain.is_loop(position) => self.closed(chain, first.from),
            _ => {
                let ends: DigitSet = variants.iter().map(|it| it.0[0].from.digit).collect();
                self.mark(*members.first()? | *members.last()?, ends, State::Plain);
                let joints = self.joints(chain, &letters);
                let (first, last) = (letters.first()?, letters.last()?);
                let result = format!("So {first} or {last} has {}, and", self.digits(ends, "and"));
                self.conclude([
                    format!("{spare} {joints}. {result}"),
                    format!(
                        "Each set has one digit to spare, and can take one from the next. {result}"
                    ),
                ]);
            }
        }
        Some(())
    }

    /// `A and B can't both have 5, nor B and C 7`.
    fn joints(&self, chain: &Chain, letters: &[char]) -> String {
        let joints = letters.windows(2).zip(&chain.0).enumerate().map(|(index, (pair, link))| {
            let (one, other, digit) = (pair[0], pair[1], self.digit(link.to.digit));
            match index {
                0 => format!("{one} and {other} can't both have {digit}"),
                _ => format!(", nor {one} and {other} both {digit}"),
            }
        });
        joints.collect()
    }

    pub fn sue_de_coq(&mut self, pattern: &SueDeCoq) {
        let homes = pattern.arms.map(|(unit, _)| House::Unit(unit));
        self.look_at(&homes);
        let parts = [pattern.core, pattern.arms[0].1, pattern.arms[1].1];
        for cells in parts {
            self.set(cells);
            self.mark(cells, self.position.candidates_in(cells), State::Plain);
        }
        let [one, other] = [0, 1].map(|arm| {
            let digits = self.digits(pattern.used_up(self.position, arm), "and");
            format!("{digits} in {}", pattern.arms[arm].0)
        });
        let number = count(pattern.cells().len());
        let need = format!("The {number} cells of sets A, B and C have no digit to spare.");
        self.conclude([
            format!("{need} A and B use up {one}; A and C use up {other}. So"),
            format!("{need} They use up their digits in {}. So", houses(&homes)),
        ]);
    }
}
