//! Variables, literals and clauses, as an encoder writes them.

use std::ops::Not;

use super::lists::Lists;

/// A variable or its negation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub(super) fn of(variable: usize) -> Self {
        Self(2 * variable as u16)
    }

    pub(super) fn at(index: u16) -> Self {
        Self(index)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Clauses, each of which must have a true literal.
pub struct Formula {
    /// For each variable, how much a conflict that it is part of speaks for guessing it.
    pub(super) weights: Vec<f32>,
    /// The clauses of two literals. A shorter one is filled up with [`Literal::FALSE`].
    pub(super) pairs: Vec<[Literal; 2]>,
    /// The longer ones.
    pub(super) clauses: Lists<Literal>,
}

impl Formula {
    /// A literal has 16 bits.
    pub const MOST_VARIABLES: usize = 1 << 15;

    pub fn new() -> Self {
        Self { weights: vec![0.0], pairs: Vec::new(), clauses: Lists::new() }
    }

    pub fn variables(&self) -> usize {
        self.weights.len()
    }

    pub fn variable(&mut self, weight: f32) -> Literal {
        debug_assert!(self.variables() < Self::MOST_VARIABLES);
        self.weights.push(weight);
        Literal::of(self.variables() - 1)
    }

    pub fn implies(&mut self, cause: Literal, effect: Literal) {
        if cause != Literal::FALSE && effect != Literal::TRUE && cause != effect {
            self.pairs.push([!cause, effect]);
        }
    }

    /// If `cause` is true, so is one of `effects`, which must all differ.
    pub fn implies_any(&mut self, cause: Literal, effects: &[Literal]) {
        let mut clause = Vec::with_capacity(effects.len() + 1);
        for &literal in effects.iter().chain(&[!cause]) {
            if literal == Literal::TRUE || literal == cause {
                return;
            } else if literal != Literal::FALSE {
                clause.push(literal);
            }
        }
        match clause[..] {
            [] => self.pairs.push([Literal::FALSE; 2]),
            [only] => self.pairs.push([only, Literal::FALSE]),
            [one, other] => self.pairs.push([one, other]),
            _ => self.clauses.push(&clause),
        }
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) {
        for (index, &one) in literals.iter().enumerate() {
            if one != Literal::FALSE {
                literals[..index].iter().for_each(|&other| self.implies(one, !other));
            }
        }
    }

    /// `whole` is true if one of `parts` is, and only then. No two parts are true.
    pub fn divides(&mut self, whole: Literal, parts: &[Literal]) {
        self.at_most_one(parts);
        parts.iter().for_each(|&part| self.implies(part, whole));
        self.implies_any(whole, parts);
    }
}
