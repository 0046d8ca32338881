//! The short cuts change no result, and the deepest stages agree with Sudoku Explainer 1.2.1.

use super::forest::Forest;
use super::sieve::Sieve;
use super::stage::{DYNAMIC, MULTIPLE, NESTED, PLUS, Stage};
use super::tree::size;
use super::{Node, branching, length_tenths, linear};
use crate::grid::Grid;
use crate::logic::Position;

/// Arto Inkala's puzzle of 2012.
fn inkala() -> Grid {
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
        .parse()
        .unwrap()
}

/// The scratch grids on which a nested chain would first look for inner chains.
fn scratch_grids() -> Vec<Position> {
    let position = Position::new(&inkala());
    let mut forest = Forest::new(&position, &PLUS);
    let scratch = |candidate| {
        let tree = forest.grow(Node::on(candidate));
        tree.contradiction().is_none().then(|| tree.scratch())
    };
    position.all().filter_map(scratch).collect()
}

#[test]
fn the_sieve_loses_no_branching_chain() {
    let mut found = [0, 0];
    for scratch in scratch_grids() {
        // Multiple chains are looked for only where no linear one is left.
        let stages = [&DYNAMIC, &MULTIPLE]
            .into_iter()
            .take(1 + usize::from(linear::easiest(&scratch).is_none()));
        for (stage, found) in stages.zip(&mut found) {
            let every = |sieve| branching::every(&mut Forest::new(&scratch, stage), sieve);
            let proofs = every(Some(stage.sieve(&scratch).unwrap()));
            assert_eq!(proofs, every(None));
            *found += proofs.len();
        }
    }
    assert!(found.iter().all(|&count| count > 50), "{found:?}");
}

#[test]
fn the_sieve_loses_no_linear_chain() {
    let mut found = 0;
    for scratch in scratch_grids() {
        let torn = Sieve::new(&scratch, false).unwrap().torn(&scratch);
        let chains = linear::every(&scratch, &torn);
        assert_eq!(chains, linear::every(&scratch, &scratch.contested().collect::<Vec<_>>()));
        found += chains.len();
    }
    assert!(found > 50, "{found}");
}

#[test]
fn a_position_with_too_many_candidates_gets_no_sieve() {
    let empty = Position::new(&Grid::EMPTY);
    assert!(Sieve::new(&empty, true).is_none() && Sieve::new(&empty, false).is_none());
    assert_eq!(branching::dynamic(&empty), None);
}

#[test]
fn a_forest_that_is_deepened_is_the_one_grown_afresh() {
    let position = Position::new(&inkala());
    let mut deepened = Forest::new(&position, &PLUS);
    branching::every(&mut deepened, None);
    for stage in &NESTED[..2] {
        deepened.turn_to(stage);
        let proofs = branching::every(&mut deepened, None);
        assert!(!proofs.is_empty());
        assert_eq!(proofs, branching::every(&mut Forest::new(&position, stage), None));
    }
}

#[test]
fn lengths_add_a_tenth_at_each_limit() {
    for (tenths, longest) in
        [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538]
            .into_iter()
            .enumerate()
    {
        assert_eq!([longest, longest + 1].map(length_tenths), [tenths, tenths + 1]);
    }
}

/// The length of the contradiction that follows from a candidate, at the start of a puzzle rated 11.5.
fn refutation(stage: &'static Stage, candidate: &str) -> Option<usize> {
    let givens =
        "1.......2.9.4...5...6...7...5.9.3.......24......8...4.7.....6...3...9.8...2.....1";
    let position = Position::new(&givens.parse().unwrap());
    let candidate = position.all().find(|it| it.to_string() == candidate).unwrap();
    let mut forest = Forest::new(&position, stage);
    let tree = forest.grow(Node::on(candidate));
    Some(size(tree.contradiction()?.map(|end| (tree, end))))
}

#[test]
fn inner_dynamic_chains_are_as_long_as_sudoku_explainer_finds_them() {
    let lengths = [
        ("r1c2=4", 2239),
        ("r1c3=3", 879),
        ("r1c3=4", 482),
        ("r1c3=7", 157),
        ("r1c3=8", 1281),
        ("r1c4=5", 1937),
        ("r1c5=5", 598),
        ("r1c5=7", 372),
        ("r2c5=8", 299),
    ];
    for (candidate, length) in lengths {
        assert_eq!(refutation(&NESTED[2], candidate), Some(length), "{candidate}");
    }
}

#[test]
fn the_deepest_stage_refutes_what_sudoku_explainer_does() {
    // Its lengths leave out what an inner chain's own lemmas need, so ours may be greater.
    for (candidate, length) in [("r1c2=7", 1734), ("r1c6=8", 1843), ("r2c3=3", 1033)] {
        assert_eq!(refutation(&NESTED[2], candidate), None, "{candidate}");
        let ours = refutation(&NESTED[3], candidate).unwrap();
        assert!((length..length * 11 / 10).contains(&ours), "{candidate}: {ours}");
    }
    assert_eq!(refutation(&NESTED[3], "r1c5=8"), Some(1583));
    assert_eq!(refutation(&NESTED[3], "r1c3=5"), None);
}
