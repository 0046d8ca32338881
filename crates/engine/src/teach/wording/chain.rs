//! Words for chains: one sentence for the whole, and one for each link.

use super::Draft;
use super::sight::Sight;
use crate::puzzle::Candidate;
use crate::teach::house::House;
use crate::teach::pattern::chain::{Chain, Strong, partner, strong};
use crate::teach::{Link, Mark, State};

impl Draft<'_> {
    pub fn chain(&mut self, Chain(nodes): &Chain) -> Option<()> {
        let states = [State::Off, State::On].into_iter().cycle();
        let marks: Vec<Mark> =
            nodes.iter().zip(states).map(|(&candidate, state)| Mark { candidate, state }).collect();
        for &Mark { candidate, state } in &marks {
            self.out.cells.insert(candidate.cell);
            self.mark_one(candidate, state);
        }
        for pair in marks.windows(2) {
            let (from, to, strong) = (pair[0], pair[1], pair[1].state == State::On);
            let sentence = if strong {
                self.strong_link(from.candidate, to.candidate)?
            } else {
                self.weak_link(from.candidate, to.candidate)?
            };
            self.out.links.push(Link { from, to, strong, branch: 0, also: Vec::new(), sentence });
        }
        let (first, last) = (*nodes.first()?, *nodes.last()?);
        self.look_near(first.cell);
        let (start, end) = (self.digit(first.digit), self.digit(last.digit));
        self.out.branches.push(format!("Suppose {} is not {start}.", first.cell));
        let opening = format!(
            "Either {} is {start}, or a chain of {} links shows that {} is {end}.",
            first.cell,
            self.out.links.len(),
            last.cell
        );
        let how = self.sum_at_the_ends([first, last]).unwrap_or_default();
        self.conclude([format!("{opening} Either way{how},"), format!("{opening} Either way,")]);
        Some(())
    }

    /// `, with the sum of the cage at r1c1`, if an end rules out a struck candidate only by that.
    fn sum_at_the_ends(&mut self, ends: [Candidate; 2]) -> Option<String> {
        let needs_sum = |end: &Candidate| {
            self.out.eliminations.iter().any(|it| it.cell != end.cell && it.digit != end.digit)
        };
        let end = ends.into_iter().find(needs_sum)?;
        let (cage, ..) = partner(self.position, end.cell)?;
        self.show(House::Cage(cage));
        Some(format!(", given the sum of {cage}"))
    }

    fn strong_link(&self, from: Candidate, to: Candidate) -> Option<String> {
        let (gone, left) = (self.digit(from.digit), self.digit(to.digit));
        let (here, there) = (from.cell, to.cell);
        Some(match strong(self.position, from, to)? {
            Strong::Cell => {
                format!("{here} is not {gone}, so it is {left}, the only candidate left.")
            }
            Strong::Unit(unit) => format!(
                "The {gone} of {unit} is not in {here}, so it is in {there}, the only place left."
            ),
        })
    }

    fn weak_link(&self, from: Candidate, to: Candidate) -> Option<String> {
        let (held, lost) = (self.digit(from.digit), self.digit(to.digit));
        let (here, there) = (from.cell, to.cell);
        Some(if here == there {
            format!("{here} is {held}, so it is not {lost}.")
        } else if from.digit == to.digit {
            let place = Sight::between(self.puzzle, here, there).place();
            format!("{here} is {held}, so {there}, {place}, is not {lost}.")
        } else {
            let (.., sum) = partner(self.position, here)?;
            format!(
                "{here} is {held}, and its cage needs {sum} from it and {there}. So {there} is not {lost}."
            )
        })
    }
}
