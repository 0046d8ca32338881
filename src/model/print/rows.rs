//! The rows of a booklet's order, kept to what can be made and to what a booklet holds.

use ninefold_engine::rating::Level;
use ninefold_worker::booklet::{Booklet, Contents, MOST_PUZZLES, MOST_ROWS, Row};

use super::Command;
use crate::model::choices::Choices;
use crate::model::setup::Setup;

const FIRST_COUNT: u8 = 4;

pub fn setup_of(Row { size, tall, kinds, symbols, .. }: Row) -> Setup {
    Setup { size, tall, kinds, symbols, restricted: false }
}

/// A row of what has been chosen, or a classic one if that kind cannot be made.
pub fn first(choices: &Choices) -> Row {
    let setup = if choices.hardest().is_some() { choices.setup } else { Setup::default() };
    row(setup, choices.level, FIRST_COUNT)
}

/// Adds the row, unless there is one of its kind.
pub fn include(rows: &mut Vec<Row>, new: Row) {
    if rows.iter().all(|&row| setup_of(row) != setup_of(new)) {
        push(rows, new);
    }
}

pub fn change(booklet: &mut Booklet, command: Command) {
    let Contents::Ordered(rows, _) = &mut booklet.contents else { return };
    match (command, rows.last().copied()) {
        (Command::AddRow, Some(last)) => {
            let harder = Level::all().find(|&level| level > last.level).unwrap_or(last.level);
            push(rows, row(setup_of(last), harder, last.count));
        }
        (Command::RemoveRow(at), _) if at < rows.len() && rows.len() > 1 => _ = rows.remove(at),
        (Command::Kind(at, setup), _) if at < rows.len() => {
            rows[at] = row(setup, rows[at].level, rows[at].count);
        }
        (Command::Level(at, level), _) if at < rows.len() => rows[at].level = level,
        _ => {}
    }
}

/// A field that is empty, or holds no whole number, is a count of 0.
pub fn set_count(booklet: &mut Booklet, at: usize, typed: &str) {
    if let Contents::Ordered(rows, _) = &mut booklet.contents
        && at < rows.len()
    {
        rows[at].count = 0;
        rows[at].count = typed.parse().unwrap_or(0).min(room(rows)) as u8;
    }
}

fn row(Setup { size, tall, kinds, symbols, .. }: Setup, level: Level, count: u8) -> Row {
    let row = Row { size, tall, kinds, symbols, level, count };
    Row { level: row.order().hardest_level().map_or(level, |hardest| hardest.min(level)), ..row }
}

fn push(rows: &mut Vec<Row>, row: Row) {
    if rows.len() < MOST_ROWS {
        rows.push(Row { count: room(rows).min(row.count.into()) as u8, ..row });
    }
}

fn room(rows: &[Row]) -> usize {
    MOST_PUZZLES.saturating_sub(rows.iter().map(|row| usize::from(row.count)).sum())
}
