//! Saves a picture in at most 256 colours, which makes its file several times smaller.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// The palette's first entry, which is see-through.
const CLEAR: u8 = 0;

/// A colour of the picture, and the palette's best match for it so far.
struct Shade {
    pixels: u64,
    entry: u8,
    error: u64,
}

/// Writes a PNG. The pixels are in reading order, with `None` for a see-through one.
pub fn save(file: &Path, width: usize, pixels: &[Option<Colour>]) {
    let mut shades = BTreeMap::new();
    for &colour in pixels.iter().flatten() {
        let unmatched = Shade { pixels: 0, entry: CLEAR, error: distance([0; 3], [255; 3]) + 1 };
        shades.entry(colour).or_insert(unmatched).pixels += 1;
    }
    let palette = choose(&mut shades);
    let entry = |pixel: &Option<Colour>| pixel.map_or(CLEAR, |colour| shades[&colour].entry);
    let entries: Vec<u8> = pixels.iter().map(entry).collect();

    let height = pixels.len() / width;
    let mut encoder = png::Encoder::new(File::create(file).unwrap(), width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_trns(vec![0]);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().unwrap().write_image_data(&entries).unwrap();
}

/// Keeps adding the colour whose pixels are worst served, so that large flat areas stay exact.
fn choose(shades: &mut BTreeMap<Colour, Shade>) -> Vec<Colour> {
    let mut palette = vec![[0; 3]];
    for entry in CLEAR + 1..=u8::MAX {
        let worst = shades.iter().max_by_key(|(_, shade)| shade.pixels * shade.error);
        let added = *worst.expect("a picture has pixels").0;
        palette.push(added);
        for (&colour, shade) in shades.iter_mut() {
            let error = distance(colour, added);
            if error < shade.error {
                (shade.entry, shade.error) = (entry, error);
            }
        }
    }
    palette
}

fn distance(one: Colour, other: Colour) -> u64 {
    one.into_iter().zip(other).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}
