//! A backup from one device, restored on another.

use super::*;
use crate::model::storage::{Damage, Restored};
use crate::model::{games, import};

impl Page {
    fn backup(&mut self) -> String {
        self.act(Action::Games(games::Command::BackUp));
        self.file.clone()
    }

    fn restore(&mut self, file: &[u8]) -> Result<Restored, Damage> {
        self.act(Action::Dialog(Some(Dialog::Backup)));
        self.act(Action::Import(import::Command::Read(file.into())));
        self.model.games.restored.unwrap()
    }
}

/// A device on which these digits of the first row were played, in this order.
fn played(moves: &[(usize, u8)]) -> Page {
    let mut page = game(PUZZLE);
    moves.iter().for_each(|&(column, value)| page.enter(cell(1, column), value));
    page
}

#[test]
fn a_new_device_gets_the_games_with_their_undo_and_the_results_and_the_settings() {
    let mut old = game(PUZZLE);
    old.set(|it| it.left_handed = true);
    old.finish_in(90);
    old.solve_daily("2000-01-01");
    let killer = samples::query(&samples::small_killer().puzzle, Tab::Play);
    old.visit(&killer);
    old.wait(7_000, 0);
    old.enter(cell(1, 1), 2);

    let mut new = Page::open("");
    new.paste(&old.backup().replace('\n', "\r\n"));
    assert_eq!(new.model.games.restored, Some(Ok(Restored { taken: 3, ..Restored::default() })));
    new.visit("");
    assert_eq!((new.query(), &new.model.open.work), (&*killer, &old.model.open.work));
    assert_eq!((new.best_easy_time(), new.model.streak()), (old.best_easy_time(), 1));
    assert!(new.model.settings.left_handed);
}

#[test]
fn of_two_states_of_one_game_the_later_wins_whichever_device_has_it() {
    let (early, late) = (&[(2, 5)], &[(2, 5), (5, 7)]);
    for (here, there, taken) in [(&early[..], &late[..], 1), (late, early, 0)] {
        let mut page = played(here);
        let restored = page.restore(played(there).backup().as_bytes());
        assert_eq!(restored, Ok(Restored { taken, kept: 1 - taken, ..Restored::default() }));
        assert_eq!(page.own(), starting("05007"));
        page.reload();
        assert_eq!(page.own(), starting("05007"));
    }
}

#[test]
fn a_digit_that_was_erased_since_the_backup_stays_erased() {
    let mut page = played(&[(2, 5), (5, 3)]);
    let file = page.backup();
    page.act(Action::Pad(Key::Delete));
    page.restore(file.as_bytes()).unwrap();
    assert_eq!(page.own(), starting("05"));
}

#[test]
fn a_game_that_went_two_ways_stays_as_it_is_here_with_the_other_one_undo_away() {
    let (mut page, file) = (played(&[(2, 5), (5, 7)]), played(&[(2, 5), (6, 9)]).backup());
    assert_eq!(page.restore(file.as_bytes()), Ok(Restored { forked: 1, ..Restored::default() }));
    assert_eq!(page.restore(file.as_bytes()), Ok(Restored { kept: 1, ..Restored::default() }));
    assert_eq!(page.own(), starting("05007"));
    page.undo();
    assert_eq!(page.own(), starting("050009"));
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_changes_nothing() {
    let file = played(&[(2, 5), (5, 7)]).backup().trim_end().as_bytes().to_vec();
    let mut page = played(&[(2, 5)]);
    page.act(Action::Dialog(Some(Dialog::Backup)));
    let before = page.browser.records.clone();
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1;
        assert!(page.restore(&file[..at]).is_err() && page.restore(&changed).is_err(), "byte {at}");
        assert_eq!(page.browser.records, before);
    }
    assert_eq!(page.restore(PUZZLE.as_bytes()), Err(Damage::NoBackup));
    assert_eq!(page.restore(b"Ninefold backup 2\nend 0"), Err(Damage::Later));
}

#[test]
fn backups_that_go_to_and_fro_never_put_the_other_devices_position_on_the_board() {
    let (mut phone, mut laptop) = (played(&[(2, 5)]), played(&[(5, 7), (6, 9), (7, 6)]));
    for _ in 0..2 {
        phone.restore(laptop.backup().as_bytes()).unwrap();
        laptop.restore(phone.backup().as_bytes()).unwrap();
        assert_eq!([phone.own(), laptop.own()], ["05", "0000796"].map(starting));
    }
    // The phone goes on from the laptop's position, and that is newer.
    phone.act(Action::Dialog(None));
    phone.undo();
    phone.enter(cell(1, 9), 3);
    laptop.restore(phone.backup().as_bytes()).unwrap();
    assert_eq!(laptop.own(), starting("000079603"));
}

#[test]
fn moves_that_were_undone_here_can_still_be_redone() {
    let mut page = played(&[(2, 5), (5, 7)]);
    (0..2).for_each(|_| page.undo());
    page.restore(played(&[(6, 9)]).backup().as_bytes()).unwrap();
    (0..2).for_each(|_| page.redo());
    assert_eq!(page.own(), starting("05007"));
}

#[test]
fn a_digit_that_was_erased_on_the_other_device_goes_here_too() {
    let [mut page, mut other] = [(); 2].map(|()| played(&[(2, 5), (5, 3)]));
    other.act(Action::Pad(Key::Delete));
    page.restore(other.backup().as_bytes()).unwrap();
    assert_eq!(page.own(), starting("05"));
}

#[test]
fn games_that_do_not_fit_are_left_out_and_the_one_under_way_is_saved_and_resumed() {
    let mut other = game(HARD);
    other.finish();
    other.visit(&link_to(EXTREME, "&view=play"));
    other.enter(cell(1, 1), 7);
    let mut page = played(&[(2, 5)]);
    page.browser.quota = Some(page.browser.bytes_stored() + 300);
    page.restore(other.backup().as_bytes()).unwrap();
    assert_eq!(page.model.storage.left_out(), 1);
    assert!(page.model.storage.keeps(&puzzle(PUZZLE)));
    page.visit("");
    assert_eq!((page.givens(), page.model.listed_games().len()), (grid(PUZZLE), 2));
}
