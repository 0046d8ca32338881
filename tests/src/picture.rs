//! The pixels of a screenshot.

use std::io::Cursor;

/// A decoded PNG.
pub struct Picture {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green and blue for each pixel, in reading order.
    pub rgb: Vec<u8>,
}

impl Picture {
    /// Decodes a PNG with 8-bit colour, as browsers make them.
    pub fn from_png(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let rgb = bytes.chunks(frame.color_type.samples()).flat_map(|pixel| &pixel[..3]);
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            rgb: rgb.copied().collect(),
        }
    }

    /// How bright a pixel is without its colour.
    pub fn grey(&self, x: usize, y: usize) -> u8 {
        let pixel = &self.rgb[(y * self.width + x) * 3..];
        let weighted =
            [54, 183, 19].iter().zip(pixel).map(|(weight, &value)| weight * u32::from(value));
        (weighted.sum::<u32>() / 256) as u8
    }
}
