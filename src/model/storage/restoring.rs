//! Joining a backup with what is here.
//!
//! Two devices' clocks need not agree, so which work is newer is told from the undo histories.

use ninefold_engine::puzzle::Puzzle;

use super::backup::{self, Damage};
use super::records::Round;
use super::{Record, Storage, form1, form2};
use crate::model::work::{Snapshot, Work};

/// What became of a backup's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restored {
    /// They were not here, or had got less far.
    pub taken: u64,
    /// They had got as far here, or further.
    pub kept: u64,
    /// They went another way here. This one stays on the board, with the backup's one undo away.
    pub forked: u64,
    /// Their records cannot be read by this build, or those here cannot be written by it.
    pub passed_over: u64,
}

impl Storage {
    /// Adds a backup's work to what is here. Nothing changes unless the whole file is sound.
    pub fn restore(&mut self, file: &[u8]) -> Result<Restored, Damage> {
        let mut other = Self::default();
        other.load(Some(backup::read(file)?));
        let latest = self.puzzles().find(|saved| saved.is_unfinished()).map(|it| it.puzzle.clone());
        let mut restored = Restored::default();
        self.newcomers.clear();
        self.left_out = 0;
        for saved in other.worked_on().rev() {
            self.join_puzzle(&other, &saved.puzzle, &mut restored);
        }
        // The game that was under way here is still the one to resume.
        if let Some(work) = latest.and_then(|it| self.work(&it)).filter(|_| restored.taken > 0) {
            self.save(&work);
        }
        let is_unread = |record: &&Record| {
            record.key.strip_prefix(form2::PUZZLE).is_some_and(|code| other.is_unreadable(code))
        };
        restored.passed_over += other.records.all().iter().filter(is_unread).count() as u64;
        self.join_results(&other);
        // What was chosen on this device suits it better.
        if self.settings() == Default::default() && other.settings() != Default::default() {
            self.save_settings(other.settings());
        }
        Ok(restored)
    }

    /// How many of the latest backup's games the browser had no room for.
    pub fn left_out(&self) -> u64 {
        self.left_out
    }

    /// Gives up the restored games that the browser has refused, since they would hold up all other
    /// saving and are still in their file. Says whether there were any.
    pub(super) fn drop_refused_newcomers(&mut self) -> bool {
        let mut refused = std::mem::take(&mut self.newcomers);
        refused.retain(|puzzle| self.records.is_unsaved(&form2::puzzle_key(puzzle)));
        refused.iter().for_each(|puzzle| self.remove(Round::MakeRoom, puzzle));
        self.left_out += refused.len() as u64;
        !refused.is_empty()
    }

    fn is_unreadable(&self, code: &str) -> bool {
        Puzzle::from_code(code).is_none_or(|it| !self.is_ours(&it) || self.is_damaged(&it))
    }

    /// Most games are new here or unchanged, and their histories, which are slow to read, stay text.
    fn join_puzzle(&mut self, other: &Self, puzzle: &Puzzle, restored: &mut Restored) {
        if !self.is_ours(puzzle) {
            return restored.passed_over += 1;
        }
        let key = form2::puzzle_key(puzzle);
        let (ours, theirs) = (self.fields(&key), other.fields(&key));
        let in_form_2 = [&*self, other].iter().all(|it| form1::game(&it.records, puzzle).is_none())
            && !theirs.get("progress").is_empty();
        if in_form_2 && self.records.get(&key).is_none() {
            let mut record = theirs;
            record.set("turn", self.catalogue.next_turn().to_string());
            self.records.change(Round::Write, &key, Some(record.write()));
            self.recatalogue(puzzle);
            self.newcomers.push(puzzle.clone());
            restored.taken += 1;
        } else if in_form_2 && ours.get("progress") == theirs.get("progress") {
            restored.kept += 1;
        } else if let Some(joined) =
            other.work(puzzle).and_then(|it| join(self.work(puzzle), it, restored))
        {
            self.save(&joined);
        }
        self.join_bookmark(other, puzzle);
    }
}

/// The work as it is to be from now on, unless it stays as it is.
fn join(ours: Option<Work>, theirs: Work, restored: &mut Restored) -> Option<Work> {
    let is_replaced = |ours: &Work| {
        let has_gone_on =
            ours.history.undone().is_empty() && theirs.history.continues(&ours.history);
        has_gone_on || ours.history.states().all(|state| state.progress.is_empty())
    };
    let effort = ours.as_ref().map_or(theirs.effort, |ours| ours.effort.max(theirs.effort));
    let Some(mut ours) = ours.filter(|ours| !is_replaced(ours)) else {
        restored.taken += 1;
        return Some(Work { effort, ..theirs });
    };
    let (here, there) = (ours.present().clone(), theirs.present());
    let has_passed =
        |work: &Work, wanted: &Snapshot| work.history.states().any(|state| state == wanted);
    if has_passed(&ours, there) || here.includes(&there.progress) {
        restored.kept += 1;
        return None;
    }
    let undone = ours.history.undone().to_vec();
    ours.history.push(there.clone());
    // Every history has passed the empty board.
    if !here.progress.is_empty() && has_passed(&theirs, &here) && there.includes(&here.progress) {
        restored.taken += 1;
    } else {
        ours.history.push(here.clone());
        restored.forked += 1;
    }
    ours.history.set_undone(undone);
    Some(Work { effort, ..ours })
}
