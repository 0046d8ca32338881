//! "Other moves here": how many each technique has, and a page of one technique's.

use ninefold_engine::teach::Technique;
use ninefold_worker::{MOVES_A_PAGE, Question, Request};

use super::Topic;
use crate::model::{Dialog, Model};

#[derive(Default)]
pub struct Moves {
    /// What the counts are of.
    request: Option<Request>,
    counts: Vec<(Technique, usize)>,
    complete: bool,
    /// The technique whose moves show in the list, and one of those on the page that does.
    pub unfolded: Option<(Technique, usize)>,
}

impl Moves {
    pub(super) fn question(&self) -> Option<Question> {
        self.unfolded.map(|(technique, index)| Question::Moves(technique, index / MOVES_A_PAGE))
    }

    pub fn count(&self, technique: Technique) -> usize {
        self.counts.iter().find(|(own, _)| *own == technique).map_or(0, |&(_, count)| count)
    }
}

impl Model {
    /// The techniques with a move here, simplest first, and whether all have been tried.
    pub fn move_counts(&self) -> (&[(Technique, usize)], bool) {
        let moves = &self.open.teaching.moves;
        let is_current = moves.request == self.standpoint().map(Request::ListMoves);
        if is_current { (&moves.counts, moves.complete) } else { (&[], false) }
    }

    /// It goes on under a drawn move, since ending a job costs its worker.
    pub(super) fn list_request(&self) -> Option<Request> {
        let is_drawn = self.topic().is_some_and(|topic| matches!(topic, Topic::Move(_)));
        let is_wanted = (is_drawn || self.dialog == Some(Dialog::Moves)) && !self.move_counts().1;
        is_wanted.then(|| self.standpoint())?.map(Request::ListMoves)
    }

    /// Takes one technique's count or, with none, the word that there are no more.
    pub(in crate::model) fn learn_moves(&mut self, count: Option<(Technique, usize)>) {
        let request = self.standpoint().map(Request::ListMoves);
        let moves = &mut self.open.teaching.moves;
        if moves.request != request {
            *moves = Moves { request, ..Moves::default() };
        }
        moves.complete = count.is_none();
        // A job that was started again tells the same counts again.
        let new = count.filter(|&(technique, _)| moves.count(technique) == 0);
        moves.counts.extend(new);
    }

    /// The list takes the place of any detour, and opens at the move that was drawn.
    pub(in crate::model) fn open_moves(&mut self) {
        let teaching = &mut self.open.teaching;
        teaching.moves.unfolded = teaching.detour.take().and_then(|detour| match detour.topic {
            Topic::Move(technique) => Some((technique, detour.index)),
            _ => None,
        });
    }

    pub(super) fn draw_move(&mut self, technique: Technique, index: usize) {
        self.take_detour(Topic::Move(technique));
        self.open.teaching.detour.iter_mut().for_each(|detour| detour.index = index);
    }

    pub(super) fn apply_move(&mut self) {
        if let (Some(Topic::Move(_)), Some(step)) = (self.topic(), self.detour_step().cloned()) {
            self.take_steps(&[step]);
            self.end_detour();
        }
    }
}
