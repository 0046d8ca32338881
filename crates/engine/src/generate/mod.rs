//! Makes puzzles to order.
