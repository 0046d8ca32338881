//! The command lines of release 0.1.0 still give what they gave.
//!
//! People's scripts and seeds rely on the transcripts in `released/`. Add to them at a release, and
//! never edit one to make a change pass. In a transcript:
//!
//! | Line | Meaning |
//! |---|---|
//! | `$ ninefold …` | A command. `$NAME` is a puzzle from `names.txt` |
//! | `… \| lines 3-5` | Only these lines of its output are held |
//! | `… > /dev/null` | Only its exit status is held |
//! | `< text` | A line of its standard input |
//! | `exit 0` | Its exit status, after the lines of its standard output |
//!
//! A JSON object may gain keys, at any depth. All else must match byte for byte.

#[allow(dead_code)]
mod common;

use serde_json::Value;

fn replay(transcript: &str) {
    let mut lines = transcript.lines().peekable();
    while let Some(line) = lines.next() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let command = line.strip_prefix("$ ninefold ").expect("a command comes next");
        let mut input = String::new();
        while let Some(line) = lines.next_if(|line| line.starts_with("< ")) {
            input += &format!("{}\n", expand(&line[2..]));
        }
        let released: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("exit "))).collect();
        let (status, output) = run(command, &input);

        assert_eq!(Some(format!("exit {status}").as_str()), lines.next(), "{command}");
        assert_eq!(output.len(), released.len(), "{command}\n{}", output.concat());
        for (now, released) in output.iter().zip(released) {
            let now = now.strip_suffix('\n').expect("every line is ended");
            assert!(line_keeps(now, released), "{command}\nreleased: {released}\n     now: {now}");
        }
    }
}

/// The exit status, and the lines of output that the transcript holds.
fn run(command: &str, input: &str) -> (i32, Vec<String>) {
    let (arguments, skip, take) = if let Some((arguments, range)) = command.split_once(" | lines ")
    {
        let (first, last) = range.split_once('-').unwrap();
        let skip = first.parse::<usize>().unwrap() - 1;
        (arguments, skip, last.parse::<usize>().unwrap() - skip)
    } else if let Some(arguments) = command.strip_suffix(" > /dev/null") {
        (arguments, 0, 0)
    } else {
        (command, 0, usize::MAX)
    };
    let run = common::ninefold(&expand(arguments).split(' ').collect::<Vec<_>>(), input);
    (run.status, run.stdout.split_inclusive('\n').skip(skip).take(take).map(Into::into).collect())
}

fn expand(text: &str) -> String {
    let names = include_str!("released/names.txt").lines().filter_map(|line| line.split_once('='));
    names.fold(text.to_owned(), |text, (name, puzzle)| text.replace(&format!("${name}"), puzzle))
}

fn line_keeps(now: &str, released: &str) -> bool {
    match (serde_json::from_str(now), serde_json::from_str(released)) {
        (Ok(now), Ok(released @ Value::Object(_))) => json_keeps(&now, &released),
        _ => now == released,
    }
}

fn json_keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released
            .iter()
            .all(|(key, released)| now.get(key).is_some_and(|now| json_keeps(now, released))),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len()
                && now.iter().zip(released).all(|(now, released)| json_keeps(now, released))
        }
        _ => now == released,
    }
}

#[test]
fn json_may_gain_keys_but_not_lose_or_change_one() {
    let released = r#"{"a":null,"b":[{"c":1}]}"#;
    assert!(line_keeps(r#"{"a":null,"b":[{"c":1,"d":2}],"e":3}"#, released));
    assert!(!line_keeps(r#"{"b":[{"c":1}]}"#, released));
    assert!(!line_keeps(r#"{"a":null,"b":[{"c":2}]}"#, released));
    assert!(!line_keeps(r#"{"a":null,"b":[{"c":1},{"c":1}]}"#, released));
}

#[test]
fn solve() {
    replay(include_str!("released/solve.txt"));
}

#[test]
fn trace() {
    replay(include_str!("released/trace.txt"));
}

#[test]
fn convert() {
    replay(include_str!("released/convert.txt"));
}

#[test]
fn count() {
    replay(include_str!("released/count.txt"));
}

#[test]
fn check() {
    replay(include_str!("released/check.txt"));
}

#[test]
fn rate() {
    replay(include_str!("released/rate.txt"));
}

#[test]
fn explain() {
    replay(include_str!("released/explain.txt"));
}

#[test]
fn generate() {
    replay(include_str!("released/generate.txt"));
}

#[test]
fn completions() {
    replay(include_str!("released/completions.txt"));
}
