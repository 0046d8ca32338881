//! KSudoku's saved game: a graph of units and cages, the givens, and the player's moves.
//!
//! Its cells are counted down the columns.

use roxmltree::{Document, Node};

use super::Read;
use super::draft::Draft;
use crate::format::{Cause, MAX_NESTING};
use crate::puzzle::{Cell, CellSet, DigitSet};

/// Reads a whole `<ksudoku>` element, after any `<!DOCTYPE>`.
pub(in crate::format) fn read(xml: &str) -> Read {
    let xml = xml.find("<ksudoku").map_or(xml, |start| &xml[start..]);
    check_depth(xml)?;
    let document = Document::parse(xml).or(Err(Cause::Damaged))?;
    let all = |name: &'static str| document.descendants().filter(move |it| it.has_tag_name(name));

    let mut draft = graph(all("graph").next().ok_or(Cause::Damaged)?)?;
    let values = all("values").next().and_then(|node| node.text()).unwrap_or_default();
    for (place, symbol) in draft.each(values.trim().bytes())? {
        let value = match symbol {
            b'_' => 0,
            b'a'..=b'z' => symbol - b'a',
            _ => return Err(Cause::Damaged),
        };
        draft.fill(cell(&draft, draft.size.position(place))?, value.into(), true)?;
    }
    all("simple-event").try_for_each(|event| play(&mut draft, event))?;
    draft.finish()
}

/// Refuses elements that nest too deep, since the parser goes down the stack with them.
fn check_depth(xml: &str) -> Result<(), Cause> {
    let mut depth = 0usize;
    for tag in xml.split('<').skip(1) {
        // KSudoku writes no comments or single quotes, in which the end of a tag could hide.
        let unquoted: String = tag.split('"').step_by(2).collect();
        let tag = unquoted.split('>').next().unwrap_or_default();
        if tag.starts_with(['!', '?']) || tag.contains('\'') {
            return Err(Cause::Damaged);
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_NESTING {
            return Err(Cause::Nesting);
        }
    }
    Ok(())
}

fn graph(graph: Node) -> Result<Draft, Cause> {
    let name = graph.attribute("name").or(graph.attribute("type")).unwrap_or_default();
    let kind = graph.attribute("specific-type").unwrap_or_default();
    if kind == "Mathdoku" {
        return Err(Cause::rule(kind));
    }
    let side = number(graph, "order")?;
    let extent = ["sizeX", "sizeY", "sizeZ"].map(|name| number(graph, name).ok());
    match graph.attribute("type") {
        Some("sudoku") => return Draft::new(side),
        Some("custom") if extent == [Some(side), Some(side), Some(1)] => {}
        _ => return Err(Cause::rule(name)),
    }

    let mut draft = Draft::new(side)?;
    let (mut has_lines, mut has_boxes, mut cliques) = (false, false, Vec::new());
    for part in graph.children().filter(Node::is_element) {
        match part.tag_name().name() {
            "sudokugroups" => {
                has_lines = true;
                has_boxes |= part.attribute("withblocks") != Some("0");
            }
            "clique" => cliques.push(cells(&draft, part)?),
            // 4 is for a sum, and 0 for a cage of one cell.
            "cage" if matches!(part.attribute("operator"), None | Some("0" | "4")) => {
                draft.cage(cells(&draft, part)?, number(part, "value")?)?;
            }
            "cage" => return Err(Cause::rule("Mathdoku")),
            _ => return Err(Cause::rule(name)),
        }
    }
    // Some shapes list their rows and columns as cliques too.
    let is_line = |cells: &CellSet| {
        let head = cells.first().unwrap_or_default();
        let is_row = cells.iter().all(|cell| cell.row() == head.row());
        cells.len() == side && (is_row || cells.iter().all(|cell| cell.column() == head.column()))
    };
    if !has_lines && cliques.iter().filter(|cells| is_line(cells)).count() < 2 * side {
        return Err(Cause::rule(name));
    }
    cliques.retain(|cells| !cells.is_empty() && (has_lines || !is_line(cells)));
    // Without blocks, the regions are listed first, and any other units cross them.
    let mut regions: Vec<CellSet> = Vec::new();
    for cells in cliques {
        if has_boxes || regions.iter().any(|region| region.meets(cells)) {
            draft.units.push(cells);
        } else {
            regions.push(cells);
        }
    }
    if !has_boxes {
        draft.set_regions(regions)?;
    }
    Ok(draft)
}

/// A move replaces all that a cell holds, with a digit or with notes.
fn play(draft: &mut Draft, event: Node) -> Result<(), Cause> {
    let cell = cell(draft, number(event, "index")?)?;
    draft.progress[cell] = Default::default();
    let Some(markers) = event.attribute("markers") else {
        return draft.fill(cell, number(event, "value")?, event.attribute("given") == Some("true"));
    };
    let marked = draft.size.digits().iter().zip(markers.bytes()).filter(|&(_, on)| on != b'0');
    draft.progress[cell].notes = marked.map(|(digit, _)| digit).collect::<DigitSet>();
    Ok(())
}

fn number(node: Node, name: &str) -> Result<usize, Cause> {
    node.attribute(name).and_then(|text| text.parse().ok()).ok_or(Cause::Damaged)
}

fn cell(draft: &Draft, index: usize) -> Result<Cell, Cause> {
    draft.cell_at(index % draft.size.side(), index / draft.size.side())
}

fn cells(draft: &Draft, node: Node) -> Result<CellSet, Cause> {
    let indices = node.text().unwrap_or_default().split_whitespace();
    indices.map(|index| cell(draft, index.parse().or(Err(Cause::Damaged))?)).collect()
}
