//! Any other solver, as a shell command that reads puzzles and prints a line for each.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_bench::Answer;

const SEPARATORS: [char; 5] = [' ', '\t', ':', ',', ';'];

/// Has the command solve the puzzles.
pub fn solve(command: &str, puzzles: &[String]) -> Result<(Duration, Vec<Answer>)> {
    ask(command, puzzles, read)
}

/// Has the command count the solutions of one puzzle. The count is the last word of its line.
pub fn count(command: &str, puzzle: String) -> Result<(Duration, u64)> {
    let last_word = |line: &str| line.trim_end().rsplit(SEPARATORS).next()?.parse().ok();
    let (time, counts) = ask(command, &[puzzle], last_word)?;
    Ok((time, counts[0]))
}

/// Runs the command on the puzzles, one a line. If it does not time itself with a last line `seconds T`, its
/// time is that of the process, less that of a run with no puzzles.
fn ask<T>(
    command: &str,
    puzzles: &[String],
    read: impl Fn(&str) -> Option<T>,
) -> Result<(Duration, Vec<T>)> {
    let (elapsed, output) = run(command, puzzles)?;
    let mut lines: Vec<_> = output.lines().collect();
    let time = match lines.pop_if(|last| last.starts_with("seconds ")) {
        Some(last) => Duration::try_from_secs_f64(last["seconds ".len()..].trim().parse()?)?,
        None => elapsed.saturating_sub(run(command, &[])?.0),
    };
    let (printed, asked) = (lines.len(), puzzles.len());
    ensure!(printed == asked, "`{command}` printed {printed} lines for {asked} puzzles");
    let answers = lines.iter().map(|line| {
        read(line).with_context(|| format!("`{command}` printed no count of solutions in {line:?}"))
    });
    Ok((time, answers.collect::<Result<_>>()?))
}

fn run(command: &str, puzzles: &[String]) -> Result<(Duration, String)> {
    let mut input = tempfile::tempfile()?;
    input.write_all(
        puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>().as_bytes(),
    )?;
    input.rewind()?;
    let began = Instant::now();
    let output =
        Command::new("sh").args(["-c", command]).stdin(input).stderr(Stdio::inherit()).output()?;
    Ok((began.elapsed(), String::from_utf8_lossy(&output.stdout).into_owned()))
}

/// Reads a count or a verdict, and the last full grid if there is one, in any order.
fn read(line: &str) -> Option<Answer> {
    let mut answer = Answer::MISSING;
    for word in line.split(SEPARATORS) {
        match word {
            "0" | "none" => answer.count = 0,
            "1" | "unique" => answer.count = 1,
            "2" | "multiple" => answer.count = 2,
            _ if word.len() == 81 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9')) => {
                answer.solutions[0] = std::array::from_fn(|cell| word.as_bytes()[cell] - b'0');
            }
            _ => {}
        }
    }
    (answer.count <= 2).then_some(answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_count_and_solution_in_any_order() {
        let (puzzle, solution) = (".".repeat(81), "7".repeat(81));
        for line in [format!("{puzzle}:1:{solution}"), format!("{solution} unique")] {
            assert_eq!(read(&line), Some(Answer { count: 1, solutions: [[7; 81], [0; 81]] }));
        }
        assert_eq!(read(&solution), None);
    }

    #[test]
    fn an_exact_count_ends_its_line() {
        let puzzle = "0".repeat(81);
        assert_eq!(count("sed 's/$/:1234567/'", puzzle.clone()).unwrap().1, 1_234_567);
        assert!(count("echo multiple", puzzle).is_err());
    }

    #[test]
    fn a_command_may_time_itself_but_not_skip_a_puzzle() {
        let command = "echo '- none'; echo seconds 1.5";
        assert_eq!(solve(command, &[".".repeat(81)]).unwrap().0, Duration::from_millis(1500));
        assert!(
            solve(command, &vec![".".repeat(81); 2])
                .unwrap_err()
                .to_string()
                .contains("1 lines for 2")
        );
    }
}
