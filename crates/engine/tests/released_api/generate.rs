//! The released items of `generate`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use ninefold_engine::generate::{
    Generator, Order, OrderError, OutOfBudget, Puzzle, Symmetry, Target, UnknownSymmetry,
    can_practise, daily_seed, ratings,
};
use ninefold_engine::grid::Grid;
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::{Level, Rating};

fn _free_items() {
    let _: fn(Technique) -> bool = can_practise;
    fn _ratings() -> impl Iterator<Item = Score> + Send + Sync {
        ratings()
    }
    let _: fn(i32, u8, u8, Level) -> u64 = daily_seed;
}

fn _order() {
    implements!(Order: Copy, Debug, Eq, Display);
    serde!(Order);
    let _: fn(Order) -> Target = |it| it.target;
    let _: fn(Order) -> Symmetry = |it| it.symmetry;
    let _: fn(Order) -> bool = |it| it.minimal;
    let _: fn(Target) -> Order = Order::new;
    let _: fn(Order, Symmetry) -> Order = Order::with_symmetry;
    let _: fn(Order, bool) -> Order = Order::with_minimal;
}

fn _order_error() {
    implements!(OrderError: Copy, Eq, Error);
    serde!(OrderError);
    let _: fn(Score, Score) -> OrderError = OrderError::Reversed;
    let _: fn(Score, Score, Score) -> OrderError = OrderError::Gap;
    let _: fn(Technique, Technique) -> OrderError = OrderError::NeverHardest;
}

fn _target() {
    implements!(Target: Copy, Debug, Eq);
    serde!(Target);
    let _: fn(Level) -> Target = Target::Level;
    let _: fn(Score, Score) -> Target = Target::Range;
    let _: fn(Technique) -> Target = Target::Technique;
    let _ = [Target::Unrated];
}

fn _symmetry() {
    implements!(Symmetry: Copy, Debug, Default, Eq, Hash, Display, FromStr<Err = UnknownSymmetry>);
    serde!(Symmetry);
    let _ = [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::None];
    fn _all() -> impl DoubleEndedIterator<Item = Symmetry> + Clone + Send + Sync {
        Symmetry::all()
    }
    const_fn!(Symmetry::name, fn(Symmetry) -> &'static str);
}

fn _unknown_symmetry() {
    implements!(UnknownSymmetry: Clone, Eq, Error);
}

fn _generator() {
    implements!(Generator: Copy, Debug, Eq);
    let _: fn(Order, u64) -> Result<Generator, OrderError> = Generator::new;
    let _: fn(&Generator, u64) -> Result<Puzzle, OutOfBudget> = Generator::puzzle;
    let _: fn(&Generator) -> u32 = Generator::budget;
    let _: fn(&Generator) -> OutOfBudget = Generator::out_of_budget;
    let _: fn(&Generator, u64, u32) -> Option<Puzzle> = Generator::attempt;
}

fn _puzzle() {
    implements!(Puzzle: Copy, Debug, Eq);
    serde!(Puzzle);
    let _: fn(Puzzle) -> Grid = |it| it.givens;
    let _: fn(Puzzle) -> Grid = |it| it.solution;
    let _: fn(Puzzle) -> Option<Rating> = |it| it.rating;
}

fn _out_of_budget() {
    implements!(OutOfBudget: Copy, Eq, Error);
    serde!(OutOfBudget);
    let _: fn(OutOfBudget) -> Order = |it| it.order;
    let _: fn(OutOfBudget) -> u32 = |it| it.attempts;
}
