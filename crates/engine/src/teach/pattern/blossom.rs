//! Death Blossom: each candidate of a stem takes a digit from a set, its petal, which then needs
//! all of its others. So a digit that every petal has is in one of them.

use super::Pattern;
use super::chain::Chain;
use super::chain::forcing::{Branch, Forcing};
use super::chain::sets::{self, Seen};
use super::choice::Choice;
use super::group::Group;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// As many as the drawing has letters and marks for.
const MOST_PETALS: usize = 4;

pub fn find(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let sets = Seen::all(position);
    for stem in position.empty().iter() {
        let options = position.candidates(stem);
        if !(2..=MOST_PETALS).contains(&options.len()) {
            continue;
        }
        let petals = |option: Digit| -> Vec<&Seen> {
            sets.iter().filter(|it| it.rivals[option.index()].contains(stem)).collect()
        };
        let petals: Vec<(Digit, Vec<&Seen>)> = options.iter().map(|it| (it, petals(it))).collect();
        for digit in (position.puzzle().size().digits() - options).iter() {
            for (_, chosen) in choose(&petals, digit, position.places(digit)) {
                scan.offer(Pattern::Blossom(blossom(position, stem, digit, &chosen)))?;
            }
        }
    }
    Flow::Continue(())
}

/// For each set of victims that some petals have in common, the smallest such petals.
fn choose(
    petals: &[(Digit, Vec<&Seen>)],
    digit: Digit,
    places: CellSet,
) -> Vec<(CellSet, Vec<CellSet>)> {
    let mut blossoms = vec![(places, Vec::new())];
    for (_, choices) in petals {
        let mut larger: Vec<(CellSet, Vec<CellSet>)> = Vec::new();
        for petal in choices {
            for (victims, chosen) in &blossoms {
                let victims = *victims & petal.rivals[digit.index()];
                let is_new = || larger.iter().all(|known| known.0 != victims);
                if !victims.is_empty() && !chosen.contains(&petal.set.cells) && is_new() {
                    larger.push((victims, [&chosen[..], &[petal.set.cells]].concat()));
                }
            }
        }
        blossoms = larger;
    }
    blossoms
}

fn blossom(position: &Position, stem: Cell, digit: Digit, petals: &[CellSet]) -> Forcing {
    let branch = |(option, &petal): (Digit, &CellSet)| Branch {
        supposed: Candidate { cell: stem, digit: option },
        chain: Chain(vec![sets::link(position, petal, option, digit)]),
    };
    let branches = position.candidates(stem).iter().zip(petals).map(branch).collect();
    Forcing { choice: Choice::Cell(stem), branches }
}

/// The cells of each petal.
pub fn petals(blossom: &Forcing) -> impl Iterator<Item = CellSet> {
    blossom.branches.iter().flat_map(|branch| &branch.chain.0).filter_map(|link| link.cells())
}

/// For each digit that every petal has and the stem has not, its places in the petals.
pub fn shared(blossom: &Forcing, position: &Position) -> impl Iterator<Item = Group> {
    let stem: DigitSet = blossom.branches.iter().map(|branch| branch.supposed.digit).collect();
    let others = position.puzzle().size().digits() - stem;
    let digits = petals(blossom).fold(others, |all, petal| all & position.candidates_in(petal));
    let cells = petals(blossom).fold(CellSet::EMPTY, |all, petal| all | petal);
    digits.iter().map(move |digit| Group::within(position, cells, digit))
}

pub fn conclude(blossom: &Forcing, position: &Position) -> Option<Conclusion> {
    blossom.conclude(position)?;
    let groups = shared(blossom, position);
    Conclusion::strike(groups.flat_map(|group| position.shut_out(group.cells, group.digit)))
}
