//! The techniques a person uses.
