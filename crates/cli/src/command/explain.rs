//! `ninefold explain`.

use console::style;
use ninefold_engine::grid::{Candidate, CellSet};
use ninefold_engine::logic::{Explanation, Path};
use serde_json::json;

use super::{check, rate};
use crate::board;
use crate::item::Item;
use crate::printout::{Printout, Style};

pub fn report(item: &Item, out: &mut Printout) {
    // Every entry is set off, also one with no steps, so that a script can count them.
    if out.style == Style::Pipe {
        out.separate();
    }
    let Some(puzzle) = out.readable(item) else { return };
    let puzzle = &puzzle.givens;
    let Ok(path) = Path::new(puzzle) else { return check::report(puzzle, out) };
    if out.style == Style::Terminal {
        out.separate();
        out.text(&board::plain(puzzle));
    }
    let mut position = *puzzle;
    for (step, number) in path.zip(1..) {
        let step = step.explain();
        let Explanation { title, score, sentence, placement, eliminations, .. } = &step;
        if let Some(placed) = placement {
            position.set(placed.cell, Some(placed.digit));
        }
        match out.style {
            Style::Pipe => out.line(format_args!("{score} {} {title}: {sentence}", effects(&step))),
            Style::Json => out.line(json!({
                "puzzle": puzzle.to_string(),
                "step": number,
                "technique": step.technique.slug(),
                "title": title,
                "rating": rate::number(*score),
                "placement": placement.map(|placed| placed.to_string()),
                "eliminations": eliminations.iter().map(struck).collect::<Vec<_>>(),
                "sentence": sentence,
                "chain": chain(&step),
            })),
            Style::Terminal => {
                let title = if step.single { style(title) } else { style(title).bold() };
                out.line(format!(
                    "{number:>3}. {title} ({score})  {}",
                    style(effects(&step)).cyan()
                ));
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

/// `r1c4=7` for a placement, `r2c1-5,r2c3-5` for eliminations.
fn effects(step: &Explanation) -> String {
    let placed = step.placement.iter().map(Candidate::to_string);
    placed.chain(step.eliminations.iter().map(struck)).collect::<Vec<_>>().join(",")
}

fn struck(candidate: &Candidate) -> String {
    format!("{}-{}", candidate.cell, candidate.digit)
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
