//! Reads a text that is all in memory, within the limits on its size and its errors.

use super::{Cause, MAX_BYTES, MAX_ERRORS, ReadError, any};

/// The entries of a text. `append` turns what the reader hands out into the caller's entries.
pub(super) fn read<T>(
    bytes: &[u8],
    append: fn(any::Run, &mut Vec<Result<T, ReadError>>),
) -> Result<Vec<Result<T, ReadError>>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut reader = any::Reader::new();
    let (mut runs, mut entries) = (Vec::new(), Vec::new());
    let mut errors = 0;
    for chunk in bytes.chunks(1 << 16) {
        let known = entries.len();
        reader.push(chunk, &mut runs);
        runs.drain(..).for_each(|run| append(run, &mut entries));
        errors += entries[known..].iter().filter(|entry| entry.is_err()).count();
        if errors > MAX_ERRORS {
            return Err(Cause::TooManyErrors.into());
        }
    }
    reader.finish(&mut runs);
    runs.into_iter().for_each(|run| append(run, &mut entries));
    // A text with no puzzle fails with its first error. But each question holds a puzzle, so a
    // list with a question in it is returned whole.
    let is_lost = |entry: &Result<T, ReadError>| {
        entry
            .as_ref()
            .is_err_and(|it| entries.len() == 1 || !matches!(it.cause, Cause::Question(_)))
    };
    match entries.first() {
        Some(Err(first)) if entries.iter().all(is_lost) => Err(first.clone()),
        _ => Ok(entries),
    }
}
