//! Solving a puzzle of any kind as a person would.

mod explanation;
mod grade;
mod path;
mod position;
mod shown;

pub use explanation::{Explanation, Family, Link, Mark, State};
pub use path::{Path, Step};
pub use shown::{explanations, hint};

#[allow(unused_imports)]
pub(crate) use grade::{Grade, Stuck, grade_up_to};
