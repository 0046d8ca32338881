//! Waiting, by counted polls: a machine that stalls uses up no patience while it does.

use std::fmt::Debug;
use std::thread::sleep;
use std::time::Duration;

const POLLS: u32 = 600;
const INTERVAL: Duration = Duration::from_millis(50);

/// Polls until `look` succeeds. Panics with its last error if it never does.
#[track_caller]
pub fn wait_for<T, E: Debug>(what: &str, mut look: impl FnMut() -> Result<T, E>) -> T {
    for _ in 1..POLLS {
        if let Ok(found) = look() {
            return found;
        }
        sleep(INTERVAL);
    }
    match look() {
        Ok(found) => found,
        Err(last) => panic!("waited in vain for: {what}\nlast seen: {last:?}"),
    }
}

/// Polls until `holds` does.
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()).ok_or(false));
}

/// Polls until `look` gives `expected`.
#[track_caller]
pub fn wait_equal<T: PartialEq<U> + Debug, U: Debug>(mut look: impl FnMut() -> T, expected: U) {
    wait_for(&format!("{expected:?}"), || {
        let seen = look();
        if seen == expected { Ok(()) } else { Err(seen) }
    });
}
