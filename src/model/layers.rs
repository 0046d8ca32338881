//! What can be open over a tab. Back closes these one by one, before it leaves the puzzle.

use ninefold_engine::teach::{Technique, Techniques};

use super::play::{Hint, Stage};
use super::setup::Setup;
use super::teaching::Topic;
use super::{Effect, Model, Tab, play};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    New,
    /// The camera.
    Scan,
    /// A picture that is being read, or was.
    Picture,
    Open,
    List,
    Generate,
    /// Where a new puzzle's clues go.
    Pattern,
    /// The size and rules of a new puzzle.
    Kinds,
    /// The rules of the open one.
    Rules,
    Share,
    Menu,
    Export,
    Print,
    Shortcuts,
    /// What the technique of the step on show is.
    Technique,
    /// Every technique.
    Index,
    /// The other moves of the position on show.
    Moves,
    Restart,
    /// The settings of Play or of Watch.
    Options,
    /// All saved work.
    Games,
    /// The daily puzzles.
    Calendar,
    Backup,
    Help,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// Telling one's own digits from the clues.
    Marking,
    Hint(Stage),
    Check,
    Pause,
    /// A tab's details, unfolded.
    Details,
    /// The detours.
    Move,
    WhyNot,
    Exercise(Technique, u32),
    Hardest,
    /// The inner chain of this link, in the hardest step.
    Inner(u32),
    Dialog(Dialog),
}

const INNER: &str = "inner";

/// Each layer's name in the browser's history.
const NAMES: &[(Layer, &str)] = &[
    (Layer::Marking, "marking"),
    (Layer::Hint(Stage::Where), "hint-where"),
    (Layer::Hint(Stage::Technique), "hint-technique"),
    (Layer::Hint(Stage::Drawn(None)), "hint-drawn"),
    (Layer::Check, "check"),
    (Layer::Pause, "pause"),
    (Layer::Details, "details"),
    (Layer::Move, "move"),
    (Layer::WhyNot, "why-not"),
    (Layer::Hardest, "hardest"),
    (Layer::Dialog(Dialog::New), "new"),
    (Layer::Dialog(Dialog::Scan), "scan"),
    (Layer::Dialog(Dialog::Picture), "picture"),
    (Layer::Dialog(Dialog::Open), "open"),
    (Layer::Dialog(Dialog::List), "list"),
    (Layer::Dialog(Dialog::Generate), "generate"),
    (Layer::Dialog(Dialog::Pattern), "pattern"),
    (Layer::Dialog(Dialog::Kinds), "kinds"),
    (Layer::Dialog(Dialog::Rules), "rules"),
    (Layer::Dialog(Dialog::Share), "share"),
    (Layer::Dialog(Dialog::Menu), "menu"),
    (Layer::Dialog(Dialog::Export), "export"),
    (Layer::Dialog(Dialog::Print), "print"),
    (Layer::Dialog(Dialog::Shortcuts), "shortcuts"),
    (Layer::Dialog(Dialog::Technique), "technique"),
    (Layer::Dialog(Dialog::Index), "index"),
    (Layer::Dialog(Dialog::Moves), "moves"),
    (Layer::Dialog(Dialog::Restart), "restart"),
    (Layer::Dialog(Dialog::Options), "options"),
    (Layer::Dialog(Dialog::Games), "games"),
    (Layer::Dialog(Dialog::Calendar), "calendar"),
    (Layer::Dialog(Dialog::Backup), "backup"),
    (Layer::Dialog(Dialog::Help), "help"),
    (Layer::Dialog(Dialog::About), "about"),
];

impl Layer {
    pub fn name(self) -> String {
        let (name, number) = match self {
            Self::Exercise(technique, seed) => (technique.slug(), seed),
            Self::Inner(link) => (INNER.into(), link),
            _ => return NAMES.iter().find(|it| it.0 == self).map_or("", |it| it.1).into(),
        };
        format!("{name}_{number}")
    }

    /// Whether it can be open in this tab.
    fn fits(self, tab: Tab) -> bool {
        match self {
            Self::Marking => tab == Tab::Solve,
            Self::Hint(_) | Self::Check | Self::Pause | Self::Dialog(Dialog::Restart) => {
                tab == Tab::Play
            }
            Self::Dialog(Dialog::Options) => matches!(tab, Tab::Watch | Tab::Play),
            Self::Move | Self::WhyNot | Self::Dialog(Dialog::Moves) => {
                matches!(tab, Tab::Explain | Tab::Play)
            }
            Self::Hardest | Self::Inner(_) => tab == Tab::Explain,
            Self::Details | Self::Exercise(..) | Self::Dialog(_) => true,
        }
    }

    pub fn named(wanted: &str) -> Option<Self> {
        if let Some((name, number)) = wanted.split_once('_') {
            let number = number.parse().ok()?;
            return Some(match name {
                INNER => Self::Inner(number),
                slug => Self::Exercise(Techniques::from_slugs(slug).iter().next()?, number),
            });
        }
        NAMES.iter().find(|(_, name)| *name == wanted).map(|&(layer, _)| layer)
    }
}

impl Model {
    /// What is open, the uppermost last.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let card = self.open.play.hint.as_ref().map(|hint| match hint {
            Hint::Steps { stage: Stage::Drawn(_), .. } => Layer::Hint(Stage::Drawn(None)),
            Hint::Awaited(stage) | Hint::Steps { stage, .. } => Layer::Hint(*stage),
            Hint::Sound | Hint::Mistakes(_) => Layer::Check,
        });
        let mut layers = Vec::new();
        let mut add = |layer: Option<Layer>| layer.into_iter().for_each(|it| layers.push(it));
        add(self.pen.marking.then_some(Layer::Marking));
        add(card);
        add(self.open.play.paused.then_some(Layer::Pause));
        // Other detours cover the tab's details. The hardest step has details of its own.
        add((self.unfolded && !self.is_at_hardest()).then_some(Layer::Details));
        if let Some(detour) = &self.open.teaching.detour {
            add(Some(match detour.topic {
                Topic::Move(_) => Layer::Move,
                Topic::WhyNot(_) => Layer::WhyNot,
                Topic::Exercise(technique, seed) => Layer::Exercise(technique, seed),
                Topic::Hardest => Layer::Hardest,
            }));
            for &link in &detour.unfolded {
                add(Some(Layer::Inner(link as u32)));
            }
        }
        add((self.unfolded && self.is_at_hardest()).then_some(Layer::Details));
        add(self.dialog.map(Layer::Dialog));
        layers
    }

    /// Closes layers from the top, or opens those of `wanted`, until there are as many as in it.
    pub(super) fn match_layers(&mut self, wanted: &[Layer]) {
        let open = self.layers();
        for &layer in open.iter().skip(wanted.len()) {
            match layer {
                Layer::Marking => self.mark_own(false),
                Layer::Hint(_) | Layer::Check => self.open.play.hint = None,
                Layer::Pause => self.open.play.paused = false,
                Layer::Details => self.unfolded = false,
                Layer::Move | Layer::WhyNot | Layer::Exercise(..) | Layer::Hardest => {
                    self.end_detour()
                }
                Layer::Inner(_) => _ = self.fold_chain(),
                Layer::Dialog(_) => self.set_dialog(None),
            }
        }
        for &layer in wanted.iter().skip(open.len()) {
            match layer {
                // Forward may lead to what was open in another tab.
                _ if !layer.fits(self.tab) => {}
                Layer::Marking => self.mark_own(true),
                Layer::Hint(stage) => self.recall_hint(stage),
                Layer::Check => self.play(play::Command::Check),
                Layer::Pause => self.play(play::Command::Pause(true)),
                Layer::Details => self.set_unfolded(true),
                // Which move it was is not kept, so the list comes back.
                Layer::Move => self.set_dialog(Some(Dialog::Moves)),
                Layer::WhyNot => self.take_detour(Topic::WhyNot(None)),
                Layer::Exercise(technique, seed) => {
                    self.take_detour(Topic::Exercise(technique, seed))
                }
                Layer::Hardest => self.show_hardest(),
                Layer::Inner(link) => self.unfold_chain(link as usize),
                Layer::Dialog(dialog) => self.set_dialog(Some(dialog)),
            }
        }
    }

    pub(super) fn set_unfolded(&mut self, unfolded: bool) {
        self.unfolded = unfolded;
        self.effects.push(Effect::ScrollToCurrent);
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.generate.stop();
        if self.dialog.is_some_and(|open| Some(open) != dialog) {
            self.notice = None;
            self.import.problem = None;
        }
        self.generate.choices.setup = match (self.dialog, dialog) {
            (Some(Dialog::Kinds), Some(Dialog::Print)) => self.generate.choices.setup,
            (_, Some(Dialog::Kinds | Dialog::Rules | Dialog::Print)) => self.setup(),
            _ => Setup::default(),
        };
        if self.dialog != dialog {
            self.games = Default::default();
        }
        self.dialog = dialog;
        match dialog {
            Some(Dialog::List) => self.recall_list(),
            Some(Dialog::Share) => self.prepare_link(),
            // These are about the step on show, which must then stay.
            Some(Dialog::Technique | Dialog::Export) => self.hold_still(),
            Some(Dialog::Moves) => {
                self.hold_still();
                self.open_moves();
                self.effects.push(Effect::ScrollToCurrent);
            }
            _ => {}
        }
        // A dialog covers the button for trying again, so opening one does that.
        if dialog.is_some() {
            self.open.failed.clear();
        }
    }
}
