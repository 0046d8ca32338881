//! Ninefold's own links: the puzzle, a player's progress, and what is shown of them.
//!
//! The links' text is a promise, and is described in the docs. These types follow the page, and are
//! no part of the engine's public API.

use std::borrow::Cow;
use std::fmt;

use percent_encoding::percent_decode_str;

pub use crate::format::KIND_PARAMETER;
use crate::format::{self, LINK_PARAMETERS};
use crate::puzzle::{Cell, CellSet, Progress, Puzzle};
use crate::teach::Techniques;
use crate::trace::Method;

/// What a link says. Prints as its query, which is empty for an empty board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Link {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What a player has added to it, if the link tells.
    pub progress: Option<Result<Progress, Damaged>>,
    /// What is shown.
    pub view: View,
}

/// The progress in a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Damaged;

/// A tab, and what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum View {
    /// The Solve tab.
    Solve(SolveView),
    /// The Watch tab.
    Watch(WatchView),
    /// The Explain tab.
    Explain(ExplainView),
    /// The Play tab.
    Play,
}

/// How much of a solution is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SolveView {
    /// Whether all of it is.
    pub shown: bool,
    /// The cells that are shown one by one.
    pub revealed: CellSet,
    /// Which of several solutions, counted from 0.
    pub page: u16,
}

/// Which search is watched, and where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WatchView {
    /// Which methods run.
    pub lineup: Lineup,
    /// After how many placements it is paused. Without one it plays from the start.
    pub step: Option<Moment>,
}

/// Which steps are explained, and which of them is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ExplainView {
    /// Which steps. Without one, the short path with the techniques that its reader uses.
    pub path: Option<Path>,
    /// Where the steps begin.
    pub origin: Origin,
    /// The step, counted from 1.
    pub step: Option<Moment>,
    /// Whether the hardest step of the deep rating is shown over them.
    pub hardest: bool,
}

/// A way through a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Path {
    /// The short path, without these techniques.
    Short(Techniques),
    /// The steps by which a classic puzzle is rated.
    Rating,
}

/// The methods that run side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Lineup {
    /// This one alone.
    One(Method),
    /// All of them.
    Race,
}

/// A place in a run of steps, whose length may not be known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Moment {
    /// This step.
    At(u64),
    /// The last, whichever that is.
    End,
}

/// Where an explanation begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Origin {
    /// At the player's position, or at the givens if there is no progress.
    #[default]
    Position,
    /// At the givens.
    Givens,
}

/// The query's puzzle is damaged or in another site's form: a job for [`format::read`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foreign;

impl Default for View {
    fn default() -> Self {
        Self::Solve(SolveView::default())
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self::One(Method::default())
    }
}

impl Link {
    /// The link to a puzzle and a view of it.
    pub fn new(puzzle: Puzzle, view: View) -> Self {
        Self { puzzle, progress: None, view }
    }

    /// Reads a query, without the reader. One that names no puzzle is an empty board.
    pub fn from_query(query: &str) -> Result<Self, Foreign> {
        let query = Query(query.strip_prefix('?').unwrap_or(query));
        if let Some(code) = query.get(KIND_PARAMETER) {
            return Ok(query.about(Puzzle::from_code(&code).ok_or(Foreign)?));
        }
        match LINK_PARAMETERS.iter().find_map(|name| query.get(name)) {
            None => Ok(Self::default()),
            Some(cells) => Ok(query.about(format::plain_line(&cells).ok_or(Foreign)?.into())),
        }
    }

    /// The link in `text` from which the reader took this puzzle, or else a bare one to it.
    pub fn in_text(text: &str, puzzle: Puzzle) -> Self {
        let bare = Self::new(puzzle.clone(), View::default());
        let queries = format::queries_of(text, &puzzle);
        let mut links = queries.iter().map(|query| Query(query).about(puzzle.clone()));
        links.find(|link| *link != bare).unwrap_or(bare)
    }
}

/// The placements a second that a query asks for, with `u32::MAX` for as many as can be made.
pub fn speed(query: &str) -> Option<u32> {
    match &*Query(query.strip_prefix('?').unwrap_or(query)).get("speed")? {
        "max" => Some(u32::MAX),
        number => number.parse().ok(),
    }
}

/// Adds a speed to a link. Nothing stands for as fast as can be.
pub fn write_speed(link: &mut String, speed: Option<u32>) {
    link.push_str("&speed=");
    link.push_str(&speed.map_or("max".into(), |rate| rate.to_string()));
}

/// The query without the key that embeds it, which `static/outline.js` reads.
pub fn unembedded(query: &str) -> String {
    let parts = query.strip_prefix('?').unwrap_or(query).split('&');
    let kept: Vec<_> = parts.filter(|part| !matches!(*part, "embed" | "embed=1")).collect();
    ["?", &kept.join("&")].concat()
}

/// The progress in a query, for the reader.
pub(crate) fn progress(query: &str, puzzle: &Puzzle) -> Option<Result<Progress, Damaged>> {
    Query(query).get("pos").map(|text| Progress::parse(&text, puzzle).ok_or(Damaged))
}

/// The part of an address after its `?`.
struct Query<'a>(&'a str);

impl Query<'_> {
    /// The first value of this name that is not empty.
    fn get(&self, wanted: &str) -> Option<Cow<'_, str>> {
        let mut parameters = format::parameters(self.0);
        let (_, value) = parameters.find(|&(name, value)| name == wanted && !value.is_empty())?;
        Some(percent_decode_str(value).decode_utf8_lossy())
    }

    fn about(&self, puzzle: Puzzle) -> Link {
        let progress = progress(self.0, &puzzle);
        let view = match self.get("view").as_deref() {
            Some("watch") => View::Watch(WatchView { lineup: self.lineup(), step: self.step() }),
            Some("explain") => View::Explain(self.explain(&puzzle)),
            Some("play") => View::Play,
            other => View::Solve(self.solve(other == Some("solution"), puzzle.cells())),
        };
        Link { puzzle, progress, view }
    }

    fn solve(&self, shown: bool, board: CellSet) -> SolveView {
        let cells = self.get("reveal").unwrap_or_default();
        let number = self.get("solution").and_then(|number| number.parse::<u16>().ok());
        SolveView {
            shown,
            revealed: cells.split('-').filter_map(Cell::from_code).collect::<CellSet>() & board,
            page: number.unwrap_or(1).saturating_sub(1),
        }
    }

    fn lineup(&self) -> Lineup {
        match self.get("method").as_deref() {
            Some("race") => Lineup::Race,
            name => Lineup::One(name.and_then(|name| name.parse().ok()).unwrap_or_default()),
        }
    }

    /// A step with no path is the rating's, counted from the givens, whatever its reader has played.
    fn explain(&self, puzzle: &Puzzle) -> ExplainView {
        let short = Path::Short(Techniques::from_slugs(&self.get("off").unwrap_or_default()));
        let rating = if puzzle.is_classic() { Path::Rating } else { short };
        let (step, hardest) = (self.step(), self.get("hardest").as_deref() == Some("1"));
        let (path, origin) = match (self.get("path").as_deref(), step) {
            (Some("short"), _) => (short, Origin::Givens),
            (Some("short-position"), _) => (short, Origin::Position),
            (Some("position"), _) => (rating, Origin::Position),
            (Some("rating"), _) | (_, Some(_)) => (rating, Origin::Givens),
            (_, None) => return ExplainView { hardest, ..ExplainView::default() },
        };
        ExplainView { path: Some(path), origin, step, hardest }
    }

    fn step(&self) -> Option<Moment> {
        match &*self.get("step")? {
            "end" => Some(Moment::End),
            number => number.parse().ok().map(Moment::At),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        let name = if self.puzzle.is_classic() { "p" } else { KIND_PARAMETER };
        write!(f, "?{name}={}", self.puzzle.code())?;
        match self.view {
            View::Solve(view) => view.write(f),
            View::Watch(view) => view.write(f),
            View::Explain(view) => view.write(f),
            View::Play => f.write_str("&view=play"),
        }?;
        match &self.progress {
            Some(Ok(progress)) => write!(f, "&pos={}", progress.text(self.puzzle.size())),
            _ => Ok(()),
        }
    }
}

impl SolveView {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shown {
            f.write_str("&view=solution")?;
        }
        if self.page > 0 {
            write!(f, "&solution={}", u64::from(self.page) + 1)?;
        }
        for (index, cell) in self.revealed.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "&reveal=" } else { "-" }, cell.code())?;
        }
        Ok(())
    }
}

impl WatchView {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("&view=watch")?;
        match self.lineup {
            Lineup::Race => f.write_str("&method=race")?,
            Lineup::One(method) if method == Method::default() => {}
            Lineup::One(method) => write!(f, "&method={}", method.name())?,
        }
        self.step.map_or(Ok(()), |step| step.write(f))
    }
}

impl ExplainView {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("&view=explain")?;
        if self.hardest {
            f.write_str("&hardest=1")?;
        }
        let Some(path) = self.path else { return Ok(()) };
        f.write_str(match (path, self.origin) {
            (Path::Short(_), Origin::Givens) => "&path=short",
            (Path::Short(_), Origin::Position) => "&path=short-position",
            (Path::Rating, Origin::Givens) => "&path=rating",
            (Path::Rating, Origin::Position) => "&path=position",
        })?;
        if let Path::Short(off) = path
            && !off.is_empty()
        {
            write!(f, "&off={off}")?;
        }
        self.step.map_or(Ok(()), |step| step.write(f))
    }
}

impl Moment {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(step) => write!(f, "&step={step}"),
            Self::End => f.write_str("&step=end"),
        }
    }
}
