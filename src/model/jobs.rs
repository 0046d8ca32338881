//! The workers' jobs: which should be running, and what becomes of their replies.
//!
//! Nothing starts or cancels a job by hand. Each part of the model says what it is waiting for, and
//! a job runs for as long as something does.

use ninefold_worker::{Answer, Failure, Job, News, Request};

use super::deep::Deep;
use super::generate::Status;
use super::play::Hint;
use super::solve::Tally;
use super::{Effect, Model, Tab};
use crate::late;

pub const WORKER_LOST: &str =
    "A background job could not run. Your puzzle is kept. Check your connection and try again.";

#[derive(Default)]
pub struct Jobs {
    running: Vec<Request>,
    /// Whether the running jobs were started for something that has since been replaced.
    disowned: bool,
}

impl Jobs {
    /// Has every job that is still wanted start again, since its first news may have gone to waste.
    pub fn disown(&mut self) {
        self.disowned = true;
    }

    /// The effects that leave just these jobs running.
    pub fn switch_to(&mut self, wanted: Vec<Request>) -> Vec<Effect> {
        let disowned = std::mem::take(&mut self.disowned);
        let is_unwanted = |job: &Job| wanted.iter().all(|request| request.job() != *job);
        // A rating can take long, and needs none of its news.
        let is_rating = |it: &Request| matches!(it, Request::Rate(_) | Request::RateDeeply(_));
        let is_new =
            |request: &&Request| disowned && !is_rating(request) || !self.running.contains(request);
        let cancelled = self.running.iter().map(Request::job).filter(is_unwanted);
        let started = wanted.iter().filter(is_new).cloned();
        let effects = cancelled.map(Effect::Cancel).chain(started.map(Effect::Start)).collect();
        self.running = wanted;
        effects
    }

    fn finish(&mut self, job: Job) -> Option<Request> {
        let at = self.running.iter().position(|request| request.job() == job)?;
        Some(self.running.remove(at))
    }
}

impl Model {
    /// The jobs that should be running.
    pub(super) fn wanted_jobs(&self) -> Vec<Request> {
        let mut wanted = self.awaited();
        wanted.retain(|request| !self.open.failed.contains(request));
        // Nothing there shows a rating, which can keep the reader's processor busy for minutes.
        wanted.retain(|request| !(self.embedded && matches!(request, Request::Rate(_))));
        wanted
    }

    /// Whether something is waiting for a job that has failed.
    pub fn is_stalled(&self) -> bool {
        let failed = &self.open.failed;
        let waits = || self.awaited().iter().any(|request| failed.contains(request));
        !failed.is_empty() && late::run(waits) == Some(true)
    }

    fn awaited(&self) -> Vec<Request> {
        let open = &self.open;
        let [count, pin] = open.solve.requests(open.puzzle());
        let watch = open.watch.as_ref().filter(|_| self.tab == Tab::Watch);
        let is_timely =
            |request: &Request| !matches!(request, Request::Diagnose { .. }) || !self.is_drawing();
        let requests = [
            open.findings.request(open.puzzle(), open.progress()).filter(is_timely),
            self.deep_request(),
            count,
            pin,
            watch.and_then(|watch| watch.request(open.puzzle())),
            open.reading.as_ref().map(|reading| Request::Read(reading.bytes.clone())),
            self.export_request(),
            self.generate.request(),
            self.level_request(),
        ];
        let mut requests: Vec<_> = requests.into_iter().flatten().collect();
        requests.extend(self.teaching_requests().into_iter().flatten());
        requests
    }

    pub(super) fn hear(&mut self, news: News) {
        let open = &mut self.open;
        match (news, &mut open.watch, &mut open.explain, &mut self.generate.status) {
            (News::AtLeast(score), ..) => open.findings.deep = Deep::AtLeast(score),
            (News::Counting(counting), ..) => open.solve.count = Some(Tally::Running(counting)),
            (News::Report(method, report), Some(watch), ..) => watch.learn(method, *report),
            (News::Step(index, step), _, Some(explain), _) => explain.learn(index, *step),
            (News::Moves(technique, count), ..) => self.learn_moves(Some((technique, count))),
            (News::Figure(index, figure), ..) => self.take_figure(index, *figure),
            (News::Searching(done), .., Status::Making { percent, .. }) => *percent = done,
            _ => {}
        }
    }

    pub(super) fn finish_job(&mut self, job: Job, result: Result<Answer, Failure>) {
        let Some(request) = self.jobs.finish(job) else { return };
        match result {
            Ok(answer) => self.take_answer(request, answer),
            Err(failure) => self.take_failure(request, failure),
        }
    }

    fn take_answer(&mut self, request: Request, answer: Answer) {
        let open = &mut self.open;
        match answer {
            Answer::Solved(outcome) => self.take_verdict(*outcome),
            Answer::Rated(rating) => self.take_rating(rating),
            Answer::RatedDeeply(rating, hardest) => self.take_deep_rating(rating, hardest),
            Answer::Diagnosed(diagnosis) => open.findings.diagnosis = Some(diagnosis),
            Answer::Pinned(givens) => self.pin(*givens),
            Answer::Counted(counting) => open.solve.count = Some(Tally::Ended(counting)),
            Answer::Surveyed => open.watch.iter_mut().for_each(|watch| watch.surveyed = true),
            Answer::Explained { short_hardest } => {
                if let Some(explain) = &mut open.explain {
                    (explain.complete, explain.short_hardest) = (true, short_hardest);
                }
                self.effects.push(Effect::ScrollToCurrent);
            }
            Answer::Hinted(steps) => {
                if let Some(Hint::Awaited(stage)) = open.play.hint {
                    open.play.hint = Some(Hint::Steps { steps, at: 0, stage });
                }
            }
            Answer::MovesListed => self.learn_moves(None),
            Answer::Steps(steps) => {
                open.teaching.answer = Some((request, steps));
                self.effects.push(Effect::ScrollToCurrent);
            }
            Answer::Exercise(exercise) => self.take_exercise(exercise),
            Answer::Described(descriptions) => self.descriptions = descriptions,
            Answer::Read { found, text } => self.finish_reading(found, text),
            Answer::Listed(collection) => self.take_collection(collection),
            Answer::Written(text) => open.export.text = Some((request, text)),
            Answer::Encoded(code) => open.export.qr_code = Some((request, code)),
            Answer::Generated(made) => self.take_puzzle(*made),
            Answer::Figured => self.print_figures(),
            Answer::Level(words) => self.take_level(request, words),
        }
    }

    fn take_failure(&mut self, request: Request, failure: Failure) {
        let open = &mut self.open;
        match request {
            Request::Generate { .. } | Request::Pattern { .. } | Request::Booklet(_) => {
                return self.generate.status = Status::Failed(failure);
            }
            Request::Read(_) => return self.fail_reading(failure),
            Request::RateDeeply(_) => return open.findings.deep = Deep::Lost,
            // These have a button of their own to ask again with.
            Request::Count(_) => open.solve.count = None,
            Request::Pin { .. } => open.solve.pinning = None,
            Request::Hint(..) => open.play.hint = None,
            _ => open.failed.push(request),
        }
        self.notify(WORKER_LOST.into());
    }
}
