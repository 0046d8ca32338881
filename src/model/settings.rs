//! The choices that hold for every puzzle, and from one visit to the next.

use ninefold_engine::puzzle::Notes;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub automatic_notes: bool,
    pub show_mistakes: bool,
    pub hide_timer: bool,
}

impl Settings {
    pub fn notes(self) -> Notes {
        if self.automatic_notes { Notes::Automatic } else { Notes::ByHand }
    }
}
