//! Turns bytes into text, whatever program saved them.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memchr_iter};

/// The text in a file, with `\n` for every line ending and no byte order mark.
///
/// It knows UTF-8, UTF-16 and UTF-32, with or without a mark, and takes any other line for
/// Windows-1252. Lines are counted as in a [`ReadError`](super::ReadError).
///
/// ```
/// assert_eq!(ninefold_engine::format::decode(b"\xFF\xFE4\0.\0\r\0\n\x002\0"), "4.\n2");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let (mut decoder, mark) = Decoder::detect(bytes);
    let bytes = decoder.convert(&bytes[mark..]);
    bytes.split(|&byte| byte == b'\n').map(text).collect::<Vec<_>>().join("\n")
}

/// How many bytes [`Decoder::detect`] and [`binary_kind`] would like to see.
pub(super) const HEAD: usize = 16;

/// What kind of file begins like this, if it is not text.
pub(super) fn binary_kind(head: &[u8]) -> Option<&'static str> {
    match head {
        [0x89, b'P', b'N', b'G', ..]
        | [0xFF, 0xD8, 0xFF, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, 0, _, _, b'f', b't', b'y', b'p', ..] => Some("a picture"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some("a PDF file"),
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => Some("an office or zip file"),
        [0x1F, 0x8B, ..] => Some("a compressed file"),
        _ => None,
    }
}

/// Converts a stream, cut anywhere, to one byte a unit with `\n` line endings.
#[derive(Debug)]
pub(super) struct Decoder {
    encoding: Encoding,
    after_return: bool,
}

#[derive(Debug)]
enum Encoding {
    /// UTF-8 or Windows-1252, which each line is tried for.
    Narrow,
    Utf16(encoding_rs::Decoder),
    /// The web has no UTF-32, and so its library has none.
    Utf32 {
        is_big_endian: bool,
        /// The start of a character that the last chunk cut.
        partial: Vec<u8>,
    },
}

impl Decoder {
    /// The decoder for a text that begins like this, and the length of its byte order mark.
    pub(super) fn detect(head: &[u8]) -> (Self, usize) {
        // Without a mark, UTF-16 shows as zeros in every other byte, as in digits and line ends.
        let zeros = |start| head.iter().take(HEAD).skip(start).step_by(2).filter(|&&b| b == 0);
        let (even, odd) = (zeros(0).count(), zeros(1).count());
        let (width, big_endian, mark) = match head {
            [0xEF, 0xBB, 0xBF, ..] => (1, false, 3),
            [0xFF, 0xFE, 0, 0, ..] => (4, false, 4),
            [0, 0, 0xFE, 0xFF, ..] => (4, true, 4),
            [0xFF, 0xFE, ..] => (2, false, 2),
            [0xFE, 0xFF, ..] => (2, true, 2),
            [1..=255, 0, 0, 0, 1..=255, 0, 0, 0, ..] => (4, false, 0),
            [0, 0, 0, 1..=255, 0, 0, 0, 1..=255, ..] => (4, true, 0),
            // The corner of a box drawing.
            [1..=255, 0x25, 0 | 1 | 0x50, 0x25, ..] => (2, false, 0),
            [0x25, 1..=255, 0x25, 0 | 1 | 0x50, ..] => (2, true, 0),
            _ if even.abs_diff(odd) >= 3 => (2, even > odd, 0),
            _ => (1, false, 0),
        };
        let utf_16 = if big_endian { UTF_16BE } else { UTF_16LE };
        let encoding = match width {
            1 => Encoding::Narrow,
            2 => Encoding::Utf16(utf_16.new_decoder_without_bom_handling()),
            _ => Encoding::Utf32 { is_big_endian: big_endian, partial: Vec::new() },
        };
        (Self { encoding, after_return: false }, mark)
    }

    pub(super) fn convert<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let bytes = self.encoding.narrow(chunk);
        if bytes.is_empty() || !self.after_return && memchr(b'\r', &bytes).is_none() {
            return bytes;
        }
        let after_ending = |at: usize| at + usize::from(bytes.get(at) == Some(&b'\n'));
        let mut start = if self.after_return { after_ending(0) } else { 0 };
        let mut plain = Vec::with_capacity(bytes.len());
        for end in memchr_iter(b'\r', &bytes) {
            plain.extend_from_slice(&bytes[start..end]);
            plain.push(b'\n');
            start = after_ending(end + 1);
        }
        plain.extend_from_slice(&bytes[start..]);
        self.after_return = bytes.ends_with(b"\r");
        plain.into()
    }
}

impl Encoding {
    /// UTF-16 or UTF-32 as UTF-8.
    fn narrow<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let mut text = String::new();
        match self {
            Self::Narrow => return chunk.into(),
            Self::Utf16(decoder) => {
                // With this much room, one call takes the whole chunk.
                text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or(0));
                let _ = decoder.decode_to_string(chunk, &mut text, false);
            }
            Self::Utf32 { is_big_endian, partial } => {
                partial.extend_from_slice(chunk);
                let value = if *is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
                let (units, rest) = partial.as_chunks();
                let characters = units.iter().map(|&unit| char::from_u32(value(unit)));
                text.extend(characters.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)));
                *partial = rest.to_vec();
            }
        }
        text.into_bytes().into()
    }
}

/// One line as UTF-8, or else as Windows-1252.
pub(super) fn text(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}
