//! How a puzzle that is not classic is drawn, printed and told to a screen reader.

use ninefold_engine::drawing::{self, CELL, MARGIN, NoteGrid};
use ninefold_engine::format;
use ninefold_engine::puzzle::{
    Boxes, Cage, Candidate, Cell, Digit, DigitSet, Layout, Puzzle, Rule, Size, Symbols, UnitKind,
};
use ninefold_tests::page::{DESKTOP, Page, SMALL_PHONE};
use ninefold_tests::picture::Picture;
use serde_json::json;

use crate::scenes::Scene;
use crate::{accessibility, layout, print};

const SAMPLES: &str = include_str!("../../../crates/engine/tests/data/kinds.jsonl");

/// The first sample of this size whose line has all these words. It has one solution.
fn sample(side: usize, words: &[&str]) -> Puzzle {
    let fits = |line: &&str| {
        line.starts_with(&format!(r#"{{"size":{side},"#))
            && words.iter().chain(&["solution"]).all(|word| line.contains(word))
    };
    let line = SAMPLES.lines().find(fits).unwrap();
    format::any::read(line.as_bytes()).unwrap().remove(0).unwrap()
}

fn altered(puzzle: &Puzzle, alter: impl FnOnce(&mut Layout)) -> Puzzle {
    let mut layout = puzzle.layout().clone();
    alter(&mut layout);
    Puzzle::new(layout).unwrap().with_givens(*puzzle.givens())
}

fn cell(code: &str) -> Cell {
    Cell::from_code(code).unwrap()
}

fn query(puzzle: &Puzzle, view: &str) -> String {
    format!("?k={}&view={view}", puzzle.code())
}

fn misfits(page: &Page) -> Vec<String> {
    page.run(layout::MISFITS, json!([false, 44]))
}

fn show(page: &Page, puzzle: &Puzzle, view: &str) {
    page.visit(&query(puzzle, view));
    page.wait_js(&format!("cells().length === {}", puzzle.cells().len()));
    page.wait_js("document.querySelector('[data-verdict]') && !window.lacksLateCode");
}

/// Opens Play, with every candidate as a note.
fn show_with_notes(page: &Page, puzzle: &Puzzle) {
    show(page, puzzle, "play");
    page.wait_js("control('Hint')");
    if page.eval("!document.querySelector('.notes:not(.listed)')") {
        page.switch(&["Automatic notes"]);
    }
    page.wait_js("document.querySelector('.notes:not(.listed)')");
}

/// Where the cells are in the window: the top left corner of the first, and the width of each.
fn measures(page: &Page) -> [f64; 3] {
    page.eval("(({ x, y, width }) => [x, y, width])(cells()[0].getBoundingClientRect())")
}

#[test]
fn every_size_fits_a_small_phone_with_square_cells_and_a_key_for_each_digit() {
    let page = Page::new(SMALL_PHONE, "");
    let mut faults = Vec::new();
    for size in Size::all().filter(|&size| size != Size::NINE) {
        let mut layout = Boxes::usual(size).map_or(Layout::jigsaw(size, Vec::new()), Layout::new);
        layout.symbols = Symbols::ALL[size.side() % Symbols::ALL.len()];
        let puzzle = Puzzle::new(layout).unwrap();
        show(&page, &puzzle, "solve");
        if page.has("Digits") {
            page.click("Digits");
        }
        let keys: Vec<String> =
            page.eval("[...document.querySelectorAll('.pad button')].map(nameOf)");
        let symbols = size.digits().iter().map(|digit| puzzle.symbol(digit));
        assert_eq!(keys, symbols.chain(["Erase"]).collect::<Vec<_>>());

        let [left, top, width] = measures(&page);
        assert!(width >= 20.0, "{size}: {width} px");
        let place = |cell: Cell| {
            [left + cell.column() as f64 * width, top + cell.row() as f64 * width, width, width]
        };
        let places: Vec<[f64; 4]> = page.eval(
            "cells().map((one) => one.getBoundingClientRect()).map((it) => [it.x, it.y, it.width, it.height])",
        );
        assert_eq!(places, size.cells().iter().map(place).collect::<Vec<_>>());
        faults.extend(misfits(&page).iter().map(|fault| format!("{size}: {fault}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_board_stands_still_and_all_fits_in_every_tab() {
    let page = Page::new(SMALL_PHONE, "");
    for puzzle in [sample(6, &["cages"]), sample(16, &[])] {
        show(&page, &puzzle, "solve");
        page.expect_verdict("unique");
        let place = measures(&page);
        for tab in ["Watch", "Explain", "Play"] {
            page.tab(tab);
            assert_eq!((misfits(&page), measures(&page)), (vec![], place), "{tab}");
        }
        page.click_through(&["Hint", "Technique", "Show step"]);
        assert_eq!((misfits(&page), measures(&page)), (vec![], place), "a hint");
        page.click("Close");
        page.switch(&["All tools"]);
        for mode in ["Corner notes", "Colour cells"] {
            page.click(mode);
            assert_eq!((misfits(&page), measures(&page)), (vec![], place), "{mode}");
        }
        page.switch(&["All tools"]);
    }
}

#[test]
fn walls_are_dark_between_regions_and_windows_are_shaded() {
    let page = Page::new(SMALL_PHONE, "");
    for puzzle in [sample(6, &["[3,2]"]), sample(7, &["regions"]), sample(9, &["windoku"])] {
        show(&page, &puzzle, "solve");
        page.expect_verdict("unique");
        let ([left, top, width], picture) =
            (measures(&page), Picture::from_png(&page.screenshot()));
        let grey = |column: f64, row: f64| {
            picture.grey((left + column * width) as usize, (top + row * width) as usize)
        };
        let region = |cell| puzzle.units_of(cell).next();
        for cell in puzzle.cells().iter() {
            let (column, row) = (cell.column() as f64, cell.row() as f64);
            for next in puzzle.size().neighbours(cell).iter().filter(|&next| next > cell) {
                let (x, y) = if next.row() == cell.row() { (1.0, 0.5) } else { (0.5, 1.0) };
                let is_wall = grey(column + x, row + y) < 100;
                assert_eq!(is_wall, region(cell) != region(next), "{cell} and {next}");
            }
            let in_window = puzzle.units_of(cell).any(|unit| unit.kind() == UnitKind::Window);
            assert_eq!(grey(column + 0.1, row + 0.5) < 245, in_window, "{cell}");
        }
    }
}

#[test]
fn sums_stand_in_their_cages_and_notes_stand_clear_of_them_where_arrows_expect() {
    let page = Page::new(SMALL_PHONE, "");
    for puzzle in [sample(6, &["cages"]), sample(9, &["cages"]), sample(16, &[])] {
        show_with_notes(&page, &puzzle);
        let [left, top, width] = measures(&page);
        let sums: Vec<(String, f64, f64)> = page.eval(
            "[...document.querySelectorAll('[role=grid] .sum')].map((sum) => {
                const { x, y } = sum.getStartPositionOfChar(0).matrixTransform(sum.getScreenCTM());
                return [sum.textContent, x, y];
            })",
        );
        // For each cell, the top and the middle of each note.
        let notes: Vec<Vec<(String, f64, [f64; 2])>> = page.eval(
            "cells().map((cell) => [...cell.querySelectorAll('.notes span')].filter((one) => one.textContent).map((note) => {
                const { x, y, width, height } = note.getBoundingClientRect();
                return [note.textContent, y, [x + width / 2, y + height / 2]];
            }))",
        );
        assert_eq!(sums.len(), puzzle.cages().len());
        for (cage, (text, x, baseline)) in puzzle.cages().iter().zip(sums) {
            let under =
                Cell::new(((baseline - top) / width) as usize, ((x - left) / width) as usize);
            assert_eq!((text.parse().ok(), under), (cage.sum, Some(cage.head())));
            let below = &notes[puzzle.size().position(cage.head())];
            assert!(!below.is_empty() && below.iter().all(|note| note.1 >= baseline), "{cage}");
        }
        let on_screen = |at, start| start + (at - MARGIN) as f64 / CELL as f64 * width;
        for (cell, notes) in puzzle.cells().iter().zip(notes) {
            let is_noted = |&digit: &_| notes.iter().any(|note| note.0 == puzzle.symbol(digit));
            let digits: DigitSet = puzzle.size().digits().iter().filter(is_noted).collect();
            for (digit, (_, _, [x, y])) in digits.iter().zip(&notes) {
                let middle = NoteGrid::new(&puzzle, digits).middle(Candidate { cell, digit });
                let miss = (on_screen(middle.0, left) - x).hypot(on_screen(middle.1, top) - y);
                assert!(miss < 2.0, "{digit} in {cell} is {miss} px from its place");
            }
        }
    }
}

/// A 6x6 with something of everything that can be drawn in its top left corner.
fn medley() -> Puzzle {
    let mut layout = Layout::new(Boxes::new(2, 3).unwrap());
    layout.rules = vec![Rule::Diagonal, Rule::AntiKnight];
    layout.cages.push(Cage { sum: Some(7), cells: ["11", "12"].map(cell).into_iter().collect() });
    let listed = [1, 2, 5].into_iter().filter_map(Digit::new).collect();
    layout.restricted = vec![(cell("12"), DigitSet::ODD), (cell("13"), listed)];
    Puzzle::new(layout).unwrap()
}

#[test]
fn a_screen_reader_hears_the_rules_and_all_that_is_drawn_in_a_cell() {
    let page = Page::new(DESKTOP, "");
    let names = || page.eval::<Vec<String>>("cells().map(nameOf)");
    let rules = "document.getElementById(document.querySelector('[role=grid]').getAttribute('aria-describedby'))";
    assert!(page.eval::<bool>(&format!("{rules} === null")));

    show(&page, &medley(), "solve");
    assert_eq!(
        names()[..4],
        [
            "Row 1, column 1, empty, in the cage at r1c1, 2 cells, sum 7, in the falling diagonal",
            "Row 1, column 2, empty, in the cage at r1c1, 2 cells, sum 7, must be odd",
            "Row 1, column 3, empty, must be one of 1 2 5",
            "Row 1, column 4, empty",
        ]
    );
    assert_eq!(page.eval::<String>(&format!("{rules}.textContent")), drawing::legend(&medley()));

    show(&page, &sample(5, &["regions"]), "solve");
    assert_eq!(names()[5], "Row 2, column 1, 5, given clue, in the region at r1c1");

    show(&page, &altered(&sample(12, &[]), |layout| layout.symbols = Symbols::Numbers), "solve");
    assert_eq!(names()[1], "Row 1, column 2, 10, given clue");
    assert_eq!(page.eval::<[String; 2]>("[cells()[1].textContent, digits()[1]]"), ["10", "A"]);
}

#[test]
fn a_small_phone_names_every_rule_that_cannot_be_drawn() {
    let page = Page::new(SMALL_PHONE, "");
    show(&page, &sample(9, &["anti-knight", "anti-king"]), "play");
    page.expect_text("anti-king anti-knight");
    let name = "control('Rules').querySelector('span')";
    assert!(page.eval::<bool>(&format!("{name}.scrollWidth <= {name}.clientWidth")));
    assert_eq!(misfits(&page), [""; 0]);
}

#[test]
fn axe_finds_nothing_on_a_board_of_another_kind() {
    let killer = query(&sample(6, &["cages"]), "play");
    let scenes = vec![
        Scene::new("medley", query(&medley(), "solve"), &[], "No solution"),
        Scene::new("notes", killer, &["Options", "Automatic notes", "Close"], "one solution"),
    ];
    accessibility::axe_finds_nothing(SMALL_PHONE, scenes);
}

#[test]
fn a_finger_slides_the_cursor_over_small_cells_and_the_pad_shows_its_notes() {
    let (page, puzzle) = (Page::new(SMALL_PHONE, ""), sample(16, &[]));
    show_with_notes(&page, &puzzle);
    let [left, top, width] = measures(&page);
    let at = |column: f64| json!([{ "x": left + column * width, "y": top + width / 2.0 }]);
    for (kind, points) in [("touchStart", at(0.5)), ("touchMove", at(3.5)), ("touchEnd", json!([]))]
    {
        let event = json!({ "type": kind, "touchPoints": points });
        page.browser.devtools("Input.dispatchTouchEvent", event);
    }
    page.wait_js("cells()[3].tabIndex === 0");
    let noted: String =
        page.eval("[...document.querySelectorAll('.pad .noted')].map(nameOf).join(' ')");
    assert!(page.cell_name(1, 4).ends_with(&format!(", notes {noted}")), "{noted}");
}

#[test]
fn a_step_about_a_cage_lights_it() {
    let (page, puzzle) = (Page::new(DESKTOP, ""), sample(6, &["cages"]));
    show(&page, &puzzle, "explain");
    page.wait_for_steps();
    let sentence = || page.eval::<String>("document.querySelector('.lesson p').textContent");
    while !sentence().to_lowercase().contains("the cage at") {
        page.click("Next step");
    }
    let sentence = sentence().to_lowercase();
    let named = puzzle.cages().iter().find(|cage| sentence.contains(&cage.to_string()));
    let lit: Vec<bool> = page.eval(
        "cells().map((cell) => {
            const outline = document.querySelector('.links .cage'), [x, y] = middleOf(cell);
            return outline.isPointInFill(new DOMPoint(x, y).matrixTransform(outline.getScreenCTM().inverse()));
        })",
    );
    let lit = puzzle.cells().iter().zip(lit).filter_map(|(cell, lit)| lit.then_some(cell));
    assert_eq!(named.map(|cage| cage.cells), Some(lit.collect()), "{sentence}");
}

#[test]
fn a_puzzle_prints_on_one_sheet_with_its_sums_and_its_rules() {
    let page = Page::new(DESKTOP, "");
    show(&page, &medley(), "solve");
    assert_eq!(print::sheets(&page), [1, 1]);
    print::show_as_printed(&page, true);
    let printed: String = page.eval("[...document.querySelectorAll('svg text')].filter(isShown).map((one) => one.textContent).join(' ')");
    assert_eq!(printed, "7 1 2 5");
    page.expect_text("So does each diagonal. Anti-knight: cells a knight's move apart differ.");
}
