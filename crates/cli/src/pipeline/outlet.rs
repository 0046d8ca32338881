//! Takes printouts in any order, and writes them in the order of their items.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, PoisonError};

use crate::lock::lock;
use crate::meter::Meter;
use crate::printout::{Printout, Status};

/// Finished printouts that may wait behind a slow one.
const MAX_WAITING: usize = 64;

pub struct Outlet<'a> {
    state: Mutex<State>,
    drained: Condvar,
    meter: &'a Meter,
}

struct State {
    /// Finished printouts, by the index of their first item.
    waiting: BTreeMap<u64, Printout>,
    written: u64,
    status: Status,
    failure: Option<io::Error>,
    stopped: bool,
}

impl<'a> Outlet<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        let (waiting, status) = (BTreeMap::new(), Status::Done);
        let state = State { waiting, written: 0, status, failure: None, stopped: false };
        Self { state: Mutex::new(state), drained: Condvar::new(), meter }
    }

    /// Takes a printout, and writes all that are next in line.
    pub fn deliver(&self, printout: Printout) {
        if printout.tally().puzzles == 0 {
            return;
        }
        let state = &mut *lock(&self.state);
        state.waiting.insert(printout.first(), printout);
        while let Some(next) = state.waiting.remove(&state.written).filter(|_| !state.stopped) {
            state.written = next.index();
            state.status = state.status.max(next.status());
            state.failure = self.meter.around(next.has_notes(), || next.write()).err();
            state.stopped = state.failure.is_some() || next.is_last();
            self.meter.add(next.tally());
        }
        self.drained.notify_all();
    }

    /// Waits until there is room for another printout. Returns whether any more are wanted.
    pub fn wait_for_room(&self) -> bool {
        let is_full = |state: &mut State| state.waiting.len() > MAX_WAITING && !state.stopped;
        self.drained.wait_while(lock(&self.state), is_full).is_ok_and(|state| !state.stopped)
    }

    pub fn stop(&self) {
        lock(&self.state).stopped = true;
        self.drained.notify_all();
    }

    pub fn finish(self) -> io::Result<Status> {
        let State { status, failure, .. } =
            self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.meter.finish(failure.is_none());
        failure.map_or(Ok(status), Err)
    }
}
