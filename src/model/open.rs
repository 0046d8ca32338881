//! The puzzle on the board.

use ninefold_engine::link::SolveView;
use ninefold_engine::puzzle::{Candidate, Grid, Progress, Puzzle};
use ninefold_engine::solver::any::FRAME_BUDGET;
use ninefold_worker::Request;

use super::editor::{Edited, Stroke};
use super::explain::Explain;
use super::export::Export;
use super::findings::{Findings, Verdict};
use super::import::Reading;
use super::layers::Layer;
use super::play::Play;
use super::solve::Solve;
use super::teaching::Teaching;
use super::watch::Watch;
use super::work::{Snapshot, Work};

/// All that belongs to one puzzle. Whenever its clues or its layout change it is replaced whole, so
/// nothing in it can outlive them.
#[derive(Default)]
pub struct OpenPuzzle {
    pub work: Work,
    /// The progress that a link came with. It is not the person's, and is not saved, until they
    /// choose it or make a move on it.
    pub offer: Option<Progress>,
    /// Whether the offer is a position that the person has pasted or opened, and no link's.
    pub offer_is_from_text: bool,
    pub findings: Findings,
    /// If it was opened before its verdict and is untouched since, the layers that were asked for.
    pub awaited_layers: Option<Vec<Layer>>,

    pub solve: Solve,
    /// The drag that is under way, and the cage or the region that the pad is about.
    pub stroke: Option<Stroke>,
    pub edited: Option<Edited>,
    /// Nothing until the tab has been opened.
    pub watch: Option<Watch>,
    pub explain: Option<Explain>,
    /// The path that Explain showed before this one, as it was left.
    pub other_path: Option<Explain>,
    pub play: Play,
    pub teaching: Teaching,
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
        Self { findings: Findings::within(work.puzzle(), FRAME_BUDGET), work, ..Self::default() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.work.puzzle()
    }

    pub fn givens(&self) -> &Grid {
        self.puzzle().givens()
    }

    /// Whether the board has no digit, cage, region or restricted cell.
    pub fn is_bare(&self) -> bool {
        self.findings.verdict == Verdict::Empty && self.board() == Grid::EMPTY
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
        self.work.present().with_progress(self.progress().clone())
    }

    /// The givens and the player's digits.
    pub fn board(&self) -> Grid {
        self.progress().board(self.givens())
    }

    /// Which of the solutions at hand is meant. A link may name one that is yet to be found.
    pub fn page(&self) -> usize {
        usize::from(self.solve.view.page).min(self.findings.solutions().len().saturating_sub(1))
    }

    pub fn paged_solution(&self) -> Option<Grid> {
        self.findings.solutions().get(self.page()).copied()
    }

    /// The board with as much of the solution as has been asked for.
    pub fn solved_board(&self) -> Grid {
        let mut board = self.board();
        let SolveView { shown, revealed, .. } = self.solve.view;
        for Candidate { cell, digit } in self.paged_solution().unwrap_or_default().entries() {
            if shown || revealed.contains(cell) {
                board.set(cell, Some(digit));
            }
        }
        board
    }

    /// The person's digits that the clues' one solution does not have.
    pub fn wrong_digits(&self) -> Vec<Candidate> {
        let Some(solution) = self.findings.solution() else { return Vec::new() };
        let own = self.progress().digits();
        own.entries().filter(|own| solution.get(own.cell) != Some(own.digit)).collect()
    }

    pub(super) fn explain_request(&self) -> Option<Request> {
        let explain = self.explain.as_ref().filter(|explain| !explain.complete)?;
        let start = explain.start(self.puzzle(), self.findings.solution()?);
        Some(Request::Explain(self.puzzle().clone(), start.into(), explain.path))
    }

    /// The progress that is worth explaining from: a link's, or else the person's own, unless the
    /// puzzle is solved in it.
    pub(super) fn progress_to_explain(&self) -> Progress {
        let progress = self.offer.as_ref().unwrap_or(self.progress());
        let solved = self.findings.solution() == Some(&progress.board(self.givens()));
        if solved { Progress::default() } else { progress.clone() }
    }
}
