//! Works through a stream on several threads, in constant memory, and keeps its order.
//!
//! No worker only reads or writes: each takes a batch, works on it, and writes whatever is next in
//! line. So `--threads 1` keeps one core busy, and no core waits for another's time slice.
//!
//! Nobody can tell that a puzzle is slow before it has been. So a worker lays its answers in a tray
//! as it goes, and a collector, which is nearly always asleep, writes those that it finds there.

mod outlet;

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use self::outlet::Outlet;
use crate::batches::Batches;
use crate::lock::lock;
use crate::meter::Meter;
use crate::printout::{Printout, Status, Style};

/// A batch should take about this long: long enough to dwarf the locking, short enough to share out.
const BATCH_TIME: Duration = Duration::from_millis(4);
const MAX_BATCH: usize = 1024;
/// How often the trays are emptied.
const ROUND: Duration = Duration::from_millis(50);
/// So many quick items go to the tray together, since its lock would be felt on each.
const MAX_QUICK: usize = 32;

/// The answers that a worker has ready. `None` while it has no batch.
type Tray = Mutex<Option<Printout>>;

struct Queue<I> {
    items: I,
    taken: u64,
}

/// Calls `work` on each item and writes the printouts in the items' order.
///
/// An item `is_quick` if its work can never take more than some milliseconds.
pub fn run<T>(
    items: impl Batches<Item = T> + Send,
    threads: usize,
    style: Style,
    meter: &Meter,
    is_quick: impl Fn(&T) -> bool + Sync,
    work: impl Fn(&T, &mut Printout) + Sync,
) -> io::Result<Status> {
    let queue = Mutex::new(Queue { items, taken: 0 });
    let outlet = Outlet::new(meter);
    let worker = |tray: &Tray| {
        let _alarm = Alarm(&outlet);
        let (mut batch, mut size) = (Vec::new(), 1);
        while outlet.wait_for_room() {
            let first = lock(&queue).take(size, &mut batch);
            if batch.is_empty() {
                return;
            }
            let start = Instant::now();
            *lock(tray) = Some(Printout::new(style, first, batch.len()));
            work_through(&batch, Printout::new(style, first, 1), tray, &is_quick, &work);
            size = next_size(size, batch.len(), start.elapsed());
            let rest = lock(tray).take();
            rest.into_iter().for_each(|rest| outlet.deliver(rest));
        }
    };
    let trays: Vec<Tray> = (0..threads).map(|_| Tray::default()).collect();
    thread::scope(|scope| {
        // Each worker holds a sender, so the collector learns when the last has ended.
        let (at_work, workers) = mpsc::channel();
        // With fewer threads than were asked for, the work still gets done.
        for tray in &trays[1..] {
            let at_work = at_work.clone();
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                worker(tray);
                drop(at_work);
            });
        }
        let collector = || collect(&trays, &outlet, meter, workers);
        let _ = thread::Builder::new().spawn_scoped(scope, collector);
        worker(&trays[0]);
    });
    outlet.finish()
}

/// Works on a batch, and leaves no answer out of the tray while it is on an item that may be slow.
fn work_through<T>(
    batch: &[T],
    mut printout: Printout,
    tray: &Tray,
    is_quick: impl Fn(&T) -> bool,
    work: impl Fn(&T, &mut Printout),
) {
    for (item, done) in batch.iter().zip(1..) {
        work(item, &mut printout);
        printout.next_item();
        let is_last = printout.is_last();
        let next_is_quick = batch.get(done).is_some_and(&is_quick);
        let may_wait = next_is_quick && done % MAX_QUICK != 0;
        if (is_last || !may_wait)
            && let Some(ready) = &mut *lock(tray)
        {
            ready.append(&mut printout);
        }
        if is_last {
            return;
        }
    }
}

/// The size that would have taken [`BATCH_TIME`], but at most twice the last.
fn next_size(size: usize, done: usize, took: Duration) -> usize {
    let fitting = BATCH_TIME.as_nanos() * done as u128 / took.as_nanos().max(1);
    (fitting.min(MAX_BATCH as u128) as usize).clamp(1, 2 * size)
}

/// Empties the trays, and keeps the meter going, for as long as there are workers.
fn collect(trays: &[Tray], outlet: &Outlet, meter: &Meter, workers: Receiver<()>) {
    while workers.recv_timeout(ROUND) == Err(RecvTimeoutError::Timeout) {
        for tray in trays {
            let Some(ready) = lock(tray).as_mut().map(Printout::take) else { continue };
            outlet.deliver(ready);
            meter.still_busy();
        }
    }
}

/// Stops the other threads when one panics: they would wait for its batch for ever.
struct Alarm<'a>(&'a Outlet<'a>);

impl Drop for Alarm<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stop();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic]
    fn a_panic_in_one_thread_ends_an_endless_run() {
        let meter = Meter::new(None, true);
        let work = |&index: &u64, _: &mut Printout| assert_ne!(index, 10);
        let _ = run(0..u64::MAX, 3, Style::Pipe, &meter, |_| false, work);
    }
}
