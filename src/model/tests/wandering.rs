//! Random walks through the page, with reloads, Back and Forward, in which no work is ever lost.

use ninefold_engine::generate::any::Kind;
use ninefold_engine::link::Link;
use ninefold_engine::puzzle::Colour;
use ninefold_engine::teach::Technique;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::editor::{Command as Editor, Tool};
use crate::model::play::{Aid, Command as Play, Mode};
use crate::model::review::Command as Review;
use crate::model::settings::Settings;
use crate::model::setup::Setup;
use crate::model::solve::Command as Solve;
use crate::model::storage::Storage;
use crate::model::teaching::Command as Teach;
use crate::model::work::{Effort, Snapshot};

#[derive(Clone, Debug)]
enum Deed {
    /// Something that may change the digits on the board, as the person asks it to.
    Change(Action),
    /// Something that only changes what is looked at.
    Look(Action),
    /// A stroke through these cells.
    Drag(Vec<Cell>),
    /// Turns a rule of the open puzzle on or off.
    Toggle(Kind),
    Visit(String),
    Paste(String),
    /// A puzzle, and the first digits of a player, read from a picture.
    Scan(String, &'static str),
    Back,
    Forward,
    Reload,
    Wait,
}

/// The last is one clue from the first, so that edits lead from one saved puzzle into another.
fn any_puzzle() -> impl Strategy<Value = String> {
    prop::sample::select(vec![PUZZLE.into(), HARD.into(), PUZZLE.replacen('.', "5", 1)])
}

fn any_query() -> impl Strategy<Value = String> {
    let views = prop::sample::select(vec!["", "&view=play", "&view=explain", "&view=watch"]);
    prop_oneof![
        (any_puzzle(), views).prop_map(|(puzzle, view)| link_to(&puzzle, view)),
        any_puzzle().prop_map(|puzzle| link_with(&puzzle, "00007")),
        prop::sample::select(vec!["", "?new", "?p=123"]).prop_map(String::from),
    ]
}

fn any_deed() -> impl Strategy<Value = Deed> {
    use prop::sample::select;
    // Few cells and digits, so that the same boards come round again.
    let picks = select(vec![2, 5, 6]).prop_map(|column| Action::TapCell(cell(1, column)));
    let keys = select(vec![5, 7, 9]).prop_map(|value| Action::Pad(Key::Digit(digit(value))));
    let changes = select(vec![
        Action::Pad(Key::Note(digit(3))),
        Action::Pad(Key::Delete),
        Action::Key(Key::Letter('m')),
        Action::Play(Play::Hint),
        Action::Play(Play::ApplyAll),
        Action::Play(Play::Restart),
        Action::Play(Play::Aid(Aid::FillNotes)),
        Action::Play(Play::Aid(Aid::SetCheckpoint)),
        Action::Play(Play::Aid(Aid::ReturnToCheckpoint)),
        Action::Key(Key::Colour(Colour::new(4).unwrap())),
        Action::Key(Key::Extend { down: 0, right: 1 }),
        Action::Review(Review::SwapKind),
        Action::Play(Play::TakeOffer(true)),
    ]);
    let looks = select(vec![
        Action::Dialog(Some(Dialog::New)),
        Action::Dialog(Some(Dialog::Share)),
        Action::Dialog(Some(Dialog::Index)),
        Action::Teach(Teach::Practise(Technique::NakedPair)),
        Action::Teach(Teach::WhyNot),
        Action::Teach(Teach::Close),
        Action::Dialog(None),
        Action::Unfold,
        Action::Solve(Solve::MarkOwn(true)),
        Action::Solve(Solve::ShowOrHide),
        Action::Play(Play::Check),
        Action::Play(Play::Pause(true)),
        Action::Play(Play::Mode(Mode::Corner)),
        Action::Settings(Settings { all_tools: true, ..Settings::default() }),
        Action::Review(Review::Confirm),
        Action::Review(Review::Done),
        Action::Play(Play::TakeOffer(false)),
        load(Grid::EMPTY, Tab::Solve),
    ]);
    let tabs = select(vec![Tab::Solve, Tab::Solve, Tab::Play, Tab::Play, Tab::Explain, Tab::Watch]);
    prop_oneof![
        6 => picks.prop_map(Deed::Change),
        8 => keys.prop_map(Deed::Change),
        4 => changes.prop_map(Deed::Change),
        4 => select(vec![Key::Undo, Key::Undo, Key::Redo]).prop_map(|key| Deed::Change(Action::Pad(key))),
        3 => looks.prop_map(Deed::Look),
        4 => tabs.prop_map(|tab| Deed::Look(Action::Tab(tab))),
        1 => any_query().prop_map(Deed::Visit),
        1 => any_query().prop_map(|query| Deed::Paste(format!("{SITE}{query}"))),
        2 => (any_puzzle(), select(vec!["", "00007", "000059"]))
            .prop_map(|(puzzle, digits)| Deed::Scan(puzzle, digits)),
        5 => select(vec![Deed::Back, Deed::Back, Deed::Forward, Deed::Reload, Deed::Wait]),
    ]
}

/// Small boards, whose verdicts are quick however little is drawn.
fn any_setup() -> impl Strategy<Value = Setup> {
    let [four, six] = [4, 6].map(|side| Setup::default().at_size(Size::new(side).unwrap()));
    prop::sample::select(vec![
        four.with(Kind::Killer, true),
        four.with(Kind::Jigsaw, true).with(Kind::Killer, true),
        Setup { restricted: true, ..four },
        six.with(Kind::Killer, true),
    ])
}

fn any_query_of_a_kind() -> impl Strategy<Value = String> {
    let puzzles = ["2x2db", "2x2kd", "2x3kd", "5jd"].map(|name| samples::with(name).puzzle);
    (prop::sample::select(puzzles.to_vec()), prop::sample::select(Tab::ALL.to_vec()))
        .prop_map(|(puzzle, tab)| samples::query(&puzzle, tab))
}

fn any_deed_on_a_kind() -> impl Strategy<Value = Deed> {
    use prop::sample::select;
    let cells = || (1..=2usize, 1..=4usize).prop_map(|(row, column)| cell(row, column));
    let changes = select(vec![
        Action::Pad(Key::Undo),
        Action::Pad(Key::Undo),
        Action::Pad(Key::Redo),
        Action::Pad(Key::Digit(digit(2))),
        Action::Pad(Key::Digit(digit(4))),
        Action::Key(Key::Symbol('3', false)),
        Action::Key(Key::Extend { down: 0, right: 1 }),
        Action::Key(Key::Enter),
        Action::Key(Key::Backspace),
        Action::Key(Key::Letter('m')),
        Action::Editor(Editor::Figure(1)),
        Action::Editor(Editor::Figure(7)),
        Action::Editor(Editor::Remove),
        Action::Play(Play::Hint),
    ]);
    let looks = select(vec![
        Action::Key(Key::Letter('t')),
        Action::Editor(Editor::Tool(Tool::Cages)),
        Action::Dialog(Some(Dialog::Rules)),
        Action::Solve(Solve::MarkOwn(true)),
        Action::Solve(Solve::ShowOrHide),
        Action::Tab(Tab::Solve),
        Action::Tab(Tab::Solve),
        Action::Tab(Tab::Play),
        Action::Tab(Tab::Explain),
    ]);
    prop_oneof![
        5 => prop::collection::vec(cells(), 1..4).prop_map(Deed::Drag),
        3 => cells().prop_map(|cell| Deed::Change(Action::TapCell(cell))),
        14 => changes.prop_map(Deed::Change),
        6 => looks.prop_map(Deed::Look),
        1 => select(vec![Kind::Killer, Kind::Jigsaw, Kind::Diagonal]).prop_map(Deed::Toggle),
        1 => any_setup().prop_map(|setup| Deed::Look(Action::Editor(Editor::Start(setup)))),
        1 => prop_oneof![3 => any_query_of_a_kind(), 1 => any_query()].prop_map(Deed::Visit),
        4 => select(vec![Deed::Back, Deed::Back, Deed::Forward, Deed::Reload]),
    ]
}

impl Page {
    fn carry_out(&mut self, deed: &Deed) {
        match deed {
            // A dialog covers the page, so the person closes it first.
            Deed::Change(action) | Deed::Look(action) => {
                if !matches!(action, Action::Load(..)) {
                    self.act(Action::Dialog(None));
                }
                self.act(action.clone());
            }
            Deed::Drag(cells) => {
                self.act(Action::Dialog(None));
                self.drag(cells);
            }
            Deed::Toggle(kind) => {
                let setup = self.model.setup();
                // The 5x5 must stay a jigsaw, and a 9x9 is slow to diagnose.
                if setup.size.side().is_multiple_of(2) {
                    self.act(Action::Editor(Editor::Apply(setup.with(*kind, !setup.has(*kind)))));
                }
            }
            Deed::Visit(query) => self.visit(query),
            Deed::Paste(text) => self.paste(text),
            Deed::Scan(puzzle, digits) => self.scan(puzzle, digits, "12-15"),
            Deed::Back if self.browser.at > 0 => self.back(),
            Deed::Forward if self.browser.at + 1 < self.browser.entries.len() => self.forward(),
            Deed::Back | Deed::Forward => {}
            Deed::Reload => self.reload(),
            Deed::Wait => self.wait(1_000, 0),
        }
        self.work();
    }

    /// Storage as a new tab would find it.
    fn stored(&self) -> Storage {
        let mut storage = Storage::default();
        storage.load(Some(self.browser.reading()));
        storage
    }

    /// The puzzles that the person has entered or played.
    fn own_puzzles(&self) -> Vec<Puzzle> {
        let storage = self.stored();
        let own = storage.puzzles().filter(|saved| saved.effort != Effort::Seen);
        own.map(|saved| saved.puzzle.clone()).collect()
    }

    /// What each saved puzzle would open on, if it has any of a player's digits or notes.
    fn saved_boards(&self) -> Vec<Snapshot> {
        let storage = self.stored();
        let works = storage.puzzles().filter_map(|saved| storage.work(&saved.puzzle));
        works.map(|work| work.present().clone()).filter(|it| !it.progress.is_empty()).collect()
    }

    /// Whether some saved puzzle opens on this board, or leads to it by Redo.
    fn can_redo_to(&self, earlier: &Snapshot) -> bool {
        let storage = self.stored();
        // Blank boards are saved, but not listed.
        let codes = self.browser.records.keys().filter_map(|key| key.rsplit('.').next());
        let saved = codes.filter_map(Puzzle::from_code);
        saved.filter_map(|puzzle| storage.work(&puzzle)).any(|work| {
            let mut states = work.history.undone().iter().chain([work.present()]);
            states.any(|state| state.puzzle == earlier.puzzle && state.board() == earlier.board())
        })
    }

    /// Whether all these digits are on a saved board of the same clues, or one Undo or Redo away.
    /// Those of the board that `was_open` may also have gone along with a change of its clues.
    fn still_has(&self, earlier: &Snapshot, was_open: bool) -> bool {
        let history = &self.model.open.work.history;
        let near = [history.past().last(), Some(history.present()), history.undone().last()];
        let own = earlier.progress.digits();
        let has_digits =
            |board: &Snapshot| own.entries().all(|it| board.board().get(it.cell) == Some(it.digit));
        let on_its_clues = |board: &Snapshot| board.puzzle == earlier.puzzle && has_digits(board);
        own == Grid::EMPTY
            || self.saved_boards().iter().any(on_its_clues)
            || near
                .into_iter()
                .flatten()
                .any(|board| on_its_clues(board) || was_open && has_digits(board))
    }
}

fn wander(start: &str, deeds: &[Deed]) -> Result<(), TestCaseError> {
    let mut page = Page::open(start);
    page.work();
    for deed in deeds {
        let (saved, shown) = (page.saved_boards(), page.model.open.snapshot());
        let (open, own) = (page.model.layers(), page.own_puzzles());
        page.carry_out(deed);

        let now = page.saved_boards();
        for earlier in &saved {
            let kept = match deed {
                Deed::Change(_) | Deed::Drag(_) | Deed::Toggle(_) => {
                    page.still_has(earlier, earlier.puzzle == shown.puzzle)
                }
                Deed::Scan(..) => page.still_has(earlier, false),
                _ => now.contains(earlier),
            };
            prop_assert!(kept, "{deed:?} lost {:?} on {:?}", earlier.progress, earlier.puzzle);
        }
        if !matches!(deed, Deed::Change(_) | Deed::Drag(_) | Deed::Toggle(_)) {
            let now = page.own_puzzles();
            prop_assert!(own.iter().all(|puzzle| now.contains(puzzle)), "{deed:?} lost a puzzle");
        }
        prop_assert!(page.model.puzzle().cells().contains(page.model.pen.cursor));
        if matches!(deed, Deed::Reload) || matches!(deed, Deed::Back) && !open.is_empty() {
            prop_assert_eq!(page.model.open.snapshot(), shown);
        }

        // Were the tab killed now, it would come back as it is, Undo and Redo included.
        let work = &page.model.open.work;
        let addressed = Link::from_query(page.query()).unwrap_or_default().puzzle;
        prop_assert_eq!(&addressed, page.model.puzzle());
        let stored = page.stored().work(&addressed).unwrap_or_default();
        prop_assert_eq!((&stored.history, &stored.before), (&work.history, &work.before));
        prop_assert_eq!(stored.seconds(), work.seconds());
    }

    // Undo held down comes to an end, and what it took away can be had again.
    page.carry_out(&Deed::Look(Action::Tab(Tab::Solve)));
    let (last, work) = (page.model.open.snapshot(), &page.model.open.work);
    let is_only_seen = work.effort == Effort::Seen || last != *work.present();
    (0..4 * deeds.len()).for_each(|_| page.undo());
    prop_assert!(!page.model.can_undo());
    prop_assert!(is_only_seen || page.can_redo_to(&last), "{last:?}");
    Ok(())
}

fn walks(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        max_shrink_iters: 1_000,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(walks(500))]

    #[test]
    fn no_saved_digit_is_ever_lost(
        start in any_query(),
        deeds in prop::collection::vec(any_deed(), 1..60),
    ) {
        wander(&start, &deeds)?;
    }
}

proptest! {
    #![proptest_config(walks(200))]

    #[test]
    fn no_cage_region_or_digit_of_another_kind_is_ever_lost(
        start in any_query_of_a_kind(),
        deeds in prop::collection::vec(any_deed_on_a_kind(), 1..40),
    ) {
        wander(&start, &deeds)?;
    }
}
