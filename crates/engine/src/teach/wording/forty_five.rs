//! Words for the rule of 45.

use super::Draft;
use super::phrase::{capital, cells, houses, list};
use crate::puzzle::{CellSet, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::forty_five::{Balance, Ledger};
use crate::teach::pattern::sum;

/// More ways than this, or ways of more cells, cannot be taken in at one reading.
const MOST_WAYS: usize = 5;
const MOST_CELLS: usize = 4;

impl Draft<'_> {
    pub fn balance(&mut self, balance @ &Balance { area, innies, outies }: &Balance) {
        let units: Vec<House> = area.units(self.puzzle).into_iter().map(House::Unit).collect();
        self.look_at(&units);
        let ledger = balance.ledger(self.position);
        ledger.cages.iter().for_each(|&cage| self.show(House::Cage(cage)));
        let digits = if self.out.placement.is_some() {
            DigitSet::EMPTY
        } else {
            self.puzzle.size().digits()
        };
        self.mark(balance.cells(), digits, State::Plain);

        let (verb, their) = if units.len() == 1 { ("adds", "Its") } else { ("add", "Their") };
        let whole = format!("{} {verb} up to {}.", capital(houses(&units)), ledger.total);
        let parts = if ledger.added.is_empty() { "cages" } else { "cages and digits" };
        let (inside, outside) = (cells(innies, "and"), cells(outies, "and"));
        let gap = ledger.known.abs_diff(ledger.total);
        let accounts = self.workings(&ledger).into_iter().map(|known| {
            let known = format!("{whole} {their} {parts} make {known}");
            match (innies.is_empty(), outies.is_empty()) {
                (_, true) => format!("{known}, which leaves {gap} for {inside}."),
                (true, _) => format!("{known}, and the extra {gap} sticks out in {outside}."),
                _ => format!("{known}, without {inside} but with {outside}."),
            }
        });
        let accounts: Vec<String> = accounts.collect();

        if let Some(placed) = self.out.placement {
            let result = self.placing(placed);
            return self.say(accounts.iter().map(|account| format!("{account} So {result}.")));
        }
        let mut links = Vec::new();
        if innies.is_empty() || outies.is_empty() {
            let ways = self.fillings(balance.cells(), gap as i32);
            links.extend(ways.map(|ways| format!("Their notes allow only {ways}, so")));
            links.push("So".to_owned());
        } else {
            links.push(format!("So {}, and", difference(balance, &ledger)));
        }
        let mut openings = Vec::new();
        for link in &links {
            openings.extend(accounts.iter().map(|account| format!("{account} {link}")));
        }
        let brief =
            format!("By the total of {}, {}. So", houses(&units), difference(balance, &ledger));
        self.conclude(openings.into_iter().chain([brief]));
    }

    /// What is known of an area: term by term, then in fewer words.
    fn workings(&self, Ledger { cages, added, taken, known, .. }: &Ledger) -> Vec<String> {
        /// No one adds up more in a sentence.
        const MOST_TERMS: usize = 12;
        let values = |cells: CellSet| {
            cells
                .iter()
                .filter_map(|cell| self.position.grid().get(cell))
                .map(|digit| digit.value())
        };
        let terms = cages.iter().filter_map(|cage| cage.sum).chain(values(*added));
        let terms: Vec<String> = terms.map(|term| term.to_string()).collect();
        let working = match values(*taken).map(u32::from).sum() {
            0 => format!("{} = {known}", terms.join("+")),
            beyond => format!("{known} ({}, less {beyond} filled in outside)", terms.join("+")),
        };
        let is_worth_showing = terms.len() <= MOST_TERMS && (terms.len() > 1 || !taken.is_empty());
        is_worth_showing.then_some(working).into_iter().chain([known.to_string()]).collect()
    }

    /// `1+6, 3+4 or 4+3`: every way for these cells to make a sum, in reading order, if they are few.
    pub fn fillings(&self, cells: CellSet, total: i32) -> Option<String> {
        let ways =
            (cells.len() <= MOST_CELLS).then(|| sum::fillings(self.position, cells, total))?;
        let additions = ways.iter().map(|way| self.addition(way.iter().map(|it| it.digit)));
        (ways.len() <= MOST_WAYS).then(|| list(additions, "or"))
    }
}

/// `r1c3 is 2 more than r2c5`, or with nothing on one side `r1c3+r1c4 is 7`.
fn difference(&Balance { innies, outies, .. }: &Balance, ledger: &Ledger) -> String {
    let added =
        |cells: CellSet| cells.iter().map(|it| it.to_string()).collect::<Vec<_>>().join("+");
    let (more, less) =
        if ledger.total >= ledger.known { (innies, outies) } else { (outies, innies) };
    match ledger.known.abs_diff(ledger.total) {
        0 => format!("{} equals {}", added(more), added(less)),
        gap if less.is_empty() => format!("{} is {gap}", added(more)),
        gap => format!("{} is {gap} more than {}", added(more), added(less)),
    }
}
