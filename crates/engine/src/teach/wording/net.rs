//! Words for nets.

use super::Draft;
use super::phrase::{a, count};
use crate::puzzle::Candidate;
use crate::teach::house::House;
use crate::teach::pattern::choice::Choice;
use crate::teach::pattern::net::{Narrowing, Net};

impl Draft<'_> {
    pub fn net(&mut self, net: &Net) -> Option<()> {
        let narrowings = net.follow(self.position)?;
        let (cell, digit) = (net.supposed.cell, self.digit(net.supposed.digit));
        self.look_near(cell);
        self.out.branches.push(format!("Suppose {cell} is {digit}."));
        for narrowing in &narrowings {
            self.narrowing(narrowing)?;
        }
        let last = narrowings.last()?.choice;
        self.out.clash = last.candidates(self.position).map(|it| it.cell).collect();
        let dead_end = match last {
            Choice::Cell(cell) => format!("{cell} with no candidate"),
            Choice::Place(unit, digit) => {
                self.show(House::Unit(unit));
                format!("{unit} with no place for {}", a(self.digit(digit)))
            }
        };
        let forcing = match narrowings.len() - 1 {
            0 => "leave".to_owned(),
            1 => "force one more digit, and leave".to_owned(),
            singles => format!("force {} more digits, and leave", count(singles)),
        };
        let supposing = format!("If {cell} were {digit}, it would {forcing} {dead_end}.");
        self.say([format!("{supposing} So {cell} can't be {digit}.")]);
        Some(())
    }

    /// A weak link for each candidate that the choice loses, and a strong one to what is left.
    pub fn narrowing(&mut self, Narrowing { choice, ruled_out, left }: &Narrowing) -> Option<()> {
        for &(by, lost) in ruled_out {
            let mut own = self.out.links.iter().filter(|link| link.branch == self.branch());
            if !own.any(|link| link.to.candidates().eq([lost])) {
                self.weak_link(by.into(), lost.into())?;
            }
        }
        let lost: Vec<Candidate> = ruled_out.iter().map(|&(_, lost)| lost).collect();
        left.map_or(Some(()), |left| self.last_left(*choice, &lost, left))
    }
}
