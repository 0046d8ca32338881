//! Getting the puzzle out: as a link, a QR code, text or a file.

use ninefold_worker::{Export as Form, QrCode, Request};

use super::link::{self, View};
use super::{Dialog, Effect, Job, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Opens the Share dialog, and sends the link on its way at once.
    Share,
    SendLink,
    CopyLink,
    ToggleMoment,
    Form(Form),
    Copy,
    Save,
}

#[derive(Default)]
pub struct Export {
    /// The link as it was when the dialog opened, which stays put while a search plays on.
    pub link: String,
    pub qr_code: Option<QrCode>,
    /// Whether the link carries what is on show: the solution, the step, or the player's progress.
    pub with_moment: bool,
    pub form: Form,
    /// The puzzle in the chosen form, made ahead because browsers copy only during the tap.
    pub text: Option<String>,
}

impl Model {
    pub(super) fn export(&mut self, command: Command) {
        match command {
            Command::Share => {
                // A step is what one shares from these two; elsewhere the moment is a spoiler.
                self.export.with_moment = matches!(self.tab, Tab::Watch | Tab::Explain);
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
            }
            Command::Form(form) => {
                (self.export.form, self.export.text) = (form, None);
                self.open(Some(Dialog::Export));
                self.start(Job::Write, Request::Write(*self.givens(), form));
            }
            Command::Copy => {
                self.effects.extend(
                    self.export.text.clone().map(|text| Effect::Copy { text, what: "Puzzle" }),
                );
            }
            Command::Save => {
                let name = match self.export.form {
                    Form::Line | Form::Grid => "sudoku.txt",
                    Form::Sdk => "sudoku.sdk",
                    Form::Csv => "sudoku.csv",
                    Form::Json => "sudoku.json",
                    Form::Picture => "sudoku.png",
                };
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
