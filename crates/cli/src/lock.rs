//! Locking that outlives a panic in another thread.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one thread ends the program when the scope closes; the others need not add to it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
