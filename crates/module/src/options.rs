//! A call's options. Each is taken once, and one that nobody takes is refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::failure::{Code, Failure};

/// The highest whole number that JavaScript holds exactly.
pub const MAX_WHOLE: u64 = (1 << 53) - 1;

pub struct Options {
    given: Map<String, Value>,
    /// The names that have been asked for.
    known: Vec<&'static str>,
}

impl Options {
    pub fn new(options: Value) -> Result<Self, Failure> {
        match options {
            Value::Object(given) => Ok(Self { given, known: Vec::new() }),
            other => Err(refusal("the options must be an object", &other)),
        }
    }

    /// Refuses a call that has two of these options.
    pub fn at_most_one(&self, names: &[&str]) -> Result<(), Failure> {
        let is_set = |name: &&&str| self.given.get(**name).is_some_and(|value| value != false);
        match names.iter().filter(is_set).collect::<Vec<_>>()[..] {
            [one, other, ..] => Err(Code::BadOption
                .because(format!("the options \"{one}\" and \"{other}\" do not go together"))),
            _ => Ok(()),
        }
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool, Failure> {
        let Some(value) = self.take(name) else { return Ok(false) };
        value.as_bool().ok_or_else(|| wrong_type(name, "true or false", &value))
    }

    pub fn whole(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Failure> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let number = value.as_u64().filter(|number| range.contains(number));
        let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
        number.map(Some).ok_or_else(|| wrong_type(name, &wanted(), &value))
    }

    /// An option that is written as the command's is, such as a level or a rating.
    pub fn parsed<T, E: Display>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        self.take(name).map(|value| parse_one(name, &value, &parse)).transpose()
    }

    /// The same for an option that takes one such value or a list of them.
    pub fn list<T, E: Display>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, Failure> {
        let values = match self.take(name) {
            None => Vec::new(),
            Some(Value::Array(values)) => values,
            Some(value) => vec![value],
        };
        values.iter().map(|value| parse_one(name, value, &parse)).collect()
    }

    /// Refuses any option that is left. Ignoring a misspelt one would give a wrong answer.
    pub fn finish(self) -> Result<(), Failure> {
        let Some(name) = self.given.keys().next() else { return Ok(()) };
        let known = self.known.join(", ");
        Err(Code::BadOption.because(format!("there is no option \"{name}\": choose from {known}")))
    }

    fn take(&mut self, name: &'static str) -> Option<Value> {
        self.known.push(name);
        self.given.remove(name)
    }
}

fn parse_one<T, E: Display>(
    name: &str,
    value: &Value,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Failure> {
    let parsed = match value {
        Value::String(text) => parse(text),
        Value::Number(number) => parse(&number.to_string()),
        _ => return Err(wrong_type(name, "a string", value)),
    };
    parsed.map_err(|error| Code::BadOption.because(format!("in the option \"{name}\", {error}")))
}

fn wrong_type(name: &str, wanted: &str, value: &Value) -> Failure {
    refusal(&format!("the option \"{name}\" must be {wanted}"), value)
}

fn refusal(rule: &str, value: &Value) -> Failure {
    Code::BadOption.because(format!("{rule}, not {:.40}", value.to_string()))
}
