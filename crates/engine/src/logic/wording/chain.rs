//! Words for chains: one sentence for the whole, and one for each link.

use super::phrase::{a, kind, list, units};
use super::{Draft, named};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::chain::{Branch, Chain, Inference, Node, Reason, Shape};
use crate::logic::deduction::Evidence;
use crate::logic::{Link, Mark, State};

impl Draft<'_> {
    pub fn chain(&mut self, chain: &Chain) {
        for (index, branch) in (0..).zip(&chain.branches) {
            self.branch(index, branch);
        }
        let first = &chain.branches[0];
        self.look_near(first.assumption.candidate.cell);
        let mut openings = vec![self.opening(chain)];
        if let Some(name) = named::recognise(self.position, chain) {
            self.out.title = name.title.to_owned();
            self.out.about = name.about.to_owned();
            self.out.units = name.units;
            self.look_near(first.inferences[0].to.candidate.cell);
            openings.insert(0, name.opening);
        }
        self.conclude(&openings);
    }

    fn branch(&mut self, index: u8, branch: &Branch) {
        self.out.branches.push(format!("Suppose {}.", claim(branch.assumption)));
        let ends = branch.inferences.iter().map(|inference| inference.to);
        for Mark { candidate, state } in [branch.assumption].into_iter().chain(ends).map(mark) {
            self.out.cells.insert(candidate.cell);
            self.mark_one(candidate, state);
        }
        self.out.links.extend(branch.inferences.iter().map(|inference| Link {
            from: mark(inference.from),
            to: mark(inference.to),
            strong: inference.to.on,
            branch: index,
            also: inference.also.clone(),
            sentence: link(inference),
        }));
    }

    /// The argument, up to its result.
    fn opening(&mut self, chain: &Chain) -> String {
        let Branch { assumption, inferences } = &chain.branches[0];
        let Candidate { cell, digit } = assumption.candidate;
        let supposing =
            format!("If {cell} were {}{digit}", if assumption.on { "" } else { "not " });
        let links = inferences.len();
        let agree = "leads to the same result:";
        match (chain.shape, inferences.last()) {
            (Shape::Cycle, _) => format!(
                "From the {digit} in {cell}, {links} links lead round a loop whose candidates are true and false by turns. Whichever half is true,"
            ),
            (Shape::Reversal, Some(Inference { from, reason, .. })) if assumption.on => {
                let Candidate { cell: last, digit: rival } = from.candidate;
                let clash = match reason {
                    Reason::Unit(unit) => format!("a second {digit} in {unit}, at {last}"),
                    _ => format!("{} in the same cell", a(rival)),
                };
                format!("{supposing}, a chain of {} links would force {clash}. So", links - 1)
            }
            (Shape::Reversal, _) => format!(
                "{supposing}, a chain of {links} links would force it to be {digit} after all. So"
            ),
            (Shape::Contradiction(Candidate { cell, digit }), _) => {
                format!(
                    "{supposing}, one line of reasoning would put {} in {cell} and another would rule it out. That is impossible, so",
                    a(digit)
                )
            }
            (Shape::Double, _) => {
                format!("Either {cell} is {digit} or it is not. A chain from each case {agree}")
            }
            (Shape::Cell(cell), _) => {
                format!(
                    "{cell} must be {}. A chain from each of these {agree}",
                    list(self.position.candidates(cell).iter(), "or")
                )
            }
            (Shape::Unit(unit, digit), _) => {
                self.out.units.push(unit);
                let places = list((self.position.places(digit) & unit.cells()).iter(), "or");
                format!(
                    "The {digit} of {unit} must be in {places}. A chain from each of these {agree}"
                )
            }
        }
    }
}

fn mark(Node { candidate, on }: Node) -> Mark {
    Mark { candidate, state: if on { State::On } else { State::Off } }
}

/// `r4c6 is 7` or `r4c6 is not 7`.
fn claim(Node { candidate, on }: Node) -> String {
    format!("{} is {}{}", candidate.cell, if on { "" } else { "not " }, candidate.digit)
}

fn link(Inference { from, also, to, reason }: &Inference) -> String {
    let Candidate { cell, digit } = to.candidate;
    let premises = || also.iter().chain([&from.candidate]);
    match (reason, to.on) {
        (Reason::Cell, false) => format!("{}, so it is not {digit}.", claim(*from)),
        (Reason::Unit(unit), false) => {
            format!("{}, so {cell}, in the same {}, is not {digit}.", claim(*from), kind(*unit))
        }
        (Reason::Cell, true) => {
            let gone: DigitSet = premises().map(|premise| premise.digit).collect();
            format!(
                "{cell} is not {}, so it is {digit}, the only candidate left.",
                list(gone.iter(), "or")
            )
        }
        (Reason::Unit(unit), true) => {
            let gone: CellSet = premises().map(|premise| premise.cell).collect();
            format!(
                "The {digit} of {unit} is not in {}, so it is in {cell}, the only place left.",
                list(gone.iter(), "or")
            )
        }
        (Reason::Pattern(pattern), _) => {
            format!("Now {}, so {}.", appeared(&pattern.evidence), claim(*to))
        }
        (Reason::Inner(inner), _) => match inner.placement {
            Some(placed) => {
                format!("Now an inner chain shows that {cell} is {}, not {digit}.", placed.digit)
            }
            None => format!("Now an inner chain shows that {}.", claim(*to)),
        },
    }
}

/// The pattern that has appeared inside a chain, as a clause.
fn appeared(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Locked { digit, base, cover, .. } => {
            format!("the {digit} of {base} can only be in {cover}")
        }
        Evidence::Naked(pair) => format!(
            "{} use up the {} of {}",
            list(pair.cells.iter(), "and"),
            list(pair.digits.iter(), "and"),
            pair.unit
        ),
        Evidence::Hidden(pair) => format!(
            "the {} of {} fit only in {}",
            list(pair.digits.iter(), "and"),
            pair.unit,
            list(pair.cells.iter(), "and")
        ),
        Evidence::Fish { digit, bases, covers } => {
            format!("the {digit}s of {} fit only in {}", units(bases), units(covers))
        }
        _ => "a pattern appears".to_owned(),
    }
}
