//! The detour to the hardest step of a deep rating, and the way into its inner chains and out.

use ninefold_engine::teach::{Explanation, Link};
use ninefold_worker::{Hardest, Nest};

use super::{Detour, Topic};
use crate::model::deep::Deep;
use crate::model::{Effect, Model, Tab};

/// Where a person is in the hardest step.
pub struct Place<'a> {
    /// The chains around the one on show, the outermost first, each with its unfolded link.
    pub outer: Vec<(&'a Nest, usize)>,
    pub nest: &'a Nest,
    pub link: Option<usize>,
}

impl<'a> Place<'a> {
    /// The unfolded links, each with the chain that it belongs to.
    pub fn outer_links(&self) -> impl Iterator<Item = (&'a Explanation, &'a Link)> {
        self.outer.iter().filter_map(|&(nest, link)| Some((&nest.step, nest.step.links.get(link)?)))
    }

    pub fn can_unfold(&self) -> bool {
        self.link.and_then(|link| self.nest.behind(link)).is_some()
    }

    /// The next link that has an inner chain, here or further out, with how many chains lie around it.
    pub fn next_inner(&self) -> Option<(usize, usize)> {
        let here = (self.nest, self.link.map_or(0, |link| link + 1));
        let outer = self.outer.iter().map(|&(nest, link)| (nest, link + 1));
        let chains: Vec<_> = outer.chain([here]).collect();
        chains.into_iter().enumerate().rev().find_map(|(depth, (nest, from))| {
            Some((depth, (from..nest.inner.len()).find(|&link| nest.behind(link).is_some())?))
        })
    }
}

impl Model {
    /// Whether this detour is open.
    pub fn is_at_hardest(&self) -> bool {
        matches!(self.open.teaching.detour, Some(Detour { topic: Topic::Hardest, .. }))
    }

    /// The hardest step, if its detour is open and the step is here.
    pub fn hardest_on_show(&self) -> Option<&Hardest> {
        let Deep::Known(hardest) = &self.open.findings.deep else { return None };
        hardest.as_deref().filter(|_| self.is_at_hardest())
    }

    pub fn place_in_hardest(&self) -> Option<Place<'_>> {
        let detour = self.open.teaching.detour.as_ref()?;
        let (mut outer, mut nest) = (Vec::new(), &self.hardest_on_show()?.nest);
        for &link in &detour.unfolded {
            outer.push((nest, link));
            nest = nest.behind(link)?;
        }
        Some(Place { outer, nest, link: detour.link })
    }

    pub(in crate::model) fn show_hardest(&mut self) {
        let has_steps = self.open.findings.solution().is_some_and(|it| it != self.givens());
        if has_steps && self.tab == Tab::Explain && self.puzzle().is_classic() {
            // The details are now this detour's own.
            self.unfolded = false;
            self.take_detour(Topic::Hardest);
        }
    }

    /// At the person's own request, a rating that has failed is tried again.
    pub(in crate::model) fn ask_for_hardest(&mut self) {
        if let deep @ Deep::Lost = &mut self.open.findings.deep {
            *deep = Deep::Unknown;
        }
        self.show_hardest();
    }

    /// Shows a link's inner chain. After a reload the step is not here yet to say if it has one.
    pub(in crate::model) fn unfold_chain(&mut self, link: usize) {
        if let Some(detour @ Detour { topic: Topic::Hardest, .. }) = &mut self.open.teaching.detour
        {
            detour.unfolded.push(link);
            detour.link = None;
            self.effects.push(Effect::ScrollToCurrent);
        }
    }

    /// Returns to the link whose inner chain is on show. Says whether there was one.
    pub(in crate::model) fn fold_chain(&mut self) -> bool {
        let Some(detour) = &mut self.open.teaching.detour else { return false };
        let Some(link) = detour.unfolded.pop() else { return false };
        detour.link = Some(link);
        self.effects.push(Effect::ScrollToCurrent);
        true
    }

    /// The browser's history may name an inner chain that only another version of the page found.
    pub(in crate::model) fn fold_missing_chains(&mut self) {
        if self.place_in_hardest().is_none() {
            self.open.teaching.detour.iter_mut().for_each(|detour| detour.unfolded.clear());
        }
    }

    pub(super) fn unfold_followed_link(&mut self) {
        if let Some(link) = self.place_in_hardest().filter(Place::can_unfold).and_then(|it| it.link)
        {
            self.unfold_chain(link);
        }
    }

    pub(super) fn go_to_next_inner(&mut self) {
        let Some((depth, link)) = self.place_in_hardest().and_then(|it| it.next_inner()) else {
            return;
        };
        self.open.teaching.detour.iter_mut().for_each(|detour| detour.unfolded.truncate(depth));
        self.follow(Some(link));
    }
}
