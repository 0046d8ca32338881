//! A booklet of puzzles for printing: what is ordered, its link, and the job that makes it.

mod link;
mod making;

use ninefold_engine::generate::any::{Kinds, Order};
use ninefold_engine::generate::{self, Target};
use ninefold_engine::puzzle::{Size, Symbols};
use ninefold_engine::rating::Level;

pub use making::Figure;
pub(crate) use making::make;

/// The most puzzles in a booklet.
pub const MOST_PUZZLES: usize = 200;
/// The most rows in its order.
pub const MOST_ROWS: usize = 12;
/// The most characters in its title.
pub const LONGEST_TITLE: usize = 60;
/// How many puzzles a page can be asked to hold.
pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];

/// All that decides what is printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Booklet {
    /// Its puzzles.
    pub contents: Contents,
    /// What heads each page.
    pub title: String,
    /// One of [`PER_PAGE`].
    pub per_page: u8,
    /// Without one, the paper that is usual where it is printed.
    pub paper: Option<Paper>,
    /// Whether it has each [`Extra`].
    pub extras: [bool; 4],
}

/// Where a booklet's puzzles come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// They are made to these rows' orders, from this seed.
    Ordered(Vec<Row>, u64),
    /// They have these codes.
    Listed(Vec<String>),
}

/// So many puzzles of one kind and level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// The size.
    pub size: Size,
    /// Whether boxes that are not square are tall.
    pub tall: bool,
    /// The kinds.
    pub kinds: Kinds,
    /// How digits are shown.
    pub symbols: Symbols,
    /// The level.
    pub level: Level,
    /// How many.
    pub count: u8,
}

/// The shape of the pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// What is printed besides the puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    /// A line to write a name on.
    NameLine,
    /// The rules of each kind.
    Rules,
    /// A QR code by each puzzle.
    Codes,
    /// The solutions, at the back.
    Solutions,
}

impl Booklet {
    /// An untitled booklet, four to a page, with every extra.
    pub fn new(contents: Contents) -> Self {
        Self { contents, title: String::new(), per_page: 4, paper: None, extras: [true; 4] }
    }

    /// Whether this extra is printed.
    pub fn has(&self, extra: Extra) -> bool {
        self.extras[extra as usize]
    }

    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        match &self.contents {
            Contents::Ordered(rows, _) => rows.iter().map(|row| usize::from(row.count)).sum(),
            Contents::Listed(codes) => codes.len(),
        }
    }
}

impl Row {
    /// What the generator is asked for.
    pub fn order(self) -> Order {
        let order = Order::new(generate::Order::new(Target::Level(self.level)));
        order.with_size(self.size).with_tall(self.tall).with_kinds(self.kinds)
    }
}

impl Paper {
    /// Its name in a link.
    pub fn slug(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }
}
