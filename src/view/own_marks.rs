//! A player's corner notes and colours in one cell, drawn and spoken.

use std::fmt::Write;

use ninefold_engine::puzzle::{Colour, Puzzle};
use yew::prelude::*;

use super::board::{Look, Shape};
use super::square;
use super::widgets::element;

/// In the order of static/late/play.css.
const COLOURS: &str = "red orange yellow green teal blue violet pink grey";
/// In the order of [`Shape::COLOURS`].
const SHAPES: [&str; 4] = ["blue circle", "amber square", "green diamond", "violet triangle"];

/// A cell has room for so many notes round its edge.
const PLACES: usize = 8;

pub fn colour_name(colour: Colour) -> &'static str {
    COLOURS.split(' ').nth(usize::from(colour.number()) - 1).unwrap_or_default()
}

pub fn corner_notes(puzzle: &Puzzle, look: &Look) -> Html {
    let notes = look.own.corner.iter().map(|digit| square::note(puzzle, look, digit));
    let class = if look.own.corner.len() > PLACES { "notes corners many" } else { "notes corners" };
    element("span", class, notes.collect())
}

/// Adds them to what a screen reader says of the cell.
pub fn name(puzzle: &Puzzle, Look { own, notes, .. }: &Look, label: &mut String) {
    let mut lead = ", corner notes";
    for digit in own.corner.iter() {
        let _ = write!(label, "{} {}", std::mem::take(&mut lead), puzzle.symbol(digit));
    }
    for digit in (*notes | own.corner).iter() {
        if let Some(colour) = own.note_colours.get(digit) {
            let shape = SHAPES[Shape::of(colour) as usize];
            let _ = write!(label, ", {} marked {shape}", puzzle.symbol(digit));
        }
    }
    if let Some(colour) = own.colour {
        label.extend([", coloured ", colour_name(colour)]);
    }
}
