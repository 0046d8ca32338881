//! Kinds of input beyond the samples: each is read rightly, and none is misread with a cell lost.

use ninefold_engine::format::read;

use crate::layouts::*;

const PUZZLES: [&str; 3] = [
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.",
    // With an empty row.
    "9.....542....6...8.7.5.....46..98.......3..............59.743.6..4653.9.....8...4",
    // It begins and ends with blanks.
    "....5.1...65.....3.7.31.9..........97......6..54......6.8.3...7.93.7.......146...",
];

fn rows(puzzle: &str) -> Vec<&str> {
    (0..9).map(|row| &puzzle[9 * row..][..9]).collect()
}

fn outcome(text: &str) -> Vec<String> {
    let entries = read(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)]);
    entries
        .into_iter()
        .map(|entry| entry.map_or_else(|e| e.to_string(), |g| g.to_string()))
        .collect()
}

#[test]
fn every_layout_is_read() {
    let mut wrong = Vec::new();
    for layout in LAYOUTS {
        let texts = PUZZLES.map(|puzzle| (puzzle, layout.write(&rows(puzzle))));
        let failed = texts.iter().find(|(puzzle, text)| outcome(text) != [*puzzle]);
        wrong.extend(failed.map(|(_, text)| format!("{text}\n=> {:?}", outcome(text))));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn no_layout_is_read_with_a_row_or_a_cell_missing_or_to_spare() {
    let mut wrong = Vec::new();
    // Where only spacing shows a blank, a short row is a row that ends in one.
    for layout in LAYOUTS.iter().filter(|layout| layout.blank != " " || layout.joints[0] == " | ") {
        let whole = rows(PUZZLES[0]);
        let (short, long) = (&whole[3][1..], format!("{}1", whole[3]));
        let with = |row| [&whole[..3], &[row], &whole[4..]].concat();
        let damaged =
            [with(short), with(&long), whole[..8].to_vec(), [&whole[..], &[whole[3]]].concat()];
        let texts = damaged.map(|rows| layout.write(&rows));
        let failed = texts.iter().find(|text| read(text.as_bytes()).is_ok());
        wrong.extend(failed.map(|text| format!("{text}\n=> {:?}", outcome(text))));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_line_or_a_link_may_be_wrapped_at_any_width() {
    let puzzle = PUZZLES[0];
    let link = format!("https://a.example/?p={}", puzzle.replace('.', "0"));
    for (text, narrowest) in [(puzzle, 10), (&link, 22)] {
        for width in narrowest..text.len() {
            let lines: Vec<_> =
                text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            let mail = format!("Try this:\n> {}\nBye", lines.join("\n> "));
            assert_eq!(outcome(&mail), [puzzle], "{mail}");
        }
    }
    assert_eq!(outcome(&puzzle.replace("...", "…")), [puzzle]);
}

#[test]
fn an_empty_line_or_a_comment_may_part_a_grid_anywhere() {
    let text = CSV.write(&rows(PUZZLES[0]));
    for (end, _) in text.match_indices('\n') {
        for between in ["\n", "\n  ", "\n# Source: the paper"] {
            assert_eq!(outcome(&[&text[..end], between, &text[end..]].concat()), [PUZZLES[0]]);
        }
    }
    let titled = text.replacen('\n', "\nReport,,,,,,,,\n,,,,,,,,\n", 1);
    assert_eq!(outcome(&titled)[0], "Line 1: 1 row, 9 needed");
}

#[test]
fn a_puzzle_shown_again_is_one_entry() {
    let [a, b, _] = PUZZLES;
    let solution = ninefold_engine::diagnose::solutions(&a.parse().unwrap(), 1)[0].to_string();
    let (grid, solved) = (BOXED.write(&rows(a)), BOXED.write(&rows(&solution)));
    for text in [
        format!("{a}\n\n{grid}"),
        format!("{grid}\nSolution:\n{solved}"),
        format!("Solution: {solution}\nPuzzle: {a}"),
        format!("{{\"solution\":\"{solution}\",\"puzzle\":\"{a}\"}}"),
        format!("{{\n\"solution\": \"{solution}\",\n\"puzzle\": \"{a}\"\n}}"),
        format!(
            "{{\"solution\":[{}],\"value\":[{}]}}",
            CODE.write(&rows(&solution)),
            CODE.write(&rows(a))
        ),
    ] {
        assert_eq!(outcome(&text), [a], "{text}");
    }
    assert_eq!(outcome(&format!("{a}\n{a}\n{b}\n{a}\n{solution}")), [a, a, b, a, &solution]);
    assert_eq!(outcome(&format!("{},{solution}", &a[1..])), ["Line 1: 80 cells, 81 needed"]);
}

#[test]
fn a_list_reports_its_bad_entries_and_passes_over_its_titles() {
    let [a, b, c] = PUZZLES;
    assert_eq!(outcome(&format!("Easy\n{a}\n{b}\n\nTricky ones\n{c}\nEnjoy!")), [a, b, c]);
    assert_eq!(outcome(&format!("{a}\nThanks!")), [a]);
    assert_eq!(outcome(&format!("[\"{a}\", \"{b}\"]")), [a, b]);
    let found = outcome(&format!("{a}\noops\n{}\n{}\n12345\n{b}", &c[..40], &c[40..]));
    let starts =
        [a, "Line 2: no puzzle", "Line 3: 40 cells", "Line 4: 41 cells", "Line 5: 5 cells", b];
    assert!(
        found.len() == 6 && found.iter().zip(starts).all(|(f, s)| f.starts_with(s)),
        "{found:?}"
    );
    let garbage = "no puzzle found; expected 81 cells in a line, nine rows of nine, or a link";
    let (second, fourth) = (format!("Line 2: {garbage}"), format!("Line 4: {garbage}"));
    assert_eq!(outcome(&format!("{a}\ngarbage")), [a, &second]);
    assert_eq!(outcome(&format!("My set\n{a}\n{b}\ngarbage\n{c}")), [a, b, &fourth, c]);
    assert_eq!(
        outcome(&format!("{}\n{a}\n{b}\ngarbage\n{c}", &a[..9])),
        ["Line 1: 9 cells, 81 needed", a, b, &fourth, c]
    );
    let grids = [&rows(a)[..], &rows(b)[..8], &rows(c)[..]].map(|rows| PLAIN.write(rows));
    assert_eq!(outcome(&grids.join("\n")), [a, "Line 11: 8 rows, 9 needed", c]);
}

#[test]
fn a_puzzle_under_the_name_of_a_variant_is_refused() {
    let [a, b, c] = PUZZLES;
    let grid = BOXED.write(&rows(a));
    let refusal = |line, name| {
        format!(
            "Line {line}: variant rules are not supported in this form ({name}); those that the \
             page lists under New > Other kinds can be entered there, or written as JSON"
        )
    };
    for (text, name) in [
        (format!("Killer Sudoku No. 12\n\n{grid}"), "Killer Sudoku"),
        (format!("Can you do this anti-knight sudoku? {a}"), "anti-knight sudoku"),
        (format!("Windoku {a}\n"), "Windoku"),
        (format!("Normal sudoku rules apply. Anti-knight, anti-king.\n{grid}"), "Anti-knight"),
        (format!("Sudoku (diagonal)\n{grid}"), "Sudoku diagonal"),
        (format!("{{\"variant\":\"killer\",\"puzzle\":\"{a}\"}}"), "variant killer"),
        (format!("# SUDOKU X\n{a}\n"), "SUDOKU X"),
        (format!("<h1>X-Sudoku</h1><p>by Sam</p>{}", HTML.write(&rows(a))), "X-Sudoku"),
        (format!("**Thermo Sudoku**\nIn a thermo sudoku, digits rise.\n{grid}"), "Thermo Sudoku"),
    ] {
        assert_eq!(outcome(&text), [refusal(1, name)], "{text}");
    }
    let third = refusal(3, "Jigsaw Sudoku");
    let sections = format!("{a}\n{b}\n# Jigsaw Sudoku\n{a}\n{b}\nLevel: classic\n{c}\n");
    assert_eq!(outcome(&sections), [a, b, &third, &third, c]);
}

#[test]
fn a_mere_mention_of_a_variant_refuses_nothing() {
    let grid = BOXED.write(&rows(PUZZLES[0]));
    for text in [
        format!("This sudoku is a killer. Symmetry: diagonal\n{grid}"),
        format!("I usually do killer sudoku, but this normal one beats me\n{grid}"),
        format!("Sudoku (diagonal symmetry)\n{grid}"),
        format!("A sudoku X-wing to find\n{grid}"),
        format!("Sudoku | Killer Sudoku | Jigsaw Sudoku | Sudoku X\n{grid}"),
        format!("From https://a.example/killer-sudoku\n{grid}"),
        format!("Try our Killer Sudoku\n{}{grid}", "More news.\n".repeat(5)),
        format!("{grid}Tomorrow: Killer Sudoku"),
    ] {
        assert_eq!(outcome(&text), [PUZZLES[0]], "{text}");
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_refused_with_its_cause() {
    let puzzle = PUZZLES[0];
    let side_by_side: Vec<String> = rows(puzzle).iter().map(|row| row.repeat(3)).collect();
    let narrow = puzzle.replace("5.1", "..1").replace("7.99", "7..9");
    let triples = Layout { head: "[", joints: [",", "],["], row: "[[{}]],", ..CODE };
    for (text, message) in [
        (format!("{} 2.3", &puzzle[3..]), "78 cells, 81 needed"),
        (format!("Try this: {puzzle}."), "82 cells, 81 needed; remove the last dot"),
        (puzzle[..80].into(), "80 cells, 81 needed; dots at the end may have been cut off"),
        (format!("{}.\n", puzzle[1..].replace('.', "0")), "80 cells, 81 needed"),
        (format!("{}\n{}", &puzzle[..40], &PUZZLES[1][..41]), "joined, these lines have a clash"),
        (
            format!("https://a.example/?p={}\n2024", &puzzle[..77]),
            "joined, these lines have a clash",
        ),
        (format!("{}.", puzzle[1..].replace('.', "0")), "80 cells, 81 needed"),
        (
            SPACED.write(&rows(puzzle)).replace("9 6", "9 16"),
            "row 5, column 2 is not one of 1 to 9",
        ),
        (
            CODE.write(&rows(puzzle)).replace("9, 6", "9, 10"),
            "row 5, column 2 is not one of 1 to 9",
        ),
        (PLAIN.write(&rows(puzzle)).replace("96", "9b"), "Line 5: the letter b at row 5, column 2"),
        (CODE.write(&rows(puzzle)).replace("9, 6", "9, \"n/a\""), "letter n at row 5, column 2"),
        (CSV.write(&rows(puzzle)).replace("9,6", "9,#N/A"), "letter N at row 5, column 2"),
        (side_by_side[..3].join("\n"), "joined, these lines have a clash"),
        (Layout { row: ",{}\n", ..CSV }.write(&rows(&narrow)), "10 columns with empty ones"),
        (TABS.write(&rows(PUZZLES[2])).trim().to_owned(), "row 1 has 5 cells"),
        (
            rows(puzzle)
                .iter()
                .map(|row| SPACED.write(&[&row[1..]]).replace('\n', ""))
                .map(|row| format!("- {row}\n"))
                .collect(),
            "row 1 has 8 cells",
        ),
        (Layout { blank: "", ..PLAIN }.write(&rows(puzzle)), "25 digits and no blanks"),
        (
            Layout { cell: "<td data-cell=\"{}\"></td>", ..HTML }.write(&rows(puzzle)),
            "No puzzle found",
        ),
        (triples.write(&rows(puzzle)), "could be rows or boxes"),
        ("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]".into(), "4x4 puzzle, not a classic one"),
        ("1..G".repeat(64), "16x16 puzzle, not a classic one"),
        ("2x3:a1b2ze".into(), "6x6 puzzle, not a classic one"),
        ("https://a.example/?p=12345&view=play".into(), "5 cells, 81 needed"),
        ("https://a.example/?p=".into(), "0 cells, 81 needed"),
        (format!("https://www.sudokuwiki.org/sudokux.aspx?bd={puzzle}"), "9x9 diagonal puzzle"),
        ("https://sudokupad.app/abc123xyz".into(), "only an ID"),
        (
            "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9".into(),
            "damaged or cut short",
        ),
        ("%PDF-1.7\n1 0 obj".into(), "This is a PDF file"),
    ] {
        let found = outcome(&text);
        assert!(found.len() == 1 && found[0].contains(message), "{text}\n=> {found:?}");
    }
}
