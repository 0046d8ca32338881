//! A link to one of SudokuWiki's solvers, in the packed form that the site calls version B.

use super::marks;
use crate::format::Position;
use crate::puzzle::{Boxes, Cage, Cell, CellSet, Puzzle, Regions, Rule, Size};

/// The site's solvers, each of which knows one rule.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Solver {
    Classic,
    Diagonal,
    Jigsaw,
    Killer,
}

impl Solver {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let layout = puzzle.layout();
        if puzzle.size() != Size::NINE || !layout.restricted.is_empty() {
            return None;
        }
        match (&layout.regions, &layout.rules[..], layout.cages.is_empty()) {
            (Regions::Boxes(Boxes::CLASSIC), [], true) => Some(Self::Classic),
            (Regions::Boxes(Boxes::CLASSIC), [Rule::Diagonal], true) => Some(Self::Diagonal),
            (Regions::Boxes(Boxes::CLASSIC), [], false) if is_plain_killer(puzzle) => {
                Some(Self::Killer)
            }
            (Regions::Jigsaw(_, regions), [], true) if is_plain_jigsaw(regions) => {
                Some(Self::Jigsaw)
            }
            _ => None,
        }
    }
}

fn is_plain_jigsaw(regions: &[CellSet]) -> bool {
    regions.len() == 9 && regions.iter().all(|cells| cells.len() == 9 && cells.is_connected())
}

/// Whether it has no givens, and every cell is in a cage of one piece with a sum.
fn is_plain_killer(puzzle: &Puzzle) -> bool {
    let is_plain = |cage: &Cage| matches!(cage.sum, Some(..=45)) && cage.cells.is_connected();
    let caged: usize = puzzle.cages().iter().map(|cage| cage.cells.len()).sum();
    caged == 81 && puzzle.cages().iter().all(is_plain) && puzzle.givens().filled().is_empty()
}

pub(super) fn holds(puzzle: &Puzzle) -> bool {
    Solver::of(puzzle).is_some()
}

/// The link to a position whose puzzle the site [`holds`].
pub(super) fn write(position: &Position) -> String {
    let puzzle = &position.puzzle;
    let solver = Solver::of(puzzle).unwrap_or(Solver::Classic);
    let (page, header, width) = match solver {
        Solver::Classic => ("sudoku.htm", "S9B", 2),
        Solver::Diagonal => ("SudokuX.aspx", "X9B", 2),
        Solver::Jigsaw => ("jigsaw.aspx", "J9B", 3),
        Solver::Killer => ("killersudoku.aspx", "L9B", 4),
    };
    let mut link = format!("https://www.sudokuwiki.org/{page}?bd=");
    if matches!(solver, Solver::Classic | Solver::Diagonal) && position.progress.is_empty() {
        return link + &puzzle.givens().code(Size::NINE) + "\n";
    }
    link += header;
    let shapes = shapes(puzzle);
    for (cell, content) in puzzle.cells().iter().zip(contents(position)) {
        let field = shapes[cell.index()] << 10 | content;
        let figures = (0..width).rev().map(|place| field / 36u32.pow(place) % 36);
        link.extend(figures.filter_map(|figure| char::from_digit(figure, 36)));
    }
    link + "\n"
}

/// For each cell, a given, a player's digit plus 9, or its candidates' bits plus 18.
fn contents(position: &Position) -> Vec<u32> {
    let Position { puzzle, progress } = position;
    let shown = marks::shown(position);
    let is_marked = |cell: Cell| !(progress[cell].notes | progress[cell].struck).is_empty();
    let has_marks = puzzle.cells().iter().any(is_marked);
    let content = |cell: Cell| match (puzzle.givens().get(cell), progress[cell].digit) {
        (Some(given), _) => u32::from(given.value()),
        (None, Some(placed)) => u32::from(placed.value()) + 9,
        // All nine is how the site writes a cell that nobody has worked on.
        (None, None) if !has_marks => 511 + 18,
        (None, None) if shown[cell.index()].is_empty() => 0,
        (None, None) => u32::from(shown[cell.index()].bits()) + 18,
    };
    puzzle.cells().iter().map(content).collect()
}

/// For each cell, its region's number, or its cage's colour above six bits for the sum.
fn shapes(puzzle: &Puzzle) -> [u32; Cell::COUNT] {
    let mut shapes = [0; Cell::COUNT];
    if let Regions::Jigsaw(_, regions) = &puzzle.layout().regions {
        for (cells, number) in regions.iter().zip(0..) {
            cells.iter().for_each(|cell| shapes[cell.index()] = number);
        }
    }
    let cages: Vec<CellSet> = puzzle.cages().iter().map(|cage| cage.cells).collect();
    let colours = colour(&cages, [CellSet::EMPTY; 4]).unwrap_or_default();
    for (cells, number) in colours.iter().zip(0..) {
        cells.iter().for_each(|cell| shapes[cell.index()] = number << 6);
    }
    for cage in puzzle.cages() {
        shapes[cage.head().index()] |= u32::from(cage.sum.unwrap_or(0));
    }
    shapes
}

/// Adds the cages to the cells of four colours, so that no two of one colour touch. Cages of one
/// piece make a map, so four are enough.
fn colour(cages: &[CellSet], colours: [CellSet; 4]) -> Option<[CellSet; 4]> {
    let free = |cage: CellSet| (0..4).filter(move |&index| !colours[index].meets(cage.around()));
    // Taking the cage with the fewest choices first leaves next to nothing to undo.
    let Some(&next) = cages.iter().min_by_key(|&&cage| free(cage).count()) else {
        return Some(colours);
    };
    let rest: Vec<CellSet> = cages.iter().copied().filter(|&cage| cage != next).collect();
    free(next).find_map(|index| {
        let mut colours = colours;
        colours[index] |= next;
        colour(&rest, colours)
    })
}
