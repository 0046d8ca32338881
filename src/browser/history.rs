//! The address bar, and the browser's history.

use std::collections::VecDeque;

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::{Signal, window};
use crate::model::Action;
use crate::model::trail::{Entry, Move};

/// Browsers refuse or ignore a burst of changes, so a change is tried this often until it holds.
const RETRY_MS: u32 = 1_000;

/// Going back raises no event if there is nothing to go back to, so the wait for one has an end.
const PATIENCE_MS: u32 = 5_000;

/// The entry that the browser is at.
pub fn entry() -> Entry {
    let state = window().history().and_then(|history| history.state());
    let location = window().location();
    Entry {
        query: location.search().unwrap_or_default() + &location.hash().unwrap_or_default(),
        state: state.ok().and_then(|state| state.as_string()).unwrap_or_default(),
    }
}

/// The page's address up to its query.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Makes the model's moves in order. Going back takes the browser a while, and the rest wait.
pub struct AddressBar {
    signal: Callback<Signal>,
    queue: VecDeque<Move>,
    wait: Option<Timeout>,
    /// The visit within which the page itself is going back.
    going_back_in: Option<u64>,
}

impl AddressBar {
    pub fn new(signal: Callback<Signal>) -> Self {
        Self { signal, queue: VecDeque::new(), wait: None, going_back_in: None }
    }

    pub fn make(&mut self, next: Move) {
        if matches!((self.queue.back(), &next), (Some(Move::Replace(_)), Move::Replace(_))) {
            self.queue.pop_back();
        }
        self.queue.push_back(next);
        if self.going_back_in.is_none() {
            self.go_on();
        }
    }

    /// The browser has moved to another entry. Says so, unless the page itself asked for that.
    pub fn moved(&mut self) -> Option<Action> {
        let entry = entry();
        let ours = self.going_back_in.is_some() && self.going_back_in == entry.visit();
        if !ours {
            self.queue.clear();
        }
        self.go_on();
        (!ours).then_some(Action::Navigated(entry))
    }

    /// Ends any wait, and makes as many moves as can be made now.
    pub fn go_on(&mut self) {
        self.wait = None;
        self.going_back_in = None;
        let Ok(history) = window().history() else { return self.queue.clear() };
        while let Some(next) = self.queue.pop_front() {
            let held = match &next {
                Move::Push(entry) => write(&history, entry, true),
                Move::Replace(entry) => write(&history, entry, false),
                Move::Back(steps) => {
                    self.going_back_in = entry().visit();
                    let _ = history.go_with_delta(-(*steps as i32));
                    return self.wait_for(PATIENCE_MS);
                }
            };
            if !held {
                self.queue.push_front(next);
                return self.wait_for(RETRY_MS);
            }
        }
    }

    fn wait_for(&mut self, ms: u32) {
        let signal = self.signal.clone();
        self.wait = Some(Timeout::new(ms, move || signal.emit(Signal::HistoryDue)));
    }
}

/// Says whether the browser took the entry.
fn write(history: &web_sys::History, wanted: &Entry, push: bool) -> bool {
    let (state, url) = (wanted.state.as_str().into(), site() + &wanted.query);
    let _ = if push {
        history.push_state_with_url(&state, "", Some(&url))
    } else {
        history.replace_state_with_url(&state, "", Some(&url))
    };
    entry() == *wanted
}
