//! Plain texts of every kind: other sizes, jigsaws, a player's work, and neighbours that mislead.

use ninefold_engine::format::Cause;
use ninefold_engine::format::any::{Position, kind, read_positions};
use ninefold_engine::puzzle::{Rule, Size, Symbols};

use crate::texts::*;

#[test]
fn markup_in_a_comment_hides_nothing() {
    for comment in ["# sorted so that a<b", "# drawn as <svg>", "# <table>", "# <!--", "# {\"a\":"]
    {
        assert_eq!(outcome(&format!("{A}\n{comment}\n{B}\n{C}\n")), [A, B, C], "{comment}");
        assert_eq!(outcome(&format!("{A} {comment}\n{B}\n{C}\n")), [A, B, C], "{comment}");
    }
    assert_eq!(outcome(&format!("<p>{A}</p><svg width=\"9\"/><p>{B}</p>")), [A, B]);
    assert_eq!(outcome(&format!("{A}\n{B}\n# {C}\n{A} # Sudoku-X\n")).len(), 3);
}

#[test]
fn a_link_beside_a_puzzle_does_not_replace_it() {
    let link = |cells: &str| format!("https://a.example/?p={}", cells.replace('.', "0"));
    assert_eq!(outcome(&format!("{A} {}", link(B))), [A, B]);
    assert_eq!(outcome(&format!("{A} solved: {}", link(&solution(A)))), [A]);
    assert_eq!(outcome(&format!("{A} {}", link(A))), [A]);
    for record in ["{},https://a.example/a", "https://a.example/a?id=7;{}", "7|{}|http://a.example"]
    {
        let lines = [A, B].map(|puzzle| record.replace("{}", puzzle));
        assert_eq!(outcome(&lines.join("\n")), [A, B], "{record}");
    }
    let cut = outcome(&format!("{A}\nhttps://a.example/#{}", &B[..30]));
    assert_eq!(cut, [A, "Line 2: 30 cells, 81 needed"]);
}

#[test]
fn an_entry_that_is_cut_or_empty_keeps_its_place() {
    for (entry, cells) in [(&B[..35], 35), ("", 0)] {
        let fault = |line| format!("Line {line}: {cells} cells, 81 needed");
        assert_eq!(outcome(&format!("[\"{A}\",\"{entry}\",\"{C}\"]")), [A, &fault(1), C]);
        let games = [A, entry, C].map(|it| format!("<game data=\"{}\"/>\n", it.replace('.', "0")));
        assert_eq!(outcome(&games.concat()), [A, &fault(2), C]);
    }
    assert_eq!(outcome(&format!("[Puzzle]\n{A}\n{B}\n[Harder]\n{C}\n")), [A, B, C]);
    assert_eq!(outcome(&format!("{A}\n{B}\n{C}\nSolution: {}\n", solution(C))), [A, B, C]);
}

#[test]
fn a_header_or_a_title_is_no_row() {
    let spaced = in_rows(A).replace('.', "0").replace("", " ");
    for title in ["phone model\n640x480:24 JPG", "20241225", "Rating: 7.2/1.2/1.2", "Sudoku X Wing"]
    {
        assert_eq!(outcome(&format!("{title}\n{spaced}")), [A], "{title}");
        assert_eq!(outcome(&format!("{title}\n{}{title}\n{}", in_rows(A), in_rows(B))), [A, B]);
    }
    let names: Vec<_> = (0..81).map(|cell| format!("c{cell}")).collect();
    let record = |puzzle: &str| puzzle.replace('.', "0").replace("", ",");
    let table = format!("id,{},level\n7{}2\n8{}3\n", names.join(","), record(A), record(B));
    assert_eq!(outcome(&table), [A, B]);
}

#[test]
fn a_sentences_stops_are_no_cells() {
    assert_eq!(outcome(&format!("{}.", in_rows(&A.replace('.', "0")).trim_end())), [A]);
    assert_eq!(outcome(&format!("Today's is...{A}")), [A]);
}

#[test]
fn grids_may_stand_side_by_side_or_in_nested_tables() {
    let (left, right) = (in_rows(A), in_rows(B));
    let rows: Vec<_> = left.lines().zip(right.lines()).map(|(a, b)| format!("{a}   {b}")).collect();
    assert_eq!(outcome(&rows.join("\n")), [A, B]);

    let table = |cell: &dyn Fn(usize, usize) -> String| {
        let row = |y| (0..3).map(|x| format!("<td>{}</td>", cell(y, x))).collect::<String>();
        format!("<table><tr>{}</tr><tr>{}</tr><tr>{}</tr></table>", row(0), row(1), row(2))
    };
    let digit = |row: usize, column: usize| A[9 * row + column..][..1].replace('.', "");
    let boxes = table(&|band, stack| table(&|y, x| digit(3 * band + y, 3 * stack + x)));
    assert_eq!(outcome(&boxes), [A]);
}

#[test]
fn a_spreadsheets_number_is_named() {
    let found = read_positions(b"puzzle\n4.02100080000000E+80\n").unwrap_err();
    assert_eq!((found.line, found.cause), (Some(2), Cause::Rounded));
}

#[test]
fn pencil_marks_arrive_as_progress() {
    for token in ["35", "*35", "#35", "-35", "35#", "a35", "35B", "5+3"] {
        let Position { puzzle, progress, .. } = position(&marks(1, token));
        assert!(progress.text(Size::NINE)[81..].starts_with("-12n35x9-15n35679x-"), "{token}");
        // The cell with one candidate left looks like a given.
        assert_eq!(puzzle.classic().unwrap().to_string(), A.replace("96..4", "96.34"));
    }
    // Under its line, a lone digit is the player's.
    let played = progress(&format!("{A}\n\n{}", marks(1, "5")));
    assert!(played.starts_with(&format!("{:0<39}3-15n", "05")), "{played}");
    assert!(position(&marks(1, "u5")).progress.text(Size::NINE).starts_with("050"));
}

#[test]
fn marks_that_make_the_solution_unique_are_the_puzzles() {
    let solved = solution(A);
    let tokens = solved.bytes().map(|digit| {
        let mut places = *b".........";
        // Each cell allows its digit, and a 1 or a 2 besides.
        for digit in [digit, if digit == b'1' { b'2' } else { b'1' }] {
            places[usize::from(digit - b'1')] = digit;
        }
        String::from_utf8(places.into()).unwrap()
    });
    let mut line: String = tokens.collect();
    for (cell, digit) in solved.bytes().enumerate().filter(|(_, digit)| *digit == b'1') {
        line.replace_range(9 * cell..9 * cell + 9, &format!("{:.<9}", char::from(digit)));
    }
    let Position { puzzle, progress, .. } = position(&line);
    assert_eq!((kind(&puzzle).as_str(), progress.is_empty()), ("9x9 pencil-mark", true));
}

#[test]
fn a_programs_file_brings_its_moves() {
    let grid = in_rows(A);
    assert_eq!(progress(&format!("{grid}I015\nE04003\n")), "05-15nx3");
    let state = in_rows(&A.replacen('.', "5", 1));
    let notes = format!(",,,,37,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let file = format!("[Puzzle]\n{grid}[State]\n{state}[PencilMarks]\n{notes}");
    assert_eq!(progress(&file), "05-15n37x");
}

/// A solved grid of this box, with two cells in three left out.
fn pattern(height: usize, width: usize) -> Vec<usize> {
    let side = height * width;
    let digit =
        |row: usize, column: usize| 1 + (row % height * width + row / height + column) % side;
    let cell = |at: usize| if at * 7 % 11 < 5 { digit(at / side, at % side) } else { 0 };
    (0..side * side).map(cell).collect()
}

#[test]
fn every_size_is_read_in_its_alphabets() {
    let alphabets = [
        (".123456789ABCDEFG", Symbols::Plain),
        ("0123456789abcdefg", Symbols::Plain),
        ("*0123456789ABCDEF", Symbols::Hex),
        ("-ABCDEFGHIJKLMNOP", Symbols::Letters),
        ("", Symbols::Numbers),
    ];
    for (height, width) in [(2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (3, 5), (4, 4)] {
        let (values, side) = (pattern(height, width), height * width);
        for (alphabet, symbols) in alphabets.into_iter().take(if side > 9 { 5 } else { 2 }) {
            let symbol = |&it: &usize| alphabet.get(it..=it).map_or(it.to_string(), Into::into);
            let cells: Vec<String> = values.iter().map(symbol).collect();
            let rows = |joint| cells.chunks(side).map(|row| row.join(joint) + "\n").collect();
            let mut texts: Vec<String> = vec![rows(" "), rows(","), rows("\t")];
            texts.extend((symbols != Symbols::Numbers).then(|| rows("")));
            texts.extend((symbols != Symbols::Numbers && side != 8).then(|| cells.concat()));
            for text in texts {
                let puzzle = position(&format!("No. 7\n{text}")).puzzle;
                let value = |cell| puzzle.givens().get(cell).map_or(0, |it| it.value().into());
                assert_eq!(puzzle.cells().iter().map(value).collect::<Vec<usize>>(), values);
                assert_eq!(puzzle.layout().symbols, symbols, "{text}");
            }
        }
    }
}

#[test]
fn other_sizes_stand_where_classic_puzzles_do() {
    let (six, solved) =
        ("3.....15..464.1.235...6.6..23...4..5", "346152152346461523523461615234234615");
    let spaced = in_rows(six).replace("", " ");
    let labelled: String =
        spaced.lines().zip('A'..='F').map(|(row, it)| format!("{it}{row}\n")).collect();
    let lettered = six.bytes().map(|it| char::from(if it == b'.' { it } else { it + 16 }));
    for (text, count) in [
        (format!("puzzle,solution\n{six},{solved}\n{six},{solved}"), 2),
        (format!("Try this: {six} thanks"), 1),
        (format!("  1 2 3 4 5 6\n{labelled}"), 1),
        (format!("1\n{0}2\n{0}3\n{0}", spaced.trim_end_matches(' ')), 3),
        (in_rows(&lettered.collect::<String>()), 1),
    ] {
        assert_eq!(outcome(&text), vec!["6x6"; count], "{text}");
    }
    let values = pattern(4, 4);
    let row = |(row, number): (&[usize], usize)| {
        format!(
            "Row {number}: {}\n",
            row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
        )
    };
    assert_eq!(outcome(&values.chunks(16).zip(1..).map(row).collect::<String>()), ["16x16"]);
}

#[test]
fn boxes_are_those_drawn_or_else_those_that_fit() {
    let rows = |text: &str| position(text).puzzle.layout().boxes().unwrap().rows();
    let drawn = "1. .. .6\n.. 2. ..\n.3 .. 4.\n\n.. .5 ..\n2. .. ..\n.. 1. .3\n";
    assert_eq!(rows(drawn), 3);
    assert_eq!(rows("1.....\n....2.\n...3..\n.4....\n.....5\n..6...\n"), 2);
    // Two 1s would share a wide box.
    assert_eq!(rows("1.....\n..1...\n...2..\n.3....\n....4.\n.....5\n"), 3);
}

#[test]
fn a_map_of_regions_makes_a_jigsaw() {
    let (givens, map) = ("1..4.....2....3.", "1112132233423444");
    let lettered = map.replace('1', "a").replace('2', "b").replace('3', "c").replace('4', "d");
    for text in [
        format!("{givens} {map}"),
        format!("{}\n{}", in_rows(givens), in_rows(map)),
        format!("Regions:\n{}\nGivens:\n{}", in_rows(&lettered), in_rows(givens)),
        format!("Jigsaw Sudoku\n{}\n{}", in_rows(givens), in_rows(&lettered)),
    ] {
        assert_eq!(outcome(&text), ["4x4 jigsaw"], "{text}");
    }
}

#[test]
fn a_title_that_may_name_a_rule_is_a_question() {
    let ask = |title: &str| match read_positions(format!("{title}\n{A}").as_bytes()) {
        Err(error) => match error.cause {
            Cause::Question(question) => Some((question.rules, question.position)),
            other => panic!("{other}"),
        },
        Ok(_) => None,
    };
    assert_eq!(ask("Sudoku X"), Some((vec![Rule::Diagonal], position(A))));
    assert_eq!(ask("Killer Sudoku"), Some((Vec::new(), position(A))));
    assert_eq!(ask("Sudoku X Wing practice"), None);
}

#[test]
fn what_is_too_large_is_refused_by_name() {
    let rows = vec![". ".repeat(24) + "17"; 25].join("\n");
    assert_eq!(
        outcome(&rows),
        ["Line 1: this is a 25x25 grid, and only 4x4 to 16x16 are supported"]
    );
    assert!(outcome(&"1..".repeat(123))[0].ends_with("(samurai)"));
    let link = format!("https://a.example/?p={A}&note={}", "a".repeat(32 << 10));
    assert_eq!(outcome(&link), ["Line 1: the link is too long: the limit is 32 KB"]);
    let row = "1, ".repeat(11 << 10);
    assert_eq!(
        outcome(&format!("{A}\n{row}\n{B}"))[1],
        "Line 2: the row is too long: the limit is 32 KB"
    );
}
