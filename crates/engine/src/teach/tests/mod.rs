//! Techniques and their words, each on a board that holds nothing but its pattern.

mod board;

use self::board::{Board, boxes, jigsaw, nine};
use super::order::ladder;
use super::technique::Technique::*;
use crate::puzzle::{Cell, DigitSet, Rule, Symbols};

#[test]
fn singles() {
    boxes(2, 2).put("123", "1.").says(
        FullHouse,
        "Row 1 has one empty cell left and lacks only a 4. So row 1, column 4 is 4.",
    );
    boxes(2, 2).put("11", "23 32").says(
        HiddenSingle,
        "Box 1 needs a 1. Each of its other empty cells already has a 1 in its row or column. So row 1, column 1 is 1.",
    );
    boxes(2, 2).rule(Rule::AntiKnight).put("123", "14 23 41").says(
        NakedSingle,
        "Row 1, column 1 can only be 4. Every other digit is already in its row or column, or a knight's move away.",
    );
}

#[test]
fn singles_say_what_was_barred_or_ruled_out() {
    let mut board = boxes(2, 2).put("1", "23").notes("234", "11");
    board.says(
        HiddenSingle,
        "Box 1 needs a 1. It was ruled out of r1c1 earlier, and each other empty cell has one in its row. So row 1, column 2 is 1.",
    );
    board.layout.restricted.push((Cell::at(0), DigitSet::EVEN));
    board.says(
        HiddenSingle,
        "Box 1 needs a 1. It is not allowed in r1c1, and each other empty cell has one in its row. So row 1, column 2 is 1.",
    );
    board.put("2", "41").says(
        NakedSingle,
        "Row 1, column 1 can only be 4. It must be even, and every other digit is already in its column.",
    );
}

#[test]
fn a_cage_gives_a_digit() {
    nine().cage(14, "11 12").put("6", "11").says(
        CageRemainder,
        "The cage at r1c1 adds up to 14, and its other cell holds 6. So row 1, column 2 is 8.",
    );
    nine().cage(3, "11 12").put("1", "91").says(
        NeededDigit,
        "In the cage at r1c1, a 3 in two cells is 1 and 2. It needs a 1, which fits in one cell: row 1, column 2 is 1.",
    );
}

#[test]
fn cage_combinations() {
    nine().cage(3, "11 12").says(
        CageCombinations,
        "In the cage at r1c1, a 3 in two cells is 1 and 2. So r1c1 and r1c2 can only be 1 or 2. The cage takes the 1 and 2 from the rest of box 1 and row 1.",
    );
    nine().cage(7, "11 12").put("6", "19").says(
        CageCombinations,
        "The cage at r1c1 makes 7 in two cells. With no room for 6, that is 2+5 or 3+4. So r1c1 and r1c2 can't be 1, 7, 8 or 9.",
    );
    nine().cage(10, "11 12").notes("124", "11").says(
        CageArrangements,
        "The cage at r1c1 makes 10 in two cells. The notes of r1c1 and r1c2 allow only 1+9, 2+8 or 4+6. So r1c2 can only be 6, 8 or 9.",
    );
}

#[test]
fn a_cage_loses_combinations_to_its_neighbours() {
    nine().cage(10, "13 14").confine("1", "1.", "13 14").says(
        LockedInCage,
        "The 1 of row 1 can only be in the cage at r1c3. That leaves it 1+9. So r1c3 and r1c4 can only be 1 or 9. The cage takes the 9 from the rest of row 1.",
    );
    nine().cage(6, "13 14").notes("15", "19").says(
        CageClash,
        "The cage at r1c3 can't be 1+5, as r1c9 must be 1 or 5. That leaves it 2+4. So r1c3 and r1c4 can only be 2 or 4. The cage takes the 2 and 4 from the rest of row 1.",
    );
    nine().cage(7, "13 14").cage(5, "16 17").says(
        CageClash,
        "The cage at r1c3 can't be 3+4, as the cage at r1c6 is 1+4 or 2+3. That leaves it 1+6 or 2+5. So r1c3 and r1c4 can only be 1, 2, 5 or 6.",
    );
}

#[test]
fn the_rule_of_45() {
    let row = || nine().cage(10, "11 12 13 14").cage(18, "15 16 17");
    row().put("8", "18").says(
        RuleOf45,
        "Row 1 adds up to 45. Its cages and digits make 10+18+8 = 36, which leaves 9 for r1c9. So row 1, column 9 is 9.",
    );
    row().cage(20, "18 19 29").says(
        RuleOf45,
        "Row 1 adds up to 45. Its cages make 10+18+20 = 48, and the extra 3 sticks out in r2c9. So row 2, column 9 is 3.",
    );
    row().says(
        RuleOf45,
        "Row 1 adds up to 45. Its cages make 10+18 = 28, which leaves 17 for r1c8 and r1c9. Their notes allow only 8+9 or 9+8, so r1c8 and r1c9 can only be 8 or 9.",
    );
    row().cage(11, "18 28").says(
        InniesAndOuties,
        "Row 1 adds up to 45. Its cages make 10+18+11 = 39, without r1c9 but with r2c8. So r1c9 is 6 more than r2c8, and r1c9 can only be 7, 8 or 9; r2c8 can only be 1, 2 or 3.",
    );
}

#[test]
fn the_rule_of_45_takes_its_total_from_the_size() {
    let step = boxes(2, 3).cage(15, "11 12 13 14 15").first(RuleOf45).unwrap();
    assert_eq!((step.title.as_str(), step.technique.as_str()), ("Rule of 21", "rule-of-45"));
    assert_eq!(step.placement.unwrap().to_string(), "r1c6=6");
    for size in crate::puzzle::Size::all() {
        assert_eq!(RuleOf45.title(size), format!("Rule of {}", size.unit_sum()));
    }
}

#[test]
fn the_law_of_leftovers() {
    jigsaw().put("5", "31").put("5", "63").says(
        Leftovers,
        "Rows 1 and 2 hold the same digits as two regions, so r2c2 and r2c3 must match r3c1 and r3c2. Only one cell can match the 5 in r3c1, so row 2, column 2 is 5.",
    );
    jigsaw().notes("12345", "31 32").says(
        Leftovers,
        "Rows 1 and 2 hold the same digits as two regions, so r2c2 and r2c3 must match r3c1 and r3c2. Only one side has room for 6, so r2c2 and r2c3 can't be 6.",
    );
}

#[test]
fn locked_candidates() {
    boxes(2, 3).confine("5", "11 12 13 21 22 23", "11 12").says(
        Pointing,
        "In box 1, the 5 can only go in r1c1 or r1c2, both in row 1. That uses up the row's 5, so r1c4, r1c5 and r1c6 can't be 5.",
    );
    boxes(2, 3).confine("5", "1.", "11 12").says(
        Claiming,
        "In row 1, the 5 can only go in r1c1 or r1c2, both in box 1. That uses up the box's 5, so r2c1, r2c2 and r2c3 can't be 5.",
    );
    nine().rule(Rule::AntiKnight).confine("5", "1.", "11 15").says(
        Crossfire,
        "In row 1, the 5 can only go in r1c1 or r1c5. Since r2c3 sees both (counting knight's moves), it can't be 5.",
    );
    nine().rule(Rule::AntiKnight).confine("5", "1.", "11 14").says(
        Crossfire,
        "In row 1, the 5 can only go in r1c1 or r1c4. Since r2c2 and r3c3 see both (counting knight's moves), they can't be 5.",
    );
}

#[test]
fn naked_subsets() {
    boxes(2, 3).notes("12", "11 16").says(
        NakedPair,
        "In row 1, r1c1 and r1c6 can only hold 1 or 2. Between them they use up both digits, so r1c2, r1c3, r1c4 and r1c5 can't be 1 or 2.",
    );
    boxes(2, 3).notes("123", "11 12 16").says(
        NakedTriple,
        "In row 1, r1c1, r1c2 and r1c6 can only hold 1, 2 or 3. Between them they use up all three digits, so r1c3, r1c4 and r1c5 can't be 1, 2 or 3.",
    );
    boxes(2, 3).notes("1234", "11 12 15 16").says(
        NakedQuad,
        "In row 1, r1c1, r1c2, r1c5 and r1c6 can only hold 1, 2, 3 or 4. Between them they use up all four digits, so r1c3 and r1c4 can't be 1, 2, 3 or 4.",
    );
    nine().rule(Rule::AntiKing).notes("12", "33 44").says(
        NakedPair,
        "r3c3 and r4c4 must differ, and can only hold 1 or 2. A cell that sees both (counting king's moves) loses those digits, so the crossed-out 1s and 2s can go.",
    );
}

#[test]
fn hidden_subsets() {
    nine().confine("12", "1.", "11 19").says(
        HiddenPair,
        "In row 1, the digits 1 and 2 fit only in r1c1 and r1c9, so they take both cells. That means r1c1 and r1c9 can only be 1 or 2.",
    );
    nine().confine("123", "1.", "11 15 19").says(
        HiddenTriple,
        "In row 1, the digits 1, 2 and 3 fit only in r1c1, r1c5 and r1c9, so they take all three cells. That means r1c1, r1c5 and r1c9 can only be 1, 2 or 3.",
    );
    nine().confine("1234", "1.", "11 12 15 19").says(
        HiddenQuad,
        "In row 1, the digits 1, 2, 3 and 4 fit only in r1c1, r1c2, r1c5 and r1c9, so they take all four cells. That means r1c1, r1c2, r1c5 and r1c9 can only be 1, 2, 3 or 4.",
    );
}

#[test]
fn fish() {
    nine().confine("5", "1. 5.", ".2 .8").says(
        XWing,
        "Rows 1 and 5 each need a 5, and have places for it only in columns 2 and 8. That uses up the 5s there, so the crossed-out 5s can go.",
    );
    nine().confine("5", ".1 .5 .9", "2. 5. 8.").says(
        Swordfish,
        "Columns 1, 5 and 9 each need a 5, and have places for it only in rows 2, 5 and 8. That uses up the 5s there, so the crossed-out 5s can go.",
    );
    nine().confine("8", "1. 2. 5. 9.", ".1 .4 .7 .8").says(
        Jellyfish,
        "Rows 1, 2, 5 and 9 each need an 8, and have places for it only in columns 1, 4, 7 and 8. That uses up the 8s there, so the crossed-out 8s can go.",
    );
}

#[test]
fn fish_of_cages_and_diagonals() {
    nine().cage(3, "13 14").cage(4, "53 54").says(
        MixedXWing,
        "The cage at r1c3 and the cage at r5c3 each need a 1, and have places for it only in columns 3 and 4. That uses up the 1s there, so the crossed-out 1s can go.",
    );
    let board = nine().rule(Rule::Diagonal).confine("5", "1.", "11 15");
    board.confine("5", "4.", "45 48").confine("5", "9.", "98 99").says(
        MixedSwordfish,
        "Rows 1, 4 and 9 each need a 5, and have places for it only in the falling diagonal, column 5 and column 8. That uses up the 5s there, so the crossed-out 5s can go.",
    );
}

#[test]
fn a_chain() {
    let step = nine().notes("13", "15").notes("12", "11").notes("23", "51").first(Aic).unwrap();
    assert_eq!(
        step.sentence,
        "Either r1c5 is 3, or a chain of 5 links shows that r5c1 is 3. Either way, r5c5 can't be 3."
    );
    assert_eq!(step.branches, ["Suppose r1c5 is not 3."]);
    assert_eq!(step.links[0].sentence, "r1c5 is not 3, so it is 1, the only candidate left.");
    assert_eq!(step.links[1].sentence, "r1c5 is 1, so r1c1, in the same row, is not 1.");
}

#[test]
fn two_links_are_named_by_their_shape() {
    let skyscraper = nine().confine("5", "1.", "11 14").confine("5", "5.", "51 55");
    skyscraper.says(Skyscraper, "In rows 1 and 5, the 5 has two places each. r1c1 and r5c1 see each other, so they aren't both 5. Then r1c4 or r5c5 is, so r2c5, r3c5, r4c4 and r6c4 can't be 5.");
    assert_eq!(skyscraper.first(TwoStringKite), None);
    let kite = nine().confine("5", "1.", "12 17").confine("5", ".1", "21 71");
    kite.says(TwoStringKite, "In column 1 and row 1, the 5 has two places each. r1c2 and r2c1 see each other, so they aren't both 5. Then r1c7 or r7c1 is, so r7c7 can't be 5.");
    assert_eq!(kite.first(TurbotFish), None);
    let corner = nine().confine("5", "11 12 13 21 22 23 31 32 33", "12 13 21 31");
    corner.confine("5", ".5", "15 55").says(EmptyRectangle, "The 5 of box 1 is in r2c1 or r3c1, or else in row 1. That would leave only r5c5 for the 5 of column 5. Either way, r5c1 can't be 5.");
}

#[test]
fn wings() {
    let wings = || nine().notes("13", "15").notes("23", "21");
    wings().notes("12", "11").says(XyWing, "r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, r2c1 is 3. So r1c5 or r2c1 is 3, and r1c2, r1c3, r2c4, r2c5 and r2c6 can't be 3.");
    wings().notes("123", "11").says(XyzWing, "r1c1 is 1, 2 or 3. If it is 1, r1c5 is 3; if it is 2, r2c1 is 3. So r1c1, r1c5 or r2c1 is 3, and r1c2 and r1c3 can't be 3.");
    assert_eq!(wings().notes("123", "11").first(XyWing), None);
}

#[test]
fn a_fin() {
    let fish = |second| nine().confine("5", "1.", "11 15").confine("5", "5.", second);
    fish("51 55 56").says(FinnedXWing, "But for the fin r5c6, the 5s of rows 1 and 5 lie in columns 1 and 5. Either the fin is 5, or they use up the 5s there. Either way, r4c5 and r6c5 can't be 5.");
    assert_eq!(fish("51 55 56").first(SashimiXWing), None);
    assert_eq!(fish("51 54 56").first(SashimiXWing).unwrap().fins.len(), 2);
}

#[test]
fn a_chain_of_sets_is_written_in_eureka() {
    let step = nine().notes("12", "11").notes("123", "12").notes("34", "15").notes("14", "24");
    assert_eq!(
        step.first(AlsXz).unwrap().eureka,
        "(1=23)r1c12 - (3=14)r1c5,r2c4 => r1c4<>1, r1c6<>1, r2c1<>1, r2c2<>1, r2c3<>1"
    );
}

#[test]
fn a_rectangle_counts_only_where_the_swap_keeps_every_rule() {
    let has_one = |board: Board| board.notes("12", "11 12 41").first(UniqueRectangle).is_some();
    assert!(has_one(nine()));
    assert!(has_one(nine().cage(3, "11 12")), "a cage with both digits keeps its sum");
    assert!(!has_one(nine().cage(9, "11 21")), "a cage with one does not");
    assert!(!has_one(nine().rule(Rule::Diagonal)));
    assert!(!has_one(nine().rule(Rule::AntiKnight)));
    assert!(!has_one(nine().rule(Rule::Windoku)));
    assert!(nine().notes("12", "11 14 41").first(UniqueRectangle).is_none(), "four boxes");
}

#[test]
fn a_dead_end() {
    let step =
        nine().notes("123", "11").notes("12", "15").notes("13", "19").first(DeadEnd).unwrap();
    assert_eq!(
        step.sentence,
        "If r1c2 were 1, it would force two more digits, and leave r1c1 with no candidate. So r1c2 can't be 1."
    );
}

#[test]
fn digits_are_in_the_puzzles_own_symbols() {
    let mut board = boxes(4, 4).confine("B", "1.", "11 12");
    for (symbols, symbol) in
        [(Symbols::Numbers, "11"), (Symbols::Hex, "A"), (Symbols::Letters, "K")]
    {
        board.layout.symbols = symbols;
        board.says(
            Claiming,
            &format!("In row 1, the {symbol} can only go in r1c1 or r1c2, both in box 1. That uses up the box's {symbol}, so the crossed-out {symbol}s can go."),
        );
    }
}

#[test]
fn a_finder_reports_every_instance_until_it_is_stopped() {
    use super::deduction::Flow;
    let position = nine().notes("1", "11").notes("2", "55").notes("3", "99").position();
    let ladder = ladder(position.puzzle());
    let rung = ladder.iter().find(|rung| rung.technique == NakedSingle).unwrap();
    assert_eq!(rung.all(&position, position.empty()).len(), 3);
    let mut told = 0;
    rung.scan(&position, position.empty(), &mut |_| {
        told += 1;
        if told == 2 { Flow::Break(()) } else { Flow::Continue(()) }
    });
    assert_eq!(told, 2);
}
