//! Decides which of the finds in a text are its entries.
//!
//! 1. Every grid is an entry, unless it shows its neighbour again: see [`repeats`].
//! 2. Every fault is an entry.
//! 3. Any other line is passed over, unless it holds a place in a list: see [`strays`].
//! 4. A grid whose title names a rule that it lacks is a question: see [`titles`].

mod repeats;
mod strays;
mod titles;

pub(super) use self::repeats::with_regions;
use self::repeats::{Repeats, Verdict};
use self::strays::Strays;
use self::titles::Titles;
use super::any::Run;
use super::find::{Content, Find, Form, Prose, Sighting};
use super::{Position, ReadError};
use crate::grid::Grid;

#[derive(Debug, Default)]
pub(super) struct Chooser {
    repeats: Repeats,
    strays: Strays,
    titles: Titles,
    /// A question about the last entry. It waits, since the next find may answer it.
    question: Option<ReadError>,
    pub(super) runs: Vec<Run>,
}

impl Chooser {
    pub(super) fn take(&mut self, find: Find) {
        let mut verdicts = Vec::new();
        match find {
            Find::Gap => return self.strays.gap(),
            Find::Name(variant, line) => {
                self.settle();
                return self.titles.name(variant, line);
            }
            Find::Prose(kind, line) => {
                if !matches!(kind, Prose::Remark | Prose::Number) {
                    self.titles.prose();
                }
                let error = self.strays.prose(kind, line);
                verdicts.extend(error.map(Verdict::Unreadable));
            }
            Find::Scrap(error) => {
                verdicts.extend(self.strays.scrap(error).map(Verdict::Unreadable))
            }
            Find::Fault(error) => verdicts.push(Verdict::Unreadable(error)),
            Find::Grid(sighting) => self.repeats.grid(sighting, &mut verdicts),
            Find::Map(map) => self.repeats.map(*map, &mut verdicts),
            Find::Work(progress, line) => self.repeats.work(&progress, line, &mut verdicts),
        }
        if let [Verdict::Unreadable(_)] = verdicts[..] {
            self.settle();
            self.repeats.forget();
        }
        verdicts.into_iter().for_each(|verdict| self.follow(verdict));
    }

    /// Whether a further puzzle on one line would simply be the next entry, so that
    /// [`Self::take_listed`] may be used.
    pub(super) fn is_in_plain_list(&self) -> bool {
        self.repeats.is_in_plain_list()
            && self.strays.is_settled()
            && self.titles.is_silent()
            && self.question.is_none()
    }

    /// The same as taking them one by one in a plain list, and far quicker.
    #[inline]
    pub(super) fn take_listed(&mut self, puzzles: impl Iterator<Item = Grid>, last_line: usize) {
        let run = self.classic_run();
        run.extend(puzzles);
        if let Some(&last) = run.last() {
            self.repeats.listed(Sighting {
                content: last.into(),
                form: Form::Line,
                line: last_line,
            });
        }
    }

    /// Ends the text. One with no entry gets an error that says why.
    pub(super) fn finish(&mut self) {
        self.settle();
        self.ask();
        self.runs.extend(std::mem::take(&mut self.strays).finish().map(Run::Unreadable));
    }

    /// Makes an entry of whatever was waiting for a neighbour.
    fn settle(&mut self) {
        let mut verdicts = Vec::new();
        self.repeats.release(&mut verdicts);
        verdicts.into_iter().for_each(|verdict| self.follow(verdict));
    }

    fn follow(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::New(sighting) => {
                self.before_entry(Some(sighting.form));
                self.add(sighting);
            }
            Verdict::Again(position, line) => match self.question.take() {
                Some(_) => self.add(Sighting { content: position.into(), form: Form::Rows, line }),
                None => self.runs.push(Run::Again { position, line }),
            },
            Verdict::Unreadable(error) => {
                self.before_entry(None);
                self.runs.push(Run::Unreadable(error));
            }
        }
    }

    fn before_entry(&mut self, form: Option<Form>) {
        self.ask();
        self.runs.extend(self.strays.entry(form).map(Run::Unreadable));
    }

    fn ask(&mut self) {
        self.runs.extend(self.question.take().map(Run::Unreadable));
    }

    fn add(&mut self, Sighting { mut content, form, line }: Sighting) {
        if form == Form::Marks {
            content = Position::from(content).into_pencil_mark_puzzle().into();
        }
        self.question = self.titles.question(&content, form, line);
        if self.question.is_some() {
            return;
        }
        match content {
            Content::Classic(givens) => self.classic_run().push(givens),
            Content::Other(position) => self.runs.push(Run::Other { position: *position, line }),
        }
    }

    #[inline]
    fn classic_run(&mut self) -> &mut Vec<Grid> {
        if !matches!(self.runs.last(), Some(Run::Classic(_))) {
            self.runs.push(Run::Classic(Vec::new()));
        }
        match self.runs.last_mut() {
            Some(Run::Classic(run)) => run,
            _ => unreachable!("a classic run was just added"),
        }
    }
}
