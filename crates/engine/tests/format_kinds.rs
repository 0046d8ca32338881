//! Puzzles of every kind as JSON and as links: what is read, what is written, and what is refused.

use std::fs;

use ninefold_engine::format::any::{Entry, Reader, Run, read, write};
use ninefold_engine::format::{self, Format};
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{
    Boxes, Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle, Regions, Rule, Size, Symbols,
};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::kinds;

const LINES: &str = include_str!("data/kinds.jsonl");
const P: &str = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
const SMALL: &str = r#""size":4,"givens":"1..............4""#;

fn puzzles() -> Vec<Puzzle> {
    kinds::samples().into_iter().map(|sample| sample.puzzle).collect()
}

fn objects() -> Vec<Value> {
    LINES.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn entries(text: &str) -> Vec<Entry> {
    read(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)])
}

#[track_caller]
fn assert_reads(text: &str, puzzles: &[Puzzle]) {
    assert_eq!(entries(text), puzzles.iter().cloned().map(Ok).collect::<Vec<_>>(), "{text}");
}

#[track_caller]
fn refusal(text: &str) -> String {
    match &entries(text)[..] {
        [Err(error)] => error.to_string(),
        other => panic!("{text} gave {other:?}"),
    }
}

fn link(puzzle: &Puzzle) -> String {
    format!("https://example.org/sudoku/{}", Link::new(puzzle.clone(), View::default()))
}

fn pretty(value: &Value) -> String {
    serde_json::to_string_pretty(value).unwrap()
}

#[test]
fn a_list_is_read_however_it_is_laid_out() {
    let (objects, puzzles) = (objects(), puzzles());
    let (array, wrapped) = (json!(objects), json!({ "name": "Week 12", "puzzles": objects }));
    let texts = [
        LINES.to_owned(),
        LINES.replace('\n', "\r\n"),
        LINES.replace('\n', ""),
        format!("\u{FEFF}# Killer Sudoku and others\n{}", LINES.replace('\n', "\n\n")),
        format!("[\n{}\n]", LINES.trim_end().replace('\n', ",\n")),
        objects.iter().map(|object| pretty(object) + "\n").collect(),
        array.to_string(),
        pretty(&array),
        wrapped.to_string(),
        pretty(&wrapped),
    ];
    texts.iter().for_each(|text| assert_reads(text, &puzzles));
}

#[test]
fn an_object_is_read_in_a_message() {
    for (object, puzzle) in objects().iter().zip(puzzles()) {
        let quoted: String = pretty(object).lines().map(|line| format!("> {line}\n")).collect();
        let texts = [
            format!("Try this Killer Sudoku: {object} It took me 25 min."),
            format!("Here it is.\n```json\n{}\n```\nThanks", pretty(object)),
            format!("On 3 May, you wrote:\n{quoted}\nIs r4c2 a 3?"),
            format!("<pre>{}</pre>", pretty(object).replace('"', "&quot;")),
            object.to_string().replace("{\"", "{“").replace("\":", "”:"),
        ];
        texts.iter().for_each(|text| assert_reads(text, std::slice::from_ref(&puzzle)));
    }
}

#[test]
fn a_link_is_read_in_a_message_and_when_wrapped() {
    for puzzle in puzzles().into_iter().filter(|puzzle| !puzzle.is_classic()) {
        let link = link(&puzzle);
        let lines: Vec<_> = link.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
        let escaped = link.replace('?', "%3F").replace('=', "%3D");
        let texts = [
            format!("?k={}", puzzle.code()),
            format!("A Killer Sudoku ({link}&view=play), have a go."),
            format!("See {link}."),
            format!("https://mail.example.org/away?to={escaped}"),
            format!("{} is the link.\nThanks", lines.join("\n")),
        ];
        texts.iter().for_each(|text| assert_reads(text, std::slice::from_ref(&puzzle)));
        let cut = refusal(&link[..link.len() - 1]);
        assert_eq!(cut, "Line 1: the link or code is damaged or cut short");
    }
}

#[test]
fn a_list_may_mix_forms_and_holds_the_place_of_a_bad_entry() {
    let small = entries(&format!("{{{SMALL}}}")).remove(0).unwrap();
    let classic = Puzzle::from(P.parse::<ninefold_engine::grid::Grid>().unwrap());
    let cut = &LINES.lines().last().unwrap()[..100];
    let text = format!("{P}\n{{{SMALL}}}\n{cut}\n{{{SMALL}}}\n{}\n{cut}\n{P}\n", link(&small));
    let shown = |entry: Entry| entry.map_err(|error| error.to_string());
    let cut = |line| Err(format!("Line {line}: the JSON object is cut short"));
    let (classic, small) = (|| Ok(classic.clone()), || Ok(small.clone()));
    assert_eq!(
        entries(&text).into_iter().map(shown).collect::<Vec<_>>(),
        [classic(), small(), cut(3), small(), small(), cut(6), classic()]
    );
}

#[test]
fn unknown_keys_are_ignored() {
    let plain = entries(&format!("{{{SMALL}}}")).remove(0).unwrap();
    let extras = [
        r#""title":"Killer Sudoku, with thermometers""#.to_owned(),
        r#""author":{"name":"A {brace}","id":[1,2,3,4,5,6,7,8,9]}"#.to_owned(),
        r#""difficulty":3.5,"tags":["daily"],"thermos":[],"rules":[],"cages":null"#.to_owned(),
        format!(r#""note":"{P}""#),
    ];
    for extra in extras {
        assert_reads(&format!("{{{extra},{SMALL}}}"), std::slice::from_ref(&plain));
    }
}

#[test]
fn numbers_and_names_are_read_as_people_and_programs_spell_them() {
    let plain = r#""box":[2,2],"rules":["anti-king"],"cages":[{"sum":3,"cells":[0,1]}]"#;
    let plain = entries(&format!("{{{SMALL},{plain}}}")).remove(0).unwrap();
    let spellings = [
        r#""box":["2","2"],"rules":"Anti King","cages":[{"sum":"3","cells":["1","0"]}]"#,
        r#""Box":2.0,"Rules":["ａｎｔｉ_king"],"Cages":[{"sum":3.0,"cells":[0,1]}]"#,
    ];
    for keys in spellings {
        assert_reads(&format!("{{{SMALL},{keys}}}"), std::slice::from_ref(&plain));
    }
}

#[test]
fn a_rule_that_ninefold_lacks_is_refused_by_name() {
    let lacking = [
        (r#""rules":["diagonal","thermo"]"#, "thermo"),
        (r#""rules":["never-heard-of"]"#, "never-heard-of"),
        (r#""rules":"never-heard-of""#, "never-heard-of"),
        (r#""rules":["温度計"]"#, "温度計"),
        (r#""thermometers":[[0,1,2]]"#, "thermometers"),
        (r#""arrows":[{"circle":0,"line":[1,2]}]"#, "arrows"),
        (r#""variant":"samurai""#, "samurai"),
        (r#""constraints":[{"type":"kropki","cells":[0,1]}]"#, "kropki"),
    ];
    for (rule, name) in lacking {
        let expected = format!("Line 1: the puzzle has a rule that Ninefold cannot solve ({name})");
        let text = format!(r#"{{"size":9,"box":[3,3],"givens":"{P}",{rule}}}"#);
        assert_eq!(refusal(&text), expected);
        assert_eq!(refusal(&pretty(&serde_json::from_str(&text).unwrap())), expected);
    }
    let samurai = json!({ "type": "samurai", "grids": [{ "givens": P }, { "givens": P }] });
    assert!(refusal(&pretty(&samurai)).ends_with("(samurai)"));
    let beside = json!({ "puzzle": { "givens": P }, "thermos": [[0, 1]] });
    assert!(refusal(&beside.to_string()).ends_with("(thermos)"));
    let large = json!({ "size": 25, "box": [5, 5], "givens": ".".repeat(625) });
    let expected = "Line 1: this is a 25x25 grid, and only 4x4 to 16x16 are supported";
    assert_eq!(refusal(&large.to_string()), expected);
}

#[test]
fn a_rule_that_is_only_told_in_a_sentence_is_not_dropped() {
    let told = |rules: &str| format!(r#"{{"size":9,"givens":"{P}","rules":"{rules}"}}"#);
    for rules in [
        "Cells a knight's move apart must differ",
        "No two cells a king's move apart are equal",
        "Digits in a cage add up to its sum",
    ] {
        assert!(refusal(&told(rules)).contains(&rules[..10]), "{rules}");
    }
    assert!(entries(&told("Fill the grid by looking and thinking"))[0].is_ok());
}

#[test]
fn a_jigsaw_that_is_half_drawn_reads_back_as_it_is() {
    let size = Size::new(4).unwrap();
    for lengths in [&[][..], &[4, 3], &[4, 4, 4]] {
        let row =
            |(row, &length)| (0..length).filter_map(|column| Cell::new(row, column)).collect();
        let regions = lengths.iter().enumerate().map(row).collect();
        let puzzle = Puzzle::new(Layout::jigsaw(size, regions)).unwrap();
        assert_reads(&write(&puzzle, Format::Json).unwrap(), &[puzzle]);
    }
}

#[test]
fn another_programs_rules_are_not_dropped() {
    let cells = "_".repeat(81);
    let file = format!(
        "<graph type=\"KillerSudoku\">\n<cage value=\"9\"> 0 9 </cage>\n</graph>\n<values>{cells}</values>"
    );
    assert!(refusal(&file).contains("KillerSudoku"), "{}", refusal(&file));
}

#[test]
fn a_fault_is_named_with_its_place() {
    #[rustfmt::skip]
    let faults = [
        (r#""givens":"1...""#, r#""givens" has 4 cells, 16 needed for 4x4"#),
        (r#""givens":"1....5..........""#, r#""givens" has "5" at r2c2, which is neither a blank nor a digit of a 4x4 puzzle"#),
        (r#""size":1e10"#, r#""size" is 10000000000.0, and should be 4 to 16"#),
        (r#""size":"big""#, r#""size" is "big", and should be 4 to 16"#),
        (r#""box":[2,3]"#, r#""box" is 2 by 3, which does not fit a 4x4 puzzle"#),
        (r#""regions":"aaaaabbbccccdddd""#, r#""regions" gives 'a' to 5 cells, the first at r1c1; 4 needed"#),
        (r#""box":[2,2],"regions":"aaaabbbbccccdddd""#, r#""box" and "regions" disagree; keep only one of them"#),
        (r#""cages":[{"sum":3,"cells":[0,16]}]"#, "cage 1 has the cell 16; the cells of a 4x4 puzzle are 0 to 15"),
        (r#""cages":[{"sum":3,"cells":[1,1]}]"#, "cage 1 has the cell 1 (r1c2) twice"),
        (r#""cages":[{"sum":3,"cells":[0,1]},{"sum":3,"cells":[1,2]}]"#, "cages 1 and 2 both have the cell 1 (r1c2)"),
        (r#""cages":[{"sum":-3,"cells":[0]}]"#, r#"the "sum" of cage 1 is -3, and should be a whole number from 1 to 255, or null"#),
        (r#""cages":[{"total":3,"cells":[0]}]"#, r#"the "sum" of cage 1 is missing"#),
        (r#""odd":"r1c1""#, r#""odd" is "r1c1", and should be a list"#),
        (r#""diagonal":true"#, r#"the key "diagonal" is not read; write the rule in "rules", "cages" or "regions""#),
        (r#""variant":"X""#, r#"the puzzle is called "X", but has no such "rules", "cages" or "regions""#),
        (r#""type":"killer""#, r#"the puzzle is called "killer", but has no such "rules", "cages" or "regions""#),
    ];
    for (fault, message) in faults {
        let mut object: Value = serde_json::from_str(&format!("{{{SMALL}}}")).unwrap();
        let changes: serde_json::Map<_, _> = serde_json::from_str(&format!("{{{fault}}}")).unwrap();
        object.as_object_mut().unwrap().extend(changes);
        assert_eq!(refusal(&format!("\n{object}")), format!("Line 2: {message}"));
    }
    let comma = format!("{{\n{SMALL},\n\"rules\": [\"diagonal\" \"windoku\"]\n}}");
    assert_eq!(
        refusal(&comma),
        r#"Line 3: the JSON is not valid (expected `,` or `]`) near …": ["diagonal" "windok…"#
    );
    let nan = format!(r#"{{"title":"数独","cages":[{{"sum":NaN,"cells":[0]}}],{SMALL}}}"#);
    assert_eq!(
        refusal(&nan),
        r#"Line 1: the JSON is not valid (expected value) near …cages":[{"sum":NaN,"ce…"#
    );
}

#[test]
fn an_object_that_is_cut_short_never_gives_a_puzzle() {
    let nines = LINES.lines().filter(|line| line.starts_with("{\"size\":9"));
    for line in nines.step_by(4) {
        for text in [line.to_owned(), pretty(&serde_json::from_str(line).unwrap())] {
            for end in (1..text.len()).step_by(text.len() / 150) {
                assert!(read(&text.as_bytes()[..end]).is_err(), "{}", &text[..end]);
            }
        }
    }
}

#[test]
fn the_reader_of_classic_puzzles_refuses_the_others() {
    for (line, puzzle) in LINES.lines().zip(puzzles()) {
        for text in [line.to_owned(), link(&puzzle)] {
            match (format::read(text.as_bytes()), puzzle.classic()) {
                (found, Some(givens)) => assert_eq!(found, Ok(vec![Ok(givens)])),
                (found, None) => {
                    assert!(found.unwrap_err().to_string().ends_with("not a classic one"));
                }
            }
        }
    }
    let text = format!(r#"{{"givens":"{P}","rules":["diagonal"]}}"#);
    let error = format::read(text.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "Line 1: this is a 9x9 diagonal puzzle, not a classic one");
}

#[test]
fn a_puzzle_is_written_as_the_sets_have_it_or_not_at_all() {
    let others = objects().into_iter().zip(puzzles()).filter(|(_, puzzle)| !puzzle.is_classic());
    for (object, puzzle) in others {
        let written: Value = serde_json::from_str(&write(&puzzle, Format::Json).unwrap()).unwrap();
        for key in ["size", "box", "givens", "odd", "even"] {
            assert_eq!(written[key], object[key], "{key} of {object}");
        }
        for format in [Format::Line, Format::Grid, Format::Sdk, Format::Csv] {
            assert_eq!(write(&puzzle, format), None);
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn every_set_is_read() {
    let data = std::env::var("NINEFOLD_DATA").unwrap();
    let text = |name: &str| fs::read_to_string(format!("{data}/kinds/{name}.jsonl")).unwrap();
    let hard = ["killer-hard", "killer-extreme", "sixteen-hard", "broken"];
    for name in kinds::EVERYDAY_SETS.into_iter().chain(hard) {
        let puzzles: Vec<_> = kinds::full_set(name).into_iter().map(|it| it.puzzle).collect();
        let (read, refused): (Vec<_>, Vec<_>) =
            entries(&text(name)).into_iter().partition(Result::is_ok);
        assert_eq!(read.len() + refused.len(), text(name).lines().count(), "{name}");
        assert_eq!(read.into_iter().flatten().collect::<Vec<_>>(), puzzles, "{name}");
    }
    for line in text("twentyfive").lines() {
        assert!(refusal(line).contains("25x25"), "{line}");
    }
}

/// Puzzles with any mix of rules and symbols. Few have a solution, which no format minds.
fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let cells = prop::collection::vec((0..40u8, 0..30usize, any::<u16>(), any::<Index>()), 256);
    let parts = (subsequence(Rule::ALL, 0..=4), select(Symbols::ALL), any::<[bool; 4]>());
    (select(Size::all().collect::<Vec<_>>()), cells, parts).prop_map(|(size, dice, parts)| {
        let (rules, symbols, [jigsaw, tall, caged, restricted]) = parts;
        let rolls = || size.cells().iter().zip(&dice);
        let boxes = Boxes::usual(size).map(|wide| if tall { wide.turned() } else { wide });
        let mut layout = Layout::new(boxes.unwrap_or(Boxes::CLASSIC));
        if jigsaw || boxes.is_none() {
            let mut order: Vec<Cell> = size.cells().iter().collect();
            order.sort_by_key(|&cell| dice[size.position(cell)].3.index(1000));
            let regions = order.chunks(size.side()).map(|cells| cells.iter().copied().collect());
            layout.regions = Regions::Jigsaw(size, regions.collect());
        }
        layout.rules = rules.into_iter().filter(|_| boxes.is_some()).collect();
        layout.symbols = symbols;
        for name in (0..20).filter(|_| caged) {
            let cells: CellSet = rolls().filter(|it| it.1.1 == name).map(|it| it.0).collect();
            layout.cages.push(Cage { sum: Some(dice[name].0).filter(|&sum| sum > 5), cells });
        }
        for (cell, &(_, choice, bits, _)) in rolls().filter(|_| restricted) {
            let some = size.digits().iter().filter(|it| bits >> it.index() & 1 == 1).collect();
            let choices = [DigitSet::ODD, DigitSet::EVEN, some, some, some];
            layout.restricted.extend(choices.get(choice).map(|&digits| (cell, digits)));
        }
        let mut givens = Grid::EMPTY;
        rolls().for_each(|(cell, roll)| givens.set(cell, Digit::new(roll.0)));
        Puzzle::new(layout).unwrap().with_givens(givens)
    })
}

/// Pieces that mean something in an object, or between two.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "{", "}", "[", "]", "\"", ",", ":", "\\", "\n", " ", "é", "0", "-1", "300", "1e99", "null", "> ", "<",
    "\"givens\":\"", "\"cages\":[", "\"size\":", "\"puzzle\":{", "\"rules\":[\"", "?k=s9", P,
];

proptest! {
    #![proptest_config(Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_puzzle_reads_back(puzzle in any_puzzle()) {
        let [json, svg] = [Format::Json, Format::Svg].map(|it| write(&puzzle, it).unwrap());
        prop_assert_eq!(json.lines().count(), 1);
        for text in [json, svg, link(&puzzle)] {
            prop_assert_eq!(entries(&text), [Ok(puzzle.clone())], "{}", text);
        }
    }

    #[test]
    fn damaged_objects_read_the_same_however_they_are_cut(
        chosen in subsequence(objects(), 1..4),
        is_pretty: bool,
        edits in prop::collection::vec((any::<Index>(), 0..12usize, select(PIECES)), 1..8),
        chunk in 1..90usize,
    ) {
        let show = |object: &Value| if is_pretty { pretty(object) } else { object.to_string() };
        let mut text: Vec<char> = chosen.iter().map(show).collect::<Vec<_>>().join("\n").chars().collect();
        for (place, cut, piece) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + cut), piece.chars());
        }
        let text: String = text.into_iter().collect();
        let in_chunks = |size: usize| {
            let (mut reader, mut runs) = (Reader::new(), Vec::new());
            text.as_bytes().chunks(size).for_each(|bytes| reader.push(bytes, &mut runs));
            reader.finish(&mut runs);
            let mut entries = Vec::new();
            runs.into_iter().for_each(|run: Run| run.add_to(&mut entries, |position| position));
            entries
        };
        let whole = in_chunks(usize::MAX);
        prop_assert_eq!(&in_chunks(chunk), &whole);
        for error in whole.into_iter().filter_map(Result::err) {
            prop_assert!(error.line.is_none_or(|line| line <= text.lines().count()), "{error}");
        }
    }
}
