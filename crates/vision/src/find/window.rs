//! Picks the nine by nine cells of a lattice that are the grid, or says what else it is.

use std::ops::Range;

use ninefold_engine::grid::{Cell, CellSet};

use super::lattice::{Anchor, Index, Lattice, expect};
use super::node::{Arm, Lines, Node, Ruling};
use crate::mesh::Mesh;
use crate::quad::Quad;
use crate::statistics::{median, quantile};
use crate::{Picture, Refusal};

/// With less of its lines seen than this, a grid shows only its boxes.
pub const THIN_LINES_SEEN: f32 = 0.55;

/// A grid that was found.
pub struct Found {
    pub mesh: Mesh,
    /// The share of its inner lines that was seen, less something if they are ragged.
    pub ruled: f32,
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
    let boxed = window.share_seen(|line| line == 3 || line == 6, &(0..9), &(0..9));
    let is_whole = |extent: &Range<i32>| extent.start <= 0 && extent.end >= 9;
    // A Sudoku in a spreadsheet has lines that go on, but only it has boxes.
    let is_larger = rows.len() > 9 && columns.len() > 9 && !window.has_boxes();

    if is_whole(&rows) && is_whole(&columns) && !is_larger {
        let mut anchors = window.anchors();
        let mesh = if boxed < 0.7 {
            None
        } else if ruled < THIN_LINES_SEEN {
            // What was seen between the boxes' lines is digits.
            anchors.retain(|anchor| anchor.index.0 % 3 == 0 && anchor.index.1 % 3 == 0);
            Some(through(&anchors))
        } else {
            settle(picture, anchors, lattice.ruling)
        };
        let mesh = mesh.filter(|mesh| mesh.roughness() < 0.2).ok_or(Refusal::NoGrid)?;
        let ruled = ruled - 3.0 * (mesh.roughness() - 0.03).max(0.0);
        return match is_in_view(picture, &mesh) {
            true => Ok(Found { mesh, ruled, irregular: window.is_irregular() }),
            false => Err(Refusal::CutOff),
        };
    }
    let (least, most) = (rows.len().min(columns.len()), rows.len().max(columns.len()));
    let (x, y) = window.corner;
    let just_outside = [columns.start - 1, columns.end + 1]
        .map(|column| (x + column, y + (rows.start + rows.end) / 2))
        .into_iter()
        .chain(
            [rows.start - 1, rows.end + 1]
                .map(|row| (x + (columns.start + columns.end) / 2, y + row)),
        );
    let at_edge = just_outside
        .map(|index| expect(&lattice.anchors, index).origin)
        .any(|it| !picture.contains(it));
    match least {
        _ if ruled < 0.75 => Err(Refusal::NoGrid),
        4 | 6 | 8 | 10 | 12 | 16 if least == most => Err(Refusal::OtherSize(most)),
        4..=8 if at_edge && most <= 9 => Err(Refusal::CutOff),
        5 | 7 | 11.. if least == most => Err(Refusal::OtherSize(most)),
        _ => Err(Refusal::NoGrid),
    }
}

/// The mesh between four corners, drawn onto any lines that are near.
pub fn between(picture: &Picture, quad: &Quad) -> Mesh {
    let flat = Mesh::from_fn(|row, column| quad.at(column as f32 / 9.0, row as f32 / 9.0));
    let anchor = |(x, y): Index| Anchor {
        index: (x, y),
        place: flat.0[y as usize][x as usize],
        weight: 1.0,
    };
    settle(picture, indices().map(anchor).collect(), Ruling { lines: Lines::Dark, curled: true })
        .unwrap_or(flat)
}

fn indices() -> impl Iterator<Item = Index> {
    (0..10).flat_map(|y| (0..10).map(move |x| (x, y)))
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

    fn has_boxes(&self) -> bool {
        AXES.into_iter().all(|axis| {
            let weight = |line| median((0..9).map(|strip| self.piece(axis, strip, line).weight));
            let thin = [1, 2, 4, 5, 7, 8].map(weight).into_iter().fold(0.0, f32::max);
            [0, 3, 6, 9].into_iter().all(|line| weight(line) > 1.2 * thin)
        })
    }

    /// Whether the thick pieces make regions of nine cells that are not the boxes.
    fn is_irregular(&self) -> bool {
        let inner = self.pieces().filter(|(line, _)| (1..9).contains(line));
        let weights: Vec<f32> = inner.map(|(_, piece)| piece.weight).collect();
        let least_thick = (quantile(weights.clone(), 0.3) + quantile(weights, 0.87)) / 2.0;
        let is_open = |from: Cell, to: Cell| {
            let (row, column) =
                (from.row().max(to.row()) as i32, from.column().max(to.column()) as i32);
            match (from.row().abs_diff(to.row()), from.column().abs_diff(to.column())) {
                (0, 1) => self.piece(Axis::Rows, row, column).weight < least_thick,
                (1, 0) => self.piece(Axis::Columns, column, row).weight < least_thick,
                _ => false,
            }
        };
        let (mut left, mut odd_regions) = (CellSet::ALL, 0);
        while let Some(first) = left.first() {
            let mut region = vec![first];
            left.remove(first);
            for index in 0.. {
                let Some(&from) = region.get(index) else { break };
                for to in left.iter().filter(|&to| is_open(from, to)) {
                    left.remove(to);
                    region.push(to);
                }
            }
            // A piece that is missed joins two regions.
            let fits = [9, 18].contains(&region.len());
            let boxes = |cell: &Cell| (cell.row() / 3, cell.column() / 3);
            let splits_a_box =
                |cell: &Cell| region.iter().filter(|it| boxes(it) == boxes(cell)).count() < 9;
            odd_regions += usize::from(fits && region.iter().any(splits_a_box));
        }
        odd_regions >= 3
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

/// Measures each node again where all the others put it, which mends those that went astray.
fn settle(picture: &Picture, anchors: Vec<Anchor>, ruling: Ruling) -> Option<Mesh> {
    let mut measured = Vec::new();
    for index in indices() {
        let others: Vec<Anchor> = anchors.iter().copied().filter(|it| it.index != index).collect();
        let frame = Some(expect(&others, index)).filter(|frame| frame.is_plausible())?;
        let node = Node::measure(picture, frame, ruling, 0.1);
        let guess = Anchor { index, place: node.place, weight: 0.5 };
        measured.push(Anchor::at(index, &node).unwrap_or(guess));
    }
    Some(through(&measured))
}

fn through(anchors: &[Anchor]) -> Mesh {
    Mesh::from_fn(|row, column| expect(anchors, (column as i32, row as i32)).origin)
}

fn is_in_grid((x, y): Index) -> bool {
    (0..10).contains(&x) && (0..10).contains(&y)
}

/// Whether the middle of every cell, where its digit is, is in the picture.
fn is_in_view(picture: &Picture, mesh: &Mesh) -> bool {
    let rim = (0..9)
        .map(|cell| cell as f32 + 0.5)
        .flat_map(|at| [(at, 0.3), (at, 8.7), (0.3, at), (8.7, at)]);
    rim.into_iter().all(|(x, y)| picture.contains(mesh.at(x, y)))
}
