//! The puzzle of the day.

use crate::rating::Level;

/// The seed of a day's puzzle, which is puzzle 0 of the plain order for its level.
///
/// ```
/// use ninefold_engine::{generate::daily_seed, rating::Level};
///
/// assert_eq!(daily_seed(2027, 3, 14, Level::Hard), 2027_03_14_3);
/// ```
pub fn daily_seed(year: i32, month: u8, day: u8, level: Level) -> u64 {
    let date = (i64::from(year) * 100 + i64::from(month)) * 100 + i64::from(day);
    (date * 10 + level as i64 + 1).cast_unsigned()
}
