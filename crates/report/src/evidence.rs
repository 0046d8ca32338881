//! A step's evidence as JSON, so that another program can draw it.

use ninefold_engine::puzzle::{CellSet, Unit};
use ninefold_engine::teach::{Explanation, Link, Mark, Node, Set, State};
use serde_json::{Value, json};

use crate::notation::names;

/// Every key is always there, so that a reader need not ask.
pub(crate) fn of(step: &Explanation) -> [(&'static str, Value); 13] {
    [
        ("family", step.family.slug().into()),
        ("units", step.units.iter().map(unit).collect()),
        ("cages", step.cages.iter().copied().map(cells).collect()),
        ("cells", cells(step.cells)),
        ("marks", step.marks.iter().map(mark).collect()),
        ("fins", names(&step.fins).into()),
        ("colours", step.colours.iter().map(names).collect()),
        ("sets", step.sets.iter().map(set).collect()),
        ("deadly", step.deadly.as_ref().map(set).into()),
        ("clash", cells(step.clash)),
        ("branches", step.branches.clone().into()),
        ("links", step.links.iter().map(link).collect()),
        ("eureka", Some(step.eureka.as_str()).filter(|eureka| !eureka.is_empty()).into()),
    ]
}

fn cells(cells: CellSet) -> Value {
    names(cells.iter()).into()
}

fn unit(unit: &Unit) -> Value {
    json!({ "name": unit.to_string(), "cells": cells(unit.cells()) })
}

fn mark(mark: &Mark) -> Value {
    json!({ "candidate": mark.candidate.to_string(), "state": state(mark.state) })
}

fn set(set: &Set) -> Value {
    json!({ "cells": cells(set.cells), "digits": names(set.digits.iter()).concat() })
}

fn link(link: &Link) -> Value {
    json!({
        "from": node(link.from),
        "to": node(link.to),
        "strong": link.strong,
        "branch": link.branch,
        "set": link.set,
        "also": names(&link.also),
        "sentence": link.sentence,
    })
}

fn node(node: Node) -> Value {
    json!({ "cells": cells(node.cells), "digit": node.digit.to_string(), "state": state(node.state) })
}

fn state(state: State) -> &'static str {
    match state {
        State::On => "on",
        State::Off => "off",
        State::Plain => "plain",
    }
}
