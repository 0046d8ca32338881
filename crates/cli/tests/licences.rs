//! The notices that the command carries.

#[allow(dead_code)]
mod common;

#[test]
fn it_prints_the_notices_of_what_is_in_it_under_either_spelling() {
    for name in ["licences", "licenses"] {
        let run = common::ninefold(&[name], "");
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        assert_eq!(run.stdout, include_str!("../licences.txt"));
        for words in ["clap", "windows-sys", "Rust's standard library", "François Rozet", "WHATWG"]
        {
            assert!(run.stdout.contains(words), "{words}");
        }
        assert!(!run.stdout.contains("yew") && !run.stdout.contains("proptest"));
    }
}
