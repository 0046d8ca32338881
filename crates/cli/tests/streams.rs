//! Where puzzles come from, and what happens to long lists, bad lines and broken outputs.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use common::{P, changed, command, ninefold, solves};

#[test]
fn puzzles_come_from_arguments_files_and_standard_input_in_order() {
    let file = format!("{}/three.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, format!("# a set\r\n{}\r\n", changed(0, '.'))).unwrap();
    let (dashes, link) =
        (changed(0, '.').replace('.', "-"), format!("https://a.example/?p={P}&view=play"));
    let run = ninefold(&["convert", &link, &file, "-", &dashes, "--threads", "2"], changed(2, '0'));
    assert_eq!(run.lines(), [P, &changed(0, '.'), &changed(2, '.'), &changed(0, '.')]);
    assert_eq!((run.status, &*run.stderr), (0, ""));
}

#[test]
fn a_bad_line_costs_only_that_line() {
    let run =
        ninefold(&["solve"], format!("{P}\n{}\nnonsense\n{}\n{P}\n", &P[1..], changed(2, '3')));
    let lines = run.lines();
    assert_eq!(lines[1..], ["- error", "- error", "- none", lines[0]]);
    assert!(run.stderr.contains("line 2: 80 cells, 81 needed"), "{}", run.stderr);
    assert!(run.stderr.contains("line 3: no puzzle found"), "{}", run.stderr);
    assert_eq!(run.status, 2);
}

#[test]
fn unreadable_input_and_usage_end_with_status_2_and_a_cause() {
    for (arguments, cause) in [
        (&["solve"][..], "the input is empty"),
        (&["solve", "absent.txt"], "\"absent.txt\": no such file"),
        (&["solve", env!("CARGO_TARGET_TMPDIR")], env!("CARGO_TARGET_TMPDIR")),
        (&["solve", "--threads", "0"], "--threads"),
        (&["trace", "--method", "psychic"], "constrained"),
        (&["generate", "--level", "brutal"], "extreme"),
        (&["generate", "--rating", "5.0-3.0"], "3.0"),
    ] {
        let run = ninefold(arguments, "");
        assert_eq!((run.status, &*run.stdout), (2, ""), "{arguments:?}");
        assert!(run.stderr.contains(cause), "{arguments:?}: {}", run.stderr);
    }
}

#[test]
fn a_long_list_keeps_its_order_on_any_number_of_threads() {
    let puzzles: Vec<String> = (0..5_000).map(|n| changed(n * 7 % 81, '.')).collect();
    let runs = ["1", "2", "7"].map(|n| ninefold(&["solve", "--threads", n], puzzles.join("\n")));
    assert!(runs.iter().all(|run| run.stdout == runs[0].stdout && run.stderr.is_empty()));
    assert_eq!(runs[0].lines().len(), puzzles.len());
    for (line, puzzle) in runs[0].lines().iter().zip(&puzzles).step_by(13) {
        assert!(solves(&line[..81], puzzle));
        assert_eq!(&line[82..], if puzzle == P { "unique" } else { "multiple" });
    }
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(stdin, "{P}").unwrap();
        assert!(answers.next().unwrap().unwrap().ends_with(" unique"));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn answers_come_while_a_later_puzzle_takes_for_ever() {
    // The quick ones make the batches grow, so that the last of them share one with the slow one.
    const QUICK: usize = 300;
    let rules = r#"["diagonal","windoku","anti-knight","anti-king"]"#;
    let hopeless = format!(r#"{{"size":16,"givens":"{:.<256}","rules":{rules}}}"#, "");
    let count = ["count", "--limit", "1000000000000000"];
    let solve = ["solve", "--patience", "1000000"];
    for (arguments, slow) in [(count, ".".repeat(81)), (solve, hopeless)] {
        let file = format!("{}/slow-{}.txt", env!("CARGO_TARGET_TMPDIR"), arguments[0]);
        std::fs::write(&file, format!("{}{slow}\n{P}\n", format!("{P}\n").repeat(QUICK))).unwrap();
        for threads in ["1", "2"] {
            let mut child =
                command(&arguments).args([&file, "--threads", threads]).spawn().unwrap();
            let answers = BufReader::new(child.stdout.take().unwrap()).lines();
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || sender.send(answers.take(QUICK).count()));
            // Only so that a failure ends the test, and its process.
            let answered = receiver.recv_timeout(Duration::from_secs(120));
            let is_busy = child.try_wait().unwrap().is_none();
            child.kill().unwrap();
            child.wait().unwrap();
            assert_eq!((answered, is_busy), (Ok(QUICK), true), "{arguments:?} {threads}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let long_search =
        ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    for arguments in [&["generate", "--count", "1000000000"][..], &["trace", long_search]] {
        let mut child = command(arguments).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for name in ["solve", "trace"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(&[name, P]).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
    }
}
