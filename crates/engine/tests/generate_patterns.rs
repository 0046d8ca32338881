//! Puzzles whose givens fill a pattern.

use ninefold_engine::generate::any::{Generator, Kind, Order, OrderError, Pattern, PatternError};
use ninefold_engine::generate::{self, Target};
use ninefold_engine::logic::Technique;
use ninefold_engine::puzzle::Size;
use ninefold_engine::rating::{Level, any::rate};
use ninefold_engine::solver::any::{Outcome, solve};

const HEART: &str =
    ".xx...xx.x..x.x..xx...x...xx.......xx.......x.x.....x...x...x.....x.x.......x....";
const SMILE: &str =
    "..xxxxx...x.....x.x..x.x..xx.......xx.x...x.xx..xxx..xx.......x.x.....x...xxxxx..";
const RING: &str = "..xx...x..x.x....xx....x.x..x...xx..";

fn order(target: Target) -> Order {
    Order::new(generate::Order::new(target))
}

fn sized(side: usize) -> Order {
    order(Target::Unrated).with_size(Size::new(side).unwrap())
}

fn generator(order: Order, cells: &str, seed: u64) -> Result<Generator, OrderError> {
    Generator::with_pattern(order, cells.parse()?, seed)
}

#[test]
fn the_givens_fill_the_pattern_and_leave_one_solution_at_the_level() {
    let classic = Level::all().map(|level| (order(Target::Level(level)), SMILE));
    let others = [
        (order(Target::Unrated), HEART),
        (order(Target::Technique(Technique::XyWing)), HEART),
        (order(Target::Level(Level::Medium)).with_kinds(Kind::Diagonal), SMILE),
        (order(Target::Unrated).with_kinds(Kind::Jigsaw), SMILE),
        (sized(6), RING),
    ];
    for (order, cells) in classic.chain(others) {
        let made = generator(order, cells, 1).unwrap().puzzle(0).unwrap();
        let line = made.puzzle.givens().line(order.size);
        assert_eq!(line.replace(|symbol| symbol != '.', "x"), cells, "{order}");
        assert_eq!(solve(&made.puzzle), Outcome::Unique(made.solution), "{order}");
        let difficulty = rate(&made.puzzle).unwrap();
        match order.base.target {
            Target::Level(level) => assert_eq!(difficulty.level, level),
            Target::Technique(technique) => assert_eq!(difficulty.hardest, technique.name()),
            _ => assert_eq!(made.difficulty, None),
        }
    }
}

#[test]
fn a_seed_and_an_index_decide_the_puzzle() {
    let line = |seed, index| {
        let made = generator(order(Target::Unrated), HEART, seed).unwrap().puzzle(index).unwrap();
        made.puzzle.givens().line(Size::NINE)
    };
    assert_eq!(
        line(7, 0),
        ".71...58.4..8.3..22...7...16.......85.......4.3.....2...8...7.....5.4.......3...."
    );
    assert_ne!(line(7, 1), line(7, 0));
    assert_ne!(line(8, 0), line(7, 0));
}

#[test]
fn what_cannot_work_is_refused_with_its_reason() {
    use PatternError::*;
    let unrated = order(Target::Unrated);
    let rows = format!("{:x<27}{:.<9}{:x<9}{:.<9}{:x<27}", "", "", "", "", "");
    let size = Size { pattern: sized(6).size, order: unrated.size };
    let cases = [
        (unrated, format!("{:.<81}", "x".repeat(16)), TooFew { clues: 16, fewest: 17 }),
        (unrated, "x".repeat(81), Full),
        (unrated, rows.clone(), EmptyRows(4, 6)),
        (unrated, "xxxxxxx..".repeat(9), EmptyColumns(8, 9)),
        (sized(6), ".x.xxx".repeat(6), EmptyColumns(1, 3)),
        (unrated, RING.into(), size),
        (unrated, HEART[1..].into(), Length(80)),
        (unrated, HEART.replace('x', "é"), Symbol('é')),
        (unrated.with_kinds(Kind::Killer), HEART.into(), Unsupported),
    ];
    for (order, cells, reason) in cases {
        assert_eq!(generator(order, &cells, 1), Err(reason.into()));
    }
    // Tall boxes part those columns, and a diagonal tells those rows apart.
    assert!(generator(sized(6).with_tall(true), &".x.xxx".repeat(6), 1).is_ok());
    assert!(generator(unrated.with_kinds(Kind::Diagonal), &rows, 1).is_ok());
    assert_eq!("X... ....\n.... ....".parse(), "x...............".parse::<Pattern>());
}

#[test]
fn a_pattern_that_gives_nothing_says_so() {
    // One blank is never hard.
    let hard = generator(order(Target::Level(Level::Hard)), &format!("{:x<81}", "."), 1).unwrap();
    assert_eq!(
        hard.puzzle(0).unwrap_err().to_string(),
        "no hard puzzle with that pattern turned up in 64 attempts: \
         try again with another seed, or change the pattern"
    );
}
