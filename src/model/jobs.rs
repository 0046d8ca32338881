//! What becomes of the workers' replies, and of jobs whose worker has died.

use ninefold_engine::solver::FRAME_BUDGET;
use ninefold_worker::{Request, Response};

use super::document::Verdict;
use super::explain::Progress;
use super::play::{Hint, Stage};
use super::{Effect, Job, Model, Tab};

const FAILED: &str =
    "A background job could not run. Your puzzle is kept. Check your connection and try again.";

impl Model {
    pub(super) fn start(&mut self, job: Job, request: Request) {
        self.effects.push(Effect::Start(job, request));
    }

    pub(super) fn receive(&mut self, response: Response) {
        match response {
            Response::Outcome(outcome) => {
                self.document.conclude(Verdict::Solved(outcome), &mut self.effects);
                if self.tab != Tab::Watch {
                    self.show(self.view());
                }
            }
            Response::Rating(rating) => self.document.rating = Some(rating),
            Response::Diagnosis(diagnosis) => self.document.diagnosis = Some(diagnosis),
            Response::Pinned(givens) => self.pin(givens),
            Response::Count(count) => self.solve.count = Some(count),
            Response::Report(method, report) => self.watch.learn(method, report),
            Response::Step(index, step) => self.explain.learn(index, step),
            Response::Explained => self.explain.finish(&mut self.effects),
            Response::Hint(step) => self.play.hint = Some(Hint::Step(step.into(), Stage::Where)),
            Response::Collection(collection) => self.take_collection(collection),
            Response::Unreadable { problem, text } => self.refuse_import(problem, text),
            Response::Written(text) => self.export.text = Some(text),
            Response::QrCode(code) => self.export.qr_code = Some(code),
            Response::Searching(percent) => self.generate.searching(percent),
            Response::Puzzle(index, puzzle) => self.take_puzzle(index, &puzzle),
            Response::Refused(problem) => self.generate.fail(problem),
        }
    }

    pub(super) fn lose_worker(&mut self, job: Job, retrying: bool) {
        if retrying {
            return self.notify("A background job stopped. Starting it again…".into());
        }
        match job {
            Job::Generate => return self.generate.fail(FAILED.into()),
            Job::Read => return self.refuse_import(FAILED.into(), String::new()),
            Job::Count => self.solve.count = None,
            Job::Hint => self.play.hint = None,
            Job::Explain => (self.explain.progress, self.explain.playing) = (Progress::Idle, false),
            _ => {}
        }
        // The other jobs have a button of their own to ask again with.
        self.stalled |= matches!(job, Job::Examine | Job::Explain | Job::Survey);
        self.notify(FAILED.into());
    }

    /// Starts again the jobs that the puzzle and the tab start by themselves.
    pub(super) fn retry(&mut self) {
        self.stalled = false;
        self.document.examine(FRAME_BUDGET, &mut self.effects);
        self.show(self.view());
    }
}
