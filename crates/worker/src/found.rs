//! What a text turns out to hold.

use ninefold_engine::link::Link;
use ninefold_engine::puzzle::{Progress, Puzzle, Rule};
use serde::{Deserialize, Serialize};

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// The puzzle. If it came in a link of Ninefold's, also that link's view and progress.
    #[serde(with = "crate::as_query")]
    pub link: Box<Link>,
    /// The progress that it came with in any other form.
    pub progress: Box<Progress>,
    /// The title above it, if the person must be asked about that.
    pub title: Option<Title>,
}

/// A title that may name a rule which the text does not hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Title {
    /// Tells it from the other titles of its text.
    pub number: usize,
    /// The variant's name, as the title spells it.
    pub name: String,
    /// The rules that it names. Empty if the variant needs more than a rule, such as cages.
    pub rules: Vec<Rule>,
}

/// Why a text or an entry cannot be read. It comes in words, since the reader's many causes would
/// add to the first load.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The line, counted from 1, unless the fault is in the text as a whole.
    pub line: Option<usize>,
    /// What is wrong, beginning with a small letter.
    pub cause: String,
}

/// The entries of a text. They stay as codes until one is looked at, so the page unpacks a long
/// list in a few copies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    count: usize,
    /// Each has [`BLOCK`] entries, with a space after each: `PUZZLE`, `PUZZLE=PROGRESS`, or nothing
    /// for one that cannot be read.
    blocks: Vec<String>,
    /// The entries that cannot be read, by their index.
    faults: Vec<(usize, Fault)>,
    /// From each of these indices on, the entries stand under this title, or under none.
    titles: Vec<(usize, Option<Title>)>,
}

const BLOCK: usize = 256;

impl Collection {
    /// How many entries there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The entry at this index, if there are that many.
    pub fn entry(&self, index: usize) -> Option<Result<Found, &Fault>> {
        if let Some((_, fault)) = self.faults.iter().find(|(at, _)| *at == index) {
            return Some(Err(fault));
        }
        let code = self.blocks.get(index / BLOCK)?.split(' ').nth(index % BLOCK)?;
        let (puzzle, progress) = code.split_once('=').unwrap_or((code, ""));
        let puzzle = Puzzle::from_code(puzzle)?;
        let progress = Progress::parse(progress, &puzzle).unwrap_or_default().into();
        let title = self.titles.iter().rfind(|(from, _)| *from <= index);
        let title = title.and_then(|(_, title)| title.clone());
        Some(Ok(Found { link: Link::new(puzzle, Default::default()).into(), progress, title }))
    }

    /// How many entries cannot be read.
    pub(crate) fn fault_count(&self) -> usize {
        self.faults.len()
    }

    pub(crate) fn add(&mut self, puzzle: &Puzzle, progress: Option<&Progress>) {
        let mut code = puzzle.code();
        if let Some(progress) = progress.filter(|progress| !progress.is_empty()) {
            code = format!("{code}={}", progress.text(puzzle.size()));
        }
        self.add_code(&code);
    }

    pub(crate) fn add_fault(&mut self, fault: Fault) {
        self.faults.push((self.count, fault));
        self.add_code("");
    }

    /// Says which title the next entry stands under. Neighbours whose titles name the same variant
    /// share one, so that "Sudoku X no. 2" asks nothing after "Sudoku X no. 1".
    pub(crate) fn set_title(&mut self, named: Option<(String, Vec<Rule>)>) {
        let current = self.titles.last().and_then(|(_, title)| title.as_ref());
        let is_same = match (current, &named) {
            (Some(title), Some((name, rules))) => {
                title.name.eq_ignore_ascii_case(name) && title.rules == *rules
            }
            (current, named) => current.is_none() && named.is_none(),
        };
        if !is_same {
            let title = named.map(|(name, rules)| Title { number: self.count, name, rules });
            self.titles.push((self.count, title));
        }
    }

    fn add_code(&mut self, code: &str) {
        if self.count.is_multiple_of(BLOCK) {
            self.blocks.push(String::new());
        }
        if let Some(block) = self.blocks.last_mut() {
            block.extend([code, " "]);
        }
        self.count += 1;
    }
}
