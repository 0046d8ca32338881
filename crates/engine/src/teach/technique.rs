//! The techniques: their names and families.

use super::Family;
use crate::puzzle::Size;

/// Declares each technique once, with its name and its family.
macro_rules! techniques {
    ($($variant:ident $name:literal $family:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Technique {
            $($variant,)*
        }

        const TABLE: &[(&str, Family)] = &[$(($name, Family::$family)),*];
    };
}

techniques! {
    FullHouse "Full house" Single,
    HiddenSingle "Hidden single" Single,
    NakedSingle "Naked single" Single,
    CageRemainder "Cage remainder" Single,
    NeededDigit "Needed digit" Basic,
    CageCombinations "Cage combinations" Basic,
    CageArrangements "Cage arrangements" Basic,
    LockedInCage "Locked in a cage" Basic,
    CageClash "Cage clash" Basic,
    RuleOf45 "Rule of 45" Basic,
    InniesAndOuties "Innies and outies" Basic,
    Leftovers "Law of leftovers" Basic,
    Pointing "Pointing" Basic,
    Claiming "Claiming" Basic,
    Crossfire "Crossfire" Basic,
    NakedPair "Naked pair" Basic,
    HiddenPair "Hidden pair" Basic,
    NakedTriple "Naked triple" Basic,
    HiddenTriple "Hidden triple" Basic,
    NakedQuad "Naked quad" Basic,
    HiddenQuad "Hidden quad" Basic,
    XWing "X-wing" Pattern,
    Swordfish "Swordfish" Pattern,
    Jellyfish "Jellyfish" Pattern,
    MixedXWing "Mixed X-wing" Pattern,
    MixedSwordfish "Mixed swordfish" Pattern,
    Chain "Chain" Chain,
    DeadEnd "Dead end" Branching,
    Trial "Trial and error" Trial,
}

impl Technique {
    /// The name as a heading: `Naked pair`. The rule of 45 is named for the sum at this size.
    pub fn title(self, size: Size) -> &'static str {
        macro_rules! rules {
            ($($sum:literal)*) => { [$(concat!("Rule of ", $sum)),*] };
        }
        match self {
            Self::RuleOf45 => rules!(10 15 21 28 36 45 55 66 78 91 105 120 136)[size.side() - 4],
            _ => TABLE[self as usize].0,
        }
    }

    /// The name for programs, which is the same at every size: `naked-pair`.
    pub fn slug(self) -> String {
        self.title(Size::NINE).to_ascii_lowercase().replace(' ', "-")
    }

    pub const fn family(self) -> Family {
        TABLE[self as usize].1
    }
}
