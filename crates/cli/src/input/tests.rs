//! How an addition finds its entry, with runs made by hand so that they can be cut anywhere.

use ninefold_engine::format::any::{Position, Run};
use ninefold_engine::format::{Cause, ReadError};
use ninefold_engine::grid::Grid;
use ninefold_engine::puzzle::{self, Progress, Puzzle, Rule, Size};

use super::{Origin, Queue};
use crate::item::Item;

/// A puzzle whose first cell holds this digit.
fn givens(digit: u8) -> Grid {
    format!("{digit:.<81}").parse().unwrap()
}

fn classic(digits: &[u8]) -> Run {
    Run::Classic(digits.iter().map(|&digit| givens(digit)).collect())
}

fn played(digit: u8) -> Position {
    let placed = puzzle::Grid::from_line(&format!("{:.>81}", 9), Size::NINE).unwrap();
    Position::new(givens(digit).into(), Progress::from(placed))
}

fn diagonal(digit: u8) -> Position {
    let mut layout = Puzzle::default().layout().clone();
    layout.rules = [Rule::Diagonal].into_iter().collect();
    Puzzle::new(layout).unwrap().with_givens(givens(digit).into()).into()
}

fn again(position: Position) -> Run {
    Run::Again { position, line: 7 }
}

fn add(queue: &mut Queue, run: Run) {
    queue.add(run, &Origin { name: "list".into(), ..Origin::default() });
}

/// Up to `most` items, each as its first given and what else it holds.
fn take(queue: &mut Queue, most: usize) -> Vec<String> {
    let mut batch = Vec::new();
    queue.take(&mut batch, most);
    let describe = |item| match item {
        Item::Classic(givens) => givens.to_string()[..1].to_owned(),
        Item::Entry(entry) => {
            let first = &entry.puzzle.givens().line(Size::NINE)[..1];
            let rule = if entry.puzzle.is_classic() { "" } else { " diagonal" };
            let progress = if entry.progress.is_some() { " played" } else { "" };
            format!("{first}{rule}{progress} at {}", entry.place.line.unwrap())
        }
        Item::Unreadable(entry) => entry.message,
        Item::Picture(_) => unreachable!(),
    };
    batch.into_iter().map(describe).collect()
}

#[test]
fn an_addition_replaces_the_entry_before_it_wherever_the_batches_are_cut() {
    let runs = [
        classic(&[1, 2, 3]),
        classic(&[]),
        again(played(3)),
        Run::Other { position: played(4), line: 5 },
        again(played(4)),
        again(diagonal(4)),
        Run::Unreadable(ReadError::from(Cause::NoPuzzle)),
        again(diagonal(5)),
        classic(&[6]),
    ];
    for most in [0, 1, 2, 100] {
        let (mut queue, mut items) = (Queue::default(), Vec::new());
        for run in runs.clone() {
            add(&mut queue, run);
            items.extend(take(&mut queue, most));
        }
        queue.release();
        items.extend(take(&mut queue, 100));
        assert_eq!(items, ["1", "2", "3 played at 7", "4 diagonal at 5", "5 diagonal at 7", "6"]);
        assert!(queue.take_late_progress().is_empty());
    }
}

fn after_an_answer() -> Queue {
    let mut queue = Queue::default();
    add(&mut queue, classic(&[1]));
    queue.release();
    assert_eq!(take(&mut queue, 100), ["1"]);
    queue
}

#[test]
fn rules_that_come_after_the_answer_are_an_unreadable_entry() {
    let mut queue = after_an_answer();
    add(&mut queue, again(diagonal(1)));
    let items = take(&mut queue, 100);
    assert_eq!(items.len(), 1);
    assert!(items[0].starts_with("list, line 7: this changes the rules"), "{items:?}");
}

#[test]
fn progress_that_comes_after_the_answer_is_no_entry() {
    let mut queue = after_an_answer();
    add(&mut queue, again(played(1)));
    queue.release();
    assert_eq!(queue.ready(), 0);
    let late: Vec<_> = queue.take_late_progress().iter().map(ToString::to_string).collect();
    assert_eq!(late, ["list, line 7"]);
}
