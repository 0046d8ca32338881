//! Rates difficulty on the Sudoku Explainer scale.
