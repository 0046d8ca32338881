//! Fits a mesh to the nodes of a grid.

use super::lattice::{Anchor, Index, expect};
use super::node::{Lines, Node, Ruling};
use crate::Picture;
use crate::mesh::Mesh;
use crate::quad::Quad;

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

/// Measures each node again where all the others put it, which mends those that went astray.
pub fn settle(picture: &Picture, anchors: Vec<Anchor>, ruling: Ruling) -> Option<Mesh> {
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

pub fn through(anchors: &[Anchor]) -> Mesh {
    Mesh::from_fn(|row, column| expect(anchors, (column as i32, row as i32)).origin)
}

pub fn is_in_grid((x, y): Index) -> bool {
    (0..10).contains(&x) && (0..10).contains(&y)
}

/// Whether the middle of every cell, where its digit is, is in the picture.
pub fn is_in_view(picture: &Picture, mesh: &Mesh) -> bool {
    let rim = (0..9)
        .map(|cell| cell as f32 + 0.5)
        .flat_map(|at| [(at, 0.3), (at, 8.7), (0.3, at), (8.7, at)]);
    rim.into_iter().all(|(x, y)| picture.contains(mesh.at(x, y)))
}
