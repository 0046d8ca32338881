//! The techniques: their names and families.

use super::Family;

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
    CommonPeer "Crossfire" Basic,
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
    Trial "Trial and error" Trial,
}

impl Technique {
    /// The name as a heading: `Naked pair`.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// The name for programs: `naked-pair`.
    pub fn slug(self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }

    pub const fn family(self) -> Family {
        TABLE[self as usize].1
    }
}
