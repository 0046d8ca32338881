//! Moving between puzzles and tabs, by hand, by link, or with Back.

use ninefold_engine::grid::Grid;
use ninefold_engine::link_nine::{ExplainView, Foreign, Link, View, WatchView};

use super::Model;
use super::pen::Pen;
use super::puzzle::OpenPuzzle;
use super::trail::{Arrival, Entry};
use super::work::{Effort, Work};

/// Asks for an empty board, where a bare address would resume a game.
const NEW: &str = "?new";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Solve,
    Watch,
    Explain,
    Play,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Watch, Self::Explain, Self::Play];

    pub fn slug(self) -> &'static str {
        ["solve", "watch", "explain", "play"][self as usize]
    }

    /// The tab as it opens when nothing more is asked for.
    pub(super) fn view(self) -> View {
        match self {
            Self::Solve => View::default(),
            Self::Watch => View::Watch(WatchView::default()),
            Self::Explain => View::Explain(ExplainView::default()),
            Self::Play => View::Play,
        }
    }
}

impl Model {
    /// What is on show, as a link says it. It stays the same from one tick to the next.
    pub(super) fn view(&self) -> View {
        let puzzle = &self.puzzle;
        let view = match self.tab {
            Tab::Solve => Some(View::Solve(puzzle.solve.view)),
            Tab::Watch => puzzle.watch.as_ref().map(|watch| View::Watch(watch.view())),
            Tab::Explain => puzzle.explain.as_ref().map(|explain| View::Explain(explain.view())),
            Tab::Play => None,
        };
        view.unwrap_or(self.tab.view())
    }

    /// The address for what is on show.
    pub(super) fn query(&self) -> String {
        if let Some(query) = &self.puzzle.unread_query {
            return query.clone();
        }
        // Progress that is only on offer is not saved, so a reload needs it in the address.
        let progress = self.puzzle.offer.clone().map(Ok);
        let query = Link { givens: *self.givens(), progress, view: self.view() }.to_string();
        // Or reloading an emptied board would bring the game back.
        if query.is_empty() && self.interrupted_game().is_some() { NEW.into() } else { query }
    }

    /// The givens of an unfinished game, if that is what the person last worked on.
    fn interrupted_game(&self) -> Option<Grid> {
        let latest = self.storage.puzzles().find(|saved| saved.effort != Effort::Seen)?;
        (latest.effort == Effort::Played && !latest.finished).then_some(latest.givens)
    }

    /// Shows what an entry of the browser's history holds.
    pub(super) fn arrive(&mut self, entry: Entry) {
        let query = entry.query.clone();
        let (arrival, layers) = self.trail.arrive(entry);
        match (arrival, Link::from_query(&query), self.interrupted_game()) {
            (Arrival::Within, ..) => {}
            // An installed app starts at the bare address after the phone has closed it.
            (Arrival::Fresh, _, Some(givens)) if query.is_empty() => {
                self.open_link(Link::new(givens, View::Play));
            }
            (_, Ok(link), _) => {
                let was_playing = matches!(link.view, View::Watch(WatchView { step: None, .. }));
                self.open_link(link);
                if arrival == Arrival::Return && was_playing {
                    self.resume_search();
                }
            }
            (_, Err(Foreign), _) => {
                self.open_link(Link::default());
                self.read_address(query, arrival);
            }
        }
        self.match_layers(&layers);
    }

    /// Puts another puzzle on the board. Back returns to the one before. So does Undo in Solve,
    /// after any steps that the new one has of its own.
    pub(super) fn load(&mut self, link: Link) {
        let mut work = self.saved_work(&link.givens);
        if link.givens == Grid::EMPTY && self.puzzle.board() != Grid::EMPTY {
            work.clear();
        }
        if link.givens != *self.givens() {
            self.trail.branch();
            work.before = Some(*self.givens());
        }
        self.open_work_as(work, link);
    }

    pub(super) fn open_link(&mut self, link: Link) {
        self.open_work_as(self.saved_work(&link.givens), link);
    }

    pub(super) fn open_work(&mut self, work: Work) {
        let link = Link::new(*work.givens(), View::default());
        self.open_work_as(work, link);
    }

    fn open_work_as(&mut self, work: Work, Link { progress, view, .. }: Link) {
        self.save_bookmark();
        self.set_dialog(None);
        self.move_review_to(work.givens());
        self.replace_puzzle(OpenPuzzle::new(work));
        // A first look at an empty board leaves nothing in the browser.
        if self.puzzle.work != Work::default() {
            self.save();
        }
        match progress {
            Some(Ok(offer)) if !offer.is_empty() && offer != *self.puzzle.progress() => {
                self.puzzle.offer = Some(offer);
            }
            Some(Err(_)) => self.notify(
                "The progress in this link is damaged, so only its puzzle was opened.".into(),
            ),
            _ => {}
        }
        self.pen = Pen::at((!self.puzzle.board().filled()).first().unwrap_or_default());
        self.unfolded = false;
        self.show(view);
    }

    pub(super) fn replace_puzzle(&mut self, puzzle: OpenPuzzle) {
        self.puzzle = puzzle;
        self.jobs.disown();
    }

    fn show(&mut self, view: View) {
        self.tab = match view {
            View::Solve(view) => {
                self.show_solve(view);
                Tab::Solve
            }
            View::Watch(view) => {
                self.show_watch(view);
                Tab::Watch
            }
            View::Explain(view) => {
                self.show_explain(view);
                Tab::Explain
            }
            View::Play => Tab::Play,
        };
    }

    pub(super) fn switch_to(&mut self, tab: Tab) {
        if tab != self.tab {
            self.hold_still();
            self.match_layers(&[]);
            self.pen.put_down();
            self.enter(tab);
        }
    }

    /// Opens a tab where it was left.
    pub(super) fn enter(&mut self, tab: Tab) {
        self.tab = tab;
        match tab {
            Tab::Watch => self.enter_watch(),
            Tab::Explain => self.enter_explain(),
            Tab::Solve | Tab::Play => {}
        }
    }

    /// Pauses whatever plays by itself.
    pub(super) fn hold_still(&mut self) {
        if let Some(watch) = &mut self.puzzle.watch {
            watch.pause();
        }
        if let Some(explain) = &mut self.puzzle.explain {
            explain.playing = false;
        }
    }
}
