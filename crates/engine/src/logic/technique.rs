//! The techniques: their names and their places on the scale.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Score, naming};

/// A score in the table below: a number of tenths, or `BEYOND`.
macro_rules! score {
    (BEYOND) => {
        Score::BEYOND
    };
    ($tenths:literal) => {
        Score::from_tenths($tenths)
    };
}

/// Declares each technique once, with its name and its lowest and highest score.
macro_rules! techniques {
    ($($variant:ident $name:literal $lowest:tt $highest:tt,)*) => {
        /// A way to find a step. They are listed in about the order in which they are tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ".")] $variant,)*
        }

        const ALL: &[Technique] = &[$(Technique::$variant),*];
        const NAMES: &[&str] = &[$($name),*];
        const SCORES: &[(Score, Score)] = &[$((score!($lowest), score!($highest))),*];
    };
}

techniques! {
    FullHouse "Full house" 10 10,
    HiddenSingle "Hidden single" 12 15,
    DirectPointing "Direct pointing" 17 17,
    DirectClaiming "Direct claiming" 19 19,
    DirectHiddenPair "Direct hidden pair" 20 20,
    NakedSingle "Naked single" 23 23,
    DirectHiddenTriple "Direct hidden triple" 25 25,
    Pointing "Pointing" 26 26,
    Claiming "Claiming" 28 28,
    NakedPair "Naked pair" 30 30,
    XWing "X-wing" 32 32,
    HiddenPair "Hidden pair" 34 34,
    NakedTriple "Naked triple" 36 36,
    Swordfish "Swordfish" 38 38,
    HiddenTriple "Hidden triple" 40 40,
    XyWing "XY-wing" 42 42,
    XyzWing "XYZ-wing" 44 44,
    UniqueRectangle "Unique rectangle" 45 48,
    UniqueLoop "Unique loop" 46 53,
    NakedQuad "Naked quad" 50 50,
    Jellyfish "Jellyfish" 52 52,
    HiddenQuad "Hidden quad" 54 54,
    Bug "BUG" 56 62,
    AlignedPair "Aligned pair exclusion" 62 62,
    XCycle "X-cycle" 65 70,
    YCycle "Y-cycle" 65 75,
    XChain "X-chain" 66 71,
    Cycle "Cycle" 70 80,
    ForcingChain "Forcing chain" 70 80,
    AlignedTriplet "Aligned triplet exclusion" 75 75,
    Nishio "Nishio" 75 85,
    MultipleChains "Multiple chains" 80 95,
    DynamicChains "Dynamic chains" 85 102,
    DynamicPlus "Dynamic chains plus" 90 107,
    TrialAndError "Trial and error" BEYOND BEYOND,
    NestedChains "Nested chains" 95 130,
}

impl Technique {
    /// Every technique of a [`Path`](super::Path), easiest first.
    ///
    /// Only [`rate_deep`](crate::rating::rate_deep) uses nested chains, so they are left out.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        ALL[..Self::NestedChains as usize].iter().copied()
    }

    /// The name as a heading, such as `Naked pair` or `XY-wing`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The name for a link or a command, such as `naked-pair` or `xy-wing`.
    pub fn slug(self) -> String {
        naming::slug(self.name())
    }

    /// Whether it is a full house, a hidden single or a naked single.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle)
    }

    /// The scores of its steps. A chain scores by its length, so its top is a practical limit.
    pub const fn scores(self) -> RangeInclusive<Score> {
        self.base()..=SCORES[self as usize].1
    }

    /// The score of its simplest step.
    pub(crate) const fn base(self) -> Score {
        SCORES[self as usize].0
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a technique: choose from {all}",
    all = Technique::all().map(Technique::slug).collect::<Vec<_>>().join(", ")
)]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    /// Reads a name or a slug, whatever its case, spaces and hyphens.
    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        Self::all()
            .find(|technique| naming::is_name(technique.name(), text))
            .ok_or_else(|| UnknownTechnique(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_slugs_read_back() {
        for technique in Technique::all() {
            assert_eq!(technique.name().parse(), Ok(technique));
            assert_eq!(technique.slug().parse(), Ok(technique));
        }
        assert_eq!("XWING".parse(), Ok(Technique::XWing));
        let error = "wing".parse::<Technique>().unwrap_err().to_string();
        assert!(error.starts_with("\"wing\" is not a technique: choose from full-house, "));
    }
}
