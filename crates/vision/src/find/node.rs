//! Looks for two lines that cross near an expected place.
//!
//! Knowing where a line should be, and adding up along it, finds lines that no threshold would.

use crate::picture::Layer;
use crate::{Picture, Point};

/// Samples across a line are this many to a cell.
const STEPS: f32 = 32.0;
/// A line is sought this many steps to either side.
const REACH: usize = 9;
const OFFSETS: usize = 2 * REACH + 1;
/// A line is compared with the paper this many steps to either side of it.
const FLANK: usize = 3;
/// The places along an arm at which it is sampled.
const PLACES: usize = 9;

/// How most of a grid's lines differ from its cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    Dark,
    Light,
}

/// What the lines are taken to be like.
#[derive(Clone, Copy)]
pub struct Ruling {
    pub lines: Lines,
    /// Whether to try other slopes than the expected one. That is slower, and errs more.
    pub curled: bool,
}

/// A node's place, and the steps from it to the next node rightwards and downwards.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Point,
    pub right: Point,
    pub down: Point,
}

/// The line along one side of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arm {
    /// From 0, surely not there, to 1.
    pub presence: f32,
    /// Its depth in greys times its width.
    pub weight: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub place: Point,
    /// Leftwards and rightwards.
    pub across: [Arm; 2],
    /// Upwards and downwards.
    pub along: [Arm; 2],
}

impl Lines {
    pub fn other(self) -> Self {
        if self == Self::Dark { Self::Light } else { Self::Dark }
    }
}

impl Frame {
    pub fn pitch(&self) -> f32 {
        self.right.cross(self.down).max(0.0).sqrt()
    }

    /// Whether a cell could look like this.
    pub fn is_plausible(&self) -> bool {
        let (right, down) = (self.right.length(), self.down.length());
        self.pitch() > 7.0 && self.pitch() > 0.6 * right.max(down)
    }
}

impl Node {
    /// `slack` is how far off the frame may be, in cells.
    pub fn measure(picture: &Picture, frame: Frame, ruling: Ruling, slack: f32) -> Self {
        let Frame { origin, right, down } = frame;
        let layer = picture.layer_for(frame.pitch() / STEPS);
        let slopes: &[f32] = if ruling.curled { &[-0.22, 0.22, -0.11, 0.11, 0.0] } else { &[0.0] };
        let clearest = |origin, direction: Point, side: Point| {
            let lines = slopes
                .iter()
                .map(|&it| line(layer, origin, direction + side * it, side, ruling.lines, slack));
            let clarity = |(_, arms): &(f32, [Arm; 2])| {
                arms.iter().map(|arm| arm.presence * arm.weight.sqrt()).sum::<f32>()
            };
            lines.max_by(|a, b| clarity(a).total_cmp(&clarity(b))).unwrap_or_default()
        };
        let (x, along) = clearest(origin, down, right);
        let (y, across) = clearest(origin + right * x, right, down);
        let place = origin + right * x + down * y;
        // The picture's edge goes on for ever, and with it any line that meets it.
        let in_view = |[back, on]: [Arm; 2], step: Point| {
            let arm = |arm, end| {
                if picture.is_near(end, 0.15 * frame.pitch()) { arm } else { Arm::default() }
            };
            [arm(back, place - step * 0.7), arm(on, place + step * 0.7)]
        };
        Self { place, across: in_view(across, right), along: in_view(along, down) }
    }

    /// How many of its two lines were seen.
    pub fn lines(&self) -> usize {
        [self.across, self.along].into_iter().filter(is_seen).count()
    }
}

fn is_seen(arms: &[Arm; 2]) -> bool {
    arms.iter().any(|arm| arm.presence > 0.5)
}

/// How far to the side the line in this direction is, in cells, and its two arms.
fn line(
    layer: &Layer,
    origin: Point,
    direction: Point,
    side: Point,
    lines: Lines,
    slack: f32,
) -> (f32, [Arm; 2]) {
    let ridges = [-1.0, 1.0].map(|sign| Ridges::sample(layer, origin, direction * sign, side));
    let cells = |offset: usize| (offset as f32 - REACH as f32) / STEPS;
    let scores: [f32; OFFSETS] = std::array::from_fn(|offset| {
        let strength = |arm: &Ridges| match arm.typical(offset) {
            ridge if (ridge > 0.0) == (lines == Lines::Dark) => ridge.abs().sqrt(),
            // Some apps have lines of both kinds. But the paper beside a dark line looks like a
            // light one, so the rarer kind counts only where it is expected.
            ridge if cells(offset).abs() < 0.1 => 0.7 * ridge.abs().sqrt(),
            _ => 0.0,
        };
        let strength: f32 = ridges.iter().map(strength).sum();
        strength / (1.0 + 0.5 * (cells(offset) / slack).powi(2))
    });
    let best = (0..OFFSETS).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(REACH);
    if best == 0 || best == OFFSETS - 1 {
        // That is the slope of something further off.
        return Default::default();
    }
    let arms = ridges.each_ref().map(|ridges| ridges.arm(best));
    (if is_seen(&arms) { cells(best) } else { 0.0 }, arms)
}

/// How much darker than its flanks the picture is, by place along an arm and offset across it.
struct Ridges([[f32; OFFSETS]; PLACES]);

impl Ridges {
    fn sample(layer: &Layer, origin: Point, direction: Point, side: Point) -> Self {
        Self(std::array::from_fn(|place| {
            // Short of both ends, where other lines cross.
            let middle = origin + direction * (0.16 + 0.08 * place as f32);
            let step = side * (1.0 / STEPS);
            let mut greys = [0.0; OFFSETS + 2 * FLANK];
            layer.greys(middle - step * (REACH + FLANK) as f32, step, &mut greys);
            std::array::from_fn(|offset| {
                (greys[offset] + greys[offset + 2 * FLANK]) / 2.0 - greys[offset + FLANK]
            })
        }))
    }

    /// The median of the arm's three thirds, so that a stroke of a digit counts for nothing.
    fn typical(&self, offset: usize) -> f32 {
        let [a, b, c] = [0, 3, 6]
            .map(|start| self.0[start..start + 3].iter().map(|row| row[offset]).sum::<f32>() / 3.0);
        a.min(b).max(a.max(b).min(c))
    }

    fn arm(&self, near: usize) -> Arm {
        // The two arms of a bent line are not quite in one place.
        let offsets = near.saturating_sub(1)..(near + 2).min(OFFSETS);
        let strength = |offset: &usize| self.typical(*offset).abs();
        let offset = offsets.max_by(|a, b| strength(a).total_cmp(&strength(b))).unwrap_or(near);
        let typical = self.typical(offset);
        let mut values = self.0.map(|row| row[offset] * typical.signum());
        values.sort_unstable_by(f32::total_cmp);
        // Text has strong ridges everywhere, and none that goes on.
        let nearby = offset.saturating_sub(4)..(offset + 5).min(OFFSETS);
        let roots: f32 =
            self.0.iter().flat_map(|row| &row[nearby.clone()]).map(|it| it.abs().sqrt()).sum();
        let clutter = (roots / (PLACES * nearby.len()) as f32).powi(2);
        let clarity = values[2] / (0.8 + 0.6 * clutter);
        let across = offset.saturating_sub(2)..(offset + 3).min(OFFSETS);
        let weight = across.map(|it| (self.typical(it) * typical.signum()).max(0.0)).sum();
        Arm { presence: (clarity - 0.6).clamp(0.0, 1.0), weight }
    }
}
