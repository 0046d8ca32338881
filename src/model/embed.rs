//! The page inside someone else's: one search, and nothing to change it with or to leave it by.
//!
//! An embedded page does not start until its [late code](crate::late) is here, so all of this is late.

use ninefold_engine::link::{self, Foreign, Link, Moment, View, WatchView};

use super::input::moved;
use super::keys::Key;
use super::trail::Arrival;
use super::{Action, Effect, Model, Tab, fragment, watch};

/// Why an embedded page has no board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    NoPuzzle,
    BeingRead,
    Unreadable,
}

impl Model {
    /// Says whether the action has been dealt with. All but a few are dropped.
    pub(super) fn divert_embedded(&mut self, action: &Action) -> bool {
        match action {
            _ if !self.embedded => return false,
            Action::Watch(_) | Action::Tick(_) | Action::Visible(_) => return false,
            Action::Select(_) | Action::Sideways(_) => return false,
            Action::Navigated(entry) if self.open.watch.is_none() => {
                self.open_embedded(fragment::split(&entry.query).0);
            }
            Action::Key(key) => self.press_embedded(key.on(self.puzzle(), false)),
            _ => {}
        }
        true
    }

    fn open_embedded(&mut self, query: &str) {
        self.read_speed(query);
        match Link::from_query(query) {
            Ok(link) if link == Link::default() => self.open.unread_query = Some(String::new()),
            Ok(link) => self.open_link(link),
            Err(Foreign) => self.read_address(link::unembedded(query), Arrival::Fresh),
        }
    }

    fn press_embedded(&mut self, key: Key) {
        if let Some(action @ Action::Watch(_)) = self.shortcut(key) {
            self.apply(action);
        } else if let Some(cell) = moved(self.pen.cursor, key, self.puzzle().size()) {
            self.point_at(cell);
        }
    }

    /// Shows a link to any other tab as a search that waits, so that it gives away no more than that would.
    pub(super) fn settle_embedded(&mut self) {
        if self.embedded && self.tab != Tab::Watch {
            let step = if self.open.solve.view.shown { Moment::End } else { Moment::At(0) };
            self.tab = Tab::Watch;
            self.show_watch(WatchView { step: Some(step), ..WatchView::default() });
        }
    }

    /// The history, the storage and the screen's sleep are the host page's and its reader's.
    pub(super) fn confine_effects(&mut self) {
        use Effect::{Cancel, FocusCursor, Start, Tick, Title};
        if self.embedded {
            self.effects
                .retain(|it| matches!(it, Tick(_) | Start(_) | Cancel(_) | Title(_) | FocusCursor));
        }
    }

    pub fn lack(&self) -> Option<Lack> {
        Some(match self.open.unread_query.as_deref()? {
            "" => Lack::NoPuzzle,
            _ if self.open.reading.is_some() => Lack::BeingRead,
            _ => Lack::Unreadable,
        })
    }

    /// The address of the whole page, showing what the embedded one shows.
    pub fn link_out(&self) -> String {
        match &self.open.unread_query {
            Some(query) => [&self.site, query.as_str()].concat(),
            None => self.address_of(self.view()),
        }
    }

    /// The `<iframe>` that embeds the puzzle, and in Watch the search. It never has the progress.
    pub fn embed_code(&self) -> String {
        let view = if self.tab == Tab::Watch { self.view_to_share() } else { View::default() };
        // The link to an empty board is no query at all, unless it names a tab.
        let view =
            if self.tab != Tab::Watch && self.is_at_the_door() { Tab::Watch.view() } else { view };
        [
            "<iframe src=\"",
            &escaped(&(self.address_of(view) + "&embed")),
            "\" title=\"",
            &escaped(&self.title()),
            "\" width=\"400\" height=\"600\" style=\"max-width:100%;border:0\" loading=\"lazy\"></iframe>",
        ]
        .concat()
    }

    fn address_of(&self, view: View) -> String {
        let mut address = format!("{}{}", self.site, Link::new(self.puzzle().clone(), view));
        let speed = self.watch_options.speed;
        if speed != watch::Options::default().speed {
            link::write_speed(&mut address, speed);
        }
        address
    }
}

/// For an attribute in double quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}
