//! Follows a grid's lines outwards from a seed, node by node, for as long as they go on.
//!
//! Each node is expected where its neighbours point to, so perspective and a bent page need no
//! model of their own.

use std::collections::VecDeque;

use super::node::{Arm, Frame, Node, Ruling};
use crate::quad::Quad;
use crate::{Picture, Point};

/// A node's column and row, counted from the seed's first corner.
pub type Index = (i32, i32);

/// Far enough to count a 16x16 from any of its cells.
const REACH: i32 = 17;
const SIDE: usize = 2 * REACH as usize + 1;
/// So many nodes in a row may show only one line: some apps draw nothing but the boxes.
const MOST_BLIND: u8 = 2;

/// A node whose place is known.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub index: Index,
    pub place: Point,
    pub weight: f32,
}

pub struct Lattice {
    nodes: Vec<Option<Node>>,
    pub ruling: Ruling,
    pub anchors: Vec<Anchor>,
    /// How many times a node was looked for.
    pub work: usize,
}

impl Lattice {
    /// Takes the seed to be `cells` a side, and keeps out of what other grids have `taken`.
    pub fn grow(
        picture: &Picture,
        taken: &[Quad],
        seed: &Quad,
        cells: i32,
        ruling: Ruling,
    ) -> Self {
        let mut lattice =
            Self { nodes: vec![None; SIDE * SIDE], ruling, anchors: Vec::new(), work: 0 };
        let corners = [(0, 0), (cells, 0), (cells, cells), (0, cells)];
        let at = |x: i32, y: i32| seed.at(x as f32 / cells as f32, y as f32 / cells as f32);
        for (x, y) in corners {
            let origin = at(x, y);
            let frame = Frame { origin, right: at(x + 1, y) - origin, down: at(x, y + 1) - origin };
            if lattice.visit(picture, taken, (x, y), frame) < 2 {
                return lattice;
            }
        }
        let mut queue = VecDeque::from(corners.map(|corner| (corner, 0)));
        while let Some(((x, y), blind)) = queue.pop_front() {
            for next in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] {
                if slot(next).is_none() || lattice.node(next).is_some() {
                    continue;
                }
                match lattice.visit(picture, taken, next, expect(&lattice.anchors, next)) {
                    2 => queue.push_back((next, 0)),
                    1 if blind < MOST_BLIND => queue.push_back((next, blind + 1)),
                    _ => {}
                }
            }
        }
        lattice
    }

    /// Looks for a node, and returns how many of its lines were seen.
    fn visit(&mut self, picture: &Picture, taken: &[Quad], index: Index, frame: Frame) -> usize {
        let is_worthwhile = picture.is_near(frame.origin, 0.3 * frame.pitch())
            && frame.is_plausible()
            && !taken.iter().any(|grid| grid.contains(frame.origin));
        let Some(slot) = slot(index).filter(|_| is_worthwhile) else { return 0 };
        let node = Node::measure(picture, frame, self.ruling, 0.2);
        self.work += if self.ruling.curled { 5 } else { 1 };
        self.nodes[slot] = Some(node);
        self.anchors.extend(Anchor::at(index, &node));
        node.lines()
    }

    fn node(&self, index: Index) -> Option<&Node> {
        self.nodes[slot(index)?].as_ref()
    }

    /// The line from this node to the next one rightwards.
    pub fn rightwards(&self, (x, y): Index) -> Arm {
        clearer(
            self.node((x, y)).map(|it| it.across[1]),
            self.node((x + 1, y)).map(|it| it.across[0]),
        )
    }

    /// The line from this node to the next one downwards.
    pub fn downwards(&self, (x, y): Index) -> Arm {
        clearer(
            self.node((x, y)).map(|it| it.along[1]),
            self.node((x, y + 1)).map(|it| it.along[0]),
        )
    }
}

impl Anchor {
    pub fn at(index: Index, node: &Node) -> Option<Self> {
        let arms: f32 = node.across.iter().chain(&node.along).map(|arm| arm.presence).sum();
        (node.lines() == 2).then_some(Self { index, place: node.place, weight: arms * arms })
    }
}

fn slot((x, y): Index) -> Option<usize> {
    (x.abs().max(y.abs()) <= REACH).then(|| (y + REACH) as usize * SIDE + (x + REACH) as usize)
}

fn clearer(one: Option<Arm>, other: Option<Arm>) -> Arm {
    let (one, other) = (one.unwrap_or_default(), other.unwrap_or_default());
    if one.presence > other.presence { one } else { other }
}

/// Where the anchors put a node: a least-squares plane through them, the near ones counting most.
/// The frame is not plausible if they are all in a line.
pub fn expect(anchors: &[Anchor], (x, y): Index) -> Frame {
    let weighted = anchors.iter().map(|anchor| {
        let step = Point::new((anchor.index.0 - x) as f32, (anchor.index.1 - y) as f32);
        (step, anchor.place, anchor.weight / (1.5 + step.dot(step)).powi(3))
    });
    let (mut total, mut mean_step, mut mean_place) = (0.0, Point::default(), Point::default());
    for (step, place, weight) in weighted.clone() {
        total += weight;
        mean_step = mean_step + step * weight;
        mean_place = mean_place + place * weight;
    }
    let (mean_step, mean_place) = (mean_step * (1.0 / total), mean_place * (1.0 / total));
    let [mut xx, mut xy, mut yy] = [0.0; 3];
    let [mut by_x, mut by_y] = [Point::default(); 2];
    for (step, place, weight) in weighted {
        let (step, place, weight) = (step - mean_step, place - mean_place, weight / total);
        xx += weight * step.x * step.x;
        xy += weight * step.x * step.y;
        yy += weight * step.y * step.y;
        by_x = by_x + place * (weight * step.x);
        by_y = by_y + place * (weight * step.y);
    }
    let inverse = 1.0 / (xx * yy - xy * xy);
    let (right, down) = ((by_x * yy - by_y * xy) * inverse, (by_y * xx - by_x * xy) * inverse);
    Frame { origin: mean_place - right * mean_step.x - down * mean_step.y, right, down }
}
