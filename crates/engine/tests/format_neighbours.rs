//! What stands in, beside, above and below a grid: it is read, passed over or reported.

use ninefold_engine::format::Cause;
use ninefold_engine::format::any::read_positions;

use crate::texts::*;

const MAP: &str =
    "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEEFFDDDEEFFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";

/// The rows of some cells, each as `draw` writes it, given its number.
fn drawn(cells: &str, draw: impl Fn(usize, &str) -> String) -> String {
    in_rows(cells).lines().zip(1..).map(|(row, number)| draw(number, row) + "\n").collect()
}

fn in_threes(row: &str, joint: &str) -> String {
    [&row[..3], &row[3..6], &row[6..]].join(joint)
}

fn assert_starts(text: &str, starts: &[&str]) {
    let found = outcome(text);
    let agree = found.iter().zip(starts).all(|(found, start)| found.starts_with(start));
    assert!(agree && found.len() == starts.len(), "{text}\n=> {found:?}");
}

#[test]
fn a_remark_beside_a_row_is_no_row() {
    for remark in ["ED=7.2/1.2/1.2", "ID 123456789", "<- stuck here", "seen 25.1.2024"] {
        for at in [1, 5, 9] {
            for joint in ["", " "] {
                let beside = |number| if number == at { remark } else { "" };
                let text = drawn(A, |n, row| format!("{}   {}", in_threes(row, joint), beside(n)));
                assert_eq!(outcome(&text), [A], "{text}");
            }
        }
    }
    let framed = drawn(A, |_, row| format!("|{}|", in_threes(row, "|")));
    assert_eq!(outcome(&framed.replacen('\n', "  25 clues\n", 1)), [A]);
    let starred = drawn(&B.replacen("9..", "91.", 1), |_, row| in_threes(row, " "));
    assert_starts(&starred.replacen('\n', " ***\n", 1), &["Line 1: row 1 has 12 cells"]);
}

#[test]
fn two_runs_in_every_line_are_two_grids() {
    let pair =
        |right: &str| drawn(A, |n, row| format!("left {row} right {}", &right[9 * n - 9..][..9]));
    assert_eq!(outcome(&pair(B)), [A, B]);
    assert_eq!(outcome(&pair(&solution(A))), [A]);
    let [a, b] = [A, B].map(|puzzle| in_rows(puzzle).replace('\n', " "));
    assert_eq!(outcome(&format!("First {a} and second {b}")), [A, B]);
}

#[test]
fn a_drawing_that_says_more_than_its_cells_is_refused() {
    let spaced = |row: &str| row.replace("", " ");
    let compared = drawn(A, |_, row| spaced(row).replacen(' ', " < ", 4));
    assert!(outcome(&compared)[0].ends_with("(greater than)"), "{:?}", outcome(&compared));
    let walled =
        drawn(A, |n, row| format!("|{}|{}|", spaced(&row[..n % 4 + 1]), spaced(&row[n % 4 + 1..])));
    assert_starts(&walled, &["Line 1: walls that are not a box's"]);
    for name in ["Box", "Column"] {
        let text = drawn(A, |number, row| format!("{name} {number}: {row}"));
        assert_starts(&text, &["Line 1: these are boxes or columns"]);
    }
    let worksheet = "1 . . .  . 1 . .\n. . 2 .  4 . . 2\n. 3 . .  . . 3 .\n. . . 4  . 4 . .\n";
    assert_starts(&[worksheet; 2].join("\n"), &["Line 1: these could be grids side by side"]);
    let from_zero: String =
        A.bytes().map(|it| char::from(if it == b'.' { it } else { it - 1 })).collect();
    assert_starts(&from_zero, &["Line 1: 0 stands among other blanks"]);
}

#[test]
fn a_map_is_read_however_it_is_drawn() {
    let framed = drawn(MAP, |number, row| {
        let rule = if number % 3 == 0 { "\n+---+---+---+" } else { "" };
        format!("|{}|{rule}", in_threes(row, "|"))
    });
    let strings = drawn(MAP, |_, row| format!("\"{row}\","));
    let solved = format!("Solution\n{}\n{}", in_rows(&solution(A)), in_rows(MAP));
    for map in [framed, format!("regions = [{}]", strings.replace('\n', " ")), strings, solved] {
        assert_eq!(outcome(&format!("{}\n{map}", in_rows(A))), ["9x9 jigsaw"], "{map}");
    }
}

#[test]
fn a_rule_that_cannot_be_read_is_reported() {
    let slipped = MAP.replacen("EEEE", "EAEE", 1);
    let digits: String = slipped.bytes().map(|letter| char::from(letter - 16)).collect();
    let parity: String =
        solution(A).bytes().map(|it| if it % 2 == 0 { 'E' } else { 'O' }).collect();
    let short = in_rows(MAP).replacen("III", "II", 1);
    for map in [in_rows(&slipped), in_rows(&digits), in_rows(&parity), short, slipped] {
        assert_starts(&format!("{A}\n\n{map}"), &[A, "Line 3: this looks like a map of regions"]);
    }
    let cages = format!("{}Cages:\n7: r1c1 r1c2\n12: r1c3 r1c4 r1c5\n", in_rows(A));
    assert_starts(
        &cages,
        &[A, "Line 11: variant rules are not supported in this form (a list of cages)"],
    );
}

#[test]
fn a_few_rows_after_a_puzzle_are_reported() {
    for (rest, message) in [
        ("9.....542\n....6...8", "Line 11: 2 rows, 9 needed"),
        (". . 4 1\n1 . . 4\n2 4 . .", "Line 11: 3 rows, 4 needed"),
        (&in_rows(B).replace(char::is_numeric, "W").replacen('W', "R", 9), "Line 11: the letter"),
    ] {
        assert_starts(&format!("{}Next:\n{rest}", in_rows(A)), &[A, message]);
    }
}

#[test]
fn the_usual_surroundings_are_no_entries() {
    let bands =
        drawn(A, |number, row| row.to_owned() + if number == 3 || number == 6 { "\n" } else { "" });
    for text in [
        format!(
            "Content-Type: multipart/mixed; boundary=\"000000000000a1b2c30612345678\"\n\n{bands}"
        ),
        format!(
            "Easy..............................3\nHard.............................25\n\n{bands}"
        ),
        format!("{bands}2024-03-05"),
        format!(
            "[quote=\"Sam\"][code]+-------+-------+-------+\n{bands}+-------+-------+-------+[/code][/quote]"
        ),
    ] {
        assert_eq!(outcome(&text), [A], "{text}");
    }
    let sheet = [A, B].map(|it| drawn(it, |_, row| row.replace("", ",")[1..18].replace('.', "")));
    assert_eq!(outcome(&sheet.join(",,,,,,,,\n")), [A, B]);
    let wrapped = [A, B, C].map(|puzzle| format!("{}\n{}\n", &puzzle[..72], &puzzle[72..]));
    assert_eq!(outcome(&wrapped.join("\n")), [A, B, C]);
    let levels = [A, B, C].map(|puzzle| {
        let cells: Vec<u32> = puzzle.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
        serde_json::json!({ "hints": [3, 17, 22, 40, 41, 80], "puzzle": cells })
    });
    assert_eq!(outcome(&serde_json::to_string_pretty(&levels).unwrap()), [A, B, C]);
}

#[test]
fn a_puzzle_shown_again_further_on_is_no_entry() {
    let numbered = |cells: [String; 2]| {
        format!("No. 1\n{}\nNo. 2\n{}\n", in_rows(&cells[0]), in_rows(&cells[1]))
    };
    let booklet = numbered([A, C].map(Into::into)) + "Answers\n" + &numbered([A, C].map(solution));
    assert_eq!(outcome(&booklet), [A, C]);
    assert_eq!(outcome(&format!("{}\n{A}\n\n{}\n{B}", in_rows(A), in_rows(B))), [A, B]);
    let (first, later) = (marks(1, "35"), marks(1, "5"));
    assert_eq!(progress(&format!("{first}\n{A}")), progress(&format!("{A}\n{first}")));
    assert!(progress(&format!("{A}\n{first}\nr1c2=5, then:\n{later}")).starts_with("05"));
}

/// For each entry, the name that it is asked about, if any.
fn questions(text: &str) -> Vec<String> {
    let entries = read_positions(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)]);
    let name =
        |entry: Result<_, ninefold_engine::format::ReadError>| match entry.map_err(|it| it.cause) {
            Ok(_) => String::new(),
            Err(Cause::Question(question)) => question.name,
            Err(other) => panic!("{text}\n=> {other}"),
        };
    entries.into_iter().map(name).collect()
}

#[test]
fn a_rule_is_noticed_however_it_is_named() {
    for (text, name) in [
        ("{},windoku", "windoku"),
        ("Odd/Even Sudoku\n{}", "Odd Even"),
        ("Greater Than Sudoku\n{}", "Greater Than"),
        ("Sudoku X (difficulty: normal)\n{}", "Sudoku X"),
        (
            "Normal sudoku rules apply. Equal digits are not a knight's move apart.\n{}",
            "knight's move",
        ),
        ("Anti-knight\nAnti-king\n{}", "Anti-knight"),
        ("Killer Sudoku | Sudoku X | Jigsaw Sudoku\nSudoku X\n{}", "Sudoku X"),
        ("{'puzzle': '{}', 'diagonal': True}", "diagonal True"),
        ("type: killer\ngrid: {}", "type killer"),
    ] {
        assert_eq!(questions(&text.replace("{}", A)), [name], "{text}");
    }
}

#[test]
fn a_title_holds_for_its_own_puzzles() {
    let [a, b] = [A, B].map(in_rows);
    assert_eq!(questions(&format!("Sudoku X\n\nPuzzle 1\n{a}\nPuzzle 2\n{b}")), ["Sudoku X"; 2]);
    assert_eq!(questions(&format!("{A}\n{B} windoku\n{C}\n")), ["", "windoku", ""]);
    assert_eq!(
        questions(&format!("# Windoku\n{A}\n{B}\n# Classic\n{C}\n")),
        ["Windoku", "Windoku", ""]
    );
}
