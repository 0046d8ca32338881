//! Ordering new puzzles to play.

use ninefold_engine::generate::any::Made;
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::link::{Link, View};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;
use ninefold_worker::{Failure, Request};

use super::choices::Choices;
use super::date::Date;
use super::setup::Setup;
use super::{Dialog, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Setup(Setup),
    Level(Level),
    /// Starts at once at this level.
    StartAt(Level),
    Technique(Option<Technique>),
    Lowest(Option<Score>),
    Highest(Option<Score>),
    Symmetry(Symmetry),
    ToggleMinimal,
    Start,
    /// Makes the puzzle of this day.
    Daily(Date),
    /// Opens the dialog and starts at once.
    Practise(Technique),
    Cancel,
}

#[derive(Default)]
pub enum Status {
    #[default]
    Idle,
    /// `percent` counts 100 for each puzzle that is made.
    Making {
        request: Box<Request>,
        percent: u32,
    },
    Failed(Failure),
    /// Printing gives the booklet in place of the puzzle on the board. That lasts as long as the
    /// dialog: on a phone, printing outlives the call to print.
    Printing,
}

#[derive(Default)]
pub struct Generate {
    pub choices: Choices,
    pub status: Status,
    /// The day whose puzzle is being made.
    day: Option<Date>,
    seed: u64,
}

impl Generate {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(super) fn request(&self) -> Option<Request> {
        match &self.status {
            Status::Making { request, .. } => Some(Request::clone(request)),
            _ => None,
        }
    }

    pub(super) fn stop(&mut self) {
        self.status = Status::Idle;
        self.day = None;
    }

    fn order(&mut self) {
        let seed = self.next_seed();
        self.start(Request::Generate { order: self.choices.order(), seed });
    }

    /// Runs any job that makes puzzles, until it ends or is stopped.
    pub(super) fn start(&mut self, request: Request) {
        self.status = Status::Making { request: request.into(), percent: 0 };
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }
}

impl Model {
    pub(super) fn generate(&mut self, command: Command) {
        let generate = &mut self.generate;
        generate.stop();
        let choices = &mut generate.choices;
        match command {
            Command::Setup(setup) => choices.setup = setup,
            Command::StartAt(level) => {
                choices.set_level(level);
                generate.order();
            }
            Command::Level(level) => choices.set_level(level),
            Command::Technique(technique) => choices.set_technique(technique),
            Command::Lowest(score) => choices.set_lowest(score),
            Command::Highest(score) => choices.set_highest(score),
            Command::Symmetry(symmetry) => choices.symmetry = symmetry,
            Command::ToggleMinimal => choices.minimal = !choices.minimal,
            Command::Start => generate.order(),
            Command::Daily(date) => {
                let level = self.settings.daily_level();
                let seed = generate::daily_seed(date.year.into(), date.month, date.day, level);
                generate.day = Some(date);
                let order = generate::Order::new(Target::Level(level)).into();
                generate.start(Request::Generate { order, seed });
            }
            Command::Practise(technique) => {
                *choices = Choices { level: choices.level, ..Choices::default() };
                choices.set_technique(Some(technique));
                self.set_dialog(Some(Dialog::Generate));
                self.generate.order();
            }
            Command::Cancel => {}
        }
    }

    pub(super) fn take_puzzle(&mut self, Made { puzzle, .. }: Made) {
        let puzzle = puzzle.with_symbols(self.generate.choices.setup.symbols);
        if let Some(day) = self.generate.day {
            self.storage.set_day_of(&puzzle, day);
        }
        // Someone who asks for a level while watching searches or steps wants more of those.
        let stays = self.dialog == Some(Dialog::New)
            && self.generate.day.is_none()
            && matches!(self.tab, Tab::Watch | Tab::Explain);
        self.load(Link::new(puzzle, if stays { self.tab.view() } else { View::Play }));
    }
}
