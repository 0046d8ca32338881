//! Words for chains.

use super::Draft;
use super::phrase::cells;
use crate::teach::pattern::chain::Chain;
use crate::teach::pattern::group::Group;
use crate::teach::{Technique, eureka};

impl Draft<'_> {
    pub fn chain(&mut self, technique: Technique, chain: &Chain) -> Option<()> {
        self.follow(chain)?;
        let [first, last] = chain.ends()?;
        if chain.is_loop(self.position) {
            self.closed(chain, first);
        } else if first == last {
            self.returning(first);
        } else if self.named(technique, chain).is_none() {
            self.open(first, last);
        }
        Some(())
    }

    /// Draws and words each link, from the supposition that the first group is false.
    pub fn follow(&mut self, chain: &Chain) -> Option<()> {
        let [first, last] = chain.ends()?;
        self.look_near(first.cells.first()?);
        self.out.branches.push(format!("Suppose {}.", self.denial(first.digit, first.cells)));
        self.links(None, chain)?;
        if chain.is_loop(self.position) {
            self.weak_link(last, first)?;
        }
        self.out.eureka = eureka::write(self.puzzle, &self.out);
        Some(())
    }

    /// Adds the links of a chain, and the one that leads into it from a group that is true.
    pub fn links(&mut self, mut truth: Option<Group>, chain: &Chain) -> Option<()> {
        for &link in &chain.0 {
            if let Some(truth) = truth.replace(link.to) {
                self.weak_link(truth, link.from)?;
            }
            self.strong_link(link)?;
        }
        Some(())
    }

    fn open(&mut self, first: Group, last: Group) {
        let links = self.out.links.len();
        let full = format!(
            "Either {}, or a chain of {links} links shows that {}.",
            self.claim(first),
            self.claim(last)
        );
        let brief = format!("A chain of {links} links shows that one of its two ends is true.");
        self.conclude([full, brief].map(|opening| format!("{opening} Either way,")));
    }

    /// For a chain that ends where it began.
    fn returning(&mut self, end: Group) {
        let (links, digit) = (self.out.links.len(), self.digit(end.digit));
        let place = cells(end.cells, "or");
        let opening =
            format!("With no {digit} in {place}, a chain of {links} links would put one there.");
        self.conclude_truth(&[opening], end);
    }

    pub fn closed(&mut self, chain: &Chain, first: Group) {
        let (digit, place) = (self.digit(first.digit), cells(first.cells, "or"));
        let has_set = chain.0.iter().any(|link| link.set().is_some());
        let sets = if has_set { ", and each set needs its other digits" } else { "" };
        let links = self.out.links.len();
        let rule = format!("Either way round, one end of each weak link is true{sets}. So");
        self.conclude([
            format!("From the {digit} in {place}, {links} links make a loop. {rule}"),
            format!("These {links} links make a loop. {rule}"),
        ]);
    }
}
