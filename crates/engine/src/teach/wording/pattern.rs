//! Words for locked candidates and subsets.

use super::Draft;
use super::phrase::{all, cells, count, house, houses, list};
use super::sight::Sight;
use crate::puzzle::{CellSet, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::locked::Locked;
use crate::teach::pattern::subset::{Hidden, Naked};

impl Draft<'_> {
    pub fn locked(&mut self, &Locked { digit, base, cover }: &Locked) {
        self.look_at(&[House::Unit(base)]);
        let places = self.position.places(digit) & base.cells();
        self.mark(places, DigitSet::only(digit), State::On);
        let (digit, each) = (self.digit(digit), all(places.len()));
        let wheres = [cells(places, "or"), format!("the {} marked cells", count(places.len()))];
        let openings = wheres.map(|it| format!("In {base}, the {digit} can only go in {it}"));
        let Some(cover) = cover else {
            let how = self.rare_sights(places);
            let losers: CellSet = self.out.eliminations.iter().map(|it| it.cell).collect();
            let (see, they) = if losers.len() == 1 { ("sees", "it") } else { ("see", "they") };
            let named = format!("Since {} {see} {each}{how}, {they}", cells(losers, "and"));
            let endings = [named, format!("A cell that sees {each}")];
            return self.say(openings.iter().flat_map(|opening| {
                endings.iter().map(move |ending| format!("{opening}. {ending} can't be {digit}."))
            }));
        };
        self.show(cover);
        let noun = cover.noun();
        self.conclude(openings.map(|opening| {
            format!("{opening}, {each} in {}. That uses up the {noun}'s {digit}, so", house(cover))
        }));
    }

    /// ` (counting knight's moves)`, if the struck cells see these in a way that is easily missed.
    fn rare_sights(&self, seen: CellSet) -> String {
        let mut sights = Vec::new();
        for struck in &self.out.eliminations {
            sights.extend(seen.iter().map(|cell| Sight::between(self.puzzle, struck.cell, cell)));
        }
        let rare = [
            (Sight::Diagonal, "diagonals"),
            (Sight::Window, "windows"),
            (Sight::Cage, "cages"),
            (Sight::Knight, "knight's moves"),
            (Sight::King, "king's moves"),
        ];
        let used = rare.iter().filter(|(sight, _)| sights.contains(sight)).map(|(_, name)| name);
        match list(used, "and").as_str() {
            "" => String::new(),
            names => format!(" (counting {names})"),
        }
    }

    pub fn naked(&mut self, &Naked { cells: subset, digits }: &Naked) {
        self.mark(subset, digits, State::Plain);
        let struck: CellSet = self.out.eliminations.iter().map(|it| it.cell).collect();
        let homes: Vec<House> =
            House::around(self.puzzle, subset).filter(|it| it.cells().meets(struck)).collect();
        let whole = homes.iter().find(|home| struck.is_within(home.cells()));
        let homes = whole.map_or(&homes[..], std::slice::from_ref);
        let in_homes = homes.iter().fold(CellSet::EMPTY, |all, home| all | home.cells());
        let (names, each) = (cells(subset, "and"), all(subset.len()));
        let hold = format!("can only hold {}", self.digits(digits, "or"));
        if struck.is_within(in_homes) {
            self.look_at(homes);
            let why = format!("{names} {hold}. Between them they use up {each} digits, so");
            return self.conclude([format!("In {}, {why}", houses(homes)), why]);
        }
        subset.first().into_iter().for_each(|cell| self.look_near(cell));
        self.conclude([self.rare_sights(subset), String::new()].map(|how| {
            format!("{names} must differ, and {hold}. A cell that sees {each}{how} loses those digits, so")
        }));
    }

    pub fn hidden(&mut self, &Hidden { unit, cells: subset, digits }: &Hidden) {
        self.look_at(&[House::Unit(unit)]);
        self.mark(subset, digits, State::Plain);
        self.conclude([format!(
            "In {unit}, the digits {} fit only in {}, so they take {} cells. That means",
            self.digits(digits, "and"),
            cells(subset, "and"),
            all(subset.len())
        )]);
    }
}
