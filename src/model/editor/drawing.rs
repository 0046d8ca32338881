//! What a stroke, a tap and a typed sum do to the layout.

use ninefold_engine::puzzle::{Cage, Cell, CellSet, Layout, Regions};

use super::{Stroke, Tool};
use crate::model::Model;

/// The cage or the region that was last drawn or tapped.
#[derive(Clone, Copy, Default)]
pub struct Edited {
    /// One of its cells.
    cell: Cell,
    /// What has been typed of its sum since.
    typed: u8,
    /// Whether the last step of Undo is about it. Its sum then joins that step.
    has_step: bool,
    /// Where its stroke began, if it was just made in one.
    start: Option<Cell>,
}

impl Model {
    pub fn edited_cells(&self) -> CellSet {
        self.open.edited.map_or(CellSet::EMPTY, |edited| self.shape_at(edited.cell))
    }

    pub fn edited_cage(&self) -> Option<Cage> {
        self.puzzle()
            .cage_of(self.open.edited?.cell)
            .copied()
            .filter(|_| self.tool() == Tool::Cages)
    }

    /// Whether the sum that is being typed is too small for its cage, and can take another figure.
    pub fn awaits_figure(&self) -> bool {
        let (Some(cage), Some(edited)) = (self.edited_cage(), self.open.edited) else {
            return false;
        };
        let (possible, typed) = (cage.possible_sums(self.puzzle().size()), u16::from(edited.typed));
        typed > 0 && typed < *possible.start() && typed * 10 <= *possible.end()
    }

    /// The cells of the cage or the region here, whichever the tool draws.
    pub(super) fn shape_at(&self, cell: Cell) -> CellSet {
        let shape = match (self.tool(), &self.puzzle().layout().regions) {
            (Tool::Cages, _) => self.puzzle().cage_of(cell).map(|cage| cage.cells),
            (Tool::Regions, Regions::Jigsaw(_, all)) => {
                all.iter().copied().find(|it| it.contains(cell))
            }
            _ => None,
        };
        shape.unwrap_or_default()
    }

    /// Ends the stroke, or taps this cell if there is none.
    pub(in crate::model) fn draw_at(&mut self, cell: Cell) {
        self.open.stroke.get_or_insert_with(|| Stroke::new(cell));
        self.end_stroke();
    }

    pub(super) fn end_stroke(&mut self) {
        let Some(stroke) = self.open.stroke.take() else { return };
        let (cells, first) = (stroke.cells(), stroke.first());
        self.pen.cursor = stroke.at;
        let standing = self.shape_at(first);
        let is_picked = cells == standing || cells.len() == 1 && !standing.is_empty();
        match self.tool() {
            Tool::Digits => {}
            Tool::Restrictions => self.restrict(cells),
            _ if is_picked => self.open.edited = Some(Edited { cell: first, ..Edited::default() }),
            Tool::Cages => self.make_cage(cells, first),
            Tool::Regions => self.make_region(cells, first),
        }
    }

    /// The edited cage or region, if these cells lie against it.
    fn edited_beside(&self, cells: CellSet) -> Option<CellSet> {
        let (edited, size) = (self.edited_cells(), self.puzzle().size());
        cells.iter().any(|cell| size.neighbours(cell).meets(edited)).then_some(edited)
    }

    fn make_cage(&mut self, cells: CellSet, first: Cell) {
        let mut layout = self.puzzle().layout().clone();
        let mut cage = Cage { sum: None, cells };
        if let Some(edited) = self.edited_cage() {
            let starts_as_before = self.open.edited.is_some_and(|it| it.start == Some(first));
            if starts_as_before && edited.sum.is_none() {
                // A second try, of which the first leaves nothing behind.
                layout.cages.retain(|other| *other != edited);
            } else if self.adds_to(&edited, cells, first) {
                cage = Cage { cells: edited.cells | cells, ..edited };
            }
        }
        layout.cages.iter_mut().for_each(|other| other.cells -= cage.cells);
        layout.cages.push(cage);
        self.lay_out(layout, false);
        let start = (cage.cells == cells).then_some(first);
        self.open.edited = Some(Edited { cell: first, typed: 0, has_step: true, start });
    }

    /// Until a cage has a sum, a tap beside it or a stroke from it adds to it. After that only a
    /// branch does, which would else cut it in two.
    fn adds_to(&self, cage: &Cage, cells: CellSet, first: Cell) -> bool {
        if cells.len() == 1 {
            return cage.sum.is_none() && self.edited_beside(cells).is_some();
        }
        let is_branch = cage.cells.is_connected() && !(cage.cells - cells).is_connected();
        cage.cells & cells == CellSet::only(first) && (cage.sum.is_none() || is_branch)
    }

    /// A stroke that is no whole region adds to the one where it begins, or to a short one beside it.
    fn make_region(&mut self, mut cells: CellSet, cell: Cell) {
        let mut layout = self.puzzle().layout().clone();
        let Regions::Jigsaw(size, regions) = &mut layout.regions else { return };
        let (side, standing) = (size.side(), self.shape_at(cell));
        if cells.len() != side {
            let has_room =
                |edited: &CellSet| standing.is_empty() && (*edited | cells).len() <= side;
            cells |= self.edited_beside(cells).filter(has_room).unwrap_or(standing);
        }
        regions.iter_mut().for_each(|region| *region -= cells);
        regions.push(cells);
        let rest = regions.iter().fold(size.cells(), |rest, &region| rest - region);
        if rest.len() == side && regions.iter().all(|it| it.is_empty() || it.len() == side) {
            regions.push(rest);
        }
        self.lay_out(layout, false);
        self.open.edited = Some(Edited { cell, ..Edited::default() });
    }

    /// Cells that are all restricted so already are set free.
    fn restrict(&mut self, cells: CellSet) {
        let (puzzle, allowed) = (self.puzzle(), self.editor.allowed);
        let mut layout = puzzle.layout().clone();
        layout.restricted.retain(|&(cell, _)| !cells.contains(cell));
        if !allowed.is_empty() && cells.iter().any(|cell| puzzle.allowed(cell) != allowed) {
            layout.restricted.extend(cells.iter().map(|cell| (cell, allowed)));
        }
        self.editor.is_mixing = false;
        self.lay_out(layout, false);
    }

    /// A figure that would make more than any cage can hold begins the sum again.
    pub(super) fn type_figure(&mut self, figure: u8) {
        let Some(edited) = self.open.edited else { return };
        let longer = u16::from(edited.typed) * 10 + u16::from(figure);
        self.set_sum(if longer <= self.puzzle().size().unit_sum() { longer as u8 } else { figure });
    }

    pub(super) fn erase_figure(&mut self) {
        match self.edited_cage().and_then(|cage| cage.sum) {
            Some(sum) => self.set_sum(sum / 10),
            None => self.remove_edited(),
        }
    }

    fn set_sum(&mut self, typed: u8) {
        let (Some(cage), Some(edited)) = (self.edited_cage(), self.open.edited) else { return };
        let mut layout = self.puzzle().layout().clone();
        layout.cages.retain(|other| *other != cage);
        layout.cages.push(Cage { sum: (typed > 0).then_some(typed), ..cage });
        let has_step = self.lay_out(layout, edited.has_step);
        self.open.edited = Some(Edited { typed, has_step, ..edited });
    }

    pub(super) fn remove_edited(&mut self) {
        let (cells, mut layout) = (self.edited_cells(), self.puzzle().layout().clone());
        match (self.tool(), &mut layout.regions) {
            (Tool::Regions, Regions::Jigsaw(_, regions)) => regions.retain(|&other| other != cells),
            _ => layout.cages.retain(|cage| cage.cells != cells),
        }
        self.lay_out(layout, false);
    }

    /// Changes the layout in a step of its own, or `as_last_step`. Says whether the last step of
    /// Undo is now this change.
    fn lay_out(&mut self, layout: Layout, as_last_step: bool) -> bool {
        let next = self.open.snapshot().with_puzzle(self.puzzle().with_layout(layout));
        if as_last_step {
            return self.revise(next);
        }
        let changes = next.puzzle != *self.puzzle();
        self.edit(next);
        changes
    }
}
