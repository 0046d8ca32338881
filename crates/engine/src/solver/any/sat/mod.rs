//! A small clause-learning solver, after Eén and Sörensson's MiniSat.
//!
//! It is our own because it must fit the page's first load, count its work, and be quick on
//! formulas of a few thousand short clauses, which fit the processor's cache.

mod activity;
mod analysis;
mod formula;
mod learnt;
mod lists;
mod rules;
mod search;
mod trail;
mod wave;

pub(super) use formula::{Formula, Literal};
pub(super) use search::Search;
