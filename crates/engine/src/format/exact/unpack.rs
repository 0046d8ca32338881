//! Undoes the compression of other programs' codes, within a limit.

use std::ops::Range;

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::format::{Cause, MAX_UNPACKED};

/// The limit grows with the input, so that a text full of links still takes linear time.
fn limit(packed: &str) -> usize {
    MAX_UNPACKED.min(100 * packed.len())
}

/// zlib, in base 32 with the figures `0` to `v`.
pub(super) fn zlib(packed: &str) -> Result<Vec<u8>, Cause> {
    // Filling up with zeros gives a valid length; zlib ignores what follows its stream.
    let padded = packed.to_ascii_uppercase() + &"0".repeat(packed.len().wrapping_neg() % 8);
    let bytes = BASE32HEX_NOPAD.decode(padded.as_bytes()).or(Err(Cause::Damaged))?;
    decompress_to_vec_zlib_with_limit(&bytes, limit(packed)).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Cause::Unpacked,
        _ => Cause::Damaged,
    })
}

/// Pieroxy's lz-string, a form of LZW, in base 64. The crates for it set no limit on what they unpack.
pub(super) fn lz_string(packed: &str) -> Result<String, Cause> {
    let sextet = |byte: u8| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    };
    let sextets = packed.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut take = |count: u32| {
        let add = |value: usize, place| Some(value | usize::from(bits.next()?) << place);
        (0..count).try_fold(0, add).ok_or(Cause::Damaged)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far. Codes 0 to 2 are commands.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= limit(packed) {
        let start = text.len();
        let highest = if previous.is_some() { phrases.len() } else { 2 };
        match take(highest.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            literal @ (0 | 1) => {
                text.push(take(8 << literal)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            code => {
                // The phrase that this very step defines.
                let last =
                    previous.clone().filter(|_| code == phrases.len()).ok_or(Cause::Damaged)?;
                text.extend_from_within(last.clone());
                text.push(text[last.start]);
            }
        }
        phrases.extend(previous.replace(start..text.len()).map(|last| last.start..last.end + 1));
    }
    Err(Cause::Unpacked)
}
