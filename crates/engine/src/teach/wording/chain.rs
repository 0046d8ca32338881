//! Words for chains.

use super::Draft;
use crate::puzzle::Candidate;
use crate::teach::house::House;
use crate::teach::pattern::chain::Chain;
use crate::teach::pattern::choice::Choice;
use crate::teach::pattern::rivals::partner;

impl Draft<'_> {
    pub fn chain(&mut self, Chain(nodes): &Chain) -> Option<()> {
        for (index, pair) in nodes.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            if index % 2 == 0 {
                self.strong_link(Choice::between(self.position, from, to)?, &[from], to)?;
            } else {
                self.weak_link(from, to)?;
            }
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
        self.out.eureka = crate::teach::eureka::write(self.puzzle, &self.out);
        Some(())
    }

    /// `, given the sum of the cage at r1c1`, if an end rules out a struck candidate only by that.
    fn sum_at_the_ends(&mut self, ends: [Candidate; 2]) -> Option<String> {
        let needs_sum = |end: &Candidate| {
            self.out.eliminations.iter().any(|it| it.cell != end.cell && it.digit != end.digit)
        };
        let end = ends.into_iter().find(needs_sum)?;
        let (cage, ..) = partner(self.position, end.cell)?;
        self.show(House::Cage(cage));
        Some(format!(", given the sum of {cage}"))
    }
}
