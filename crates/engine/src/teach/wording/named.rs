//! Words for the chains that people know by their shapes.

use super::Draft;
use super::phrase::{a, cells, count, houses};
use crate::puzzle::{CellSet, DigitSet, Unit, UnitKind};
use crate::teach::Technique;
use crate::teach::house::House;
use crate::teach::pattern::chain::{Chain, Strong};

impl Draft<'_> {
    /// Words an open chain whose links are drawn, if its technique has words of its own.
    pub fn named(&mut self, technique: Technique, chain: &Chain) -> Option<()> {
        use Technique::*;
        match (technique, &chain.0[..]) {
            (Skyscraper | TwoStringKite | TurbotFish, &[one, other]) => self.two_links(one, other),
            (EmptyRectangle, &[bent, line]) if line.unit(self.position).is_some_and(is_line) => {
                self.empty_rectangle(bent, line)
            }
            (EmptyRectangle, &[line, bent]) => {
                self.empty_rectangle(bent.reversed(), line.reversed())
            }
            (WWing, &[first, bridge, last]) => self.w_wing(first, bridge, last),
            _ => None,
        }
    }

    fn two_links(&mut self, one: Strong, other: Strong) -> Option<()> {
        let homes = [one.unit(self.position)?, other.unit(self.position)?].map(House::Unit);
        self.look_at(&homes);
        let digit = self.digit(one.from.digit);
        let inner = cells(one.to.cells | other.from.cells, "and");
        let outer = cells(one.from.cells | other.to.cells, "or");
        let rest =
            format!("{inner} see each other, so they aren't both {digit}. Then {outer} is, so");
        self.conclude([
            format!("In {}, the {digit} has two places each. {rest}", houses(&homes)),
            format!("In both shaded areas, the {digit} has two places. {rest}"),
        ]);
        Some(())
    }

    /// The end of `bent` is in line with the start of `line`.
    fn empty_rectangle(&mut self, bent: Strong, line: Strong) -> Option<()> {
        let (area, across) = (bent.unit(self.position)?, line.unit(self.position)?);
        let joint = self.line_through(bent.to.cells | line.from.cells)?;
        self.look_at(&[area, across].map(House::Unit));
        self.show(House::Unit(joint));
        let digit = self.digit(bent.from.digit);
        let (arm, far) = (cells(bent.from.cells, "or"), cells(line.to.cells, "or"));
        self.conclude([
            format!("The {digit} of {area} is in {arm}, or else in {joint}. That would leave only {far} for the {digit} of {across}. Either way,"),
            format!("With no {digit} in {arm}, the one in {joint} would leave only {far} for that of {across}. Either way,"),
        ]);
        Some(())
    }

    fn line_through(&self, cells: CellSet) -> Option<Unit> {
        self.puzzle.units_of(cells.first()?).find(|&it| is_line(it) && cells.is_within(it.cells()))
    }

    fn w_wing(&mut self, first: Strong, bridge: Strong, last: Strong) -> Option<()> {
        let unit = bridge.unit(self.position)?;
        self.show(House::Unit(unit));
        let ends = cells(first.from.cells | last.to.cells, "and");
        let pair = self.digits(self.position.candidates_in(first.from.cells), "or");
        let (lost, kept) = (self.digit(bridge.from.digit), self.digit(first.from.digit));
        self.conclude([format!(
            "{ends} are each {pair}. If both were {lost}, {unit} would have no place for {}. So one of them is {kept}, and",
            a(lost)
        )]);
        Some(())
    }

    pub fn remote_pair(&mut self, chain: &Chain) -> Option<()> {
        self.follow(chain)?;
        let first = chain.0.first()?;
        let pair: DigitSet = self.position.candidates_in(first.from.cells);
        self.conclude([format!(
            "From {}, {} cells hold {} by turns. A cell that sees one of each turn can be neither, so",
            first.from.cells.first()?,
            count(chain.0.len()),
            self.digits(pair, "and")
        )]);
        Some(())
    }
}

fn is_line(unit: Unit) -> bool {
    matches!(unit.kind(), UnitKind::Row | UnitKind::Column)
}
