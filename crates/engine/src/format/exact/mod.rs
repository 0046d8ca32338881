//! Forms with a definition, each read by its own rules.

pub(super) mod json;
pub(super) mod link;
pub(super) mod packed;
