//! Draws a puzzle of any kind as an SVG file, as a newspaper prints it.

use crate::drawing::{self, CELL, Drawing, MARGIN, NoteGrid};
use crate::puzzle::{Candidate, Cell, Grid, Puzzle, Rule};

/// The height of a line of text under the board.
const CAPTION: usize = 24;

/// An SVG picture of the givens in bold and the other digits of `board`, at 60 pixels a cell.
///
/// It is black on white, and holds the puzzle as text, so the reader reads it back. Rules that
/// cannot be drawn are written underneath.
pub fn picture(puzzle: &Puzzle, board: &Grid) -> String {
    let (title, description) = match puzzle.classic() {
        Some(givens) => ("Sudoku", givens.to_string()),
        None => ("Sudoku variant", format!("?k={}", puzzle.code())),
    };
    let unseen = [Rule::AntiKnight, Rule::AntiKing].into_iter().filter(|&rule| puzzle.has(rule));
    let captions: Vec<&str> = unseen.map(drawing::sentence).collect();
    let width = puzzle.size().side() * CELL + 2 * MARGIN;
    let height = width + captions.len() * CAPTION;
    let drawing = Drawing::new(puzzle);

    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<desc>{description}</desc>
<rect width="{width}" height="{height}" fill="#fff"/>
"##
    );
    svg += &paths(puzzle, &drawing);
    svg +=
        "<g font-family=\"Helvetica,Arial,sans-serif\" font-size=\"36\" text-anchor=\"middle\">\n";
    for cell in puzzle.cells().iter() {
        svg += &content(puzzle, board, cell);
    }
    let style = format!(r#"font-size="{}" text-anchor="start""#, drawing::sum_size(puzzle.size()));
    for sum in &drawing.sums {
        svg += &text((sum.x, sum.y), &style, &sum.text);
    }
    let style = format!(r#"font-size="{}""#, (width / 25).min(16));
    for (line, caption) in captions.iter().enumerate() {
        svg += &text((width / 2, width + line * CAPTION + CAPTION / 2), &style, caption);
    }
    svg + "</g>\n</svg>\n"
}

/// The shading and the lines, from the back to the front.
fn paths(puzzle: &Puzzle, drawing: &Drawing) -> String {
    const THICK: &str = r##"fill="none" stroke="#111" stroke-width="4""##;
    // The walls of boxes end at the frame. A jigsaw's also meet at corners.
    let ends = if puzzle.layout().boxes().is_some() { "" } else { r#" stroke-linecap="square""# };
    let layers = [
        (&drawing.windows, r##"fill="#e2e2e2""##),
        (&drawing.parities, r##"fill="#000" fill-opacity=".16""##),
        (&drawing.diagonals, r##"stroke="#bbb" stroke-width="2""##),
        (&drawing.lines, r##"stroke="#999""##),
        (
            &drawing.cages,
            r##"fill="none" stroke="#111" stroke-width="1.2" stroke-dasharray="4 3""##,
        ),
        (&[&*drawing.walls, &drawing.frame].concat(), &[THICK, ends].concat()),
    ];
    let drawn = layers.iter().filter(|(path, _)| !path.is_empty());
    drawn.map(|(path, style)| format!("<path d=\"{path}\" {style}/>\n")).collect()
}

/// A cell's digit, or else the digits that it is restricted to.
fn content(puzzle: &Puzzle, board: &Grid, cell: Cell) -> String {
    let (digit, style) = match (puzzle.givens().get(cell), board.get(cell)) {
        (Some(digit), _) => (digit, r##"fill="#111" font-weight="bold""##),
        (None, Some(digit)) => (digit, r##"fill="#1d4ed8""##),
        (None, None) => return listed(puzzle, cell),
    };
    let (x, y) = drawing::corner(cell);
    let (baseline, smaller) = match puzzle.cages() {
        [] => (43, ""),
        // Digits make way for sums.
        _ => (40 + drawing::sum_size(puzzle.size()) * 3 / 8, r#" font-size="31""#),
    };
    text((x + CELL / 2, y + baseline), &[style, smaller].concat(), puzzle.symbol(digit))
}

/// Small digits, placed as notes are.
fn listed(puzzle: &Puzzle, cell: Cell) -> String {
    let digits = drawing::listed(puzzle, cell);
    let grid = NoteGrid::new(puzzle, digits);
    let style = format!(r#"font-size="{}""#, grid.font_size());
    let small = digits.iter().map(|digit| {
        let (x, y) = grid.middle(Candidate { cell, digit });
        text((x, y + grid.font_size() * 3 / 8), &style, puzzle.symbol(digit))
    });
    small.collect()
}

fn text((x, y): (usize, usize), style: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" {style}>{words}</text>\n")
}
