//! The fast answer: no solution, one, or several.
