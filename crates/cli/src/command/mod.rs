//! The subcommands. Most are a function from one puzzle to its part of a printout.

mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod rate;
mod solve;
mod step;
mod trace;
mod tutor;

use std::io::{self, IsTerminal, Write};

use clap::CommandFactory;
use ninefold_engine::rating;
use ninefold_report::tutor::Question;

use crate::args::{Cli, Command, Lesson, Puzzles};
use crate::input::{Input, Reading};
use crate::item::{Entry, Item};
use crate::meter::Meter;
use crate::patience::Patience;
use crate::pipeline;
use crate::printout::{Printout, Status, Style};

/// Runs a subcommand, with the options that all of them share.
#[derive(Clone, Copy)]
struct Runner {
    threads: usize,
    style: Style,
    patience: Patience,
    reading: Reading,
    /// Whether the subcommand takes at most some milliseconds on any classic puzzle.
    classic_is_quick: bool,
}

impl Runner {
    /// Works on each entry that can be read, and whose verdict is within reach.
    fn each(
        self,
        puzzles: Puzzles,
        work: impl Fn(&Entry, &mut Printout, &Meter) + Sync,
    ) -> io::Result<Status> {
        self.each_item(puzzles, |item, printout, meter| {
            if let Some(entry) = printout.readable(item)
                && self.patience.suffices(&entry, printout)
            {
                work(&entry, printout, meter);
            }
        })
    }

    /// Puts one question to the tutor about each position.
    fn ask(self, lesson: Lesson, question: Question) -> io::Result<Status> {
        let off = lesson.off();
        self.each_item(lesson.puzzles, |item, out, _| {
            tutor::report(item, question, off, self.patience, out)
        })
    }

    fn each_item(
        self,
        Puzzles { sources }: Puzzles,
        work: impl Fn(&Item, &mut Printout, &Meter) + Sync,
    ) -> io::Result<Status> {
        let reads_stdin = sources.is_empty() || sources.iter().any(|source| source == "-");
        let meter = Meter::new(None, reads_stdin && io::stdin().is_terminal());
        let input = Input::new(sources, self.reading);
        let is_quick = |item: &Item| self.classic_is_quick && matches!(item, Item::Classic(_));
        pipeline::run(input, self.threads, self.style, &meter, is_quick, |item, printout| {
            work(item, printout, &meter)
        })
    }
}

pub fn run(cli: Cli) -> io::Result<Status> {
    let patience = Patience { seconds: cli.patience };
    let style = Style::new(cli.json);
    let uses_progress = match cli.command {
        Command::Convert { to, .. } => convert::carries_progress(to, style),
        Command::Explain { short, .. } => short,
        Command::Hint { .. } | Command::Steps { .. } => true,
        _ => false,
    };
    let runner = Runner {
        threads: cli.threads(),
        style,
        patience,
        reading: Reading { ignores_titles: cli.ignore_titles, uses_progress },
        classic_is_quick: matches!(cli.command, Command::Solve(_) | Command::Convert { .. }),
    };
    match cli.command {
        Command::Solve(puzzles) => {
            runner.each_item(puzzles, |item, out, _| solve::report(item, patience, out))
        }
        Command::Check(puzzles) => {
            runner.each(puzzles, |entry, out, _| check::report(&entry.puzzle, out))
        }
        Command::Rate { puzzles, deep: false } => {
            runner.each(puzzles, |entry, out, _| rate::report(&entry.puzzle, rating::rate, out))
        }
        Command::Rate { puzzles, deep: true } => runner.each(puzzles, |entry, out, meter| {
            rate::report(&entry.puzzle, |givens| rate::deeply(givens, meter), out)
        }),
        Command::Explain { lesson, short: false } => {
            runner.each_item(lesson.puzzles, |item, out, _| explain::report(item, patience, out))
        }
        Command::Explain { lesson, short: true } => runner.ask(lesson, Question::Path),
        Command::Hint { lesson, digit: false } => runner.ask(lesson, Question::NextStep),
        Command::Hint { lesson, digit: true } => runner.ask(lesson, Question::NextDigit),
        Command::Steps { lesson, technique } => runner.ask(lesson, Question::Open(technique)),
        Command::Convert { puzzles, to } => {
            let converter = convert::Converter::new(to);
            runner.each_item(puzzles, |item, out, _| converter.report(item, out))
        }
        Command::Count { puzzles, estimate: true, .. } => {
            runner.each(puzzles, count::report_estimate)
        }
        Command::Count { puzzles, limit, .. } => runner
            .each(puzzles, |entry, out, meter| count::report(&entry.puzzle, limit, out, meter)),
        Command::Trace(options) => trace::run(options, runner),
        Command::Generate(options) => generate::run(&options, runner),
        Command::Licences => {
            io::stdout().write_all(include_bytes!("../../licences.txt")).map(|()| Status::Done)
        }
        Command::Completions { shell } => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            io::stdout().write_all(&script).map(|()| Status::Done)
        }
    }
}
