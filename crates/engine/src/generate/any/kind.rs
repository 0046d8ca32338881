//! The kinds of puzzle that can be ordered, and sets of them.

use std::fmt;
use std::str::FromStr;

use crate::grid::serde_as;
use crate::puzzle::Rule;

/// A way in which a puzzle departs from the plain one of its size. Prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// See [`Rule::Diagonal`].
    Diagonal,
    /// See [`Rule::Windoku`].
    Windoku,
    /// Regions of any shape take the place of the boxes.
    Jigsaw,
    /// Cages with sums cover the board.
    Killer,
    /// See [`Rule::AntiKnight`].
    AntiKnight,
    /// See [`Rule::AntiKing`].
    AntiKing,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
        Self::AntiKnight,
        Self::AntiKing,
    ];

    /// Its name, in lower case, for people and programs alike.
    pub const fn name(self) -> &'static str {
        ["diagonal", "windoku", "jigsaw", "killer", "anti-knight", "anti-king"][self as usize]
    }

    /// The rule that it turns on, if it is no more than that.
    pub const fn rule(self) -> Option<Rule> {
        match self {
            Self::Diagonal => Some(Rule::Diagonal),
            Self::Windoku => Some(Rule::Windoku),
            Self::AntiKnight => Some(Rule::AntiKnight),
            Self::AntiKing => Some(Rule::AntiKing),
            Self::Jigsaw | Self::Killer => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a kind: choose diagonal, windoku, jigsaw, killer, anti-knight or anti-king"
)]
pub struct UnknownKind(String);

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(text: &str) -> Result<Self, UnknownKind> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or_else(|| UnknownKind(text.to_owned()))
    }
}

/// A set of kinds. Prints as their names, with spaces between.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Kinds(u8);

impl Kinds {
    /// The set with no members: a plain puzzle.
    pub const NONE: Self = Self(0);

    /// Whether there is no member.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `kind` is a member.
    pub const fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u8 & 1 != 0
    }

    /// The same set with this member.
    #[must_use]
    pub const fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    /// The same set without this member.
    #[must_use]
    pub const fn without(self, kind: Kind) -> Self {
        Self(self.0 & !(1 << kind as u8))
    }

    /// The members, in the order of [`Kind::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL.iter().copied().filter(move |&kind| self.contains(kind))
    }

    /// Bit `i` stands for `Kind::ALL[i]`. The page stores a set so.
    #[doc(hidden)]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The inverse of [`Self::bits`].
    #[doc(hidden)]
    pub const fn from_bits(bits: u8) -> Option<Self> {
        if bits >> Kind::ALL.len() == 0 { Some(Self(bits)) } else { None }
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self::NONE.with(kind)
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Kind::name).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

serde_as!(Kinds, u8, Kinds::bits, Kinds::from_bits);
