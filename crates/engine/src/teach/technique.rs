//! The techniques: their names and families.

use std::str::FromStr;

use super::Family;
use crate::grid::serde_as;
use crate::logic::naming;
use crate::puzzle::Size;

/// Declares each technique once, with its name and its family.
macro_rules! techniques {
    ($($variant:ident $name:literal $family:ident,)*) => {
        /// A way in which people find a step. They are listed simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ".")] $variant,)*
        }

        const ALL: &[Technique] = &[$(Technique::$variant),*];
        const NAMES: &[&str] = &[$($name),*];
        const FAMILIES: &[Family] = &[$(Family::$family),*];
    };
}

techniques! {
    FullHouse "Full house" Single,
    CageRemainder "Cage remainder" Single,
    HiddenSingle "Hidden single" Single,
    NakedSingle "Naked single" Single,
    CageCombinations "Cage combinations" Basic,
    NeededDigit "Needed digit" Basic,
    CageArrangements "Cage arrangements" Basic,
    RuleOf45 "Rule of 45" Basic,
    Pointing "Pointing" Basic,
    Claiming "Claiming" Basic,
    Crossfire "Crossfire" Basic,
    Leftovers "Law of leftovers" Basic,
    NakedPair "Naked pair" Basic,
    HiddenPair "Hidden pair" Basic,
    NakedTriple "Naked triple" Basic,
    HiddenTriple "Hidden triple" Basic,
    LockedInCage "Locked in a cage" Basic,
    CageClash "Cage clash" Basic,
    InniesAndOuties "Innies and outies" Basic,
    NakedQuad "Naked quad" Basic,
    HiddenQuad "Hidden quad" Basic,
    XWing "X-wing" Pattern,
    Swordfish "Swordfish" Pattern,
    Jellyfish "Jellyfish" Pattern,
    MixedXWing "Mixed X-wing" Pattern,
    Skyscraper "Skyscraper" Pattern,
    TwoStringKite "Two-string kite" Pattern,
    TurbotFish "Turbot fish" Pattern,
    EmptyRectangle "Empty rectangle" Pattern,
    XyWing "XY-wing" Pattern,
    XyzWing "XYZ-wing" Pattern,
    WWing "W-wing" Pattern,
    UniqueRectangle "Unique rectangle" Pattern,
    Bug "BUG" Pattern,
    FinnedXWing "Finned X-wing" Pattern,
    SashimiXWing "Sashimi X-wing" Pattern,
    HiddenRectangle "Hidden rectangle" Pattern,
    AvoidableRectangle "Avoidable rectangle" Pattern,
    FinnedSwordfish "Finned swordfish" Pattern,
    SashimiSwordfish "Sashimi swordfish" Pattern,
    WxyzWing "WXYZ-wing" Pattern,
    MixedSwordfish "Mixed swordfish" Pattern,
    FinnedJellyfish "Finned jellyfish" Pattern,
    SashimiJellyfish "Sashimi jellyfish" Pattern,
    RemotePair "Remote pair" Chain,
    SimpleColouring "Simple colouring" Chain,
    XChain "X-chain" Chain,
    XyChain "XY-chain" Chain,
    MultiColouring "Multi-colouring" Chain,
    Aic "AIC" Chain,
    Medusa "3D Medusa" Chain,
    GroupedAic "Grouped AIC" Chain,
    SueDeCoq "Sue de Coq" Set,
    AlsXz "ALS-XZ" Set,
    AlsXyWing "ALS-XY-wing" Set,
    AlsChain "ALS chain" Set,
    DeathBlossom "Death Blossom" Set,
    FinnedMixedSwordfish "Finned mixed swordfish" Set,
    ForcingChains "Forcing chains" Branching,
    DeadEnd "Dead end" Branching,
    Trial "Trial and error" Trial,
}

// A set of techniques has a bit for each.
const _: () = assert!(ALL.len() <= u64::BITS as usize);

impl Technique {
    /// Every technique, simplest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        ALL.iter().copied()
    }

    /// The name as a heading: `Naked pair`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The name on a board of this size. Only the rule of 45 differs: a 6x6 has the `Rule of 21`.
    pub fn title(self, size: Size) -> &'static str {
        macro_rules! rules {
            ($($sum:literal)*) => { [$(concat!("Rule of ", $sum)),*] };
        }
        match self {
            Self::RuleOf45 => rules!(10 15 21 28 36 45 55 66 78 91 105 120 136)[size.side() - 4],
            _ => self.name(),
        }
    }

    /// The name for programs: `naked-pair`.
    pub fn slug(self) -> String {
        naming::slug(self.name())
    }

    /// The family of its steps. A grouped AIC that passes through a set is of [`Family::Set`].
    pub const fn family(self) -> Family {
        FAMILIES[self as usize]
    }

    /// Whether it takes for granted that the puzzle has one solution.
    pub const fn rests_on_uniqueness(self) -> bool {
        use Technique::*;
        matches!(self, UniqueRectangle | HiddenRectangle | AvoidableRectangle | Bug)
    }

    /// Whether it can be switched off. Without singles and trial, a path could not be finished.
    pub const fn can_be_off(self) -> bool {
        !matches!(self.family(), Family::Single | Family::Trial)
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
        let is_named = |it: &Self| naming::is_name(it.name(), text);
        Self::all().find(is_named).ok_or_else(|| UnknownTechnique(text.to_owned()))
    }
}

serde_as!(Technique, u8, |technique: Technique| technique as u8, |index: u8| {
    ALL.get(usize::from(index)).copied()
});
