//! The nouns of a puzzle of any kind: its code, its clashes and what is unfinished.

use ninefold_engine::puzzle::{
    Boxes, Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, LayoutError, Progress, Puzzle, Rule,
    Size, Symbols, UnitKind,
};

use crate::kinds::{random, reference, samples};

fn cells(codes: &str) -> CellSet {
    codes.split(' ').map(|code| Cell::from_code(code).unwrap()).collect()
}

fn with(change: impl FnOnce(&mut Layout)) -> Result<Puzzle, LayoutError> {
    let mut layout = Layout::default();
    change(&mut layout);
    Puzzle::new(layout)
}

fn killer(cages: &[(u8, &str)]) -> Puzzle {
    let cage = |&(sum, codes): &(u8, &str)| Cage { sum: Some(sum), cells: cells(codes) };
    with(|layout| layout.cages = cages.iter().map(cage).collect()).unwrap()
}

/// The words for each clash when these digits stand in these cells.
fn clashes(puzzle: &Puzzle, codes: &str, digits: &str) -> Vec<String> {
    let mut board = Grid::EMPTY;
    for (cell, digit) in cells(codes).iter().zip(digits.chars()) {
        board.set(cell, Digit::from_char(digit));
    }
    puzzle.clashes(&board).iter().map(|clash| clash.words(puzzle)).collect()
}

#[test]
fn every_puzzle_reads_back_from_its_code() {
    let mixed = (0..120).map(|seed| random::puzzle(seed, 4 + seed as usize % 6, 30));
    let half_drawn = Puzzle::new(Layout::jigsaw(Size::new(16).unwrap(), vec![cells("11 GG")]));
    let lettered = with(|layout| layout.symbols = Symbols::Letters);
    let odd_ones = [half_drawn.unwrap(), lettered.unwrap()];
    for puzzle in samples().into_iter().map(|it| it.puzzle).chain(mixed).chain(odd_ones) {
        let code = puzzle.code();
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
        assert_eq!(Puzzle::from_code(&code), Some(puzzle));
    }
}

#[test]
fn a_code_that_was_cut_or_mistyped_is_no_puzzle() {
    let sample = samples().into_iter().find(|it| it.puzzle.cages().len() > 20).unwrap();
    let code = sample.puzzle.code();
    for at in 0..code.len() {
        assert_eq!(Puzzle::from_code(&code[..at]), None);
        for other in ["0", "A", "z", "é"].into_iter().filter(|&other| other != &code[at..=at]) {
            assert_eq!(Puzzle::from_code(&[&code[..at], other, &code[at + 1..]].concat()), None);
        }
    }
}

#[test]
fn a_full_board_has_no_clash_just_when_the_reference_accepts_it() {
    let mut accepted = 0;
    for seed in 0..200 {
        let puzzle = random::puzzle(seed, 6 + seed as usize % 4, 0);
        let solved = reference::solves(puzzle.givens(), &puzzle);
        assert_eq!(puzzle.clashes(puzzle.givens()).is_empty(), solved, "{puzzle:?}");
        accepted += usize::from(solved);
    }
    assert!((100..190).contains(&accepted), "{accepted}");
}

#[test]
fn a_clash_names_the_rule_that_is_broken() {
    let rule = |rule| with(|layout| layout.rules.push(rule)).unwrap();
    let said = |puzzle: &Puzzle, codes, digits| clashes(puzzle, codes, digits).join("; ");
    assert_eq!(said(&Puzzle::default(), "11 12", "77"), "Two 7s in row 1; Two 7s in box 1");
    assert_eq!(said(&rule(Rule::Diagonal), "19 91", "77"), "Two 7s in the rising diagonal");
    assert_eq!(said(&rule(Rule::Windoku), "26 48", "77"), "Two 7s in window 2");
    assert_eq!(said(&rule(Rule::AntiKnight), "13 25", "77"), "Two 7s a knight's move apart");
    assert_eq!(said(&rule(Rule::AntiKing), "13 24", "77"), "Two 7s a king's move apart");

    let caged = killer(&[(9, "13 14 24")]);
    assert_eq!(said(&caged, "13 24", "22"), "Two 2s in the cage at r1c3");
    assert_eq!(said(&caged, "13 14", "45"), "The 9 cage at r1c3 has 9 already");
    assert_eq!(said(&caged, "13 14 24", "124"), "The cage at r1c3 adds up to 7, not 9");
    assert_eq!(said(&caged, "13 14 24", "126"), "");

    let odd = with(|layout| layout.restricted.push((Cell::default(), DigitSet::ODD))).unwrap();
    assert_eq!(said(&odd, "11", "4"), "4 in an odd cell");

    let mut hex = Layout::new(Boxes::new(4, 4).unwrap());
    hex.symbols = Symbols::Hex;
    assert_eq!(said(&Puzzle::new(hex).unwrap(), "C1 CG", "GG"), "Two Fs in row 12");
}

#[test]
fn what_is_unfinished_is_said() {
    let said = |puzzle: Puzzle| puzzle.unfinished().map(|it| (it.to_string(), it.is_fault()));
    let fault = |words: &str| Some((words.to_owned(), true));
    assert_eq!(said(Puzzle::default()), None);
    assert_eq!(said(killer(&[(3, "11 12")])), Some(("79 cells are in no cage".into(), false)));
    assert_eq!(
        said(killer(&[(18, "11 12")])),
        fault("the cage at r1c1 cannot make 18 with 2 cells")
    );

    let rows =
        || Puzzle::default().units()[9..18].iter().map(|row| row.cells()).collect::<Vec<_>>();
    let jigsaw = |regions| Puzzle::new(Layout::jigsaw(Size::NINE, regions)).unwrap();
    assert_eq!(said(jigsaw(rows())), None);
    assert_eq!(said(jigsaw(rows()[1..].to_vec())), fault("9 cells are in no region"));
    assert_eq!(said(jigsaw(vec![cells("23 24")])), fault("the region at r2c3 has 2 cells, not 9"));

    let sample = samples().into_iter().find(|it| it.count == 1 && it.puzzle.cages().len() > 25);
    let mut layout = sample.unwrap().puzzle.layout().clone();
    *layout.cages.iter_mut().find(|cage| cage.sum == Some(15)).unwrap().sum.as_mut().unwrap() = 8;
    assert_eq!(said(Puzzle::new(layout).unwrap()), fault("cages add up to 398, not 405"));
}

#[test]
fn a_layout_that_is_no_puzzle_is_refused_with_its_place() {
    let cage = |codes| Cage { sum: None, cells: cells(codes) };
    let refusal = |cages: Vec<Cage>| with(|layout| layout.cages = cages).unwrap_err().to_string();
    assert_eq!(refusal(vec![cage("11 12"), cage("12 13")]), "r1c2 is in two cages");
    assert_eq!(refusal(vec![cage("19 1A")]), "r1c10 is outside a 9x9 board");

    let mut seven = Layout::jigsaw(Size::new(7).unwrap(), Vec::new());
    seven.rules.push(Rule::Windoku);
    assert_eq!(Puzzle::new(seven).unwrap_err().to_string(), "a 7x7 board cannot have windows");
}

#[test]
fn a_layout_with_nothing_more_in_effect_is_classic() {
    let puzzle = with(|layout| {
        layout.restricted.push((Cell::default(), Size::NINE.digits()));
        layout.cages.push(Cage { sum: None, cells: CellSet::EMPTY });
    });
    assert_eq!(puzzle, Ok(Puzzle::default()));
    assert_eq!(killer(&[(3, "11 12"), (4, "21 22")]), killer(&[(4, "21 22"), (3, "11 12")]));
}

#[test]
fn windows_have_a_gap_around_each() {
    let windows = |rows, columns| {
        let mut layout = Layout::new(Boxes::new(rows, columns).unwrap());
        layout.rules.push(Rule::Windoku);
        let puzzle = Puzzle::new(layout).unwrap();
        puzzle.units().iter().filter(|unit| unit.kind() == UnitKind::Window).count()
    };
    assert_eq!([windows(2, 2), windows(2, 3), windows(3, 3), windows(4, 4)], [1, 1, 4, 9]);
}

#[test]
fn progress_on_a_large_board_reads_back_and_keeps_to_it() {
    let twelve = Puzzle::new(Layout::new(Boxes::new(3, 4).unwrap())).unwrap();
    let text = format!("{:0<144}-CCn1ACx2", "0B");
    assert_eq!(Progress::parse(&text, &twelve).unwrap().text(twelve.size()), text);
    for wrong in [text.replace("-CC", "-CD"), text.replace("1AC", "1AD"), text.replace('B', "G")] {
        assert_eq!(Progress::parse(&wrong, &twelve), None);
    }
}
