//! Corner notes and colours: a player's own aids to thought, which no hint or check reads.

use ninefold_engine::puzzle::{Candidate, Cell, CellSet, Colour, Digit, DigitSet, Progress};

use super::Game;

/// A note goes through this many colours, which is enough for two chains at once.
const NOTE_COLOURS: u8 = 4;

impl Game<'_> {
    /// As with other notes, a digit on the board hides those that it rules out, and erases none.
    pub fn shown_corner_notes(self) -> [DigitSet; Cell::COUNT] {
        let (board, mut shown) = (self.board(), [DigitSet::EMPTY; Cell::COUNT]);
        for cell in (self.puzzle.cells() - board.filled()).iter() {
            shown[cell.index()] = self.progress[cell].corner & self.puzzle.candidates(&board, cell);
        }
        shown
    }

    /// Those of the cells that show this note, in the centre or in a corner.
    pub fn cells_with_note(self, cells: CellSet, digit: Digit) -> CellSet {
        let (centre, corner) = (self.shown_notes(), self.shown_corner_notes());
        cells
            .iter()
            .filter(|cell| (centre[cell.index()] | corner[cell.index()]).contains(digit))
            .collect()
    }

    /// After the last colour comes none.
    pub fn next_note_colour(self, Candidate { cell, digit }: Candidate) -> Option<Colour> {
        let now = self.progress[cell].note_colours.get(digit).map_or(0, Colour::number);
        Colour::new(now + 1).filter(|next| next.number() <= NOTE_COLOURS)
    }
}

/// Puts the note into those of the cells that lack it or, if none does, takes it out of all.
pub fn with_corner_note(game: Game, cells: CellSet, digit: Digit) -> Progress {
    let mut progress = game.progress.clone();
    let adds = cells.iter().any(|cell| !progress[cell].corner.contains(digit));
    for cell in cells.iter() {
        let corner = &mut progress[cell].corner;
        if adds { corner.insert(digit) } else { corner.remove(digit) }
    }
    progress
}

/// Colours the cells or, if all have that colour already, takes it away.
pub fn with_colour(progress: &Progress, cells: CellSet, colour: Colour) -> Progress {
    let adds = cells.iter().any(|cell| progress[cell].colour != Some(colour));
    let mut progress = progress.clone();
    cells.iter().for_each(|cell| progress[cell].colour = Some(colour).filter(|_| adds));
    progress
}

/// Gives the note, wherever it shows in the cells, the colour after the first one's.
pub fn with_next_note_colour(game: Game, cells: CellSet, digit: Digit) -> Result<Progress, String> {
    let cells = game.cells_with_note(cells, digit);
    let none_here = || format!("There is no note {} here to colour", game.puzzle.symbol(digit));
    let next =
        game.next_note_colour(Candidate { cell: cells.first().ok_or_else(none_here)?, digit });
    let mut progress = game.progress.clone();
    cells.iter().for_each(|cell| progress[cell].note_colours.set(digit, next));
    Ok(progress)
}
