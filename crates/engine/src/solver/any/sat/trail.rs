//! The literals that are true, in the order in which they became so, and why.

use super::Literal;

/// Why a literal is true. It is packed, since the inner loops write one for every clause they visit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Reason(u32);

pub enum Cause {
    /// A guess, or what holds from the start.
    None,
    /// This literal alone implies it.
    Literal(Literal),
    /// All else in this clause of the formula is false.
    Rule(usize),
    /// All else in this learnt clause is false.
    Learnt(usize),
}

impl Reason {
    pub const NONE: Self = Self(0);

    pub fn literal(cause: Literal) -> Self {
        Self((cause.index() as u32) << 2 | 1)
    }

    pub fn rule(clause: usize) -> Self {
        Self((clause as u32) << 2 | 2)
    }

    pub fn learnt(clause: usize) -> Self {
        Self((clause as u32) << 2 | 3)
    }

    #[inline]
    pub fn cause(self) -> Cause {
        let index = self.0 >> 2;
        match self.0 & 3 {
            0 => Cause::None,
            1 => Cause::Literal(Literal::at(index as u16)),
            2 => Cause::Rule(index as usize),
            _ => Cause::Learnt(index as usize),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub literal: Literal,
    /// How many guesses had been made.
    pub level: u16,
    pub reason: Reason,
}

/// In a conflict it holds both a literal and its negation.
pub struct Trail {
    /// For each literal. With room for every `u16`, no index needs a check.
    pub truth: Box<[bool; 1 << 16]>,
    /// The first `len` count. There is always one more, to write to before deciding to keep it.
    pub entries: Vec<Entry>,
    pub len: usize,
    /// For each true literal that [`Self::file`] has seen, its entry.
    pub filed: Vec<Entry>,
    /// For each guess, its place.
    pub guesses: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        let entries = vec![Entry::default(); 2 * variables + 1];
        let mut trail = Self {
            truth: Box::new([false; 1 << 16]),
            filed: entries.clone(),
            entries,
            len: 0,
            guesses: Vec::new(),
        };
        trail.push(Literal::TRUE, Reason::NONE);
        trail
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.truth[literal.index()]
    }

    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    /// Makes a literal true that is not yet.
    #[inline]
    pub fn push(&mut self, literal: Literal, reason: Reason) {
        self.truth[literal.index()] = true;
        self.entries[self.len] = Entry { literal, level: self.level() as u16, reason };
        self.len += 1;
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.len);
        self.push(literal, Reason::NONE);
    }

    /// Lets the entry at this place be looked up by its literal, which is returned.
    #[inline]
    pub fn file(&mut self, place: usize) -> Literal {
        let entry = self.entries[place];
        self.filed[entry.literal.index()] = entry;
        entry.literal
    }

    /// Keeps the first `level` guesses, which must not be all, and what follows from them.
    pub fn back_to(&mut self, level: usize) {
        let len = self.guesses[level];
        self.entries[len..self.len].iter().for_each(|it| self.truth[it.literal.index()] = false);
        self.len = len;
        self.guesses.truncate(level);
    }
}
