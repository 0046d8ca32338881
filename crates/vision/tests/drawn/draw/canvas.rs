//! Antialiased lines, patches and text.

use ab_glyph::{Font as _, FontRef, OutlinedGlyph, point};
use image::{Rgba, RgbaImage};

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];
/// Rightwards and downwards, in pixels.
pub type Place = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub enum Font {
    Sans,
    Bold,
    Serif,
}

impl Font {
    fn face(self) -> FontRef<'static> {
        let bytes = match self {
            Self::Sans => dejavu::sans::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
            Self::Serif => dejavu::serif::regular(),
        };
        FontRef::try_from_slice(bytes).unwrap()
    }
}

#[derive(Clone)]
pub struct Canvas(pub RgbaImage);

impl Canvas {
    pub fn new(width: u32, height: u32, ground: Colour) -> Self {
        Self(RgbaImage::from_pixel(width, height, Rgba(ground)))
    }

    pub fn size(&self) -> Place {
        (self.0.width() as f32, self.0.height() as f32)
    }

    /// A line with square ends.
    pub fn line(&mut self, from: Place, to: Place, width: f32, colour: Colour) {
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let reach = (dx.abs() * length / 2.0 + width, dy.abs() * length / 2.0 + width);
        self.shape(middle, reach, colour, |(x, y)| {
            cover(x * dx + y * dy, length + width) * cover(x * dy - y * dx, width)
        });
    }

    pub fn square(&mut self, centre: Place, side: f32, colour: Colour) {
        let reach = (side / 2.0, side / 2.0);
        self.shape(centre, reach, colour, |(x, y)| cover(x, side) * cover(y, side));
    }

    /// A round blot, solid but for its outer fifth.
    pub fn blot(&mut self, centre: Place, radius: f32, colour: Colour) {
        self.shape(centre, (radius, radius), colour, |(x, y)| 5.0 * (1.0 - x.hypot(y) / radius));
    }

    /// Text around `centre`, in the size at which a digit is `height` pixels high.
    pub fn text(&mut self, text: &str, centre: Place, height: f32, font: Font, colour: Colour) {
        let face = font.face();
        let eight = face.outline(face.glyph_id('8')).unwrap().bounds;
        let per_unit = height / eight.height().abs();
        let advance = |symbol| per_unit * face.h_advance_unscaled(face.glyph_id(symbol));
        let width: f32 = text.chars().map(advance).sum();
        let mut pen = point(centre.0 - width / 2.0, centre.1 + height / 2.0);
        for symbol in text.chars() {
            let scale = per_unit * face.height_unscaled();
            let glyph = face.glyph_id(symbol).with_scale_and_position(scale, pen);
            if let Some(outline) = face.outline_glyph(glyph) {
                self.glyph(&outline, colour);
            }
            pen.x += advance(symbol);
        }
    }

    fn glyph(&mut self, outline: &OutlinedGlyph, colour: Colour) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| {
            self.paint(corner.x as i32 + x as i32, corner.y as i32 + y as i32, colour, share);
        });
    }

    /// `share` tells how much of a pixel is covered, from its offset to the centre.
    fn shape(&mut self, centre: Place, reach: Place, colour: Colour, share: impl Fn(Place) -> f32) {
        let span = |centre: f32, reach: f32| (centre - reach) as i32 - 1..=(centre + reach) as i32;
        for y in span(centre.1, reach.1) {
            for x in span(centre.0, reach.0) {
                let offset = (x as f32 + 0.5 - centre.0, y as f32 + 0.5 - centre.1);
                self.paint(x, y, colour, share(offset));
            }
        }
    }

    fn paint(&mut self, x: i32, y: i32, colour: Colour, share: f32) {
        let over = share.min(1.0) * f32::from(colour[3]) / 255.0;
        let pixel = self.0.get_pixel_mut_checked(x as u32, y as u32);
        let Some(Rgba(pixel)) = pixel.filter(|_| over > 0.0) else { return };
        let under = (1.0 - over) * f32::from(pixel[3]) / 255.0;
        for channel in 0..3 {
            let sum = over * f32::from(colour[channel]) + under * f32::from(pixel[channel]);
            pixel[channel] = (sum / (over + under)).round() as u8;
        }
        pixel[3] = (255.0 * (over + under)).round() as u8;
    }
}

/// How much of a pixel lies in a band of this width, whose middle is `offset` away.
fn cover(offset: f32, width: f32) -> f32 {
    ((offset + 0.5).min(width / 2.0) - (offset - 0.5).max(-width / 2.0)).max(0.0)
}
