//! Everything Ninefold knows about Sudoku: sizes 4 to 16, with jigsaw regions, killer cages,
//! diagonals, windoku, anti-knight, anti-king and restricted cells, in any combination.
//!
//! Read a classic puzzle, solve it and rate it:
//!
//! ```
//! use ninefold_engine::solver::{self, Outcome};
//! use ninefold_engine::{format, rating};
//!
//! let message = "Try this: 4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
//! let puzzle = format::read(message.as_bytes())?.remove(0)?;
//!
//! let Outcome::Unique(solution) = solver::solve(&puzzle) else { panic!("not a proper puzzle") };
//! assert!(solution.to_string().starts_with("452179683"));
//! assert_eq!(rating::rate(&puzzle)?.to_string(), "Easy 1.5 · Hidden single");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Find the typo in one that was copied wrongly:
//!
//! ```
//! use ninefold_engine::diagnose;
//!
//! let typed = "4.31...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
//! let repairs = diagnose::repairs(&typed.parse()?);
//! assert!(repairs[0].puzzle.to_string().starts_with("4.21"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Make one to order, and explain it:
//!
//! ```
//! use ninefold_engine::generate::{Generator, Order, Target};
//! use ninefold_engine::logic::{Path, Technique};
//!
//! let puzzle = Generator::new(Order::new(Target::Technique(Technique::XWing)), 7)?.puzzle(0)?;
//! let mut steps = Path::new(&puzzle.givens)?.map(|step| step.explain());
//! assert!(steps.any(|step| step.title == "X-wing"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Those take a classic 9x9 [`grid::Grid`]. For a [`puzzle::Puzzle`] of any kind, [`format`](mod@format),
//! [`solver`], [`diagnose`], [`trace`], [`rating`] and [`generate`] each have a module `any`, and
//! [`teach`] explains it. Here is a 4x4 killer with no givens:
//!
//! ```
//! use ninefold_engine::solver::any::{Outcome, solve};
//! use ninefold_engine::{format, teach};
//!
//! let json = r#"{"size": 4, "givens": "................", "cages": [
//!     {"sum": 7, "cells": [0, 4, 5]}, {"sum": 5, "cells": [1, 2]}, {"sum": 7, "cells": [3, 7]},
//!     {"sum": 5, "cells": [6, 10]}, {"sum": 5, "cells": [8, 9]}, {"sum": 6, "cells": [11, 14, 15]},
//!     {"sum": 5, "cells": [12, 13]}
//! ]}"#;
//! let killer = format::any::read(json.as_bytes())?.remove(0)?;
//!
//! let Outcome::Unique(solution) = solve(&killer) else { panic!("not a proper puzzle") };
//! assert_eq!(solution.line(killer.size()), "1324241332414132");
//! let mut steps = teach::Tutor::new(&killer, &Default::default())?.path();
//! assert!(steps.any(|step| step.title == "Rule of 10"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The engine does no I/O and reads no clock: callers supply seeds, budgets and limits, so the
//! same call gives the same result everywhere. The `serde` feature makes its results serialisable.

pub mod diagnose;
#[doc(hidden)]
pub mod drawing;
mod english;
pub mod format;
pub mod generate;
pub mod grid;
#[doc(hidden)]
pub mod link;
pub mod logic;
pub mod puzzle;
mod random;
pub mod rating;
pub mod solver;
pub mod teach;
pub mod trace;
