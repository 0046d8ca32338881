//! Solving a puzzle of any kind as a person would.

mod area;
mod deduction;
mod explanation;
mod grade;
mod house;
mod order;
mod path;
mod pattern;
mod plan;
mod position;
mod shown;
mod technique;
mod trial;
mod wording;

pub use explanation::{Explanation, Family, Link, Mark, State};
pub use path::{Path, Step};
pub use shown::{explanations, hint};

#[allow(unused_imports)]
pub(crate) use grade::{Grade, Stuck, grade_up_to};
