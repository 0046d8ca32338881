//! Words for what a cage's sum shows.

use super::Draft;
use super::phrase::{a, capital, count, houses, list};
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, DigitSet};
use crate::teach::State;
use crate::teach::house::House;
use crate::teach::pattern::narrowed::{Narrowed, Neighbour};
use crate::teach::pattern::ways::Ways;

/// More sets than this cannot be taken in at one reading.
const MOST_SETS: usize = 5;

impl Draft<'_> {
    pub fn remainder(&mut self, cage: &Cage, placed: Candidate) {
        self.look_at(&[House::Cage(*cage)]);
        let (sum, held) = (cage.sum.unwrap_or_default(), self.position.digits_in(cage.cells));
        let why = match held.len() {
            0 => "has only one cell".to_owned(),
            1 => format!("its other cell holds {}", self.digits(held, "and")),
            _ => format!("its other cells make {}", held.sum()),
        };
        let result = self.placing(placed);
        self.say([format!("{} adds up to {sum}, and {why}. So {result}.", capital(cage))]);
    }

    pub fn needed(&mut self, cage: &Cage, placed: Candidate) -> Option<()> {
        let ways = Ways::new(self.position, cage)?;
        self.show_cage(cage, &ways);
        let (needed, result) = (a(self.digit(placed.digit)), self.placing(placed));
        let mut openings = self.sums(cage, &ways);
        openings.iter_mut().for_each(|opening| *opening += &format!(" It needs {needed}"));
        openings.push(format!("{} Every way that is left has {needed}", self.task(cage, &ways)));
        self.say(openings.iter().map(|it| format!("{it}, which fits in one cell: {result}.")));
        Some(())
    }

    pub fn combinations(&mut self, cage: &Cage) -> Option<()> {
        let ways = Ways::new(self.position, cage)?;
        self.show_cage(cage, &ways);
        let mut openings = self.sums(cage, &ways);
        let unused: DigitSet = ways.unused(self.position).map(|it| it.digit).collect();
        let task = self.task(cage, &ways);
        if !unused.is_empty() {
            openings
                .push(format!("{task} No way that is left uses {}.", self.digits(unused, "or")));
        }
        openings.push(task);
        self.conclude_cage(&ways, &openings);
        Some(())
    }

    pub fn arrangements(&mut self, cage: &Cage) -> Option<()> {
        let ways = Ways::fitting(self.position, cage)?;
        self.show_cage(cage, &ways);
        let task = self.task(cage, &ways);
        let in_order = self.fillings(ways.cells, ways.sum.into());
        let in_order =
            in_order.map(|it| format!("{task} In reading order, its notes allow only {it}."));
        let sets = self
            .sets(&ways.sets)
            .map(|sets| format!("{task} Its notes allow only {sets}, and not in every order."));
        let brief = format!("{task} Try each way that its notes allow.");
        let openings: Vec<String> = in_order.into_iter().chain(sets).chain([brief]).collect();
        self.conclude_cage(&ways, &openings);
        Some(())
    }

    pub fn narrowed(&mut self, narrowed @ Narrowed { cage, by }: &Narrowed) -> Option<()> {
        let (ways, lost) = narrowed.split(self.position)?;
        self.show_cage(cage, &ways);
        let lost = self.sets(&lost).unwrap_or_else(|| "some of its combinations".to_owned());
        let why = match *by {
            Neighbour::Unit(unit, digit) => {
                self.show(House::Unit(unit));
                self.mark_places(unit.cells(), digit);
                format!("The {} of {unit} can only be in {cage}.", self.digit(digit))
            }
            Neighbour::Cell(cell) => {
                let digits = self.position.candidates(cell);
                self.mark(CellSet::only(cell), digits, State::Plain);
                let digits = self.digits(digits, "or");
                format!("{} can't be {lost}, as {cell} must be {digits}.", capital(cage))
            }
            Neighbour::Cage(other) => {
                let theirs = Ways::fitting(self.position, &other)?;
                self.show(House::Cage(other));
                self.mark(theirs.cells, theirs.possible(), State::Plain);
                match self.sets(&theirs.sets) {
                    Some(sets) => {
                        format!("{} can't be {lost}, as {other} is {sets}.", capital(cage))
                    }
                    None => {
                        format!("{} can't be {lost}, which leaves {other} no way.", capital(cage))
                    }
                }
            }
        };
        let kept = self.sets(&ways.sets).map(|sets| format!("{why} That leaves it {sets}."));
        let brief = format!("{} must leave room for the marked notes.", capital(cage));
        let openings: Vec<String> = kept.into_iter().chain([why, brief]).collect();
        self.conclude_cage(&ways, &openings);
        Some(())
    }

    fn mark_places(&mut self, cells: CellSet, digit: Digit) {
        let places = self.position.places(digit) & cells;
        self.out
            .marks
            .retain(|it| it.candidate.digit != digit || !places.contains(it.candidate.cell));
        self.mark(places, DigitSet::only(digit), State::On);
    }

    fn show_cage(&mut self, cage: &Cage, ways: &Ways) {
        self.look_at(&[House::Cage(*cage)]);
        self.mark(ways.cells, ways.possible(), State::Plain);
    }

    /// `The cage at r1c1 makes 15 in three cells.`
    fn task(&self, cage: &Cage, ways: &Ways) -> String {
        let (name, sum, number) = (capital(cage), ways.sum, count(ways.cells.len()));
        if ways.cells == cage.cells {
            format!("{name} makes {sum} in {number} cells.")
        } else {
            format!("{name} has {sum} left to make in {number} cells.")
        }
    }

    /// `1+6, 2+5 or 3+4`, if they are few.
    fn sets(&self, sets: &[DigitSet]) -> Option<String> {
        (sets.len() <= MOST_SETS)
            .then(|| list(sets.iter().map(|set| self.addition(set.iter())), "or"))
    }

    /// Sentences that give the cage's sets, if they are few, and say why it has no others.
    fn sums(&self, cage: &Cage, ways: &Ways) -> Vec<String> {
        let sets = match ways.sets[..] {
            [only] => Some(self.digits(only, "and")),
            _ => self.sets(&ways.sets),
        };
        let Some(sets) = sets else { return Vec::new() };
        let (task, lacking) = (self.task(cage, ways), self.lacking(ways));
        if !lacking.is_empty() {
            let lacking = self.digits(lacking, "or");
            return vec![
                format!("{task} With no room for {lacking}, that is {sets}."),
                format!("{task} Its notes allow only {sets}."),
            ];
        }
        if ways.cells != cage.cells {
            return vec![format!("{task} That is {sets}.")];
        }
        let (sum, number) = (a(&ways.sum.to_string()), count(ways.cells.len()));
        vec![format!("In {cage}, {sum} in {number} cells is {sets}.")]
    }

    /// Few of the digits that no empty cell of the cage can hold, enough to spoil every other set.
    fn lacking(&self, ways: &Ways) -> DigitSet {
        let all = self.puzzle.size().digits();
        let absent = all - self.position.candidates_in(ways.cells);
        let mut others = all.combinations(ways.cells.len(), ways.sum);
        others.retain(|set| !ways.sets.contains(set));
        let mut lacking = DigitSet::EMPTY;
        while !others.is_empty() {
            let spoils = |&digit: &Digit| others.iter().filter(|set| set.contains(digit)).count();
            let Some(digit) = (absent - lacking).iter().max_by_key(spoils) else { break };
            lacking.insert(digit);
            others.retain(|set| !set.contains(digit));
        }
        lacking
    }

    /// Follows one of `openings` with what the cage's cells lose, and what those around it do.
    fn conclude_cage(&mut self, ways: &Ways, openings: &[String]) {
        let (inside, outside): (Vec<Candidate>, Vec<Candidate>) =
            self.out.eliminations.iter().partition(|it| ways.cells.contains(it.cell));
        let mut insides: Vec<String> =
            self.results(&inside).iter().map(|it| format!(" So {it}.")).collect();
        if inside.is_empty() {
            insides = vec![String::new()];
        }
        let outsides =
            if outside.is_empty() { vec![String::new()] } else { self.used_up(ways, &outside) };
        let mut wordings = Vec::new();
        for opening in openings {
            for outside in &outsides {
                wordings.extend(insides.iter().map(|inside| format!("{opening}{inside}{outside}")));
            }
            wordings.push(format!("{opening} So the crossed-out notes can go."));
        }
        self.say(wordings);
    }

    /// Sentences that say why cells around the cage lose these candidates.
    fn used_up(&mut self, ways: &Ways, struck: &[Candidate]) -> Vec<String> {
        let losers: CellSet = struck.iter().map(|it| it.cell).collect();
        let digits: DigitSet = struck.iter().map(|it| it.digit).collect();
        let holds = |&cell: &Cell| !(self.position.candidates(cell) & digits).is_empty();
        let places: CellSet = ways.cells.iter().filter(holds).collect();
        let mut homes = Vec::new();
        let mut rest = losers;
        for home in House::around(self.puzzle, places) {
            if home.cells().meets(rest) {
                rest -= home.cells();
                homes.push(home);
            }
        }
        let names = self.digits(digits, "and");
        if rest.is_empty() {
            homes.iter().for_each(|&home| self.show(home));
            return vec![format!(" The cage takes the {names} of {}.", houses(&homes))];
        }
        let results = self.results(struck).into_iter();
        results
            .map(|result| format!(" The cage needs its {names}, so around it {result}."))
            .collect()
    }
}
