//! Ordering new puzzles, to play or to print.

use ninefold_engine::generate::any::{Made, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::link::{Link, View};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;
use ninefold_worker::{Failure, Request};

use super::choices::Choices;
use super::setup::{Setup, with_layout};
use super::{Dialog, Effect, Model};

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
    /// Asks what day it is, for its puzzle.
    Today,
    /// Makes the puzzle of this year, month and day.
    Daily(i32, u8, u8),
    /// Opens the dialog and starts at once.
    Practise(Technique),
    Cancel,
    Layout(Layout),
    PrintPuzzle,
    /// Prints the sheet that was made for these choices, or else makes one.
    PrintSheet,
    PrintAnotherSheet,
}

/// How puzzles go on paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub per_page: u8,
    pub pages: u8,
    pub solutions: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { per_page: 4, pages: 1, solutions: false }
    }
}

impl Layout {
    pub fn puzzles(self) -> u8 {
        self.per_page * self.pages
    }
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
    /// Printing gives the sheet in place of the puzzle on the board. That lasts as long as the
    /// dialog: on a phone, printing outlives the call to print.
    PrintingSheet,
}

#[derive(Default)]
pub struct Generate {
    pub choices: Choices,
    pub layout: Layout,
    pub status: Status,
    /// The puzzles that were last made for printing, and what was chosen for them.
    sheet: Option<(Choices, Vec<Made>)>,
    seed: u64,
}

impl Generate {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The sheet that was last made, if it is still what the choices ask for.
    pub fn sheet(&self) -> Option<&[Made]> {
        let (choices, puzzles) = self.sheet.as_ref()?;
        let fits = *choices == self.choices && puzzles.len() == usize::from(self.layout.puzzles());
        fits.then_some(puzzles)
    }

    pub(super) fn request(&self) -> Option<Request> {
        match &self.status {
            Status::Making { request, .. } => Some(Request::clone(request)),
            _ => None,
        }
    }

    pub(super) fn stop(&mut self) {
        self.status = Status::Idle;
    }

    fn order(&mut self, count: u8) {
        self.seed = self.seed.wrapping_add(1);
        self.make(self.choices.order(), self.seed, count);
    }

    fn make(&mut self, order: Order, seed: u64, count: u8) {
        let request = Box::new(Request::Generate { order, seed, count });
        self.status = Status::Making { request, percent: 0 };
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
                generate.order(1);
            }
            Command::Level(level) => choices.set_level(level),
            Command::Technique(technique) => choices.set_technique(technique),
            Command::Lowest(score) => choices.set_lowest(score),
            Command::Highest(score) => choices.set_highest(score),
            Command::Symmetry(symmetry) => choices.symmetry = symmetry,
            Command::ToggleMinimal => choices.minimal = !choices.minimal,
            Command::Start => generate.order(1),
            Command::Today => self.effects.push(Effect::ReadDate),
            Command::Daily(year, month, day) => {
                let level = choices.level;
                let seed = generate::daily_seed(year, month, day, level);
                generate.make(generate::Order::new(Target::Level(level)).into(), seed, 1);
            }
            Command::Practise(technique) => {
                *choices = Choices { level: choices.level, ..Choices::default() };
                choices.set_technique(Some(technique));
                self.set_dialog(Some(Dialog::Generate));
                self.generate.order(1);
            }
            Command::Cancel => {}
            Command::Layout(layout) => generate.layout = layout,
            Command::PrintPuzzle => self.effects.push(Effect::Print),
            Command::PrintSheet if generate.sheet().is_some() => self.print_sheet(),
            Command::PrintSheet | Command::PrintAnotherSheet => {
                generate.order(generate.layout.puzzles());
            }
        }
    }

    pub(super) fn take_puzzles(&mut self, mut puzzles: Vec<Made>) {
        for made in &mut puzzles {
            let mut layout = made.puzzle.layout().clone();
            layout.symbols = self.generate.choices.setup.symbols;
            made.puzzle = with_layout(&made.puzzle, layout);
        }
        if self.dialog == Some(Dialog::Print) {
            self.generate.sheet = Some((self.generate.choices, puzzles));
            self.print_sheet();
        } else if let Some(made) = puzzles.first() {
            self.load(Link::new(made.puzzle.clone(), View::Play));
        }
    }

    fn print_sheet(&mut self) {
        self.generate.status = Status::PrintingSheet;
        self.effects.push(Effect::Print);
    }
}
