//! The choices that hold for every puzzle, and from one visit to the next.

use ninefold_engine::puzzle::Notes;
use ninefold_engine::teach::Techniques;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub automatic_notes: bool,
    pub show_mistakes: bool,
    pub hide_timer: bool,
    /// The techniques that steps and hints do without.
    pub off: Techniques,
}

impl Settings {
    pub fn notes(self) -> Notes {
        if self.automatic_notes { Notes::Automatic } else { Notes::ByHand }
    }
}
