//! How each cell looks in a game.

use ninefold_engine::puzzle::{Cell, CellSet, Grid, Mistake};

use crate::late;
use crate::model::keys::Key;
use crate::model::play::{Game, Hint};
use crate::view::board::{Accent, Kind, Scene};
use crate::view::widgets::Ui;

/// More centre notes would run into the next cell's.
const MOST_CENTRED: usize = 4;

pub fn of(ui: Ui, game: Game) -> Scene {
    let (play, board) = (&ui.model.open.play, game.board());
    if play.paused {
        return Scene::new(&Grid::EMPTY, &Grid::EMPTY, Kind::Own);
    }
    let mut scene = Scene::new(game.puzzle.givens(), &board, Kind::Own);
    if game.is_finished() {
        return scene;
    }
    scene.set_notes(&game.shown_notes());
    if !matches!(play.hint, Some(Hint::Steps { .. })) {
        mark_selection(ui, game, &mut scene);
    }
    late::run(|| add_own_marks(ui, game, &mut scene));
    scene.mark_clashes(game.puzzle, &board);
    if ui.model.settings.show_mistakes {
        let wrong = ui.model.open.wrong_digits();
        scene.accent(wrong.iter().map(|wrong| wrong.cell).collect(), Accent::Wrong);
    }
    if let Some(Hint::Mistakes(mistakes)) = &play.hint {
        for &mistake in mistakes {
            let is_digit = matches!(mistake, Mistake::WrongDigit(_));
            let accent = if is_digit { Accent::Wrong } else { Accent::Lacking };
            scene.accent(CellSet::only(mistake.cell()), accent);
        }
    }
    scene
}

/// Shades the cells that all selected cells see, and lights the held digit or else the cursor's.
fn mark_selection(ui: Ui, game: Game, scene: &mut Scene) {
    let (selected, board) = (ui.model.selected(), game.board());
    let held = ui.model.open.play.held;
    let lit = held.map_or(selected.single().and_then(|cell| board.get(cell)), Key::digit);
    if held.is_none() {
        let seen = |seen, cell| seen & game.puzzle.peers(cell);
        scene.accent(selected.iter().fold(game.puzzle.cells(), seen), Accent::Near);
    }
    for cell in game.puzzle.cells().iter() {
        scene[cell].own.selected = Some(selected.contains(cell));
        scene[cell].own.lit = lit;
    }
    if let Some(digit) = lit {
        scene.accent(board.cells_with(digit), Accent::Same);
    }
}

/// These show with or without the tools, since a link may bring them.
fn add_own_marks(ui: Ui, game: Game, scene: &mut Scene) {
    let (settings, corners) = (ui.model.settings, game.shown_corner_notes());
    for cell in game.puzzle.cells().iter() {
        let (look, jotting) = (&mut scene[cell], game.progress[cell]);
        look.own.corner = corners[cell.index()];
        let fit_a_line =
            look.notes.len() <= MOST_CENTRED && settings.all_tools && !settings.notes_in_grid;
        look.own.centred = fit_a_line || !look.own.corner.is_empty();
        (look.own.colour, look.own.note_colours) = (jotting.colour, jotting.note_colours);
        let is_new = game.progress.checkpoint().is_some_and(|it| it[cell].digit != jotting.digit);
        if look.kind == Kind::Own && is_new && settings.all_tools {
            look.kind = Kind::Tried;
        }
    }
    if settings.all_tools && settings.show_pairs && ui.model.open.play.hint.is_none() {
        scene.accent(pairs(game), Accent::Pair);
    }
}

/// A cell's notes count if it has any, and else its candidates.
fn pairs(game: Game) -> CellSet {
    let (notes, candidates) = (game.shown_notes(), game.progress.candidates(game.puzzle));
    let is_pair = |cell: &Cell| match notes[cell.index()].len() {
        0 => candidates[cell.index()].len() == 2,
        noted => noted == 2,
    };
    game.puzzle.cells().iter().filter(is_pair).collect()
}
