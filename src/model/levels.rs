//! The levels of the puzzles on show in a list. All of this is [late code](crate::late).

use ninefold_worker::{Found, Request};

use super::import::PAGE_SIZE;
use super::{Dialog, Model};

/// So many are remembered, which is enough to turn back a few pages.
const KEPT: usize = 20 * PAGE_SIZE;

impl Model {
    /// The level in words, or why there is none, once the worker has told.
    pub fn level_in_words(&self, found: &Found) -> Option<&str> {
        let wanted = request(found)?;
        self.import.levels.iter().find(|(asked, _)| *asked == wanted).map(|(_, words)| &**words)
    }

    /// One at a time, so that the first shows without a wait for the hardest.
    pub(super) fn level_request(&self) -> Option<Request> {
        let list = self.import.list.as_ref().filter(|_| self.dialog == Some(Dialog::List))?;
        let collection = list.collection.as_ref()?;
        let on_show =
            (list.first..list.first + PAGE_SIZE).filter_map(|at| collection.entry(at)?.ok());
        let unrated =
            on_show.map(|found| list.settle(found)).filter(|it| self.level_in_words(it).is_none());
        unrated.filter_map(|found| request(&found)).next()
    }

    pub(super) fn take_level(&mut self, request: Request, words: String) {
        if self.import.levels.len() == KEPT {
            self.import.levels.remove(0);
        }
        self.import.levels.push((request, words));
    }
}

/// A puzzle whose title raises a question has no level until that is answered.
fn request(found: &Found) -> Option<Request> {
    found.title.is_none().then(|| Request::Level(found.link.puzzle.clone()))
}
