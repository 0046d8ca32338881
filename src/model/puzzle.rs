//! The puzzle on the board.

use ninefold_engine::grid::Grid;
use ninefold_engine::puzzle::Progress;
use ninefold_engine::solver::FRAME_BUDGET;
use ninefold_worker::Request;

use super::explain::Explain;
use super::export::Export;
use super::findings::Findings;
use super::import::Reading;
use super::play::Play;
use super::solve::Solve;
use super::watch::Watch;
use super::work::{Snapshot, Work};

/// All that belongs to one puzzle. Whenever the givens change it is replaced whole, so nothing in
/// it can outlive them.
#[derive(Default)]
pub struct OpenPuzzle {
    pub work: Work,
    /// The progress that a link came with. It is not the person's, and is not saved, until they
    /// choose it or make a move on it.
    pub offer: Option<Progress>,
    pub findings: Findings,

    pub solve: Solve,
    /// Nothing until the tab has been opened.
    pub watch: Option<Watch>,
    pub explain: Option<Explain>,
    pub play: Play,
    pub export: Export,

    /// A text on its way to take this puzzle's place. If the person goes on to something else
    /// first, it is dropped with the rest.
    pub reading: Option<Reading>,
    /// An address that could not be opened yet, and that stays in the address bar.
    pub unread_query: Option<String>,
    /// The jobs that have failed, and wait for the person to try again.
    pub failed: Vec<Request>,
}

impl OpenPuzzle {
    pub fn new(work: Work) -> Self {
        Self { findings: Findings::within(work.givens(), FRAME_BUDGET), work, ..Self::default() }
    }

    pub fn givens(&self) -> &Grid {
        self.work.givens()
    }

    /// The progress on the board: the person's own or, if they have none, a link's.
    pub fn progress(&self) -> &Progress {
        let own = &self.work.present().progress;
        self.offer.as_ref().filter(|_| own.is_empty()).unwrap_or(own)
    }

    /// A link's progress that would replace the person's own, so that they must be asked.
    pub fn rival_offer(&self) -> Option<&Progress> {
        self.offer.as_ref().filter(|_| !self.work.present().progress.is_empty())
    }

    /// What is on the board, to make a change to.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { progress: self.progress().clone(), ..*self.work.present() }
    }

    /// The givens and the player's digits.
    pub fn board(&self) -> Grid {
        self.progress().board(self.givens())
    }
}
