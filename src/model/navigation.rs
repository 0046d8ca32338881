//! Moving between puzzles and tabs, by hand, by link, or with Back.

use ninefold_engine::link::{ExplainView, Foreign, Link, View, WatchView};
use ninefold_engine::puzzle::Puzzle;

use super::Model;
use super::findings::is_blank;
use super::layers::Layer;
use super::open::OpenPuzzle;
use super::pen::Pen;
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
        let open = &self.open;
        let view = match self.tab {
            Tab::Solve => Some(View::Solve(open.solve.view)),
            Tab::Watch => open.watch.as_ref().map(|watch| View::Watch(watch.view())),
            Tab::Explain => open.explain.as_ref().map(|explain| {
                let hardest = self.is_at_hardest();
                View::Explain(ExplainView { hardest, ..explain.view(self.settings.off) })
            }),
            Tab::Play => None,
        };
        view.unwrap_or(self.tab.view())
    }

    /// The address for what is on show.
    pub(super) fn query(&self) -> String {
        if let Some(query) = &self.open.unread_query {
            return query.clone();
        }
        // Progress that is only on offer is not saved, so a reload needs it in the address.
        let progress = self.open.offer.clone().map(Ok);
        let mut query =
            Link { puzzle: self.puzzle().clone(), progress, view: self.view() }.to_string();
        self.write_tools(&mut query);
        // Or reloading an emptied board would bring the game back.
        if query.is_empty() && self.interrupted_game().is_some() { NEW.into() } else { query }
    }

    /// Whether nothing has been entered, not even a kind.
    pub fn is_at_the_door(&self) -> bool {
        self.open.is_bare() && self.setup().is_classic()
    }

    /// Whether Play has no puzzle, and offers some.
    pub fn is_in_lobby(&self) -> bool {
        self.tab == Tab::Play && self.is_at_the_door()
    }

    /// Whether the tab on show has settings.
    pub fn has_options(&self) -> bool {
        self.topic().is_none() && (self.tab == Tab::Watch || self.is_playing())
    }

    /// What the puzzle is called in the browser's tabs and history.
    pub(super) fn title(&self) -> String {
        if self.open.is_bare() {
            return "Ninefold: Sudoku solver".into();
        }
        let mut title = String::new();
        if let Some(rating) = &self.open.findings.rating {
            title.extend([rating.level.name(), " "]);
        }
        if !self.puzzle().is_classic() {
            title.extend([&self.setup().name_for(self.puzzle()), " "]);
        }
        title + "Sudoku · Ninefold"
    }

    /// The puzzle of an unfinished game, if that is what the person last worked on.
    fn interrupted_game(&self) -> Option<Puzzle> {
        let latest = self.storage.worked_on().next()?;
        (latest.effort == Effort::Played && !latest.finished).then(|| latest.puzzle.clone())
    }

    /// Shows what an entry of the browser's history holds.
    pub(super) fn arrive(&mut self, entry: Entry) {
        let (arrival, mut layers) = self.trail.arrive(entry.clone());
        let (query, fragment) = super::fragment::split(&entry.query);
        let query = query.to_owned();
        layers.extend(self.take_fragment(fragment, arrival).map(Layer::Dialog));
        match (arrival, Link::from_query(&query), self.interrupted_game()) {
            (Arrival::Within, ..) => {}
            // An installed app starts at the bare address after the phone has closed it.
            (Arrival::Fresh, _, Some(puzzle)) if query.is_empty() => {
                self.open_link(Link::new(puzzle, View::Play));
            }
            (_, Ok(link), _) => {
                let was_playing = matches!(link.view, View::Watch(WatchView { step: None, .. }));
                let asks_why =
                    matches!(link.view, View::Explain(ExplainView { hardest: true, .. }));
                if arrival == Arrival::Fresh && asks_why && layers.is_empty() {
                    layers.push(Layer::Hardest);
                }
                self.open_link(link);
                self.read_tools(&query);
                self.read_speed(&query);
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
        if let Some(awaited) = &mut self.open.awaited_layers {
            *awaited = layers;
        }
    }

    /// Puts another puzzle on the board. Back returns to the one before. So does Undo in Solve,
    /// after any steps that the new one has of its own.
    pub(super) fn load(&mut self, link: Link) {
        let mut work = self.saved_work(&link.puzzle);
        if is_blank(&link.puzzle) && !self.open.is_bare() {
            work.clear();
        }
        if link.puzzle != *self.puzzle() {
            self.trail.branch();
            work.before = Some(self.puzzle().clone());
        }
        self.open_work_as(work, link);
    }

    pub(super) fn open_link(&mut self, link: Link) {
        self.open_work_as(self.saved_work(&link.puzzle), link);
    }

    pub(super) fn open_work(&mut self, work: Work) {
        let link = Link::new(work.puzzle().clone(), View::default());
        self.open_work_as(work, link);
    }

    fn open_work_as(&mut self, work: Work, Link { progress, view, .. }: Link) {
        self.save_bookmark();
        self.set_dialog(None);
        // What was said of the puzzle before would seem to be about this one.
        if work.puzzle() != self.puzzle() {
            self.notice = None;
        }
        self.move_review_to(work.puzzle());
        self.replace_puzzle(OpenPuzzle::new(work));
        self.open.awaited_layers = self.open.findings.is_unchecked().then(Vec::new);
        // A first look at an empty board leaves nothing in the browser.
        if self.open.work != Work::default() {
            self.save();
        }
        match progress {
            Some(Ok(offer)) if !offer.is_empty() && offer != *self.open.progress() => {
                self.open.offer = Some(offer);
            }
            Some(Err(_)) => self.notify(
                "The progress in this link is damaged, so only its puzzle was opened.".into(),
            ),
            _ => {}
        }
        self.pen = Pen::at(
            (self.puzzle().cells() - self.open.board().filled()).first().unwrap_or_default(),
        );
        self.offer_tools(false, false);
        self.unfolded = false;
        self.show(view);
        if let View::Explain(ExplainView { hardest: true, .. }) = view {
            self.show_hardest();
        }
    }

    pub(super) fn replace_puzzle(&mut self, open: OpenPuzzle) {
        self.open = open;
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
            self.generate.stop();
            self.match_layers(&[]);
            self.pen.put_down();
            self.open.play.selection = Default::default();
            (self.open.stroke, self.open.edited) = (None, None);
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
        if let Some(watch) = &mut self.open.watch {
            watch.pause();
        }
        if let Some(explain) = &mut self.open.explain {
            explain.hold_still();
        }
    }
}
