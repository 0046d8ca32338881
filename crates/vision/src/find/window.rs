//! Picks the nine by nine cells of a lattice that are the grid, or says what else it is.

use std::ops::Range;

use super::fit::{is_in_grid, is_in_view, settle, through};
use super::lattice::{Anchor, Index, Lattice, expect};
use super::node::Arm;
use super::regions;
use crate::mesh::Mesh;
use crate::statistics::median;
use crate::{Picture, Refusal};

/// With less of its lines seen than this, a grid shows only its boxes.
pub const THIN_LINES_SEEN: f32 = 0.55;

/// A grid that was found.
#[derive(Clone)]
pub struct Found {
    pub mesh: Mesh,
    /// The share of its inner lines that was seen, less something if they are ragged.
    pub ruled: f32,
    /// The mean weight of its lines.
    pub weight: f32,
    /// Whether its thick lines wander, as a jigsaw's do.
    pub irregular: bool,
}

/// Nine by nine cells of a lattice.
struct Window<'a> {
    lattice: &'a Lattice,
    corner: Index,
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

const AXES: [Axis; 2] = [Axis::Rows, Axis::Columns];

pub fn find(picture: &Picture, lattice: &Lattice) -> Result<Found, Refusal> {
    let window = likeliest(lattice).ok_or(Refusal::NoGrid)?;
    let [rows, columns] = AXES.map(|axis| window.extent(axis));
    let ruled = window.share_seen(|line| (1..9).contains(&line), &rows, &columns);
    let is_whole = |extent: &Range<i32>| extent.start <= 0 && extent.end >= 9;
    // A Sudoku in a spreadsheet has lines that go on, but only it has boxes.
    let is_larger = rows.len() > 9 && columns.len() > 9 && !window.has_boxes();
    if !is_whole(&rows) || !is_whole(&columns) || is_larger {
        return Err(if ruled < 0.75 {
            Refusal::NoGrid
        } else {
            window.what_else(picture, rows, columns)
        });
    }
    let mesh = window.mesh(picture, ruled).ok_or(Refusal::NoGrid)?;
    if !is_in_view(picture, &mesh) {
        return Err(Refusal::CutOff);
    }
    let ruled = ruled - 3.0 * (mesh.roughness() - 0.03).max(0.0);
    let weight =
        window.pieces().map(|(_, piece)| piece.presence * piece.weight).sum::<f32>() / 180.0;
    Ok(Found { weight, mesh: mesh.smoothed(), ruled, irregular: window.is_irregular() })
}

fn likeliest(lattice: &Lattice) -> Option<Window<'_>> {
    let corners = |coordinate: fn(&Anchor) -> i32| {
        let all = lattice.anchors.iter().map(coordinate);
        let (first, last) = (all.clone().min()?, all.max()?);
        // A grid may have no border, and then the first lines to cross are those of its boxes.
        (last - first >= 3).then(|| (last - 9).min(first - 3)..=first.max(last - 6))
    };
    let (xs, ys) = (corners(|it| it.index.0)?, corners(|it| it.index.1)?);
    let windows = ys.flat_map(|y| xs.clone().map(move |x| Window { lattice, corner: (x, y) }));
    let scored = windows.map(|window| (window.score(), window));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, window)| window)
}

impl Window<'_> {
    /// The piece of line number `line` that runs along row or column number `strip`.
    fn piece(&self, axis: Axis, strip: i32, line: i32) -> Arm {
        let (x, y) = self.corner;
        match axis {
            Axis::Rows => self.lattice.downwards((x + line, y + strip)),
            Axis::Columns => self.lattice.rightwards((x + strip, y + line)),
        }
    }

    /// Each piece of line, with its line's number.
    fn pieces(&self) -> impl Iterator<Item = (i32, Arm)> {
        let of_axis = move |axis| (0..90).map(move |it| (it / 9, self.piece(axis, it % 9, it / 9)));
        AXES.into_iter().flat_map(of_axis)
    }

    fn score(&self) -> f32 {
        let worth = |(line, piece): (i32, Arm)| match line {
            0 | 9 => piece.presence * (0.3 + 0.03 * piece.weight.sqrt()),
            3 | 6 => piece.presence * (1.0 + 0.03 * piece.weight.sqrt()),
            _ => piece.presence,
        };
        self.pieces().map(worth).sum()
    }

    /// The rows or columns that lines divide into cells, in the window and on from it.
    fn extent(&self, axis: Axis) -> Range<i32> {
        let seen =
            |strip: i32| (0..10).map(|line| self.piece(axis, strip, line).presence).sum::<f32>();
        let typical = median((0..9).map(seen).filter(|&it| it > 1.0));
        let belongs =
            |strip: &i32| seen(*strip) > typical * if (0..9).contains(strip) { 0.35 } else { 0.7 };
        let (Some(first), Some(last)) = ((0..9).find(belongs), (0..9).rfind(belongs)) else {
            return 0..0;
        };
        let before = (-30..first).rev().take_while(belongs).count() as i32;
        let after = (last + 1..30).take_while(belongs).count() as i32;
        first - before..last + 1 + after
    }

    /// Of the chosen lines, within these rows and columns.
    fn share_seen(
        &self,
        chosen: impl Fn(i32) -> bool,
        rows: &Range<i32>,
        columns: &Range<i32>,
    ) -> f32 {
        let (mut seen, mut count) = (0.0, 0.0_f32);
        for (axis, strips, lines) in [(Axis::Rows, rows, columns), (Axis::Columns, columns, rows)] {
            for line in (lines.start + 1..lines.end).filter(|&line| chosen(line)) {
                let strips = strips.start.max(0)..strips.end.min(9);
                count += strips.len() as f32;
                seen += strips.map(|strip| self.piece(axis, strip, line).presence).sum::<f32>();
            }
        }
        seen / count.max(1.0)
    }

    fn mesh(&self, picture: &Picture, ruled: f32) -> Option<Mesh> {
        if self.share_seen(|line| line == 3 || line == 6, &(0..9), &(0..9)) < 0.7 {
            return None;
        }
        let mut anchors = self.anchors();
        if ruled >= THIN_LINES_SEEN {
            return settle(picture, anchors, self.lattice.ruling);
        }
        // What was seen between the boxes' lines is digits.
        anchors.retain(|anchor| anchor.index.0 % 3 == 0 && anchor.index.1 % 3 == 0);
        // With too few of them, the mesh is not even numbers.
        Some(through(&anchors)).filter(|mesh| mesh.roughness() < 0.2)
    }

    /// What a table of these rows and columns is, since it is not nine by nine.
    fn what_else(&self, picture: &Picture, rows: Range<i32>, columns: Range<i32>) -> Refusal {
        let middle = |range: &Range<i32>| (range.start + range.end) / 2;
        let beyond = [
            (columns.start - 1, middle(&rows)),
            (columns.end + 1, middle(&rows)),
            (middle(&columns), rows.start - 1),
            (middle(&columns), rows.end + 1),
        ];
        let place = |(x, y): Index| {
            expect(&self.lattice.anchors, (self.corner.0 + x, self.corner.1 + y)).origin
        };
        let is_at_edge = beyond.into_iter().any(|index| !picture.contains(place(index)));
        let (least, most) = (rows.len().min(columns.len()), rows.len().max(columns.len()));
        match least {
            4 | 6 | 8 | 10 | 12 | 16 if least == most => Refusal::OtherSize(most),
            4..=8 if is_at_edge && most <= 9 => Refusal::CutOff,
            5 | 7 | 11.. if least == most => Refusal::OtherSize(most),
            _ => Refusal::NoGrid,
        }
    }

    fn has_boxes(&self) -> bool {
        AXES.into_iter().all(|axis| {
            let weight = |line| median((0..9).map(|strip| self.piece(axis, strip, line).weight));
            let thin = [1, 2, 4, 5, 7, 8].map(weight).into_iter().fold(0.0, f32::max);
            [0, 3, 6, 9].into_iter().all(|line| weight(line) > 1.2 * thin)
        })
    }

    fn is_irregular(&self) -> bool {
        let weights = |axis| {
            std::array::from_fn(|strip| {
                std::array::from_fn(|line| self.piece(axis, strip as i32, line as i32 + 1).weight)
            })
        };
        regions::are_irregular(&weights(Axis::Rows), &weights(Axis::Columns))
    }

    fn anchors(&self) -> Vec<Anchor> {
        let (x, y) = self.corner;
        let moved = self
            .lattice
            .anchors
            .iter()
            .map(|it| Anchor { index: (it.index.0 - x, it.index.1 - y), ..*it });
        moved.filter(|it| is_in_grid(it.index)).collect()
    }
}
