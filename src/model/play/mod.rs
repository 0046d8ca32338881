//! The Play tab: a player's moves, hints, and time.

mod position;
mod saving;

use ninefold_engine::grid::{Candidate, Cell, Grid};
use ninefold_engine::logic::Explanation;
use ninefold_worker::Request;

pub use self::position::{Mistake, Position};
use super::history::History;
use super::keys::Key;
use super::storage::Settings;
use super::{Effect, Job, Model};

pub const TICK_MS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    ToggleNoting,
    /// Asks for a hint, or for more of the one on show; after its last stage, makes its move.
    Hint,
    Check,
    CloseHint,
    /// Returns to the last position without a mistake.
    Rewind,
    /// Takes out the mistakes, and keeps every other move.
    Mend,
    /// Asks first; given again, clears the position.
    Restart,
    /// Goes on to the next link of the hint's chain, or back to the whole of it.
    Follow,
    Settings(Settings),
    /// Takes the position that a link offers, or keeps one's own.
    TakeOffer(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Where,
    Technique,
    /// The drawn step, and which link of its chain is being followed.
    Step(Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Awaited,
    /// A check found nothing wrong.
    Sound,
    /// The question whether to start again.
    Restart,
    Mistakes(Vec<Mistake>),
    Step(Box<Explanation>, Stage),
}

pub struct Game {
    pub givens: Grid,
    pub solution: Grid,
    pub history: History<Position>,
    pub elapsed_ms: u64,
}

impl Game {
    pub fn position(&self) -> &Position {
        self.history.present()
    }

    pub fn board(&self) -> Grid {
        self.position().board(&self.givens)
    }

    pub fn is_finished(&self) -> bool {
        self.board() == self.solution
    }

    /// The last position without a mistake, and how many moves ago it was. History does not
    /// outlast a reload, so there may be none.
    pub fn last_sound(&self) -> Option<(&Position, u64)> {
        let mut earlier = self.history.past().iter().rev().zip(1..);
        earlier.find(|(position, _)| position.mistakes(&self.solution).is_empty())
    }
}

#[derive(Default)]
pub struct Play {
    /// There is a game once Play has been opened on a puzzle with one solution.
    pub game: Option<Game>,
    pub settings: Settings,
    /// Whether digits go in as notes.
    pub noting: bool,
    pub hint: Option<Hint>,
    /// A link's position, waiting for a choice because the player has progress of their own.
    pub offer: Option<Position>,
    last_tick_ms: Option<u64>,
}

impl Play {
    pub fn is_timed(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_finished())
    }

    pub fn tick(&mut self, now_ms: u64) {
        let period = u64::from(TICK_MS);
        let gap =
            self.last_tick_ms.replace(now_ms).map_or(period, |last| now_ms.saturating_sub(last));
        if let Some(game) = &mut self.game {
            // A longer gap is a sleeping device, not thinking time.
            game.elapsed_ms = game.elapsed_ms.saturating_add(gap.min(5 * period));
        }
    }

    pub(super) fn close(&mut self, effects: &mut Vec<Effect>) {
        (self.game, self.offer) = (None, None);
        self.drop_hint(effects);
    }

    /// A hint stands in place of the pad, so it makes way when the player picks a cell to fill.
    pub(super) fn pick(&mut self, cell: Cell, effects: &mut Vec<Effect>) {
        let acts_on_it = match &self.hint {
            Some(Hint::Step(step, Stage::Step(_))) => {
                step.placement.is_some_and(|placed| placed.cell == cell)
            }
            _ => self.game.as_ref().is_some_and(|game| game.givens.get(cell).is_none()),
        };
        if acts_on_it {
            self.drop_hint(effects);
        }
    }

    fn drop_hint(&mut self, effects: &mut Vec<Effect>) {
        self.hint = None;
        effects.push(Effect::Cancel(Job::Hint));
    }
}

impl Model {
    pub(super) fn play(&mut self, command: Command) {
        let Some(game) = &self.play.game else { return };
        match command {
            Command::TakeOffer(take) => {
                if let Some(position) = self.play.offer.take().filter(|_| take) {
                    self.make_move(position);
                }
            }
            Command::Settings(settings) => {
                self.play.settings = settings;
                self.storage.save_settings(settings, &mut self.effects);
            }
            // The choice between two positions comes before any move.
            _ if self.play.offer.is_some() => {}
            Command::ToggleNoting => self.play.noting = !self.play.noting,
            Command::Hint | Command::Check if game.is_finished() => {}
            Command::Hint => self.hint(),
            Command::Check => {
                let mistakes = game.position().mistakes(&game.solution);
                self.play.hint =
                    Some(if mistakes.is_empty() { Hint::Sound } else { Hint::Mistakes(mistakes) });
                self.unfolded = false;
            }
            Command::CloseHint => self.play.drop_hint(&mut self.effects),
            Command::Rewind => match game.last_sound() {
                Some((earlier, _)) => self.make_move(earlier.clone()),
                None => self.play(Command::Mend),
            },
            Command::Mend => self.make_move(game.position().mended(&game.solution)),
            Command::Follow => {
                if let Some(Hint::Step(step, Stage::Step(link))) = &mut self.play.hint {
                    *link = Some(link.map_or(0, |index| index + 1))
                        .filter(|&next| next < step.links.len());
                }
            }
            Command::Restart if self.play.hint != Some(Hint::Restart) => {
                self.play.drop_hint(&mut self.effects);
                (self.play.hint, self.unfolded) = (Some(Hint::Restart), false);
            }
            Command::Restart => {
                if let Some(game) = self.play.game.as_mut().filter(|game| game.is_finished()) {
                    game.elapsed_ms = 0;
                }
                self.make_move(Position::default());
            }
        }
    }

    pub(super) fn play_key(&mut self, key: Key) {
        let Some(game) = &self.play.game else { return };
        let (cell, board) = (self.cursor, game.board());
        let mut position = game.position().clone();
        match key {
            _ if self.play.offer.is_some() => return,
            Key::Undo => return self.change_position(History::undo),
            Key::Redo => return self.change_position(History::redo),
            _ if game.givens.get(cell).is_some() || game.is_finished() => return,
            Key::Digit(digit) if !self.play.noting => position.digits.set(cell, Some(digit)),
            Key::Digit(_) | Key::Note(_) if board.get(cell).is_some() => return,
            Key::Digit(digit) | Key::Note(digit) => {
                position.toggle_note(
                    Candidate { cell, digit },
                    &board,
                    self.play.settings.automatic_notes,
                );
            }
            _ => position.erase(cell),
        }
        self.make_move(position);
    }

    fn hint(&mut self) {
        let Some(game) = &self.play.game else { return };
        let (givens, board, mut position) = (game.givens, game.board(), game.position().clone());
        let mistakes = position.mistakes(&game.solution);
        self.unfolded = false;
        match &mut self.play.hint {
            _ if !mistakes.is_empty() => self.play.hint = Some(Hint::Mistakes(mistakes)),
            Some(Hint::Awaited) => {}
            Some(Hint::Step(_, stage @ Stage::Where)) => *stage = Stage::Technique,
            Some(Hint::Step(_, stage @ Stage::Technique)) => *stage = Stage::Step(None),
            Some(Hint::Step(step, Stage::Step(_))) => {
                for &Candidate { cell, digit } in &step.eliminations {
                    // Written out, or a player without notes would see nothing change.
                    let notes = &mut position.notes[cell.index()];
                    if !self.play.settings.automatic_notes && notes.is_empty() {
                        *notes = board.candidates(cell);
                    }
                    position.struck[cell.index()].insert(digit);
                }
                if let Some(Candidate { cell, digit }) = step.placement {
                    position.digits.set(cell, Some(digit));
                    self.cursor = cell;
                }
                self.make_move(position);
            }
            _ => {
                let candidates =
                    Cell::all().map(|cell| position.notes_in(cell, &board, true)).collect();
                self.play.hint = Some(Hint::Awaited);
                self.start(Job::Hint, Request::Hint { givens, board, candidates });
            }
        }
    }

    fn make_move(&mut self, position: Position) {
        self.change_position(|history| history.push(position));
    }

    /// Every move passes through here, so that each is saved and no hint outlives its position.
    fn change_position(&mut self, change: impl FnOnce(&mut History<Position>)) {
        if let Some(game) = &mut self.play.game {
            change(&mut game.history);
            // Another tab may have opened another puzzle meanwhile.
            self.storage.save_last(&game.givens, &mut self.effects);
            self.play.drop_hint(&mut self.effects);
            self.save_game();
        }
    }
}
