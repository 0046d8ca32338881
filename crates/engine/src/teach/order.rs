//! The order in which techniques are tried, and the level of each.

use super::Family;
use super::deduction::{Deduction, Flow, Scan};
use super::pattern::cage::{self, Cages};
use super::pattern::chain::search::{self, Reach};
use super::pattern::chain::{forcing, named, remote, sets};
use super::pattern::finned::{self, Body};
use super::pattern::finned_mixed;
use super::pattern::{blossom, colouring, fish, forty_five, grave, leftovers, locked, narrowed};
use super::pattern::{net, rectangle, single, subset, sue_de_coq, wing};
use super::position::Position;
use super::technique::Technique::{self, *};
use crate::puzzle::{CellSet, Puzzle};
use crate::rating::Level::{self, *};

/// A technique at one size of pattern, as it stands in some puzzle's order.
#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub technique: Technique,
    pub family: Family,
    pub level: Level,
    /// Whether a path takes it only where nothing else helps.
    pub is_last_resort: bool,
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
    /// For every kind but the classic one, where the named techniques do the same work.
    Other(Level),
    /// Extreme, and of this family, which may be harder than its technique's.
    Harder(Family),
    /// Extreme, and hard to read.
    LastResort(Family),
}
use Levels::*;

/// Of two rows in one [tier](Rung::tier), the earlier is the easier.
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
    (MixedXWing,       Other(Expert),        Strikes, |it| fish::in_any_houses(it, 2)),
    (Skyscraper,       Always(Expert),       Strikes, |it| named::two_links(it, Skyscraper)),
    (TwoStringKite,    Always(Expert),       Strikes, |it| named::two_links(it, TwoStringKite)),
    (TurbotFish,       Always(Expert),       Strikes, |it| named::two_links(it, TurbotFish)),
    (EmptyRectangle,   Always(Expert),       Strikes, |it| named::two_links(it, EmptyRectangle)),
    (XyWing,           Always(Expert),       Strikes, |it| wing::find(it, XyWing)),
    (XyzWing,          Always(Expert),       Strikes, |it| wing::find(it, XyzWing)),
    (WWing,            Always(Expert),       Strikes, named::w_wings),
    (UniqueRectangle,  Always(Expert),       Strikes, |it| rectangle::find(it, UniqueRectangle)),
    (Bug,              Always(Expert),       Strikes, grave::find),
    (FinnedXWing,      Always(Expert),       Strikes, |it| finned::find(it, 2, Body::Whole)),
    (SashimiXWing,     Always(Expert),       Strikes, |it| finned::find(it, 2, Body::Sashimi)),
    (HiddenRectangle,  Always(Master),       Strikes, |it| rectangle::find(it, HiddenRectangle)),
    (AvoidableRectangle, Always(Master),       Strikes, |it| rectangle::find(it, AvoidableRectangle)),
    (FinnedSwordfish,  Always(Master),       Strikes, |it| finned::find(it, 3, Body::Whole)),
    (SashimiSwordfish, Always(Master),       Strikes, |it| finned::find(it, 3, Body::Sashimi)),
    (WxyzWing,         Always(Master),       Strikes, |it| wing::find(it, WxyzWing)),
    (MixedSwordfish,   Other(Master),        Strikes, |it| fish::in_any_houses(it, 3)),
    (FinnedJellyfish,  LastResort(Family::Pattern), Strikes, |it| finned::find(it, 4, Body::Whole)),
    (SashimiJellyfish, LastResort(Family::Pattern), Strikes, |it| finned::find(it, 4, Body::Sashimi)),
    (RemotePair,       Always(Master),       Strikes, remote::find),
    (SimpleColouring,  Always(Master),       Strikes, colouring::simple),
    (XChain,           Always(Master),       Strikes, |it| search::find(it, Reach::OneDigit, 3..=9)),
    (XyChain,          Always(Master),       Strikes, |it| search::find(it, Reach::Pairs, 5..=9)),
    (Aic,              Always(Master),       Strikes, |it| search::find(it, Reach::Candidates, 3..=9)),
    (GroupedAic,       Always(Master),       Strikes, |it| search::find(it, Reach::Groups, 3..=9)),
    (XChain,           Always(Extreme),      Strikes, |it| search::find(it, Reach::OneDigit, 11..=15)),
    (XyChain,          Always(Extreme),      Strikes, |it| search::find(it, Reach::Pairs, 11..=15)),
    (Aic,              Always(Extreme),      Strikes, |it| search::find(it, Reach::Candidates, 11..=15)),
    (GroupedAic,       Always(Extreme),      Strikes, |it| search::find(it, Reach::Groups, 11..=15)),
    (MultiColouring,   LastResort(Family::Chain), Strikes, colouring::multiple),
    (Medusa,           LastResort(Family::Chain), Strikes, colouring::medusa),
    (XyChain,          LastResort(Family::Chain), Strikes, |it| search::find(it, Reach::Pairs, 17..=25)),
    (Aic,              LastResort(Family::Chain), Strikes, |it| search::find(it, Reach::Candidates, 17..=25)),
    (GroupedAic,       LastResort(Family::Chain), Strikes, |it| search::find(it, Reach::Groups, 17..=25)),
    (SueDeCoq,         Always(Extreme),      Strikes, sue_de_coq::find),
    (AlsXz,            Always(Extreme),      Strikes, sets::pairs),
    (AlsXyWing,        Always(Extreme),      Strikes, |it| search::find(it, Reach::Sets, 5..=5)),
    (AlsChain,         Always(Extreme),      Strikes, |it| search::find(it, Reach::Sets, 7..=11)),
    (GroupedAic,       Harder(Family::Set),  Strikes, |it| search::find(it, Reach::GroupsAndSets, 3..=11)),
    (DeathBlossom,     LastResort(Family::Set), Strikes, blossom::find),
    (GroupedAic,       LastResort(Family::Set), Strikes, |it| search::find(it, Reach::GroupsAndSets, 13..=21)),
    (FinnedMixedSwordfish, LastResort(Family::Set), Strikes, finned_mixed::find),
    (ForcingChains,    LastResort(Family::Branching), Strikes, |it| forcing::find(it, 11)),
    (DeadEnd,          LastResort(Family::Branching), Strikes, |it| net::find(it, 0..=10)),
    (DeadEnd,          LastResort(Family::Branching), Strikes, |it| net::find(it, 11..=20)),
];

/// The techniques that apply to a puzzle: by family, and within a family the easiest first.
pub(super) fn ladder(puzzle: &Puzzle) -> Vec<Rung> {
    let mut rungs = Vec::new();
    for &(technique, levels, yields, find) in ORDER {
        let level = match levels {
            Always(level) => Some(level),
            Sooner(plain, killer) => Some(if has_sums(puzzle) { killer } else { plain }),
            Killer(level) => has_sums(puzzle).then_some(level),
            Jigsaw(level) => puzzle.layout().boxes().is_none().then_some(level),
            Other(level) => (!puzzle.is_classic()).then_some(level),
            // On a large board these take seconds, and seldom help.
            LastResort(Family::Pattern | Family::Set) if puzzle.size().side() > 9 => None,
            Harder(_) | LastResort(_) => Some(Extreme),
        };
        let Some(level) = level else { continue };
        let family = match levels {
            Harder(family) | LastResort(family) => family,
            _ => technique.family(),
        };
        let is_last_resort = matches!(levels, LastResort(_));
        rungs.push(Rung { technique, family, level, is_last_resort, yields, effort: 0, find });
    }
    rungs.sort_by_key(Rung::tier);
    rungs.iter_mut().zip(0..).for_each(|(rung, effort)| rung.effort = effort);
    rungs
}

pub(super) fn has_sums(puzzle: &Puzzle) -> bool {
    puzzle.cages().iter().any(|cage| cage.sum.is_some())
}

impl Rung {
    /// Above all the others. It finds nothing: its digit comes from the solution.
    pub const TRIAL: Self = Self {
        technique: Trial,
        family: Family::Trial,
        level: Extreme,
        is_last_resort: true,
        yields: Digits,
        effort: u8::MAX,
        find: |_| Flow::Continue(()),
    };

    /// Rungs of one tier are about as hard as each other.
    pub fn tier(&self) -> (Family, Level, bool) {
        (self.family, self.level, self.is_last_resort)
    }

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
