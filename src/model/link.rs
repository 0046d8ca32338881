//! Links: the query that says which puzzle is on the board, and what is shown of it.

use std::fmt::Write;

use ninefold_engine::format::LINK_PARAMETERS;
use ninefold_engine::grid::Grid;

use super::Tab;

/// The value of `method` that runs all the methods side by side.
pub const RACE: &str = "race";

/// Asks for an empty board, where a bare address would resume a game.
pub const NEW: &str = "?new";

/// The value of `step` for the last one, whose number may not be known.
const END: &str = "end";

/// What a link asks to be shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub tab: Tab,
    pub solution: bool,
    pub method: Option<String>,
    pub step: Option<u64>,
    pub position: Option<String>,
}

impl View {
    /// A tab as it opens when nothing more is asked for.
    pub fn of(tab: Tab) -> Self {
        Self { tab, ..Self::default() }
    }
}

/// What stands in a link in place of a puzzle.
#[derive(Debug, PartialEq)]
pub enum Puzzle {
    Absent,
    Plain(Grid),
    /// Damaged, or in another site's form: a job for the reader.
    Foreign,
}

/// The 81 digits, with zeros for blanks: chat programs cut trailing dots off a link.
pub fn digits(grid: &Grid) -> String {
    grid.values().iter().map(|&value| char::from(b'0' + value)).collect()
}

/// The grid, if the text is beyond doubt one line of 81 cells. After blanks written as zeros, a
/// final dot may be a sentence's.
pub fn plain(text: &str) -> Option<Grid> {
    text.parse().ok().filter(|_| !(text.ends_with('.') && text.contains('0')))
}

pub fn read(query: &str) -> (Puzzle, View) {
    let value = |name: &str| {
        let pairs = query.strip_prefix('?').unwrap_or(query).split('&');
        let mut values = pairs.filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        values.find(|value| !value.is_empty())
    };
    let puzzle = match LINK_PARAMETERS.iter().copied().find_map(value) {
        Some(text) => plain(text).map_or(Puzzle::Foreign, Puzzle::Plain),
        None => Puzzle::Absent,
    };
    let view = View {
        tab: Tab::ALL.into_iter().find(|tab| value("view") == Some(tab.slug())).unwrap_or_default(),
        solution: value("view") == Some("solution"),
        method: value("method").map(Into::into),
        step: value("step")
            .and_then(|step| if step == END { Some(u64::MAX) } else { step.parse().ok() }),
        position: value("pos").map(Into::into),
    };
    (puzzle, view)
}

/// What the first of our links in a text asks to be shown, if that is more than its puzzle.
pub fn view_in(text: &str) -> Option<View> {
    let link = text[text.find("?p=")?..].split(|c: char| c.is_whitespace() || c == ')').next()?;
    let (_, view) = read(link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()));
    (view != View::default()).then_some(view)
}

pub fn write(givens: &Grid, view: &View) -> String {
    let name = if view.solution { "solution" } else { view.tab.slug() };
    let bare = *view == View::default();
    if bare && *givens == Grid::EMPTY {
        return String::new();
    }
    let step = view.step.map(|step| if step == u64::MAX { END.into() } else { step.to_string() });
    let options = [
        ("view", (!bare).then_some(name)),
        ("method", view.method.as_deref()),
        ("step", step.as_deref()),
        ("pos", view.position.as_deref()),
    ];
    let mut query = format!("?p={}", digits(givens));
    for (name, value) in options {
        if let Some(value) = value {
            let _ = write!(query, "&{name}={value}");
        }
    }
    query
}
