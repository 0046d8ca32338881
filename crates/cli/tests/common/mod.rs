//! Runs the built command.

use std::io::Write;
use std::process::{Command, Stdio};

/// 25 givens and one solution.
pub const P: &str =
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn ninefold(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly end without reading it all.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// `P` with one cell changed.
pub fn changed(cell: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &P[..cell], &P[cell + 1..])
}

/// Whether a line is a full grid that keeps the rules and the puzzle's givens.
pub fn solves(solution: &str, puzzle: &str) -> bool {
    let cells = solution.as_bytes();
    let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let peers = |a: usize, b: usize| units(a).iter().zip(units(b)).any(|(&a, b)| a == b);
    cells.len() == 81
        && puzzle
            .bytes()
            .zip(cells)
            .all(|(given, &cell)| cell > b'0' && [b'.', cell].contains(&given))
        && (0..81).all(|a| (0..a).all(|b| cells[a] != cells[b] || !peers(a, b)))
}
