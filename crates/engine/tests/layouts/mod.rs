//! The ways in which people lay a grid out, and a writer for them.

/// How a grid is laid out: `{}` stands for a cell, and `{n}` and `{a}` for a row's number or letter.
pub struct Layout {
    pub head: &'static str,
    pub blank: &'static str,
    pub cell: &'static str,
    /// Between cells, and between boxes.
    pub joints: [&'static str; 2],
    pub row: &'static str,
    pub band: &'static str,
    pub foot: &'static str,
}

pub const PLAIN: Layout =
    Layout { head: "", blank: ".", cell: "{}", joints: ["", ""], row: "{}\n", band: "", foot: "" };
pub const SPACED: Layout = Layout { joints: [" ", " "], ..PLAIN };
pub const BOXED: Layout = Layout { joints: [" ", " | "], band: "------+-------+------\n", ..PLAIN };
pub const CSV: Layout = Layout { blank: "", joints: [",", ","], ..PLAIN };
pub const TABS: Layout = Layout { joints: ["\t", "\t"], ..CSV };
pub const BARS: Layout = Layout { blank: " ", joints: [" | ", " | "], row: "| {} |\n", ..PLAIN };
pub const CODE: Layout = Layout { blank: "0", joints: [", ", ", "], row: "  [{}],\n", ..PLAIN };
pub const LINE: Layout = Layout { row: "{}", ..PLAIN };
pub const HTML: Layout = Layout {
    head: "<table class=\"s9\">\n",
    blank: "",
    cell: "<td>{}</td>",
    row: "<tr>{}</tr>\n",
    foot: "</table>",
    ..PLAIN
};

#[rustfmt::skip]
pub const LAYOUTS: &[Layout] = &[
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
    pub fn write(&self, rows: &[&str]) -> String {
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
