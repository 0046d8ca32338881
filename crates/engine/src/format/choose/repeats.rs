//! Tells a new puzzle from a neighbour that is shown again: solved, half played, in another form,
//! or as a map of its regions.

use std::collections::VecDeque;

use crate::format::find::{Content, Find, Form, Map, Sighting};
use crate::format::{Cause, Position, ReadError};
use crate::puzzle::{Grid, Layout, Progress, Puzzle, Regions, Size};

/// How many puzzles are remembered, to recognise their solutions later: more than a book has.
const MOST_EARLIER: usize = 1_000;

/// What a find turns out to be.
pub(super) enum Verdict {
    New(Sighting),
    /// The last entry, with what this line adds to it.
    Again(Position, usize),
    Unreadable(ReadError),
}

#[derive(Debug, Default)]
pub(super) struct Repeats {
    /// The last entry, while more of it may follow.
    last: Option<Sighting>,
    /// A grid or a map that belongs to a puzzle if the right thing comes next.
    held: Option<Find>,
    /// The givens of the latest entries, whose answers may stand at the end.
    earlier: VecDeque<Grid>,
    /// How many entries so far were written on a single line.
    lines: usize,
    /// Whether some puzzle came with its solution or its map of regions, so that later ones may
    /// too.
    is_paired: bool,
}

impl Repeats {
    /// Whether the text is a plain list. There no line is merged with its neighbour, so that the
    /// nth answer belongs to the nth line.
    fn is_list(&self) -> bool {
        self.lines > 1 && !self.is_paired
    }

    pub(super) fn is_in_plain_list(&self) -> bool {
        self.is_list() && self.held.is_none()
    }

    /// Remembers the latest entry of a plain list.
    #[inline]
    pub(super) fn listed(&mut self, sighting: Sighting) {
        self.last = Some(sighting);
    }

    /// Forgets the last puzzle, since nothing after an unreadable entry can belong to it.
    pub(super) fn forget(&mut self) {
        self.last = None;
    }

    pub(super) fn grid(&mut self, mut next: Sighting, out: &mut Vec<Verdict>) {
        let stands_alone =
            matches!(next.form, Form::Object { .. }) || next.form == Form::Line && self.is_list();
        if stands_alone {
            self.release(out);
            return self.add(next, out);
        }
        match &self.held {
            Some(Find::Grid(held)) if belongs_to_next(held, &next) => self.held = None,
            Some(Find::Map(map)) if let Some(jigsaw) = with_regions(&next.content, map) => {
                next.content = jigsaw.into();
                self.held = None;
                self.is_paired = true;
            }
            _ => self.release(out),
        }
        let earlier = self.last.as_ref().filter(|last| extends(&next.content, &last.content));
        match earlier {
            Some(last) if is_same(last, &next) || adds_marks(last, &next) => self.merge(next, out),
            Some(last) if solves(&next.content, &last.content) => self.is_paired = true,
            _ if self.is_answer(&next.content) => {}
            _ if self.last.as_ref().is_some_and(|last| is_marked_up(&next, last)) => {
                if let Some(marks) = self.last.replace(next) {
                    self.merge(marks, out);
                }
            }
            _ if next.form == Form::Rows && (earlier.is_some() || next.content.is_full()) => {
                self.held = Some(Find::Grid(next));
            }
            _ => self.add(next, out),
        }
    }

    /// Whether a grid is the solution of a puzzle further up.
    fn is_answer(&self, content: &Content) -> bool {
        let is_solved = content.is_full() && !self.earlier.is_empty() && content.is_sound();
        is_solved && {
            let board = content.givens();
            self.earlier.iter().any(|givens| has_givens(&board, givens, content.size()))
        }
    }

    pub(super) fn map(&mut self, map: Map, out: &mut Vec<Verdict>) {
        self.release(out);
        let jigsaw = self.last.as_ref().and_then(|last| with_regions(&last.content, &map));
        match jigsaw {
            _ if self.is_list()
                && matches!(&map.alone, Find::Grid(it) if it.form == Form::Line) =>
            {
                self.pass(map.alone, out);
            }
            Some(jigsaw) => {
                self.is_paired = true;
                self.again(jigsaw, map.line, out);
            }
            None => self.held = Some(Find::Map(Box::new(map))),
        }
    }

    pub(super) fn work(&mut self, work: &Progress, line: usize, out: &mut Vec<Verdict>) {
        self.release(out);
        match &self.last {
            Some(last) => self.again(Position::from(last.content.clone()).plus(work), line, out),
            None => out.push(Verdict::Unreadable(Cause::NoPuzzle.at(line))),
        }
    }

    /// Gives up waiting for a puzzle that the held find belongs to, and takes the find by itself.
    pub(super) fn release(&mut self, out: &mut Vec<Verdict>) {
        if let Some(held) = self.held.take() {
            self.pass(held, out);
        }
    }

    fn pass(&mut self, find: Find, out: &mut Vec<Verdict>) {
        match find {
            Find::Grid(sighting) => self.add(sighting, out),
            Find::Map(map) => self.pass(map.alone, out),
            Find::Fault(error) => {
                self.forget();
                out.push(Verdict::Unreadable(error));
            }
            _ => {}
        }
    }

    fn add(&mut self, sighting: Sighting, out: &mut Vec<Verdict>) {
        let is_line = matches!(sighting.form, Form::Line | Form::Object { is_listed: true });
        if !sighting.content.is_full() {
            self.earlier.truncate(MOST_EARLIER - 1);
            self.earlier.push_front(sighting.content.givens());
        }
        self.lines += usize::from(is_line);
        self.last = Some(sighting.clone());
        out.push(Verdict::New(sighting));
    }

    /// Adds whatever `next` shows beyond the givens to the last entry, as a player's progress.
    fn merge(&mut self, next: Sighting, out: &mut Vec<Verdict>) {
        let Some(last) = &self.last else { return };
        let known = Position::from(last.content.clone());
        let shown = Position::from(next.content);
        let merged = known.clone().plus(&(*shown.puzzle.givens()).into()).plus(&shown.progress);
        if merged != known {
            self.again(merged, next.line, out);
        }
    }

    fn again(&mut self, position: Position, line: usize, out: &mut Vec<Verdict>) {
        if let Some(last) = &mut self.last {
            last.content = position.clone().into();
        }
        out.push(Verdict::Again(position, line));
    }
}

/// Whether the held grid is part of the next entry: `next` adds pencil marks to it, or is the
/// puzzle that it solves.
fn belongs_to_next(held: &Sighting, next: &Sighting) -> bool {
    next.form == Form::Marks && !held.content.is_full() && extends(&next.content, &held.content)
        || extends(&held.content, &next.content) && solves(&held.content, &next.content)
}

/// Whether it is the same puzzle in another form, with no progress that differs from the last's.
fn is_same(last: &Sighting, next: &Sighting) -> bool {
    if last.form == next.form || last.content.givens() != next.content.givens() {
        return false;
    }
    let [last, next] = [last, next].map(|it| Position::from(it.content.clone()));
    last.puzzle == next.puzzle
        && (last.progress.is_empty() || next.progress.is_empty() || last == next)
}

/// Whether pencil marks go on from where the last entry stands.
fn adds_marks(last: &Sighting, next: &Sighting) -> bool {
    let placed = || Position::from(last.content.clone()).progress.digits();
    next.form == Form::Marks
        && last.form != Form::Marks
        && agrees(&next.content.givens(), &placed())
}

/// Whether a puzzle is the one whose pencil marks stood just above it.
fn is_marked_up(puzzle: &Sighting, marks: &Sighting) -> bool {
    let is_bare = matches!(puzzle.content, Content::Classic(_));
    is_bare && marks.form == Form::Marks && extends(&marks.content, &puzzle.content)
}

/// Whether a grid that extends a puzzle is its solution, and not that very puzzle.
fn solves(solution: &Content, puzzle: &Content) -> bool {
    solution.is_full()
        && !puzzle.is_full()
        && match puzzle {
            Content::Classic(_) => solution.is_sound(),
            Content::Other(position) => position.puzzle.clashes(&solution.givens()).is_empty(),
        }
}

/// Whether `later` has every given of `earlier`.
fn extends(later: &Content, earlier: &Content) -> bool {
    let (givens, board, size) = (earlier.givens(), later.givens(), earlier.size());
    // A killer may have too few givens to be recognised by. Then any full grid that agrees with
    // them is taken to extend it.
    let is_killer = matches!(earlier, Content::Other(it) if !it.puzzle.cages().is_empty());
    later.size() == size
        && (has_givens(&board, &givens, size)
            || is_killer && later.is_full() && agrees(&board, &givens))
}

/// Whether a board has all of some givens, and they are enough to rule out chance.
fn has_givens(board: &Grid, givens: &Grid, size: Size) -> bool {
    agrees(board, givens) && givens.filled().len() * 5 > size.side().pow(2)
}

fn agrees(board: &Grid, digits: &Grid) -> bool {
    digits.entries().all(|it| board.get(it.cell) == Some(it.digit))
}

/// The puzzle with a map's regions in place of its boxes, if it is one that plain text can hold.
pub(in crate::format) fn with_regions(content: &Content, map: &Map) -> Option<Position> {
    let Position { puzzle, progress } = content.clone().into();
    let layout = puzzle.layout();
    let has_regions = matches!(&layout.regions, Regions::Jigsaw(_, regions) if !regions.is_empty());
    if puzzle.size() != map.size || has_regions || !layout.cages.is_empty() {
        return None;
    }
    let regions = Regions::Jigsaw(map.size, map.regions.clone());
    let jigsaw = Puzzle::new(Layout { regions, ..layout.clone() }).ok()?;
    Some(Position { puzzle: jigsaw.with_givens(*puzzle.givens()), progress })
}
