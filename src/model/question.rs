//! Asks whether a puzzle has the rule that its title names. All of this is [late code](crate::late).

use ninefold_worker::{Found, Title};

use super::import::{List, Problem};
use super::{Dialog, Model};

/// A puzzle that waits for the answer. The question covers the dialog that it belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub found: Found,
    pub from: Origin,
}

/// Where the puzzle came from, which is where Cancel leads back to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A paste or a drop on the page.
    Page,
    /// The dialog for pasting and opening.
    Field,
    List,
    Address,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    WithRules,
    AsWritten,
    Cancel,
}

impl List {
    /// One of its entries, with the answer that has been given about its title, if any has.
    pub fn settle(&self, found: Found) -> Found {
        match found.title.as_ref().map(|title| self.answers.get(&key(title))) {
            None | Some("") => found,
            Some(answer) => settled(found, answer == "1"),
        }
    }
}

impl Model {
    pub fn question(&self) -> Option<&Question> {
        match &self.import.problem {
            Some(Problem::Question(question)) => Some(question),
            _ => None,
        }
    }

    pub(super) fn ask(&mut self, found: Found, from: Origin) {
        if from != Origin::List {
            self.set_dialog(Some(Dialog::Open));
        }
        self.notice = None;
        self.import.problem = Some(Problem::Question(Question { found, from }.into()));
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(Question { found, from }) = self.question().cloned() else { return };
        self.import.problem = None;
        if answer == Answer::Cancel {
            if matches!(from, Origin::Page | Origin::Address) {
                self.set_dialog(None);
            }
            return;
        }
        let with_rules = answer == Answer::WithRules;
        if from == Origin::List {
            self.remember(found.title.as_ref(), with_rules);
        } else {
            self.clear_text_after(&[]);
        }
        let mut found = settled(found, with_rules);
        match from {
            Origin::Address => self.open_found(found),
            Origin::List => self.take_entry(found),
            Origin::Page | Origin::Field => {
                found.link.view = self.view_to_open(found.link.view);
                self.take_found(found);
            }
        }
    }

    fn remember(&mut self, title: Option<&Title>, with_rules: bool) {
        if let (Some(title), Some(mut list)) = (title, self.import.list.take()) {
            list.answers.switch(&key(title), with_rules);
            self.set_list(Some(list));
        }
    }
}

fn key(title: &Title) -> String {
    title.number.to_string()
}

fn settled(mut found: Found, with_rules: bool) -> Found {
    if let Some(title) = found.title.take().filter(|_| with_rules) {
        let mut layout = found.link.puzzle.layout().clone();
        layout.rules.extend(title.rules);
        found.link.puzzle = found.link.puzzle.with_layout(layout);
    }
    found
}
