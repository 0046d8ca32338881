//! Knows a picture's format by the first bytes of its file.

use image::ImageFormat;

/// How many bytes [`Kind::of`] would like to see.
pub const HEAD: usize = 32;

pub enum Kind {
    Readable(ImageFormat),
    /// A format that is known only by this name.
    Other(&'static str),
}

impl Kind {
    /// `None` for all that is no picture. No text of a puzzle begins like any of these.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Some(match &bytes[..bytes.len().min(HEAD)] {
            [0xFF, 0xD8, 0xFF, ..] => Self::Readable(ImageFormat::Jpeg),
            [0x89, b'P', b'N', b'G', ..] => Self::Readable(ImageFormat::Png),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
                Self::Readable(ImageFormat::WebP)
            }
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Other("GIF"),
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Self::Other("BMP"),
            [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Self::Other("TIFF"),
            [0, 0, _, _, b'f', b't', b'y', b'p', brands @ ..] => Self::Other(name_of(brands)?),
            _ => return None,
        })
    }
}

/// AVIF and HEIC share a container with videos. Its list of brands tells them apart.
fn name_of(brands: &[u8]) -> Option<&'static str> {
    let has = |wanted: &[&[u8]]| brands.chunks(4).any(|brand| wanted.contains(&brand));
    if has(&[b"avif", b"avis"]) {
        Some("AVIF")
    } else {
        has(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]).then_some("HEIC")
    }
}
