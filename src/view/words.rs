//! Numbers and times, as a person writes them.

pub const NOTATION: &str = "r4c6 means row 4, column 6.";

/// `1,234,567`.
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// `1,234` while that is short, then `12.3k`, `123k` and `12.3M`.
pub fn brief(value: u64) -> String {
    match value {
        0..10_000 => number(value),
        10_000..100_000 => format!("{}.{}k", value / 1000, value / 100 % 10),
        100_000..1_000_000 => format!("{}k", value / 1000),
        _ => format!("{}.{}M", value / 1_000_000, value / 100_000 % 10),
    }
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

/// `0.004 ms`.
pub fn millis(micros: u64) -> String {
    format!("{}.{:03} ms", micros / 1000, micros % 1000)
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
            [9_999, 10_050, 100_000, 83_565_184].map(brief),
            ["9,999", "10.0k", "100k", "83.5M"]
        );
        assert_eq!([65, 3_605, 1_671_303].map(clock), ["1:05", "1:00:05", "19 days"]);
        assert_eq!(millis(4), "0.004 ms");
    }
}
