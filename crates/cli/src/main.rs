//! The `ninefold` command.
//!
//! Imports point one way:
//!
//! ```text
//! item, board  <-  picture  <-  input, printout  <-  meter  <-  pipeline  <-  command
//! ```

mod args;
mod batches;
mod board;
mod command;
mod input;
mod item;
mod lock;
mod meter;
mod patience;
mod picture;
mod pipeline;
mod printout;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use printout::Status;

fn main() -> ExitCode {
    let status = match command::run(args::Cli::from_environment()) {
        Ok(status) => status,
        // The reader has all it wants, as in `ninefold solve big.txt | head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Status::Done,
        Err(error) => {
            // With standard error gone too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "ninefold: cannot write the output: {error}");
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}
