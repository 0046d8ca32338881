//! The command on a terminal: what a long run shows, and how a paste is read.
#![cfg(unix)]

#[allow(dead_code)]
mod common;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use common::{P, command, ninefold};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

/// A terminal: the end with the screen and the keys, and the end for a program.
fn terminal() -> (File, File) {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).unwrap();
    unlockpt(&screen).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    (screen.into(), File::options().read(true).write(true).open(name).unwrap())
}

/// Whether these words come up while the command is given this puzzle over and over.
fn shows(arguments: &[&str], puzzle: String, words: &'static str) -> bool {
    let (screen, device) = terminal();
    let mut command = command(arguments);
    command.env("TERM", "xterm").stdout(Stdio::null()).stderr(device);
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while writeln!(stdin, "{puzzle}").is_ok() {});
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut frames = BufReader::new(screen).split(b'\r').map_while(Result::ok);
        sender.send(frames.any(|frame| String::from_utf8_lossy(&frame).contains(words)))
    });
    // Only so that a failure ends the test, and its process.
    let is_shown = receiver.recv_timeout(Duration::from_secs(120));
    child.kill().unwrap();
    child.wait().unwrap();
    is_shown == Ok(true)
}

#[test]
fn an_estimate_shows_its_figure_so_far() {
    let large = format!(r#"{{"size":16,"givens":"{:.<256}"}}"#, "");
    for puzzle in [".".repeat(81), large] {
        assert!(shows(&["count", "--estimate", "--threads", "1"], puzzle, " probes"));
    }
}

#[test]
fn a_deep_rating_shows_its_score_so_far() {
    let famous =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    assert!(shows(&["rate", "--deep", "--threads", "1"], famous.into(), "at least 10.7 at step"));
}

#[test]
fn a_counted_search_shows_its_limit() {
    let endless = format!("........9{}12345678.", ".".repeat(63));
    let arguments = ["trace", "--stats", "--method", "reading", "--limit", "1000000000000"];
    assert!(shows(&arguments, endless, "of at most 1,000,000,000,000"));
}

#[test]
fn a_pasted_puzzle_waits_for_the_pencil_marks_that_came_with_it() {
    let game = format!("?p={}&pos={:0<81}-15n37x", P.replace('.', "0"), "");
    let paste = format!("{P}\n{}", ninefold(&["convert", "--to", "marks", &game], "").stdout);
    let (mut keys, device) = terminal();
    let child = command(&["convert", "--json"]).stdin(device).spawn().unwrap();
    keys.write_all(paste.as_bytes()).unwrap();
    // A person takes a moment to press Ctrl-D.
    thread::sleep(Duration::from_millis(500));
    keys.write_all(b"\x04").unwrap();
    let stdout = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(stdout.contains(r#""r1c5":"37""#), "{stdout}");
}
