//! The job that runs Watch's searches ahead of their viewer.

use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::trace::Method;
use ninefold_engine::trace::any::Survey;

use crate::jobs::Tell;
use crate::reply::{Answer, News};

/// Placements between a survey's reports: a few tenths of a second.
const SURVEY_SLICE: u64 = 2_000_000;

/// A survey gives up after this many placements, where each has this cost.
pub const fn survey_limit(cost: u64) -> u64 {
    200_000_000 / cost
}

/// The methods take turns, so that a long run does not keep the short ones waiting.
pub fn survey(puzzle: &Puzzle, methods: &[Method], tell: Tell) -> Answer {
    let mut surveys: Vec<_> =
        methods.iter().map(|&method| (method, Survey::new(puzzle, method))).collect();
    while !surveys.is_empty() {
        surveys.retain_mut(|(method, survey)| {
            let report = survey.run(SURVEY_SLICE);
            let limit = survey_limit(survey.cost());
            let unfinished = report.outlook.ending.is_none() && report.outlook.placements < limit;
            tell(News::Report(*method, report.into()));
            unfinished
        });
    }
    Answer::Surveyed
}
