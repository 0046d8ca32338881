//! The watchable search on puzzles of every kind.

use ninefold_engine::puzzle::{
    Boxes, Cage, Cell, CellSet, Digit, Grid, Layout, Puzzle, Rule, Size, Symbols,
};
use ninefold_engine::trace::any::{Replay, Search, Survey};
use ninefold_engine::trace::{Ending, Method};

use crate::kinds;
use crate::kinds::{random, reference};

fn small_puzzles() -> impl Iterator<Item = Puzzle> {
    let shapes = [(4, 14), (5, 18), (6, 26), (8, 30), (9, 40)];
    (0..100).zip(shapes.into_iter().cycle()).map(|(seed, it)| random::puzzle(seed, it.0, it.1))
}

fn plain(rows: usize, columns: usize) -> Layout {
    Layout::new(Boxes::new(rows, columns).unwrap())
}

fn first_cells(count: usize) -> CellSet {
    (0..count).filter_map(|column| Cell::new(0, column)).collect()
}

#[test]
fn every_method_ends_as_the_reference_solver_does() {
    let mut endings = [0, 0];
    for puzzle in small_puzzles() {
        let is_solvable = reference::count(&puzzle, 1) == 1;
        endings[usize::from(is_solvable)] += 1;
        for &method in Method::ALL {
            let mut search = Search::new(&puzzle, method);
            search.by_ref().for_each(drop);
            if is_solvable {
                assert_eq!(search.ending(), Some(Ending::Solved), "{puzzle:?}");
                assert!(reference::solves(search.grid(), &puzzle), "{puzzle:?}");
            } else {
                assert_eq!(search.ending(), Some(Ending::NoSolution), "{puzzle:?}");
                assert_eq!(search.grid(), puzzle.givens());
            }
            assert_eq!(search.heat().iter().sum::<u64>(), search.counters().placements);
        }
    }
    assert!(endings.iter().all(|&count| count >= 10), "{endings:?}");
}

#[test]
fn every_method_finishes_a_sample_whose_top_half_is_filled_in() {
    for sample in kinds::samples() {
        let (puzzle, Some(solution)) = (sample.puzzle, sample.solution) else { continue };
        let mut givens = *puzzle.givens();
        let top = solution.entries().filter(|it| 2 * it.cell.row() < puzzle.size().side());
        top.for_each(|it| givens.set(it.cell, Some(it.digit)));
        for &method in Method::ALL {
            let mut search = Search::new(&puzzle.with_givens(givens), method);
            search.by_ref().for_each(drop);
            assert_eq!(*search.grid(), solution, "{}", sample.source);
        }
    }
}

#[test]
fn candidates_obey_the_rules_and_no_placement_clashes() {
    for sample in kinds::samples() {
        let puzzle = &sample.puzzle;
        let mut search = Search::new(puzzle, Method::Singles);
        while let Some(step) = search.next().filter(|_| search.counters().placements < 150) {
            let board = search.grid();
            assert_eq!(puzzle.clashes(board), [], "{}", sample.source);
            assert!(step.unit.is_none_or(|unit| unit.cells().contains(step.placed.cell)));
            for cell in (puzzle.cells() - board.filled()).iter() {
                let (kept, plain) = (search.candidates(cell), puzzle.candidates(board, cell));
                let has_sum = puzzle.cage_of(cell).is_some_and(|cage| cage.sum.is_some());
                assert_eq!(kept, if has_sum { kept & plain } else { plain }, "{}", sample.source);
            }
        }
    }
}

#[test]
fn a_cage_keeps_the_digits_that_can_make_its_sum() {
    let mut layout = Layout::default();
    layout.cages.push(Cage { sum: Some(8), cells: first_cells(3) });
    let puzzle = Puzzle::new(layout).unwrap();
    let words: Vec<_> =
        Search::new(&puzzle, Method::Reading).take(3).map(|step| step.words(&puzzle)).collect();
    assert_eq!(words[0], "Row 1, column 1 can hold 1, 2, 3, 4 or 5. Trying 1.");
    assert_eq!(words[1], "Row 1, column 2 can hold 2, 3, 4 or 5. Trying 2.");
    assert_eq!(words[2], "Row 1, column 3 can only hold 5.");
}

#[test]
fn a_layout_with_a_fault_ends_the_search_before_it_starts() {
    let mut killer = Layout::default();
    killer.cages.push(Cage { sum: Some(18), cells: first_cells(2) });
    let size = Size::new(16).unwrap();
    let mut one_cage = plain(4, 4);
    one_cage.cages.push(Cage { sum: Some(255), cells: size.cells() });
    for layout in [killer, one_cage, Layout::jigsaw(size, vec![size.cells()])] {
        let mut search = Search::new(&Puzzle::new(layout).unwrap(), Method::Constrained);
        assert_eq!((search.ending(), search.next()), (Some(Ending::NoSolution), None));
    }
}

#[test]
fn an_empty_sixteen_is_filled_to_a_depth_that_the_plot_cuts_short() {
    let puzzle = Puzzle::new(plain(4, 4)).unwrap();
    let mut search = Search::new(&puzzle, Method::Singles);
    search.by_ref().for_each(drop);
    assert_eq!((search.ending(), search.depth()), (Some(Ending::Solved), 256));
    let outlook = Survey::new(&puzzle, Method::Singles).run(u64::MAX).outlook;
    assert_eq!(outlook.depths.last().unwrap().high, 255);
    assert!(outlook.depths.iter().all(|range| range.low > 0));
}

#[test]
fn digits_are_tried_up_to_the_size_and_shown_in_its_symbols() {
    // The 4 below leaves r1c4 nothing: all four digits are looked at in vain.
    let puzzle = Puzzle::new(plain(2, 2)).unwrap();
    let puzzle = puzzle.with_givens(Grid::from_line("123........4....", puzzle.size()).unwrap());
    let mut search = Search::new(&puzzle, Method::Reading);
    assert_eq!((search.next(), search.counters().tried), (None, 4));

    let mut layout = plain(4, 4);
    layout.symbols = Symbols::Hex;
    layout.restricted.push((Cell::default(), [15, 16].into_iter().flat_map(Digit::new).collect()));
    let puzzle = Puzzle::new(layout).unwrap();
    let mut search = Search::new(&puzzle, Method::Reading);
    assert_eq!(search.next().unwrap().words(&puzzle), "Row 1, column 1 can hold E or F. Trying E.");
    assert_eq!(search.counters().tried, 15);
}

#[test]
fn the_singles_method_names_the_units_of_the_puzzle() {
    for &method in Method::ALL {
        assert_eq!(method.words(&Puzzle::default()), method.description());
    }
    let mut layout = Layout::default();
    layout.rules.push(Rule::Diagonal);
    let words = Method::Singles.words(&Puzzle::new(layout).unwrap());
    assert!(words.ends_with("in a row, column, box or diagonal."), "{words}");
}

#[test]
fn a_surveyed_position_of_any_kind_is_reached_in_one_budget() {
    const BUDGET: u64 = 40_000;
    let mut long_runs = 0;
    for sample in kinds::samples() {
        let (puzzle, method) = (&sample.puzzle, Method::Reading);
        let report = Survey::new(puzzle, method).run(3 * BUDGET);
        let target = report.outlook.placements;
        let mut straight = Search::new(puzzle, method);
        long_runs += usize::from(straight.cost() > 1 && target * straight.cost() > 2 * BUDGET);
        straight.by_ref().take(target as usize).for_each(drop);

        let mut replay = Replay::new(puzzle, method);
        replay.learn(&report);
        assert!(replay.seek(target, BUDGET));
        assert_eq!(replay.search(), &straight, "{}", sample.source);
    }
    assert!(long_runs > 0);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn newspaper_killers_end_in_a_watchable_number_of_placements() {
    for name in ["killer", "jigsaw", "sixteen"] {
        let set = kinds::full_set(name);
        for &method in Method::ALL {
            let placements = |sample: &kinds::Sample| {
                let mut search = Search::new(&sample.puzzle, method);
                let count = search.by_ref().take(50_000).count();
                assert!(search.ending().is_none() || Some(*search.grid()) == sample.solution);
                count
            };
            let mut counts: Vec<usize> = set.iter().map(placements).collect();
            counts.sort_unstable();
            let (median, short) =
                (counts[set.len() / 2], counts.partition_point(|&it| it < 50_000));
            println!("{name} {method}: median {median}, {short} of {} under 50,000", set.len());
            assert!(name != "killer" || method == Method::Reading || median < 1_000);
        }
    }
}
