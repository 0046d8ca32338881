//! Why a call has no answer. `js/error.ts` turns this into a `NinefoldError`.

use std::fmt::Display;

use ninefold_engine::format::{Cause, ReadError};
use ninefold_report::notation::names;
use ninefold_report::tutor::Mistaken;
use serde_json::{Value, json};

/// The kinds of failure. Programs tell them apart by name, so a name never changes.
#[derive(Clone, Copy)]
pub enum Code {
    Unreadable,
    SeveralPuzzles,
    BadOption,
    NoSolution,
    SeveralSolutions,
    Mistake,
    ImpossibleOrder,
    GaveUp,
}

impl Code {
    pub fn because(self, reason: impl Display) -> Failure {
        let mut message = reason.to_string();
        if let Some(first) = message.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Failure { code: self, message, line: None, cells: Vec::new() }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::SeveralPuzzles => "several-puzzles",
            Self::BadOption => "bad-option",
            Self::NoSolution => "no-solution",
            Self::SeveralSolutions => "several-solutions",
            Self::Mistake => "mistake",
            Self::ImpossibleOrder => "impossible-order",
            Self::GaveUp => "gave-up",
        }
    }
}

pub struct Failure {
    code: Code,
    message: String,
    /// The line of the text that is at fault, from 1.
    line: Option<usize>,
    /// The cells in which a player has made a mistake.
    cells: Vec<String>,
}

impl Failure {
    pub fn record(&self) -> Value {
        json!({ "code": self.code.name(), "message": self.message, "line": self.line, "cells": self.cells })
    }

    /// As one entry of a list, with the keys that the command gives it.
    pub fn entry(&self) -> Value {
        json!({ "error": self.message, "line": self.line })
    }
}

impl From<Mistaken> for Failure {
    fn from(mistaken: Mistaken) -> Self {
        Self { cells: names(&mistaken.cells), ..Code::Mistake.because(mistaken) }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let is_question = matches!(error.cause, Cause::Question(_));
        let way_out = if is_question { ", or pass ignoreTitles: true" } else { "" };
        Self { line: error.line, ..Code::Unreadable.because(format_args!("{error}{way_out}")) }
    }
}
