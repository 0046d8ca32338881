//! A drawn picture on its way through the reader, and the puzzle that most tests draw.

use std::path::Path;

use ninefold_engine::grid::Grid;
use ninefold_engine::solver::{Outcome, solve};
use ninefold_vision::{Picture, Point, Reading, Refusal, read, read_between};

use crate::draw::canvas::{Canvas, Place};

/// 25 givens and one solution.
pub const GIVENS: &str =
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
/// 30 givens and one solution.
pub const OTHER_GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub fn grid(cells: &str) -> Grid {
    cells.parse().unwrap()
}

pub fn solution(givens: &str) -> String {
    let Outcome::Unique(solution) = solve(&grid(givens)) else { panic!("not unique: {givens}") };
    solution.to_string()
}

/// `cells` with one of them changed.
pub fn changed(cells: &str, cell: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &cells[..cell], &cells[cell + 1..])
}

pub struct Shot {
    canvas: Canvas,
    pub picture: Picture,
}

impl Shot {
    pub fn of(canvas: Canvas) -> Self {
        let picture = Picture::from_rgba(canvas.0.width() as usize, &canvas.0).unwrap();
        Self { canvas, picture }
    }

    pub fn read(&self) -> Result<Vec<Reading>, Refusal> {
        read(&self.picture)
    }

    pub fn read_between(&self, corners: [Place; 4]) -> Result<Reading, Refusal> {
        read_between(&self.picture, corners.map(|(x, y)| Point { x, y }))
    }

    #[track_caller]
    pub fn first(&self) -> Reading {
        self.read().expect("a grid is found").remove(0)
    }

    /// The first reading is this classic puzzle, with these digits of a player.
    #[track_caller]
    pub fn assert_position(&self, givens: &str, placed: Grid) -> Reading {
        let reading = self.first();
        assert_eq!(reading.givens, grid(givens), "the givens");
        assert_eq!(reading.placed, placed, "the player's digits");
        assert_eq!((reading.variant, reading.unique), (None, true));
        reading
    }

    /// The first reading is [`GIVENS`], and nothing more.
    #[track_caller]
    pub fn assert_givens(&self) -> Reading {
        self.assert_position(GIVENS, Grid::EMPTY)
    }
}

impl Drop for Shot {
    fn drop(&mut self) {
        let thread = std::thread::current();
        let Some(test) = thread.name().filter(|_| std::thread::panicking()) else { return };
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failures");
        let file = folder.join(format!("{}.png", test.replace("::", "-")));
        if std::fs::create_dir_all(folder).is_ok() && self.canvas.0.save(&file).is_ok() {
            eprintln!("the picture: {}", file.display());
        }
    }
}
