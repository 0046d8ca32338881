//! Seeded slips in a puzzle of any kind.

use ninefold_engine::puzzle::{Layout, Puzzle, Regions, Rule};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub struct Dice(SplitMix64);

/// Makes one kind of slip, if the puzzle has room for it.
pub type Slipper = fn(&mut Dice, &Puzzle) -> Option<Puzzle>;

pub const SLIPS: [(&str, Slipper); 10] = [
    ("wrong digit", wrong_digit),
    ("moved", moved),
    ("left out", left_out),
    ("wrong sum", wrong_sum),
    ("swapped sums", swapped_sums),
    ("opposite sums", opposite_sums),
    ("wrong cage", wrong_cage),
    ("turned boxes", turned_boxes),
    ("forgotten rule", forgotten_rule),
    ("extra rule", extra_rule),
];

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().min_by_key(|_| self.0.next_u64())
    }
}

pub fn edited(puzzle: &Puzzle, edit: impl FnOnce(&mut Layout)) -> Option<Puzzle> {
    let mut layout = puzzle.layout().clone();
    edit(&mut layout);
    Some(Puzzle::new(layout).ok()?.with_givens(*puzzle.givens())).filter(|it| it != puzzle)
}

fn wrong_digit(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let given = dice.pick(puzzle.givens().entries())?;
    let digits = puzzle.candidates(puzzle.givens(), given.cell).iter();
    let digit = dice.pick(digits.filter(|&digit| digit != given.digit))?;
    Some(puzzle.with_givens(puzzle.givens().with(given.cell, Some(digit))))
}

fn moved(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let given = dice.pick(puzzle.givens().entries())?;
    let to = dice.pick((puzzle.size().neighbours(given.cell) - puzzle.givens().filled()).iter())?;
    Some(puzzle.with_givens(puzzle.givens().with(given.cell, None).with(to, Some(given.digit))))
}

fn left_out(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let given = dice.pick(puzzle.givens().entries())?;
    Some(puzzle.with_givens(puzzle.givens().with(given.cell, None)))
}

/// One figure is any other, or the two are swapped.
fn wrong_sum(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let at = dice.pick(0..puzzle.cages().len())?;
    let sum = puzzle.cages()[at].sum?;
    let (tens, ones) = (sum / 10, sum % 10);
    let others = [tens * 10 + dice.pick(0..10)?, dice.pick(0..4)? * 10 + ones, ones * 10 + tens];
    let typed = dice.pick(others.into_iter().filter(|&it| it != sum))?;
    edited(puzzle, |layout| layout.cages[at].sum = Some(typed))
}

/// Of cages that come one after the other.
fn swapped_sums(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let (cages, at) = (puzzle.cages(), dice.pick(1..puzzle.cages().len())?);
    edited(puzzle, |layout| {
        layout.cages[at].sum = cages[at - 1].sum;
        layout.cages[at - 1].sum = cages[at].sum;
    })
}

fn opposite_sums(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let cages = puzzle.cages();
    let one = dice.pick(0..cages.len())?;
    let other = dice.pick((0..cages.len()).filter(|&it| it != one))?;
    edited(puzzle, |layout| {
        layout.cages[one].sum = cages[one].sum.map(|sum| sum + 1);
        layout.cages[other].sum = cages[other].sum.map(|sum| sum - 1);
    })
}

/// A cell at the end of its cage goes to the next one.
fn wrong_cage(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let own = *dice.pick(puzzle.cages())?;
    let near = |cell| puzzle.size().neighbours(cell);
    let cell = dice.pick(own.cells.iter().filter(|&cell| (near(cell) & own.cells).len() == 1))?;
    let to = *puzzle.cage_of(dice.pick((near(cell) - own.cells).iter())?)?;
    edited(puzzle, |layout| {
        layout.cages.iter_mut().for_each(|cage| match *cage == to {
            true => cage.cells.insert(cell),
            false => cage.cells.remove(cell),
        });
    })
}

fn turned_boxes(_: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let boxes = puzzle.layout().boxes()?;
    edited(puzzle, |layout| layout.regions = Regions::Boxes(boxes.turned()))
}

/// What is left classic is taken for a classic puzzle, so that is no slip here.
fn forgotten_rule(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let rule = *dice.pick(&puzzle.layout().rules)?;
    edited(puzzle, |layout| layout.rules.retain(|&it| it != rule)).filter(|it| !it.is_classic())
}

fn extra_rule(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let rule = *dice.pick(Rule::ALL.iter().filter(|&&rule| !puzzle.has(rule)))?;
    edited(puzzle, |layout| layout.rules.push(rule))
}
