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
    variables: usize,
    /// So many variables, from the first, are guessed first until conflicts say otherwise.
    pub(super) favoured: usize,
    /// The clauses of two literals. A shorter one is filled up with [`Literal::FALSE`].
    pub(super) pairs: Vec<[Literal; 2]>,
    /// The longer ones.
    pub(super) clauses: Lists<Literal>,
    scratch: Vec<Literal>,
}

impl Formula {
    /// A literal has 16 bits.
    pub(super) const MOST_VARIABLES: usize = 1 << 15;

    /// It starts with the one variable of [`Literal::TRUE`].
    pub fn new() -> Self {
        Self {
            variables: 1,
            favoured: 0,
            pairs: Vec::new(),
            clauses: Lists::new(),
            scratch: Vec::new(),
        }
    }

    /// There must never be more than 32,768.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// Those of three literals or more. There must never be more than 65,536.
    pub fn clauses(&self) -> usize {
        self.clauses.len()
    }

    pub fn variable(&mut self) -> Literal {
        debug_assert!(self.variables < Self::MOST_VARIABLES);
        self.variables += 1;
        Literal::of(self.variables - 1)
    }

    pub fn favour_variables_so_far(&mut self) {
        self.favoured = self.variables;
    }

    #[inline(never)]
    pub fn implies(&mut self, cause: Literal, effect: Literal) {
        if cause != Literal::FALSE && effect != Literal::TRUE && cause != effect {
            self.pairs.push([!cause, effect]);
        }
    }

    /// If `cause` is true, so is one of `effects`.
    pub fn implies_any(&mut self, cause: Literal, effects: &[Literal]) {
        let clause = &mut self.scratch;
        clause.clear();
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
            _ => self.clauses.push(clause),
        }
    }

    /// `whole` is true if one of `parts` is, and only then. No two parts are true.
    pub fn divides(&mut self, whole: Literal, parts: &[Literal]) {
        for (index, &part) in parts.iter().enumerate().filter(|it| *it.1 != Literal::FALSE) {
            self.implies(part, whole);
            parts[..index].iter().for_each(|&other| self.implies(part, !other));
        }
        self.implies_any(whole, parts);
    }
}
