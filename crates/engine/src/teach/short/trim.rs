//! Takes out of a plan what it can do without, and sorts the rest by the digits that it leads to.

use super::{Goal, make};
use crate::teach::plan::Move;
use crate::teach::position::Position;

/// The moves without which the goal is lost.
pub fn needed(start: &Position, moves: Vec<Move>, goal: Goal) -> Vec<Move> {
    let kept = needed_indices(start, &moves, goal);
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
pub fn in_turn(start: &Position, mut moves: Vec<Move>, goal: Goal) -> Vec<Move> {
    let (mut position, mut sorted) = (start.clone(), Vec::new());
    while !moves.is_empty() {
        let digit = Goal::next_digit(&position);
        let mut order = needed_indices(&position, &moves, digit);
        let later: Vec<usize> = (0..moves.len()).filter(|index| !order.contains(index)).collect();
        order.extend(later);
        if !order.is_sorted()
            && let Some(order) = useful(position.clone(), &moves, &order, goal)
        {
            let reordered = order.into_iter().map(|index| moves[index].clone()).collect();
            moves = needed(&position, reordered, goal);
        }
        while !moves.is_empty() && !digit.is_met(&position) {
            make(&mut position, &moves[0]);
            sorted.push(moves.remove(0));
        }
    }
    sorted
}
