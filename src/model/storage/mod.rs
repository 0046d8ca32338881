//! What is kept in the browser between visits. docs/storage.md describes the records.

mod backup;
mod catalogue;
mod form1;
mod form2;
mod records;
mod restoring;
mod results;
mod steps;

use ninefold_engine::link::{Link, View, WatchView};
use ninefold_engine::puzzle::{Progress, Puzzle};
use ninefold_engine::rating::Level;
use ninefold_engine::teach::Techniques;

pub use self::backup::{Damage, is_backup};
use self::catalogue::Catalogue;
pub use self::catalogue::Summary;
use self::form2::Found;
pub use self::records::{Change, Record};
use self::records::{Records, Round};
pub use self::restoring::Restored;
pub use self::results::Count;
use super::fields::Fields;
use super::settings::{Settings, Theme};
use super::work::{Effort, Times, Work};
use crate::late;

/// Other sites may share the origin, so only keys with this prefix are ours.
pub const PREFIX: &str = "ninefold.";

#[derive(Default)]
pub struct Storage {
    records: Records,
    catalogue: Catalogue,
    blocked: bool,
    /// The games that came with the latest backup, and how many of them did not fit.
    newcomers: Vec<Puzzle>,
    left_out: u64,
}

/// How much of a saved puzzle to read.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Present,
    WithHistory,
}

impl Storage {
    /// Takes a fresh reading; nothing means that storage is blocked.
    pub fn load(&mut self, records: Option<Vec<Record>>) {
        self.blocked = records.is_none();
        let last_before = form1::last(&self.records);
        for key in self.records.load(records.unwrap_or_default()) {
            let code = key.strip_prefix(form2::PUZZLE).or(key.strip_prefix(form1::GAME));
            if let Some(puzzle) = code.and_then(Puzzle::from_code) {
                self.recatalogue(&puzzle);
            }
        }
        // Last, because its place in the order depends on all the others.
        for puzzle in [last_before, form1::last(&self.records)].iter().flatten() {
            self.recatalogue(puzzle);
        }
    }

    /// What the browser should store now.
    pub fn take_due(&mut self) -> Vec<Change> {
        self.records.take_due()
    }

    /// Notes how storing went. If it was refused, makes room for another try where it can.
    pub fn note_taken(&mut self, taken: &[Change], refused: bool, open: &Puzzle) {
        self.records.note_taken(taken, refused);
        if !refused || self.blocked {
            return;
        }
        if late::run(|| self.drop_refused_newcomers()) == Some(true) {
            return;
        }
        let is_unfinished = self.puzzles().any(|it| it.puzzle == *open && it.is_unfinished());
        let work_at_stake = is_unfinished && self.records.is_unsaved(&form2::puzzle_key(open));
        if let Some(spare) = self.catalogue.spare(open, work_at_stake) {
            self.remove(Round::MakeRoom, &spare);
        }
    }

    /// Whether work on this puzzle is being kept, as far as is known.
    pub fn keeps(&self, puzzle: &Puzzle) -> bool {
        let unsaved = self.blocked || self.records.is_unsaved(&form2::puzzle_key(puzzle));
        self.is_ours(puzzle) && !unsaved
    }

    /// Whether this build may write the puzzle's record, as it may not a later build's.
    pub fn is_ours(&self, puzzle: &Puzzle) -> bool {
        !matches!(form2::find(&self.records, &form2::puzzle_key(puzzle)), Found::Later)
    }

    /// The saved puzzles, the latest first.
    pub fn puzzles(&self) -> impl DoubleEndedIterator<Item = &Summary> + Clone {
        self.catalogue.latest_first()
    }

    /// Those of them that were more than opened.
    pub fn worked_on(&self) -> impl DoubleEndedIterator<Item = &Summary> + Clone {
        self.puzzles().filter(|saved| saved.effort != Effort::Seen)
    }

    pub fn work(&self, puzzle: &Puzzle) -> Option<Work> {
        let work = self.read(puzzle, Extent::WithHistory)?;
        Some(Work { times: self.times(puzzle), ..work })
    }

    pub fn times(&self, puzzle: &Puzzle) -> Times {
        let mut times = form2::read_times(&self.fields(&form2::bookmark_key(puzzle)));
        if let Some(game) = form1::game(&self.records, puzzle) {
            times.catch_up(&Times(vec![game.seconds.saturating_mul(1000)]));
        }
        times
    }

    /// Whether a tab of an earlier build has moved since the puzzle was last saved by this one.
    pub fn has_moved_in_form_1(&self, puzzle: &Puzzle) -> bool {
        let known = self.fields(&form2::puzzle_key(puzzle));
        form1::game(&self.records, puzzle)
            .is_some_and(|it| it.progress.text(puzzle.size()) != known.get("form1"))
    }

    /// Whether something that cannot be read stands where this puzzle's work would go.
    pub fn is_damaged(&self, puzzle: &Puzzle) -> bool {
        match form2::find(&self.records, &form2::puzzle_key(puzzle)) {
            Found::Fields(fields) => form2::read_work(&fields, puzzle.clone()).is_none(),
            Found::Damaged => true,
            Found::Nothing | Found::Later => false,
        }
    }

    /// Saves the work as the latest. A damaged record in its place is set aside.
    pub fn save(&mut self, work: &Work) {
        let (puzzle, turn) = (work.puzzle(), self.catalogue.next_turn());
        let key = form2::puzzle_key(puzzle);
        // From now on it holds work that is in no file.
        self.newcomers.retain(|other| other != puzzle);
        if self.is_damaged(puzzle) {
            form2::set_aside(&mut self.records, &key);
        }
        let known =
            form1::game(&self.records, puzzle).map(|game| game.progress.text(puzzle.size()));
        form2::update(&mut self.records, Round::Write, &key, &|fields| {
            fields.set("turn", turn.to_string());
            fields.set("form1", known.clone().unwrap_or_default());
            form2::write_work(fields, work);
        });
        self.recatalogue(puzzle);
        if let Some(stale) = self.catalogue.stale() {
            self.remove(Round::MakeRoom, &stale);
        }
    }

    /// Drops a puzzle's record, once the work that was saved last has held.
    pub fn forget(&mut self, puzzle: &Puzzle) {
        self.remove(Round::Tidy, puzzle);
    }

    /// Removes a puzzle at the person's wish, and returns the records that would put it back.
    pub fn delete(&mut self, puzzle: &Puzzle) -> Vec<Record> {
        let record = |key: String| Some(Record { value: self.records.get(&key)?.into(), key });
        let records = self.keys_of(puzzle).into_iter().filter_map(record).collect();
        self.remove(Round::MakeRoom, puzzle);
        records
    }

    pub fn put_back(&mut self, puzzle: &Puzzle, records: Vec<Record>) {
        for Record { key, value } in records {
            // Another tab may have gone on with it meanwhile.
            if self.records.get(&key).is_none() {
                self.records.change(Round::Write, &key, Some(value));
            }
        }
        self.recatalogue(puzzle);
    }

    /// Whether the browser has refused something that is still to be stored.
    pub fn is_refused(&self) -> bool {
        self.blocked || self.records.is_refused()
    }

    /// Where a search of this puzzle was when it was last seen playing.
    pub fn search(&self, puzzle: &Puzzle) -> Option<WatchView> {
        let bookmark = self.fields(&form2::bookmark_key(puzzle));
        match Link::from_query(bookmark.get("search")).ok()?.view {
            View::Watch(view) => Some(view),
            _ => None,
        }
    }

    /// Saves what changes with no move: the time played and, if there is one, a playing search.
    pub fn save_bookmark(&mut self, work: &Work, search: Option<WatchView>) {
        let puzzle = work.puzzle();
        form2::update(&mut self.records, Round::Extra, &form2::bookmark_key(puzzle), &|fields| {
            form2::write_times(fields, &work.times);
            if let Some(view) = search {
                fields.set("search", Link::new(puzzle.clone(), View::Watch(view)).to_string());
            }
        });
    }

    pub fn settings(&self) -> Settings {
        let Some(fields) = form2::fields(&self.records, form2::SETTINGS) else {
            return form1::settings(&self.records).unwrap_or_default();
        };
        let theme = Theme::ALL.into_iter().find(|theme| theme.slug() == fields.get("theme"));
        let mut settings = Settings {
            theme: theme.unwrap_or_default(),
            daily_level: fields.level("daily_level"),
            off: Techniques::from_slugs(fields.get("techniques_off")),
            ..Settings::default()
        };
        for (name, on) in settings.switches() {
            *on = fields.is_on(name);
        }
        settings
    }

    pub fn save_settings(&mut self, settings: Settings) {
        form2::update(&mut self.records, Round::Extra, form2::SETTINGS, &|fields| {
            for (name, on) in { settings }.switches() {
                fields.switch(name, *on);
            }
            fields.set("theme", settings.theme.slug().into());
            fields.set("daily_level", settings.daily_level.map_or("", Level::slug).into());
            fields.set("techniques_off", settings.off.to_string());
        });
    }

    /// The text and the list that were last in "Paste or open".
    pub fn import(&self) -> Fields {
        self.fields(form2::IMPORT)
    }

    pub fn save_import(&mut self, change: &dyn Fn(&mut Fields)) {
        form2::update(&mut self.records, Round::Extra, form2::IMPORT, change);
    }

    fn fields(&self, key: &str) -> Fields {
        form2::fields(&self.records, key).unwrap_or_default()
    }

    fn read(&self, puzzle: &Puzzle, extent: Extent) -> Option<Work> {
        let fields = self.fields(&form2::puzzle_key(puzzle));
        let Some(mut work) = form2::read_work(&fields, puzzle.clone()) else {
            return self.read_form_1(puzzle);
        };
        if extent == Extent::WithHistory {
            work.history = form2::read_history(&fields, work.present());
        }
        if let Some(latest) = form1::game(&self.records, puzzle) {
            let known = Progress::parse(fields.get("form1"), puzzle).unwrap_or_default();
            let own = work.present();
            let progress = form1::with_later_moves(&own.progress, &known, &latest.progress);
            if progress != own.progress {
                work.history.push(own.with_progress(progress));
                work.effort = Effort::Played;
            }
        }
        Some(work)
    }

    fn read_form_1(&self, puzzle: &Puzzle) -> Option<Work> {
        let mut work = Work::new(puzzle.clone());
        if let Some(game) = form1::game(&self.records, puzzle) {
            work.history.amend(work.present().with_progress(game.progress));
            return Some(Work { effort: Effort::Played, ..work });
        }
        let was_last = form1::last(&self.records).as_ref() == Some(puzzle);
        was_last.then_some(Work { effort: Effort::Entered, ..work })
    }

    fn turn(&self, puzzle: &Puzzle) -> u64 {
        let in_form_2 = |puzzle: &Puzzle| self.fields(&form2::puzzle_key(puzzle)).parse("turn");
        let in_form_1 = |puzzle: &Puzzle| form1::game(&self.records, puzzle).map(|game| game.turn);
        in_form_2(puzzle).unwrap_or_else(|| {
            if form1::last(&self.records).as_ref() != Some(puzzle) {
                return in_form_1(puzzle).unwrap_or(0);
            }
            let turns = self.puzzles().filter_map(|summary| in_form_1(&summary.puzzle));
            turns.max().unwrap_or(0).saturating_add(1)
        })
    }

    fn recatalogue(&mut self, puzzle: &Puzzle) {
        let work = self.read(puzzle, Extent::Present);
        self.catalogue.set(puzzle, work.map(|work| Summary::of(&work, self.turn(puzzle))));
    }

    fn keys_of(&self, puzzle: &Puzzle) -> Vec<String> {
        let mut keys = vec![form2::puzzle_key(puzzle), form2::bookmark_key(puzzle)];
        // What cannot be read is not ours to remove.
        keys.retain(|key| form2::fields(&self.records, key).is_some());
        if form1::game(&self.records, puzzle).is_some() {
            keys.push(form1::game_key(puzzle));
        }
        if form1::last(&self.records).as_ref() == Some(puzzle) {
            keys.push(form1::LAST.into());
        }
        keys
    }

    fn remove(&mut self, round: Round, puzzle: &Puzzle) {
        for key in self.keys_of(puzzle) {
            self.records.change(round, &key, None);
        }
        self.recatalogue(puzzle);
    }
}
