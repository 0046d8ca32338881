//! The drawing of a puzzle, read back from its path data, and the picture made of it.

use std::collections::BTreeSet;

use ninefold_engine::drawing::{
    CELL, Drawing, MARGIN, NoteGrid, corner, legend, outline, sum_size,
};
use ninefold_engine::format;
use ninefold_engine::puzzle::{
    Boxes, Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle, Rule, Size,
    Symbols, UnitKind,
};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::kinds::samples;

type Point = (usize, usize);

/// The corners of each line in a path of straight strokes. A closed one ends where it began.
fn lines(path: &str) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    let arguments = path.split(char::is_alphabetic).skip(1);
    for (command, numbers) in path.matches(char::is_alphabetic).zip(arguments) {
        let numbers: Vec<usize> =
            numbers.split_whitespace().map(|it| it.parse().unwrap()).collect();
        if command == "M" {
            lines.push(vec![(numbers[0], numbers[1])]);
            continue;
        }
        let line = lines.last_mut().unwrap();
        let (x, y) = line[line.len() - 1];
        line.push(match command {
            "H" => (numbers[0], y),
            "V" => (x, numbers[0]),
            "h" => (x + numbers[0], y),
            "v" => (x, y + numbers[0]),
            "z" => line[0],
            _ => panic!("{command} in {path}"),
        });
    }
    lines
}

/// How many times the lines go clockwise round a point that is on none of them.
fn winding(lines: &[Vec<Point>], (x, y): Point) -> i32 {
    let strokes = lines.iter().flat_map(|line| line.windows(2));
    let crossed = strokes.filter(|ends| ends[0].0 > x && (ends[0].1 > y) != (ends[1].1 > y));
    crossed.map(|ends| if ends[1].1 > y { 1 } else { -1 }).sum()
}

fn cell_under((x, y): Point) -> Option<Cell> {
    Cell::new(y.checked_sub(MARGIN)? / CELL, x.checked_sub(MARGIN)? / CELL)
}

fn cells(codes: &str) -> CellSet {
    codes.split(' ').map(|code| Cell::from_code(code).unwrap()).collect()
}

/// Scatters most cells over a few sets, which so have holes, islands and corners that touch.
fn scattered(seed: u64) -> (Size, Vec<CellSet>) {
    let mut dice = SplitMix64::seed_from_u64(seed);
    let size = Size::new(4 + seed as usize % 13).unwrap();
    let mut sets = vec![CellSet::EMPTY; 1 + seed as usize % 3];
    for cell in size.cells().iter() {
        let roll = dice.next_u64() as usize % (3 * sets.len() + 1);
        if let Some(set) = sets.get_mut(roll / 3) {
            set.insert(cell);
        }
    }
    (size, sets)
}

fn with_cages(size: Size, cages: Vec<Cage>) -> Puzzle {
    let mut layout = Layout::jigsaw(size, Vec::new());
    layout.cages = cages;
    Puzzle::new(layout).unwrap()
}

/// Fails unless the path runs once between each two neighbours that `differ`, and nowhere else.
fn assert_divides(path: &str, size: Size, differ: impl Fn(Cell, Cell) -> bool) {
    let mut drawn = BTreeSet::new();
    for line in lines(path) {
        let [(x, y), (right, bottom)] = line[..] else { panic!("{line:?}") };
        let upright = (y..bottom).step_by(CELL).map(|y| [(x - 1, y), (x, y)]);
        let level = (x..right).step_by(CELL).map(|x| [(x, y - 1), (x, y)]);
        for sides in upright.chain(level) {
            assert!(drawn.insert(sides.map(|side| cell_under(side).unwrap())), "{path}");
        }
    }
    let pairs = size.cells().iter().flat_map(|a| size.neighbours(a).iter().map(move |b| [a, b]));
    assert_eq!(drawn, pairs.filter(|&[a, b]| a < b && differ(a, b)).collect());
}

#[test]
fn walls_stand_exactly_between_boxes_or_regions() {
    for puzzle in samples().iter().map(|sample| &sample.puzzle) {
        let (drawing, region) = (Drawing::new(puzzle), |cell| puzzle.units_of(cell).next());
        assert_divides(&drawing.walls, puzzle.size(), |a, b| region(a) != region(b));
        assert_divides(&drawing.lines, puzzle.size(), |_, _| true);
    }
}

#[test]
fn half_drawn_regions_have_walls_and_the_cells_left_over_are_shaded() {
    for (size, regions) in (0..80).map(scattered) {
        let puzzle = Puzzle::new(Layout::jigsaw(size, regions.clone())).unwrap();
        let region = |cell| regions.iter().position(|cells| cells.contains(cell));
        let drawing = Drawing::new(&puzzle);
        assert_divides(&drawing.walls, size, |a, b| region(a) != region(b));
        let gaps = lines(&drawing.gaps);
        for cell in size.cells().iter() {
            let point = (corner(cell).0 + 1, corner(cell).1 + 1);
            assert_eq!(winding(&gaps, point), i32::from(region(cell).is_none()));
        }
    }
}

#[test]
fn an_outline_is_closed_and_keeps_its_distance_from_every_other_cell() {
    const INSET: usize = 5;
    for (size, sets) in (0..40).map(scattered) {
        let lines = lines(&outline(sets[0], INSET));
        for line in &lines {
            assert_eq!(line.first(), line.last());
            assert!(line.windows(2).all(|ends| ends[0].0 == ends[1].0 || ends[0].1 == ends[1].1));
        }
        let offsets = [INSET - 1, INSET + 1, CELL - INSET - 1, CELL - INSET + 1];
        for (left, top) in size.cells().iter().map(corner) {
            for (x, y) in offsets.iter().flat_map(|x| offsets.map(|y| (left + x, top + y))) {
                let near = [x - INSET, x + INSET].map(|x| [(x, y - INSET), (x, y + INSET)]);
                let is_member = |&point| cell_under(point).is_some_and(|it| sets[0].contains(it));
                let is_inside = near.as_flattened().iter().all(is_member);
                assert_eq!(winding(&lines, (x, y)), i32::from(is_inside), "{x} {y} {:?}", sets[0]);
            }
        }
    }
}

#[test]
fn a_cage_is_open_only_where_its_sum_stands() {
    let sums = [Some(7), None, Some(136)];
    let odd_ones = (0..40).map(scattered).map(|(size, sets)| {
        with_cages(size, sets.iter().zip(sums).map(|(&cells, sum)| Cage { sum, cells }).collect())
    });
    for puzzle in samples().into_iter().map(|sample| sample.puzzle).chain(odd_ones) {
        let drawing = Drawing::new(&puzzle);
        let mut drawn = lines(&drawing.cages);
        let open: Vec<_> = drawn.iter_mut().filter(|line| line.first() != line.last()).collect();
        assert_eq!(open.len(), drawing.sums.len());
        for (line, sum) in open.into_iter().zip(&drawing.sums) {
            let (start, end) = (line[0], line[line.len() - 1]);
            assert_eq!([start, end, (sum.x, sum.y)].map(cell_under), [Some(sum.cell); 3]);
            assert!(start.0 > sum.x + sum_size(puzzle.size()) / 2 && end.1 > sum.y);
            line.extend([(end.0, start.1), start]);
        }
        for cell in puzzle.cells().iter() {
            let middle = (corner(cell).0 + CELL / 2, corner(cell).1 + CELL / 2);
            assert_eq!(winding(&drawn, middle), i32::from(puzzle.cage_of(cell).is_some()));
        }
        for (head, sum) in puzzle.cages().iter().filter_map(|it| Some((it.head(), it.sum?))) {
            let written = drawing.sums.iter().find(|written| written.cell == head).unwrap();
            assert_eq!(written.text.trim_end_matches(char::is_alphabetic), sum.to_string());
        }
    }
}

#[test]
fn the_pieces_of_a_scattered_cage_share_a_letter() {
    let cages = [(Some(9), "11 22"), (Some(3), "13 14"), (None, "31 33"), (None, "43 44")];
    let cages = cages.map(|(sum, codes)| Cage { sum, cells: cells(codes) });
    let sums = Drawing::new(&with_cages(Size::NINE, cages.into())).sums;
    let sums: Vec<_> = sums.iter().map(|sum| format!("{} {}", sum.cell, sum.text)).collect();
    assert_eq!(sums, ["r1c1 9a", "r2c2 a", "r1c3 3", "r3c1 b", "r3c3 b"]);
}

#[test]
fn windows_and_parities_are_shaded_and_nothing_else_is() {
    for puzzle in samples().iter().map(|sample| &sample.puzzle) {
        let (drawing, digits) = (Drawing::new(puzzle), puzzle.size().digits());
        let windows = lines(&drawing.windows);
        for cell in puzzle.cells().iter() {
            let in_window = puzzle.units_of(cell).any(|unit| unit.kind() == UnitKind::Window);
            let point = (corner(cell).0 + 1, corner(cell).1 + 1);
            assert_eq!(winding(&windows, point), i32::from(in_window));
        }
        let shapes = drawing.parities.split_terminator('z').map(|shape| {
            let start = lines(shape.split(['a', 'h']).next().unwrap())[0][0];
            let parity = if shape.contains('a') { DigitSet::ODD } else { DigitSet::EVEN };
            (cell_under(start).unwrap(), parity & digits)
        });
        assert_eq!(shapes.collect::<Vec<_>>(), puzzle.layout().restricted);
        assert_eq!(drawing.diagonals.is_empty(), !puzzle.has(Rule::Diagonal));
    }
}

#[test]
fn notes_keep_clear_of_each_other_of_the_cells_edge_and_of_its_sum() {
    let cell = Cell::default();
    let cage = Cage { sum: Some(3), cells: CellSet::only(cell) };
    for (size, cages) in Size::all().flat_map(|size| [(size, vec![]), (size, vec![cage])]) {
        let puzzle = with_cages(size, cages);
        let top = Drawing::new(&puzzle).sums.first().map_or(MARGIN, |sum| sum.y);
        for skipped in 0..size.side() {
            let shown: DigitSet = size.digits().iter().skip(skipped).collect();
            let grid = NoteGrid::new(&puzzle, shown);
            let (font, far) = (grid.font_size(), MARGIN + CELL);
            let mut earlier: Vec<Point> = Vec::new();
            for (x, y) in shown.iter().map(|digit| grid.middle(Candidate { cell, digit })) {
                assert!(x - font / 2 > MARGIN && y - font / 2 > top && x.max(y) + font / 2 < far);
                assert!(earlier.iter().all(|it| it.0.abs_diff(x).max(it.1.abs_diff(y)) >= font));
                earlier.push((x, y));
            }
        }
    }
}

#[test]
fn the_legend_gives_each_rule_once_in_the_puzzles_symbols() {
    let mut layout = Layout::new(Boxes::new(4, 4).unwrap());
    layout.symbols = Symbols::Plain;
    layout.rules.push(Rule::Diagonal);
    layout.restricted = cells("11 22").iter().map(|cell| (cell, DigitSet::ODD)).collect();
    assert_eq!(
        legend(&Puzzle::new(layout).unwrap()),
        "Each row, column and box holds 1 to G once. So does each diagonal. Circles hold odd digits."
    );
}

#[test]
fn a_classic_picture_is_as_it_was_released() {
    let [givens, board] = ["4", "45"].map(|start| format!("{start:.<81}"));
    let across = |at: &[usize]| -> String {
        at.iter().map(|at| format!("M{at} 11v540M11 {at}h540")).collect()
    };
    let (thin, thick) = (across(&[71, 131, 191, 251, 311, 371, 431, 491]), across(&[191, 371]));
    let released = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="562" height="562" viewBox="0 0 562 562" role="img">
<title>Sudoku</title>
<desc>{givens}</desc>
<rect width="562" height="562" fill="#fff"/>
<path d="{thin}" stroke="#999"/>
<path d="{thick}M11 11h540v540H11z" fill="none" stroke="#111" stroke-width="4"/>
<g font-family="Helvetica,Arial,sans-serif" font-size="36" text-anchor="middle">
<text x="41" y="54" fill="#111" font-weight="bold">4</text>
<text x="101" y="54" fill="#1d4ed8">5</text>
</g>
</svg>
"##
    );
    assert_eq!(format::picture(&givens.parse().unwrap(), &board.parse().unwrap()), released);
}

#[test]
fn a_picture_of_another_kind_carries_its_code_and_never_reads_as_classic() {
    for sample in samples().iter().filter(|sample| !sample.puzzle.is_classic()) {
        let puzzle = &sample.puzzle;
        let svg = format::any::picture(puzzle, &sample.solution.unwrap_or(*puzzle.givens()));
        let code = svg.split_once("<desc>?k=").and_then(|(_, rest)| rest.split_once('<'));
        assert_eq!(Puzzle::from_code(code.unwrap().0).as_ref(), Some(puzzle));
        assert!(format::read(svg.as_bytes()).is_err(), "{svg}");
    }
}

#[test]
fn a_picture_has_the_puzzles_symbols_its_restrictions_and_its_unseen_rules() {
    let mut layout = Layout::new(Boxes::new(3, 4).unwrap());
    let [two, five, twelve] = [2, 5, 12].map(|value| Digit::new(value).unwrap());
    layout.symbols = Symbols::Numbers;
    layout.rules.push(Rule::AntiKnight);
    layout.restricted.push((Cell::new(1, 1).unwrap(), [two, five].into_iter().collect()));
    let givens = Grid::EMPTY.with(Cell::default(), Some(twelve));
    let svg = format::any::picture(&Puzzle::new(layout).unwrap().with_givens(givens), &givens);
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    let texts: Vec<_> = texts.map(|(_, words)| words).collect();
    assert_eq!(texts, ["12", "2", "5", "Anti-knight: cells a knight's move apart differ."]);
}
