//! Why an order cannot be met, and what to ask for in its place.

use super::{Kind, Order, PatternError, reach};
use crate::generate::{self, Symmetry, Target};
use crate::puzzle::{Boxes, Size};
use crate::rating::Level;

/// Why no puzzle can meet an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The order is for a classic puzzle.
    #[error(transparent)]
    Classic(#[from] generate::OrderError),
    /// The size is prime, and the order is not for a jigsaw.
    #[error("{0} has no boxes: ask for a jigsaw, or for another size")]
    NoBoxes(Size),
    /// The size is prime, and windows have the shape of boxes.
    #[error("{0} has no windows: ask for another size, or leave out windoku")]
    NoWindows(Size),
    /// No full grid keeps all the rules.
    #[error("no {} grid exists: ask for {} instead", .asked.name(), .instead.name())]
    NoGrid {
        /// What was asked for.
        asked: Order,
        /// The nearest size and kinds that can be had.
        instead: Order,
    },
    /// Full grids that keep all the rules are too rare to find, if there are any.
    #[error(
        "the rules of {} leave too few grids to find one quickly: ask for {} instead",
        .asked.name(), .instead.name()
    )]
    TooTight {
        /// What was asked for.
        asked: Order,
        /// The nearest size and kinds that can be had.
        instead: Order,
    },
    /// The level is above [`Order::hardest_level`].
    #[error("{} puzzles are generated up to {hardest}: ask for that level", .asked.name())]
    TooHard {
        /// What was asked for.
        asked: Order,
        /// The hardest level that can be had.
        hardest: Level,
    },
    /// The order could be met with rotational symmetry, but not with its own.
    #[error(
        "{} puzzles of that level do not turn up with that symmetry: ask for rotational",
        .0.name()
    )]
    Symmetry(Order),
    /// The target is a technique or a range of ratings.
    #[error("only classic puzzles can be ordered by technique or rating: ask for a level instead")]
    NoRating,
    /// The givens must be minimal.
    #[error("only classic puzzles can be ordered minimal: ask for a level alone")]
    NotMinimal,
    /// No puzzle can have the pattern.
    #[error(transparent)]
    Pattern(#[from] PatternError),
}

/// Whether the generator can meet an order.
pub(super) fn check(asked: Order) -> Result<(), OrderError> {
    if asked.is_classic() {
        return Ok(asked.base.check()?);
    }
    if needs_rotation(asked) {
        return Err(OrderError::Symmetry(asked));
    }
    let hardest = asked.hardest_level().ok_or_else(|| why_no_grid(asked))?;
    match asked.base.target {
        Target::Range(..) | Target::Technique(_) => Err(OrderError::NoRating),
        Target::Level(level) if level > hardest => Err(OrderError::TooHard { asked, hardest }),
        _ if asked.base.minimal => Err(OrderError::NotMinimal),
        Target::Level(_) | Target::Unrated => Ok(()),
    }
}

/// Whether the level is out of reach only because of the symmetry.
fn needs_rotation(asked: Order) -> bool {
    let level =
        Some(if let Target::Level(level) = asked.base.target { level } else { Level::Easy });
    let rotational = Order { base: asked.base.with_symmetry(Symmetry::Rotational), ..asked };
    asked.hardest_level() < level && level <= rotational.hardest_level()
}

fn why_no_grid(asked: Order) -> OrderError {
    let is_prime = Boxes::usual(asked.size).is_none();
    if is_prime && asked.kinds.contains(Kind::Windoku) {
        OrderError::NoWindows(asked.size)
    } else if is_prime && !asked.kinds.contains(Kind::Jigsaw) {
        OrderError::NoBoxes(asked.size)
    } else if reach::is_impossible(asked) {
        OrderError::NoGrid { asked, instead: nearest(asked) }
    } else {
        OrderError::TooTight { asked, instead: nearest(asked) }
    }
}

/// The same kinds at the nearest size that has them, or else the same size with fewer rules.
fn nearest(asked: Order) -> Order {
    let is_possible = |order: &Order| order.hardest_level().is_some();
    let resized = Size::all().map(|size| asked.with_size(size)).filter(is_possible);
    let rules = Kind::ALL.iter().rev().filter(|kind| kind.rule().is_some());
    let mut eased = rules.scan(asked, |order, &kind| {
        order.kinds = order.kinds.without(kind);
        Some(*order)
    });
    let distance = |order: &Order| order.size.side().abs_diff(asked.size.side());
    resized.min_by_key(distance).or_else(|| eased.find(is_possible)).unwrap_or(asked)
}
