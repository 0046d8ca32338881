//! The main board. A tab says how each cell looks, and only cells whose look changed are redrawn.

use std::ops::{Index, IndexMut};

use ninefold_engine::drawing;
use ninefold_engine::puzzle::{
    Cell, CellSet, Colour, Digit, DigitSet, Grid, NoteColours, Puzzle, Size, Symbols,
};
use web_sys::Element;
use yew::prelude::*;

use super::lines::{self, Blank};
use super::memo::memo;
use super::square::Square;
use super::tag::tag;
use super::widgets::{Ui, element, list, text, when_loaded};
use crate::model::Action;

/// Where a cell's digit came from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Empty,
    Given,
    Found,
    Guess,
    Own,
    /// The player's own, since their checkpoint.
    Tried,
}

/// Why a cell stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Accent {
    #[default]
    None,
    Near,
    Same,
    /// It has two candidates.
    Pair,
    Current,
    Involved,
    /// In the step, but not in the link that is being followed.
    Waiting,
    Placed,
    Added,
    Differs,
    Certain,
    Contradicts,
    Suspect,
    Clash,
    Wrong,
    Corrected,
    Lacking,
    DeadEnd,
    /// Where a supposition ends in a contradiction.
    Impossible,
    /// Where the chain around an inner one starts.
    Supposed,
    Retreated,
    /// Being dragged over, to make a cage or a region.
    Selected,
    /// In the cage or the region that the pad is about.
    Edited,
    /// In a cage or a region that cannot stay as it is.
    Faulty,
}

impl Kind {
    /// The class, and the words for a screen reader.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Empty => ("", "empty"),
            Self::Given => (" given", "given clue"),
            Self::Found => (" found", "found"),
            Self::Guess => (" guess", "guess"),
            Self::Own => (" own", "your digit"),
            Self::Tried => (" own tried", "your digit, tried since the checkpoint"),
        }
    }
}

impl Accent {
    /// The class, and the words for a screen reader.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("", ""),
            Self::Near => (" near", ""),
            Self::Same => (" same", ""),
            Self::Pair => (" pair", ", two candidates"),
            Self::Current => (" current", ", current cell"),
            Self::Involved => (" involved", ", part of this step"),
            Self::Waiting => (" waiting", ""),
            Self::Placed => (" placed", ", placed in this step"),
            Self::Added => (" placed", ", just added"),
            Self::Differs => (" differs", ", differs between solutions"),
            Self::Certain => (" certain", ", the same in every solution"),
            Self::Contradicts => (" contradicts", ", one of the clues that cannot all be right"),
            Self::Suspect => (" suspect", ", may be mistyped"),
            Self::Clash => (" clash", ", clash"),
            Self::Wrong => (" wrong", ", mistake"),
            Self::Corrected => (" suspect", ", in place of your wrong digit"),
            Self::Lacking => (" lacking", ", the notes lack the right digit"),
            Self::DeadEnd => (" dead", ", dead end"),
            Self::Impossible => (" impossible", ", the clash in this step"),
            Self::Supposed => (" supposed", ", supposed"),
            Self::Retreated => (" retreated", ", taken back"),
            Self::Selected => (" selected", ", selected"),
            Self::Edited => (" edited", ", being edited"),
            Self::Faulty => (" faulty", ", to be mended"),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub digit: Option<Digit>,
    pub kind: Kind,
    pub accent: Accent,
    /// Whether it may have been misread from a picture.
    pub doubtful: bool,
    /// 0 for none, up to 6.
    pub heat: u8,
    pub notes: DigitSet,
    /// The notes that a step is about, supposes true, supposes false, and strikes out.
    pub key: DigitSet,
    pub on: DigitSet,
    pub off: DigitSet,
    pub out: DigitSet,
    /// The notes that the chain around an inner one has ruled out.
    pub gone: DigitSet,
    /// The notes that have each shape.
    pub shapes: [DigitSet; Shape::ALL.len()],
    pub own: OwnMarks,
}

/// What a cell shows in Play alone.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OwnMarks {
    /// Whether the next key is for it. Nothing where cells cannot be selected.
    pub selected: Option<bool>,
    /// The digit whose notes stand out.
    pub lit: Option<Digit>,
    pub corner: DigitSet,
    /// Whether its other notes stand together in the middle, and not each in its place.
    pub centred: bool,
    pub colour: Option<Colour>,
    pub note_colours: NoteColours,
}

/// What stands behind a note that is coloured, or is a fin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Circle,
    Square,
    Diamond,
    Triangle,
    Fin,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Circle, Self::Square, Self::Diamond, Self::Triangle, Self::Fin];
    /// In the order of a step's colours.
    pub const COLOURS: [Self; 4] = [Self::Circle, Self::Square, Self::Diamond, Self::Triangle];

    /// The shape of a note that the player has coloured.
    pub fn of(colour: Colour) -> Self {
        Self::COLOURS[usize::from(colour.number() - 1) % Self::COLOURS.len()]
    }

    pub fn class(self) -> &'static str {
        ["circle", "quad", "diamond", "triangle", "fin"][self as usize]
    }
}

impl Look {
    /// A note's classes. One that is struck out keeps its shape, which is the reason for that.
    pub fn marks(&self, digit: Digit) -> [&'static str; 2] {
        let shape = Shape::ALL.into_iter().find(|&it| self.shapes[it as usize].contains(digit));
        let shape = shape.or(self.own.note_colours.get(digit).map(Shape::of));
        let lit = self.own.lit.into_iter().collect();
        let marks = [
            (self.out, "out"),
            (self.on, "on"),
            (self.off, "off"),
            (self.key, "key"),
            (self.gone, "gone"),
            (lit, "lit"),
        ];
        let marks = &marks[..if shape.is_some() { 1 } else { marks.len() }];
        let mark = marks.iter().find(|(digits, _)| digits.contains(digit));
        [mark.map_or("", |(_, class)| class), shape.map_or("", Shape::class)]
    }
}

/// The look of every cell.
pub struct Scene([Look; Cell::COUNT]);

impl Scene {
    /// The givens, and the rest of `board` as digits of the given kind.
    pub fn new(givens: &Grid, board: &Grid, kind: Kind) -> Self {
        let mut scene = Self([Look::default(); Cell::COUNT]);
        for cell in board.filled().iter() {
            scene[cell].digit = board.get(cell);
            scene[cell].kind = if givens.get(cell).is_some() { Kind::Given } else { kind };
        }
        scene
    }

    /// Shows as the player's own those of `own` that stand on the board.
    pub fn mark_own(&mut self, own: &Grid) {
        for entry in own.entries() {
            if self[entry.cell].digit == Some(entry.digit) {
                self[entry.cell].kind = Kind::Own;
            }
        }
    }

    pub fn looks(&self) -> &[Look] {
        &self.0
    }

    pub fn set_notes(&mut self, notes: &[DigitSet; Cell::COUNT]) {
        self.0.iter_mut().zip(notes).for_each(|(look, &notes)| look.notes = notes);
    }

    pub fn accent(&mut self, cells: CellSet, accent: Accent) {
        cells.iter().for_each(|cell| self[cell].accent = accent);
    }

    pub fn mark_clashes(&mut self, puzzle: &Puzzle, board: &Grid) {
        puzzle.clashes(board).iter().for_each(|clash| self.accent(clash.cells, Accent::Clash));
    }
}

impl Index<Cell> for Scene {
    type Output = Look;

    fn index(&self, cell: Cell) -> &Look {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Scene {
    fn index_mut(&mut self, cell: Cell) -> &mut Look {
        &mut self.0[cell.index()]
    }
}

/// `class` is `editable` where the cursor shows, with any other state of the board as a whole.
pub fn view(ui: Ui, scene: &Scene, class: &'static str) -> Html {
    let (puzzle, cursor) = (ui.model.shown_puzzle(), ui.model.cursor());
    let size = puzzle.size();
    let square = |cell: Cell| {
        let (blank, send) = (Blank(puzzle.clone()), ui.send.clone());
        memo(Square { cell, look: scene[cell], cursor: cell == cursor, blank, send })
    };
    let row = |row: usize| {
        let cells = (0..size.side()).filter_map(|column| Cell::new(row, column)).map(square);
        // Written out, because a fixed attribute costs nothing to compare at each tick.
        html! { <div role="row">{ list(cells.collect()) }</div> }
    };
    let rules = |puzzle| {
        let rules = tag("p").with("id", "rules").with("hidden", "hidden");
        rules.child(when_loaded(|| drawing::legend(puzzle).into())).html()
    };
    // Always three, or the first cage would have the cells made anew, and lose the focus.
    let parts = vec![
        list((0..size.side()).map(row).collect()),
        lines::sheet("lines", size, 0).child(lines::view(puzzle)).html(),
        (!puzzle.is_classic()).then_some(puzzle).map_or_else(Html::default, rules),
    ];
    let slides = matches!(class, "editable" | "editable playing") && lines::is_large(puzzle);
    let send = ui.send.clone();
    let slide = move |event| {
        if let Some(cell) = cell_pressed(&event, size).filter(|&cell| cell != cursor) {
            send.emit(Action::Select(cell));
        }
    };
    html! {
        <div
            class={["board ", class].concat()}
            role="grid"
            aria-label="Sudoku board"
            aria-multiselectable={scene[cursor].own.selected.map(|_| "true")}
            aria-describedby={(!puzzle.is_classic()).then_some("rules")}
            onpointermove={slides.then_some(slide)}
        >
            { list(parts) }
        </div>
    }
}

/// The cell under a finger that is down. One that missed a small cell can slide on to it.
fn cell_pressed(event: &PointerEvent, size: Size) -> Option<Cell> {
    let board = event.target_unchecked_into::<Element>().closest(".board").ok()??;
    let place = board.get_bounding_client_rect();
    let line = |at: i32, start: f64| {
        let line = (f64::from(at) - start) / place.width() * size.side() as f64;
        (line as usize).min(size.side() - 1)
    };
    let cell = Cell::new(line(event.client_y(), place.y()), line(event.client_x(), place.x()));
    cell.filter(|_| event.buttons() != 0)
}

/// Row and column numbers round the board, for when a sentence names cells.
pub fn axes(ui: Ui) -> Html {
    let number = |digit| text("span", "", Symbols::Numbers.of(digit));
    let numbers = |class| {
        element("span", class, ui.model.shown_puzzle().size().digits().iter().map(number).collect())
    };
    let axes = tag("div").with("class", "axes").with("aria-hidden", "true");
    axes.child(numbers("across")).child(numbers("down")).html()
}
