//! The order in which techniques are tried, and the level of each.

use super::deduction::{Deduction, Flow, Scan};
use super::pattern::cage::{self, Cages};
use super::pattern::{chain, fish, forty_five, leftovers, locked, narrowed, net, single, subset};
use super::position::Position;
use super::technique::Technique::{self, *};
use crate::puzzle::{CellSet, Puzzle};
use crate::rating::Level::{self, *};

/// A technique at one size of pattern, as it stands in some puzzle's order.
#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub technique: Technique,
    pub level: Level,
    pub yields: Yields,
    /// Its place in the order.
    pub effort: u8,
    find: Finder,
}

/// What a finder's deductions do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Yields {
    Digits,
    Strikes,
}
use Yields::*;

type Finder = fn(&mut Scan) -> Flow;

/// The level of a technique.
#[derive(Clone, Copy)]
enum Levels {
    Always(Level),
    /// Without sums, and with them. A killer is solved with notes from the start, so what needs
    /// notes comes a level sooner.
    Sooner(Level, Level),
    Killer(Level),
    Jigsaw(Level),
}
use Levels::*;

/// Within a level, the earlier row is the easier.
#[rustfmt::skip]
const ORDER: &[(Technique, Levels, Yields, Finder)] = &[
    (FullHouse,        Always(Easy),         Digits,  single::full_houses),
    (CageRemainder,    Killer(Easy),         Digits,  cage::last_cells),
    (HiddenSingle,     Always(Easy),         Digits,  single::hidden),
    (NakedSingle,      Sooner(Medium, Easy), Digits,  single::naked),
    (CageCombinations, Killer(Easy),         Strikes, |it| cage::combine(it, Cages::Plain)),
    (NeededDigit,      Killer(Easy),         Digits,  |it| cage::needed_digits(it, Cages::Plain)),
    (CageArrangements, Killer(Easy),         Strikes, |it| cage::arrange(it, 2..=2)),
    (RuleOf45,         Killer(Easy),         Digits,  |it| forty_five::sums(it, 1..=1, 1..=1)),
    (Pointing,         Always(Medium),       Strikes, locked::pointing),
    (Claiming,         Always(Medium),       Strikes, locked::claiming),
    (Crossfire,        Always(Medium),       Strikes, locked::crossfire),
    (Leftovers,        Jigsaw(Medium),       Digits,  |it| leftovers::placements(it, 1..=2)),
    (CageCombinations, Killer(Medium),       Strikes, |it| cage::combine(it, Cages::Other)),
    (NeededDigit,      Killer(Medium),       Digits,  |it| cage::needed_digits(it, Cages::Other)),
    (NakedPair,        Sooner(Hard, Medium), Strikes, |it| subset::naked(it, 2)),
    (HiddenPair,       Sooner(Hard, Medium), Strikes, |it| subset::hidden(it, 2)),
    (RuleOf45,         Killer(Medium),       Digits,  |it| forty_five::sums(it, 1..=1, 2..=3)),
    (RuleOf45,         Killer(Medium),       Strikes, |it| forty_five::sums(it, 2..=2, 1..=1)),
    (Leftovers,        Jigsaw(Hard),         Digits,  |it| leftovers::placements(it, 3..=4)),
    (Leftovers,        Jigsaw(Hard),         Strikes, |it| leftovers::strikes(it, 1..=4)),
    (NakedTriple,      Always(Hard),         Strikes, |it| subset::naked(it, 3)),
    (HiddenTriple,     Always(Hard),         Strikes, |it| subset::hidden(it, 3)),
    (CageArrangements, Killer(Hard),         Strikes, |it| cage::arrange(it, 3..=16)),
    (LockedInCage,     Killer(Hard),         Strikes, narrowed::by_units),
    (CageClash,        Killer(Hard),         Strikes, narrowed::by_clashes),
    (RuleOf45,         Killer(Hard),         Digits,  |it| forty_five::sums(it, 1..=1, 4..=8)),
    (RuleOf45,         Killer(Hard),         Strikes, |it| forty_five::sums(it, 2..=2, 2..=8)),
    (RuleOf45,         Killer(Hard),         Strikes, |it| forty_five::sums(it, 3..=3, 1..=8)),
    (InniesAndOuties,  Killer(Hard),         Strikes, |it| forty_five::differences(it, 2..=2)),
    (XWing,            Always(Hard),         Strikes, |it| fish::in_lines(it, 2)),
    (Swordfish,        Always(Hard),         Strikes, |it| fish::in_lines(it, 3)),
    (Leftovers,        Jigsaw(Expert),       Digits,  |it| leftovers::placements(it, 5..=8)),
    (Leftovers,        Jigsaw(Expert),       Strikes, |it| leftovers::strikes(it, 5..=8)),
    (NakedQuad,        Always(Expert),       Strikes, |it| subset::naked(it, 4)),
    (HiddenQuad,       Always(Expert),       Strikes, |it| subset::hidden(it, 4)),
    (RuleOf45,         Killer(Expert),       Strikes, |it| forty_five::sums(it, 4..=5, 1..=8)),
    (InniesAndOuties,  Killer(Expert),       Strikes, |it| forty_five::differences(it, 3..=4)),
    (Jellyfish,        Always(Expert),       Strikes, |it| fish::in_lines(it, 4)),
    (MixedXWing,       Always(Expert),       Strikes, |it| fish::in_any_houses(it, 2)),
    (Aic,              Always(Master),       Strikes, |it| chain::find(it, 3..=5)),
    (MixedSwordfish,   Always(Master),       Strikes, |it| fish::in_any_houses(it, 3)),
    (Aic,              Always(Master),       Strikes, |it| chain::find(it, 7..=9)),
    (Aic,              Always(Extreme),      Strikes, |it| chain::find(it, 11..=15)),
    (DeadEnd,          Always(Extreme),      Strikes, |it| net::find(it, 0..=4)),
    (DeadEnd,          Always(Extreme),      Strikes, |it| net::find(it, 5..=10)),
];

/// The techniques that apply to a puzzle, the easiest first.
pub(super) fn ladder(puzzle: &Puzzle) -> Vec<Rung> {
    let has_sums = puzzle.cages().iter().any(|cage| cage.sum.is_some());
    let mut rungs = Vec::new();
    for &(technique, levels, yields, find) in ORDER {
        let level = match levels {
            Always(level) => Some(level),
            Sooner(plain, killer) => Some(if has_sums { killer } else { plain }),
            Killer(level) => has_sums.then_some(level),
            Jigsaw(level) => puzzle.layout().boxes().is_none().then_some(level),
        };
        rungs.extend(level.map(|level| Rung { technique, level, yields, effort: 0, find }));
    }
    rungs.sort_by_key(|rung| rung.level);
    rungs.iter_mut().zip(0..).for_each(|(rung, effort)| rung.effort = effort);
    rungs
}

impl Rung {
    /// Reports each deduction that rests on a changed cell, and perhaps others, until told to stop.
    pub fn scan(
        &self,
        position: &Position,
        changed: CellSet,
        report: &mut dyn FnMut(Deduction) -> Flow,
    ) {
        if !changed.is_empty() {
            let _ = (self.find)(&mut Scan { position, changed, report });
        }
    }

    /// All that [`Self::scan`] reports.
    pub fn all(&self, position: &Position, changed: CellSet) -> Vec<Deduction> {
        let mut all = Vec::new();
        self.scan(position, changed, &mut |deduction| {
            all.push(deduction);
            Flow::Continue(())
        });
        all
    }

    pub fn first(&self, position: &Position) -> Option<Deduction> {
        let mut first = None;
        self.scan(position, position.puzzle().cells(), &mut |deduction| {
            first = Some(deduction);
            Flow::Break(())
        });
        first
    }
}
