//! What can be wrong with a puzzle in JSON, and where.

use std::fmt;

use serde_json::Value;

use crate::format::Cause;
use crate::format::error::Named;
use crate::puzzle::{Cell, LayoutError, Size};

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("the JSON object is cut short")]
    Cut,
    #[error("the JSON is not valid ({0}) near {1}")]
    Syntax(String, String),
    #[error("{0} is missing")]
    Missing(Place),
    #[error("{0} is {1}, and should be {2}")]
    Value(Place, Shown, &'static str),
    #[error("{key} has {0} cells, {1} needed for {2}", key = Place::Key(.3))]
    Length(usize, usize, Size, &'static str),
    #[error("\"givens\" has {found} at {cell}, which is neither a blank nor a digit of a {size} puzzle", found = Named(*.found))]
    Given { cell: Cell, found: char, size: Size },
    #[error("\"givens\" has both 0 and . in it; write . for a blank, and 1 to 9 then A to G")]
    Zeros,
    #[error("\"box\" is {0} by {1}, which does not fit a {2} puzzle")]
    Boxes(usize, usize, Size),
    #[error("a {0} puzzle cannot have boxes, so it needs \"regions\"")]
    NoBoxes(Size),
    #[error("\"box\" and \"regions\" disagree; keep only one of them")]
    BoxesAndRegions,
    #[error("\"regions\" gives {name:?} to {cells} cells, the first at {head}; {} needed", size.side())]
    Region { name: char, head: Cell, cells: usize, size: Size },
    #[error("{0} has no cells")]
    NoCells(Place),
    #[error("{0} has the cell {1}; the cells of a {2} puzzle are 0 to {3}")]
    Outside(Place, Shown, Size, usize),
    #[error("{0} has the cell {1} ({2}) twice")]
    Twice(Place, usize, Cell),
    #[error("cages {0} and {1} both have the cell {2} ({3})")]
    Overlap(usize, usize, usize, Cell),
    #[error("the key {0} is not read; write the rule in \"rules\", \"cages\" or \"regions\"")]
    Misplaced(Shown),
    #[error("the puzzle is called {0}, but has no such \"rules\", \"cages\" or \"regions\"")]
    Lacks(Shown),
    #[error(transparent)]
    Layout(LayoutError),
}

/// It is worded here, since a page that worded it would have to load all these sentences first.
impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self::Json(fault.to_string())
    }
}

/// A part of the object. Items of a list are counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    Key(&'static str),
    Cage(usize),
    Sum(usize),
    Restriction(usize),
    Digits(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "\"{key}\""),
            Self::Cage(number) => write!(f, "cage {number}"),
            Self::Sum(number) => write!(f, "the \"sum\" of cage {number}"),
            Self::Restriction(number) => write!(f, "item {number} of \"restricted\""),
            Self::Digits(number) => write!(f, "\"digits\" in item {number} of \"restricted\""),
        }
    }
}

/// A value from the input, kept short.
#[derive(Debug)]
pub(super) struct Shown(String);

impl From<&Value> for Shown {
    fn from(value: &Value) -> Self {
        const MOST: usize = 30;
        let text = value.to_string();
        let mut shown: String = text.chars().filter(|c| !c.is_control()).take(MOST).collect();
        shown.extend(text.chars().nth(MOST).map(|_| '…'));
        Self(shown)
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
