//! Printing the puzzle on the board, or a booklet. All but the state is [late code](crate::late).

mod listed;
mod rows;

use ninefold_engine::rating::Level;
use ninefold_worker::Request;
use ninefold_worker::booklet::{Booklet, Contents, Extra, Figure, LONGEST_TITLE, Paper};

pub use self::rows::setup_of;
use super::generate::Status;
use super::setup::Setup;
use super::{Dialog, Effect, Model};

/// Seeds stay below this, so that a link is short.
const SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Puzzle,
    ToggleSolution,
    /// Opens the dialog with a row of the kind that has been chosen.
    OfKind,
    /// Opens the dialog with the puzzles of the list.
    OfList,
    /// Gives up the list's puzzles for new ones.
    Unlist,
    AddRow,
    RemoveRow(usize),
    Kind(usize, Setup),
    Level(usize, Level),
    PerPage(u8),
    Paper(Paper),
    Toggle(Extra),
    CopyLink,
    Booklet,
    /// Prints the same order from another seed.
    OtherPuzzles,
}

/// Something that is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    /// This row's count.
    Count(usize),
}

#[derive(Default)]
pub struct Print {
    /// The booklet, as in its link, since a link is opened before the code to read it is here.
    /// Empty until something has been chosen.
    pub(super) fragment: String,
    /// Whether the puzzle on the board is printed with its solution.
    pub with_solution: bool,
    /// The figures that have been made so far, and the link of their contents.
    figures: Vec<Figure>,
    figures_of: String,
    seed: u64,
}

impl Print {
    pub fn new(seed: u64) -> Self {
        Self { seed: seed % SEEDS, ..Self::default() }
    }

    pub fn is_damaged(&self) -> bool {
        !self.fragment.is_empty() && Booklet::from_fragment(&self.fragment).is_none()
    }

    /// Whether someone may have had these puzzles already: they were made, or came in a link.
    pub fn may_have_printed(&self, seed: u64) -> bool {
        seed != self.seed || !self.figures.is_empty()
    }
}

impl Model {
    pub fn booklet(&self) -> Booklet {
        Booklet::from_fragment(&self.print.fragment)
            .unwrap_or_else(|| Booklet::new(self.first_order()))
    }

    /// The figures that printing gives in place of the puzzle on the board. They go on paper as
    /// they come, since drawing 200 at once would hold up the page.
    pub fn figures_on_paper(&self) -> Option<&[Figure]> {
        let is_wanted = matches!(self.generate.status, Status::Making { .. } | Status::Printing);
        (is_wanted && self.dialog == Some(Dialog::Print)).then_some(&self.print.figures)
    }

    pub(super) fn print(&mut self, command: Command) {
        let mut booklet = self.booklet();
        if command != Command::CopyLink {
            self.generate.stop();
        }
        match command {
            Command::Puzzle => return self.effects.push(Effect::Print),
            Command::ToggleSolution => return self.print.with_solution ^= true,
            Command::OfKind => {
                self.add_chosen_kind(&mut booklet);
                self.set_dialog(Some(Dialog::Print));
            }
            Command::OfList => return self.print_list(booklet),
            Command::Unlist => booklet.contents = self.first_order(),
            Command::AddRow | Command::RemoveRow(_) | Command::Kind(..) | Command::Level(..) => {
                rows::change(&mut booklet, command);
            }
            Command::PerPage(count) => booklet.per_page = count,
            Command::Paper(paper) => booklet.paper = Some(paper),
            Command::Toggle(extra) => booklet.extras[extra as usize] ^= true,
            Command::CopyLink => {
                self.effects.push(Effect::Copy { text: self.link_to(&booklet), what: "Link" });
            }
            Command::Booklet => self.print_booklet(&booklet),
            Command::OtherPuzzles => {
                if let Contents::Ordered(_, seed) = &mut booklet.contents {
                    *seed = self.generate.next_seed() % SEEDS;
                }
                self.print_booklet(&booklet);
            }
        }
        self.print.fragment = booklet.fragment();
    }

    pub(super) fn type_for_print(&mut self, field: Field, text: &str) {
        self.generate.stop();
        let mut booklet = self.booklet();
        match field {
            Field::Title => booklet.title = text.chars().take(LONGEST_TITLE).collect(),
            Field::Count(at) => rows::set_count(&mut booklet, at, text),
        }
        self.print.fragment = booklet.fragment();
    }

    /// A job that was started again tells its first figures twice.
    pub(super) fn take_figure(&mut self, index: usize, figure: Figure) {
        if let Status::Making { percent, .. } = &mut self.generate.status
            && index == self.print.figures.len()
        {
            self.print.figures.push(figure);
            *percent = 100 * (index as u32 + 1);
        }
    }

    pub(super) fn print_figures(&mut self) {
        self.generate.status = Status::Printing;
        self.effects.push(Effect::Print);
    }

    fn print_booklet(&mut self, booklet: &Booklet) {
        let link = self.link_to(&Booklet::new(booklet.contents.clone()));
        if link == self.print.figures_of && self.print.figures.len() == booklet.count() {
            return self.print_figures();
        }
        self.print.figures.clear();
        self.print.figures_of = link.clone();
        self.generate.start(Request::Booklet(link));
    }

    fn link_to(&self, booklet: &Booklet) -> String {
        self.site.clone() + &booklet.fragment()
    }

    /// A page of the kind that is chosen, which is that of the puzzle on the board.
    fn first_order(&self) -> Contents {
        Contents::Ordered(vec![rows::first(&self.generate.choices)], self.print.seed)
    }

    /// An order that has been begun keeps its rows.
    fn add_chosen_kind(&self, booklet: &mut Booklet) {
        match &mut booklet.contents {
            Contents::Ordered(rows, _) => rows::include(rows, rows::first(&self.generate.choices)),
            Contents::Listed(_) => booklet.contents = self.first_order(),
        }
    }
}
