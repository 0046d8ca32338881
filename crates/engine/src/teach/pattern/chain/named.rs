//! The short chains that people know by their shapes.

use super::graph::in_units;
use super::{Chain, Strong, Within};
use crate::puzzle::{Cell, CellSet, Digit, Puzzle, UnitKind};
use crate::teach::Technique;
use crate::teach::deduction::{Flow, Scan};
use crate::teach::pattern::Pattern;
use crate::teach::pattern::group::Group;
use crate::teach::position::Position;

/// Two strong links of one digit that have this shape: a skyscraper, a kite, a turbot fish or an
/// empty rectangle.
pub fn two_links(scan: &mut Scan, wanted: Technique) -> Flow {
    let position = scan.position;
    for digit in position.puzzle().size().digits().iter() {
        let links = both_ways(in_units(position, digit, wanted == Technique::EmptyRectangle));
        for (index, &one) in links.iter().enumerate() {
            let seeing = position.seeing_all(one.to.cells);
            for &other in links[index..].iter().filter(|it| it.from.cells.is_within(seeing)) {
                // One that closes is an X-wing or some other loop.
                let is_open = !cells(one).meets(cells(other)) && !one.from.sees(position, other.to);
                if is_open && has_shape(position.puzzle(), [one, other], wanted) {
                    scan.offer(Pattern::Chain(Chain(vec![one, other])))?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn both_ways(links: Vec<Strong>) -> Vec<Strong> {
    links.into_iter().flat_map(|link| [link, link.reversed()]).collect()
}

fn cells(link: Strong) -> CellSet {
    link.from.cells | link.to.cells
}

fn has_shape(puzzle: &Puzzle, [one, other]: [Strong; 2], shape: Technique) -> bool {
    use UnitKind::{Box, Column, Region, Row};
    let [Within::Unit(first), Within::Unit(second)] = [one.within, other.within] else {
        return false;
    };
    let joint = one.to.cells | other.from.cells;
    let kinds = [first.kind(), second.kind()];
    let is_skyscraper = matches!(kinds, [Row, Row] | [Column, Column]) && in_line(joint);
    let is_kite = matches!(kinds, [Row, Column] | [Column, Row])
        && puzzle
            .units()
            .iter()
            .any(|it| matches!(it.kind(), Box | Region) && joint.is_within(it.cells()));
    match shape {
        Technique::Skyscraper => is_skyscraper,
        Technique::TwoStringKite => is_kite,
        Technique::EmptyRectangle => {
            let (bent, line) = match kinds {
                [Box | Region, Row | Column] => (one, other),
                [Row | Column, Box | Region] => (other, one),
                _ => return false,
            };
            is_bent(bent) && line.weight() == 2 && in_line(joint)
        }
        _ => !is_skyscraper && !is_kite,
    }
}

fn in_line(cells: CellSet) -> bool {
    is_level(cells, Cell::row) || is_level(cells, Cell::column)
}

fn is_level(cells: CellSet, line: fn(Cell) -> usize) -> bool {
    cells.iter().all(|cell| cells.first().map(line) == Some(line(cell)))
}

/// Whether one end lies in a row and the other in a column.
fn is_bent(Strong { from, to, .. }: Strong) -> bool {
    let crosses = |across: Group, down: Group| {
        is_level(across.cells, Cell::row) && is_level(down.cells, Cell::column)
    };
    !in_line(from.cells | to.cells) && (crosses(from, to) || crosses(to, from))
}

/// Two cells with the same two candidates, which between them see all of a unit's places for one.
pub fn w_wings(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let pairs = position.pairs();
    for (index, first) in pairs.iter().enumerate() {
        let digits = position.candidates(first);
        let twins = pairs.iter().skip(index + 1).filter(|&it| position.candidates(it) == digits);
        for last in twins.filter(|&last| !position.puzzle().peers(first).contains(last)) {
            for (bridge, kept) in digits.iter().zip(digits.iter().skip(1).chain(digits.first())) {
                if let Some(chain) = w_wing(position, [first, last], bridge, kept) {
                    scan.offer(Pattern::Chain(chain))?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn w_wing(position: &Position, ends: [Cell; 2], bridge: Digit, kept: Digit) -> Option<Chain> {
    let puzzle = position.puzzle();
    let both: CellSet = ends.into_iter().collect();
    position.shut_out(both, kept).next()?;
    let bridges =
        puzzle.units().iter().filter(|unit| !unit.cells().meets(both)).filter_map(|&unit| {
            let places = position.places(bridge) & unit.cells();
            let near = places & puzzle.peers(ends[0]);
            let far = places - near;
            let [from, to] = [near, far].map(|cells| Group { digit: bridge, cells });
            let is_spanned =
                !near.is_empty() && !far.is_empty() && far.is_within(puzzle.peers(ends[1]));
            is_spanned.then_some(Strong { from, to, within: Within::AnyUnit })
        });
    let [first, last] = ends.map(|cell| {
        let cells = CellSet::only(cell);
        let [from, to] = [kept, bridge].map(|digit| Group { digit, cells });
        Strong { from, to, within: Within::Cells(cells) }
    });
    let chain = Chain(vec![first, bridges.min_by_key(|link| link.weight())?, last.reversed()]);
    (!chain.is_loop(position)).then_some(chain)
}
