//! Words for one link of a chain or a net.

use super::Draft;
use super::phrase::cells;
use super::sight::Sight;
use crate::puzzle::Candidate;
use crate::teach::pattern::choice::Choice;
use crate::teach::pattern::rivals::partner;
use crate::teach::{Link, Mark, Node, State};

impl Draft<'_> {
    /// Adds the link by which the rest of a choice is false, so that `left` is true.
    pub fn strong_link(
        &mut self,
        choice: Choice,
        lost: &[Candidate],
        left: Candidate,
    ) -> Option<()> {
        let (cell, digit) = (left.cell, self.digit(left.digit));
        let sentence = match choice {
            Choice::Cell(_) => format!(
                "{cell} is not {}, so it is {digit}, the only candidate left.",
                self.digits(lost.iter().map(|it| it.digit).collect(), "or")
            ),
            Choice::Place(unit, _) => format!(
                "The {digit} of {unit} is not in {}, so it is in {cell}, the only place left.",
                cells(lost.iter().map(|it| it.cell).collect(), "or")
            ),
        };
        let (&from, also) = lost.split_last()?;
        let (from, to) = (self.reach(from, State::Off), self.reach(left, State::On));
        self.out.links.push(Link {
            from,
            to,
            strong: true,
            branch: 0,
            also: also.to_vec(),
            sentence,
        });
        Some(())
    }

    /// Adds the link by which `truth` rules out a rival.
    pub fn weak_link(&mut self, truth: Candidate, rival: Candidate) -> Option<()> {
        let (held, lost) = (self.digit(truth.digit), self.digit(rival.digit));
        let (here, there) = (truth.cell, rival.cell);
        let sentence = if here == there {
            format!("{here} is {held}, so it is not {lost}.")
        } else if truth.digit == rival.digit {
            let place = Sight::between(self.puzzle, here, there).place();
            format!("{here} is {held}, so {there}, {place}, is not {lost}.")
        } else {
            let (.., sum) = partner(self.position, here)?;
            format!(
                "{here} and {there} make {sum} in their cage. {here} is {held}, so {there} is not {lost}."
            )
        };
        let (from, to) = (self.reach(truth, State::On), self.reach(rival, State::Off));
        self.out.links.push(Link {
            from,
            to,
            strong: false,
            branch: 0,
            also: Vec::new(),
            sentence,
        });
        Some(())
    }

    /// Draws one end of a link.
    fn reach(&mut self, candidate: Candidate, state: State) -> Node {
        self.out.cells.insert(candidate.cell);
        self.mark_one(candidate, state);
        Mark { candidate, state }.into()
    }
}
