//! Takes out of a plan what it can do without, and sorts the rest by the digits that it leads to.

use super::make;
use crate::teach::plan::Move;
use crate::teach::position::Position;

/// That at most so many cells are left empty.
#[derive(Clone, Copy)]
struct Goal(usize);

impl Goal {
    const SOLUTION: Self = Self(0);

    fn next_digit(position: &Position) -> Self {
        Self(position.empty().len().saturating_sub(1))
    }

    fn is_met(self, position: &Position) -> bool {
        position.empty().len() <= self.0
    }
}

/// For moves that reach the solution.
pub fn trimmed(start: &Position, moves: Vec<Move>) -> Vec<Move> {
    in_turn(start, needed(start, moves))
}

/// The moves without which the solution is lost.
fn needed(start: &Position, moves: Vec<Move>) -> Vec<Move> {
    let kept = needed_indices(start, &moves, Goal::SOLUTION);
    kept.into_iter().map(|index| moves[index].clone()).collect()
}

/// Works backwards: dropping an earlier move can only make a later one more needed.
fn needed_indices(start: &Position, moves: &[Move], goal: Goal) -> Vec<usize> {
    let mut before = vec![start.clone()];
    for step in moves {
        let Some(mut position) = before.last().filter(|it| !goal.is_met(it)).cloned() else {
            break;
        };
        make(&mut position, step);
        before.push(position);
    }
    before.pop();
    let mut kept: Vec<usize> = Vec::new();
    for (index, position) in before.into_iter().enumerate().rev() {
        match useful(position, moves, &kept, goal) {
            Some(useful) => kept = useful,
            None => kept.insert(0, index),
        }
    }
    kept
}

/// Of these moves, those that show something on the way to the goal, if they reach it.
fn useful(
    mut position: Position,
    moves: &[Move],
    order: &[usize],
    goal: Goal,
) -> Option<Vec<usize>> {
    let shows =
        |&index: &usize| !goal.is_met(&position) && !make(&mut position, &moves[index]).is_empty();
    let useful = order.iter().copied().filter(shows).collect();
    goal.is_met(&position).then_some(useful)
}

/// The same moves, with those that each digit needs just before it. A move stays early if the digit
/// would break its pattern.
fn in_turn(start: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let (mut position, mut sorted) = (start.clone(), Vec::new());
    while !moves.is_empty() {
        let digit = Goal::next_digit(&position);
        let mut order = needed_indices(&position, &moves, digit);
        let later: Vec<usize> = (0..moves.len()).filter(|index| !order.contains(index)).collect();
        order.extend(later);
        if !order.is_sorted()
            && let Some(order) = useful(position.clone(), &moves, &order, Goal::SOLUTION)
        {
            let reordered = order.into_iter().map(|index| moves[index].clone()).collect();
            moves = needed(&position, reordered);
        }
        while !moves.is_empty() && !digit.is_met(&position) {
            make(&mut position, &moves[0]);
            sorted.push(moves.remove(0));
        }
    }
    sorted
}
