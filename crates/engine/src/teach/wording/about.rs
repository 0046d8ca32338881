//! What each technique is, for someone who has not met it.

use crate::logic::Technique as Classic;
use crate::puzzle::Size;
use crate::teach::technique::Technique;

impl Technique {
    /// A short answer to "what is this technique?".
    pub fn about(self, size: Size) -> String {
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
            Self::Skyscraper => {
                "A digit has two places in each of two parallel lines, and one place of each is in the same crossing line. Only one of those can hold it, so one of the other two does. A cell that sees both of them cannot."
            }
            Self::TwoStringKite => {
                "A digit has two places in a row and two in a column, and one place of each is in the same box. Only one of those can hold it, so one of the two far ends does. A cell that sees both ends cannot."
            }
            Self::TurbotFish => {
                "A digit has two places in each of two areas, and one place of each sees the other. Only one of those can hold it, so one of the two far ends does. A cell that sees both ends cannot."
            }
            Self::EmptyRectangle => {
                "In a box, a digit's places all lie in one row and one column, so one of those two lines gets it there. Another line has two places for it, one of which is in that row or column. The cell that sees both far ends cannot hold it."
            }
            Self::XyWing => {
                "A cell has two candidates, and each of them would force the same third digit into another cell. One of those two cells gets it, so a cell that sees both cannot."
            }
            Self::XyzWing => {
                "A cell has three candidates. Two of them would each force the third into another cell. So one of the three cells gets that digit, and a cell that sees all three cannot."
            }
            Self::WWing => {
                "Two cells have the same two candidates. If both took the same one, some row, column or box would have no place left for it. So one of them takes the other, and a cell that sees both cannot."
            }
            Self::WxyzWing => {
                "Four cells have four candidates between them. Three of those can each go in only once, because all of their places see each other. So the fourth is needed, and a cell that sees all of its places cannot hold it."
            }
            Self::UniqueRectangle => {
                "Take four empty cells in two rows, two columns and two boxes. If they held only two digits, those could be swapped for a second solution. The puzzle has only one, so whatever would leave just those two is false."
            }
            Self::HiddenRectangle => {
                "A unique rectangle with only one corner that is down to the two digits. If one of them has no place outside the rectangle in the far corner's row and column, the other in that corner would allow a second solution."
            }
            Self::AvoidableRectangle => {
                "A unique rectangle of which you have filled in two or three corners. None is a clue, so if the four held only two digits, those could be swapped for a second solution. The puzzle has only one."
            }
            Self::Bug => {
                "Short for bivalue universal grave. If every empty cell had two candidates, and every missing digit two places in each row, column and box, solutions would come in pairs. The puzzle has only one, so an extra candidate is true."
            }
            Self::RemotePair => {
                "Along a chain of cells with the same two candidates, the two digits alternate. Two cells an odd number of steps apart hold one each, so a cell that sees both can have neither."
            }
            Self::SimpleColouring => {
                "Where a digit has just two places in a row, column or box, mark one with a circle and the other with a square, and carry on from those. One shape is all true. So a cell that sees both shapes loses the digit, and a shape that sees itself is false."
            }
            Self::MultiColouring => {
                "Colour two separate groups of one digit's places, each with two shapes. Where a shape of one sees a shape of the other, they are not both true, so one of their opposites is. A shape that sees both of the other's is false."
            }
            Self::Medusa => {
                "Colouring with every digit at once. Give opposite shapes to the two places of a digit in a row, column or box, and to the two candidates of a cell. One shape is all true, so whatever both rule out is false, and so is a shape that contradicts itself."
            }
            Self::XChain => {
                "Follow one digit. If it is not here, it is in its only other place in a row, column or box; then not in a cell that sees that; and so on. It is at one end of the chain or the other, so a cell that sees both ends cannot hold it."
            }
            Self::XyChain => {
                "A chain of cells with two candidates each, where each cell's digit decides the next. If the first is not a certain digit, the last one is. So a cell that sees both ends cannot be that digit."
            }
            Self::Aic => {
                "An alternating inference chain. Suppose a candidate is false: a strong link makes the only alternative true, and a weak link rules out the next. One end is true, so whatever both rule out is false. If the chain closes into a loop, that holds at every weak link."
            }
            Self::GroupedAic => {
                "An alternating inference chain in which several cells count as one: a digit's places where a box and a line cross, or in an almost locked set. The digit is in one of the group's cells, or in none."
            }
            Self::SueDeCoq => {
                "Where a box and a line cross, some cells have too many candidates. Add cells from the line and cells from the box, with no digit in common, until there are as many cells as digits. Then each digit is used up, in the line, the box or both."
            }
            Self::AlsXz => {
                "An almost locked set has one digit more than it has cells: take a digit away, and it needs all the rest. If two sets cannot both have one digit, one of them needs all its others. So a digit that they share is in one or the other."
            }
            Self::AlsXyWing => {
                "Three almost locked sets, each with one digit more than it has cells. The middle one shares a digit with each of the others, which only one of the two can have. So a digit that the outer sets share is in one or the other."
            }
            Self::AlsChain => {
                "A chain of almost locked sets, each with one digit more than it has cells. A set that loses a digit needs all its others, and so takes one from the next. A digit that the first and the last share is in one or the other."
            }
            Self::DeathBlossom => {
                "Each candidate of one cell, the stem, would take a digit from an almost locked set, a petal, which then needs all its others. A digit that every petal has is in one of them, so a cell that sees all its places there cannot hold it."
            }
            Self::FinnedMixedSwordfish => {
                "Three areas of any kind each need a digit, and but for a few fins their places for it lie in three other areas. Either a fin is true or those three are used up. A cell that loses the digit both ways cannot hold it."
            }
            Self::ForcingChains => {
                "Take every candidate of a cell, or every place for a digit in a row, column or box, and follow a chain from each. One of them is true, so whatever all the chains rule out is false."
            }
            Self::FinnedXWing => {
                "In two rows, a digit fits only in the same two columns, but for a few spare places, the fins. Either a fin is true or this is an X-wing. So a cell elsewhere in those columns loses the digit if it sees every fin. Rows and columns may swap roles."
            }
            Self::SashimiXWing => {
                "A finned X-wing in which a line has only one place besides its fins. The reasoning is the same: either a fin is true, or the two lines use up the digit in the two that cross them. A cell that loses the digit both ways cannot hold it."
            }
            Self::FinnedSwordfish => {
                "In three rows, a digit fits only in the same three columns, but for a few spare places, the fins. Either a fin is true or this is a swordfish. So a cell elsewhere in those columns loses the digit if it sees every fin. Rows and columns may swap roles."
            }
            Self::SashimiSwordfish => {
                "A finned swordfish in which a line has only one place besides its fins. The reasoning is the same: either a fin is true, or the three lines use up the digit in the three that cross them. A cell that loses the digit both ways cannot hold it."
            }
            Self::FinnedJellyfish => {
                "In four rows, a digit fits only in the same four columns, but for a few spare places, the fins. Either a fin is true or this is a jellyfish. So a cell elsewhere in those columns loses the digit if it sees every fin. Rows and columns may swap roles."
            }
            Self::SashimiJellyfish => {
                "A finned jellyfish in which a line has only one place besides its fins. The reasoning is the same: either a fin is true, or the four lines use up the digit in the four that cross them. A cell that loses the digit both ways cannot hold it."
            }
            Self::DeadEnd => {
                "Suppose that a cell holds a digit, and fill in the few singles that follow. If a cell is left with no candidate, or a digit with no place, the cell cannot hold it."
            }
            Self::Trial => Classic::TrialAndError.about(),
        };
        about.to_owned()
    }
}
