//! Generated puzzles are what was ordered, judged by checkers that share nothing with the engine.

use ninefold_engine::generate::{
    Generator, Order, Puzzle, Symmetry, Target, can_practise, daily_seed,
};
use ninefold_engine::logic::Path;
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::{Level, rate};

type Values = [u8; 81];
/// Where a symmetry takes a row and a column.
type Image = fn(usize, usize) -> (usize, usize);

fn series(order: Order, count: u64) -> impl Iterator<Item = Puzzle> {
    let generator = Generator::new(order, 1).unwrap();
    (0..count).map(move |index| generator.puzzle(index).unwrap())
}

fn range(low: &str, high: &str) -> Order {
    Order::new(Target::Range(low.parse().unwrap(), high.parse().unwrap()))
}

/// The row, column and box of a cell, numbered from 0 to 26.
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// For each empty cell, bit `d` says that digit `d` fits.
fn options(values: &Values) -> [u16; 81] {
    let mut used = [0; 27];
    (0..81).for_each(|cell| units(cell).iter().for_each(|&unit| used[unit] |= 1 << values[cell]));
    let open = |cell| units(cell).iter().fold(0b11_1111_1110, |open, &unit| open & !used[unit]);
    std::array::from_fn(|cell| if values[cell] == 0 { open(cell) } else { 0 })
}

/// The number of solutions, up to 2.
fn solutions(mut values: Values) -> usize {
    let options = options(&values);
    let empty = (0..81).filter(|&cell| values[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| options[cell].count_ones()) else { return 1 };
    (1..=9).filter(|digit| options[cell] >> digit & 1 == 1).fold(0, |found, digit| {
        values[cell] = digit;
        if found < 2 { (found + solutions(values)).min(2) } else { found }
    })
}

/// Fills singles until none is left. Returns how many cells had one on offer at each step.
fn singles_on_offer(values: &mut Values) -> Vec<usize> {
    let mut counts = Vec::new();
    loop {
        let options = options(values);
        let mut twice = [0; 27];
        let mut once = [0; 27];
        for (cell, unit) in (0..81).flat_map(|cell| units(cell).map(|unit| (cell, unit))) {
            twice[unit] |= once[unit] & options[cell];
            once[unit] |= options[cell];
        }
        let single = |cell: usize| {
            let hidden = units(cell).map(|unit| options[cell] & !twice[unit]);
            let bit =
                hidden.into_iter().chain([options[cell]]).find(|bits| bits.count_ones() == 1)?;
            Some((cell, bit.trailing_zeros() as u8))
        };
        let singles: Vec<_> = (0..81).filter_map(single).collect();
        let Some(&(cell, digit)) = singles.first() else { return counts };
        counts.push(singles.len());
        values[cell] = digit;
    }
}

#[test]
fn easy_puzzles_are_never_harder_than_the_next_level() {
    let mut hardest_so_far = Score::default();
    for level in Level::all() {
        let mut ratings = Vec::new();
        for Puzzle { givens, solution, rating, .. } in series(Order::new(Target::Level(level)), 100)
        {
            assert_eq!(solutions(*givens.values()), 1, "{givens}");
            assert_eq!(rate(&givens).ok(), rating, "{givens}");
            assert_eq!(rating.unwrap().level, level, "{givens}");
            ratings.push(rating.unwrap().er);
            let mut values = *givens.values();
            singles_on_offer(&mut values);
            match level {
                Level::Easy => {
                    assert_eq!(&values, solution.values(), "{givens} needs more than singles")
                }
                Level::Medium => {}
                _ => assert!(values.contains(&0), "{givens} needs only singles"),
            }
        }
        ratings.sort();
        assert!(ratings[0] > hardest_so_far);
        hardest_so_far = ratings[99];
    }
}

#[test]
fn easy_and_medium_puzzles_are_friendly() {
    for (level, clues) in [(Level::Easy, 36..=40), (Level::Medium, 28..=32)] {
        for symmetry in Symmetry::all() {
            let mut offers = Vec::new();
            for Puzzle { givens, .. } in
                series(Order::new(Target::Level(level)).with_symmetry(symmetry), 20)
            {
                assert!(clues.contains(&givens.filled().len()), "{givens}");
                offers.extend(singles_on_offer(&mut givens.values().clone()));
            }
            let several = offers.iter().filter(|&&count| count >= 3).count();
            assert!(
                several * 10 > offers.len() * 7,
                "{level} {symmetry}: {several} of {}",
                offers.len()
            );
        }
    }
}

#[test]
fn symmetry_and_minimality_hold_alone_and_together() {
    let images: [Image; 4] =
        [|r, c| (8 - r, 8 - c), |r, c| (r, 8 - c), |r, c| (c, r), |r, c| (r, c)];
    let targets = [Target::Unrated, Target::Level(Level::Easy), Target::Level(Level::Hard)];
    for (symmetry, image) in Symmetry::all().zip(images) {
        assert_eq!(symmetry.name().parse(), Ok(symmetry));
        for (target, minimal) in targets.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            for puzzle in
                series(Order::new(target).with_symmetry(symmetry).with_minimal(minimal), 2)
            {
                let values = *puzzle.givens.values();
                assert_eq!(solutions(values), 1);
                assert_eq!(
                    puzzle.rating.map_or(Target::Unrated, |it| Target::Level(it.level)),
                    target
                );
                for cell in (0..81).filter(|&cell| values[cell] != 0) {
                    let (row, column) = image(cell / 9, cell % 9);
                    assert_ne!(values[row * 9 + column], 0, "{} is not {symmetry}", puzzle.givens);
                    let mut fewer = values;
                    fewer[cell] = 0;
                    assert!(
                        !minimal || solutions(fewer) == 2,
                        "{} has a spare given",
                        puzzle.givens
                    );
                }
            }
        }
    }
}

#[test]
fn a_rating_range_holds() {
    for (low, high) in [("1.2", "1.2"), ("2.3", "2.3"), ("3", "4"), ("7.1", "7.2"), ("8.5", "9.5+")]
    {
        for Puzzle { givens, .. } in series(range(low, high), 3) {
            let er = rate(&givens).unwrap().er;
            assert!(
                (low.parse().unwrap()..=high.parse().unwrap()).contains(&er),
                "{givens} rates {er}"
            );
        }
    }
}

#[test]
fn each_technique_on_offer_is_needed_and_nothing_harder() {
    for technique in Technique::all().filter(|&technique| can_practise(technique)) {
        let Puzzle { givens, .. } =
            series(Order::new(Target::Technique(technique)), 1).next().unwrap();
        let steps: Vec<_> = Path::new(&givens).unwrap().map(|step| step.deduction).collect();
        let top = steps.iter().map(|step| step.score).max();
        assert!(
            steps.iter().any(|step| step.technique == technique && Some(step.score) == top),
            "{givens}"
        );
    }
}

#[test]
fn an_impossible_order_is_refused_with_its_cause() {
    let refusal = |order| Generator::new(order, 0).unwrap_err().to_string();
    assert_eq!(
        refusal(range("4", "3")),
        "the rating range 4.0 to 3.0 is empty: put the lower rating first"
    );
    assert_eq!(
        refusal(range("6.3", "6.3")),
        "no generated puzzle rates from 6.3 to 6.3: the nearest rating is 6.2"
    );
    for (low, high) in [("0", "1.1"), ("1.3", "1.4"), ("1.8", "1.9"), ("12", "20")] {
        assert!(refusal(range(low, high)).starts_with("no generated puzzle rates"));
    }
    assert_eq!(
        refusal(Order::new(Target::Technique(Technique::FullHouse))),
        "Full house is never the hardest step of a generated puzzle: ask for Hidden single instead"
    );
}

#[test]
fn an_order_gets_the_attempts_that_the_docs_state() {
    let budget = |level, symmetry, minimal| {
        let order = Order::new(Target::Level(level)).with_symmetry(symmetry).with_minimal(minimal);
        Generator::new(order, 1).unwrap().budget()
    };
    assert_eq!(budget(Level::Hard, Symmetry::None, false), 300_000);
    assert_eq!(budget(Level::Extreme, Symmetry::Mirror, false), 100_000);
    assert_eq!(budget(Level::Extreme, Symmetry::None, true), 100_000);
    assert_eq!(budget(Level::Extreme, Symmetry::Mirror, true), 300_000);
}

#[test]
fn a_rare_order_fails_rather_than_yield_another_puzzle() {
    let order = Order::new(Target::Technique(Technique::HiddenQuad)).with_minimal(true);
    let generator = Generator::new(order, 1).unwrap();
    let error = generator.puzzle(0).unwrap_err();
    assert_eq!(error, generator.out_of_budget());
    assert_eq!(
        error.to_string(),
        "no minimal \"Hidden quad\" puzzle with rotational symmetry turned up in 300000 attempts: \
         try again with another seed, or ask for less"
    );
}

#[test]
fn attempts_give_the_same_puzzle_in_any_order() {
    let generator = Generator::new(Order::new(Target::Level(Level::Hard)), 5).unwrap();
    let mut backwards: Vec<_> =
        (0..100).rev().filter_map(|attempt| generator.attempt(3, attempt)).collect();
    assert!(backwards.len() > 1 && backwards[0] != backwards[1]);
    assert_eq!(backwards.pop(), generator.puzzle(3).ok());
}

/// People share seeds and today's puzzle, so these may never change.
#[test]
fn seeds_keep_their_puzzles() {
    let first =
        |order, seed, index| Generator::new(order, seed).unwrap().puzzle(index).unwrap().givens;
    let daily = |level| first(Order::new(Target::Level(level)), daily_seed(2027, 1, 1, level), 0);
    let other = |symmetry| {
        first(
            Order::new(Target::Unrated).with_symmetry(symmetry).with_minimal(true),
            u64::MAX,
            1 << 40,
        )
    };
    let puzzles: Vec<_> = Level::all()
        .map(daily)
        .chain(Symmetry::all().map(other))
        .map(|it| it.to_string())
        .collect();
    assert_eq!(puzzles, include_str!("data/seeded.txt").lines().collect::<Vec<_>>());
}
