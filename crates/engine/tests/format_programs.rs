//! Other programs' links, codes and files: what comes in, and what is refused.

use ninefold_engine::format::any::{Position, read_positions, write_position};
use ninefold_engine::format::{self, Cause, Format};
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{Cage, Cell, DigitSet, Grid, Layout, Progress, Puzzle, Rule, Size};
use ninefold_engine::solver::any::{Outcome, solve_within};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::programs::*;
use crate::samples::*;
use crate::texts::{position, progress};

fn read(text: &str) -> Result<Position, Cause> {
    let mut entries = read_positions(text.as_bytes()).map_err(|error| error.cause)?;
    assert_eq!(entries.len(), 1, "{text}\n=> {entries:?}");
    entries.remove(0).map_err(|error| error.cause)
}

/// The classic puzzle as f-puzzles has it, with more keys and more fields in r1c2.
fn f_state(keys: Value, second_cell: Value) -> String {
    let cell = |digit| {
        if digit == b'0' { json!({}) } else { json!({ "value": digit - b'0', "given": true }) }
    };
    let cells: Vec<Value> = P.bytes().map(cell).collect();
    let mut state = keys;
    state["size"] = 9.into();
    state["grid"] = json!(cells.chunks(9).collect::<Vec<_>>());
    state["grid"][0][1] = second_cell;
    f_puzzles(&state)
}

/// An empty 4x4 as SudokuPad shortens it, with more keys.
fn small_scl(first_cell: &str, keys: &str) -> String {
    let regions = "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
        [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
    scl(&format!("{{id:'a',cs:50,ce:[[{first_cell},,,],[,,,],[,,,],[,,,]],re:[{regions}],{keys}}}"))
}

#[test]
fn every_kind_is_read_from_each_form_that_holds_it() {
    type Writer = fn(&Puzzle) -> Option<String>;
    let writers: [Writer; 9] = [
        as_iss,
        as_coach,
        as_solo,
        as_jsudoku,
        as_arrows,
        as_sumo_cue,
        |puzzle| as_ksudoku(puzzle, ""),
        |puzzle| format::any::write(puzzle, Format::SudokuWiki),
        |puzzle| format::any::write(puzzle, Format::FPuzzles),
    ];
    let puzzles = puzzles();
    for (index, write) in writers.into_iter().enumerate() {
        let mut count = 0;
        for puzzle in &puzzles {
            let Some(text) = write(puzzle) else { continue };
            assert_eq!(position(&text), puzzle.clone().into(), "{text}");
            count += 1;
        }
        assert!(count >= 2, "writer {index} wrote {count}");
    }
}

#[test]
fn a_players_work_comes_in() {
    let game = |version, second: &str, no_notes: &str| {
        let cell = |value| format!("{value}|{no_notes}|{}|", u8::from(value == '0'));
        let mut cells: Vec<String> = P.chars().map(cell).collect();
        cells[1] = second.to_owned();
        format!(
            "<opensudoku><game data=\"version: {version}&#10;{}\"/></opensudoku>",
            cells.concat()
        )
    };
    let packed = |blank: &str, second: &str, given: fn(u32) -> String| {
        let field =
            |it: char| if it == '0' { blank.into() } else { given(it.to_digit(10).unwrap()) };
        let mut cells: Vec<String> = P.chars().map(field).collect();
        cells[1] = second.to_owned();
        cells.concat()
    };
    let version_b = |second| format!("S9B{}", packed("ep", second, |digit| format!("0{digit}")));
    let flagged = |second| {
        packed("vu", second, |digit| {
            let field = 1 << digit | 1;
            [field / 32, field % 32].map(|it| char::from_digit(it, 32).unwrap()).iter().collect()
        })
    };
    let moves = r#"<simple-event index="9" value="3"/><simple-event index="9" value="5"/>
        <complex-event><simple-event index="36" markers="001000100"/></complex-event>"#;
    let dots = P.replace('0', ".");
    for (text, expected) in [
        (version_b("0e"), "05"),
        (version_b("12"), "-12n35x9"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", flagged("10")), "05"),
        (flagged("18"), "-12n35x9"),
        (format!(":0000:x:4+5{}:316 715::", &dots[2..]), "05-15nx7-16nx3"),
        (format!("4+5{}:316", &dots[2..]), "05-16nx3"),
        (game(1, "5|3,9,|1|", "-"), "05-12n39x"),
        (game(2, "0|20||1|", "0"), "-12n35x"),
        (game(3, "5|0|1|", "0"), "05"),
        (game(4, "0|4|256|1|", "0|0"), "-12n39x"),
        (game(5, "0|4|16|2|1|", "0|0|0"), "-12n35x"),
        (as_ksudoku(&classic(), moves).unwrap(), "05-15n37x"),
        (f_state(json!({}), json!({ "value": 5 })), "05"),
        (
            f_state(json!({}), json!({ "centerPencilMarks": [3], "cornerPencilMarks": ["9"] })),
            "-12n39x",
        ),
        (coach(&json!({ "givenDigits": P, "userDigits": format!("{:0<81}", "05") })), "05"),
        (
            coach(
                &json!({ "givenDigits": P, "userCellCandidates": "0-40", "userBoxCandidates": "0-512" }),
            ),
            "-12n359x",
        ),
    ] {
        assert_eq!(progress(&text), expected, "{text}");
    }
    let marked = position(&small_scl("{centremarks:[1,3]}", "ca:[]"));
    assert_eq!(marked.progress.text(marked.puzzle.size()), format!("{:016}-11n13x", 0));
}

#[test]
fn our_own_link_gives_its_progress_wherever_the_puzzle_stands() {
    let killer = puzzles().into_iter().find(|it| as_jsudoku(it).is_some()).unwrap();
    let one_digit = Progress::parse(&format!("{:0<81}-21n12x", "3"), &killer).unwrap();
    for expected in [played(), Position::new(killer, one_digit)] {
        let mut link = Link::new(expected.puzzle.clone(), View::Play);
        link.progress = Some(Ok((*expected.progress).clone()));
        let query = link.to_string();
        let (puzzle, rest) = query[1..].split_once('&').unwrap();
        let link = format!("https://a.example/{query}");
        let escaped = link.replace('?', "%3F").replace('&', "%26").replace('=', "%3D");
        for text in [
            format!("See {link}."),
            format!("https://a.example/?from=chat&{rest}&{puzzle}#top"),
            format!("https://mail.example/?to={escaped}"),
            wrapped(&link, 72),
        ] {
            assert_eq!(position(&text), expected, "{text}");
        }
    }
}

fn wrapped(link: &str, width: usize) -> String {
    let lines: Vec<_> = link.trim().as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    format!("{} is the link.\nThanks", lines.join("\n"))
}

#[test]
fn a_wrapped_link_keeps_every_rule() {
    let puzzles = puzzles().into_iter().filter(|it| it.size() == Size::NINE && !it.is_classic());
    for puzzle in puzzles.step_by(3) {
        let links = [as_iss(&puzzle), format::any::write(&puzzle, Format::SudokuWiki)];
        for link in links.iter().flatten() {
            for width in 56..80 {
                let mail = wrapped(link, width);
                assert_eq!(position(&mail).puzzle, puzzle, "{mail}");
            }
        }
    }
}

/// ISS marks no end, so a part of its link cannot be told from a whole one.
#[test]
fn a_code_that_is_cut_short_is_never_another_puzzle() {
    for text in TEXTS.iter().filter(|text| !text.contains("sigh.") && !text.contains(":0000:")) {
        let whole = position(text).puzzle;
        for end in (1..text.len()).rev().skip(8).step_by(7) {
            let found = read_positions(&text.as_bytes()[..end]).unwrap_or_default();
            let is_right = |found: &Position| found.puzzle == whole;
            assert!(found.iter().flatten().all(is_right), "{}", &text[..end]);
        }
    }
}

#[test]
fn a_rule_on_the_next_line_belongs_to_the_link_and_prose_does_not() {
    let link = "https://sigh.github.io/solver/?q=.~R1C1_4~R1C2_1";
    assert!(position(&format!("{link}\n_3.AntiKing")).puzzle.has(Rule::AntiKing));
    assert!(position(&format!("{link}.\nAntiKing")).puzzle.has(Rule::AntiKing));
    assert_eq!(read(&format!("{link}\n.DisjointSets")), Err(Cause::Rule("DisjointSets".into())));
    let first = |text: &str| read_positions(text.as_bytes()).unwrap().remove(0);
    let own = format!("https://a.example/?p={P}&pos={}", played().progress.text(Size::NINE));
    for link in [link, &own] {
        for prose in ["~Sam", "xx", "An idea?", "..."] {
            assert_eq!(first(&format!("{link}\n{prose}")), first(link), "{link} {prose}");
        }
    }
}

#[test]
fn sudokupad_is_read_by_its_drawings() {
    let lines = "l:[{c:34BBE6,th:2,wp:[[0,4],[4,0]]},{c:#0,wp:[[0,0],[2,2],[4,4]]}]";
    let cages = r"ca:[{v:'title: Sam\'s, [no. 1]'},{unique:t,sum:7,ce:[[0,1],[0,2]],v:7}]";
    let odd = "u:[{c2:CFCFCF,ct:[3.5,0.5],r:t,w:0.7,h:0.7}]";
    let text = small_scl("{v:2}", &format!("{lines},{cages},{odd},metaData:{{antiking:t}}"));
    let cell = |row, column| Cell::new(row, column).unwrap();
    let size = Size::new(4).unwrap();
    let mut layout = Layout::new(ninefold_engine::puzzle::Boxes::usual(size).unwrap());
    layout.rules = vec![Rule::Diagonal, Rule::AntiKing];
    layout.cages.push(Cage { sum: Some(7), cells: [cell(0, 1), cell(0, 2)].into_iter().collect() });
    layout.restricted.push((cell(3, 0), DigitSet::ODD));
    let givens = Grid::from_line("2...............", size).unwrap();
    assert_eq!(position(&text), Puzzle::new(layout).unwrap().with_givens(givens).into());
}

#[test]
fn sudokupads_short_codes_are_read_with_their_rules() {
    let older = P.replace("0000000000", "K").replace("000", "D").replace('0', "B");
    for id in [format!("scf{P}"), format!("scf{P}*tMonday*aSam"), format!("classic{older}")] {
        for host in ["sudokupad.app", "app.crackingthecryptic.com/sudoku"] {
            assert_eq!(position(&format!("https://{host}/{id}")), classic().into());
        }
    }
    let rules = position(&format!("https://sudokupad.app/scf{P}xw")).puzzle.layout().rules.clone();
    assert_eq!(rules, [Rule::Diagonal, Rule::Windoku]);
    let cut = format!("https://sudokupad.app/classic{}", &older[3..]);
    assert_eq!(read(&cut), Err(Cause::SudokuPad));
}

#[test]
fn sudokuwikis_older_links_have_the_rule_of_their_page() {
    let site = "https://www.sudokuwiki.org";
    assert!(position(&format!("{site}/Windoku.aspx?bd={P}")).puzzle.has(Rule::Windoku));
    let colours = ["122333444", "211444333"].repeat(5)[..9].concat();
    let sums = "050700150000160000".repeat(9);
    let killer = position(&format!("{site}/killersudoku.htm?bd={colours},{sums}")).puzzle;
    let first: Vec<_> = killer.cages()[..4].iter().map(|it| (it.cells.len(), it.sum)).collect();
    assert_eq!(first, [(1, Some(5)), (2, Some(7)), (3, Some(15)), (3, Some(16))]);

    let jigsaw = puzzles().into_iter().find(|it| as_sumo_cue(it).is_some() && !it.is_classic());
    let jigsaw = jigsaw.unwrap();
    let region = |cell| (jigsaw.units_of(cell).next().unwrap().position() + 1).to_string();
    let map: String = jigsaw.cells().iter().map(region).collect();
    let link = format!("{site}/jigsaw.aspx?shape=33&bd={}", jigsaw.givens().code(Size::NINE));
    assert!(read(&link).unwrap_err().to_string().contains("does not hold the jigsaw's regions"));
    let link = format!("{link}&jigmap={map}");
    for width in 60..80 {
        assert_eq!(position(&wrapped(&link, width)).puzzle, jigsaw);
    }
}

#[test]
fn what_is_not_known_is_refused_by_name() {
    let keys = |keys| f_state(keys, json!({}));
    let iss = |constraints| format!("https://sigh.github.io/solver/?q={constraints}.~R1C1_4");
    let cage = |cells: [&str; 2], value| json!({ "cells": cells, "value": value });
    let (one, other) = (cage(["R1C1", "R1C2"], "7"), cage(["R1C2", "R1C3"], "9"));
    let ksudoku = as_ksudoku(&classic(), "").unwrap();
    for (text, name) in [
        (keys(json!({ "thermometer": [{}] })), "thermometer"),
        (keys(json!({ "diagonal+": true })), "one diagonal only"),
        (keys(json!({ "killercage": [one, other] })), "overlapping cages"),
        (
            keys(json!({ "killercage": [cage(["R1C1", "R1C2"], "<9")] })),
            "a cage whose clue is not a sum",
        ),
        (keys(json!({ "extraregion": [{ "cells": ["R1C1", "R5C6"] }] })), "extra regions"),
        (keys(json!({ "cage": [{ "cells": ["R1C1"] }] })), "drawn cages"),
        (f_state(json!({}), json!({ "region": null })), "cells outside every region"),
        (f_state(json!({}), json!({ "region": 1 })), "regions of other sizes"),
        (f_state(json!({}), json!({ "fog": true })), "fog"),
        (coach(&json!({ "givenDigits": P, "regions": [] })), "no boxes"),
        (coach(&json!({ "gridSize": 9, "givenConstraints": [{ "type": "ratio" }] })), "ratio"),
        (coach(&json!({ "givenDigits": P, "wraps": true })), "wraps"),
        (iss(".Thermo~R1C1~R1C2"), "Thermo"),
        (iss(".NoBoxes"), "no boxes"),
        (iss(".Diagonal~1"), "one diagonal only"),
        (iss(".Shape~6x9"), "Shape 6x9"),
        (iss(".Shape~9x9~0-8"), "Shape 9x9 0-8"),
        (small_scl("", "l:[{wp:[[0.5,0.5],[3.5,3.5]]}]"), "drawn lines"),
        (small_scl("", "a:[{wp:[[0,0],[4,4]]}]"), "arrows"),
        (small_scl("", "o:[{ct:[1,0.5],w:0.3,h:0.3,r:t}]"), "drawn shapes"),
        (small_scl("", "o:[{ct:[1,0.5],te:'X'}]"), "clues written on the grid"),
        (small_scl("", "u:[{ct:[0.5,0.5],w:1,h:1,c2:FF0000}]"), "coloured cells"),
        (small_scl("", "ca:[{ce:[[0,0],[1,2]],v:4,unique:f}]"), "cages in which digits may repeat"),
        (small_scl("", "global:['nonconsecutive']"), "nonconsecutive"),
        (format!("https://sudokupad.app/scf{P}q"), "SudokuPad rule q"),
        (format!("T9B{}", "0a".repeat(81)), "str8ts"),
        (format!("https://www.sudokuwiki.org/ColourSudoku.aspx?bd={P}"), "colour"),
        (format!("3x3:w:k:{}", "0:".repeat(81)), "JSudoku rule w"),
        (ksudoku.replace("\"Mine\" sizeX=\"9\"", "\"Samurai\" sizeX=\"21\""), "Samurai"),
    ] {
        assert_eq!(read(&text), Err(Cause::Rule(name.into())), "{text}");
    }
}

#[test]
fn a_title_in_a_link_counts_and_an_ornament_does_not() {
    let titled = f_state(json!({ "title": "Anti-Knight Sudoku" }), json!({}));
    assert!(matches!(read(&titled), Err(Cause::Question(_))));
    let keys = json!({ "title": "Monday", "arrow": [], "antiking": false });
    assert_eq!(position(&f_state(keys, json!({ "c": "#D0D0FF" }))), classic().into());
}

#[test]
fn a_solution_kept_in_the_cells_is_not_shown() {
    let Some(Outcome::Unique(solution)) = solve_within(&classic(), 1 << 30) else { panic!() };
    let link = write_position(&Position::new(classic(), solution.into()), Format::FPuzzles);
    assert_eq!(position(&link.unwrap()), classic().into());
}

#[test]
fn the_limits_are_named() {
    let long = format!("https://f-puzzles.com/?load=N4Ig{}", "A".repeat(40_000));
    assert_eq!(read(&long).unwrap_err().to_string(), "the link is too long: the limit is 32 KB");
    assert_eq!(read(&f_puzzles(&json!({ "title": "a".repeat(200_000) }))), Err(Cause::Unpacked));
    let deep = format!("<ksudoku>{}</ksudoku>", "<a b=\"/>\">".repeat(50_000));
    assert_eq!(read(&deep), Err(Cause::Nesting));
    assert_eq!(read(&scl(&format!("{{ce:{}", "[1,".repeat(2_000)))), Err(Cause::Damaged));
}

#[test]
fn ordinary_text_is_no_code() {
    let dots = P.replace('0', ".");
    for text in [
        format!("{}\n{dots}", "<^>v".repeat(20) + "<"),
        format!("<b>{dots}</b>"),
        format!("9x9:{dots}"),
        format!("https://blog.example/?s=sudoku&load=more\n\n{dots}"),
        format!("{dots}:123"),
        format!("Run 3x3 at 10:32, see .NET or S9B.\n{dots}"),
    ] {
        let entries = read_positions(text.as_bytes()).unwrap();
        assert_eq!(entries.into_iter().flatten().collect::<Vec<_>>(), [classic().into()], "{text}");
    }
}

static TEXTS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
    let mut texts = vec![write_position(&played(), Format::Hodoku), Some(small_scl("", "ca:[]"))];
    for (puzzle, _) in SOLVED.iter() {
        let writers = [as_iss, as_coach, as_solo, as_jsudoku, as_arrows, as_sumo_cue];
        texts.extend(writers.map(|write| write(puzzle)));
        texts.extend([as_ksudoku(puzzle, ""), format::any::write(puzzle, Format::SudokuWiki)]);
    }
    texts.into_iter().flatten().collect()
});

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_causes_a_panic(
        pick: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[ -~é]{0,2}|9{20}"), 1..4),
    ) {
        let mut text: Vec<char> = pick.get(&TEXTS).chars().collect();
        for (at, length, new) in edits {
            let start = at.index(text.len());
            text.splice(start..text.len().min(start + length), new.chars());
        }
        let _ = read_positions(text.into_iter().collect::<String>().as_bytes());
    }
}
