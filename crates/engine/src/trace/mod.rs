//! The watchable search.
