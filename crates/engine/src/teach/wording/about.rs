//! What each technique is, for someone who has not met it.

use crate::logic::Technique as Classic;
use crate::puzzle::Size;
use crate::teach::technique::Technique;

impl Technique {
    /// A short answer to "what is this technique?".
    pub(super) fn about(self, size: Size) -> String {
        let about = match self {
            Self::FullHouse => {
                "A row, column or other area that needs every digit has one empty cell left. It takes the digit that is missing."
            }
            Self::HiddenSingle => {
                "Rows, columns, boxes and their like need each digit once. When a digit fits in only one of their cells, it goes there."
            }
            Self::NakedSingle => Classic::NakedSingle.about(),
            Self::CageRemainder => {
                "A cage has one empty cell left. It takes whatever the cage still lacks of its sum."
            }
            Self::NeededDigit => {
                "When every way to make a cage's sum uses some digit, and only one of its cells can hold that digit, it goes there."
            }
            Self::CageCombinations => {
                "No digit repeats in a cage, so few sets of digits make its sum. A digit that is in none of them cannot be in the cage. One that is in all of them cannot be in a cell that sees all of its places there."
            }
            Self::CageArrangements => {
                "Try to put each set of digits that makes a cage's sum into its cells. A candidate that is never used is false."
            }
            Self::LockedInCage => {
                "When all the places for a digit in a row, column or box lie in one cage, the cage holds that digit. So it can only make its sum in ways that use it."
            }
            Self::CageClash => {
                "A cage cannot make its sum with digits that would leave nothing for a cell or a cage that it sees."
            }
            Self::RuleOf45 => {
                return format!(
                    "Every row, column and box adds up to {}. Set that against the cages of one or more of them: the difference is the sum of the cells that are left over, or that stick out.",
                    size.unit_sum()
                );
            }
            Self::InniesAndOuties => {
                "Set the total of some rows, columns or boxes against their cages. When some cells are left over and others stick out, that gives the difference between the two."
            }
            Self::Leftovers => {
                "Some rows or columns hold the same digits as the same number of regions. Take away the cells that they share, and what is left of the lines holds the same digits as what is left of the regions."
            }
            Self::Pointing => {
                "When a digit's places in a box, region or window all lie in one line or cage, the digit is used up there. So the rest of that line or cage cannot have it."
            }
            Self::Claiming => {
                "When a digit's places in a line all lie in one box, region, window or cage, the digit is used up there. So the rest of that area cannot have it."
            }
            Self::Crossfire => {
                "A cell sees another if the rules say that they must differ. If it sees every place for a digit in some row, column or box, it cannot hold that digit."
            }
            Self::NakedPair => {
                "Two cells that must differ have only the same two candidates. They will take one each, so a cell that sees both cannot have either."
            }
            Self::NakedTriple => {
                "Three cells that must differ have only three candidates between them. They will take one each, so a cell that sees all three cannot have any."
            }
            Self::NakedQuad => {
                "Four cells that must differ have only four candidates between them. They will take one each, so a cell that sees all four cannot have any."
            }
            Self::HiddenPair => Classic::HiddenPair.about(),
            Self::HiddenTriple => Classic::HiddenTriple.about(),
            Self::HiddenQuad => Classic::HiddenQuad.about(),
            Self::XWing => Classic::XWing.about(),
            Self::Swordfish => Classic::Swordfish.about(),
            Self::Jellyfish => Classic::Jellyfish.about(),
            Self::MixedXWing => {
                "Two areas of any kind each need a digit, and all their places for it lie in two other areas. Each of those gets one, so the rest of their cells cannot have it."
            }
            Self::MixedSwordfish => {
                "Three areas of any kind each need a digit, and all their places for it lie in three other areas. Each of those gets one, so the rest of their cells cannot have it."
            }
            Self::Chain => {
                "Suppose that a candidate is false. A strong link makes the only alternative true; a weak link rules a candidate out. The first or the last of the chain must be true, so whatever both rule out is false."
            }
            Self::DeadEnd => {
                "Suppose that a cell holds a digit, and fill in the few singles that follow. If a cell is left with no candidate, or a digit with no place, the cell cannot hold it."
            }
            Self::Trial => Classic::TrialAndError.about(),
        };
        about.to_owned()
    }
}
