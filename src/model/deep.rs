//! The deep rating, which follows when the plain one is only the bound 9.5+.

use ninefold_engine::logic::Score;
use ninefold_engine::rating::any::Difficulty;
use ninefold_worker::{Hardest, Request};

use super::Model;

#[derive(Default)]
pub enum Deep {
    #[default]
    Unknown,
    /// The highest score so far.
    AtLeast(Score),
    /// Its worker has failed. The bound is still true, so only the hardest step says so.
    Lost,
    /// There is no step if even nested chains are stuck.
    Known(Option<Box<Hardest>>),
}

impl Model {
    /// Whether the rating on show is a bound, and the exact one is on its way.
    pub fn awaits_exact_rating(&self) -> bool {
        let findings = &self.open.findings;
        findings.is_beyond && findings.deep.is_open()
    }

    pub(super) fn deep_request(&self) -> Option<Request> {
        let findings = &self.open.findings;
        // A link can ask for the hardest step of an easier puzzle too.
        let is_asked_for = self.is_at_hardest() && findings.rating.is_some();
        let is_wanted = (findings.is_beyond || is_asked_for) && findings.deep.is_open();
        is_wanted.then(|| Request::RateDeeply(self.puzzle().clone()))
    }

    pub(super) fn take_rating(&mut self, rating: Difficulty) {
        let findings = &mut self.open.findings;
        findings.is_beyond = rating.er == Some(Score::BEYOND);
        findings.rating = Some(rating);
        if findings.is_beyond {
            self.redirect_to_hardest();
        }
    }

    pub(super) fn take_deep_rating(&mut self, rating: Difficulty, hardest: Option<Box<Hardest>>) {
        let findings = &mut self.open.findings;
        (findings.rating, findings.deep) = (Some(rating), Deep::Known(hardest));
        self.fold_missing_chains();
    }
}

impl Deep {
    fn is_open(&self) -> bool {
        matches!(self, Self::Unknown | Self::AtLeast(_))
    }
}
