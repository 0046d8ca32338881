//! The details under the verdict: what is wrong with a puzzle, and the likely repairs.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::diagnose::any::{self as diagnose, Repair};
use ninefold_engine::puzzle::{Broken, Candidate, Puzzle};
use ninefold_engine::solver::any::Outcome;
use ninefold_worker::Diagnosis;
use yew::prelude::*;

use super::widgets::{Ui, element, folded, group, scrolling, text, when};
use super::{door, editor, several, suggestions};
use crate::late;
use crate::model::Action;
use crate::model::editor::Tool;
use crate::model::findings::Verdict;
use crate::model::pen::Picked;
use crate::model::solve::Command;

const MARKING: &str = "Another tap makes a digit a clue again. The pad adds digits of your own.";

/// The details, and the label of the button that unfolds them if they are worth unfolding.
pub fn view(ui: Ui) -> (Option<&'static str>, Html) {
    let (label, parts) = match ui.model.is_at_the_door() {
        true => (None, vec![door::tiles(ui)]),
        false => late::run(|| details(ui)).unwrap_or_default(),
    };
    (label, scrolling("details stack", "Details", parts))
}

fn details(ui: Ui) -> (Option<&'static str>, Vec<Html>) {
    if ui.model.pen.marking {
        return (None, vec![text("p", "muted", MARKING)]);
    }
    let (findings, tool) = (&ui.model.open.findings, ui.model.tool());
    let is_begun = findings.verdict != Verdict::Empty;
    if ui.model.is_drawing() || !is_begun && tool != Tool::Digits {
        // The tool for regions has no keys, and its help stands in their place.
        return (None, vec![when(tool != Tool::Regions, text("p", "muted", editor::help(tool)))]);
    }
    let has_typo = likeliest(ui).is_some();
    let (repairs, own) = (repairs(ui), suggestions::mark_own(ui));
    let (label, parts) = match findings.verdict {
        Verdict::Solved(Outcome::Unique(_)) => match wrong_digits(ui) {
            Some(wrong) => ("Mend", vec![wrong, suggestions::ways_on(ui)]),
            None => ("Stuck?", vec![suggestions::ways_on(ui)]),
        },
        Verdict::Solved(Outcome::Multiple(..)) => {
            let offer = when(!several::is_paging(ui), several::offer(ui));
            ("What now?", vec![offer, repairs, own])
        }
        Verdict::Solved(Outcome::None) => {
            let diagnosis = findings.diagnosis.as_ref();
            let why = diagnosis.map_or_else(Html::default, |it| contradiction(ui, it));
            (if has_typo { "Find the typo" } else { "Why?" }, vec![own, repairs, why])
        }
        Verdict::Clash(clash) => {
            let why = text("p", "muted", rule(ui, clash.broken));
            (if has_typo { "Find the typo" } else { "Why?" }, vec![own, repairs, why])
        }
        Verdict::Empty | Verdict::Pending | Verdict::Unknown => return (None, Vec::new()),
    };
    (Some(label), parts)
}

fn rule(ui: Ui, broken: Broken) -> String {
    match broken {
        _ if ui.model.puzzle().is_classic() => "A row, column or box holds each digit once.".into(),
        Broken::Unit(unit, _) => format!("Each {} holds every digit once.", unit.kind().name()),
        Broken::Move(rule, _) => format!("The {} rule keeps equal digits apart.", rule.name()),
        Broken::Restriction(_) => "That cell is restricted to other digits.".into(),
        _ => "A cage's digits differ, and add up to its sum.".into(),
    }
}

/// Whether more clues are plainly to come. With a digit picked, the last few digits may be.
pub fn is_entering(ui: Ui) -> bool {
    let findings = &ui.model.open.findings;
    let holds_digit = matches!(ui.model.pen.picked, Picked::Key(Some(_)));
    holds_digit && findings.has_several()
        || ui.model.is_drawing()
        || diagnose::still_entering(ui.model.puzzle())
}

/// Whether it is a classic puzzle with fewer clues than any can have. Other kinds need fewer.
pub fn lacks_clues(puzzle: &Puzzle) -> bool {
    puzzle.is_classic() && puzzle.givens().filled().len() < MIN_GIVENS
}

/// The repair to point out, unless the person is busy entering clues or looking at solutions.
pub fn likeliest<'a>(ui: Ui<'a>) -> Option<&'a Repair> {
    let open = &ui.model.open;
    let busy = is_entering(ui) || open.solve.view.shown || ui.model.pen.marking;
    open.findings.diagnosis.as_ref()?.repairs.first().filter(|_| !busy)
}

fn repairs(ui: Ui) -> Html {
    let diagnosis = ui.model.open.findings.diagnosis.as_ref();
    // A classic puzzle's diagnosis comes too soon for words about it to be read.
    if diagnosis.is_none() && !ui.model.puzzle().is_classic() && !is_entering(ui) {
        return when(!ui.model.is_stalled(), text("p", "muted", "Looking for a typo…"));
    }
    let Some(found) = diagnosis.filter(|found| !found.repairs.is_empty()) else {
        return Html::default();
    };
    let repair = |repair: &Repair| {
        row(
            ui,
            repair.words(ui.model.puzzle()),
            "Apply",
            Action::Repair(repair.puzzle.clone().into()),
        )
    };
    let list = rows("Check this against your source", found.repairs.iter().map(repair).collect());
    if is_entering(ui) { folded("Finished? Look for a typo", list) } else { list }
}

/// The clues have their one solution, so here the fault is the person's and not the puzzle's.
fn wrong_digits(ui: Ui) -> Option<Html> {
    let wrong = ui.model.open.wrong_digits();
    let mend = |&Candidate { cell, digit }: &Candidate| {
        let words = format!("Your {} in {cell:#} is wrong", ui.model.puzzle().symbol(digit));
        row(ui, words, "Take it out", Action::Solve(Command::TakeOut(cell)))
    };
    (!wrong.is_empty()).then(|| rows("The clues are sound", wrong.iter().map(mend).collect()))
}

fn rows(heading: &'static str, rows: Vec<Html>) -> Html {
    group("", [text("h2", "lead", heading), element("ol", "", rows)])
}

fn row(ui: Ui, words: String, label: &'static str, action: Action) -> Html {
    let button = ui.button(label, action).name(format!("{label}: {words}").into());
    element("li", "repair", vec![text("span", "", words), button.class("link").html()])
}

fn contradiction(ui: Ui, diagnosis: &Diagnosis) -> Html {
    let count = diagnosis.contradiction.len();
    let more = match (is_entering(ui), diagnosis.repairs.is_empty()) {
        (true, _) => "",
        (false, true) => " No single slip was found to explain it, so there may be several.",
        (false, false) => " The likeliest slip is ringed.",
    };
    let what = match count {
        0 => "The cause could not be narrowed down to a few cells.".into(),
        _ if ui.model.puzzle().is_classic() => {
            format!("The {count} marked clues cannot all be right.")
        }
        _ => "What is marked cannot all be right.".into(),
    };
    text("p", "muted", what + more)
}
