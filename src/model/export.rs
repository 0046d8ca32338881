//! Getting the puzzle out: as a link, a QR code, text or a file.

use ninefold_engine::format::Format;
use ninefold_engine::grid::Grid;
use ninefold_worker::{QrCode, Request};

use super::link::{self, View};
use super::play::Game;
use super::watch::Motion;
use super::{Dialog, Effect, Job, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Opens the Share dialog, and sends the link on its way at once.
    Share,
    SendLink,
    CopyLink,
    ToggleMoment,
    Format(Format),
    ToggleDigits,
    Copy,
    Save,
}

#[derive(Default)]
pub struct Export {
    pub link: String,
    pub qr_code: Option<QrCode>,
    /// Whether the link carries what is on show: the solution, the step, or the player's progress.
    pub with_moment: bool,
    /// Nothing until one has been chosen.
    format: Option<Format>,
    /// Whether an export has the digits on the board, or only the givens.
    pub with_digits: bool,
    /// The puzzle in the chosen format, made ahead because browsers copy only during the tap.
    pub text: Option<String>,
}

impl Export {
    pub fn format(&self) -> Format {
        self.format.unwrap_or(Format::Line)
    }
}

impl Model {
    /// The givens with the solution on show, or with the player's digits.
    pub fn board_on_show(&self) -> Grid {
        let board = match self.tab {
            Tab::Solve if self.solve.shown => self.solutions().get(self.solve.page).copied(),
            Tab::Play => self.play.game.as_ref().map(Game::board),
            _ => None,
        };
        board.unwrap_or(*self.givens())
    }

    pub fn board_to_export(&self) -> Grid {
        if self.export.with_digits { self.board_on_show() } else { *self.givens() }
    }

    pub(super) fn export(&mut self, command: Command) {
        match command {
            Command::Share => {
                // A step that one has stopped at is worth sharing; a solution or a game is a spoiler.
                self.export.with_moment = match self.tab {
                    Tab::Watch => {
                        self.watch.motion == Motion::Paused
                            && !self.watch.has_ended()
                            && self.watch.position() > 0
                    }
                    Tab::Explain => !self.explain.playing && !self.explain.is_at_end(),
                    Tab::Solve | Tab::Play => false,
                };
                // The moment must hold still while the person decides.
                self.watch.pause();
                self.explain.playing = false;
                self.open(Some(Dialog::Share));
                self.make_link();
                self.export(Command::SendLink);
            }
            Command::SendLink => self.effects.push(Effect::Share(self.export.link.clone())),
            Command::CopyLink => {
                self.effects.push(Effect::Copy { text: self.export.link.clone(), what: "Link" })
            }
            Command::ToggleMoment => {
                self.export.with_moment = !self.export.with_moment;
                self.make_link();
                // The link that was copied when the dialog opened is no longer the one on show.
                self.export(Command::CopyLink);
            }
            Command::Format(format) => {
                (self.export.format, self.export.text) = (Some(format), None);
                self.open(Some(Dialog::Export));
                self.start(
                    Job::Write,
                    Request::Write(*self.givens(), self.board_to_export(), format),
                );
            }
            Command::ToggleDigits => {
                self.export.with_digits = !self.export.with_digits;
                self.export(Command::Format(self.export.format()));
            }
            Command::Copy => {
                self.effects.extend(
                    self.export.text.clone().map(|text| Effect::Copy { text, what: "Puzzle" }),
                );
            }
            Command::Save => {
                let format = self.export.format();
                // More apps take a PNG than an SVG.
                let name =
                    ["sudoku.", if format == Format::Svg { "png" } else { format.extension() }]
                        .concat();
                self.effects
                    .extend(self.export.text.clone().map(|text| Effect::Save { name, text }));
            }
        }
    }

    fn make_link(&mut self) {
        let mut view = self.view();
        if !self.export.with_moment {
            view = View { tab: view.tab, method: view.method, ..View::default() };
        } else if self.tab == Tab::Play {
            view.position = self.play.game.as_ref().map(|game| game.position().to_string());
        } else if self.tab == Tab::Solve {
            view.solution = true;
        }
        self.export.link = format!("{}{}", self.site, link::write(self.givens(), &view));
        self.export.qr_code = None;
        self.start(Job::QrCode, Request::QrCode(self.export.link.clone()));
    }
}
