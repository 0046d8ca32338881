//! A plain solver. It reads only a puzzle's layout and givens, and works every rule out again.

use ninefold_engine::puzzle::{Cell, CellSet, Digit, Grid, Puzzle, Regions, Rule};

/// Every rule, as lists of cells by their place in reading order.
struct Rules {
    side: usize,
    /// For each cell, those that must differ from it.
    rivals: Vec<Vec<usize>>,
    allowed: Vec<Vec<usize>>,
    sums: Vec<(usize, Vec<usize>)>,
}

impl Rules {
    fn of(puzzle: &Puzzle) -> Self {
        let (layout, side) = (puzzle.layout(), puzzle.size().side());
        let cell = |at: usize| Cell::new(at / side, at % side).unwrap();
        let (high, wide) = match layout.boxes() {
            Some(boxes) => (boxes.rows(), boxes.columns()),
            None => {
                let high = (1..=4).filter(|high| side % high == 0 && high * high <= side).max();
                (high.unwrap(), side / high.unwrap())
            }
        };
        let window = |line: usize, length: usize| {
            let (number, within) = (line / (length + 1), line % (length + 1));
            (within > 0 && (number + 1) * (length + 1) < side).then_some(number)
        };
        let window = |it: Cell| window(it.row(), high).zip(window(it.column(), wide));
        let differ = |a: Cell, b: Cell| {
            let both = |cells: CellSet| cells.contains(a) && cells.contains(b);
            let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
            let same_region = match &layout.regions {
                Regions::Boxes(_) => {
                    (a.row() / high, a.column() / wide) == (b.row() / high, b.column() / wide)
                }
                Regions::Jigsaw(_, regions) => regions.iter().any(|&cells| both(cells)),
            };
            let on_diagonal = [a, b].iter().all(|it| it.row() == it.column())
                || [a, b].iter().all(|it| it.row() + it.column() == side - 1);
            (down == 0 || across == 0 || same_region)
                || layout.cages.iter().any(|cage| both(cage.cells))
                || layout.has(Rule::Diagonal) && on_diagonal
                || layout.has(Rule::Windoku) && window(a).is_some() && window(a) == window(b)
                || layout.has(Rule::AntiKnight) && matches!((down, across), (1, 2) | (2, 1))
                || layout.has(Rule::AntiKing) && (down, across) == (1, 1)
        };
        let all = || 0..side * side;
        let may_hold = |at: usize, value: usize| {
            let digit = Digit::new(value as u8).unwrap();
            puzzle.givens().get(cell(at)).is_none_or(|given| given == digit)
                && layout.restricted.iter().all(|it| it.0 != cell(at) || it.1.contains(digit))
        };
        let places = |cells: CellSet| all().filter(|&at| cells.contains(cell(at))).collect();
        Self {
            side,
            rivals: all()
                .map(|a| all().filter(|&b| a != b && differ(cell(a), cell(b))).collect())
                .collect(),
            allowed: all().map(|at| (1..=side).filter(|&it| may_hold(at, it)).collect()).collect(),
            sums: (layout.cages.iter())
                .filter_map(|cage| Some((cage.sum?.into(), places(cage.cells))))
                .collect(),
        }
    }

    /// Whether `value` at `at` breaks no rule with the other values, of which 0 is a blank.
    fn fits(&self, values: &[usize], at: usize, value: usize) -> bool {
        let can_make = |(sum, cells): &(usize, Vec<usize>)| {
            let others = || cells.iter().filter(|&&other| other != at).map(|&other| values[other]);
            let (total, blanks) = (value + others().sum::<usize>(), others().filter(|&it| it == 0));
            let blanks = blanks.count();
            (total + blanks..=total + blanks * self.side).contains(sum)
        };
        self.allowed[at].contains(&value)
            && self.rivals[at].iter().all(|&other| values[other] != value)
            && self.sums.iter().filter(|(_, cells)| cells.contains(&at)).all(can_make)
    }

    fn count(&self, values: &mut [usize], limit: u64) -> u64 {
        let options = |at: usize| -> (usize, Vec<usize>) {
            (at, (1..=self.side).filter(|&value| self.fits(values, at, value)).collect())
        };
        let blanks = (0..values.len()).filter(|&at| values[at] == 0);
        let Some((at, options)) = blanks.map(options).min_by_key(|(_, it)| it.len()) else {
            return limit.min(1);
        };
        let mut total = 0;
        for value in options {
            if total < limit {
                values[at] = value;
                total += self.count(values, limit - total);
            }
        }
        values[at] = 0;
        total
    }
}

/// The number of solutions, or `limit` if there are more. It is slow on a sparse puzzle above 6x6.
pub fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    let rules = Rules::of(puzzle);
    rules.count(&mut vec![0; rules.side * rules.side], limit)
}

/// Whether `solution` fills the board, keeps the givens and obeys every rule.
pub fn solves(solution: &Grid, puzzle: &Puzzle) -> bool {
    let rules = Rules::of(puzzle);
    let value = |at: usize| solution.get(Cell::new(at / rules.side, at % rules.side).unwrap());
    let values: Vec<usize> = (0..rules.side * rules.side)
        .map(|at| value(at).map_or(0, |it| it.value().into()))
        .collect();
    values.iter().enumerate().all(|(at, &value)| rules.fits(&values, at, value))
}
