//! The choices that hold for every puzzle, and from one visit to the next.

use ninefold_engine::puzzle::Notes;
use ninefold_engine::rating::Level;
use ninefold_engine::teach::Techniques;

use super::{Effect, Model};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn slug(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub automatic_notes: bool,
    pub show_mistakes: bool,
    pub hide_timer: bool,
    pub left_handed: bool,
    /// Whether Play offers more than digits and notes. The three below count only if it does.
    pub all_tools: bool,
    pub digit_first: bool,
    /// Whether cells with two candidates stand out.
    pub show_pairs: bool,
    /// Whether centre notes keep to fixed places, as they do without the tools.
    pub notes_in_grid: bool,
    /// Nothing until one has been chosen.
    pub daily_level: Option<Level>,
    /// The techniques that steps and hints do without.
    pub off: Techniques,
}

impl Settings {
    pub fn notes(self) -> Notes {
        if self.automatic_notes { Notes::Automatic } else { Notes::ByHand }
    }

    pub fn enters_digit_first(self) -> bool {
        self.all_tools && self.digit_first
    }

    pub fn daily_level(self) -> Level {
        self.daily_level.unwrap_or(Level::Easy)
    }

    /// Each switch, with its name in storage.
    pub fn switches(&mut self) -> [(&'static str, &mut bool); 8] {
        [
            ("automatic_notes", &mut self.automatic_notes),
            ("show_mistakes", &mut self.show_mistakes),
            ("hide_timer", &mut self.hide_timer),
            ("left_handed", &mut self.left_handed),
            ("all_tools", &mut self.all_tools),
            ("digit_first", &mut self.digit_first),
            ("show_pairs", &mut self.show_pairs),
            ("notes_in_grid", &mut self.notes_in_grid),
        ]
    }
}

impl Model {
    /// Takes settings that were chosen here or in another tab.
    pub(super) fn adopt_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if before.theme != settings.theme {
            self.effects.push(Effect::Theme(settings.theme));
        }
        if before.off != settings.off {
            crate::late::run(|| self.teach_again());
        }
        let play = &mut self.open.play;
        if before.automatic_notes != settings.automatic_notes {
            // It was for the notes that showed before.
            play.hint = None;
        }
        if before.all_tools != settings.all_tools {
            play.mode = Default::default();
            self.unfolded = false;
        }
        if (before.all_tools, before.digit_first) != (settings.all_tools, settings.digit_first) {
            play.held = None;
        }
    }
}
