//! The dialogs about all games: the calendar, the list, and the backup.

use ninefold_engine::link::Link;
use ninefold_engine::puzzle::Puzzle;

use super::storage::{Damage, Record, Restored, Summary};
use super::{Dialog, Effect, Model};

/// The list grows by this many at a time.
pub const A_PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Turns the calendar so many months on.
    Turn(i32),
    ShowMore,
    Delete(Box<Puzzle>),
    PutBack(Box<Puzzle>),
    BackUp,
}

/// What the open dialog has come to. It starts afresh with each.
#[derive(Default)]
pub struct Games {
    /// How far the calendar is from this month.
    pub months_on: i32,
    pub more_pages: usize,
    /// These keep their places in the list, from which they can be put back.
    deleted: Vec<(Summary, Vec<Record>)>,
    pub restored: Option<Result<Restored, Damage>>,
}

impl Model {
    pub(super) fn manage_games(&mut self, command: Command) {
        match command {
            Command::Turn(by) => self.games.months_on = (self.games.months_on + by).min(0),
            Command::ShowMore => self.games.more_pages += 1,
            Command::Delete(puzzle) => self.delete(&puzzle),
            Command::PutBack(puzzle) => {
                if let Some(at) = self.games.deleted.iter().position(|(it, _)| it.puzzle == *puzzle)
                {
                    self.storage.put_back(&puzzle, self.games.deleted.remove(at).1);
                }
            }
            Command::BackUp => {
                let name = format!("ninefold-backup-{}.txt", self.today.code());
                self.effects.push(Effect::Save { name, text: self.storage.backup() });
            }
        }
    }

    /// All saved work, the unfinished first and the latest first, and whether each was just deleted.
    pub fn listed_games(&self) -> Vec<(&Summary, bool)> {
        let worked_on = self.storage.worked_on();
        let finished = worked_on.clone().filter(|saved| saved.finished);
        let all = worked_on.filter(|saved| !saved.finished).chain(finished);
        let mut listed: Vec<_> = all.map(|saved| (saved, false)).collect();
        for (gone, _) in &self.games.deleted {
            let is_before = |it: &Summary| (it.finished, gone.turn) < (gone.finished, it.turn);
            listed.insert(listed.partition_point(|(other, _)| is_before(other)), (gone, true));
        }
        listed
    }

    fn delete(&mut self, puzzle: &Puzzle) {
        let Some(summary) = self.storage.puzzles().find(|it| it.puzzle == *puzzle).cloned() else {
            return;
        };
        // While it is on the board it would only be saved again.
        if puzzle == self.puzzle() {
            let games = std::mem::take(&mut self.games);
            self.open_link(Link::new(Puzzle::default(), self.tab.view()));
            self.set_dialog(Some(Dialog::Games));
            self.games = games;
        }
        self.games.deleted.push((summary, self.storage.delete(puzzle)));
    }

    pub(super) fn restore(&mut self, file: &[u8]) {
        self.set_dialog(Some(Dialog::Backup));
        self.save_bookmark();
        let restored = self.storage.restore(file);
        self.games.restored = Some(restored);
        if restored.is_ok() {
            self.adopt_settings(self.storage.settings());
            self.catch_up_with_storage(true);
            self.effects.push(Effect::KeepStorage);
        }
    }
}
