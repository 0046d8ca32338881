//! Says what is wrong with a puzzle that has no single solution.
