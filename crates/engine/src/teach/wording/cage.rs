//! Words for what a cage's sum shows.

use super::Draft;
use super::phrase::{a, capital, cells, count, houses, list};
use crate::puzzle::{Cage, Candidate, CellSet, Digit, DigitSet};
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
        let in_order = in_order
            .map(|it| format!("{task} The notes of {} allow only {it}.", cells(ways.cells, "and")));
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
        if outside.is_empty() {
            return self.conclude(openings.iter().map(|opening| format!("{opening} So")));
        }
        let used_up = self.used_up(ways, &outside);
        let results = self.results(&self.out.eliminations);
        let both = self.spelled_out(&inside).map(|inside| format!("So {inside}. {used_up}."));
        let endings = results.iter().map(|result| format!("{used_up}, so {result}."));
        let brief = results.last().map(|result| format!("So {result}."));
        let endings: Vec<String> = both.into_iter().chain(endings).chain(brief).collect();
        self.say(
            openings
                .iter()
                .flat_map(|opening| endings.iter().map(move |it| format!("{opening} {it}"))),
        );
    }

    /// A clause that says why cells around the cage lose these candidates.
    fn used_up(&mut self, ways: &Ways, struck: &[Candidate]) -> String {
        let digits: DigitSet = struck.iter().map(|it| it.digit).collect();
        let places = self.position.within(ways.cells, digits).map(|it| it.cell).collect();
        let mut losers: CellSet = struck.iter().map(|it| it.cell).collect();
        let mut homes = Vec::new();
        for home in House::around(self.puzzle, places) {
            if home.cells().meets(losers) {
                losers -= home.cells();
                homes.push(home);
            }
        }
        let names = self.digits(digits, "and");
        if !losers.is_empty() {
            let (needed, it) = match digits.single() {
                Some(_) => (a(&names), "it"),
                None => (names, "each"),
            };
            return format!(
                "The cage needs {needed}, which rules {it} out of cells that see all its places"
            );
        }
        homes.iter().for_each(|&home| self.show(home));
        format!("The cage takes the {names} from the rest of {}", houses(&homes))
    }
}
