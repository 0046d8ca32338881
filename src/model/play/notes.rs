//! What a tap, a mended mistake and a hint's step do to a player's notes.

use ninefold_engine::puzzle::{
    Candidate, Cell, CellSet, DigitSet, Jotting, Mistake, Notes, Progress,
};
use ninefold_engine::teach::Explanation;

use super::Game;

pub fn toggled(game: Game, Candidate { cell, digit }: Candidate) -> Progress {
    let shown = game.shown_notes()[cell.index()];
    let by_hand = game.notes == Notes::ByHand;
    let mut progress = game.progress.clone();
    let jotting = &mut progress[cell];
    if !shown.contains(digit) {
        jotting.struck.remove(digit);
        if by_hand {
            jotting.notes.insert(digit);
        }
    } else if by_hand && shown.len() == 1 {
        // Rubbing out a cell's only note is tidying, not a claim about the cell.
        *jotting = Jotting::default();
    } else {
        jotting.struck.insert(digit);
    }
    progress
}

/// Why the note would not show, if it would not.
pub fn ruled_out(game: Game, Candidate { cell, digit }: Candidate) -> Option<String> {
    let (puzzle, symbol) = (game.puzzle, game.puzzle.symbol(digit));
    let holders = game.board().cells_with(digit) & puzzle.peers(cell);
    let Some(holder) = holders.first() else {
        let is_barred = !puzzle.allowed(cell).contains(digit);
        return is_barred.then(|| format!("This cell may not hold {symbol}"));
    };
    Some(match puzzle.units_of(cell).find(|unit| unit.cells().meets(holders)) {
        Some(unit) => format!("{symbol} is already in {unit}"),
        None => format!("The {symbol} in {holder:#} rules that out"),
    })
}

/// Takes out the cell's digit or, if it has none, its notes.
pub fn erase(progress: &mut Progress, cell: Cell) {
    if progress[cell].digit.take().is_none() {
        progress[cell] = Jotting::default();
    }
}

pub fn mended(game: Game, mistakes: &[Mistake]) -> Progress {
    let mut progress = game.progress.clone();
    let candidates = game.progress.candidates(game.puzzle);
    for &mistake in mistakes {
        let cell = mistake.cell();
        let right: DigitSet = game.solution.get(cell).into_iter().collect();
        match mistake {
            Mistake::WrongDigit(_) => progress[cell].digit = None,
            Mistake::Struck(_) => show(&mut progress[cell], right, game.notes),
            // All of them, since the right one alone would give it away.
            _ => show(&mut progress[cell], candidates[cell.index()], game.notes),
        }
    }
    progress
}

/// The progress after a step, and the cells whose notes lacked the right digit and were filled in.
pub fn after_step(game: Game, step: &Explanation) -> (Progress, CellSet) {
    let mut progress = game.progress.clone();
    let omissions: CellSet = game.omissions().iter().map(|mistake| mistake.cell()).collect();
    let to_fill = match step.placement {
        // The step was drawn on every cell's candidates, and they stay: the few that it struck from
        // would be notes with no context.
        None => game.puzzle.cells(),
        Some(placed) => {
            progress[placed.cell].digit = Some(placed.digit);
            omissions & narrowed_by(placed, game)
        }
    };
    let drawn = game.sound_part().candidates(game.puzzle);
    for cell in to_fill.iter() {
        show(&mut progress[cell], drawn[cell.index()], game.notes);
    }
    for &Candidate { cell, digit } in &step.eliminations {
        progress[cell].struck.insert(digit);
    }
    (progress, omissions & to_fill)
}

/// The cells that lose a note to this digit and keep others, which then look more certain.
fn narrowed_by(placed: Candidate, game: Game) -> CellSet {
    let shown = game.shown_notes();
    let narrows = |notes: DigitSet| notes.contains(placed.digit) && notes.len() > 1;
    game.puzzle.peers(placed.cell).iter().filter(|peer| narrows(shown[peer.index()])).collect()
}

/// Makes these notes show.
fn show(jotting: &mut Jotting, digits: DigitSet, kind: Notes) {
    jotting.struck -= digits;
    if kind == Notes::ByHand {
        jotting.notes |= digits;
    }
}
