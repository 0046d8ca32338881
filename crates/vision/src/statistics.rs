//! Summaries that a few stray values do not move.

/// Zero if there are no values.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values.collect(), 0.5)
}

/// The value that this share of the values is below. Zero if there are none.
pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}
