//! What a tap, a mended mistake and a hint's step do to a player's notes.

use ninefold_engine::puzzle::{
    Candidate, CellSet, Digit, DigitSet, Jotting, Mistake, Notes, Progress,
};
use ninefold_engine::teach::Explanation;

use super::Game;

/// Puts the note into those of the cells that lack it or, if none does, takes it out of all.
pub fn toggled(game: Game, cells: CellSet, digit: Digit) -> Progress {
    let (shown, by_hand) = (game.shown_notes(), game.notes == Notes::ByHand);
    let adds = cells.iter().any(|cell| !shown[cell.index()].contains(digit));
    let mut progress = game.progress.clone();
    for cell in cells.iter() {
        let jotting = &mut progress[cell];
        if adds {
            show(jotting, DigitSet::only(digit), game.notes);
            continue;
        }
        if by_hand && shown[cell.index()].len() == 1 {
            // Rubbing out a cell's only note is tidying, not a claim about the cell.
            (jotting.notes, jotting.struck) = (DigitSet::EMPTY, DigitSet::EMPTY);
        } else {
            jotting.struck.insert(digit);
        }
        jotting.note_colours.set(digit, None);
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
pub fn show(jotting: &mut Jotting, digits: DigitSet, kind: Notes) {
    jotting.struck -= digits;
    if kind == Notes::ByHand {
        jotting.notes |= digits;
    }
}
