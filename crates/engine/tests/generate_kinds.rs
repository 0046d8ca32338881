//! Generated puzzles of every size and kind are what was ordered, and other orders are refused.

use ninefold_engine::generate::any::{Generator, Kind, Kinds, Made, Order, OrderError};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::logic::Technique;
use ninefold_engine::puzzle::{Boxes, Cell, CellSet, Layout, Puzzle, Regions, Size};
use ninefold_engine::rating::Level::{self, Easy, Expert, Extreme, Hard, Medium};
use ninefold_engine::rating::any::rate;
use ninefold_engine::solver::any::{Outcome, solve};

use Kind::{AntiKing, AntiKnight, Diagonal, Jigsaw, Killer, Windoku};

use crate::kinds::reference;

fn order(side: usize, kinds: &[Kind], level: Level) -> Order {
    Order::new(generate::Order::new(Target::Level(level)))
        .with_size(Size::new(side).unwrap())
        .with_kinds(kinds.iter().copied().collect::<Kinds>())
}

/// Every size with every set of kinds, at the easy level.
fn every_order() -> impl Iterator<Item = Order> {
    let sets = (0..=u8::MAX).filter_map(Kinds::from_bits);
    sets.flat_map(|kinds| (4..=16).map(move |side| order(side, &[], Easy).with_kinds(kinds)))
}

fn at_level(mut order: Order, level: Level) -> Order {
    order.base.target = Target::Level(level);
    order
}

fn refusal(order: Order) -> String {
    Generator::new(order, 1).unwrap_err().to_string()
}

/// Makes a puzzle, and checks all that its order promises.
fn make(order: Order, seed: u64) -> Puzzle {
    let Made { puzzle, solution, difficulty, .. } =
        Generator::new(order, seed).unwrap().puzzle(0).unwrap();
    let what = format!("{order}: {puzzle:?}");

    assert_eq!((puzzle.size(), puzzle.layout().boxes()), (order.size, order.boxes()), "{what}");
    let rules: Vec<_> = order.kinds.iter().filter_map(Kind::rule).collect();
    assert_eq!(puzzle.layout().rules, rules, "{what}");
    assert_eq!(!puzzle.cages().is_empty(), order.kinds.contains(Killer), "{what}");

    assert!(reference::solves(&solution, &puzzle), "{what}");
    assert_eq!(solve(&puzzle), Outcome::Unique(solution), "{what}");
    if order.size.side() <= 6 {
        assert_eq!(reference::count(&puzzle, 2), 1, "{what}");
    }
    if let Target::Level(level) = order.base.target {
        assert_eq!(difficulty.as_ref().map(|it| it.level), Some(level), "{what}");
        assert_eq!(difficulty, rate(&puzzle).ok(), "{what}");
    } else {
        assert_eq!(difficulty, None, "{what}");
    }

    let givens = puzzle.givens().filled();
    assert_eq!(image(givens, order.size, order.base.symmetry), givens, "{what}");
    if order.kinds.contains(Killer) {
        check_killer(&puzzle, order.base.symmetry);
    }
    if let Regions::Jigsaw(size, regions) = &puzzle.layout().regions {
        check_regions(regions, *size);
    }
    puzzle
}

fn check_killer(puzzle: &Puzzle, symmetry: Symmetry) {
    let size = puzzle.size();
    let cages: Vec<CellSet> = puzzle.cages().iter().map(|cage| cage.cells).collect();
    assert_eq!(cages.iter().flat_map(|cage| cage.iter()).collect::<CellSet>(), size.cells());
    assert!(puzzle.cages().iter().all(|cage| cage.sum.is_some()), "{puzzle:?}");
    for &cage in &cages {
        assert!(cage.len() <= 5 && is_connected(cage, size), "{cage:?}");
        assert!(cages.contains(&image(cage, size, symmetry)), "{cage:?}");
    }
    assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= size.side() / 4, "{puzzle:?}");
    let most_givens = if size > Size::NINE { size.side() / 2 } else { 0 };
    assert!(puzzle.givens().filled().len() <= most_givens, "{puzzle:?}");
}

fn check_regions(regions: &[CellSet], size: Size) {
    let side = size.side();
    assert_eq!(regions.len(), side);
    for &region in regions {
        assert!(region.len() == side && is_connected(region, size), "{region:?}");
        assert!(regions.contains(&image(region, size, Symmetry::Rotational)), "{region:?}");
        let span = |line: fn(Cell) -> usize| {
            let lines = region.iter().map(line);
            lines.clone().max().unwrap() - lines.min().unwrap() + 1
        };
        let (rows, columns) = (span(Cell::row), span(Cell::column));
        assert!(rows * columns > side, "a rectangle: {region:?}");
        assert!(rows.max(columns) <= side.isqrt() + 3, "drawn out: {region:?}");
    }
}

fn image(cells: CellSet, size: Size, symmetry: Symmetry) -> CellSet {
    let last = size.side() - 1;
    let image = |cell: Cell| match symmetry {
        Symmetry::Rotational => Cell::new(last - cell.row(), last - cell.column()),
        Symmetry::Mirror => Cell::new(cell.row(), last - cell.column()),
        Symmetry::Diagonal => Cell::new(cell.column(), cell.row()),
        _ => Some(cell),
    };
    cells.iter().filter_map(image).collect()
}

fn is_connected(cells: CellSet, size: Size) -> bool {
    let mut reached = CellSet::only(cells.first().unwrap());
    for _ in 0..cells.len() {
        reached |=
            reached.iter().flat_map(|it| size.neighbours(it).iter()).collect::<CellSet>() & cells;
    }
    reached == cells
}

#[test]
fn each_size_and_kind_comes_at_each_level_that_it_reaches() {
    for order in every_order().filter(|it| it.kinds.iter().count() <= 1 && !it.is_classic()) {
        let levels =
            [Easy, Medium, Hard].into_iter().filter(|&it| Some(it) <= order.hardest_level());
        levels.for_each(|level| drop(make(at_level(order, level), 1)));
    }
}

#[test]
fn each_kind_reaches_hard_from_8x8_up() {
    for side in [8, 9, 10, 12, 14, 15, 16] {
        for &kind in Kind::ALL {
            assert_eq!(order(side, &[kind], Easy).hardest_level(), Some(Hard), "{side} {kind}");
        }
    }
    assert_eq!(order(6, &[], Easy).hardest_level(), Some(Hard));
    assert_eq!(order(9, &[], Easy).hardest_level(), Some(Extreme));
}

#[test]
fn the_reference_solver_finds_one_solution_at_9x9() {
    for kind in [Diagonal, Windoku, Jigsaw, AntiKnight, AntiKing] {
        assert_eq!(reference::count(&make(order(9, &[kind], Medium), 2), 2), 1, "{kind}");
    }
}

#[test]
#[ignore = "makes some hundreds of puzzles"]
fn each_mix_of_kinds_comes_at_its_hardest_level() {
    let mixes = every_order().filter(|it| it.kinds.iter().count() > 1);
    // Above 10x10 every level comes readily and slowly, so only the grid is in doubt.
    for order in mixes.filter(|it| it.size.side() <= 10 || !it.kinds.contains(Killer)) {
        if let Some(hardest) = order.hardest_level() {
            make(at_level(order, if order.size.side() <= 10 { hardest } else { Easy }), 1);
        }
    }
}

#[test]
#[ignore = "makes some hundreds of puzzles"]
fn each_small_board_comes_at_its_hardest_level_with_every_symmetry() {
    for mut order in every_order().filter(|it| it.size.side() <= 6) {
        for symmetry in Symmetry::all() {
            order.base.symmetry = symmetry;
            if let Some(hardest) = order.hardest_level() {
                make(at_level(order, hardest), 1);
            }
        }
    }
}

#[test]
fn givens_and_cages_have_the_symmetry_that_was_ordered() {
    for symmetry in Symmetry::all() {
        for (side, kinds) in [(6, &[][..]), (6, &[Killer]), (7, &[Jigsaw, Killer]), (9, &[Killer])]
        {
            let mut order = order(side, kinds, Medium);
            order.base.symmetry = symmetry;
            make(order, 3);
        }
    }
}

#[test]
fn boxes_can_be_tall() {
    for (side, kinds, rows) in [(6, &[][..], 3), (8, &[Windoku], 4), (12, &[Killer], 4)] {
        let puzzle = make(order(side, kinds, Easy).with_tall(true), 4);
        assert_eq!(puzzle.layout().boxes(), Boxes::new(rows, side / rows));
    }
}

#[test]
fn an_unrated_order_is_met_where_only_easy_puzzles_exist_too() {
    for (side, kinds) in [(4, &[][..]), (4, &[Killer]), (5, &[Jigsaw]), (12, &[])] {
        let mut order = order(side, kinds, Easy);
        order.base.target = Target::Unrated;
        make(order, 5);
    }
}

#[test]
fn a_classic_order_gives_the_classic_generators_puzzles() {
    for target in [Target::Level(Easy), Target::Level(Expert), Target::Unrated] {
        let base = generate::Order::new(target).with_symmetry(Symmetry::Mirror);
        let classic = generate::Generator::new(base, 6).unwrap();
        let any = Generator::new(Order::new(base).with_tall(true), 6).unwrap();
        assert_eq!(any.budget(), classic.budget());
        assert_eq!(any.puzzle(2).unwrap(), classic.puzzle(2).unwrap().into());
    }
}

#[test]
fn an_order_gets_the_attempts_that_the_docs_state() {
    let budget = |side, kinds| Generator::new(order(side, kinds, Easy), 1).unwrap().budget();
    assert_eq!(budget(10, &[Killer]), 2_000);
    assert_eq!(budget(16, &[]), 781);
    assert_eq!(budget(16, &[Killer]), 260);
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let orders = [
        order(6, &[], Hard),
        order(16, &[], Easy),
        order(7, &[Jigsaw], Medium),
        order(9, &[Killer], Hard),
        order(9, &[Diagonal, AntiKing], Medium),
        order(12, &[Windoku, Killer], Easy),
    ];
    let made = orders.map(|order| format!("{order}: {}\n", make(order, 2027).code())).concat();
    assert!(made == include_str!("data/generated-kinds.txt"), "the puzzles are now:\n{made}");
}

#[test]
fn seeds_and_indices_give_different_puzzles() {
    let puzzle =
        |seed, index| Generator::new(order(8, &[Jigsaw], Easy), seed).unwrap().puzzle(index);
    assert_ne!(puzzle(1, 0), puzzle(1, 1));
    assert_ne!(puzzle(1, 0), puzzle(2, 0));
}

#[test]
fn a_refusal_says_why_and_what_to_ask_for() {
    let cases = [
        (order(4, &[], Hard), "4x4 puzzles are generated up to easy: ask for that level"),
        (
            order(9, &[Killer], Expert),
            "9x9 killer puzzles are generated up to hard: ask for that level",
        ),
        (order(7, &[Killer], Easy), "7x7 has no boxes: ask for a jigsaw, or for another size"),
        (
            order(7, &[Jigsaw, Windoku], Easy),
            "7x7 has no windows: ask for another size, or leave out windoku",
        ),
        (
            order(4, &[AntiKing], Easy),
            "no 4x4 anti-king grid exists: ask for 6x6 anti-king instead",
        ),
        (
            order(12, &[Diagonal, AntiKnight], Easy),
            "the rules of 12x12 diagonal anti-knight leave too few grids to find one quickly: ask for 10x10 diagonal anti-knight instead",
        ),
    ];
    cases.into_iter().for_each(|(order, why)| assert_eq!(refusal(order), why));

    let mut mirrored = order(5, &[Jigsaw, AntiKnight], Medium);
    mirrored.base.symmetry = Symmetry::Mirror;
    assert_eq!(
        refusal(mirrored),
        "5x5 jigsaw anti-knight puzzles of that level do not turn up with that symmetry: ask for rotational"
    );

    let mut six = order(6, &[], Easy);
    six.base.minimal = true;
    assert_eq!(Generator::new(six, 1), Err(OrderError::NotMinimal));
    six.base = generate::Order::new(Target::Technique(Technique::XWing));
    assert_eq!(Generator::new(six, 1), Err(OrderError::NoRating));
}

#[test]
fn what_a_refusal_suggests_is_accepted() {
    for order in every_order() {
        let outcome = Generator::new(order, 1);
        assert_eq!(outcome.is_ok(), order.hardest_level().is_some(), "{order}");
        if let Err(OrderError::NoGrid { instead, .. } | OrderError::TooTight { instead, .. }) =
            outcome
        {
            assert!(Generator::new(instead, 1).is_ok(), "{order}");
        }
    }
}

#[test]
fn a_grid_that_is_said_not_to_exist_does_not() {
    let is_denied =
        |order: &Order| matches!(Generator::new(*order, 1), Err(OrderError::NoGrid { .. }));
    for order in every_order().filter(is_denied).filter(|it| !it.kinds.contains(Killer)) {
        let size = order.size;
        let row =
            |row| -> CellSet { size.cells().iter().filter(|cell| cell.row() == row).collect() };
        // Regions that are the rows forbid nothing, so they stand for every jigsaw.
        let any_jigsaw = || Layout::jigsaw(size, (0..size.side()).map(row).collect());
        let mut layout = order.boxes().map_or_else(any_jigsaw, Layout::new);
        layout.rules = order.kinds.iter().filter_map(Kind::rule).collect();
        let blank = Puzzle::new(layout).unwrap();
        // Any grid can be relabelled to have its digits in order in the middle row.
        let mut givens = *blank.givens();
        for (cell, digit) in row(size.side() / 2).iter().zip(size.digits().iter()) {
            givens.set(cell, Some(digit));
        }
        assert_eq!(solve(&blank.with_givens(givens)), Outcome::None, "{order}");
    }
}
