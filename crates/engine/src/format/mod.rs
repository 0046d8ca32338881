//! Reads and writes puzzles in the forms people hold them in.
