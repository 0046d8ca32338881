//! Links, and the digits that go into an export.

use super::*;
use crate::model::export::Command;

impl Page {
    fn export(&mut self, command: Command) -> String {
        self.act(Action::Export(command));
        self.model.link_to_share().strip_prefix(SITE).unwrap().into()
    }
}

#[test]
fn a_link_with_nothing_to_choose_is_sent_at_once() {
    for view in ["", "&view=play"] {
        let mut page = Page::open(&link_to(PUZZLE, view));
        page.export(Command::Share);
        assert_eq!(page.shared, Some(format!("{SITE}{}", link_to(PUZZLE, view))));
    }
}

#[test]
fn a_link_has_the_solution_only_on_request_and_waits_for_the_choice() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=solution"));
    assert_eq!(page.export(Command::Share), link_to(PUZZLE, ""));
    page.export(Command::ToggleMoment);
    assert_eq!(page.shared, None);
    page.export(Command::SendLink);
    assert_eq!(page.shared, Some(format!("{SITE}{}", link_to(PUZZLE, "&view=solution"))));
}

#[test]
fn a_link_has_the_progress_only_on_request() {
    for tab in [Tab::Play, Tab::Solve] {
        let mut page = game(PUZZLE);
        page.enter(cell(1, 2), 5);
        page.note(cell(1, 5), &[7]);
        page.act(Action::Tab(tab));
        assert!(!page.export(Command::Share).contains("pos=") && page.shared.is_none());
        let friend = Page::open(&page.export(Command::ToggleProgress));
        assert_eq!((friend.progress(), friend.model.tab), (page.progress(), tab));
    }
}

#[test]
fn with_the_digits_on_the_board_is_a_choice_about_one_puzzle() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=solution"));
    page.act(Action::Dialog(Some(Dialog::Export)));
    page.export(Command::ToggleDigits);
    page.work();
    assert!(page.model.text_to_export().unwrap().starts_with("452179683"));
    page.paste(&format!("{SITE}{}", link_to(HARD, "&view=solution")));
    page.act(Action::Dialog(Some(Dialog::Export)));
    page.work();
    assert_eq!(page.model.text_to_export().unwrap().trim(), HARD);
}
