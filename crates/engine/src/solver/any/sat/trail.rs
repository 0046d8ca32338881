//! The literals that are true, in the order in which they became so, and why.

use super::Literal;
use super::wave::Item;

/// Why a literal is true.
#[derive(Clone, Copy)]
pub enum Reason {
    /// It is a guess, or it holds whatever is guessed.
    None,
    /// This literal alone implies it.
    Literal(Literal),
    /// All else in this clause of the formula is false.
    Rule(u16),
    /// All else in this learnt clause is false.
    Learnt(u16),
}

/// A true literal. It is one word, since inference writes one for every clause that it visits:
///
/// ```text
/// | level | kind of reason | literal | the reason's literal or clause |
/// ```
#[derive(Clone, Copy, Default)]
pub struct Entry(u64);

impl Entry {
    #[inline]
    fn new(literal: Literal, reason: Reason, level: usize) -> Self {
        let (kind, which) = match reason {
            Reason::None => (0, 0),
            Reason::Literal(cause) => (1, cause.index() as u16),
            Reason::Rule(clause) => (2, clause),
            Reason::Learnt(clause) => (3, clause),
        };
        Self((level as u64) << 48 | kind << 32 | u64::from(item(literal, which)))
    }

    #[inline]
    pub fn literal(self) -> Literal {
        Literal::at((self.0 >> 16) as u16)
    }

    /// How many guesses had been made.
    #[inline]
    pub fn level(self) -> usize {
        (self.0 >> 48) as usize
    }

    #[inline]
    pub fn reason(self) -> Reason {
        match (self.0 >> 32) as u16 {
            0 => Reason::None,
            1 => Reason::Literal(Literal::at(self.0 as u16)),
            2 => Reason::Rule(self.0 as u16),
            _ => Reason::Learnt(self.0 as u16),
        }
    }
}

/// A literal with the literal or the clause that is its reason: the low half of an [`Entry`].
#[inline]
pub fn item(literal: Literal, which: u16) -> Item {
    (literal.index() as u32) << 16 | u32::from(which)
}

/// In a conflict it holds both a literal and its negation.
pub struct Trail {
    /// For each literal, 1 if it is true. With room for every `u16`, no index needs a check.
    truth: Box<[u8; 1 << 16]>,
    /// The first `len` count. There is always one more, to write to before deciding to keep it.
    entries: Vec<Entry>,
    len: usize,
    /// For each true literal that [`Self::file`] has seen, its entry.
    filed: Vec<Entry>,
    /// For each guess, its place.
    guesses: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        let entries = vec![Entry::default(); 2 * variables + 1];
        let mut trail = Self {
            truth: Box::new([0; 1 << 16]),
            filed: entries.clone(),
            entries,
            len: 0,
            guesses: Vec::new(),
        };
        trail.push(Literal::TRUE, Reason::None);
        trail
    }

    #[inline]
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.len]
    }

    /// The entry of a true literal that has been filed.
    #[inline]
    pub fn entry(&self, literal: Literal) -> Entry {
        self.filed[literal.index()]
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.truth[literal.index()] != 0
    }

    /// For each variable, two zeros if it is open.
    pub fn values(&self) -> &[[u8; 2]] {
        self.truth.as_chunks().0
    }

    pub fn variables(&self) -> usize {
        self.entries.len() / 2
    }

    /// How many guesses have been made.
    #[inline]
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The guess that began a level, from 1.
    pub fn guess_at(&self, level: usize) -> Literal {
        self.entries[self.guesses[level - 1]].literal()
    }

    /// Makes a literal true that is not yet.
    pub fn push(&mut self, literal: Literal, reason: Reason) {
        self.truth[literal.index()] = 1;
        self.entries[self.len] = Entry::new(literal, reason, self.level());
        self.len += 1;
    }

    /// Makes true those of these literals that are not yet, for reasons of the kind of `like`.
    #[inline(never)]
    pub fn extend(&mut self, items: &[Item], like: Reason) {
        let common = Entry::new(Literal::TRUE, like, self.level()).0 & !u64::from(Item::MAX);
        let (truth, entries, mut len) = (&mut *self.truth, &mut self.entries[..], self.len);
        for &item in items {
            entries[len] = Entry(common | u64::from(item));
            len += usize::from(std::mem::replace(&mut truth[(item >> 16) as usize], 1) ^ 1);
        }
        self.len = len;
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.len);
        self.push(literal, Reason::None);
    }

    /// Lets the entries from this place on be looked up, and says whether one is a conflict.
    #[inline(never)]
    pub fn file(&mut self, from: usize) -> bool {
        let (filed, mut conflict) = (&mut self.filed[..], 0);
        for &entry in &self.entries[from..self.len] {
            filed[entry.literal().index()] = entry;
            conflict |= self.truth[(!entry.literal()).index()];
        }
        conflict != 0
    }

    pub fn change_reason(&mut self, place: usize, reason: Reason) {
        let old = self.entries[place];
        self.entries[place] = Entry::new(old.literal(), reason, old.level());
        self.filed[old.literal().index()] = self.entries[place];
    }

    /// Keeps the first `level` guesses, which must not be all, and what follows from them.
    pub fn back_to(&mut self, level: usize) {
        let (len, truth) = (self.guesses[level], &mut *self.truth);
        self.entries[len..self.len].iter().for_each(|entry| truth[entry.literal().index()] = 0);
        self.len = len;
        self.guesses.truncate(level);
    }
}
