//! Works through a stream on several threads, in constant memory, and keeps its order.
//!
//! No thread only reads or writes: each takes a batch, works on it, and writes whatever is next in
//! line. So `--threads 1` is one thread, and no core waits for another's time slice.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::batches::Batches;
use crate::lock::lock;
use crate::meter::Meter;
use crate::printout::{Printout, Status, Style};

/// A batch should take about this long: long enough to dwarf the locking, short enough to share out.
const BATCH_TIME: Duration = Duration::from_millis(4);
const MAX_BATCH: usize = 1024;
/// Finished batches that may wait behind a slow one.
const MAX_WAITING: usize = 64;

struct Queue<I> {
    items: I,
    taken: u64,
}

struct Outlet {
    /// Finished printouts, by the index of their first item.
    waiting: BTreeMap<u64, Printout>,
    written: u64,
    status: Status,
    failure: Option<io::Error>,
    stopped: bool,
}

/// Calls `work` on each item and writes the printouts in the items' order.
pub fn run<T>(
    items: impl Batches<Item = T> + Send,
    threads: usize,
    style: Style,
    meter: &Meter,
    work: impl Fn(&T, &mut Printout) + Sync,
) -> io::Result<Status> {
    let queue = Mutex::new(Queue { items, taken: 0 });
    let (waiting, status) = (BTreeMap::new(), Status::Done);
    let outlet = Mutex::new(Outlet { waiting, written: 0, status, failure: None, stopped: false });
    let drained = Condvar::new();
    let worker = || {
        let _alarm = Alarm(&outlet, &drained);
        let (mut batch, mut size) = (Vec::new(), 1);
        loop {
            let first = lock(&queue).take(size, &mut batch);
            if batch.is_empty() {
                return;
            }
            let (start, count) = (Instant::now(), batch.len());
            let mut printout = Printout::new(style, first, count);
            for item in &batch {
                work(item, &mut printout);
                printout.next_item();
            }
            let fitting = BATCH_TIME.as_nanos() * count as u128 / start.elapsed().as_nanos().max(1);
            size = (fitting.min(MAX_BATCH as u128) as usize).clamp(1, 2 * size);

            let mut outlet = lock(&outlet);
            outlet.waiting.insert(first, printout);
            outlet.write_ready(meter);
            drained.notify_all();
            let full = |outlet: &mut Outlet| outlet.waiting.len() > MAX_WAITING && !outlet.stopped;
            if drained.wait_while(outlet, full).map_or(true, |outlet| outlet.stopped) {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // With fewer threads than were asked for, the work still gets done.
            let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let Outlet { status, failure, .. } =
        outlet.into_inner().unwrap_or_else(PoisonError::into_inner);
    meter.finish(failure.is_none());
    failure.map_or(Ok(status), Err)
}

/// Stops the other threads when one panics: they would wait for its batch for ever.
struct Alarm<'a>(&'a Mutex<Outlet>, &'a Condvar);

impl Drop for Alarm<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(self.0).stopped = true;
            self.1.notify_all();
        }
    }
}

impl<I: Batches> Queue<I> {
    /// Fills the batch, and returns the index of its first item.
    fn take(&mut self, size: usize, batch: &mut Vec<I::Item>) -> u64 {
        batch.clear();
        self.items.fill(batch, size);
        let first = self.taken;
        self.taken += batch.len() as u64;
        first
    }
}

impl Outlet {
    fn write_ready(&mut self, meter: &Meter) {
        while let Some(printout) = self.waiting.remove(&self.written).filter(|_| !self.stopped) {
            self.written = printout.index();
            self.status = self.status.max(printout.status());
            self.failure = meter.around(printout.has_notes(), || printout.write()).err();
            self.stopped = self.failure.is_some() || printout.is_last();
            meter.add(printout.tally());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic]
    fn a_panic_in_one_thread_ends_an_endless_run() {
        let meter = Meter::new(None, true);
        let _ = run(0..u64::MAX, 3, Style::Pipe, &meter, |&index, _| assert_ne!(index, 10));
    }
}
