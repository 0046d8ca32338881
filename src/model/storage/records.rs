//! A copy of the browser's storage, with the changes that it has yet to take.
//!
//! A change shows here at once, and is offered to the browser until it holds. So while the page is
//! open nothing is lost, even if storage is full or blocked.

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: String,
    pub value: String,
}

/// A new value for a key, or its removal.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: String,
    pub value: Option<String>,
}

/// Changes go to the browser in this order, and each round waits until those before it have held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// Removing what can be spared.
    MakeRoom,
    /// Copying a record that is about to be written over.
    SetAside,
    Write,
    /// Removing a record whose content has been written elsewhere.
    Tidy,
    /// Writing what nothing else should wait for.
    Extra,
}

#[derive(Default)]
pub struct Records {
    /// Sorted by key.
    all: Vec<Record>,
    waiting: Vec<(Round, Change)>,
    /// Whether there is any reason to offer what is waiting to the browser.
    due: bool,
    refused: bool,
}

impl Records {
    /// Takes a fresh reading, and returns the keys whose values have changed.
    pub fn load(&mut self, records: Vec<Record>) -> Vec<String> {
        let old = std::mem::take(&mut self.all);
        for Record { key, value } in records {
            apply(&mut self.all, Change { key, value: Some(value) });
        }
        for (_, change) in &self.waiting {
            apply(&mut self.all, change.clone());
        }
        let differs = |record: &&Record| value(&old, &record.key) != value(&self.all, &record.key);
        old.iter().chain(&self.all).filter(differs).map(|record| record.key.clone()).collect()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        value(&self.all, key)
    }

    pub fn all(&self) -> &[Record] {
        &self.all
    }

    pub fn is_refused(&self) -> bool {
        self.refused && !self.waiting.is_empty()
    }

    pub fn change(&mut self, round: Round, key: &str, value: Option<String>) {
        if self.get(key) != value.as_deref() {
            let change = Change { key: key.into(), value };
            apply(&mut self.all, change.clone());
            self.waiting.retain(|(_, earlier)| earlier.key != key);
            self.waiting.push((round, change));
            self.due = true;
        }
    }

    /// What the browser should be given now.
    pub fn take_due(&mut self) -> Vec<Change> {
        let due = std::mem::take(&mut self.due);
        let first = self.waiting.iter().map(|&(round, _)| round).min().filter(|_| due);
        let changes = self.waiting.iter().filter(|&&(round, _)| Some(round) == first);
        changes.map(|(_, change)| change.clone()).collect()
    }

    /// Notes which changes the browser has taken, and whether it refused any.
    pub fn note_taken(&mut self, taken: &[Change], refused: bool) {
        self.waiting.retain(|(_, change)| !taken.contains(change));
        self.refused = refused;
        self.due |= !refused;
    }

    /// Whether the browser has refused a change, and this key's latest value is still waiting.
    pub fn is_unsaved(&self, key: &str) -> bool {
        self.refused && self.waiting.iter().any(|(_, change)| change.key == key)
    }
}

fn find(records: &[Record], key: &str) -> Result<usize, usize> {
    records.binary_search_by(|record| record.key.as_str().cmp(key))
}

fn value<'a>(records: &'a [Record], key: &str) -> Option<&'a str> {
    find(records, key).ok().map(|at| records[at].value.as_str())
}

fn apply(records: &mut Vec<Record>, Change { key, value }: Change) {
    match (find(records, &key), value) {
        (Ok(at), Some(value)) => records[at].value = value,
        (Err(at), Some(value)) => records.insert(at, Record { key, value }),
        (Ok(at), None) => drop(records.remove(at)),
        (Err(_), None) => {}
    }
}
