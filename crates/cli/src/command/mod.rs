//! The subcommands. Most are a function from one puzzle to its part of a report.

mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod rate;
mod solve;
mod trace;

use std::io::{self, IsTerminal, Write};

use clap::CommandFactory;
use ninefold_engine::grid::Grid;

use crate::args::{Cli, Command, Puzzles};
use crate::input::{Input, Item};
use crate::pipeline;
use crate::progress::Progress;
use crate::report::{Report, Status, Style};

/// The options that all subcommands share.
#[derive(Clone, Copy)]
struct Job {
    threads: usize,
    style: Style,
}

impl Job {
    fn each(
        self,
        puzzles: Puzzles,
        work: impl Fn(&Grid, &mut Report, &Progress) + Sync,
    ) -> io::Result<Status> {
        self.each_item(puzzles, |item, report, progress| {
            if let Some(puzzle) = report.readable(item) {
                work(puzzle, report, progress);
            }
        })
    }

    fn each_item(
        self,
        Puzzles { sources }: Puzzles,
        work: impl Fn(&Item, &mut Report, &Progress) + Sync,
    ) -> io::Result<Status> {
        let reads_stdin = sources.is_empty() || sources.iter().any(|source| source == "-");
        let progress = Progress::new(None, reads_stdin && io::stdin().is_terminal());
        pipeline::run(Input::new(sources), self.threads, self.style, &progress, |item, report| {
            work(item, report, &progress)
        })
    }
}

pub fn run(cli: Cli) -> io::Result<Status> {
    let job = Job { threads: cli.threads(), style: Style::new(cli.json) };
    match cli.command {
        Command::Solve(puzzles) => job.each(puzzles, |grid, out, _| solve::report(grid, out)),
        Command::Check(puzzles) => job.each(puzzles, |grid, out, _| check::report(grid, out)),
        Command::Rate(puzzles) => job.each(puzzles, |grid, out, _| rate::report(grid, out)),
        Command::Explain(puzzles) => {
            job.each_item(puzzles, |item, out, _| explain::report(item, out))
        }
        Command::Convert { puzzles, to } => {
            job.each(puzzles, |grid, out, _| convert::report(grid, to, out))
        }
        Command::Count { puzzles, estimate: true, .. } => {
            job.each(puzzles, |grid, out, _| count::report_estimate(grid, out))
        }
        Command::Count { puzzles, limit, .. } => {
            job.each(puzzles, |grid, out, progress| count::report(grid, limit, out, progress))
        }
        Command::Trace(options) => trace::run(options, job.style),
        Command::Generate(options) => generate::run(&options, job),
        Command::Completions { shell } => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            io::stdout().write_all(&script).map(|()| Status::Done)
        }
    }
}
