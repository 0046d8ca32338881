//! Kinds of input beyond the samples: each is read rightly, and none is misread with a cell lost.

use ninefold_engine::format::read;

const PUZZLES: [&str; 3] = [
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.",
    // With an empty row.
    "9.....542....6...8.7.5.....46..98.......3..............59.743.6..4653.9.....8...4",
    // It begins and ends with blanks.
    "....5.1...65.....3.7.31.9..........97......6..54......6.8.3...7.93.7.......146...",
];

/// How a grid is laid out: `{}` stands for a cell, and `{n}` and `{a}` for a row's number or letter.
struct Layout {
    head: &'static str,
    blank: &'static str,
    cell: &'static str,
    /// Between cells, and between boxes.
    joints: [&'static str; 2],
    row: &'static str,
    band: &'static str,
    foot: &'static str,
}

const PLAIN: Layout =
    Layout { head: "", blank: ".", cell: "{}", joints: ["", ""], row: "{}\n", band: "", foot: "" };
const SPACED: Layout = Layout { joints: [" ", " "], ..PLAIN };
const BOXED: Layout = Layout { joints: [" ", " | "], band: "------+-------+------\n", ..PLAIN };
const CSV: Layout = Layout { blank: "", joints: [",", ","], ..PLAIN };
const TABS: Layout = Layout { joints: ["\t", "\t"], ..CSV };
const BARS: Layout = Layout { blank: " ", joints: [" | ", " | "], row: "| {} |\n", ..PLAIN };
const CODE: Layout = Layout { blank: "0", joints: [", ", ", "], row: "  [{}],\n", ..PLAIN };
const LINE: Layout = Layout { row: "{}", ..PLAIN };
const HTML: Layout = Layout {
    head: "<table class=\"s9\">\n",
    blank: "",
    cell: "<td>{}</td>",
    row: "<tr>{}</tr>\n",
    foot: "</table>",
    ..PLAIN
};

#[rustfmt::skip]
const LAYOUTS: &[Layout] = &[
    // Messages and titles.
    Layout { head: "[25/12/2024, 10:32] Sam: try this ", foot: " - took me 25 min!", ..LINE },
    Layout { head: "Puzzle 12: \"", foot: "\".", ..LINE },
    Layout { head: "It is ", blank: "0", foot: ". Any idea?", ..LINE },
    Layout { head: "**", foot: "**", ..LINE },
    Layout { head: "`", foot: "`", ..LINE },
    Layout { head: "1. ", ..LINE },
    Layout { head: "#17 ", foot: "\t2.3", ..LINE },
    Layout { head: "Hi all,\n\nsee 1234 5678:\n", foot: "\n-- \nSam\n555-123-4567\n", ..LINE },
    Layout { head: "2024-12-25\n", ..PLAIN },
    Layout { head: "Sudoku 9x9\n==========\n", foot: "\n42\n", ..SPACED },
    Layout { head: "12\n", ..PLAIN },
    Layout { head: "Level 3\n---------\n", ..PLAIN },
    Layout { head: "From https://sudoku.coach/en/s/Ab12\n", ..PLAIN },
    Layout { head: "See https://blog.example/?p=4711\n\n", ..BOXED },
    Layout { head: "```text\n", foot: "```", ..BOXED },
    Layout { head: "*********************************************************************************\n", ..PLAIN },
    Layout { head: "/* puzzle */ ", ..LINE },
    Layout { head: "#1 https://a.example/?p=", ..LINE },
    Layout { row: "/* r{n} */ \"{}\",\n", ..PLAIN },
    Layout { row: "# {}\n", band: "# ------+-------+------\n", ..BOXED },
    Layout { row: "-- {}\n", ..PLAIN },
    Layout { band: "// next band\n", ..CODE },
    Layout { band: ".....................\n", ..BOXED },
    Layout { head: "Puzzle 202412251\n", ..PLAIN },
    Layout { head: "25.1.2024\n", ..PLAIN },
    Layout { head: "Stuck :(\n", ..SPACED },
    Layout { head: "Here it is: ", ..PLAIN },
    Layout { row: "[10:3{n}] Sam: {}\n", ..PLAIN },
    Layout { row: "<sam> {}\n", ..SPACED },
    Layout { row: ">> {}\n>>\n", ..SPACED },
    Layout { row: "- {}\n", ..PLAIN },
    Layout { row: " * {}\n", head: "/**\n", foot: " */", ..SPACED },
    Layout { row: "// {}\n", ..SPACED },
    // One line, in groups.
    Layout { row: "{} ", ..PLAIN },
    Layout { row: "{}/", ..PLAIN },
    Layout { row: "{} ", ..SPACED },
    Layout { row: "{},", blank: "0", ..CSV },
    Layout { row: "{} | ", joints: ["", " "], ..PLAIN },
    Layout { blank: "?", ..LINE },
    Layout { blank: "#", ..LINE },
    Layout { blank: "o", ..LINE },
    // Blanks and typography.
    Layout { blank: "·", joints: ["\u{A0}", "\u{2003}"], ..PLAIN },
    Layout { blank: "–", ..SPACED },
    Layout { blank: "—", ..PLAIN },
    Layout { blank: "□", joints: ["\u{200B}", "\u{3000}"], ..PLAIN },
    Layout { blank: "?", ..SPACED },
    Layout { blank: "X", ..BOXED },
    Layout { blank: "_", ..BOXED },
    Layout { blank: "*", ..BOXED },
    Layout { blank: "\\*", ..LINE },
    Layout { cell: "\x1B[1;36m{}\x1B[0m", ..BOXED },
    Layout { blank: "-", joints: ["", "|"], band: "---+---+---\n", ..PLAIN },
    Layout { blank: "-", joints: ["", "|"], band: "---|---|---\n", ..PLAIN },
    Layout { blank: " ", row: "| {} |\n", band: "+-------+-------+-------+\n", ..BOXED },
    Layout { blank: " ", joints: ["", "|"], row: "|{}|\n", ..PLAIN },
    Layout { blank: " ", cell: "[{}]", ..PLAIN },
    Layout { band: "\n", joints: [" ", "   "], ..PLAIN },
    Layout { band: "- - - + - - - + - - -\n", ..BOXED },
    Layout { band: "- - - - - - - - - - -\n", ..BOXED },
    Layout { band: "---!---!---\n", joints: ["", "!"], ..PLAIN },
    Layout { joints: [" | ", " || "], row: "|| {} ||\n", ..BARS },
    // Labels.
    Layout { head: "  1 2 3 4 5 6 7 8 9\n", row: "{a} {}\n", ..SPACED },
    Layout { head: "  1 2 3 4 5 6 7 8 9\n", row: "{n} {}\n", ..SPACED },
    Layout { head: "  A B C D E F G H I\n", row: "{n} {} {n}\n", ..SPACED },
    Layout { head: "1 2 3 4 5 6 7 8 9\n", ..SPACED },
    Layout { head: "    1 2 3   4 5 6   7 8 9\n  +-------+-------+-------+\n", row: "{a} | {} | {a}\n", ..BOXED },
    Layout { head: "    1 2 3   4 5 6   7 8 9\n\n", row: "{n} | {} |\n", band: "\n", ..BOXED },
    Layout { head: "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n", row: "r{n}  {}\n", ..SPACED },
    Layout { row: "Row {n}: {}\n", ..PLAIN },
    Layout { row: "Row {n}: {}\n", ..CODE },
    Layout { row: "R{n}: {}\n", ..SPACED },
    Layout { row: "**Row {n}:** {}\n", blank: "0", ..SPACED },
    Layout { row: "{n}. {}\n", ..PLAIN },
    Layout { row: "{n}) {}\n", ..SPACED },
    Layout { row: "{a}: {}\n", ..PLAIN },
    // Spreadsheets and tables.
    Layout { head: ",A,B,C,D,E,F,G,H,I\n", row: "{n},{}\n", ..CSV },
    Layout { head: "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n", row: "{a}\t{}\n", ..TABS },
    Layout { head: "0,1,2,3,4,5,6,7,8\n", ..CSV },
    Layout { head: "row,c1,c2,c3,c4,c5,c6,c7,c8,c9\n", row: "r{n},{}\n", ..CSV },
    Layout { head: "My puzzle,,,,,,,,\n,,,,,,,,\n", foot: ",,,,,,,,\n", ..CSV },
    Layout { head: "sep=;\n", cell: "\"{}\"", joints: [";", ";"], ..CSV },
    Layout { row: "{},\n", blank: "0", ..CSV },
    Layout { row: ",{},,\n", ..CSV },
    Layout { cell: "{}.0", blank: "0", ..CSV },
    Layout { head: "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", ..BARS },
    Layout { head: "| |1|2|3|4|5|6|7|8|9|\n|---|---|---|---|---|---|---|---|---|---|\n", row: "| **{a}** | {} |\n", ..BARS },
    Layout { head: "\\begin{tabular}{|c|c|c|}\n", joints: [" & ", " & "], row: "{} \\\\ \\hline\n", foot: "\\end{tabular}", ..CSV },
    Layout { head: "\\begin{array}{ccccccccc}\n", blank: "\\cdot", joints: [" & ", " & "], row: "{} \\\\\n", ..CSV },
    Layout { head: "\\begin{sudoku}\n", blank: " ", joints: ["|", "|"], row: "|{}|.\n", foot: "\\end{sudoku}", ..PLAIN },
    HTML,
    Layout { cell: "<td><div class=\"overflow-hidden no-notes\">{}</div></td>", ..HTML },
    Layout { blank: "<span style=\"display: none\">7</span>", ..HTML },
    Layout { blank: "<div class=\"notes\"><i>2</i></div><input type=hidden value=4>", ..HTML },
    Layout { cell: "<td><img src=\"cell.gif\" alt=\"{}\"></td>", ..HTML },
    Layout { blank: "&nbsp;", cell: "\n  <TD id=\"c11\"\n width=30>\n<b>{}</b>\n</TD>", ..HTML },
    Layout { cell: "<td><input size=\"1\" value=\"{}\"></td>", ..HTML },
    Layout { head: "<table><caption>No. 5</caption><tr><th><th>1<th>2<th>3<th>4<th>5<th>6<th>7<th>8<th>9", row: "<tr><th>{n}{}", cell: "<td>{}", ..HTML },
    Layout { head: "<p>Try:</p><pre>", foot: "</pre>", ..BOXED },
    Layout { row: "{}<br>\n", joints: ["&nbsp;", "&nbsp;"], ..PLAIN },
    Layout { head: "<?xml version=\"1.0\"?>\n<sudoku>\n", row: "<row>{}</row>\n", foot: "</sudoku>", ..PLAIN },
    // Source code.
    Layout { head: "int grid[9][9] = {\n", row: "  {{}}, // row {n}\n", foot: "};", ..CODE },
    Layout { head: "let g: [[u8; 9]; 9] = [\n", band: "\n", foot: "];\nsolve(&g, 0, 0);", ..CODE },
    Layout { head: "DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nboard = np.array([\n", foot: "])", ..CODE },
    Layout { head: "board = (", row: "({}),\n", blank: "None", foot: ")", ..CODE },
    Layout { head: "char[][] b = {", row: "{{}},\n", blank: ".", cell: "'{}'", foot: "};", ..CODE },
    Layout { head: "{\n \"size\": 9,\n \"grid\": [\n", row: "[\n{}\n],\n", joints: [",\n", ",\n"], foot: "]\n}", ..CODE },
    Layout { head: "[\n", row: "{},\n", foot: "]", ..CODE },
    Layout { head: "[\n", row: "{},\n", joints: [",\n", ",\n"], foot: "]", ..CODE },
    Layout { head: "A = [", row: "{}; ", blank: "0", foot: "];", ..SPACED },
    Layout { head: "[", row: " [{}]\n", cell: "{}.", blank: "0", foot: "]", ..SPACED },
    Layout { head: "A = [", row: "{}; ...\n", blank: "0", foot: "];", ..SPACED },
    Layout { cell: "{}.000000000000000000e+00", blank: "0", ..SPACED },
    Layout { row: "grid[{n}] = new int[] { {} };\n", ..CODE },
    Layout { row: "vec![{}],\n", cell: "Some({})", ..CODE },
    Layout { head: "[", row: "[{}],", cell: "\"{}\"", blank: "", foot: "]", ..CODE },
    Layout { head: "rows = [\n", row: "  \"{}\",\n", foot: "]", ..PLAIN },
    Layout { head: "[", row: "\"{}\",", foot: "]", ..PLAIN },
    Layout { head: "String p =\n", row: "  \"{}\" +\n", ..PLAIN },
    Layout { head: "p = \"", row: "{}\\n", foot: "\";", ..SPACED },
    Layout { head: "p = \"\"\"\\\n", foot: "\"\"\"", ..BOXED },
    Layout { head: "grid:\n", row: "  - [{}]\n", ..CODE },
    // Links.
    Layout { head: "http://localhost:8080/a/b/?view=watch&step=7&p=", blank: "0", foot: "&pos=123", ..LINE },
    Layout { head: "?puzzle=", blank: "%2E", ..LINE },
    Layout { head: "Look (https://a.example/?bd=", blank: "0", foot: "), it is hard.", ..LINE },
    Layout { head: "[this](https://a.example/?q=", foot: ")", ..LINE },
    Layout { head: "https://a.example/?s=", blank: "0", foot: ".", ..LINE },
    Layout { head: "https://a.example/#", ..LINE },
    Layout { head: "<https://a.example/play/", blank: "0", foot: "|my puzzle>", ..LINE },
    Layout { head: "https://mail.example/url?u=https%3A%2F%2Fa.example%2F%3Fp%3D", foot: "&t=1", ..LINE },
    Layout { head: "<a href=\"https://a.example/?x=1&amp;p=", foot: "\">mine</a>", ..LINE },
];

impl Layout {
    fn write(&self, rows: &[&str]) -> String {
        let mut text = self.head.to_owned();
        for (index, row) in rows.iter().enumerate() {
            let mut cells = String::new();
            for (column, symbol) in row.split_inclusive(|_| true).enumerate() {
                cells += if column == 0 { "" } else { self.joints[usize::from(column % 3 == 0)] };
                cells += &self.cell.replace("{}", if symbol == "." { self.blank } else { symbol });
            }
            text += if index == 3 || index == 6 { self.band } else { "" };
            let row = self.row.replace("{n}", &(index + 1).to_string());
            text += &row.replace("{a}", &"ABCDEFGHJK"[index..=index]).replace("{}", &cells);
        }
        text + self.foot
    }
}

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
    let refusal = |line, name| format!("Line {line}: variant rules are not supported ({name})");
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
    let side_by_side: Vec<String> = rows(puzzle).iter().map(|row| [*row; 3].join("   ")).collect();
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
        (side_by_side.join("\n"), "row 1 has 27 cells"),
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
        ("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]".into(), "4x4 grid"),
        ("1..G".repeat(64), "16x16 grid"),
        ("2x3:a1b2".into(), "6x6 grid"),
        ("https://a.example/?p=12345&view=play".into(), "5 cells, 81 needed"),
        ("https://a.example/?p=".into(), "0 cells, 81 needed"),
        (format!("https://www.sudokuwiki.org/sudokux.aspx?bd={puzzle}"), "variant rules"),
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
