//! Limits the pixels that all threads together hold while they decode.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::lock::lock;

pub struct Budget {
    left: Mutex<u64>,
    returned: Condvar,
}

/// A part of a budget, which goes back when this is dropped.
pub struct Share<'a> {
    budget: &'a Budget,
    pixels: u64,
}

impl Budget {
    pub const fn new(pixels: u64) -> Self {
        Self { left: Mutex::new(pixels), returned: Condvar::new() }
    }

    /// Waits until this many pixels are free. They must be no more than the whole budget.
    pub fn take(&self, pixels: u64) -> Share<'_> {
        let left = self.returned.wait_while(lock(&self.left), |left| *left < pixels);
        *left.unwrap_or_else(PoisonError::into_inner) -= pixels;
        Share { budget: self, pixels }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *lock(&self.budget.left) += self.pixels;
        self.budget.returned.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn threads_never_hold_more_than_the_budget_and_give_it_all_back() {
        let (budget, held) = (&Budget::new(10), &AtomicU64::new(0));
        std::thread::scope(|scope| {
            for pixels in [3, 4, 6, 10] {
                scope.spawn(move || {
                    for _ in 0..20 {
                        let _share = budget.take(pixels);
                        assert!(held.fetch_add(pixels, SeqCst) + pixels <= 10);
                        std::thread::yield_now();
                        held.fetch_sub(pixels, SeqCst);
                    }
                });
            }
        });
        assert_eq!(*lock(&budget.left), 10);
    }
}
