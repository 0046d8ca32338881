//! The main board. A tab says how each cell looks, and only cells whose look changed are redrawn.

use std::fmt::Write;
use std::ops::{Index, IndexMut};

use ninefold_engine::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Symbols};
use yew::prelude::*;

use super::memo::{Drawing, memo};
use super::tag::tag;
use super::widgets::{Ui, element, list, text};
use super::words;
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
}

/// Why a cell stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Accent {
    #[default]
    None,
    Near,
    Same,
    Current,
    Involved,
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
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Empty => ("", "empty"),
            Self::Given => (" given", "given clue"),
            Self::Found => (" found", "found"),
            Self::Guess => (" guess", "guess"),
            Self::Own => (" own", "your digit"),
        }
    }
}

impl Accent {
    /// The class, and the words for a screen reader.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("", ""),
            Self::Near => (" near", ""),
            Self::Same => (" same", ""),
            Self::Current => (" current", ", current cell"),
            Self::Involved => (" involved", ", part of this step"),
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
    let (size, symbols) = (ui.model.puzzle().size(), ui.model.puzzle().layout().symbols);
    let square = |cell: Cell| {
        memo(Square {
            cell,
            digits: size.digits(),
            symbols,
            look: scene[cell],
            cursor: cell == ui.model.pen.cursor,
            send: ui.send.clone(),
        })
    };
    let row = |row: usize| {
        let cells = (0..size.side()).filter_map(|column| Cell::new(row, column)).map(square);
        // Written out, because a fixed attribute costs nothing to compare at each tick.
        html! { <div role="row">{ list(cells.collect()) }</div> }
    };
    let board = tag("div").with_text("class", ["board ", class].concat()).with("role", "grid");
    board.with("aria-label", "Sudoku board").children((0..size.side()).map(row).collect()).html()
}

/// Row and column numbers round the board, for when a sentence names cells.
pub fn axes(ui: Ui) -> Html {
    let number = |digit| text("span", "", Symbols::Numbers.of(digit));
    let numbers = |class| {
        element("span", class, ui.model.puzzle().size().digits().iter().map(number).collect())
    };
    let axes = tag("div").with("class", "axes").with("aria-hidden", "true");
    axes.child(numbers("across")).child(numbers("down")).html()
}

#[derive(PartialEq)]
struct Square {
    cell: Cell,
    digits: DigitSet,
    symbols: Symbols,
    look: Look,
    cursor: bool,
    send: Callback<Action>,
}

impl Drawing for Square {
    fn draw(&self) -> Html {
        let &Self { cell, digits, symbols, look, cursor, ref send } = self;
        let name = |digit| symbols.of(digit);
        let plain = |digit| Symbols::Plain.of(digit);
        let (kind, accent) = (look.kind.names(), look.accent.names());
        let doubt = if look.doubtful { (" doubtful", ", doubtful") } else { ("", "") };
        let notes = if look.digit.is_none() { look.notes } else { DigitSet::EMPTY };

        let mut label = words::capital(&format!("{cell:#}"));
        if let Some(digit) = look.digit {
            let _ = write!(label, ", {}", name(digit));
        }
        let _ = write!(label, ", {}{}{}", kind.1, accent.1, doubt.1);
        for (at, note) in notes.iter().enumerate() {
            let _ = write!(label, "{} {}", if at == 0 { ", notes" } else { "" }, name(note));
        }

        let note = |digit: Digit| {
            let marks = [(look.out, "out"), (look.on, "on"), (look.off, "off"), (look.key, "key")];
            match marks.into_iter().find(|(digits, _)| digits.contains(digit)) {
                _ if !notes.contains(digit) => text("span", "", ""),
                mark => text("span", mark.map_or("", |(_, class)| class), name(digit)),
            }
        };
        let content = match look.digit {
            Some(digit) => name(digit).into(),
            None if notes.is_empty() => Html::default(),
            None => element("span", "notes", digits.iter().map(note).collect()),
        };
        html! {
            <div
                class={["cell", kind.0, accent.0, doubt.0, if cursor { " cursor" } else { "" }].concat()}
                role="gridcell"
                tabindex={if cursor { "0" } else { "-1" }}
                aria-label={label}
                data-digit={look.digit.map_or("0", plain)}
                data-heat={Digit::new(look.heat).map(plain)}
                onclick={send.reform(move |_| Action::TapCell(cell))}
                onfocus={send.reform(move |_| Action::Select(cell))}
            >
                { content }
            </div>
        }
    }
}
