//! Says what is wrong with a [`Puzzle`](crate::puzzle::Puzzle) of any kind.

mod budget;
mod contradiction;
mod count;
mod entering;
mod estimate;
mod repair;
mod several;
mod slip;

pub use contradiction::contradiction;
pub use count::Counter;
pub use entering::still_entering;
pub use estimate::estimate;
pub use repair::repairs;
pub use several::{certain, givens_to_add, solutions};
pub use slip::{Repair, Slip, WrongSum};
