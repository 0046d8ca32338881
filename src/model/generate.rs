//! Ordering new puzzles, to play or to print.

use ninefold_engine::generate::{Order, Puzzle, Symmetry, Target};
use ninefold_engine::rating::Level;
use ninefold_worker::Request;

use super::link::View;
use super::{Dialog, Effect, Job, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Target(Target),
    Symmetry(Symmetry),
    ToggleMinimal,
    Start,
    /// Makes today's puzzle.
    Daily(Level),
    /// Opens the dialog and starts at once.
    Practise(Target),
    Cancel,
    Layout(Layout),
    PrintPuzzle,
    PrintSheet,
}

/// How puzzles go on paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub per_page: u8,
    pub pages: u8,
    pub solutions: bool,
}

/// A generation that is under way.
#[derive(Default)]
pub struct Progress {
    pub made: Vec<Puzzle>,
    /// How much of the budget for the next puzzle is spent.
    pub percent: u8,
}

pub struct Generate {
    pub order: Order,
    pub layout: Layout,
    pub progress: Option<Progress>,
    pub problem: Option<String>,
    /// The generated puzzles that printing gives in place of the one on the board.
    pub sheet: Option<Vec<Puzzle>>,
    pub(super) seed: u64,
}

impl Default for Generate {
    fn default() -> Self {
        Self {
            order: Order::new(Target::Level(Level::Easy)),
            layout: Layout { per_page: 4, pages: 1, solutions: false },
            progress: None,
            problem: None,
            sheet: None,
            seed: 0,
        }
    }
}

impl Generate {
    pub fn sheet_size(&self) -> u8 {
        self.layout.per_page * self.layout.pages
    }

    pub(super) fn stop(&mut self, effects: &mut Vec<Effect>) {
        (self.progress, self.problem) = (None, None);
        effects.push(Effect::Cancel(Job::Generate));
    }

    pub(super) fn searching(&mut self, percent: u8) {
        self.progress.iter_mut().for_each(|progress| progress.percent = percent);
    }

    pub(super) fn fail(&mut self, problem: String) {
        (self.progress, self.problem) = (None, Some(problem));
    }
}

impl Model {
    pub(super) fn generate(&mut self, command: Command) {
        let generate = &mut self.generate;
        generate.stop(&mut self.effects);
        match command {
            Command::Target(target) => generate.order.target = target,
            Command::Symmetry(symmetry) => generate.order.symmetry = symmetry,
            Command::ToggleMinimal => generate.order.minimal = !generate.order.minimal,
            Command::Start => self.order(1),
            Command::Daily(level) => {
                generate.progress = Some(Progress::default());
                self.effects.push(Effect::StartDaily(level));
            }
            Command::Practise(target) => {
                generate.order = Order::new(target);
                self.open(Some(Dialog::Generate));
                self.order(1);
            }
            Command::Cancel => {}
            Command::Layout(layout) => generate.layout = layout,
            Command::PrintPuzzle => self.print(None),
            Command::PrintSheet => self.order(self.generate.sheet_size()),
        }
    }

    fn order(&mut self, count: u8) {
        let generate = &mut self.generate;
        generate.seed = generate.seed.wrapping_add(1);
        generate.progress = Some(Progress::default());
        let request = Request::Generate { order: generate.order, seed: generate.seed, count };
        self.start(Job::Generate, request);
    }

    pub(super) fn take_puzzle(&mut self, index: usize, puzzle: &Puzzle) {
        let wanted = usize::from(self.generate.sheet_size());
        let Some(progress) = &mut self.generate.progress else { return };
        if self.dialog != Some(Dialog::Print) {
            return self.load(puzzle.givens, View::of(Tab::Play));
        }
        // A job that was started again sends the same puzzles again.
        progress.made.truncate(index);
        progress.made.push(*puzzle);
        progress.percent = 0;
        if progress.made.len() == wanted {
            let sheet = std::mem::take(&mut progress.made);
            self.print(Some(sheet));
        }
    }

    fn print(&mut self, sheet: Option<Vec<Puzzle>>) {
        self.generate.progress = None;
        self.generate.sheet = sheet;
        self.effects.push(Effect::Print);
    }
}
