//! Squarish areas that lines enclose. Any one cell, box or whole grid is enough to find the rest.

use std::cmp::Reverse;

use super::node::Lines;
use crate::Point;
use crate::picture::Layer;
use crate::pixel::Pixel;
use crate::quad::Quad;

/// A pixel is compared with the mean of those within this distance.
const RADIUS: usize = 7;
const MOST_SEEDS: usize = 1_000;
/// In the layer's pixels.
const LEAST_SIDE: f32 = 9.0;

/// A stretch of one row that no line crosses.
struct Run {
    row: usize,
    start: usize,
    end: usize,
    /// An earlier run of the same area, or this one.
    parent: usize,
}

/// The most promising come first: large ones, among others of their size.
pub fn seeds(layers: &[&Layer], lines: Lines) -> Vec<Quad> {
    let mut seeds: Vec<Quad> = layers.iter().flat_map(|layer| squares(layer, lines)).collect();
    seeds.sort_by_key(|seed| Reverse(seed.area() as u32));
    seeds.truncate(MOST_SEEDS);
    let shapes: Vec<(Point, f32)> =
        seeds.iter().map(|it| (it.centre(), it.area().sqrt())).collect();
    seeds.sort_by_cached_key(|seed| {
        let (centre, side) = (seed.centre(), seed.area().sqrt());
        let is_peer = |&&(other, its_side): &&(Point, f32)| {
            (its_side - side).abs() < 0.07 * side && (other - centre).length() < 3.3 * side
        };
        Reverse((side * shapes.iter().filter(is_peer).count() as f32) as u32)
    });
    seeds
}

/// Whether a picture's fine detail is more dark on light, or light on dark.
pub fn usual_lines(layer: &Layer) -> Lines {
    let rows = layer.pixels.chunks_exact(layer.width).step_by(4);
    let lightness = rows.flat_map(|row| row.windows(7)).map(|pixels| {
        let [left, middle, right] = [0, 3, 6].map(|index| i64::from(pixels[index].grey()));
        // Cubed, so that a line outweighs its two flanks.
        (2 * middle - left - right).pow(3)
    });
    if lightness.sum::<i64>() > 0 { Lines::Light } else { Lines::Dark }
}

fn squares(layer: &Layer, lines: Lines) -> Vec<Quad> {
    let mut runs = runs(&open_pixels(layer, lines), layer.width);
    // Each area's runs become a chain that starts at its first run.
    let mut next = vec![None; runs.len()];
    let mut areas = vec![0; runs.len()];
    for index in 0..runs.len() {
        let first = root(&mut runs, index);
        areas[first] += runs[index].end - runs[index].start;
        if first != index {
            next[index] = next[first].replace(index);
        }
    }
    let large =
        (0..runs.len()).filter(|&first| areas[first] as f32 >= 0.7 * LEAST_SIDE * LEAST_SIDE);
    large
        .filter_map(|first| {
            let ends = std::iter::successors(Some(first), |&index| next[index]).flat_map(|index| {
                let Run { row, start, end, .. } = runs[index];
                [start, end].map(|column| Point::new(column as f32, row as f32 + 0.5))
            });
            square(&ends.collect::<Vec<_>>(), areas[first] as f32)
        })
        .map(|quad| Quad(quad.0.map(|corner| corner * layer.scale)))
        .collect()
}

/// Whether each pixel is clear of lines.
fn open_pixels(layer: &Layer, lines: Lines) -> Vec<bool> {
    let (width, height) = (layer.width, layer.height);
    let row = |index: usize| &layer.pixels[index.min(height - 1) * width..][..width];
    let span = 2 * RADIUS + 1;
    let count = (span * span) as i32;
    // The sums of `span` rows, with the first and the last column repeated.
    let mut columns = vec![0; width + span];
    let add = |columns: &mut [i32], index: usize, sign: i32| {
        for (sum, pixel) in columns[RADIUS..].iter_mut().zip(row(index.saturating_sub(RADIUS))) {
            *sum += sign * pixel.grey().cast_signed();
        }
    };
    (0..span).for_each(|index| add(&mut columns, index, 1));
    let mut open = Vec::with_capacity(width * height);
    for index in 0..height {
        let (first, last) = (columns[RADIUS], columns[RADIUS + width - 1]);
        columns[..RADIUS].fill(first);
        columns[RADIUS + width..].fill(last);
        let mut sum: i32 = columns[..span].iter().sum();
        let windows = row(index).iter().zip(columns.iter().zip(&columns[span..]));
        open.extend(windows.map(|(pixel, (leaving, entering))| {
            let darker = sum - pixel.grey().cast_signed() * count;
            let margin = count + sum / 80;
            sum += entering - leaving;
            if lines == Lines::Dark { darker < margin } else { -darker < margin }
        }));
        close_ridges(layer, lines, index, &mut open[index * width..]);
        add(&mut columns, index, -1);
        add(&mut columns, index + span, 1);
    }
    open
}

/// Beside a thick line, a thin one is no darker than the mean. It is still darker than its flanks.
fn close_ridges(layer: &Layer, lines: Lines, index: usize, open: &mut [bool]) {
    let row =
        |index: usize| &layer.pixels[index.min(layer.height - 1) * layer.width..][..layer.width];
    let sign = if lines == Lines::Dark { 1 } else { -1 };
    let grey = |pixel: Pixel| sign * pixel.grey().cast_signed();
    let upright = row(index.saturating_sub(2)).iter().zip(row(index + 2)).skip(2);
    for ((open, across), (&above, &below)) in
        open.iter_mut().skip(2).zip(row(index).windows(5)).zip(upright)
    {
        let flanks = grey(across[0]).min(grey(across[4])).max(grey(above).min(grey(below)));
        *open &= flanks - grey(across[2]) < 8;
    }
}

/// The runs, joined to those that they touch in the row above.
fn runs(open: &[bool], width: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, pixels) in open.chunks_exact(width).enumerate() {
        let (first, mut end) = (runs.len(), 0);
        for stretch in pixels.chunk_by(|a, b| a == b) {
            let start = end;
            end += stretch.len();
            if !stretch[0] {
                continue;
            }
            let index = runs.len();
            runs.push(Run { row, start, end, parent: index });
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start >= end {
                    break;
                }
                let (a, b) = (root(&mut runs, index), root(&mut runs, other));
                runs[a.max(b)].parent = a.min(b);
            }
        }
        above = first..runs.len();
    }
    runs
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent != index {
        runs[index].parent = runs[runs[index].parent].parent;
        index = runs[index].parent;
    }
    index
}

/// The corners of an area with this outline, if it could be a square seen at an angle.
fn square(outline: &[Point], area: f32) -> Option<Quad> {
    let most = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle =
        outline.iter().fold(Point::default(), |sum, &it| sum + it) * (1.0 / outline.len() as f32);
    let a = most(&|point| (point - middle).length())?;
    let c = most(&|point| (point - a).length())?;
    let b = most(&|point| (c - a).cross(point - a))?;
    let d = most(&|point| (a - c).cross(point - a))?;
    let quad = Quad::new([a, b, c, d])?;

    let sides = quad.sides();
    let lengths = sides.map(Point::length);
    let alike = |a: usize, b: usize, ratio: f32| {
        lengths[a].min(lengths[b]) > ratio * lengths[a].max(lengths[b])
    };
    let is_corner = |side: usize| {
        let next = (side + 1) % 4;
        lengths[side] >= LEAST_SIDE
            && alike(side, next, 0.5)
            && sides[side].dot(sides[next]).abs() < 0.55 * lengths[side] * lengths[next]
    };
    // Digits take some of the area, and rounded corners add to it.
    let filled = (0.5..1.3).contains(&(area / quad.area()));
    // Out to the middle of the lines.
    let (centre, growth) = (quad.centre(), 1.0 + 2.0 / quad.area().sqrt());
    (filled && alike(0, 2, 0.7) && alike(1, 3, 0.7) && (0..4).all(is_corner))
        .then(|| Quad(quad.0.map(|corner| centre.towards(corner, growth))))
}
