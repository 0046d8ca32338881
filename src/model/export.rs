//! Getting the puzzle out: as a link, a QR code, text or a file.

use ninefold_engine::format::Format;
use ninefold_engine::link::{Link, Origin, SolveView, View, WatchView};
use ninefold_engine::puzzle::Grid;
use ninefold_worker::{QrCode, Request};

use super::{Dialog, Effect, Model, Tab};
use crate::late;

/// The forms that hold a position, and not only digits.
pub const POSITION_FORMATS: [Format; 4] =
    [Format::Marks, Format::Hodoku, Format::SudokuWiki, Format::FPuzzles];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Opens the Share dialog. If there is nothing to choose, the link goes on its way at once.
    Share,
    SendLink,
    CopyLink,
    CopyEmbedCode,
    ToggleMoment,
    ToggleProgress,
    Format(Format),
    ToggleDigits,
    Copy,
    Save,
    /// Saves the picture as it is made, and not as pixels.
    SaveSvg,
}

/// What is on show, and can go into a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    Solution,
    RevealedCells,
    Step,
    /// A step that follows from the person's progress, and needs it in the link.
    StepFromPosition,
}

#[derive(Default)]
pub struct Export {
    /// Whether the link carries what is on show.
    pub with_moment: bool,
    pub with_progress: bool,
    /// Whether a text or a picture has the digits on the board, or only the givens.
    pub with_digits: bool,
    /// The latest of each, with what was asked for. The text is made ahead because browsers copy
    /// only during the tap.
    pub qr_code: Option<(Request, Option<QrCode>)>,
    pub text: Option<(Request, String)>,
}

impl Model {
    /// The givens with the player's digits, and as much of the solution as is on show.
    pub fn board_on_show(&self) -> Grid {
        match self.tab {
            Tab::Solve => self.open.solved_board(),
            Tab::Play => self.open.board(),
            Tab::Watch | Tab::Explain => *self.givens(),
        }
    }

    pub fn board_to_export(&self) -> Grid {
        if self.open.export.with_digits { self.board_on_show() } else { *self.givens() }
    }

    pub fn showing(&self) -> Option<Showing> {
        match self.view() {
            View::Solve(view) if view.shown => Some(Showing::Solution),
            View::Solve(view) => (!view.revealed.is_empty()).then_some(Showing::RevealedCells),
            View::Watch(_) => Some(Showing::Step),
            View::Explain(view) if view.hardest => Some(Showing::Step),
            View::Explain(_) => {
                self.open.findings.solution()?;
                let from_position = self.open.explain.as_ref()?.origin == Origin::Position;
                Some(if from_position { Showing::StepFromPosition } else { Showing::Step })
            }
            View::Play => None,
        }
    }

    pub fn can_share_progress(&self) -> bool {
        matches!(self.tab, Tab::Solve | Tab::Play) && !self.open.progress().is_empty()
    }

    pub(super) fn view_to_share(&self) -> View {
        match self.view() {
            view if self.open.export.with_moment => view,
            View::Watch(view) => View::Watch(WatchView { step: None, ..view }),
            _ => self.tab.view(),
        }
    }

    pub fn link_to_share(&self) -> String {
        let Export { with_moment, with_progress, .. } = self.open.export;
        let mut link = Link::new(self.puzzle().clone(), self.view_to_share());
        if with_moment && self.showing() == Some(Showing::StepFromPosition) {
            link.progress = self.open.explain.as_ref().map(|it| Ok(it.progress.clone()));
        } else if with_progress && self.can_share_progress() {
            link.progress = Some(Ok(self.open.progress().clone()));
        }
        format!("{}{link}", self.site)
    }

    /// Nothing until the worker has answered. Its answer is nothing if the link is too long.
    pub fn qr_code(&self) -> Option<&Option<QrCode>> {
        made_for(&self.open.export.qr_code, &self.qr_code_request())
    }

    pub fn text_to_export(&self) -> Option<&String> {
        made_for(&self.open.export.text, &self.text_request())
    }

    /// The one that was chosen, or else the plainest, of those that hold the whole puzzle.
    pub fn export_format(&self) -> Format {
        let wishes = [self.export_format.unwrap_or(Format::Line), Format::Line];
        wishes.into_iter().find(|format| format.holds(self.puzzle())).unwrap_or(Format::Json)
    }

    pub fn exports_position(&self) -> bool {
        POSITION_FORMATS.contains(&self.export_format())
    }

    pub(super) fn export_request(&self) -> Option<Request> {
        match self.dialog? {
            Dialog::Share if self.qr_code().is_none() => Some(self.qr_code_request()),
            Dialog::Export if self.text_to_export().is_none() => Some(self.text_request()),
            _ => None,
        }
    }

    fn qr_code_request(&self) -> Request {
        Request::QrCode(self.link_to_share())
    }

    fn text_request(&self) -> Request {
        let (puzzle, format) = (self.puzzle().clone(), self.export_format());
        if self.exports_position() {
            Request::WritePosition(puzzle, self.position_to_export().into(), format)
        } else {
            Request::Write { puzzle, board: self.board_to_export().into(), format }
        }
    }

    /// Sets the Share dialog's switches. What one has stopped at or picked out is worth sharing;
    /// the one solution, or a game, is a spoiler.
    pub(super) fn prepare_link(&mut self) {
        let open = &self.open;
        let with_moment = match self.view() {
            View::Solve(SolveView { shown: true, .. }) => open.findings.has_several(),
            View::Solve(view) => !view.revealed.is_empty(),
            View::Watch(_) => open.watch.as_ref().is_some_and(|watch| {
                !watch.is_playing() && !watch.has_ended() && watch.position() > 0
            }),
            View::Explain(view) if view.hardest => true,
            View::Explain(_) => {
                open.explain.as_ref().is_some_and(|it| !it.playing && !it.is_at_end())
            }
            View::Play => false,
        };
        self.open.export.with_moment = with_moment;
        self.open.export.with_progress = false;
        // The moment must hold still while the person decides.
        self.hold_still();
    }

    pub(super) fn export(&mut self, command: Command) {
        let export = &mut self.open.export;
        match command {
            Command::Share => {
                self.set_dialog(Some(Dialog::Share));
                let has_switch = self.showing().is_some() || self.can_share_progress();
                self.share(!has_switch);
            }
            Command::SendLink => self.share(true),
            Command::CopyLink => {
                self.effects.push(Effect::Copy { text: self.link_to_share(), what: "Link" })
            }
            Command::CopyEmbedCode => {
                late::run(|| {
                    self.effects.push(Effect::Copy { text: self.embed_code(), what: "Code" })
                });
            }
            Command::ToggleMoment => {
                export.with_moment = !export.with_moment;
                self.share(false);
            }
            Command::ToggleProgress => {
                export.with_progress = !export.with_progress;
                self.share(false);
            }
            Command::Format(format) => self.export_format = Some(format),
            Command::ToggleDigits => export.with_digits = !export.with_digits,
            Command::Copy => _ = late::run(|| self.copy_text()),
            Command::Save => _ = late::run(|| self.save_file(true)),
            Command::SaveSvg => _ = late::run(|| self.save_file(false)),
        }
    }

    fn copy_text(&mut self) {
        let Some(text) = self.text_to_export() else { return };
        let (text, what) = match self.export_format() {
            Format::SudokuWiki | Format::FPuzzles => (text.trim_end().into(), "Link"),
            _ if self.exports_position() => (text.clone(), "Position"),
            _ => (text.clone(), "Puzzle"),
        };
        self.effects.push(Effect::Copy { text, what });
    }

    fn save_file(&mut self, prefers_png: bool) {
        let format = self.export_format();
        // More apps take a PNG than an SVG.
        let extension =
            if format == Format::Svg && prefers_png { "png" } else { format.extension() };
        let name = ["sudoku.", extension].concat();
        let text = self.text_to_export().cloned();
        self.effects.extend(text.map(|text| Effect::Save { name, text }));
    }

    fn share(&mut self, settled: bool) {
        self.effects.push(Effect::Share { link: self.link_to_share(), settled });
    }
}

fn made_for<'a, T>(made: &'a Option<(Request, T)>, wanted: &Request) -> Option<&'a T> {
    made.as_ref().filter(|(request, _)| request == wanted).map(|(_, result)| result)
}
