//! Which cells a finger, or the arrow keys, have gone over.

use ninefold_engine::puzzle::{Cell, CellSet, Size};

/// A point is measured from the board's top left corner, in this many parts of its side.
pub const BOARD: i32 = 4096;

/// A cell's side, in the units of a stroke.
const CELL: i32 = 64;
/// A stroke is followed in steps of this length, so a fast one meets every cell on its way.
const STEP: i32 = 4;
/// How far a finger must go over a line to have crossed it.
const MARGIN: i32 = 10;
/// A cell's corners are cut off this far from its middle, counting along rows and columns.
const REACH: i32 = 42;
/// A corner that a finger passed through for this many steps was on its way.
const BRUSH_STEPS: u8 = 4;

/// Going back lets go of the cells behind. They come back if the stroke then turns into a new cell,
/// since that is how a T or a plus is drawn.
pub struct Stroke {
    /// Each cell as it was first reached, and the cell that it was reached from.
    taken: Vec<(Cell, Cell)>,
    /// How many of them have not been let go.
    kept: usize,
    pub at: Cell,
    point: [i32; 2],
    /// The latest cell whose corner was passed since `at` was reached, and for how many steps.
    brushed: (Cell, u8),
}

impl Stroke {
    pub fn new(cell: Cell) -> Self {
        Self { taken: vec![(cell, cell)], kept: 1, at: cell, point: [0; 2], brushed: (cell, 0) }
    }

    pub fn press(size: Size, point: [i32; 2]) -> Self {
        let point = on_board(size, point);
        Self { point, ..Self::new(cell_under(point)) }
    }

    pub fn first(&self) -> Cell {
        self.taken.first().map_or(self.at, |&(cell, _)| cell)
    }

    pub fn cells(&self) -> CellSet {
        self.taken.iter().take(self.kept).map(|&(cell, _)| cell).collect()
    }

    pub fn move_to(&mut self, size: Size, point: [i32; 2]) {
        let ([x, y], [to_x, to_y]) = (self.point, on_board(size, point));
        let steps = (to_x - x).abs().max((to_y - y).abs()) / STEP;
        for step in 1..=steps {
            self.point = [x + (to_x - x) * step / steps, y + (to_y - y) * step / steps];
            self.follow(size);
        }
    }

    fn follow(&mut self, size: Size) {
        let cell = cell_under(self.point);
        let [across, down] = self.point.map(|along| (along % CELL - CELL / 2).abs());
        let has_crossed = |off_middle, same_line| same_line || off_middle <= CELL / 2 - MARGIN;
        let is_well_inside = across + down <= REACH
            && has_crossed(across, cell.column() == self.at.column())
            && has_crossed(down, cell.row() == self.at.row());
        let (brushed, steps) = self.brushed;
        if cell == self.at {
            self.brushed = (cell, 0);
        } else if is_well_inside {
            // Only a stroke that would fall apart takes the corner that it has cut.
            let is_joined = (size.neighbours(cell) | CellSet::only(cell)).meets(self.cells());
            if !is_joined && steps >= BRUSH_STEPS {
                self.enter(brushed);
            }
            self.enter(cell);
        } else if size.neighbours(self.at).contains(cell) {
            self.brushed = (cell, if cell == brushed { steps.saturating_add(1) } else { 1 });
        }
    }

    pub fn enter(&mut self, cell: Cell) {
        match self.taken.iter().position(|&(taken, _)| taken == cell) {
            None => {
                self.taken.push((cell, self.at));
                self.kept = self.taken.len();
            }
            Some(index) if index >= self.kept => self.kept = index + 1,
            Some(_) if self.kept > 1 && self.taken[self.kept - 1] == (self.at, cell) => {
                self.kept -= 1
            }
            Some(_) => {}
        }
        self.at = cell;
        self.brushed = (cell, 0);
    }
}

/// A finger that slips off the board goes on along its edge.
fn on_board(size: Size, point: [i32; 2]) -> [i32; 2] {
    let side = size.side() as i32 * CELL;
    point.map(|along| (along.clamp(0, BOARD) * side / BOARD).clamp(CELL / 2, side - CELL / 2))
}

fn cell_under([x, y]: [i32; 2]) -> Cell {
    Cell::new((y / CELL) as usize, (x / CELL) as usize).unwrap_or_default()
}
