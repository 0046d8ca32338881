//! A chain that is too long to draw whole, cut down to what its words speak of.

use std::borrow::Cow;

use ninefold_engine::puzzle::CellSet;
use ninefold_engine::teach::{Explanation, Link, Mark, Node};

use super::marks::is_concluded;

/// More arrows than this hide a phone's board.
const MOST_LINKS: usize = 28;

/// The followed link is drawn with so many of those that lead to it.
const LEADING_LINKS: usize = 2;

/// What to draw of a step, and which of those links is the followed one.
///
/// Of a long chain as a whole, that is its suppositions and its result. Of one of its links, it is
/// the branch's supposition, the link, and the last few that lead to it.
pub fn sketch(
    step: &Explanation,
    followed: Option<usize>,
) -> (Cow<'_, Explanation>, Option<usize>) {
    if step.links.len() <= MOST_LINKS {
        return (Cow::Borrowed(step), followed);
    }
    let mut sketch = step.clone();
    sketch.links = followed.map(|link| way_to(step, link)).unwrap_or_default();
    let is_concluded = is_concluded(step, followed);
    if !is_concluded {
        sketch.units.clear();
        (sketch.placement, sketch.eliminations, sketch.clash) = (None, Vec::new(), CellSet::EMPTY);
    }
    let own = sketch.links.last().map(|link| link.branch);
    let others = (0..step.branches.len() as u8).filter(|_| is_concluded);
    // The followed branch comes last, since another may suppose the opposite.
    let supposed = others.chain(own).filter_map(|branch| supposition(step, branch));
    sketch.marks = supposed.flat_map(marks).collect();
    sketch.cells = sketch.marks.iter().map(|mark| mark.candidate.cell).collect();
    let followed = sketch.links.len().checked_sub(1);
    (Cow::Owned(sketch), followed)
}

/// What a branch supposes: its first link has nothing else to start from.
pub fn supposition(step: &Explanation, branch: u8) -> Option<Node> {
    step.links.iter().find(|link| link.branch == branch).map(|link| link.from)
}

fn marks(node: Node) -> impl Iterator<Item = Mark> {
    node.candidates().map(move |candidate| Mark { candidate, state: node.state })
}

/// The link with this index, after those that lead to it.
fn way_to(step: &Explanation, index: usize) -> Vec<Link> {
    let before = |link: &&Link| {
        step.links[..index].iter().find(|it| it.branch == link.branch && it.to == link.from)
    };
    let backwards = std::iter::successors(step.links.get(index), before);
    let mut links: Vec<_> = backwards.take(1 + LEADING_LINKS).cloned().collect();
    links.reverse();
    links
}
