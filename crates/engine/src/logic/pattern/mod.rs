//! The techniques that look for a fixed shape, one family to a file.
//!
//! The families that chains also use have an `each`, which offers every instance to a visitor
//! until it breaks off.

pub(super) mod aligned;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod single;
pub(super) mod subset;
pub(super) mod unique;
pub(super) mod wing;

use std::ops::ControlFlow;

/// Breaks off a scan with what was found, if anything.
fn stop_at<T>(found: Option<T>) -> ControlFlow<T> {
    found.map_or(ControlFlow::Continue(()), ControlFlow::Break)
}
