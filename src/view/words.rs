//! Numbers and times, as a person writes them.

use ninefold_engine::diagnose::Estimate;
pub use ninefold_worker::level_words as level;

pub const NOTATION: &str = "r4c6 means row 4, column 6.";

pub const IF_THIS_STAYS: &str = "If this stays, check your connection and reload the page.";

/// `1,234,567`.
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// `1,234` while that is short, then `12.3k`, `123k` and `12.3M`, to the nearest.
pub fn brief(value: u64) -> String {
    let rounded = |unit: u64| (value + unit / 2) / unit;
    match value {
        0..10_000 => number(value),
        10_000..99_950 => format!("{}k", tenths(rounded(100))),
        99_950..999_500 => format!("{}k", rounded(1000)),
        _ => format!("{}M", tenths(rounded(100_000))),
    }
}

fn tenths(count: u64) -> String {
    format!("{}.{}", count / 10, count % 10)
}

/// `6.67 × 10²¹ ± 0.9%`. The engine's own wording would bring in the formatting of floats, which
/// is a large part of a small page.
pub fn estimate(Estimate { solutions, error, .. }: Estimate) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (mut mantissa, mut exponent) = (solutions, 0);
    while mantissa >= 9.995 && exponent < 99 {
        mantissa /= 10.0;
        exponent += 1;
    }
    let raised = [exponent / 10, exponent % 10].map(|digit| RAISED[digit]);
    let raised: String = raised.iter().skip(usize::from(exponent < 10)).collect();
    let hundredths = (mantissa * 100.0).round() as u64;
    let error = tenths((error * 1000.0).round() as u64);
    format!("{}.{:02} × 10{raised} ± {error}%", hundredths / 100, hundredths % 100)
}

/// `1 clue`, `2 clues`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// `4:05`, `1:04:05`, and days for what no one will wait for.
pub fn clock(seconds: u64) -> String {
    match seconds {
        0..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        3600..172_800 => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        _ => counted(seconds / 86_400, "day"),
    }
}

/// `0.004 ms`, or `3.6 ms`: `3.600` reads as thousands in many countries.
pub fn millis(micros: u64) -> String {
    match micros {
        ..1000 => format!("0.{micros:03} ms"),
        _ => format!("{}.{} ms", micros / 1000, micros % 1000 / 100),
    }
}

pub fn capital(words: &str) -> String {
    let mut words = words.to_owned();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_keep_their_zeros() {
        assert_eq!(number(1_002_030), "1,002,030");
        assert_eq!(
            [9_999, 10_049, 39_851, 99_950, 999_500, 83_565_184].map(brief),
            ["9,999", "10.0k", "39.9k", "100k", "1.0M", "83.6M"]
        );
        assert_eq!([65, 3_605, 1_671_303].map(clock), ["1:05", "1:00:05", "19 days"]);
        assert_eq!([4, 3_650].map(millis), ["0.004 ms", "3.6 ms"]);
    }

    #[test]
    fn an_estimate_reads_as_the_engine_words_it() {
        let mut sample = ninefold_engine::diagnose::estimate(&"1".repeat(81).parse().unwrap());
        for (solutions, error) in [(6.671e21, 0.0091), (9.996e9, 0.1), (5_004.0, 0.02349)] {
            (sample.solutions, sample.error) = (solutions, error);
            assert_eq!(estimate(sample), sample.to_string());
        }
    }
}
