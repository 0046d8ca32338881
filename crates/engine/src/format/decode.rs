//! Turns bytes into text, whatever program saved them.

use std::borrow::Cow;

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
#[derive(Clone, Debug)]
pub(super) struct Decoder {
    /// Bytes in a code unit: 1, 2 or 4.
    width: usize,
    big_endian: bool,
    /// The start of a character that the last chunk cut.
    partial: Vec<u8>,
    after_return: bool,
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
        (Self { width, big_endian, partial: Vec::new(), after_return: false }, mark)
    }

    pub(super) fn convert<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let bytes = if self.width == 1 { chunk.into() } else { Cow::from(self.narrow(chunk)) };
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

    /// UTF-16 or UTF-32 as UTF-8.
    fn narrow(&mut self, chunk: &[u8]) -> Vec<u8> {
        self.partial.extend_from_slice(chunk);
        let push = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        let value = |unit: &[u8]| match self.big_endian {
            true => unit.iter().fold(0, push),
            false => unit.iter().rfold(0, push),
        };
        let mut units: Vec<u32> = self.partial.chunks_exact(self.width).map(value).collect();
        units.pop_if(|unit| (0xD800..0xDC00).contains(unit));
        self.partial.drain(..units.len() * self.width);
        let text: String = if self.width == 2 {
            let characters = char::decode_utf16(units.iter().map(|&unit| unit as u16));
            characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        } else {
            let character = |unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
            units.into_iter().map(character).collect()
        };
        text.into_bytes()
    }
}

/// One line as UTF-8, or else as Windows-1252.
pub(super) fn text(line: &[u8]) -> Cow<'_, str> {
    const FROM_0X80: [char; 32] = [
        '€', '�', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '�', 'Ž', '�', '�', '‘',
        '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '�', 'ž', 'Ÿ',
    ];
    let windows = |&byte: &u8| match byte {
        0x80..0xA0 => FROM_0X80[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(windows).collect(), Cow::from)
}
