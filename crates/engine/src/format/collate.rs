//! Decides which of the things found in a text are its entries.
//!
//! A puzzle is often shown again: solved, half played or in another form. And a line that is no
//! puzzle is an unreadable entry in a list, but mere prose in a message.

use super::any::{self, Run};
use super::variant::Mention;
use super::{Cause, Entry, ReadError};
use crate::grid::Grid;

/// Stray lines kept at most, while it is open whether they are in a list.
const MAX_STRAYS: usize = 100;

/// How a puzzle was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// In one line that has no name before it.
    Line,
    Link,
    /// In rows, or under a name.
    Grid,
    /// With pencil marks.
    Notes,
}

#[derive(Debug, Default)]
pub(super) struct Collator {
    pub(super) runs: Vec<Run>,
    pub(super) mention: Mention,
    count: usize,
    /// The last puzzle that was passed on.
    last: Option<(Grid, Form)>,
    /// A position or a solution that belongs to a puzzle if the right thing follows.
    held: Option<Grid>,
    /// Whether the first puzzle came with its solution, as the rest then will.
    solutions: bool,
    /// How many puzzles stood in one line each.
    lines: usize,
    /// Whether prose came before the first entry.
    message: bool,
    /// Whether an empty line has come since the last puzzle.
    parted: bool,
    /// Whether the first of the strays reads as a sentence.
    greeting: bool,
    strays: Vec<ReadError>,
    /// The best explanation so far, should the text turn out to hold no entry.
    hint: Option<ReadError>,
}

impl Collator {
    /// Whether lines of 81 cells came through whole, so that short ones were not wrapped.
    pub(super) fn has_whole_lines(&self) -> bool {
        self.lines > 0
    }

    pub(super) fn entry(&mut self, entry: Entry, form: Form) {
        match entry {
            Ok(grid) => self.puzzle(grid, form),
            Err(error) => self.fault(error),
        }
    }

    /// Whether this is a plain list, in which every line stands for itself.
    fn in_list(&self) -> bool {
        self.lines > 1 && !self.solutions
    }

    /// Puzzles of one line each. In a plain list they are passed on in one piece, for speed.
    #[inline]
    pub(super) fn lines(&mut self, mut puzzles: impl ExactSizeIterator<Item = Grid>) {
        for puzzle in puzzles.by_ref() {
            self.puzzle(puzzle, Form::Line);
            if self.in_list() && self.mention.refuse().is_none() {
                break;
            }
        }
        self.count += puzzles.len();
        if puzzles.len() > 0 {
            self.extend_run(puzzles);
        }
    }

    /// An entry whose form states all its rules, so that no title or neighbour has a say in it.
    pub(super) fn exact(&mut self, entry: any::Entry, line: usize, is_listed: bool) {
        self.release();
        self.settle_strays(is_listed || self.has_whole_lines());
        self.mention = Mention::default();
        self.lines += usize::from(is_listed);
        let classic = entry.as_ref().ok().and_then(|puzzle| puzzle.classic());
        (self.last, self.parted) = (classic.map(|grid| (grid, Form::Link)), false);
        match (classic, entry) {
            (Some(grid), _) => self.pass(Ok(grid)),
            (None, Err(error)) => self.pass(Err(error)),
            (None, Ok(puzzle)) => {
                self.count += 1;
                self.runs.push(Run::Other { position: puzzle.into(), line });
            }
        }
    }

    pub(super) fn position(&mut self, found: super::exact::Read, line: usize) {
        match found {
            Ok(position) if !position.progress.is_empty() => {
                self.release();
                self.settle_strays(self.has_whole_lines());
                self.count += 1;
                self.runs.push(Run::Other { position, line });
            }
            _ => self.exact(found.map(|it| it.puzzle).map_err(|it| it.at(line)), line, false),
        }
    }

    pub(super) fn puzzle(&mut self, grid: Grid, form: Form) {
        if let Some(variant) = self.mention.refuse() {
            return self.fault(variant);
        } else if form == Form::Line && self.in_list() {
            self.release();
        } else if self.is_repeat(&grid, form) {
            return;
        }
        let one_line = matches!(form, Form::Line | Form::Link);
        self.lines += usize::from(form == Form::Line);
        if !self.strays.is_empty() {
            self.settle_strays(one_line);
        }
        (self.last, self.parted) = (Some((grid, form)), false);
        self.pass(Ok(grid));
    }

    /// Whether a grid shows a neighbouring puzzle again, or must wait until that is known.
    fn is_repeat(&mut self, grid: &Grid, form: Form) -> bool {
        let solved = is_solved(grid);
        if let Some(held) = self.held.take() {
            let position = form == Form::Notes && extends(grid, &held);
            let solution = is_solved(&held) && !solved && extends(&held, grid);
            if !position && !solution {
                self.last = Some((held, Form::Grid));
                self.pass(Ok(held));
            }
        }
        match self.last.filter(|(last, _)| extends(grid, last)) {
            Some((last, last_form)) if last == *grid => form != last_form && self.count == 1,
            Some(_) if solved => {
                self.solutions = true;
                self.last = None;
                true
            }
            Some((_, last_form)) if form == Form::Notes => last_form != Form::Notes,
            later => {
                let waits = form == Form::Grid && (solved || later.is_some());
                self.held = waits.then_some(*grid);
                waits
            }
        }
    }

    /// Something that was surely meant as a puzzle.
    pub(super) fn fault(&mut self, error: ReadError) {
        self.release();
        self.settle_strays(self.has_whole_lines());
        self.last = None;
        self.pass(Err(error));
    }

    /// A line that is an entry only if the text is a list of one puzzle a line.
    pub(super) fn stray(&mut self, error: ReadError) {
        if self.count == 0 {
            let vague = |error: &ReadError| match error.cause {
                Cause::NoPuzzle => 2,
                Cause::Cells(_) => 1,
                _ => 0,
            };
            if self.hint.as_ref().is_none_or(|hint| vague(&error) < vague(hint)) {
                self.hint = Some(error.clone());
            }
        }
        // In a message, a line amid a run of puzzles or one that begins like a puzzle is no title.
        let is_cells = matches!(error.cause, Cause::Cells(9..));
        let amid_list = self.lines > 1 && !self.parted;
        self.message |= self.count == 0 && !is_cells;
        if self.lines > 1 && !self.message {
            self.fault(error);
        } else if (!self.message || is_cells || amid_list) && self.strays.len() < MAX_STRAYS {
            self.strays.push(error);
        }
    }

    /// A stray line that could well be a greeting.
    pub(super) fn sentence(&mut self, line: usize) {
        self.greeting |= self.strays.is_empty();
        self.stray(Cause::NoPuzzle.at(line));
    }

    pub(super) fn gap(&mut self) {
        self.parted = true;
    }

    /// A title or a remark, which is never an entry.
    pub(super) fn remark(&mut self) {
        self.hint.get_or_insert(Cause::NoPuzzle.into());
    }

    /// A title that comes first makes the text a message, in which other lines may be titles too.
    pub(super) fn title(&mut self) {
        self.remark();
        self.message |= self.count == 0;
    }

    fn settle_strays(&mut self, between_lines: bool) {
        let listed = between_lines && self.last.is_none_or(|(_, form)| form != Form::Grid);
        for stray in std::mem::take(&mut self.strays).into_iter().filter(|_| listed) {
            self.pass(Err(stray));
        }
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.pass(Ok(held));
        }
    }

    #[inline]
    fn pass(&mut self, entry: Entry) {
        self.count += 1;
        match entry {
            Ok(grid) => self.extend_run([grid].into_iter()),
            Err(error) => self.runs.push(Run::Unreadable(error)),
        }
    }

    #[inline]
    fn extend_run(&mut self, puzzles: impl Iterator<Item = Grid>) {
        match self.runs.last_mut() {
            Some(Run::Classic(run)) => run.extend(puzzles),
            _ => self.runs.push(Run::Classic(puzzles.collect())),
        }
    }

    pub(super) fn finish(&mut self) {
        self.release();
        // After a lone puzzle, a greeting or a new paragraph ends a message; anything else is an entry.
        let closes_message = self.greeting || self.parted;
        self.strays.retain(|stray| !closes_message || matches!(stray.cause, Cause::Cells(5..)));
        self.settle_strays(self.has_whole_lines() && !self.message);
        if self.count == 0 {
            let hint = self.hint.take().unwrap_or(Cause::Empty.into());
            let whole = hint.cause == Cause::NoPuzzle;
            self.pass(Err(if whole { hint.cause.into() } else { hint }));
        }
    }
}

fn is_solved(grid: &Grid) -> bool {
    !grid.values().contains(&0) && grid.clashes().is_empty()
}

/// Whether `later` has every given of `earlier`, which has enough of them to rule out chance.
fn extends(later: &Grid, earlier: &Grid) -> bool {
    let mut pairs = earlier.values().iter().zip(later.values());
    pairs.all(|(&given, &value)| given == 0 || given == value) && earlier.filled().len() >= 17
}
