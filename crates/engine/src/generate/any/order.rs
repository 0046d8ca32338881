//! What can be asked of the generator, at any size and of any kind.

use std::fmt;

use super::{Kind, Kinds, reach};
use crate::generate;
use crate::puzzle::{Boxes, Size};
use crate::rating::Level;

/// A request for puzzles. Prints as a noun: `easy puzzle with mirror symmetry (6x6 killer)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Order {
    /// The target, the symmetry of the givens, and whether they must be minimal.
    pub base: generate::Order,
    /// The size.
    pub size: Size,
    /// Whether boxes that are not square are tall. If not, they are wide.
    pub tall: bool,
    /// The kinds, all at once.
    pub kinds: Kinds,
}

impl Order {
    /// The order for a classic puzzle.
    pub fn new(base: generate::Order) -> Self {
        Self { base, size: Size::NINE, tall: false, kinds: Kinds::NONE }
    }

    /// The same order at this size.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The same order with tall boxes, or wide ones.
    #[must_use]
    pub fn with_tall(self, tall: bool) -> Self {
        Self { tall, ..self }
    }

    /// The same order with these kinds and no others.
    #[must_use]
    pub fn with_kinds(self, kinds: impl Into<Kinds>) -> Self {
        Self { kinds: kinds.into(), ..self }
    }

    /// Whether it is for a 9x9 with boxes and nothing more.
    pub fn is_classic(self) -> bool {
        self.size == Size::NINE && self.kinds.is_empty()
    }

    /// The shape of the boxes, unless it is for a jigsaw or the size is prime.
    pub fn boxes(self) -> Option<Boxes> {
        let wide = Boxes::usual(self.size).filter(|_| !self.kinds.contains(Kind::Jigsaw))?;
        Some(if self.tall { wide.turned() } else { wide })
    }

    /// The hardest level that can be ordered at this size, of these kinds and with this symmetry.
    /// Every easier one can be too. `None` means that no such puzzle can be made.
    ///
    /// It only looks into a table, so it is quick enough for a menu.
    pub fn hardest_level(self) -> Option<Level> {
        if self.is_classic() {
            return Some(Level::Extreme);
        }
        reach::hardest_level(self)
    }

    /// The size and the kinds: `6x6 jigsaw killer`.
    pub(super) fn name(self) -> String {
        self.kinds.iter().fold(self.size.to_string(), |name, kind| name + " " + kind.name())
    }
}

impl From<generate::Order> for Order {
    fn from(base: generate::Order) -> Self {
        Self::new(base)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.base.fmt(f)?;
        if self.is_classic() { Ok(()) } else { write!(f, " ({})", self.name()) }
    }
}
