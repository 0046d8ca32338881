//! `ninefold explain`.

use console::style;
use ninefold_engine::logic::{self, NotUnique};
use ninefold_engine::puzzle::{Candidate, CellSet, Puzzle, Symbols};
use ninefold_engine::teach::{self, Explanation};
use serde_json::json;

use super::{check, rate};
use crate::item::Item;
use crate::patience::Patience;
use crate::printout::{Printout, Style};
use crate::{board, notation};

pub fn report(item: &Item, patience: Patience, out: &mut Printout) {
    // Every entry is set off, also one with no steps, so that a script can count them.
    if out.style == Style::Pipe {
        out.separate();
    }
    let Some(entry) = out.readable(item).filter(|entry| patience.suffices(entry, out)) else {
        return;
    };
    let puzzle = &entry.puzzle;
    let Ok(steps) = steps(puzzle) else { return check::report(puzzle, out) };
    if out.style == Style::Terminal {
        out.separate();
        out.text(&board::plain(puzzle));
    }
    let (mut position, puzzle_value) = (*puzzle.givens(), notation::value(puzzle));
    for (step, number) in steps.zip(1..) {
        let Explanation { title, sentence, placement, eliminations, .. } = &step;
        let score = step.rated.map(|(_, score)| score);
        if let Some(placed) = placement {
            position.set(placed.cell, Some(placed.digit));
        }
        match out.style {
            Style::Pipe => {
                let score = score.map_or("-".into(), |score| score.to_string());
                let effects = effects(&step, Symbols::Plain);
                out.line(format_args!("{score} {effects} {title}: {sentence}"));
            }
            Style::Json => out.line(json!({
                "puzzle": puzzle_value,
                "step": number,
                "technique": step.technique,
                "title": title,
                "rating": score.and_then(rate::number),
                "placement": placement.map(|placed| placed.to_string()),
                "eliminations":
                    eliminations.iter().map(|it| effect(it, '-', Symbols::Plain)).collect::<Vec<_>>(),
                "sentence": sentence,
                "chain": chain(&step),
            })),
            Style::Terminal => {
                let title = if step.single { style(title) } else { style(title).bold() };
                let score = score.map(|score| format!(" ({score})")).unwrap_or_default();
                let effects = style(effects(&step, puzzle.layout().symbols)).cyan();
                out.line(format!("{number:>3}. {title}{score}  {effects}"));
                out.line(format!("     {sentence}"));
                chain(&step)
                    .iter()
                    .for_each(|link| out.line(format!("       {}", style(link).dim())));
            }
        }
    }
    if out.style == Style::Terminal {
        out.text(&board::draw(puzzle, &position, CellSet::EMPTY));
    }
}

/// A classic puzzle gets the path of its rating, which scripts rely on.
fn steps(puzzle: &Puzzle) -> Result<Box<dyn Iterator<Item = Explanation>>, NotUnique> {
    Ok(match puzzle.classic() {
        Some(givens) => Box::new(logic::Path::new(&givens)?.map(|step| step.explain().into())),
        None => Box::new(teach::Path::new(puzzle)?.map(|step| step.explain())),
    })
}

/// `r1c4=7` for a placement, `r2c1-5,r2c3-5` for eliminations.
fn effects(step: &Explanation, symbols: Symbols) -> String {
    let placed = step.placement.iter().map(|placed| effect(placed, '=', symbols));
    let struck = step.eliminations.iter().map(|struck| effect(struck, '-', symbols));
    placed.chain(struck).collect::<Vec<_>>().join(",")
}

fn effect(candidate: &Candidate, sign: char, symbols: Symbols) -> String {
    format!("{}{sign}{}", candidate.cell, symbols.of(candidate.digit))
}

/// The sentences of a chain: each branch's supposition, then its links.
fn chain(step: &Explanation) -> Vec<&str> {
    let mut sentences = Vec::new();
    for (opening, branch) in step.branches.iter().zip(0..) {
        let links = step.links.iter().filter(|link| link.branch == branch);
        sentences.push(opening.as_str());
        sentences.extend(links.map(|link| link.sentence.as_str()));
    }
    sentences
}
