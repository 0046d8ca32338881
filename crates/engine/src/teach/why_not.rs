//! The steps that rule out one candidate.

use super::deduction::Conclusion;
use super::order::{Rung, has_sums};
use super::path::Path;
use super::pattern::Pattern;
use super::pattern::group::Group;
use super::plan::Move;
use super::position::Position;
use super::{Family, Step, Technique};
use crate::puzzle::{Candidate, Grid};

/// For a candidate of the position that is not the solution's.
pub(super) fn steps(
    start: &Position,
    solution: &Grid,
    ladder: &[Rung],
    asked: Candidate,
) -> Vec<Step> {
    let answers = |step: &Step| rules_out(step, asked);
    let at_once = |rungs: &[Rung]| rungs.iter().find_map(|&it| Step::all(start, it).find(answers));
    let (plain, harder) = ladder.split_at(ladder.partition_point(|it| it.family <= Family::Basic));
    if let Some(step) = at_once(plain) {
        return vec![step];
    }
    let mut steps = Path::new(start.clone(), *solution, ladder.to_vec()).until(answers);
    // What a cage's sum shows is worded for the digits that stood in it, so there all steps stay.
    if !has_sums(start.puzzle()) {
        steps = needed(steps, ladder, asked);
    }
    // A long chain rules out almost anything at once, and is no answer where singles would do.
    let hardest = steps.iter().map(|step| step.rung.family).max().unwrap_or_default();
    let no_harder = &harder[..harder.partition_point(|rung| rung.family <= hardest)];
    at_once(no_harder).map_or(steps, |step| vec![step])
}

fn rules_out(step: &Step, asked: Candidate) -> bool {
    match &step.deduction.conclusion {
        &Conclusion::Place(placed) => Group::from(placed).sees(&step.position, asked.into()),
        Conclusion::Strike(struck) => struck.contains(&asked),
    }
}

/// Drops each step that the later ones can do without, the last first.
fn needed(mut steps: Vec<Step>, ladder: &[Rung], asked: Candidate) -> Vec<Step> {
    for at in (0..steps.len().saturating_sub(1)).rev() {
        if let Some(later) = replayed(steps[at].position.clone(), &steps[at + 1..], ladder, asked) {
            steps.splice(at.., later);
        }
    }
    steps
}

/// Those of these steps that hold from another position, if they still rule out the candidate.
fn replayed(
    mut position: Position,
    steps: &[Step],
    ladder: &[Rung],
    asked: Candidate,
) -> Option<Vec<Step>> {
    let mut replayed = Vec::new();
    for Step { rung, deduction, .. } in steps {
        let pattern = deduction.pattern.clone();
        let rung = match pattern {
            // With more cells empty, a full house is a hidden single.
            Pattern::OnlyPlace(unit, _) if (unit.cells() & position.empty()).len() > 1 => {
                *ladder.iter().find(|rung| rung.technique == Technique::HiddenSingle)?
            }
            _ => *rung,
        };
        let Some(step) = Step::new(&position, Move { rung, pattern }) else { continue };
        position.apply(&step.deduction.conclusion);
        let is_last = rules_out(&step, asked);
        replayed.push(step);
        if is_last {
            return Some(replayed);
        }
    }
    None
}
