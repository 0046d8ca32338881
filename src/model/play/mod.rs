//! The Play tab: a player's moves, and their time.

mod aids;
mod hint;
mod keyboard;
mod marks;
mod notes;
mod selection;
mod writing;

use ninefold_engine::puzzle::{Cell, DigitSet, Grid, Mistake, Notes, Progress, Puzzle};

pub use self::aids::Aid;
pub use self::hint::{Hint, Stage};
pub use self::selection::{Gesture, Selection};
pub use self::writing::Mode;
use super::keys::Key;
use super::settings::Settings;
use super::teaching::Topic;
use super::work::Snapshot;
use super::{Model, Tab};
use crate::late;

pub const TICK_MS: u32 = 1_000;

/// A longer gap between ticks is a sleeping device, not thinking time.
const LONGEST_GAP_MS: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Mode(Mode),
    Gesture(Gesture),
    Aid(Aid),
    Pause(bool),
    /// Asks for a hint, or for more of the one on show; after its last stage, makes its move.
    Hint,
    Check,
    CloseHint,
    /// Makes all that are left of the hint's moves, as one.
    ApplyAll,
    /// Returns to the last position without a mistake.
    Rewind,
    /// Puts right the mistakes on show, and keeps every other move.
    Mend,
    Restart,
    /// Takes the progress that a link offers, or keeps one's own.
    TakeOffer(bool),
}

#[derive(Default)]
pub struct Play {
    pub mode: Mode,
    /// The key of the pad whose digit is lit. When entering digit first, each tap on a cell writes it.
    pub held: Option<Key>,
    pub selection: Selection,
    pub paused: bool,
    pub hint: Option<Hint>,
    /// The digits at the latest hint that was counted, so that looking at it again is not another.
    hinted_at: Option<Grid>,
    /// Whether another tab has shown some of the answer.
    pub(super) has_peeked: bool,
}

impl Play {
    /// Leaves only the cursor's cell selected, and no digit lit unless it is to be written.
    pub(super) fn let_go(&mut self, settings: Settings) {
        self.selection = Selection::default();
        self.held.take_if(|_| !settings.enters_digit_first());
    }
}

/// A puzzle with one solution, as its player sees it.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: &'a Grid,
    pub progress: &'a Progress,
    pub notes: Notes,
}

impl Game<'_> {
    pub fn board(self) -> Grid {
        self.progress.board(self.puzzle.givens())
    }

    pub fn is_finished(self) -> bool {
        self.board() == *self.solution
    }

    pub fn shown_notes(self) -> [DigitSet; Cell::COUNT] {
        self.progress.notes(self.puzzle, self.notes)
    }

    /// What a hint starts from.
    pub fn sound_part(self) -> Progress {
        self.progress.sound_part(self.puzzle, self.solution, self.notes)
    }

    /// The mistakes that nothing can be built on.
    pub fn blunders(self) -> Vec<Mistake> {
        let mut mistakes = self.progress.mistakes(self.puzzle, self.solution, self.notes);
        mistakes.retain(|mistake| !matches!(mistake, Mistake::LeftOut(_)));
        mistakes
    }

    /// The cells whose notes lack the right digit. Many players note only some candidates, so these
    /// are worth a warning, but stop no hint.
    pub fn omissions(self) -> Vec<Mistake> {
        let mut mistakes = self.progress.mistakes(self.puzzle, self.solution, self.notes);
        mistakes.retain(|mistake| matches!(mistake, Mistake::LeftOut(_)));
        mistakes
    }
}

impl Model {
    /// The game, if Play is open on a puzzle with one solution.
    pub fn game(&self) -> Option<Game<'_>> {
        let solution = self.open.findings.solution().filter(|_| self.tab == Tab::Play)?;
        let (puzzle, progress) = (self.puzzle(), self.open.progress());
        Some(Game { puzzle, solution, progress, notes: self.settings.notes() })
    }

    pub(super) fn is_playing(&self) -> bool {
        self.game().is_some()
    }

    /// Time counts while the player can see the board and make a move.
    pub(super) fn is_timed(&self) -> bool {
        let waiting = self.dialog.is_some()
            || self.open.play.paused
            || self.open.rival_offer().is_some()
            || matches!(self.topic(), Some(Topic::Exercise(..)));
        !waiting && self.game().is_some_and(|game| !game.is_finished())
    }

    pub(super) fn add_time(&mut self, gap_ms: u64) {
        let work = &mut self.open.work;
        work.times.add(work.present().attempt, gap_ms.min(LONGEST_GAP_MS));
    }

    /// The last progress on these clues without a blunder, and how many moves ago that was.
    pub fn last_sound(&self) -> Option<(&Snapshot, u64)> {
        let game = self.game()?;
        let past = self.open.work.history.past().iter().rev();
        let mut moves = past.take_while(|earlier| earlier.puzzle == *game.puzzle).zip(1..);
        let is_sound = |progress| Game { progress, ..game }.blunders().is_empty();
        moves.find(|(earlier, _)| is_sound(&earlier.progress)).filter(|_| self.open.offer.is_none())
    }

    pub(super) fn play(&mut self, command: Command) {
        let Some(game) = self.game() else { return };
        match command {
            Command::TakeOffer(take) => {
                if let Some(progress) = self.open.offer.take().filter(|_| take) {
                    self.make_move(progress);
                    if self.open.offer_is_from_text {
                        late::run(|| self.present_position());
                    }
                }
            }
            // The choice between two positions comes before any move.
            _ if self.open.rival_offer().is_some() => self.set_dialog(None),
            Command::Pause(paused) => {
                let paused = paused && !game.is_finished();
                self.match_layers(&[]);
                self.open.play.paused = paused;
            }
            Command::Restart => self.restart(),
            Command::Check if game.is_finished() => {}
            Command::Check => self.check(),
            _ if self.open.play.paused => {}
            Command::Mode(mode) => self.open.play.set_mode(mode),
            _ if game.is_finished() => {}
            Command::Gesture(gesture) => _ = late::run(|| self.follow_gesture(gesture)),
            Command::Aid(aid) => _ = late::run(|| self.use_aid(aid)),
            Command::Hint => {
                self.count_hint();
                self.hint();
            }
            Command::CloseHint => self.open.play.hint = None,
            Command::ApplyAll => _ = late::run(|| self.apply_hint(usize::MAX)),
            Command::Rewind => {
                self.count_hint();
                if let Some((earlier, _)) = self.last_sound() {
                    self.make_move(earlier.progress.clone());
                }
            }
            Command::Mend => {
                if let Some(Hint::Mistakes(mistakes)) = &self.open.play.hint {
                    let mended = notes::mended(game, mistakes);
                    self.count_hint();
                    self.make_move(mended);
                }
            }
        }
    }

    pub fn can_move(&self) -> bool {
        self.game_to_move_in().is_some()
    }

    /// The game, if a move can be made in it now.
    fn game_to_move_in(&self) -> Option<Game<'_>> {
        let is_held_up = self.open.play.paused || self.open.rival_offer().is_some();
        self.game().filter(|game| !is_held_up && !game.is_finished())
    }

    fn restart(&mut self) {
        let work = &self.open.work;
        let attempt = work.times.0.len().max(work.present().attempt + 1);
        self.edit(Snapshot {
            puzzle: work.puzzle().clone(),
            progress: Progress::default(),
            attempt,
        });
        self.match_layers(&[]);
    }

    fn make_move(&mut self, progress: Progress) {
        self.edit(self.open.work.present().with_progress(progress));
    }
}
