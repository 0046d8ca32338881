//! What each technique is, for someone who has not met it.

use crate::logic::Technique;

impl Technique {
    /// A short answer to "what is this technique?".
    pub const fn about(self) -> &'static str {
        match self {
            Self::FullHouse => {
                "A row, column or box has one empty cell left. It takes the one digit that is missing."
            }
            Self::HiddenSingle => {
                "Every row, column and box needs each digit once. When a digit fits in only one of its cells, it goes there."
            }
            Self::DirectPointing => {
                "When a digit's places in a box all lie in one line, no other box can have it in that line. This may leave another box with one place for it."
            }
            Self::DirectClaiming => {
                "When a digit's places in a line all lie in one box, no other line can have it in that box. This may leave another line with one place for it."
            }
            Self::DirectHiddenPair => {
                "When two digits fit in only the same two cells of a row, column or box, they take both. This may leave a third digit with one place there."
            }
            Self::NakedSingle => {
                "A cell's candidates are the digits that it could still hold. When only one is left, that is its digit."
            }
            Self::DirectHiddenTriple => {
                "When three digits fit in only the same three cells of a row, column or box, they take all three. This may leave a fourth digit with one place there."
            }
            Self::Pointing => {
                "When a digit's places in a box all lie in one row or column, that line gets the digit inside the box. So the rest of the line cannot have it."
            }
            Self::Claiming => {
                "When a digit's places in a row or column all lie in one box, that box gets the digit on this line. So the rest of the box cannot have it."
            }
            Self::NakedPair => {
                "Two cells of a row, column or box have only the same two candidates. They will take one each, so no other cell there can have either."
            }
            Self::XWing => {
                "In two rows, a digit fits only in the same two columns. Each row will give it to one of the columns, so the rest of those columns cannot have it. Rows and columns may swap roles."
            }
            Self::HiddenPair => {
                "Two digits fit in only the same two cells of a row, column or box. They will take one each, so those cells cannot hold anything else."
            }
            Self::NakedTriple => {
                "Three cells of a row, column or box have only three candidates between them. They will take one each, so no other cell there can have any of the three."
            }
            Self::Swordfish => {
                "In three rows, a digit fits only in the same three columns. Each row will give it to one of the columns, so the rest of those columns cannot have it. Rows and columns may swap roles."
            }
            Self::HiddenTriple => {
                "Three digits fit in only the same three cells of a row, column or box. They will take one each, so those cells cannot hold anything else."
            }
            Self::XyWing => {
                "A cell has two candidates, and each of them would force the same third digit into another cell. One of those two cells gets it, so a cell that shares a row, column or box with both cannot."
            }
            Self::XyzWing => {
                "A cell has three candidates. Two of them would each force the third into another cell. So one of the three cells gets that digit, and a cell that shares a row, column or box with all three cannot."
            }
            Self::UniqueRectangle => {
                "Take four empty cells in two rows, two columns and two boxes. If they held only two digits, those could be swapped for a second solution. This puzzle has only one, so some corner holds another digit."
            }
            Self::UniqueLoop => {
                "Take a loop of six or more empty cells, two in each row, column and box that it touches. If they held only two digits, those could be swapped for a second solution. This puzzle has only one, so some cell holds another digit."
            }
            Self::NakedQuad => {
                "Four cells of a row, column or box have only four candidates between them. They will take one each, so no other cell there can have any of the four."
            }
            Self::Jellyfish => {
                "In four rows, a digit fits only in the same four columns. Each row will give it to one of the columns, so the rest of those columns cannot have it. Rows and columns may swap roles."
            }
            Self::HiddenQuad => {
                "Four digits fit in only the same four cells of a row, column or box. They will take one each, so those cells cannot hold anything else."
            }
            Self::Bug => {
                "Short for bivalue universal grave. If every empty cell had two candidates, and every missing digit two places in each row, column and box, solutions would come in pairs. This puzzle has only one, so one of the extra candidates is true."
            }
            Self::AlignedPair => {
                "List the ways to fill two cells. Drop each that would use up the candidates of a cell that shares a row, column or box with both. A candidate that is in none of the remaining ways is false."
            }
            Self::XCycle => {
                "A closed loop of one digit's candidates, which are true and false by turns. One half or the other is true, so a candidate that both halves would rule out is false."
            }
            Self::YCycle => {
                "A closed loop of cells with two candidates each, where each cell's digit decides the next. It can be filled in just two ways, so a candidate that both would rule out is false."
            }
            Self::XChain => {
                "Suppose that a cell does, or does not, hold a digit, and follow that digit alone. A strong link fills its last place in a row, column or box; a weak link rules a place out. If the chain contradicts its start, the opposite is true."
            }
            Self::Cycle => {
                "A closed loop of candidates, of any digits, which are true and false by turns. One half or the other is true, so a candidate that both halves would rule out is false."
            }
            Self::ForcingChain => {
                "Suppose that a candidate is true, or false, and follow what that forces. A strong link makes the only alternative true; a weak link rules a candidate out. If the chain contradicts its start, the opposite is true."
            }
            Self::AlignedTriplet => {
                "List the ways to fill three cells. Drop each that would use up the candidates of a cell that shares a row, column or box with all three. A candidate that is in none of the remaining ways is false."
            }
            Self::Nishio => {
                "Suppose that a cell does, or does not, hold a digit. Place that digit wherever it is then forced, remembering every place ruled out on the way. If it cannot be completed, the opposite is true."
            }
            Self::MultipleChains => {
                "Take every candidate of a cell, or every place for a digit in a row, column or box, and follow a chain from each. One of them is true, so whatever all the chains agree on is true."
            }
            Self::DynamicChains => {
                "Follow a supposition and remember all that it rules out, so that several lines of reasoning can combine. A contradiction disproves it, and whatever follows in every possible case is true."
            }
            Self::DynamicPlus => {
                "Follow a supposition, remember all that it rules out, and use the pointing, claiming, pairs and X-wings that then appear. A contradiction disproves it, and whatever follows in every possible case is true."
            }
            Self::NestedChains => {
                "Follow a supposition and remember all that it rules out. Where that stalls, find an inner chain among the candidates that are left, and go on with its result. A contradiction disproves the supposition, and whatever follows in every possible case is true."
            }
            Self::TrialAndError => {
                "None of the techniques that Ninefold knows helps here. So it tries each candidate of one cell and searches all that could follow. The result is certain, but it is not a step that a person would find."
            }
        }
    }
}
