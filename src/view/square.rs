//! One cell of the main board: what it shows, and what a screen reader says of it.

use std::fmt::Write;

use ninefold_engine::drawing::{self, NoteGrid, Restriction};
use ninefold_engine::puzzle::{Cell, Digit, DigitSet, Puzzle, Symbols, UnitKind};
use yew::prelude::*;

use super::board::Look;
use super::lines::Blank;
use super::memo::Drawing;
use super::tag::tag;
use super::widgets::{list, when_loaded};
use super::{own_marks, words};
use crate::late;
use crate::model::Action;

#[derive(PartialEq)]
pub struct Square {
    pub cell: Cell,
    pub look: Look,
    pub cursor: bool,
    pub blank: Blank,
    pub send: Callback<Action>,
}

/// The places in an empty cell, for its notes and for any digits that are printed in it.
pub fn note_grid(puzzle: &Puzzle, cell: Cell, notes: DigitSet) -> NoteGrid {
    NoteGrid::new(puzzle, notes | drawing::listed(puzzle, cell))
}

/// One note, with its marks.
pub fn note(puzzle: &Puzzle, look: &Look, digit: Digit) -> Html {
    let span = match look.marks(digit) {
        [class, ""] | ["", class] => tag("span").with("class", class),
        [mark, shape] => tag("span").with_text("class", [mark, " ", shape].concat()),
    };
    span.child(puzzle.symbol(digit).into()).html()
}

impl Drawing for Square {
    fn draw(&self) -> Html {
        let &Self { cell, look, cursor, blank: Blank(ref puzzle), ref send } = self;
        let plain = |digit| Symbols::Plain.of(digit);
        let (kind, accent) = (look.kind.names(), look.accent.names());
        let doubt = if look.doubtful { (" doubtful", ", doubtful") } else { ("", "") };

        let mut label = words::capital(&format!("{cell:#}"));
        if let Some(digit) = look.digit {
            let _ = write!(label, ", {}", puzzle.symbol(digit));
        }
        let _ = write!(label, ", {}{}{}", kind.1, accent.1, doubt.1);
        self.name_rules(&mut label);
        if look.digit.is_none() {
            self.name_digits(&mut label, ", notes", look.notes - look.gone);
        }
        late::run(|| own_marks::name(puzzle, &look, &mut label));
        let colour = look.own.colour.and_then(|colour| Digit::new(colour.number()));
        html! {
            <div
                class={["cell", kind.0, accent.0, doubt.0, if cursor { " cursor" } else { "" }].concat()}
                role="gridcell"
                tabindex={if cursor { "0" } else { "-1" }}
                aria-label={label}
                aria-selected={look.own.selected.map(|on| if on { "true" } else { "false" })}
                data-colour={colour.map(plain)}
                data-digit={look.digit.map_or("0", plain)}
                data-heat={Digit::new(look.heat).map(plain)}
                onclick={send.reform(move |_| Action::TapCell(cell))}
                onfocus={send.reform(move |_| Action::Select(cell))}
            >
                { look.digit.map_or_else(|| self.all_notes(), |digit| puzzle.symbol(digit).into()) }
            </div>
        }
    }
}

impl Square {
    fn all_notes(&self) -> Html {
        if self.look.own.corner.is_empty() {
            return self.notes();
        }
        list(vec![self.notes(), when_loaded(|| own_marks::corner_notes(&self.blank.0, &self.look))])
    }

    fn notes(&self) -> Html {
        let &Self { cell, look, blank: Blank(ref puzzle), .. } = self;
        let listed = drawing::listed(puzzle, cell);
        if (look.notes | listed).is_empty() {
            return Html::default();
        }
        let place = |digit: Digit| {
            let symbol = puzzle.symbol(digit);
            if look.notes.contains(digit) {
                note(puzzle, &look, digit)
            } else {
                // Printed digits are part of the puzzle, so they stay behind the notes.
                let printed = if listed.contains(digit) { symbol } else { "" };
                tag("span").with("data-listed", printed).html()
            }
        };
        let grid = note_grid(puzzle, cell, look.notes);
        let class = match look.own.centred {
            _ if look.notes.is_empty() => "notes listed",
            true if look.notes.len() > 5 => "notes centred many",
            true => "notes centred",
            false => "notes",
        };
        tag("span")
            .with("class", class)
            .with_text("data-places", (grid.columns * grid.rows).to_string())
            .children(grid.digits.iter().map(place).collect())
            .html()
    }

    /// Says all that is drawn in or round the cell, boxes aside.
    fn name_rules(&self, label: &mut String) {
        let &Self { cell, blank: Blank(ref puzzle), .. } = self;
        if let Some(cage) = puzzle.cage_of(cell) {
            let cells = words::counted(cage.cells.len() as u64, "cell");
            let _ = write!(label, ", in {cage}, {cells}");
            if let Some(sum) = cage.sum {
                let _ = write!(label, ", sum {sum}");
            }
        }
        for unit in puzzle.units_of(cell) {
            if !matches!(unit.kind(), UnitKind::Box | UnitKind::Row | UnitKind::Column) {
                let _ = write!(label, ", in {unit}");
            }
        }
        match Restriction::of(puzzle, cell) {
            Some(Restriction::Odd) => label.push_str(", must be odd"),
            Some(Restriction::Even) => label.push_str(", must be even"),
            Some(Restriction::Only(digits)) => self.name_digits(label, ", must be one of", digits),
            None => {}
        }
    }

    fn name_digits(&self, label: &mut String, mut lead: &str, digits: DigitSet) {
        for digit in digits.iter() {
            let _ = write!(label, "{lead} {}", self.blank.0.symbol(digit));
            lead = "";
        }
    }
}
