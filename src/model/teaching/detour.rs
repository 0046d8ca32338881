//! A detour: something that borrows the board and the panel, and leaves the tab as it was.

use ninefold_engine::puzzle::{Candidate, Cell, Digit, Progress, Puzzle};
use ninefold_engine::teach::{Explanation, Technique};
use ninefold_worker::{MOVES_A_PAGE, Question, Request};

use super::Practice;
use crate::model::{Effect, Model, explain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// One of a technique's moves in this position.
    Move(Technique),
    /// Why this candidate is not true. Nothing while the person is choosing one.
    WhyNot(Option<Candidate>),
    /// A position of another puzzle, by its technique and its seed.
    Exercise(Technique, u32),
    /// The step that gives the deep rating.
    Hardest,
}

pub struct Detour {
    pub topic: Topic,
    /// Its own, since an exercise may be of another size than the person's puzzle.
    pub cursor: Cell,
    /// Of the step on show.
    pub index: usize,
    pub link: Option<usize>,
    /// In the hardest step, the links whose inner chains are open, the outermost first.
    pub unfolded: Vec<usize>,
    /// The exercise once the worker has answered, if it has one.
    pub practice: Option<Option<Box<Practice>>>,
}

impl Detour {
    pub(super) fn question(&self) -> Option<Question> {
        match self.topic {
            Topic::Move(technique) => Some(Question::Moves(technique, self.index / MOVES_A_PAGE)),
            Topic::WhyNot(candidate) => candidate.map(Question::WhyNot),
            Topic::Exercise(..) | Topic::Hardest => None,
        }
    }

    pub(super) fn exercise_request(&self) -> Option<Request> {
        let Topic::Exercise(technique, seed) = self.topic else { return None };
        self.practice.is_none().then_some(Request::Exercise(technique, seed))
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()?.as_deref()
    }

    /// Whether it waits for a cell and a digit.
    pub fn has_pad(&self) -> bool {
        self.topic == Topic::WhyNot(None) || self.practice().is_some_and(|it| !it.is_shown)
    }
}

impl Model {
    pub fn topic(&self) -> Option<Topic> {
        self.open.teaching.detour.as_ref().map(|detour| detour.topic)
    }

    /// The puzzle that the board shows: an exercise's, or else the person's.
    pub fn shown_puzzle(&self) -> &Puzzle {
        let practice = self.open.teaching.detour.as_ref().and_then(Detour::practice);
        practice.map_or(self.puzzle(), |practice| &practice.exercise.puzzle)
    }

    pub fn cursor(&self) -> Cell {
        self.open.teaching.detour.as_ref().map_or(self.pen.cursor, |detour| detour.cursor)
    }

    pub fn detour_step(&self) -> Option<&Explanation> {
        let detour = self.open.teaching.detour.as_ref()?;
        match detour.topic {
            Topic::Move(_) => self.steps_asked_for()?.get(detour.index % MOVES_A_PAGE),
            Topic::WhyNot(_) => self.steps_asked_for()?.get(detour.index),
            Topic::Hardest => Some(&self.place_in_hardest()?.nest.step),
            Topic::Exercise(..) => {
                detour.practice().filter(|it| it.is_shown)?.exercise.steps.get(detour.index)
            }
        }
    }

    /// How many steps the detour can go through.
    pub fn detour_length(&self) -> usize {
        match self.topic() {
            Some(Topic::Move(technique)) => self.open.teaching.moves.count(technique),
            Some(Topic::WhyNot(_)) => self.steps_asked_for().map_or(0, <[_]>::len),
            _ => 0,
        }
    }

    /// The position that the detour's step is drawn on.
    pub fn detour_position(&self) -> Option<Progress> {
        let detour = self.open.teaching.detour.as_ref()?;
        if let Topic::Exercise(..) = detour.topic {
            return Some(detour.practice()?.exercise.progress.clone());
        }
        let mut progress = self.standpoint()?.progress;
        if let (Topic::WhyNot(_), Some(steps)) = (detour.topic, self.steps_asked_for()) {
            let earlier = steps.iter().take(detour.index);
            earlier.for_each(|step| explain::take(step, &mut progress));
        }
        Some(progress)
    }

    pub(in crate::model) fn take_detour(&mut self, topic: Topic) {
        self.hold_still();
        self.set_dialog(None);
        self.fold_own_details();
        let cursor = self.pen.cursor;
        self.open.teaching.detour = Some(Detour {
            topic,
            cursor,
            index: 0,
            link: None,
            unfolded: Vec::new(),
            practice: None,
        });
        // The button that led here has gone.
        self.effects.extend([Effect::FocusPanel, Effect::ScrollToCurrent]);
    }

    /// The hardest step's list must not leave the tab's own unfolded.
    fn fold_own_details(&mut self) {
        self.unfolded &= !self.is_at_hardest();
    }

    pub(in crate::model) fn end_detour(&mut self) {
        self.fold_own_details();
        if self.open.teaching.detour.take().is_some() {
            self.effects.extend([Effect::FocusPanel, Effect::ScrollToCurrent]);
        }
    }

    /// Offers the digits of this cell or, if it is filled, of the first that is not.
    pub(super) fn ask_why_not(&mut self, cell: Cell) {
        let Some(standpoint) = self.standpoint() else { return };
        let empty = self.puzzle().cells() - standpoint.progress.board(self.givens()).filled();
        let Some(cursor) = empty.contains(cell).then_some(cell).or(empty.first()) else { return };
        self.take_detour(Topic::WhyNot(None));
        self.point_detour_at(cursor);
    }

    pub(super) fn point_detour_at(&mut self, cell: Cell) {
        self.open.teaching.detour.iter_mut().for_each(|detour| detour.cursor = cell);
        self.effects.push(Effect::FocusCursor);
    }

    /// Whether the cell is empty in the position on show.
    pub fn is_open_in_detour(&self, cell: Cell) -> bool {
        let givens = self.shown_puzzle().givens();
        self.detour_position().is_some_and(|progress| progress.board(givens).get(cell).is_none())
    }

    pub(super) fn give_digit(&mut self, digit: Digit) {
        let candidate = Candidate { cell: self.cursor(), digit };
        let is_open = self.is_open_in_detour(candidate.cell);
        let Some(detour) = self.open.teaching.detour.as_mut().filter(|it| is_open && it.has_pad())
        else {
            return;
        };
        match &mut detour.practice {
            Some(Some(practice)) => detour.index = practice.judge(candidate).unwrap_or(0),
            _ => detour.topic = Topic::WhyNot(Some(candidate)),
        }
        if !detour.has_pad() {
            self.effects.push(Effect::FocusPanel);
        }
    }

    pub(super) fn step_detour(&mut self, by: i8) {
        let length = self.detour_length();
        let Some(detour) = &mut self.open.teaching.detour else { return };
        if let Some(next) = detour.index.checked_add_signed(by.into()).filter(|&it| it < length) {
            (detour.index, detour.link) = (next, None);
            self.effects.push(Effect::ScrollToCurrent);
        }
    }
}
