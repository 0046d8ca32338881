//! What the input hands to a command: a puzzle, or why there is none.

use ninefold_engine::grid::{CellSet, Grid};
use ninefold_engine::puzzle::nine::Progress;

/// One entry of the input. Large files are made of the first kind, so the others are boxed.
pub enum Item {
    Puzzle(Puzzle),
    /// Not yet decoded: that is slow, so it is left to the thread that takes the item.
    Picture(Box<PictureFile>),
    Unreadable(Box<Unreadable>),
}

#[derive(Clone)]
pub struct Puzzle {
    pub givens: Grid,
    pub extras: Option<Box<Extras>>,
}

/// What a picture or a link tells besides the givens.
#[derive(Clone)]
pub struct Extras {
    /// The source's name, for messages.
    pub name: String,
    pub progress: Progress,
    /// The cells to compare with the picture.
    pub doubtful: CellSet,
}

pub struct PictureFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// An entry that cannot be read.
pub struct Unreadable {
    /// Its source, line and cause.
    pub message: String,
    pub line: Option<usize>,
    /// Whether the whole input is at fault, so that there is no list to hold a place in.
    pub alone: bool,
}

impl Puzzle {
    /// What a player has added, if anything.
    pub fn progress(&self) -> Option<&Progress> {
        let progress = self.extras.as_ref().map(|extras| &extras.progress);
        progress.filter(|progress| !progress.is_empty())
    }

    /// The names of the doubtful cells, as in `r1c2`.
    pub fn doubtful(&self) -> Vec<String> {
        let cells = self.extras.iter().flat_map(|extras| extras.doubtful.iter());
        cells.map(|cell| cell.to_string()).collect()
    }
}
