//! The diagnosis of puzzles of every kind, against the reference solver.

use std::collections::BTreeSet;

use ninefold_engine::diagnose::Count;
use ninefold_engine::diagnose::any::{
    Counter, Repair, Slip, certain, contradiction, estimate, givens_to_add, repairs, solutions,
    still_entering,
};
use ninefold_engine::puzzle::{Boxes, Cage, CellSet, Grid, Layout, Puzzle, Rule, Size};

use crate::kinds;
use crate::kinds::{random, reference};
use crate::slips::{Dice, SLIPS, edited};

fn small_puzzles() -> impl Iterator<Item = Puzzle> {
    let shapes = [(4, 14), (5, 21), (6, 28), (8, 36)];
    (0..120).zip(shapes.into_iter().cycle()).map(|(seed, it)| random::puzzle(seed, it.0, it.1))
}

fn plain(rows: usize, columns: usize) -> Puzzle {
    Puzzle::new(Layout::new(Boxes::new(rows, columns).unwrap())).unwrap()
}

/// Dominoes, whose sums are those of a solution, and enough givens to make it the only one.
fn killer() -> Puzzle {
    let mut layout = plain(2, 2).layout().clone();
    let size = layout.size();
    for (at, sum) in [3, 7, 7, 3, 3, 7, 7, 3].into_iter().enumerate() {
        let cells = [2 * at, 2 * at + 1].into_iter().filter_map(|it| size.cell(it)).collect();
        layout.cages.push(Cage { sum: Some(sum), cells });
    }
    Puzzle::new(layout).unwrap().with_givens(Grid::from_line("1.3.............", size).unwrap())
}

fn count(puzzle: &Puzzle, limit: u64) -> Count {
    let (mut counter, mut before) = (Counter::new(puzzle, limit), (0, 0));
    loop {
        if let Some(count) = counter.advance(1_000) {
            return count;
        }
        assert!(counter.found() >= before.0 && counter.progress() >= before.1);
        before = (counter.found(), counter.progress());
    }
}

#[test]
fn every_kind_of_slip_is_found_and_every_repair_has_one_solution() {
    let (mut dice, mut seen) = (Dice::new(1), BTreeSet::new());
    let samples = kinds::samples().into_iter().map(|it| it.puzzle);
    let puzzles = samples.filter(|it| it.size().side() <= 6).chain(small_puzzles().take(60));
    for puzzle in puzzles.filter(|it| reference::count(it, 2) == 1) {
        assert_eq!(repairs(&puzzle), []);
        for (name, slip) in SLIPS {
            let Some(typed) = slip(&mut dice, &puzzle) else { continue };
            let (count, found) = (reference::count(&typed, 2), repairs(&typed));
            for repair in found.iter().take(8) {
                assert_eq!(reference::count(&repair.puzzle, 2), 1, "{typed:?} {:?}", repair.slip);
            }
            // Cages are doubted only without a solution, and two sums only if no one clue will do.
            let is_sought = match name {
                "wrong sum" | "wrong cage" => count == 0,
                "swapped sums" | "opposite sums" => count == 0 && found.iter().all(is_of_cages),
                _ => count != 1,
            };
            if is_sought {
                assert!(found.iter().any(|it| it.puzzle == puzzle), "{name}: {typed:?}");
                seen.insert(name);
            }
        }
    }
    assert_eq!(seen.len(), SLIPS.len(), "{seen:?}");
}

fn is_of_cages(repair: &Repair) -> bool {
    matches!(repair.slip, Slip::TwoSums(..) | Slip::WrongCage(..))
}

#[test]
fn repairs_of_cages_and_rules_are_worded() {
    let puzzle = killer();
    let puzzle = puzzle.with_givens(Grid::from_line("1.3.3.1.2.4.4.2.", puzzle.size()).unwrap());
    let words = |edit: fn(&mut Layout)| {
        let typed = edited(&puzzle, edit).unwrap();
        let repair = repairs(&typed).into_iter().find(|it| it.puzzle == puzzle).unwrap();
        (repair.words(&typed), repair.cells().len())
    };
    let sum = words(|layout| layout.cages[1].sum = Some(17));
    assert_eq!(sum, ("Cage at row 1, column 3: 7, not 17".into(), 2));
    let sums = words(|layout| (layout.cages[0].sum, layout.cages[1].sum) = (Some(7), Some(3)));
    assert_eq!(sums.0, "Cage at row 1, column 1: 3, not 7; and at row 1, column 3: 7, not 3");
    let cage = words(|layout| {
        let cell = layout.cages[1].head();
        layout.cages[1].cells.remove(cell);
        layout.cages[0].cells.insert(cell);
    });
    assert_eq!(cage, ("Row 1, column 3: put it in the cage to its right".into(), 1));
    let rule = words(|layout| layout.rules.push(Rule::AntiKing));
    assert_eq!(rule, ("Switch off the anti-king rule".into(), 0));
}

#[test]
fn the_clues_of_a_contradiction_have_no_solution_by_themselves() {
    let (mut dice, mut shown) = (Dice::new(2), 0);
    for (puzzle, (_, slip)) in small_puzzles().zip(SLIPS[..7].iter().cycle()) {
        let typed = slip(&mut dice, &puzzle).unwrap_or(puzzle);
        let Some(cells) = contradiction(&typed).filter(|_| typed.size().side() <= 6) else {
            continue;
        };
        let mut givens = *typed.givens();
        (typed.cells() - cells).iter().for_each(|cell| givens.set(cell, None));
        let mut layout = typed.layout().clone();
        let is_clash = !typed.clashes(typed.givens()).is_empty();
        layout.cages.retain(|cage| is_clash || cage.cells.is_within(cells));
        layout.restricted.retain(|it| cells.contains(it.0));
        let rest = Puzzle::new(layout).unwrap().with_givens(givens);
        assert!(is_clash || reference::count(&rest, 1) == 0, "{typed:?}");
        assert!(!cells.is_empty() && (!is_clash || !rest.clashes(&givens).is_empty()));
        shown += usize::from(!is_clash);
    }
    assert!(shown >= 5, "{shown}");
}

#[test]
fn no_clue_is_blamed_for_a_layout_that_has_no_solution() {
    let puzzle = edited(&plain(2, 2), |layout| layout.rules.push(Rule::AntiKing)).unwrap();
    let puzzle = puzzle.with_givens(Grid::from_line("12.............3", puzzle.size()).unwrap());
    assert_eq!(reference::count(&puzzle, 1), 0);
    assert_eq!(contradiction(&puzzle), None);
    assert_eq!(contradiction(&killer()), None);
}

#[test]
fn solutions_certain_cells_and_added_givens_agree_with_the_reference() {
    let mut several = 0;
    for puzzle in small_puzzles() {
        let (all, total) = (solutions(&puzzle, 60).grids, reference::count(&puzzle, 60));
        assert_eq!(all.len() as u64, total, "{puzzle:?}");
        let few = solutions(&puzzle, 3);
        assert_eq!((&few.grids[..], few.is_complete), (&all[..all.len().min(3)], total <= 3));
        if total == 60 {
            assert_eq!(count(&puzzle, 60), Count::AtLeast(60));
            continue;
        }
        assert_eq!(count(&puzzle, 60), Count::Exact(total));
        assert_eq!(estimate(&puzzle).map(|it| (it.solutions, it.error)), Some((total as f64, 0.0)));
        let agreed = all.last().map(|last| {
            all.iter().fold(puzzle.cells(), |cells, other| cells - last.differences(other))
        });
        assert_eq!(certain(&puzzle).map(|it| it.filled()), agreed);

        let Some(chosen) = all.last() else { continue };
        let mut givens = *puzzle.givens();
        let added = givens_to_add(&puzzle, chosen);
        added.iter().for_each(|given| givens.set(given.cell, Some(given.digit)));
        assert!(reference::solves(chosen, &puzzle.with_givens(givens)));
        assert_eq!(reference::count(&puzzle.with_givens(givens), 2), 1);
        for given in &added {
            assert_eq!(reference::count(&puzzle.with_givens(givens.with(given.cell, None)), 2), 2);
        }
        several += usize::from(total > 1);
    }
    assert!(several >= 10, "{several}");
}

#[test]
fn counts_and_estimates_match_the_known_numbers_of_small_grids() {
    assert_eq!(count(&plain(2, 2), u64::MAX), Count::Exact(288));
    // There are 28,200,960 grids of 6x6, and 720 ways to fill a row.
    let six = plain(2, 3);
    let row = Grid::from_line(&format!("{:.<36}", "123456"), six.size()).unwrap();
    assert_eq!(count(&six.with_givens(row), u64::MAX), Count::Exact(28_200_960 / 720));
    let guess = estimate(&six).unwrap();
    assert!((guess.solutions / 28_200_960.0 - 1.0).abs() < 0.03, "{guess}");
}

#[test]
fn an_empty_sixteen_gets_every_diagnosis_and_is_beyond_counting() {
    let empty = plain(4, 4);
    assert_eq!((repairs(&empty), contradiction(&empty)), (vec![], None));
    assert_eq!(certain(&empty), Some(Grid::EMPTY));
    let mut counter = Counter::new(&empty, u64::MAX);
    assert_eq!(counter.advance(Counter::SLICE), None);
    // The published estimate is 5.96 × 10⁹⁸.
    let guess = estimate(&empty).unwrap();
    assert!((2e98..2e99).contains(&guess.solutions) && !counter.can_reach(&guess), "{guess}");
    assert_eq!(count(&empty, 3_000), Count::AtLeast(3_000));
}

#[test]
fn a_puzzle_is_still_being_entered_until_its_last_rows_are_there() {
    assert!(still_entering(&Puzzle::new(Layout::jigsaw(Size::NINE, vec![])).unwrap()));
    for sample in kinds::samples().iter().filter(|it| it.count == 1) {
        let puzzle = &sample.puzzle;
        assert!(!still_entering(puzzle), "{}", sample.source);
        let side = puzzle.size().side();
        let rest: CellSet = puzzle.cells().iter().filter(|it| it.row() >= side / 3).collect();
        let mut givens = *puzzle.givens();
        rest.iter().for_each(|cell| givens.set(cell, None));
        let mut layout = puzzle.layout().clone();
        layout.cages.retain(|cage| !cage.cells.meets(rest));
        layout.restricted.retain(|it| !rest.contains(it.0));
        let begun = Puzzle::new(layout).unwrap().with_givens(givens);
        assert!(still_entering(&begun), "{}", sample.source);
    }
}
