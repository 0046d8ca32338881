//! The key: a sample of each mark that a step has on the board, and what it means.

use ninefold_engine::teach::{COLOUR_NAMES, Explanation};
use yew::prelude::*;

use super::marks::{self, drawn_links, is_concluded};
use super::overlay;
use crate::view::board::{Accent, Kind, Scene, Shape};
use crate::view::tag::tag;
use crate::view::widgets::{element, text};
use crate::view::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Area,
    Cell,
    Pattern,
    True,
    /// Outside a chain, nothing is supposed: the pattern leaves a choice.
    OneIsTrue,
    False,
    Shape(Shape),
    Removed,
    Placed,
    Clash,
    Strong,
    Weak,
    Group,
    Set,
    Branch,
    /// These two are an outer chain's, on the board of an inner one.
    Supposed,
    Gone,
}

const OUTER_SIGNS: [Sign; 2] = [Sign::Supposed, Sign::Gone];

impl Sign {
    /// Its name, and its meaning.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Area => ("area", "a row, column, box or cage that the step is about"),
            Self::Cell => ("cell", "a cell of the step"),
            Self::Pattern => ("pattern", "a candidate that the pattern is made of"),
            Self::True => ("true", "a candidate that is true in the reasoning"),
            Self::OneIsTrue => ("one is true", "at least one of these candidates must be true"),
            Self::False => ("false", "a candidate that is false in the reasoning"),
            Self::Shape(Shape::Fin) => ("fin", "a candidate that lies outside the fish"),
            Self::Shape(shape) => (COLOUR_NAMES[shape as usize], "all are true, or all are false"),
            Self::Removed => ("removed", "a candidate that the step rules out"),
            Self::Placed => ("placed", "the cell that the step fills"),
            Self::Clash => ("clash", "where the supposition breaks a rule"),
            Self::Strong => ("strong", "if not this, then that"),
            Self::Weak => ("weak", "if this, then not that"),
            Self::Group => ("group", "the digit is in one of these cells, or in none"),
            Self::Set => ("set", "cells that the words call by this letter"),
            Self::Branch => ("branch", "the line of reasoning that a link belongs to"),
            Self::Supposed => ("supposed", "the cell that the outer chain starts from"),
            Self::Gone => ("ruled out", "a candidate that is false in the outer chain"),
        }
    }

    fn sample(self) -> Html {
        let note = |class| element("span", "notes", vec![text("span", class, "5")]);
        let cell = |accent: Accent| {
            tag("span").with_text("class", ["cell", accent.names().0].concat()).html()
        };
        let drawn = |class, width: u32, content| {
            let svg =
                tag("svg").with("class", class).with_text("viewBox", format!("0 0 {width} 40"));
            svg.child(content).html()
        };
        let arrow = |strong| {
            let curve = [[4.0, 20.0], [30.0, 20.0], [58.0, 20.0]];
            drawn("links wide", 62, overlay::arrow(curve, 1.0, strong, None, false))
        };
        let sample = match self {
            Self::Area => cell(Accent::Same),
            Self::Cell => cell(Accent::Involved),
            Self::Placed => cell(Accent::Placed),
            Self::Clash => cell(Accent::Impossible),
            Self::Supposed => cell(Accent::Supposed),
            Self::Gone => note("gone"),
            Self::Pattern => note("key"),
            Self::True | Self::OneIsTrue => note("on"),
            Self::False => note("off"),
            Self::Removed => note("out"),
            Self::Shape(shape) => note(shape.class()),
            Self::Strong => arrow(true),
            Self::Weak => arrow(false),
            Self::Group => drawn("links wide", 62, overlay::band(&[[-13.0, 20.0], [75.0, 20.0]])),
            Self::Set => drawn("links", 40, overlay::letter([20.0, 20.0], 0)),
            Self::Branch => drawn("links", 40, overlay::number([20.0, 20.0], 1.0, 1)),
        };
        tag("span").with("class", "sample").with("aria-hidden", "true").child(sample).html()
    }
}

/// The signs that the step puts on the board. They are read off the marks, so none is missed.
pub fn signs(step: &Explanation, followed: Option<usize>) -> Vec<Sign> {
    let mut scene = Scene::new(&Default::default(), &Default::default(), Kind::Found);
    marks::mark(step, followed, &mut scene);
    let has_accent = |accent| scene.looks().iter().any(|look| look.accent == accent);
    let has_mark = |class| {
        let mut empty = scene.looks().iter().filter(|look| look.digit.is_none());
        empty.any(|look| look.notes.iter().any(|digit| look.marks(digit).contains(&class)))
    };
    let links = drawn_links(step, followed);
    let has_link = |strong| links.iter().any(|(link, _)| link.strong == strong);
    let has_group =
        links.iter().any(|(link, _)| link.from.cells.len() > 1 || link.to.cells.len() > 1);
    let mut signs = vec![
        (Sign::Area, has_accent(Accent::Same)),
        (Sign::Cell, has_accent(Accent::Involved)),
        (Sign::Set, !step.sets.is_empty()),
        (Sign::Pattern, has_mark("key")),
        (if step.links.is_empty() { Sign::OneIsTrue } else { Sign::True }, has_mark("on")),
        (Sign::False, has_mark("off")),
    ];
    signs.extend(Shape::ALL.map(|shape| (Sign::Shape(shape), has_mark(shape.class()))));
    signs.extend([
        (Sign::Strong, has_link(true)),
        (Sign::Weak, has_link(false)),
        (Sign::Group, has_group),
        (Sign::Branch, step.branches.len() > 1 && followed.is_none() && !links.is_empty()),
        (Sign::Clash, has_accent(Accent::Impossible)),
        (Sign::Removed, is_concluded(step, followed) && has_mark("out")),
        (Sign::Placed, has_accent(Accent::Placed)),
    ]);
    signs.into_iter().filter_map(|(sign, is_there)| is_there.then_some(sign)).collect()
}

/// The names alone, for under the step's words. Shaded cells speak for themselves.
pub fn in_brief(step: &Explanation, followed: Option<usize>) -> Html {
    names(signs(step, followed))
}

/// The same for an inner chain, which is drawn over the marks of its outer chain.
pub fn in_inner_chain(step: &Explanation, followed: Option<usize>) -> Html {
    names([&OUTER_SIGNS[..], &signs(step, followed)].concat())
}

fn names(signs: Vec<Sign>) -> Html {
    let signs = signs.into_iter().filter(|sign| !matches!(sign, Sign::Area | Sign::Cell));
    let item = |sign: Sign| element("li", "", vec![sign.sample(), sign.words().0.into()]);
    key("legend", signs.map(item).collect())
}

pub fn in_full(step: &Explanation, is_inner: bool) -> Html {
    let item = |sign: Sign| {
        let (name, meaning) = sign.words();
        let name = text("b", "", words::capital(name) + ": ");
        element("li", "", vec![sign.sample(), element("span", "", vec![name, meaning.into()])])
    };
    let outer = OUTER_SIGNS.into_iter().filter(|_| is_inner);
    key("legend in-full", outer.chain(signs(step, None)).map(item).collect())
}

fn key(class: &'static str, items: Vec<Html>) -> Html {
    tag("ul").with("class", class).with("aria-label", "Key to the marks").children(items).html()
}
