//! The page's entries in the browser's history.
//!
//! Each puzzle that is opened gets an entry, and each layer that is open over it one more:
//!
//! ```text
//! [puzzle A] [puzzle B] [B, with a hint] [B, with a hint and the menu]
//!  visit 1    visit 2    visit 2          visit 2
//! ```
//!
//! Only the current entry can be written, so those beneath it may hold an earlier query. That does
//! no harm: a move within one visit only closes or opens layers.

use super::fields::Fields;
use super::layers::Layer;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The address from its `?` or `#` on.
    pub query: String,
    /// What the page has noted on it, which is nothing when a link has just been followed.
    pub state: String,
}

impl Entry {
    pub fn visit(&self) -> Option<u64> {
        Fields::read(&self.state).parse("visit")
    }
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Push(Entry),
    Replace(Entry),
    Back(usize),
}

/// How the browser has come to an entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// By a link, or a typed address.
    Fresh,
    /// By a reload, or by Back or Forward from another puzzle.
    Return,
    /// By Back or Forward among the layers of the puzzle that is open.
    Within,
}

#[derive(Default)]
pub struct Trail {
    visit: u64,
    /// Starts at random, so that no entry left by an earlier load of the page has a number again.
    last_number: u64,
    /// How many entries of this visit lie beneath the current one.
    depth: usize,
    current: Entry,
    /// The query in this visit's first entry, if that is known.
    first_query: Option<String>,
    /// Whether the current entry is known to be the last, with none to go forward to.
    is_last: bool,
    /// Whether another puzzle has been opened, which needs an entry of its own.
    branching: bool,
}

impl Trail {
    pub fn new(random: u64) -> Self {
        Self { visit: random, last_number: random, ..Self::default() }
    }

    /// Notes where the browser is. Says how it came there, and what was open.
    pub fn arrive(&mut self, entry: Entry) -> (Arrival, Vec<Layer>) {
        let state = Fields::read(&entry.state);
        let names: Vec<_> = state.get("open").split_terminator('.').collect();
        let arrival = match entry.visit() {
            None => Arrival::Fresh,
            Some(visit) if visit == self.visit => Arrival::Within,
            Some(_) => Arrival::Return,
        };
        if arrival != Arrival::Within {
            self.visit = entry.visit().unwrap_or_else(|| self.next_number());
            self.first_query = None;
        }
        self.depth = names.len();
        self.is_last = false;
        self.note_current(entry);
        (arrival, names.into_iter().filter_map(Layer::named).collect())
    }

    pub fn branch(&mut self) {
        self.branching = true;
    }

    /// The moves that bring the browser's history into line with what is on show.
    pub fn moves_to(&mut self, query: &str, layers: &[Layer]) -> Vec<Move> {
        let mut moves = Vec::new();
        if std::mem::take(&mut self.branching) {
            self.leave_for(query, &mut moves);
        }
        self.go_down_to(layers.len(), &mut moves);
        self.replace(query, &layers[..self.depth], &mut moves);
        while self.depth < layers.len() {
            self.depth += 1;
            self.is_last = true;
            self.note_current(self.entry(query, &layers[..self.depth]));
            moves.push(Move::Push(self.current.clone()));
        }
        moves
    }

    /// Ends this visit with its latest query in its first entry, and begins the next.
    fn leave_for(&mut self, query: &str, moves: &mut Vec<Move>) {
        let left = self.current.query.clone();
        // A puzzle chosen in a dialog takes the dialog's entry, with no wait for the browser.
        let reusable = self.depth == 1 && self.is_last && self.first_query.as_ref() == Some(&left);
        if !reusable {
            self.go_down_to(0, moves);
            self.replace(&left, &[], moves);
        }
        self.visit = self.next_number();
        self.depth = 0;
        self.note_current(self.entry(query, &[]));
        let entry = self.current.clone();
        moves.push(if reusable { Move::Replace(entry) } else { Move::Push(entry) });
    }

    fn go_down_to(&mut self, depth: usize, moves: &mut Vec<Move>) {
        if depth < self.depth {
            moves.push(Move::Back(self.depth - depth));
            self.depth = depth;
            self.is_last = false;
            // What that entry holds is not known, so it must be written.
            self.current = Entry::default();
        }
    }

    fn replace(&mut self, query: &str, layers: &[Layer], moves: &mut Vec<Move>) {
        let entry = self.entry(query, layers);
        if entry != self.current {
            moves.push(Move::Replace(entry.clone()));
            self.note_current(entry);
        }
    }

    fn entry(&self, query: &str, layers: &[Layer]) -> Entry {
        let names: Vec<_> = layers.iter().map(|layer| layer.name()).collect();
        let mut state = Fields::default();
        state.set("visit", self.visit.to_string());
        state.set("open", names.join("."));
        Entry { query: query.into(), state: state.write() }
    }

    fn note_current(&mut self, entry: Entry) {
        if self.depth == 0 {
            self.first_query = Some(entry.query.clone());
        }
        self.current = entry;
    }

    fn next_number(&mut self) -> u64 {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }
}
