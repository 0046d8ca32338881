//! Words for aligned exclusion. Its cases become links, so that they can be read one at a time.

use super::Draft;
use super::phrase::{a, capital, list};
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::{Link, Mark, State};

impl Draft<'_> {
    pub fn aligned(&mut self, cells: &[Cell], excluders: CellSet) {
        let step = self.step;
        let mut emptied = CellSet::EMPTY;
        for (branch, &struck) in (0..).zip(&step.eliminations) {
            self.out.branches.push(format!("Suppose {} is {}.", struck.cell, struck.digit));
            let others: Vec<_> =
                cells.iter().copied().filter(|&cell| cell != struck.cell).collect();
            for option in self.position.within(CellSet::only(others[0]), DigitSet::ALL) {
                let mut fault =
                    |filling: &[Candidate]| self.fault(filling, excluders, &mut emptied);
                let why = fault(&[struck, option])
                    .map(|fault| format!("that would {fault}"))
                    .unwrap_or_else(|| {
                        let last = others[others.len() - 1];
                        let cases = self
                            .position
                            .within(CellSet::only(last), DigitSet::ALL)
                            .filter_map(|third| {
                                Some(format!(
                                    "{} would {}",
                                    a(third.digit),
                                    fault(&[struck, option, third])?
                                ))
                            });
                        format!("nothing would fit in {last}, where {}", list(cases, "and"))
                    });
                self.out.links.push(Link {
                    from: Mark { candidate: struck, state: State::On },
                    to: Mark { candidate: option, state: State::Off },
                    strong: false,
                    branch,
                    also: Vec::new(),
                    sentence: format!("Then {} is not {}: {why}.", option.cell, option.digit),
                });
            }
        }
        self.look_near(cells[0]);
        self.mark(
            cells.iter().copied().collect::<CellSet>() | emptied,
            DigitSet::ALL,
            State::Plain,
        );
        let victims = list(emptied.iter(), "or");
        let opening = match step.eliminations[..] {
            [Candidate { cell, digit }] => {
                let others = list(cells.iter().filter(|&&other| other != cell), "and");
                format!("with {} in {cell}, every way to fill {others} leaves {victims}", a(digit))
            }
            _ => format!(
                "with a crossed-out digit, every way to fill {} leaves {victims}",
                list(cells, "and")
            ),
        };
        self.conclude(&[format!("{} with no candidate. So", capital(opening))]);
    }

    /// What goes wrong with a filling, whose last entry is the new one. Notes an emptied excluder.
    fn fault(
        &self,
        filling: &[Candidate],
        excluders: CellSet,
        emptied: &mut CellSet,
    ) -> Option<String> {
        let (new, earlier) = filling.split_last()?;
        if let Some(twin) =
            earlier.iter().find(|it| it.digit == new.digit && it.cell.peers().contains(new.cell))
        {
            return Some(format!("clash with {}", twin.cell));
        }
        let used: DigitSet = filling.iter().map(|entry| entry.digit).collect();
        let victim =
            excluders.iter().find(|&cell| (self.position.candidates(cell) - used).is_empty())?;
        emptied.insert(victim);
        Some(format!("leave {victim} with no candidate"))
    }
}
