//! Agreement with Sudoku Explainer's own paths through nested chains, step by step.

use super::*;
use crate::grid::{Cell, Digit};
use crate::logic::{Deduction, Technique};

/// A step as the reference writes it: `1.2:r1c4=7` or `2.6:r2c1-5,r2c3-5`.
#[derive(Debug, PartialEq)]
struct Written {
    score: Score,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
}

impl Written {
    fn read(text: &str) -> Self {
        let (score, changes) = text.split_once(':').unwrap();
        let candidate = |change: &str| {
            let number = |at: usize| change.as_bytes()[at] - b'0';
            let cell = Cell::from_row_column((number(1) - 1).into(), (number(3) - 1).into());
            Candidate { cell: cell.unwrap(), digit: Digit::new(number(5)).unwrap() }
        };
        let with = |sign| changes.split(',').filter(move |it| it.contains(sign)).map(candidate);
        let (placement, eliminations) = (with('=').next(), with('-').collect());
        Self { score: score.parse().unwrap(), placement, eliminations }
    }

    fn of(Deduction { score, placement, eliminations, .. }: Deduction) -> Self {
        Self { score, placement, eliminations }
    }
}

#[test]
fn in_each_position_of_a_reference_path_our_easiest_step_is_the_next() {
    let mut nested = 0;
    for line in include_str!("../../../tests/data/deep.txt").lines() {
        let (givens, steps) = line.split_once(' ').unwrap();
        let mut position = Position::new(&givens.parse().unwrap());
        for (number, theirs) in (1..).zip(steps.split(' ').map(Written::read)) {
            let ours = DeepPath::new(position.clone()).next().unwrap().deduction;
            nested += usize::from(ours.technique == Technique::NestedChains);
            assert_eq!(Written::of(ours), theirs, "{givens} step {number}");
            theirs.eliminations.iter().for_each(|&candidate| position.eliminate(candidate));
            theirs.placement.into_iter().for_each(|candidate| position.place(candidate));
        }
    }
    assert!(nested > 50, "{nested}");
}
