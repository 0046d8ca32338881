//! Moving between puzzles and tabs, by hand, by link, or with Back.

use ninefold_engine::grid::Grid;
use ninefold_engine::trace::Method;
use ninefold_worker::Request;

use super::link::{self, Puzzle, View};
use super::play::Position;
use super::watch::Motion;
use super::{Job, Model, Tab, solve};

impl Model {
    /// What is on show, as the address bar has it. It stays the same from one tick to the next.
    pub(super) fn view(&self) -> View {
        let mut view = View::of(self.tab);
        match self.tab {
            Tab::Solve => view.solution = self.solve.shown,
            Tab::Watch => {
                let watch = &self.watch;
                let method = (watch.method != Method::default()).then(|| watch.method.name());
                view.method = if watch.race { Some(link::RACE) } else { method }.map(Into::into);
                view.step = match watch.motion {
                    Motion::Paused => Some(watch.position()),
                    Motion::Seeking(target) => Some(target),
                    Motion::Playing => None,
                };
            }
            Tab::Explain => {
                let step = self.explain.index as u64 + 1;
                view.step = (step > 1 && !self.explain.playing).then_some(step);
            }
            // Until the player has chosen, a reload must bring the choice back.
            Tab::Play => view.position = self.play.offer.as_ref().map(Position::to_string),
        }
        view
    }

    /// The address for what is on show.
    pub(super) fn query(&self) -> String {
        let query = link::write(self.givens(), &self.view());
        // Or reloading an emptied board would bring the game back.
        if query.is_empty() && self.interrupted_game().is_some() { link::NEW.into() } else { query }
    }

    /// The givens of an unfinished game, if that is what was last on the board.
    fn interrupted_game(&self) -> Option<Grid> {
        let game = self.storage.game(&self.storage.last()?)?;
        (!game.finished).then_some(game.givens)
    }

    /// Opens the page's first address. A bare one goes on with an interrupted game: an installed
    /// app starts there after the phone has closed it.
    pub(super) fn arrive(&mut self, query: &str) {
        match self.interrupted_game().filter(|_| query.is_empty()) {
            Some(givens) => self.visit(givens, View::of(Tab::Play)),
            None => self.follow(query),
        }
        // The empty board that the model began with is nothing to go back to.
        self.document.history = super::history::History::new(*self.givens());
    }

    pub(super) fn follow(&mut self, query: &str) {
        let (puzzle, view) = link::read(query);
        match puzzle {
            Puzzle::Absent => self.visit(Grid::EMPTY, View::default()),
            Puzzle::Plain(givens) => self.visit(givens, view),
            Puzzle::Foreign => {
                self.visit(Grid::EMPTY, View::default());
                self.import.link_view = Some(view);
                // Should the reader fail to run, the link is there to be read again.
                self.import.text = format!("{}{query}", self.site);
                self.start(Job::Read, Request::Read(self.import.text.clone().into_bytes()));
            }
        }
    }

    /// Puts another puzzle on the board. Back returns to the one before, as does Undo in Solve.
    pub(super) fn load(&mut self, givens: Grid, view: View) {
        self.new_entry = givens != *self.givens();
        self.visit(givens, view);
    }

    /// The tab stays, but a run that was watched is over, and new givens are seen best in Solve.
    pub(super) fn view_for_new_givens(&self) -> View {
        View::of(if self.tab == Tab::Watch { Tab::Solve } else { self.tab })
    }

    pub(super) fn visit(&mut self, givens: Grid, view: View) {
        self.open(None);
        self.stop_reading();
        self.tab = Tab::Solve;
        self.cursor = (!givens.filled()).first().unwrap_or_default();
        self.edit(givens);
        (self.watch.method, self.watch.race, self.watch.left_at) = (Method::default(), false, None);
        self.show(view);
    }

    /// Opens a tab where it was left.
    pub(super) fn switch_to(&mut self, tab: Tab) {
        if tab == self.tab {
            return;
        }
        let watch = &mut self.watch;
        if self.tab == Tab::Watch {
            watch.left_at = Some(watch.position()).filter(|&at| at > 0 && !watch.has_ended());
        }
        let step = watch.left_at.filter(|_| tab == Tab::Watch);
        self.show(View { step, ..View::of(tab) });
    }

    pub(super) fn show(&mut self, view: View) {
        self.rest_game();
        self.watch.close(&mut self.effects);
        self.explain.playing = false;
        self.unfolded = false;
        self.tab = view.tab;
        match view.tab {
            Tab::Solve if view.solution != self.solve.shown => {
                self.solve(solve::Command::ShowOrHide)
            }
            Tab::Solve => {}
            Tab::Watch => {
                if let Some(name) = view.method {
                    self.watch.race = name == link::RACE;
                    self.watch.method = name.parse().unwrap_or_default();
                }
                let motion = view.step.map_or(self.watch.start, Motion::Seeking);
                self.watch.open(self.document.givens(), motion, &mut self.effects);
            }
            Tab::Explain if self.document.solution().is_some() => {
                self.explain.open(self.document.givens(), view.step, &mut self.effects);
            }
            Tab::Explain => {}
            Tab::Play => self.open_game(view.position),
        }
    }
}
