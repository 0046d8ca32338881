//! Words for one link of a chain or a net.

use super::Draft;
use super::phrase::cells;
use super::sight::Sight;
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet, Unit};
use crate::teach::house::House;
use crate::teach::pattern::chain::Strong;
use crate::teach::pattern::choice::Choice;
use crate::teach::pattern::group::Group;
use crate::teach::pattern::rivals::partner;
use crate::teach::{Link, Node, Set, State};

impl Draft<'_> {
    /// The index of the branch that is being written.
    pub fn branch(&self) -> u8 {
        self.out.branches.len().saturating_sub(1) as u8
    }

    /// Adds the link by which the rest of a choice is false, so that `left` is true.
    pub fn last_left(&mut self, choice: Choice, lost: &[Candidate], left: Candidate) -> Option<()> {
        let sentence = match choice {
            Choice::Cell(_) => self.last_digit(lost.iter().map(|it| it.digit).collect(), left),
            Choice::Place(unit, _) => {
                self.last_place(unit, lost.iter().map(|it| it.cell).collect(), left.into())
            }
        };
        let (&from, also) = lost.split_last()?;
        self.link([from.into(), left.into()], true, also.to_vec(), sentence);
        Some(())
    }

    pub fn strong_link(&mut self, link @ Strong { from, to, .. }: Strong) -> Option<()> {
        let sentence = match (link.unit(self.position), link.set()) {
            (Some(unit), _) => self.last_place(unit, from.cells, to),
            (_, None) => self.last_digit(DigitSet::only(from.digit), to.lone()?),
            (_, Some(set)) => format!(
                "Set {} has no {} in {}, so it needs all its other digits. Its {} is in {}.",
                self.set(set),
                self.digit(from.digit),
                cells(from.cells, "or"),
                self.digit(to.digit),
                cells(to.cells, "or")
            ),
        };
        self.link([from, to], true, Vec::new(), sentence);
        let set = self.out.sets.iter().position(|set| Some(set.cells) == link.set());
        self.out.links.last_mut()?.set = set.map(|index| index as u8);
        Some(())
    }

    fn last_digit(&self, lost: DigitSet, Candidate { cell, digit }: Candidate) -> String {
        let (lost, digit) = (self.digits(lost, "or"), self.digit(digit));
        format!("{cell} is not {lost}, so it is {digit}, the only candidate left.")
    }

    fn last_place(&self, unit: Unit, lost: CellSet, left: Group) -> String {
        format!(
            "The {} of {unit} is not in {}, so it is in {}, the only {} left.",
            self.digit(left.digit),
            cells(lost, "or"),
            cells(left.cells, "or"),
            if left.cells.len() == 1 { "place" } else { "places" }
        )
    }

    /// Adds the link by which `truth` rules out a rival.
    pub fn weak_link(&mut self, truth: Group, rival: Group) -> Option<()> {
        let sentence = match (truth.lone(), rival.lone()) {
            (Some(truth), Some(rival)) => self.rules_out(truth, rival)?,
            _ => self.rules_out_group(truth, rival),
        };
        self.link([truth, rival], false, Vec::new(), sentence);
        Some(())
    }

    fn rules_out(&self, truth: Candidate, rival: Candidate) -> Option<String> {
        let (held, lost) = (self.digit(truth.digit), self.digit(rival.digit));
        let (here, there) = (truth.cell, rival.cell);
        Some(if here == there {
            format!("{here} is {held}, so it is not {lost}.")
        } else if truth.digit == rival.digit && self.puzzle.peers(here).contains(there) {
            let place = Sight::between(self.puzzle, here, there).place();
            format!("{here} is {held}, so {there}, {place}, is not {lost}.")
        } else {
            let (.., sum) = partner(self.position, here)?;
            format!(
                "{here} and {there} make {sum} in their cage. {here} is {held}, so {there} is not {lost}."
            )
        })
    }

    fn rules_out_group(&self, truth: Group, rival: Group) -> String {
        let (digit, here, there) =
            (self.digit(truth.digit), cells(truth.cells, "or"), cells(rival.cells, "or"));
        let how = match House::around(self.puzzle, truth.cells | rival.cells).last() {
            Some(house) => format!("in the same {}", house.noun()),
            None => "which it would see".to_owned(),
        };
        format!("There is {} in {here}, so none in {there}, {how}.", super::phrase::a(digit))
    }

    fn link(
        &mut self,
        [from, to]: [Group; 2],
        strong: bool,
        also: Vec<Candidate>,
        sentence: String,
    ) {
        let (before, after) =
            if strong { (State::Off, State::On) } else { (State::On, State::Off) };
        let (from, to) = (self.reach(from, before), self.reach(to, after));
        self.out.links.push(Link {
            from,
            to,
            strong,
            branch: self.branch(),
            set: None,
            also,
            sentence,
        });
    }

    /// Draws one end of a link.
    fn reach(&mut self, Group { digit, cells }: Group, state: State) -> Node {
        self.mark(cells, DigitSet::only(digit), state);
        Node { cells, digit, state }
    }

    /// Draws a set, and returns its letter.
    pub fn set(&mut self, cells: CellSet) -> char {
        let known = self.out.sets.iter().position(|set| set.cells == cells);
        let index = known.unwrap_or_else(|| {
            self.out.sets.push(Set { cells, digits: self.position.candidates_in(cells) });
            self.out.cells |= cells;
            self.out.sets.len() - 1
        });
        char::from(b'A' + index as u8)
    }

    /// `r1c2 is 5`, `one of r1c2 and r1c3 is 5`.
    pub fn claim(&self, Group { digit, cells: group }: Group) -> String {
        let which = if group.len() == 1 { "" } else { "one of " };
        format!("{which}{} is {}", cells(group, "and"), self.digit(digit))
    }

    /// `r1c2 is not 5`, `there is no 5 in r1c2 or r1c3`.
    pub fn denial(&self, digit: Digit, group: CellSet) -> String {
        match group.single() {
            Some(cell) => format!("{cell} is not {}", self.digit(digit)),
            None => format!("there is no {} in {}", self.digit(digit), cells(group, "or")),
        }
    }
}
